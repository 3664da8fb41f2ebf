"""A flat rectangle in a photo that was taken at a slant, and its parts seen from straight above."""

import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QPointF
from PySide6.QtGui import QImage, QPolygonF, QTransform

from desktop.table import bitmaps
from desktop.table.geometry import Box, Point, Size

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap

WORKING_SIDE, PREVIEW_SIDE = 4200, 1400
PHONE_LENS, LENSES = 0.78, (0.4, 4)
"""Focal lengths as shares of the photo's long side: the usual one, and those that are believed."""
LEAST_SLANT = 0.04
"""By how much opposite edges must differ in distance before the corners tell the focal length."""
LEAST_CORNER = 0.0004
"""The least product of a corner's two edges and its sine, in a photo of 1 by 1."""
WHOLE: tuple[Point, ...] = (0, 0), (1, 0), (1, 1), (0, 1)


@dataclass(frozen=True, eq=False)
class Photo:
    full: "Bitmap"
    preview: "Bitmap"

    @classmethod
    def read(cls, path: Path) -> "Photo":
        """It may be slow."""
        full = bitmaps.read(path, bitmaps.BOARD_SIDE)
        full.thumbnail((WORKING_SIDE, WORKING_SIDE))
        return cls(full, full.reduce(math.ceil(max(full.size) / PREVIEW_SIDE)))

    def turned(self) -> "Photo":
        return Photo(self.full.rotate(-90, expand=True), self.preview.rotate(-90, expand=True))


@dataclass(frozen=True)
class Block:
    """What lies between four corners. Its own coordinates, like the photo's, run from 0 to 1."""

    photo: Photo
    points: tuple[Point, ...] = WHOLE
    """In any order."""

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the top left."""
        x, y = (sum(axis) / 4 for axis in zip(*self.points, strict=True))
        ring = sorted(self.points, key=lambda it: math.atan2(it[1] - y, it[0] - x))
        first = min(range(4), key=lambda index: ring[index][1] + ring[(index + 1) % 4][1])
        return ring[first:] + ring[:first]

    @property
    def is_sound(self) -> bool:
        """Whether a rectangle can look like this: no corner is dented, flat or doubled."""
        ring = self.corners
        triples = zip(ring, ring[1:] + ring[:1], ring[2:] + ring[:2], strict=True)
        return all(
            (bx - ax) * (cy - by) - (by - ay) * (cx - bx) > LEAST_CORNER
            for (ax, ay), (bx, by), (cx, cy) in triples
        )

    @property
    def size(self) -> Size:
        """In its true proportions, and with about as many pixels as the photo has of it."""
        width, height = self.photo.full.size
        corners = [((x - 0.5) * width, (y - 0.5) * height) for x, y in self.corners]
        ratio = _true_ratio(_from_square(corners), max(width, height))
        area = math.dist(corners[0], corners[1]) * math.dist(corners[1], corners[2])
        area += math.dist(corners[2], corners[3]) * math.dist(corners[3], corners[0])
        return math.sqrt(area / 2 * ratio), math.sqrt(area / 2 / ratio)

    def with_point(self, index: int, point: Point) -> "Block":
        return replace(self, points=(*self.points[:index], point, *self.points[index + 1 :]))

    def turned(self) -> "Block":
        """A quarter turn clockwise, with its photo."""
        return Block(self.photo.turned(), tuple((1 - y, x) for x, y in self.points))

    def cells(self, columns: int, rows: int, gap: float) -> list[Box]:
        """Row by row. The gap is a share of a cell's shorter side."""
        width, height = self.size
        between = gap * min(width / columns, height / rows)
        cells = Box(0, 0, width, height).grid(columns * rows, columns, between)
        return [Box(x / width, y / height, w / width, h / height) for x, y, w, h in cells]

    def outline_of(self, part: Box) -> list[Point]:
        """Where a part of it lies in the photo."""
        onto = _from_square(self.corners)
        points = (onto.map(QPointF(*part.at(x * part.w, y * part.h))) for x, y in WHOLE)
        return [(point.x(), point.y()) for point in points]

    def straightened(self, part: Box) -> "Bitmap":
        width, height = self.size
        return _warped(self.photo.full, self.outline_of(part), (width * part.w, height * part.h))

    def sketched(self, side: float) -> "Bitmap":
        """The whole of it, quickly."""
        size = Box(0, 0, side, side).fit(self.size).size
        return _warped(self.photo.preview, self.corners, size, is_quick=True)


def image_of(bitmap: "Bitmap") -> QImage:
    pixels = bitmap.convert("RGBA").tobytes()
    return QImage(pixels, *bitmap.size, QImage.Format.Format_RGBA8888).copy()


def _from_square(corners: list[Point]) -> QTransform:
    onto = QTransform()
    QTransform.squareToQuad(QPolygonF([QPointF(*corner) for corner in corners]), onto)
    return onto


def _true_ratio(onto: QTransform, side: float) -> float:
    """Width over height, by Zhang and He, "Whiteboard scanning and image enhancement" (2007)."""
    ax, ay, az, bx, by, bz = onto.m11(), onto.m12(), onto.m13(), onto.m21(), onto.m22(), onto.m23()
    focus = PHONE_LENS * side
    if min(abs(az), abs(bz)) > LEAST_SLANT:
        squared = -(ax * bx + ay * by) / (az * bz)
        if (LENSES[0] * side) ** 2 < squared < (LENSES[1] * side) ** 2:
            focus = math.sqrt(squared)
    return math.hypot(ax, ay, az * focus) / math.hypot(bx, by, bz * focus)


def _warped(source: "Bitmap", outline: list[Point], size: Size, is_quick: bool = False) -> "Bitmap":
    from PIL.Image import Resampling, Transform

    width, height = (max(1, round(min(side, 2 * WORKING_SIDE))) for side in size)
    corners = [(x * source.width, y * source.height) for x, y in outline]
    it = QTransform.fromScale(1 / width, 1 / height) * _from_square(corners)
    terms = it.m11(), it.m21(), it.m31(), it.m12(), it.m22(), it.m32(), it.m13(), it.m23()
    smoothing = Resampling.BILINEAR if is_quick else Resampling.BICUBIC
    return source.transform((width, height), Transform.PERSPECTIVE, terms, smoothing)
