"""What a presenter is given to lay a table from."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, TypeVar, Unpack

from desktop.table.geometry import Size
from desktop.table.layout import Gesture, GestureOptions
from desktop.table.regions import SMALLEST_ROOM
from desktop.table.stops import Stops
from engines.core.events import LogEntry, Note
from engines.core.moves import Move
from engines.core.recaps import Recap
from engines.core.standings import Standings

V = TypeVar("V")


@dataclass(frozen=True)
class Sight(Generic[V]):
    """All that the screen may show at one moment."""

    view: V
    seat: int | None
    """For whom the table is laid, or None. While others look on, its secrets are not in `view`."""
    event: LogEntry | None = None
    """What is happening, while a move is being played out."""
    prompt: Note | None = None
    """What the seat is asked, if anything."""
    moves: Sequence[Move] = ()
    """What the people at the screen may play now, asides included."""
    label: Callable[[Move], str] = str
    why_not: Callable[[Move], str | None] = lambda move: None
    draft: Mapping[str, Any] = field(default_factory=dict)
    """What the player has set up without yet playing it, such as the face of a die in hand.

    It is emptied when the screen or the prompt's kind changes.
    """
    log: Sequence[LogEntry] = ()
    """What has been shown so far, `event` included."""
    deciding: int | None = None
    """Whose decision is open, even while computers consider breaking in on it."""
    may_look: Sequence[int] = ()
    """The seats that can ask the others to look away, and so see their secrets."""
    standings: Standings | None = None
    """How the game would end now. While a move is played out, it may lag by a step."""
    recaps: Mapping[int, Recap] = field(default_factory=dict)
    """The latest turn of each seat or automaton."""
    room: Size = SMALLEST_ROOM
    text_size: float = 1
    stops: Stops = Stops.IF_AFFECTED

    @cached_property
    def offered(self) -> frozenset[Move]:
        return frozenset(self.moves)

    def hides_forecast(self, seat: int) -> bool:
        return self.standings is not None and self.standings.hides(seat)

    def asks(self, *kinds: str) -> bool:
        return self.prompt is not None and self.prompt.kind in kinds

    def shows(self, *kinds: str) -> bool:
        return self.event is not None and self.event.kind in kinds

    def moves_to(self, *verbs: str) -> list[Move]:
        return [move for move in self.moves if move.verb in verbs]

    def fact(self, name: str) -> Any:
        """A fact of the open question, or None."""
        return None if self.prompt is None else self.prompt.facts.get(name)

    def told(self, name: str) -> Any:
        """A fact of the event that is being played out, or None."""
        return None if self.event is None else self.event.facts.get(name)

    def gesture(self, move: Move, label: str = "", **how: Unpack[GestureOptions]) -> Gesture:
        """The gesture for a move, which explains itself if the move is not on offer."""
        if move in self.offered:
            return Gesture(label or self.label(move), (move,), **how)
        return Gesture(label, refusal=self.why_not(move) or "", **how)
