"""The chart of India, and what stands on it."""

import math
from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from desktop.games.john_company.board.atlas import Curve
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Round
from desktop.games.john_company.faces.style import INK, SOFT_INK, piece_art
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.backdrop import Backdrop
from desktop.table.parts.faces import Sized

TALLEST_TOWER = 5
LEVEL = 14


def _path(curve: Curve) -> QPainterPath:
    path = QPainterPath(QPointF(*curve.start))
    path.quadTo(QPointF(*curve.control), QPointF(*curve.end))
    return path


@dataclass(frozen=True)
class Chart(Backdrop):
    links: tuple[Curve, ...]

    def paint(self, canvas: Canvas) -> None:
        if self.photo:
            self.paint_photo(canvas, self.box)
        else:
            canvas.art("john_company/chart", self.box)
        for link in self.links:
            canvas.path(_path(link), None, theme.faint("#FFFCF0", 0.75), 5.5)
            canvas.path(_path(link), None, "#4B3520", 2)


@dataclass(frozen=True)
class Leg(Face):
    """A connection on a planned route."""

    curve: Curve

    @property
    def bounds(self) -> Box:
        return Box.of(_path(self.curve).boundingRect()).inset(-1)

    @property
    def size(self) -> Size:
        return self.bounds.size

    def paint(self, canvas: Canvas) -> None:
        strokes = ((theme.faint(style.GLOW, 0.4), 16), ("#8C6425", 8), (style.GLOW, 5))
        with canvas.placed((-self.bounds.x, -self.bounds.y)):
            for colour, width in strokes:
                canvas.path(_path(self.curve), None, colour, width)


@dataclass(frozen=True)
class OrderDisc(Round):
    value: int
    port: bool = False
    closed: bool = False
    step: int = 0
    """Its place on a planned route."""

    @property
    def bleed(self) -> float:
        return 30

    def paint(self, canvas: Canvas) -> None:
        (x, y), radius = self.box.centre, self.radius - 2
        if self.port:
            reaches = [(radius + 3 + 5 * (n % 2), n * math.tau / 32) for n in range(32)]
            canvas.polygon([(x + r * math.cos(a), y + r * math.sin(a)) for r, a in reaches], INK)
        if self.step:
            canvas.glow(self.box, self.radius, style.GLOW, 12)
        fill = (
            ("#5A5058", "#38313A")
            if self.closed
            else style.GOLD.fill
            if self.step
            else style.IVORY.fill
        )
        canvas.disc((x, y + 2), radius, theme.faint(theme.SHADE, 0.4))
        canvas.disc((x, y), radius, fill, INK, 1.5)
        canvas.disc((x, y), radius - 3.5, None, theme.faint(style.RULE, 0.7))
        ink = "#D8D0C8" if self.closed else INK
        canvas.text(self.box, f"£{self.value}", theme.sans(19, 700), ink)
        canvas.mark(self.box.inset(8, 13), "value")
        corner = x + 17, y - 17
        if self.closed or self.step:
            canvas.disc(corner, 11, "#1D1A1E", theme.CREAM, 1)
        if self.closed:
            canvas.icon(piece_art("padlock"), corner, 20)
        elif self.step:
            canvas.text(Box.around(corner, 20), str(self.step), theme.sans(16, 700), style.GLOW)


@dataclass(frozen=True)
class OrderValue(Sized):
    """Beside an order whose own figure is covered by what fills it."""

    value: int

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 11, style.IVORY.fill, INK)
        canvas.text(self.box, f"£{self.value}", theme.sans(16, 700), INK)


@dataclass(frozen=True)
class Tower(Face):
    levels: int
    flag: str

    @property
    def size(self) -> Size:
        return 44, 34 + LEVEL * min(TALLEST_TOWER, self.levels)

    @property
    def bleed(self) -> float:
        return 32

    def paint(self, canvas: Canvas) -> None:
        y = self.size[1] - 7
        canvas.art(piece_art("tower_base"), Box(2, y, 40, 7))
        for _ in range(min(TALLEST_TOWER, self.levels)):
            y -= LEVEL
            canvas.art(piece_art("tower_level"), Box(2, y, 40, 16))
        canvas.art(piece_art("dome"), Box(2, y - 26, 40, 28))
        if self.flag:
            canvas.art(piece_art(self.flag), Box(19, y - 52, 38, 30))


@dataclass(frozen=True)
class Plate(Face):
    """A region's name, and its strength unless the Company holds it."""

    name: str
    strength: int | None

    @property
    def size(self) -> Size:
        figure = 0 if self.strength is None else 27
        return text_width(self.name.upper(), theme.serif(17)) + 16 + figure, 27

    @property
    def radius(self) -> float:
        return 4

    def paint(self, canvas: Canvas) -> None:
        box, name = self.box, self.name.upper()
        canvas.box(box.moved(0, 2), 4, theme.faint(theme.SHADE, 0.35))
        if self.strength is None:
            canvas.box(box, 4, style.WAX, INK)
            canvas.text(box, name, theme.serif(17), theme.CREAM)
            return
        canvas.box(box, 4, style.IVORY.fill, INK)
        canvas.text(box._replace(w=box.w - 27), name, theme.serif(17), INK)
        figure = Box(box.w - 27, 0, 27, 27)
        canvas.box(figure, 4, INK)
        canvas.text(figure, str(self.strength), theme.sans(17, 700), theme.CREAM)


@dataclass(frozen=True)
class Plaque(Sized):
    """A box on the chart, with a row for each kind of piece."""

    title: str
    remark: str = ""
    rows: tuple[str, ...] = ()
    acting: bool = False

    def row(self, index: int) -> Box:
        height = (self.height - 34) / max(1, len(self.rows))
        left = 76 if self.rows else 8
        return Box(left, 31 + index * height, self.width - left - 6, height)

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 7, style.PAPER)
        fill, _, ink = style.GOLD if self.acting else style.SLATE
        with canvas.clipped(self.box, 7):
            canvas.box(Box(0, 0, self.width, 30), 0, fill)
        if self.acting:
            canvas.glow(self.box, 7, style.GLOW, 12)
        style.headline(canvas, Box(10, 0, self.width - 20, 30), self.title, 19, self.remark, ink)
        for index, label in enumerate(self.rows):
            row = self.row(index)
            canvas.text(row._replace(x=10, w=66), label, theme.sans(16), SOFT_INK, "left")
            if index:
                canvas.line((10, row.y), (self.width - 10, row.y), style.RULE)


@dataclass(frozen=True)
class Cartouche(Sized):
    def paint(self, canvas: Canvas) -> None:
        style.paper(canvas, self.box.inset(0, 8), 18, style.IVORY.fill)
        canvas.text(Box(0, 24, self.width, 22), "A New Chart of", theme.serif(18, True), SOFT_INK)
        canvas.text(Box(0, 50, self.width, 38), "I N D I A", theme.serif(32), style.RED)


@dataclass(frozen=True)
class SeaName(Sized):
    name: str

    def paint(self, canvas: Canvas) -> None:
        line = Box(0, self.height - 24, self.width, 24)
        canvas.text(line.moved(1, 1.5), self.name, theme.serif(21, True), "#1F4348")
        canvas.text(line, self.name, theme.serif(21, True), theme.CREAM)


@dataclass(frozen=True)
class Thrust(Sized):
    """An attack's arrow, pointing right."""

    def paint(self, canvas: Canvas) -> None:
        w, h = self.size
        neck = w - h * 0.9
        upper = [(0, h * 0.42), (neck, h * 0.28), (neck, 0)]
        outline = [*upper, (w, h / 2), *((x, h - y) for x, y in reversed(upper))]
        canvas.polygon(outline, style.WAX, theme.CREAM, 2)


@dataclass(frozen=True)
class Ring(Round):
    """A ring around the place where something is happening."""

    def paint(self, canvas: Canvas) -> None:
        canvas.glow(self.box, self.radius, style.GLOW, 13, 8)
        canvas.disc(self.box.centre, self.radius, None, style.RED, 3)
