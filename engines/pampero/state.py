"""All that lies on the table. None of it is secret: a deck is a pile that is drawn at random."""

from enum import auto
from functools import cached_property

from msgspec import Struct, msgpack

from engines.core.moves import IdEnum, Move
from engines.pampero.boards import Row
from engines.pampero.components import Deck
from engines.pampero.effects import Deed, Market, Zone
from engines.pampero.vocabulary import Account

RIVAL = 1
"""The computer's company in a solo game. Every other company has its seat's number."""


class Step(IdEnum):
    OPEN_YEAR = auto()
    ACT = auto()
    CLEAR_SITE = auto()
    CONSOLIDATE = auto()
    REORDER = auto()
    SCORE = auto()
    OVER = auto()


class Strength(IdEnum):
    """How well the solo rival plays."""

    NOVICE = auto()
    REGULAR = auto()
    VETERAN = auto()


class Record(Struct, array_like=True, forbid_unknown_fields=True, gc=False):
    """The base of the state's parts. They are saved by position, so add fields at the end."""


class Variant(Record):
    """The options that matter after set-up."""

    solo: bool
    longer_game: bool
    contract_restrictions: bool
    limited_batteries: bool
    gentle_discard: bool
    rival: Strength = Strength.REGULAR


class Played(Record):
    """An action card on the company mat."""

    card: str
    zone: Zone
    """The zone of the tab that is showing."""
    connection: str = ""
    """The connection tile that lies on it."""


class Company(Record):
    money: int
    energy: int
    batteries: int
    hand: list[str]
    rows: dict[Row, list[Played]]
    income: dict[Market, int]
    """Each marker's column."""
    towers: list[str]
    """The towers' sites, in the order of building; likewise the wind farms."""
    wind_farms: list[str]
    bulldozers: list[str]
    """The places of the bulldozers in play: a site, UTILITY or a parking spot."""
    connections: list[str]
    """Connection tiles that are ready for use."""
    ledger: dict[Account, int]
    """Where the money came from and went."""
    grid: dict[str, str] = {}
    """The contract tile in each cell."""
    networks: list[str] = []
    """The networks that are covered by a network tile."""
    bonuses: dict[str, str] = {}
    """The tower bonus tile on each slot of the mat, a slot being named by its kind of tile."""
    scoring_cards: list[str] = []
    exports: list[str] = []
    loans: list[str] = []
    """The filled venture capital slots."""
    energy_spent: int = 0
    """The energy spent on contract tiles."""
    time: int = 0
    moved_up: bool = False
    """Whether the company's turn order disc is on the bottom row."""
    crowns: list[tuple[str, int]] = []
    """Scoring cards played for this scoring's majorities, each with the award declared."""
    flipped: list[Market] = []
    """Income markers that are face down."""
    repaid: bool = False
    """Whether the company has paid back its investors, at the end of the game."""

    @property
    def level(self) -> int:
        return len(self.towers)

    @property
    def played(self) -> list[Played]:
        return [played for row in self.rows.values() for played in row]

    @property
    def action_cards(self) -> list[str]:
        return self.hand + [played.card for played in self.played]

    @property
    def connection_tiles(self) -> list[str]:
        return self.connections + [card.connection for card in self.played if card.connection]

    def buildings(self, kind: Deed) -> list[str]:
        return self.towers if kind is Deed.TOWER else self.wind_farms


class Action(Record):
    """The card that is being carried out: the last one of its row."""

    card: str
    row: Row
    deed: Move | None = None
    """The card's main effect, once that is chosen."""
    selected: list[str] = []
    """Spaces of the tower bonus board."""


class Transformer(Record):
    company: int
    column: int


class State(Record, dict=True, gc=True):
    variant: Variant
    companies: list[Company]
    order: list[int]
    """This year's turn order."""
    stack: list[int]
    """The time track discs: of two on one space, the later here lies on top."""
    contracts: dict[str, str]
    """The tile on each contract space of the map and of the solar display."""
    junctions: dict[str, str]
    """The connection tiles still on the map."""
    bonus_board: dict[str, str]
    """The tile on each space that has one."""
    decks: dict[Deck, list[str]]
    displays: dict[Deck, list[str]]
    scoring_tiles: list[str]
    """For the first scoring, the second, and two for the end of the game."""
    batteries: int
    """The batteries in the supply."""
    transformers: dict[str, Transformer] = {}
    """The transformer on each space whose contract is fulfilled."""
    year: int = 1
    step: Step = Step.OPEN_YEAR
    turn: int = 0
    """How many turns of the action phase, or of the consolidation phase, are over."""
    scorings: int = 0
    """The number of scorings that are over."""
    action: Action | None = None
    discarded: list[str] = []
    """Contracts, bonus tiles and scoring cards that have left the game."""

    @property
    def active(self) -> int:
        """The company whose turn or consolidation it is."""
        return self.order[self.turn % len(self.order)]

    @cached_property
    def scoring_turn(self) -> int:
        """How many turns of a scoring are over: one each for crowns, and then one each for cards.

        It is not saved. Between steps it is 0, and within one the replay counts it again.
        """
        return 0

    def copy(self) -> "State":
        copy = _decode(_encode(self))
        copy.scoring_turn = self.scoring_turn
        return copy


_encode = msgpack.Encoder().encode
_decode = msgpack.Decoder(State).decode
