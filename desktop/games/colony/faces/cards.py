"""Cards: on a stack, in a colony, as the Warehouse and as a thumbnail."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from desktop.games.colony import regions
from desktop.games.colony.faces.dice import AMBER
from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.faces import Sized
from desktop.table.formula import Formula, Icon, formula_width, paint_formula
from desktop.table.geometry import Box, Point, Size, spread
from desktop.table.layout import Face
from desktop.table.typesetting import text_width, wrapped

FULL_SIZE = 156, 226
SOOT = "#2A2130"
SMALL_NAME = theme.serif(16)


class Print(NamedTuple):
    """What one side of a card shows."""

    name: str
    art: str
    emblem: str
    colour: str
    upgraded: bool
    cost: Formula
    effect: Formula
    points: str

    @property
    def ink(self) -> str:
        return theme.CREAM if self.upgraded else theme.INK


def paint_points(canvas: Canvas, foot: Point, text: str, width: float = 44) -> None:
    """The orange half-circle, standing on `foot`."""
    x, y = foot
    angles = (math.pi * step / 24 for step in range(25))
    dome = [(x + width / 2 * math.cos(a), y - width * 0.64 * math.sin(a) ** 0.85) for a in angles]
    canvas.polygon(dome, ("#FFD070", "#F59A28", "#E0761C"), "#6A2E0C", 1.4)
    figure = Box.around((x, y - width * 0.27), width - 6, 20)
    canvas.text(figure, text, theme.sans(max(16, width * 0.44), 700))


def _paint_stock(canvas: Canvas, box: Box, side: Print, radius: float = 10) -> None:
    canvas.cardboard(box, radius, ("#3A2E42", SOOT) if side.upgraded else theme.PAPER)
    if side.upgraded:
        canvas.box(box.inset(0.8), radius, None, AMBER, 1.6)


def _paint_name(canvas: Canvas, band: Box, side: Print, style: theme.Type) -> None:
    """A name too long for one line takes a second, over the art."""
    fits = text_width(side.name, style) <= band.w - 4
    lines = [side.name] if fits else wrapped(side.name, SMALL_NAME, band.w - 2)
    extra = 15 * (len(lines) - 1)
    band = band._replace(y=band.y - extra, h=band.h + extra)
    canvas.box(band, 0, (side.colour, theme.darker(side.colour, 0.22)))
    for line, y in zip(lines, spread(len(lines), band.y, band.bottom, 16), strict=True):
        row = Box.around((band.centre[0], y), band.w - 2, 16)
        canvas.text(row, line, style if fits else SMALL_NAME, theme.CREAM)


def _paint_version(canvas: Canvas, art: Box) -> None:
    tab = Box(art.right - 38, art.y, 38, 22)
    canvas.box(tab, 5, AMBER)
    canvas.text(tab, "2.0", theme.sans(16, 700))


def cost_slots(card: Box, count: int) -> tuple[list[Point], float]:
    """Where a stack shows each die of its cost."""
    return regions.pack(Box(card.x + 6, card.y + 3, card.w - 12, 40), count, 33, 1.08)


@dataclass(frozen=True)
class StackCard(Face):
    side: Print
    dim: bool = False

    @property
    def size(self) -> Size:
        return regions.STACK_SIZE

    def paint(self, canvas: Canvas) -> None:
        box, side = self.box, self.side
        canvas.cardboard(box.moved(0, 3), 10, theme.PAPER_SHADE)
        canvas.box(box.moved(0, 1.5), 10, theme.CARDBOARD)
        canvas.box(box, 10, (theme.CREAM, theme.PAPER))
        canvas.vignette(side.art, Box(4, 44, box.w - 8, 122))
        band = Box(0, 164, box.w, 31)
        canvas.box(band, 0, (side.colour, theme.darker(side.colour, 0.22)))
        title = Box(34, band.y, box.w - 37, band.h)
        if text_width(side.name, SMALL_NAME) > title.w:
            canvas.text(band.inset(5, 0), side.name, theme.serif(17), theme.CREAM)
        else:
            canvas.icon(side.emblem, band.at(18, band.h / 2), 24)
            canvas.text(title, side.name, theme.serif(19), theme.CREAM, "left")
        paint_formula(canvas, Box(10, 198, box.w - 66, 40), side.effect, 27, align="left")
        paint_points(canvas, (box.w - 29, 232), side.points)
        if self.dim:
            canvas.box(box._replace(h=box.h + 5), 10, theme.faint("#4A2608", 0.27))
        centres, size = cost_slots(box, len(side.cost))
        for token, centre in zip(side.cost, centres, strict=True):
            if isinstance(token, Icon):
                canvas.icon(token.art, centre, size)


@dataclass(frozen=True)
class EmptyStack(StackCard):
    def paint(self, canvas: Canvas) -> None:
        art = Box(8, 44, self.box.w - 16, 118)
        canvas.vignette(self.side.art, art, 8)
        canvas.box(art, 8, theme.faint("#2E1C24", 0.72))
        canvas.box(self.box, 10, None, theme.faint(theme.BRASS, 0.45), 1.5, dashed=True)
        name = Box(6, 166, self.box.w - 12, 30)
        canvas.text(name, self.side.name, theme.serif(19), theme.BRASS_LIGHT)
        canvas.text(name.moved(0, 28), "Sold out", theme.sans(17, 600), theme.MUTED)


@dataclass(frozen=True)
class ColonyCard(Sized):
    """Whole, or without its foot where the colony is crowded."""

    side: Print
    status: str = ""
    spent: bool = False
    priced: bool = False

    @property
    def is_whole(self) -> bool:
        return self.height >= FULL_SIZE[1]

    @property
    def art(self) -> Box:
        below = 112 if self.is_whole else 54
        top = 28 if self.priced else 4
        return Box(4, top, self.width - 8, self.height - top - below)

    def paint(self, canvas: Canvas) -> None:
        side, art, whole = self.side, self.art, self.is_whole
        _paint_stock(canvas, self.box, side)
        canvas.vignette(side.art, art._replace(h=art.h + 6), 6)
        if self.spent:
            canvas.box(art._replace(h=art.h + 6), 6, theme.faint(theme.NIGHT, 0.5))
        band = Box(1, art.bottom, self.width - 2, 28 if whole else 22)
        _paint_name(canvas, band, side, theme.serif(17) if whole else SMALL_NAME)
        effect = Box(5, band.bottom, self.width - 10, 46 if whole else 31)
        paint_formula(canvas, effect, side.effect, 27 if whole else 24, side.ink)
        if self.priced:
            paint_formula(canvas, Box(5, 2, self.width - 10, 25), side.cost, 22, align="left")
        if side.upgraded:
            _paint_version(canvas, art)
        if whole:
            self._paint_foot(canvas, Box(8, effect.bottom, self.width - 16, 34))
        elif side.points:
            paint_points(canvas, art.at(18, 23), side.points, 32)

    def _paint_foot(self, canvas: Canvas, foot: Box) -> None:
        side = self.side
        canvas.line(foot.at(0, 0), foot.at(foot.w, 0), theme.faint(side.ink, 0.18))
        words, style = foot._replace(w=foot.w - 42 * bool(side.points)), theme.sans(16, 600)
        fits_both = text_width(self.status, style) <= words.w - 27
        if fits_both or text_width(self.status, style) > words.w:
            canvas.icon(side.emblem, foot.at(11, 18), 23)
            words = words.moved(27, 0)
        if text_width(self.status, style) <= words.w:
            colour = theme.MUTED if side.upgraded else theme.SOFT_INK
            canvas.text(words, self.status, style, colour, "left")
        if side.points:
            paint_points(canvas, foot.at(foot.w - 19, 31), side.points, 40)


@dataclass(frozen=True)
class WarehouseCard(Sized):
    side: Print
    stored: int
    capacity: int

    @property
    def shelves(self) -> Box:
        height = 160 if self.capacity > 6 else 120
        return Box(5, self.height - height, self.width - 10, height - 4)

    def slots(self) -> tuple[list[Point], float]:
        return regions.pack(self.shelves, self.capacity, 50, centred=True)

    def paint(self, canvas: Canvas) -> None:
        side = self.side
        _paint_stock(canvas, self.box, side)
        band = Box(1, self.shelves.y - 30, self.width - 2, 27)
        art = Box(4, 4, self.width - 8, band.y)
        canvas.vignette(side.art, art, 6)
        canvas.box(band, 0, (side.colour, theme.darker(side.colour, 0.22)))
        words = band.inset(9, 0)
        canvas.text(words._replace(w=words.w - 40), side.name, theme.serif(19), theme.CREAM, "left")
        fill = f"{self.stored}/{self.capacity}"
        canvas.text(words, fill, theme.sans(17, 600), theme.CREAM, "right")
        if side.upgraded:
            _paint_version(canvas, art)
        if side.points:
            paint_points(canvas, art.at(20, 25), side.points, 34)
        centres, size = self.slots()
        for centre in centres:
            fill, edge = (theme.faint(theme.CARDBOARD, share) for share in (0.25, 0.8))
            canvas.box(Box.around(centre, size - 2), size * 0.22, fill, edge, 1.2, dashed=True)


@dataclass(frozen=True)
class Thumbnail(Sized):
    art: str
    colour: str
    upgraded: bool
    spent: bool

    @property
    def radius(self) -> float:
        return 5

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, self.radius, AMBER if self.upgraded else theme.PAPER)
        inner = self.box.inset(2)
        canvas.vignette(self.art, inner, 3)
        canvas.box(inner._replace(y=inner.bottom - 4, h=4), 1, self.colour)
        if self.spent:
            canvas.box(inner, 3, theme.faint(theme.NIGHT, 0.55))
        if self.upgraded and self.width >= 56:
            tab = Box(self.width - 32, self.height - 19, 32, 19)
            canvas.box(tab, 5, SOOT, AMBER)
            canvas.text(tab, "2.0", theme.sans(16, 700), AMBER)
        elif self.upgraded:
            corner = [(self.width - 15, 1), (self.width - 1, 1), (self.width - 1, 15)]
            canvas.polygon(corner, AMBER, SOOT)


@dataclass(frozen=True)
class UpgradeTab(Face):
    """On the corner of a card that can be turned to its 2.0 side."""

    @property
    def size(self) -> Size:
        return 34, 34

    @property
    def radius(self) -> float:
        return 17

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, self.radius)
        canvas.box(self.box, self.radius, ("#3A2E42", SOOT))
        canvas.icon("colony/icons/upgrade", (17, 16), 24)


@dataclass(frozen=True)
class Tag(Face):
    """A few words and icons on a card's art."""

    formula: Formula
    fill: str = theme.PAPER
    ink: str = theme.INK

    @property
    def size(self) -> Size:
        return min(194, formula_width(self.formula, 24) + 14), 28

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 8, self.fill)
        paint_formula(canvas, self.box.inset(6, 0), self.formula, 24, self.ink)
