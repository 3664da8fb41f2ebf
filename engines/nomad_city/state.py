"""All that lies on the table, as plain data."""

from enum import auto
from typing import TypeAlias

from msgspec import Struct

from engines.core.moves import IdEnum
from engines.core.table import Table as CoreTable
from engines.nomad_city.board import Terrain
from engines.nomad_city.components import Components
from engines.nomad_city.goods import Good


class Step(IdEnum):
    """The kinds of step, in the order of play. From OPEN_ROUND to CLOSE_ROUND they repeat."""

    DRAFT = auto()
    LINE_UP = auto()
    SETTLE = auto()
    HEAD_START = auto()
    TRIM = auto()
    FUND = auto()
    OPEN_ROUND = auto()
    SCRAP = auto()
    COOPERATE = auto()
    SELECT = auto()
    ACT = auto()
    COLLECT = auto()
    RECEIVE_TOLLS = auto()
    END_PHASE = auto()
    CLOSE_ROUND = auto()
    SCORE = auto()
    OVER = auto()


class Record(Struct, forbid_unknown_fields=True, omit_defaults=True): ...


class Declaration(Record):
    """One player's markers on one City Style."""

    markers: int = 1
    uses: int = 0
    """How often the special action has been taken."""
    used: bool = False
    """Whether the special action has been taken this round."""


class Cards(Record):
    """One player's Characters. Lists that hold secrets stay sorted, so that order tells nothing."""

    hand: list[str]
    face_down: str | None = None
    revealed: str | None = None
    """The Character that is face up and being resolved."""
    discards: list[str] = []
    in_play: list[str] = []
    boxed: list[str] = []
    shown: list[str] = []
    """Every card that all have seen this player hold."""
    fresh: list[str] = []
    """Cards that joined the hand after this round's was placed, which all know it cannot be."""
    loaded: dict[str, int] = {}
    """The markers on each Persistent card."""
    reserved: dict[str, list[str]] = {}
    """The facilities under each Persistent card."""
    pending: list[str] = []
    """The Strategies and Tactics that have something to resolve in this End Phase."""


class Player(Record):
    stock: dict[Good, int]
    markers: int
    cells: list[str]
    """The City board: a Facility card or "" for each cell."""
    cards: Cards
    city: str | None = None
    used: list[int] = []
    """The cells that have served in a declaration."""
    holding: str | None = None
    """A facility that is paid for and not yet laid."""
    styles: dict[str, Declaration] = {}
    levels: dict[str, int] = {}
    tolls_due: int = 0
    """Tolls paid by the others in this Resource Collection, which cannot yet be spent."""
    final_points: int = 0
    """The part of the score that came from Final Scoring."""
    offer: list[str] = []
    """Corporation boards or Operators, drawn in secret."""
    partners: list[str] = []
    passed_over: list[str] = []
    always_asked: bool = False
    """Whether the player chooses the sites and routes even where no toll is due."""


class Turn(Record):
    actions: int = 1
    plain_actions: int = 0
    """Further main actions, which cannot be special actions."""
    acted: bool = False
    character_used: bool = False
    character_barred: bool = False
    both_sides: bool = False


class Journey(Record):
    """A toll being worked out: for exploring `target`, or else for a collection."""

    seat: int
    target: str | None
    payees: dict[str, int | None] = {}
    """The routes that the player has insisted on, with who is paid for each."""
    skipped: list[str] = []


class State(Record, kw_only=True):
    module: bool
    players: list[Player]
    first: int
    step: Step
    queue: list[int]
    """The seats that have yet to take this step, the current one first."""
    turn: Turn
    influence: dict[str, tuple[int, ...]]
    """The owners on each site and route."""
    events: dict[Terrain, list[str]]
    deck: list[str]
    market: list[str]
    set_aside: list[str]
    styles: list[str]
    round: int = 0
    asked: int = 0
    """The seat that was last asked to decide."""
    next_first: int | None = None
    deposits: dict[str, str] = {}
    """The event drawn at each explored site, which gives its resource marker."""
    highways: list[str] = []
    buried: list[str] = []
    """The cards under the deck, in the order in which they will be drawn."""
    scrapped: list[str] = []
    event_site: str | None = None
    """Where an event is waiting for its option to be chosen."""
    journey: Journey | None = None
    boards: list[str] = []
    corporations: list[str] = []
    department: str | None = None
    operators: list[str] = []

    def clockwise(self, start: int) -> list[int]:
        count = len(self.players)
        return [(start + step) % count for step in range(count)]

    def opponents(self, seat: int) -> list[int]:
        return self.clockwise(seat)[1:]


Table: TypeAlias = CoreTable[State, Components]
