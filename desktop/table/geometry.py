"""Plain, hashable geometry, so that descriptions of the table compare with ==."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from types import EllipsisType
from typing import NamedTuple, TypeAlias

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QPolygonF

Point: TypeAlias = tuple[float, float]
Size: TypeAlias = tuple[float, float]
Share: TypeAlias = float | EllipsisType
"""A length, or `...` for an equal part of what the lengths leave."""

UNLIMITED: Size = math.inf, math.inf


class Box(NamedTuple):
    x: float
    y: float
    w: float
    h: float

    @classmethod
    def around(cls, centre: Point, w: float, h: float | None = None) -> Box:
        h = w if h is None else h
        return cls(centre[0] - w / 2, centre[1] - h / 2, w, h)

    @classmethod
    def of(cls, rect: QRectF | QRect) -> Box:
        return cls(rect.x(), rect.y(), rect.width(), rect.height())

    @classmethod
    def holding(cls, points: Sequence[Point]) -> Box:
        xs, ys = zip(*points, strict=True)
        return cls(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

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

    def overlap(self, other: Box) -> float:
        """The area that the two share."""
        (x, y, w, h), (left, top, wide, tall) = self, other
        # Most pairs are apart, and searches for a clear place try thousands.
        if x >= left + wide or left >= x + w or y >= top + tall or top >= y + h:
            return 0
        return (min(x + w, left + wide) - max(x, left)) * (min(y + h, top + tall) - max(y, top))

    def hides(self, other: Box, share: float) -> bool:
        """Whether the two have in common more than this share of the smaller."""
        return self.overlap(other) > share * min(self.w * self.h, other.w * other.h)

    def inset(self, dx: float, dy: float | None = None) -> Box:
        dy = dx if dy is None else dy
        return Box(self.x + dx, self.y + dy, self.w - 2 * dx, self.h - 2 * dy)

    def moved(self, dx: float, dy: float) -> Box:
        return Box(self.x + dx, self.y + dy, self.w, self.h)

    def columns(self, *widths: Share, gap: float = 0) -> list[Box]:
        """Split it from left to right, as in `side, rest = box.columns(260, ..., gap=12)`."""
        return [Box(x, self.y, w, self.h) for x, w in _spans(self.x, self.w, widths, gap)]

    def rows(self, *heights: Share, gap: float = 0) -> list[Box]:
        """Split it from top to bottom."""
        return [Box(self.x, y, self.w, h) for y, h in _spans(self.y, self.h, heights, gap)]

    def grid(
        self, count: int, columns: int, gap: float = 0, largest: Size = UNLIMITED
    ) -> list[Box]:
        """Equal cells, row by row from the top left, that fill it unless `largest` stops them."""
        if not count:
            return []
        rows = math.ceil(count / columns)
        width = min(largest[0], (self.w + gap) / columns - gap)
        height = min(largest[1], (self.h + gap) / rows - gap)
        places = (divmod(index, columns) for index in range(count))
        return [
            Box(*self.at((width + gap) * column, (height + gap) * row), width, height)
            for row, column in places
        ]

    def pack(self, count: int, size: Size, gap: float = 0, largest: float = 1) -> list[Box]:
        """Cells in the shape of `size`, in the grid that scales them most, up to `largest`."""

        def scale_in(columns: int) -> float:
            width, height = self.grid(count, columns, gap)[0].size
            return min(largest, width / size[0], height / size[1])

        if not count:
            return []
        columns = max(range(count, 0, -1), key=scale_in)
        scale = scale_in(columns)
        return self.grid(count, columns, gap, (size[0] * scale, size[1] * scale))

    def fit(self, size: Size, largest: float = math.inf) -> Box:
        """The largest box in the shape of `size` that lies in the middle of this one."""
        scale = min(largest, self.w / size[0], self.h / size[1])
        return Box.around(self.centre, size[0] * scale, size[1] * scale)


NOWHERE = Box(0, 0, 0, 0)
"""The place of a part for which a table has no room."""


class Placement(NamedTuple):
    """Where a board that is drawn in its own units lies on the table."""

    origin: Point
    scale: float

    @classmethod
    def of(cls, size: Size, room: Box) -> Placement:
        """A board of this size, as large as fits in the middle of the room."""
        place = room.fit(size)
        return cls((place.x, place.y), place.w / size[0])

    def point(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def box(self, box: Box) -> Box:
        return Box(*self.point((box.x, box.y)), box.w * self.scale, box.h * self.scale)


def spread(count: int, start: float, end: float, pitch: float) -> list[float]:
    """Centres for a row of things, `pitch` apart in the middle of a span, closer if need be."""
    if count > 1:
        pitch = min(pitch, (end - start) / (count - 1))
    first = (start + end - pitch * (count - 1)) / 2
    return [first + pitch * index for index in range(count)]


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


def rounded(point: Point) -> Point:
    return float(round(point[0])), float(round(point[1]))


def distance_to_segment(point: Point, start: Point, end: Point) -> float:
    (x, y), (x0, y0), (x1, y1) = point, start, end
    length = (x1 - x0) ** 2 + (y1 - y0) ** 2
    along = clamp(((x - x0) * (x1 - x0) + (y - y0) * (y1 - y0)) / (length or 1), 0, 1)
    return math.dist(point, (x0 + (x1 - x0) * along, y0 + (y1 - y0) * along))


def encloses(outline: Sequence[Point], point: Point) -> bool:
    polygon = QPolygonF([QPointF(*corner) for corner in outline])
    return polygon.containsPoint(QPointF(*point), Qt.FillRule.OddEvenFill)


def _spans(
    start: float, length: float, shares: Sequence[Share], gap: float
) -> Iterator[tuple[float, float]]:
    given = [share for share in shares if share is not ...]
    rest = (length - sum(given) - gap * (len(shares) - 1)) / max(1, len(shares) - len(given))
    for share in shares:
        span = rest if share is ... else share
        yield start, span
        start += span + gap
