"""Finds places for the widgets that float over the table."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import product

from PySide6.QtCore import QPoint, QRect, QSize

COLUMNS, ROWS = 32, 16


def kept_inside(place: QRect, room: QRect) -> QRect:
    """The place, moved as little as brings it into the room."""
    x = max(room.left(), min(place.left(), room.right() + 1 - place.width()))
    y = max(room.top(), min(place.top(), room.bottom() + 1 - place.height()))
    return QRect(x, y, place.width(), place.height())


def hidden_area(place: QRect, spared: Iterable[QRect]) -> int:
    """How many pixels of these something at the place would hide."""
    overlaps = map(place.intersected, filter(place.intersects, spared))
    return sum(overlap.width() * overlap.height() for overlap in overlaps)


def place_beside(size: QSize, beside: QRect, room: QRect, spared: Sequence[QRect] = ()) -> QRect:
    """The place next to something that hides the least of it, and then the least of the spared."""
    level = beside.center() - QRect(QPoint(), size).center()
    across = beside.right() + 1, beside.left() - size.width()
    down = beside.top() - size.height(), beside.bottom() + 1
    corners = [
        *((x, level.y()) for x in across),
        *((level.x(), y) for y in down),
        *product(across, (beside.bottom() - size.height(), beside.top(), *down)),
    ]
    places = (kept_inside(QRect(QPoint(*corner), size), room) for corner in corners)
    return min(places, key=lambda it: (hidden_area(it, [beside]), hidden_area(it, spared)))


def clear_places(size: QSize, room: QRect, spared: Sequence[QRect]) -> Iterator[QRect]:
    """The places on a grid over the room, from the right, that hide none of the spared."""
    spare = room.size() - size
    if not spare.isValid():
        return
    for column, row in product(range(COLUMNS, -1, -1), range(ROWS + 1)):
        x, y = spare.width() * column // COLUMNS, spare.height() * row // ROWS
        place = QRect(room.left() + x, room.top() + y, size.width(), size.height())
        if not any(map(place.intersects, spared)):
            yield place
