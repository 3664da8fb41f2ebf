"""The SVG art in assets/, by its path without the ending, such as `icons/undo`."""

from functools import lru_cache

from PySide6.QtCore import QByteArray, QFile, QRectF, Qt
from PySide6.QtGui import QIcon, QImage, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from desktop.table.paint import theme

ICON_PIXELS = 96
OPAQUE = 255


def resource(path: str) -> bytes:
    file = QFile(f":/{path}")
    if not file.open(QFile.OpenModeFlag.ReadOnly):
        raise LookupError(f"{path} is not among the compiled resources")
    return bytes(file.readAll().data())


@lru_cache(maxsize=512)
def svg(name: str, tint: str = "") -> QSvgRenderer:
    """`tint` replaces the light brass in which the window's icons are drawn."""
    source = resource(f"assets/{name}.svg")
    if tint:
        source = source.replace(theme.BRASS_LIGHT.lower().encode(), tint.encode())
    return QSvgRenderer(QByteArray(source))


@lru_cache(maxsize=128)
def is_scene(name: str) -> bool:
    """Whether the picture has a background of its own, unlike an icon."""
    image = QImage(8, 8, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        svg(name).render(painter)
    return all(image.pixelColor(x, y).alpha() == OPAQUE for x in (0, 7) for y in (0, 7))


def or_else(name: str, fallback: str) -> str:
    """For a component of somebody's own set, which has no picture."""
    return name if QFile.exists(f":/assets/{name}.svg") else fallback


@lru_cache(maxsize=128)
def icon(name: str, tint: str = "") -> QIcon:
    pixmap = QPixmap(ICON_PIXELS, ICON_PIXELS)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        svg(name, tint).render(painter, QRectF(pixmap.rect()))
    return QIcon(pixmap)
