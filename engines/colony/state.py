"""All that lies on the table. Nothing in Colony is hidden."""

from enum import StrEnum, auto
from typing import TypeAlias, TypeVar

from msgspec import Struct, field

from engines.colony.abilities import Ability, Effect, Guard
from engines.colony.components import Components
from engines.colony.dice import Die
from engines.colony.vocabulary import Ending
from engines.core import table

E = TypeVar("E", bound=Effect)


class Phase(StrEnum):
    SET_UP = auto()
    PREPARE = auto()
    SCAVENGE = auto()
    ACTIVATE = auto()
    CLEANUP = auto()
    GAME_OVER = auto()


class Card(Struct, array_like=True, forbid_unknown_fields=True, gc=False):
    id: str
    kind: str
    upgraded: bool = False
    used: bool = False
    fresh: bool = False
    """Whether the card was built this turn, so that it can be neither activated nor upgraded."""
    tracker: int = 0
    """The face of the die that counts for the card; 0 without one."""
    dice: tuple[Die, ...] = ()
    """Resources in a Vault, staked in a Den or waiting on a Shield."""

    def ability(self, box: Components) -> Ability | None:
        return box.abilities[self.kind][self.upgraded]


class Offer(Struct, frozen=True, array_like=True, forbid_unknown_fields=True, gc=False):
    """A trade or a swindle as its maker sees it. The dice stay put until it is carried out."""

    maker: int
    other: int | None = None
    """The other party; None until the first die names them."""
    gives: tuple[Die, ...] = ()
    takes: tuple[Die, ...] = ()


class Player(Struct, forbid_unknown_fields=True):
    cards: list[Card]
    dice: list[Die] = []
    """The play area. Out of turn it holds only dice that wait for room in the Warehouse."""
    warehouse: list[Die] = []
    chipis: int = 0
    score: int = 0
    """The marker on the scoreboard, which moves in Cleanup."""
    best_score: int = 0
    stockpiled: tuple[Die, ...] = ()
    """What was in store after the last Cleanup, which is what a Stockpile scores."""
    guard: Guard = Guard.NONE
    muted: list[int] = []
    """The seats whose offers this player does not want."""
    refused: list[Offer] = []
    """This player's offers that were turned down, the latest last."""

    def card(self, card_id: str) -> Card | None:
        for card in self.cards:
            if card.id == card_id:
                return card
        return None

    def able_to(self, kind: type[E], box: Components) -> list[tuple[Card, E]]:
        """The cards with this kind of ability."""
        abilities = box.abilities
        return [
            (card, ability)
            for card in self.cards
            if isinstance(ability := abilities[card.kind][card.upgraded], kind)
        ]


class Turn(Struct, forbid_unknown_fields=True):
    """What the active player has done so far."""

    built: list[str] = []
    upgraded: list[str] = []
    discarded: str | None = None
    offered_to: list[int] = []
    """A seat for each offer made."""
    declined_by: list[int] = []
    traded_with: list[int] = []
    stolen: int = 0
    chipis: int = 0


class State(Struct, forbid_unknown_fields=True):
    players: list[Player]
    stacks: dict[str, int]
    """The cards left of each kind: the basic stacks, then the variable ones."""
    swappers: list[int] = []
    """The losers of the last game who have yet to swap a stack."""
    swapped: list[str] = []
    """The stacks that they have taken out or put in, which no later swap may touch."""
    phase: Phase = Phase.SET_UP
    round: int = 0
    first: int = 0
    active: int = 0
    turn: Turn = field(default_factory=Turn)
    draft: list[Die] = []
    """Scavenged dice that nobody has taken yet."""
    focus: str | None = None
    """The stack or card that is being paid for or used."""
    laid: list[Die] = []
    """Dice moved from the play area onto the `focus`."""
    offer: Offer | None = None
    boxed: int = 0
    """Stable dice out of the solo game."""
    idle_turns: int = 0
    """The turns since anybody last passed their own best score."""
    ending: Ending | None = None

    @property
    def player(self) -> Player:
        return self.players[self.active]

    @property
    def solo(self) -> bool:
        return len(self.players) == 1

    def opponents(self) -> list[int]:
        """The other seats, from the active player's left."""
        count = len(self.players)
        return [(self.active + step) % count for step in range(1, count)]


Table: TypeAlias = table.Table[State, Components]
