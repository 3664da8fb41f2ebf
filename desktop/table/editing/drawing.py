"""A board as the editor shows it: the table's pieces, and a handle on each thing that is edited."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Any, TypedDict, Unpack

from PySide6.QtGui import QPainter, QPicture

from desktop.table.editing.tools import Edit
from desktop.table.geometry import Box, Point, distance_to_segment, encloses
from desktop.table.layout import Face, Piece
from desktop.table.paint.canvas import Canvas
from desktop.table.sight import Sight
from desktop.table.sketch import Pieces
from engines.core.components import Place, is_within

LINE_REACH = 8
LINE_RANK = 20_000
"""A line gives way to anything of less area, such as the site at its end."""
UP = ".."


@dataclass(frozen=True)
class Handle:
    """Where a value, or a whole entry, is on the drawing. A click there opens it."""

    place: Place
    box: Box
    title: str = ""
    """Its name in words, if the place's last step will not do."""
    piece: str = ""
    """The id of the piece that a drag carries."""
    moved: Callable[[Point], Edit] | None = None
    """What dragging its centre to a point does."""
    removed: Callable[[], Edit] | None = None
    """What Delete does, with all that depends on it."""
    also: tuple[Place, ...] = ()
    """Further entries to show with it, such as the tile that belongs on a space."""
    line: Sequence[Point] = ()
    """For a link or a route: it is hit near this line, and not anywhere in its box."""
    area: Sequence[Point] = ()
    """For a region: it is hit within this outline, where nothing else is."""

    def holds(self, point: Point) -> bool:
        if self.line:
            return any(distance_to_segment(point, *it) < LINE_REACH for it in pairwise(self.line))
        return encloses(self.area, point) if self.area else self.box.holds(point)

    @property
    def rank(self) -> float:
        """Of several under the pointer, the least is meant."""
        return LINE_RANK if self.line else math.prod(self.box.size) + 10**6 * bool(self.area)


class HandleOptions(TypedDict, total=False):
    title: str
    piece: str
    moved: Callable[[Point], Edit] | None
    removed: Callable[[], Edit] | None
    also: tuple[Place, ...]


class Drawing(Pieces):
    def __init__(self, selected: Place, opening: Callable[[int], Sight[Any]]) -> None:
        super().__init__()
        self.selected = selected
        self.opening = opening
        """The first moment of a game for so many players, on the set as it last could be played."""
        self.handles: list[Handle] = []

    def is_selected(self, place: Place) -> bool:
        return is_within(self.selected, place)

    def show(self, place: Place, piece: Piece, /, **how: Unpack[HandleOptions]) -> None:
        """Lay a piece that stands for an entry. What its face `marks` can be clicked too."""
        self.pieces.append(piece)
        how["piece"] = piece.id
        self.handles.append(Handle(place, piece.box, **how))
        for path, box in marks_of(piece.face):
            corner = piece.box.at(box.x * piece.scale, box.y * piece.scale)
            self.spot(followed(place, path), Box(*corner, box.w * piece.scale, box.h * piece.scale))

    def show_at(
        self, place: Place, face: Face, at: Point, z: float = 0, **how: Unpack[HandleOptions]
    ) -> None:
        self.show(place, Piece(f"{place} {len(self.pieces)}", face, at, z), **how)

    def spot(self, place: Place, box: Box, **how: Unpack[HandleOptions]) -> None:
        """Say where something that is already drawn is."""
        self.handles.append(Handle(place, box, **how))

    def line(self, place: Place, points: Sequence[Point], **how: Unpack[HandleOptions]) -> None:
        self.handles.append(Handle(place, Box.holding(points), line=points, **how))

    def area(self, place: Place, outline: Sequence[Point], **how: Unpack[HandleOptions]) -> None:
        self.handles.append(Handle(place, Box.holding(outline), area=outline, **how))

    @property
    def holding(self) -> list[Handle]:
        """The handles of what is selected and of all that holds it, from the inside out."""
        around = (it for it in self.handles if self.is_selected(it.place))
        return sorted(around, key=lambda it: -len(it.place))

    def entries_of(self, table: Place) -> list[Handle]:
        """The handles of a table's whole entries, without those of their parts."""
        inside = [it for it in self.handles if is_within(it.place, table)]
        places = {it.place for it in inside} - {table}
        return [
            it for it in inside if not any(it.place[:n] in places for n in range(len(it.place)))
        ]

    def handles_at(self, point: Point) -> list[Handle]:
        """The likeliest to be meant comes first."""
        return sorted((it for it in self.handles if it.holds(point)), key=lambda it: it.rank)


def followed(place: Place, path: Place) -> Place:
    ups = path.count(UP)
    return (*place[: len(place) - ups], *path[ups:])


class _MarkFinder(Canvas):
    def __init__(self, painter: QPainter) -> None:
        super().__init__(painter)
        self.found: list[tuple[Place, Box]] = []

    def mark(self, box: Box, *path: str | int) -> None:
        self.found.append((path, Box.of(self.painter.transform().mapRect(box.rect))))

    def _picture(self, *_: Any) -> None: ...


@lru_cache(maxsize=1024)
def marks_of(face: Face) -> list[tuple[Place, Box]]:
    """Where the face shows which of its component's values."""
    picture = QPicture()
    with QPainter(picture) as painter:
        finder = _MarkFinder(painter)
        face.paint(finder)
    return finder.found
