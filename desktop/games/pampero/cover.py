"""Pampero's box."""

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from desktop.games import MIDDLE, Cover, letter
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas


def _lettering(canvas: Canvas) -> None:
    letter(canvas, (MIDDLE, 84), "Pampero", theme.serif(64, italic=True), "#FFFDF4")
    gust = QPainterPath(QPointF(96, 110))
    gust.cubicTo(140, 98, 196, 116, 246, 100)
    canvas.path(gust, None, "#F2D060", 2.4)


COVER = Cover(
    id="pampero",
    title="Pampero",
    blurb="Wind power in Uruguay",
    players=(1, 4),
    spine=("#1C447C", "#1F6DB2"),
    lettering=_lettering,
)
