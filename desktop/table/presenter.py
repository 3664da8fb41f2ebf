"""What a game gives the table: a seat's view in, a layout out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from desktop.table.layout import Gesture, Layout, Piece
from engines.core.events import LogEntry, Note
from engines.core.moves import Move
from engines.core.seats import Seat

V = TypeVar("V")
C = TypeVar("C")


@dataclass(frozen=True)
class Sight(Generic[V]):
    """All that the screen may show at one moment."""

    view: V
    seat: int | None
    """Whose view it is; None for a spectator's."""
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

    def gesture(self, move: Move, **how: Any) -> Gesture:
        """The gesture for a move, which explains itself if the move is not on offer."""
        if move in self.moves:
            return Gesture(how.pop("label", None) or self.label(move), (move,), **how)
        return Gesture(how.pop("label", ""), refusal=self.why_not(move) or "", **how)

    def plain_gestures(self, moves: Iterable[Move], pieces: Iterable[Piece]) -> list[Gesture]:
        """Drags where a move names two things on the table, clicks where one, else buttons."""
        names = {piece.name for piece in pieces if piece.name}
        gestures = []
        for move in moves:
            piece, target, *_ = [*(n for n in (move.piece, move.target) if n in names), "", ""]
            gestures.append(Gesture(self.label(move), (move,), piece, target))
        return gestures


class Presenter(ABC, Generic[V, C]):
    """It keeps nothing between calls, so play, undo, load and replay all look alike."""

    def __init__(self, components: C, seats: Sequence[Seat]) -> None:
        self.components = components
        self.seats = seats

    @abstractmethod
    def layout(self, sight: Sight[V]) -> Layout: ...
