"""Faces rendered to pixmaps at the screen's resolution. Only pixmaps move and zoom at 60 fps."""

import math
from collections import OrderedDict

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QGraphicsItem, QGraphicsPixmapItem

from desktop.table.layout import Face
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Zone

CACHE_PIXELS = 10_000_000
LARGEST_PIXMAP = 5_000_000


class PixmapCache:
    """Keeps the pixmaps used last, up to `CACHE_PIXELS` in all."""

    def __init__(self, text_size: float = 1) -> None:
        self.text_size = text_size
        self._pixmaps: OrderedDict[tuple[Face, float, float], QPixmap] = OrderedDict()
        self._pixels = 0

    def get(self, face: Face, resolution: float) -> QPixmap:
        key = face, resolution, self.text_size
        if key in self._pixmaps:
            self._pixmaps.move_to_end(key)
            return self._pixmaps[key]
        pixmap = self._pixmaps[key] = render(face, resolution, self.text_size)
        self._pixels += pixmap.width() * pixmap.height()
        while self._pixels > CACHE_PIXELS:
            _, oldest = self._pixmaps.popitem(last=False)
            self._pixels -= oldest.width() * oldest.height()
        return pixmap


def render(face: Face, resolution: float, text_size: float = 1) -> QPixmap:
    """The face in the middle of a pixmap with room for its bleed."""
    width, height = (math.ceil((side + 2 * face.bleed) * resolution) for side in face.size)
    pixmap = QPixmap(width, height)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.translate(width / 2, height / 2)
        painter.scale(resolution, resolution)
        painter.translate(-face.size[0] / 2, -face.size[1] / 2)
        face.paint(Canvas(painter, text_size))
    return pixmap


class Sprite(QGraphicsPixmapItem):
    """One face, centred on its parent's origin."""

    def __init__(self, parent: QGraphicsItem, cache: PixmapCache) -> None:
        super().__init__(parent)
        self.setShapeMode(QGraphicsPixmapItem.ShapeMode.BoundingRectShape)
        self._cache = cache
        self._shown: tuple[Face, float, float] | None = None
        self.setTransformationMode(Qt.TransformationMode.SmoothTransformation)

    @property
    def face(self) -> Face | None:
        return self._shown[0] if self._shown else None

    @property
    def is_outdated(self) -> bool:
        """Whether it was rendered at another text size."""
        return self._shown is not None and self._shown[2] != self._cache.text_size

    def show_face(self, face: Face | None, resolution: float) -> None:
        if face is None or isinstance(face, Zone):
            self._shown = None
            self.setPixmap(QPixmap())
            return
        resolution = min(resolution, math.sqrt(LARGEST_PIXMAP / max(1, math.prod(face.size))))
        if self._shown != (wanted := (face, resolution, self._cache.text_size)):
            self._shown = wanted
            pixmap = self._cache.get(face, resolution)
            self.setPixmap(pixmap)
            self.setOffset(-pixmap.width() / 2, -pixmap.height() / 2)
            self.setScale(1 / resolution)
