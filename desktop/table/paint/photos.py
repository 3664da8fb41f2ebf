"""Drawing a JPEG or a PNG, which is too slow to decode at every paint."""

import math
from functools import lru_cache

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage

from desktop.table.geometry import Box, Size
from desktop.table.paint.canvas import Canvas


@lru_cache(maxsize=512)
def size_of(photo: bytes) -> Size:
    """In pixels. It is nothing by nothing if the photo cannot be decoded."""
    image = QImage.fromData(photo)
    return image.width(), image.height()


def paint_photo(canvas: Canvas, photo: bytes, box: Box) -> None:
    placing = canvas.painter.deviceTransform()
    pixels = max(1, box.w * math.hypot(placing.m11(), placing.m12()))
    halvings = max(0, math.floor(math.log2(size_of(photo)[0] / pixels)))
    canvas.painter.drawImage(box.rect, _decoded(photo, halvings))


@lru_cache(maxsize=48)
def _decoded(photo: bytes, halvings: int) -> QImage:
    """A painter skips pixels when it shrinks a picture to under half, which garbles fine print."""
    image = QImage.fromData(photo)
    width = max(1, image.width() >> halvings)
    return image.scaledToWidth(width, Qt.TransformationMode.SmoothTransformation)
