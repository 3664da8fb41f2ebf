"""A small drawing vocabulary over QPainter, in the house style."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Literal, TypeAlias

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import (
    QBrush,
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPolygonF,
    QRadialGradient,
)

from desktop.table.geometry import Box, Point, spread
from desktop.table.paint import art, theme
from desktop.table.paint.theme import Shadow, Type
from desktop.table.paint.typesetting import Setting, metrics, set_line, set_paragraph, text_width

Fill: TypeAlias = str | tuple[str, ...] | QBrush | None
"""One colour, or several for a gradient from top to bottom."""
Align: TypeAlias = Literal["left", "centre", "right"]

SHADOW_LAYERS = 8
LONGEST_FIGURE = 3


def gradient(start: Point, end: Point, colours: Sequence[str]) -> QBrush:
    ramp = QLinearGradient(QPointF(*start), QPointF(*end))
    for index, colour in enumerate(colours):
        ramp.setColorAt(index / (len(colours) - 1), QColor(colour))
    return QBrush(ramp)


def halo(centre: Point, radius: float, colours: Sequence[str]) -> QBrush:
    ramp = QRadialGradient(QPointF(*centre), radius)
    for index, colour in enumerate(colours):
        ramp.setColorAt(index / (len(colours) - 1), QColor(colour))
    return QBrush(ramp)


def brass(box: Box) -> QBrush:
    stops = (theme.BRASS_LIGHT, theme.BRASS, theme.BRASS_DARK, theme.BRASS)
    return gradient((box.x, box.y), (box.right, box.bottom), stops)


class Canvas:
    def __init__(self, painter: QPainter, text_size: float = 1) -> None:
        self.painter = painter
        self.text_size = text_size
        """By how much text grows, as far as its box has room."""
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)

    def box(
        self,
        box: Box,
        radius: float = 0,
        fill: Fill = None,
        edge: Fill = None,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        self._style(box, fill, edge, width, dashed)
        radius = min(radius, box.w / 2, box.h / 2)
        self.painter.drawRoundedRect(box.rect, radius, radius)

    def disc(
        self, centre: Point, radius: float, fill: Fill = None, edge: Fill = None, width: float = 1
    ) -> None:
        self._style(Box.around(centre, 2 * radius), fill, edge, width)
        self.painter.drawEllipse(QPointF(*centre), radius, radius)

    def polygon(
        self, points: Sequence[Point], fill: Fill = None, edge: Fill = None, width: float = 1
    ) -> None:
        shape = QPolygonF([QPointF(*point) for point in points])
        self._style(Box.of(shape.boundingRect()), fill, edge, width)
        self.painter.drawPolygon(shape)

    def path(
        self,
        path: QPainterPath,
        fill: Fill = None,
        edge: Fill = None,
        width: float = 1,
        dashed: bool = False,
    ) -> None:
        self._style(Box.of(path.boundingRect()), fill, edge, width, dashed)
        self.painter.drawPath(path)

    def line(
        self, start: Point, end: Point, colour: str, width: float = 1, dashed: bool = False
    ) -> None:
        self._style(Box(0, 0, 0, 0), None, colour, width, dashed)
        self.painter.drawLine(QPointF(*start), QPointF(*end))

    def shadow(self, box: Box, radius: float, shadow: Shadow = theme.PIECE_SHADOW) -> None:
        """Stacked faint shapes: a blur effect would cost more than the rest of the table."""
        tone = theme.faint(theme.SHADE, 1 - (1 - shadow.opacity) ** (1 / SHADOW_LAYERS))
        for layer in range(SHADOW_LAYERS):
            grow = shadow.blur * (0.6 - layer / SHADOW_LAYERS)
            self.box(box.moved(0, shadow.drop).inset(-grow), radius + max(grow, 0), tone)

    def glow(self, box: Box, radius: float, colour: str, reach: float, width: float = 2) -> None:
        for layer in range(SHADOW_LAYERS):
            spread = reach * (1 - layer / SHADOW_LAYERS)
            tone = theme.faint(colour, 0.04 + 0.012 * layer)
            self.box(box.inset(-spread / 2), radius + spread / 2, None, tone, spread)
        self.box(box, radius, None, colour, width)

    def cardboard(self, box: Box, radius: float, fill: Fill = theme.PAPER) -> None:
        """A tile or card with a shadow and some thickness."""
        self.shadow(box, radius)
        self.box(box.moved(0, 3), radius, theme.CARDBOARD)
        self.box(box, radius, fill)

    def panel(self, box: Box, radius: float = 14, stitched: bool = False) -> None:
        self.shadow(box, radius, theme.PANEL_SHADOW)
        self.box(box, radius, theme.PANEL, theme.faint(theme.BRASS, 0.55), 1.2)
        if stitched:
            self.box(box.inset(7), radius - 5, None, theme.faint(theme.MUTED, 0.22), 1.2, True)

    def text(
        self, box: Box, text: str, style: Type, colour: Fill = theme.INK, align: Align = "centre"
    ) -> Box:
        """Write a name or a figure, on one line if it fits. Gives the part of the box used."""
        # A figure in the middle of a coin or a disc is drawn to suit it.
        is_figure = align == "centre" and len(text) <= LONGEST_FIGURE
        setting = set_line(text, style, box.size, 1 if is_figure else self.text_size)
        return self._write(box, setting, colour, align)

    def paragraph(
        self, box: Box, text: str, style: Type, colour: Fill = theme.INK, align: Align = "centre"
    ) -> Box:
        """Write wrapped text in the middle of the box. Gives the part of the box used."""
        return self._write(box, set_paragraph(text, style, box.size, self.text_size), colour, align)

    def mark(self, box: Box, *path: str | int) -> None:
        """Tell the editor that this part shows that value of the component. `".."` steps up."""

    def enlarged(self, style: Type) -> Type:
        """The type at the player's text size, for measuring the room to leave for it."""
        return style._replace(size=round(style.size * self.text_size))

    def art(self, name: str, box: Box, tint: str = "") -> None:
        """The whole picture, as large as fits in the box."""
        self._picture(name, box, tint, Qt.AspectRatioMode.KeepAspectRatio)

    def icon(self, name: str, centre: Point, size: float, tint: str = "") -> None:
        self.art(name, Box.around(centre, size), tint)

    def vignette(self, name: str, box: Box, radius: float = 0) -> None:
        """The picture cropped to fill the box."""
        with self.clipped(box, radius):
            self._picture(name, box, "", Qt.AspectRatioMode.KeepAspectRatioByExpanding)

    @contextmanager
    def clipped(self, box: Box, radius: float = 0) -> Iterator[None]:
        outline = QPainterPath()
        outline.addRoundedRect(box.rect, radius, radius)
        with self.placed():
            self.painter.setClipPath(outline, Qt.ClipOperation.IntersectClip)
            yield

    @contextmanager
    def placed(
        self, origin: Point = (0, 0), scale: float = 1, angle: float = 0, opacity: float = 1
    ) -> Iterator[None]:
        painter = self.painter
        painter.save()
        painter.translate(*origin)
        painter.rotate(angle)
        painter.scale(scale, scale)
        painter.setOpacity(painter.opacity() * opacity)
        try:
            yield
        finally:
            painter.restore()

    def _write(self, box: Box, setting: Setting, colour: Fill, align: Align) -> Box:
        def part(width: float) -> Box:
            spare = box.w - width
            x = box.x + {"left": 0, "centre": spare / 2, "right": spare}[align]
            return Box(x, box.y, width, box.h)

        lines, style, pitch, _ = setting
        self._style(box, None, colour, 1)
        self.painter.setFont(theme.font(style))
        widths = [text_width(line, style) for line in lines]
        middles = spread(len(lines), box.y, box.bottom, pitch)
        for line, width, middle in zip(lines, widths, middles, strict=True):
            self._write_line(
                (part(width).x, middle + metrics(style).capHeight() / 2), line, setting
            )
        return part(max(widths, default=0))

    def _write_line(self, baseline: Point, line: str, setting: Setting) -> None:
        self.painter.drawText(QPointF(*baseline), line)

    def _picture(self, name: str, box: Box, tint: str, mode: Qt.AspectRatioMode) -> None:
        picture = art.svg(name, tint)
        size = picture.viewBoxF().size().scaled(box.w, box.h, mode)
        picture.render(self.painter, Box.around(box.centre, size.width(), size.height()).rect)

    def _style(self, box: Box, fill: Fill, edge: Fill, width: float, dashed: bool = False) -> None:
        self.painter.setBrush(_brush(box, fill))
        if edge is None:
            self.painter.setPen(Qt.PenStyle.NoPen)
            return
        pen = QPen(_brush(box, edge), width)
        pen.setCapStyle(Qt.PenCapStyle.RoundCap)
        pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
        if dashed:
            pen.setDashPattern([4, 4])
        self.painter.setPen(pen)


def _brush(box: Box, fill: Fill) -> QBrush:
    if fill is None:
        return QBrush()
    if isinstance(fill, str):
        return QBrush(QColor(fill))
    if isinstance(fill, tuple):
        return gradient((box.x, box.y), (box.x, box.bottom), fill)
    return fill
