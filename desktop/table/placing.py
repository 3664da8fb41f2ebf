"""Finds places for the widgets that float over the table."""

from collections.abc import Iterable

from PySide6.QtCore import QRect


def kept_inside(place: QRect, room: QRect) -> QRect:
    """The place, moved as little as brings it into the room."""
    x = max(room.left(), min(place.left(), room.right() + 1 - place.width()))
    y = max(room.top(), min(place.top(), room.bottom() + 1 - place.height()))
    return QRect(x, y, place.width(), place.height())


def hidden_area(place: QRect, spared: Iterable[QRect]) -> int:
    """How many pixels of these something at the place would hide."""
    overlaps = (place.intersected(rect) for rect in spared)
    return sum(overlap.width() * overlap.height() for overlap in overlaps)
