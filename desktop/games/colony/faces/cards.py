"""Cards: on a stack, in a colony, as the Warehouse and as a thumbnail."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from desktop.games.colony.faces.dice import AMBER, dice_spots
from desktop.table.geometry import Box, Point, Size, clamp
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.formula import Formula, Icon, paint_formula
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.faces import Sized

STACK_SIZE = 206, 242
"""A stack is always so wide, and at least so tall."""
FULL_SIZE = 156, 226
BRIEF_SIZE = 112, 100
"""The least for a card without its foot."""
SOOT = "#2A2130"
NAME, SMALL_NAME = theme.serif(17), theme.serif(14)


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
    effect_field: str
    """The field of the side that `effect` chiefly shows."""
    cost_fields: tuple[str, ...]
    """For each die of the cost, the field of the price that asks for it."""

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


def _paint_band(canvas: Canvas, band: Box, side: Print) -> None:
    canvas.box(band, 0, (side.colour, theme.darker(side.colour, 0.22)))


def _paint_version(canvas: Canvas, art: Box) -> None:
    tab = Box(art.right - 34, art.y, 34, 20)
    canvas.box(tab, 5, AMBER)
    canvas.text(tab, "2.0", theme.sans(16, 700))


def cost_slots(stack: Box, count: int) -> list[Box]:
    """Where a stack, at any scale, shows each die of its cost."""
    scale = stack.w / STACK_SIZE[0]
    room = stack._replace(h=46 * scale).inset(6 * scale, 3 * scale)
    return dice_spots(room, count, 33 * scale, 1.08)


@dataclass(frozen=True)
class StackCard(Sized):
    side: Print
    dim: bool = False

    @property
    def art(self) -> Box:
        return Box(4, 44, self.width - 8, self.height - 122)

    def paint(self, canvas: Canvas) -> None:
        box, side = self.box, self.side
        canvas.cardboard(box.moved(0, 3), 10, theme.PAPER_SHADE)
        canvas.box(box.moved(0, 1.5), 10, theme.CARDBOARD)
        canvas.box(box, 10, (theme.CREAM, theme.PAPER))
        canvas.vignette(side.art, self.art)
        band = Box(0, self.art.bottom - 2, box.w, 31)
        _paint_band(canvas, band, side)
        emblem, title = band.inset(4, 0).columns(26, ..., gap=4)
        canvas.icon(side.emblem, emblem.centre, 24)
        canvas.text(title, side.name, theme.serif(19), theme.CREAM, "left")
        effect = Box(10, band.bottom + 3, box.w - 66, 40)
        paint_formula(canvas, effect, side.effect, 27, align="left")
        paint_points(canvas, (box.w - 29, box.h - 10), side.points)
        self._mark(canvas, emblem, title, effect)
        self.paint_state(canvas)
        for token, slot in zip(side.cost, cost_slots(box, len(side.cost)), strict=True):
            if isinstance(token, Icon):
                canvas.art(token.art, slot)

    def _mark(self, canvas: Canvas, emblem: Box, title: Box, effect: Box) -> None:
        side = self.side
        canvas.mark(emblem, "..", "type")
        canvas.mark(title, "..", "name")
        canvas.mark(effect, side.effect_field)
        canvas.mark(effect._replace(x=effect.right + 4, w=46), "points")
        canvas.mark(self.box._replace(h=self.art.y), "..", "cost")
        slots = list(zip(side.cost_fields, cost_slots(self.box, len(side.cost)), strict=True))
        for field in dict.fromkeys(it for it in side.cost_fields if it != "faces"):
            dice = (slot for asker, slot in slots if asker == field)
            corners = [at for die in dice for at in (die.at(0, 0), die.at(*die.size))]
            canvas.mark(Box.holding(corners), "..", "cost", field)
        for number, (_, die) in enumerate(slots[: side.cost_fields.count("faces")]):
            canvas.mark(die, "..", "cost", "faces", number)

    def paint_state(self, canvas: Canvas) -> None:
        if self.dim:
            canvas.box(self.box._replace(h=self.height + 5), 10, theme.faint("#4A2608", 0.27))


@dataclass(frozen=True)
class EmptyStack(StackCard):
    def paint(self, canvas: Canvas) -> None:
        art = self.art.inset(4, 2)
        canvas.vignette(self.side.art, art, 8)
        canvas.box(art, 8, theme.faint("#2E1C24", 0.72))
        canvas.box(self.box, 10, None, theme.faint(theme.BRASS, 0.45), 1.5, dashed=True)
        name = Box(6, art.bottom + 4, self.width - 12, 30)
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
    def band(self) -> Box:
        """The strip with its name, which is taller for a name that needs two lines."""
        is_long = text_width(self.side.name, SMALL_NAME) > self.width - 6
        height = clamp(self.height * 0.27, 28, 36) if is_long else 28 if self.is_whole else 23
        return Box(1, self.height - (84 if self.is_whole else 30) - height, self.width - 2, height)

    @property
    def art(self) -> Box:
        top = 28 if self.priced else 4
        return Box(4, top, self.width - 8, self.band.y - top)

    @property
    def floor(self) -> Box:
        """Where dice hide neither its points nor its version."""
        art = self.art
        return art.rows(24, ...)[1] if art.h >= 48 else art.inset(35, 0)

    def paint(self, canvas: Canvas) -> None:
        side, art, whole = self.side, self.art, self.is_whole
        _paint_stock(canvas, self.box, side)
        canvas.vignette(side.art, art._replace(h=art.h + 6), 6)
        if self.spent:
            canvas.box(art._replace(h=art.h + 6), 6, theme.faint(theme.NIGHT, 0.5))
        _paint_band(canvas, self.band, side)
        canvas.text(self.band.inset(2, 0), side.name, NAME, theme.CREAM)
        effect = Box(5, self.band.bottom, self.width - 10, 46 if whole else 29)
        paint_formula(canvas, effect, side.effect, 27 if whole else 24, side.ink)
        canvas.mark(self.band, "..", "name")
        canvas.mark(effect, side.effect_field)
        if self.priced:
            paint_formula(canvas, Box(5, 2, self.width - 10, 25), side.cost, 22, align="left")
        if side.upgraded:
            _paint_version(canvas, art)
        if whole:
            self._paint_foot(canvas, Box(8, effect.bottom, self.width - 16, 34))
        elif side.points:
            paint_points(canvas, art.at(18, 23), side.points, 32)

    def paint_state(self, canvas: Canvas) -> None:
        if self.spent:
            canvas.box(self.box, self.radius, theme.faint(theme.NIGHT, 0.5))

    def _paint_foot(self, canvas: Canvas, foot: Box) -> None:
        side = self.side
        canvas.line(foot.at(0, 0), foot.at(foot.w, 0), theme.faint(side.ink, 0.18))
        emblem, words, _ = foot.columns(23, ..., 38 * bool(side.points), gap=3)
        canvas.art(side.emblem, emblem)
        canvas.mark(foot._replace(w=foot.w - 42), "..", "type")
        canvas.mark(foot._replace(x=foot.right - 40, w=40), "points")
        colour = theme.MUTED if side.upgraded else theme.SOFT_INK
        canvas.text(words, self.status, theme.sans(16, 600), colour, "left")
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

    @property
    def slots(self) -> list[Box]:
        return dice_spots(self.shelves, self.capacity, 50, centred=True)

    def paint(self, canvas: Canvas) -> None:
        side = self.side
        _paint_stock(canvas, self.box, side)
        band = Box(1, self.shelves.y - 30, self.width - 2, 27)
        art = Box(4, 4, self.width - 8, band.y)
        canvas.vignette(side.art, art, 6)
        _paint_band(canvas, band, side)
        name, count = band.inset(9, 0).columns(..., 46)
        canvas.text(name, side.name, theme.serif(19), theme.CREAM, "left")
        canvas.text(count, self._count, theme.sans(17, 600), theme.CREAM, "right")
        if side.upgraded:
            _paint_version(canvas, art)
        if side.points:
            paint_points(canvas, art.at(20, 25), side.points, 34)
        fill, edge = (theme.faint(theme.CARDBOARD, share) for share in (0.25, 0.8))
        for slot in self.slots:
            canvas.box(slot.inset(1), slot.w * 0.22, fill, edge, 1.2, dashed=True)

    def paint_state(self, canvas: Canvas) -> None:
        count = Box(self.width - 60, self.shelves.y - 30, 54, 27)
        canvas.box(count, 8, theme.NIGHT)
        canvas.text(count, self._count, theme.sans(17, 600), theme.CREAM)

    @property
    def _count(self) -> str:
        return f"{self.stored}/{self.capacity}"


@dataclass(frozen=True)
class Thumbnail(Sized):
    """A card's picture, with its name, which on a small one is read by enlarging it."""

    side: Print
    spent: bool

    @property
    def radius(self) -> float:
        return 5

    @property
    def band(self) -> Box:
        return self.box.inset(2).rows(..., min(18, self.height * 0.3))[1]

    @property
    def has_version(self) -> bool:
        return self.side.upgraded and self.width >= 60

    @property
    def floor(self) -> Box:
        """Where dice hide no words."""
        art, _ = self.box.inset(2).rows(..., self.band.h)
        return art.columns(..., 34 * self.has_version)[0]

    def paint(self, canvas: Canvas) -> None:
        side, inner = self.side, self.box.inset(2)
        canvas.box(self.box, self.radius, AMBER if side.upgraded else theme.PAPER)
        canvas.vignette(side.art, inner, 3)
        band, style = self.band, theme.serif(16)
        _paint_band(canvas, band, side)
        scale = min(band.h / 18, (band.w - 2) / max(1, text_width(side.name, style)))
        with canvas.placed((band.x, band.y), scale):
            canvas.text(Box(0, 0, band.w / scale, band.h / scale), side.name, style, theme.CREAM)
        if self.spent:
            canvas.box(inner, 3, theme.faint(theme.NIGHT, 0.55))
        if self.has_version:
            _paint_version(canvas, self.box)
        elif side.upgraded:
            corner = [(self.width - 15, 1), (self.width - 1, 1), (self.width - 1, 15)]
            canvas.polygon(corner, AMBER, SOOT)


@dataclass(frozen=True)
class UpgradeTab(Face):
    """On the corner of a card that can be turned to its 2.0 side."""

    by_exchange: bool = False

    @property
    def size(self) -> Size:
        return 34, 34

    @property
    def radius(self) -> float:
        return 17

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, self.radius)
        fill = (theme.BRASS_LIGHT, theme.BRASS) if self.by_exchange else ("#3A2E42", SOOT)
        canvas.box(self.box, self.radius, fill)
        canvas.icon("colony/icons/upgrade", (17, 16), 24)
