"""A scenario as data. docs/developers/scenarios.md describes the files."""

from enum import StrEnum, auto
from typing import Any, TypeAlias

from msgspec import Struct, field

from engines.core.options import Options

PLAYER = 0
"""The seat of the person who plays a scenario."""

Condition: TypeAlias = tuple[str, ...]
"""Clauses, all of which must hold."""


class Kind(StrEnum):
    LESSON = auto()
    FIRST_GAME = auto()
    START = auto()
    TWIST = auto()
    PUZZLE = auto()
    CAMPAIGN = auto()
    RIVAL = auto()
    DAILY = auto()


CHALLENGES = {Kind.START: "Set start", Kind.TWIST: "Twist", Kind.PUZZLE: "Puzzle"}


class Measure(StrEnum):
    SCORE = auto()
    LEAD = auto()
    """The player's score, less the best other."""

    def of(self, scores: tuple[int, ...], seat: int = PLAYER) -> int:
        others = (score for other, score in enumerate(scores) if other != seat)
        return scores[seat] - (max(others, default=0) if self is Measure.LEAD else 0)


class Data(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    pass


class Start(Data, frozen=True, kw_only=True):
    """The fields take effect in their order."""

    rivals: tuple[str, ...] = ()
    """The seats after the player's, each as `LEVEL` or `LEVEL:STYLE`."""
    options: Options = {}
    seed: int | None = None
    twist: dict[str, Any] = {}
    """New values for the components, by dotted place."""
    opening: tuple[str, ...] = ()
    """The moves of all seats that lead to the position."""
    position: dict[str, Any] = {}
    """New values for the state before the step in which the opening ends, by dotted place."""
    dice: tuple[int, ...] = ()
    """The faces of the rolls from the start of that step."""


class Tip(Data, frozen=True, kw_only=True):
    id: str
    """What the settings remember of a tip that has been read, so it never changes."""
    title: str
    text: str
    when: Condition = ()
    at: str = ""
    """The name of a piece or of a region. Empty points at the buttons."""
    expects: tuple[str, ...] = ()
    """Patterns of moves. The tip shows only while one is on offer, and allows no other."""
    alone: bool = False
    """Nor does it allow a gesture that would run on past the expected move."""
    unlike_hint: str = ""
    """Why it asks for a move that the hint would not choose."""


class Miss(Data, frozen=True, kw_only=True):
    when: Condition
    text: str


class Goal(Data, frozen=True, kw_only=True):
    text: str
    met: Condition
    praise: str
    misses: tuple[Miss, ...]
    unlike_hint: str = ""
    """Why following the hints would not meet it."""


class Scenario(Data, frozen=True, kw_only=True):
    id: str = ""
    """Stored in saves and results. A file's is its name, less the number that orders it."""
    kind: Kind
    title: str
    summary: str = ""
    text: str = ""
    """What the player reads before a challenge or a daily deal."""
    art: str = ""
    start: Start = field(default_factory=Start)
    tips: tuple[Tip, ...] = ()
    goal: Goal | None = None
    """What ends a lesson. Any other scenario is played to the end of the game."""
    measure: Measure = Measure.SCORE
    """The figure for which medals are given."""
    replies: tuple[str, ...] = ()
    """Patterns of moves that the computer seats make, in order, each as soon as it is on offer."""
    interruptions: bool = True
    """Whether the computer seats make asides of their own."""
    solution: tuple[str, ...] = ()
    """The player's moves in one way through a lesson."""

    @property
    def has_medals(self) -> bool:
        return self.kind in CHALLENGES or self.kind is Kind.DAILY
