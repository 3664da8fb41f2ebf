"""What a game gives the table: a seat's view in, a layout out."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, Generic, NamedTuple, TypeVar

from desktop.table.geometry import Point
from desktop.table.layout import Detail, Face, Gesture, Layout, Piece
from engines.core.components import Sourced
from engines.core.events import LogEntry, Note
from engines.core.moves import Move
from engines.core.seats import Seat
from engines.core.wording import listed

V = TypeVar("V")
C = TypeVar("C")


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

    @cached_property
    def offered(self) -> frozenset[Move]:
        return frozenset(self.moves)

    def asks(self, *kinds: str) -> bool:
        return self.prompt is not None and self.prompt.kind in kinds

    def shows(self, *kinds: str) -> bool:
        return self.event is not None and self.event.kind in kinds

    def moves_to(self, *verbs: str) -> list[Move]:
        return [move for move in self.moves if move.verb in verbs]

    def gesture(self, move: Move, **how: Any) -> Gesture:
        """The gesture for a move, which explains itself if the move is not on offer."""
        if move in self.offered:
            return Gesture(how.pop("label", None) or self.label(move), (move,), **how)
        return Gesture(how.pop("label", ""), refusal=self.why_not(move) or "", **how)


class Sketch(Generic[V, C]):
    """A layout in the making, which each part of a game's table adds to."""

    def __init__(self, sight: Sight[V], components: C, seats: Sequence[Seat]) -> None:
        self.sight = sight
        self.view = sight.view
        self.components = components
        self.seats = seats
        self.pieces: list[Piece] = []
        self.gestures: list[Gesture] = []

    def put(self, id: str, face: Face, at: Point, z: float = 0, **how: Any) -> None:
        self.pieces.append(Piece(id, face, at, z, **how))

    def offer(self, move: Move, **how: Any) -> None:
        self.gestures.append(self.sight.gesture(move, **how))

    def offer_look(
        self, piece: str, seats: Iterable[int], draft: Mapping[str, object] | None = None
    ) -> bool:
        """Let a click on a secret ask for the screen, for those who know it. Says if any can."""
        askers = [seat for seat in seats if seat in self.sight.may_look]
        for seat in askers:
            label = f"Let {self.seats[seat].name} look, while the others look away"
            self.gestures.append(
                Gesture(label, piece=piece, draft=draft or {}, look=seat, quiet=True)
            )
        return bool(askers)

    def offer_the_rest(self) -> None:
        """Drags where a move names two things on the table, clicks where one, else buttons."""
        names = {piece.name for piece in self.pieces if piece.name}
        covered = {gesture.moves for gesture in self.gestures}
        for move in self.sight.moves:
            if (move,) not in covered:
                piece, target, *_ = [*(n for n in (move.piece, move.target) if n in names), "", ""]
                self.offer(move, piece=piece, target=target)


def stand_in_note(*components: Sourced) -> str:
    """The footnote that tells our values from the printed ones."""
    fields = dict.fromkeys(name for component in components for name in component.stand_ins())
    words = listed(name.replace("_", " ") for name in fields)
    return f"Stand-in, not as printed: {words}." if fields else ""


class GalleryItem(NamedTuple):
    """One card or tile of the box."""

    place: str
    """Where the component set has it, such as `buildings.toy_shop`."""
    detail: Detail


class Presenter(ABC, Generic[V, C]):
    """It keeps nothing between calls, so play, undo, load and replay all look alike."""

    def __init__(self, components: C, seats: Sequence[Seat]) -> None:
        self.components = components
        self.seats = seats

    @abstractmethod
    def layout(self, sight: Sight[V]) -> Layout: ...

    def gallery(self) -> Iterable[GalleryItem]:
        """Every card and tile, for the rules, the editor's preview and the player's own art."""
        return ()
