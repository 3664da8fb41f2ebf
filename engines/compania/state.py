"""All that lies on the table. It is encoded after every step, so it is kept small."""

from __future__ import annotations

from enum import auto
from typing import TypeAlias

from msgspec import Struct, field

from engines.compania.components import Components, Level
from engines.compania.goods import Goods
from engines.compania.layout import Phase
from engines.compania.vocabulary import Account
from engines.core import table
from engines.core.moves import IdEnum

SABOTEURS = 1
"""The saboteurs' index among the cubes. The seats come first, then they or the subsidiaries."""


class Step(IdEnum):
    """The kinds of step. `rules.steps` has the rule for each."""

    PICK = auto()
    FOUND = auto()
    OPEN_ROUND = auto()
    ROLL = auto()
    PREPARE = auto()
    PLAN = auto()
    REVEAL = auto()
    OPEN_AREA = auto()
    AREA = auto()
    COMPANY = auto()
    WIND_DOWN = auto()
    CLOSE_ROUND = auto()
    SCORE = auto()
    OVER = auto()


PHASES = {
    Step.PICK: Phase.SET_UP,
    Step.FOUND: Phase.SET_UP,
    Step.OPEN_ROUND: Phase.PLANNING,
    Step.ROLL: Phase.PLANNING,
    Step.PREPARE: Phase.PLANNING,
    Step.PLAN: Phase.PLANNING,
    Step.REVEAL: Phase.PLANNING,
    Step.OPEN_AREA: Phase.AREA,
    Step.AREA: Phase.AREA,
    Step.COMPANY: Phase.COMPANY,
    Step.WIND_DOWN: Phase.END_OF_ROUND,
    Step.CLOSE_ROUND: Phase.END_OF_ROUND,
    Step.SCORE: Phase.FINAL_SCORING,
    Step.OVER: Phase.GAME_OVER,
}
AT_WORK = (Step.OPEN_AREA, Step.AREA, Step.COMPANY, Step.WIND_DOWN)
"""The steps of a seat's second sitting in a round."""


class Record(Struct, array_like=True, forbid_unknown_fields=True, gc=False):
    pass


class Area(Record):
    tile: str
    cubes: list[int]
    """The cubes off the gear, by colour."""
    leaders: tuple[int, ...] = ()
    """The colours in control, from the reveal to the end of the round."""
    gear: int = 0
    """The number of cubes that each leader has on the gear."""


class Stack(Record):
    cards: tuple[str, ...]
    """The building, then its extensions."""
    used: bool = False


class Offer(Record):
    """What a seat was dealt at set-up. Its picks stay here until every seat has picked."""

    cards: list[str]
    sponsors: list[str] = []
    companies: list[str] = []
    kept: list[str] = []


class Ledger(Record):
    """All that a player has or has done for this round only."""

    plan: dict[str, int] = {}
    """The face of the die on each space of the area selection board."""
    subsidiary_plan: dict[str, int] = {}
    overtime: int = 0
    unused: list[str] = []
    """The controlled spaces whose action is still to be taken."""
    active: str | None = None
    """The space whose action is under way."""
    points: int = 0
    controlled: int = 0
    """Areas that only count as controlled, as does `solely`."""
    solely: int = 0
    build_discount: int = 0
    revenue_discount: int = 0
    resources_gained: int = 0
    builds: int = 0
    latest_extensions: int = 0
    invested: bool = False
    rolled: bool = False
    """Whether its Planning Phase abilities were used with everybody's, before the first plan."""
    discards_due: int = 0
    """The discards owed for cards drawn. Before the first plan they wait for the seat's sitting."""
    set_aside: dict[str, int] = {}
    """The cards kept for the seat in each draw shared with others; 0 if too few were left."""


class Player(Record):
    dice: int
    dice_sum: int
    machines: int = 0
    electricity: int = 0
    crystal: int = 0
    kilogold: int = 0
    hand: list[str] = []
    discards: list[str] = []
    """This seat's share of the discard pile, which only it has seen."""
    stacks: list[Stack] = []
    investments: dict[str, Level] = {}
    company: str | None = None
    sponsor: str | None = None
    passed_sponsors: list[str] = []
    offer: Offer | None = None
    ledger: Ledger = field(default_factory=Ledger)
    accounts: dict[Account, int] = {}
    """Where the Kilogold came from, for the score sheet."""

    def stock(self, good: str) -> int:
        """How much the player holds of a resource, or of Kilogold."""
        amount: int = getattr(self, good)
        return amount

    def adjust(self, good: str, change: int) -> None:
        setattr(self, good, getattr(self, good) + change)

    def book(self, account: Account, kilogold: int) -> None:
        self.kilogold += kilogold
        self.accounts[account] = self.accounts.get(account, 0) + kilogold

    def shortfall(self, cost: Goods) -> int:
        """How many of these resources the player lacks."""
        lacking = 0
        if cost.machines > self.machines:
            lacking = cost.machines - self.machines
        if cost.electricity > self.electricity:
            lacking += cost.electricity - self.electricity
        if cost.crystal > self.crystal:
            lacking += cost.crystal - self.crystal
        return lacking

    def stack_of(self, card: str) -> Stack | None:
        """The stack of which this is the top card."""
        return next((stack for stack in self.stacks if stack.cards[0] == card), None)


class Roll(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    seat: int
    face: int
    number: int
    """A serial number, so that a repeated face is seen to be a new roll."""


class SoloState(Record):
    character: str
    target: int
    tiles_on_offer: list[str] = []
    tile_discards: list[str] = []
    dice: list[int] = []
    """The face of each column's saboteur die."""
    rolls: int = 0


class State(Record):
    advanced: bool
    open_hands: bool
    players: list[Player]
    board: dict[str, Area]
    tiles: list[str]
    """The development tiles. Like the deck they have no order: a draw picks at random."""
    deck: list[str]
    investments: tuple[str, ...]
    sponsor: str
    queue: list[int]
    """The seats still to take their sitting, the acting one first."""
    step: Step = Step.PICK
    round: int = 0
    revealed: bool = False
    """Whether this round's plans are face up."""
    roll: Roll | None = None
    solo: SoloState | None = None

    @property
    def phase(self) -> Phase:
        return PHASES[self.step]

    @property
    def seat(self) -> int:
        return self.queue[0]

    @property
    def player(self) -> Player:
        return self.players[self.queue[0]]

    @property
    def has_subsidiaries(self) -> bool:
        return len(self.players) == 2

    def subsidiary_of(self, seat: int) -> int:
        return len(self.players) + seat

    def new_area(self, tile: str) -> Area:
        seats = len(self.players)
        return Area(tile, [0] * (seats * 2 if seats <= 2 else seats))

    def pass_on(self, next_seat: Step, after_all: Step) -> None:
        """End the acting seat's sitting."""
        del self.queue[0]
        self.step = next_seat if self.queue else after_all


Table: TypeAlias = table.Table[State, Components]
