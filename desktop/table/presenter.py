"""What a game gives the table: a seat's view in, a layout out."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, TypeVar

from desktop.table.geometry import Point
from desktop.table.layout import Detail, Face, Gesture, Layout, Piece
from desktop.table.sight import Sight
from engines.core.components import Sourced
from engines.core.moves import Move
from engines.core.seats import Seat
from engines.core.wording import listed

V = TypeVar("V")
C = TypeVar("C")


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
