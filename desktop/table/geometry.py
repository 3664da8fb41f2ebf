"""Plain, hashable geometry, so that descriptions of the table compare with ==."""

from __future__ import annotations

from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QRectF

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[float, float]


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> Box:
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @property
    def right(self) -> float:
        return self.x + self.w

    @property
    def bottom(self) -> float:
        return self.y + self.h

    @property
    def centre(self) -> Point:
        return self.x + self.w / 2, self.y + self.h / 2

    @property
    def size(self) -> Size:
        return self.w, self.h

    @property
    def rect(self) -> QRectF:
        return QRectF(*self)

    def at(self, x: float, y: float) -> Point:
        """The point so far from the top left corner."""
        return self.x + x, self.y + y

    def holds(self, point: Point) -> bool:
        return 0 <= point[0] - self.x < self.w and 0 <= point[1] - self.y < self.h

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)


def spread(count: int, start: float, end: float, pitch: float) -> list[float]:
    """Centres for a row of things, `pitch` apart in the middle of a span, closer if need be."""
    if count > 1:
        pitch = min(pitch, (end - start) / (count - 1))
    first = (start + end - pitch * (count - 1)) / 2
    return [first + pitch * index for index in range(count)]
