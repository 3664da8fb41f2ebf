"""Action cards, specialist scoring cards and foreign market cards."""

from dataclasses import dataclass

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.pieces import WHITE
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.formula import Formula, formula_width, paint_formula
from desktop.table.paint.typesetting import set_line
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SMALL_FORMULA
from engines.pampero.components import Frame

CARD = Box(0, 0, 110, 155)
STRIP = 30
FRAMES = {Frame.COST: ("−$", theme.REFUSED), Frame.BENEFIT: ("+$", "#1E7A4A")}
GOLD, VIOLET = ("#F9E2A0", "#E8B84E"), ("#E2D2F4", "#B79BDD")
ZONED, UNZONED = "#EE8A34", "#8E99AA"


@dataclass(frozen=True)
class Card(Sized):
    name: str
    art: str

    def paint_body(self, canvas: Canvas, stock: tuple[str, ...], top: float) -> Box:
        """Draws the card, its picture and its name, and gives what shows of the picture."""
        canvas.cardboard(self.box, 9, stock)
        style = theme.serif(17)
        band = 10 + 16 * len(set_line(self.name, style, (self.width - 12, 40)).lines)
        inner = Box(4, top, self.width - 8, self.height - top - 4)
        picture = inner._replace(h=inner.h - band)
        with canvas.clipped(inner, 6):
            canvas.vignette(self.art, picture)
            canvas.box(inner._replace(y=picture.bottom, h=band), 0, theme.INK)
        title = Box(6, picture.bottom, self.width - 12, band - 2)
        canvas.text(title, self.name, style, theme.CREAM)
        canvas.mark(title, "name")
        return picture

    def paint_labels(
        self, canvas: Canvas, picture: Box, labels: formulas.Parts, field: str
    ) -> None:
        """On paper, up from the foot of the picture."""
        for index, label in enumerate(reversed(labels)):
            width = min(picture.w - 2, formula_width(label, SMALL_FORMULA) + 10)
            place = Box.around((picture.centre[0], picture.bottom - 14 - 26 * index), width, 25)
            canvas.box(place, 8, WHITE, theme.faint(theme.INK, 0.5))
            paint_formula(canvas, place.inset(2, 0), label, SMALL_FORMULA)
            canvas.mark(place, field)


@dataclass(frozen=True)
class ActionCard(Card):
    frame: Frame
    batteries: bool
    deeds: Formula
    extras: formulas.Parts
    zoned: bool
    own_only: bool
    specialist: bool
    fields: tuple[str, str]
    """The main ones that `deeds` and `extras` show."""

    def paint(self, canvas: Canvas) -> None:
        stock = GOLD if self.specialist else (theme.CREAM, theme.PAPER_SHADE)
        picture = self.paint_body(canvas, stock, STRIP)
        left = 5.0
        if self.frame in FRAMES:
            sign, colour = FRAMES[self.frame]
            badge = Box(left, 5, 30 + 20 * self.batteries, 21)
            canvas.box(badge, 10, colour)
            price: Formula = (sign, "/", formulas.BATTERY) if self.batteries else (sign,)
            paint_formula(canvas, badge.inset(2, 0), price, SMALL_FORMULA, theme.CREAM)
            canvas.mark(badge._replace(w=30), "frame")
            if self.batteries:
                canvas.mark(badge.columns(30, ...)[1], "batteries")
            left = badge.right + 2
        room = Box(left, 3, self.width - left - 6, 25)
        if self.own_only:
            width = min(room.w, formula_width(self.deeds, 24)) + 6
            canvas.box(room._replace(x=room.right + 3 - width, w=width), 6, theme.INK)
        paint_formula(canvas, room, self.deeds, 24, align="right")
        canvas.mark(room, self.fields[0])
        self._paint_stripes(canvas, picture._replace(h=6))
        whole = formulas.flat(self.extras)
        if formula_width(whole, SMALL_FORMULA) > picture.w and len(self.extras) > 1:
            half = len(self.extras) // 2
            labels = (formulas.flat(self.extras[:half]), formulas.flat(self.extras[half:]))
            self.paint_labels(canvas, picture, labels, self.fields[1])
        elif whole:
            self.paint_labels(canvas, picture, (whole,), self.fields[1])

    def _paint_stripes(self, canvas: Canvas, band: Box) -> None:
        with canvas.clipped(band):
            canvas.box(band, 0, WHITE)
            for x in range(0, round(self.width), 10):
                canvas.line(
                    (x, band.bottom), (x + 6, band.y), ZONED if self.zoned else UNZONED, 3.5
                )


@dataclass(frozen=True)
class ScoringCard(Card):
    options: formulas.Parts
    fields: tuple[str, ...]
    """The first value that each shows."""

    def paint(self, canvas: Canvas) -> None:
        pitch = min(26, self.height / 2 / len(self.options))
        picture = self.paint_body(canvas, VIOLET, 4 + pitch * len(self.options))
        for index, option in enumerate(self.options):
            row = Box(5, 3 + pitch * index, picture.w - 2, pitch)
            paint_formula(canvas, row, option, min(SMALL_FORMULA, pitch))
            canvas.mark(row, "awards", index, self.fields[index])
            if index:
                canvas.line((8, row.y), (self.width - 8, row.y), theme.REFUSED, 1.2)


@dataclass(frozen=True)
class MarketCard(Card):
    flag: str
    batteries: int
    incomes: Formula
    back: Formula

    def paint(self, canvas: Canvas) -> None:
        picture = self.paint_body(canvas, (theme.CREAM, "#CFE6EE"), STRIP + 4)
        strip = Box(8, 3, self.width - 16, STRIP)
        price, back = strip.columns(48, ...)
        paint_formula(canvas, price, (formulas.BATTERY, str(self.batteries)), 28, align="left")
        paint_formula(canvas, back, self.back, 20, align="right")
        canvas.mark(price, "batteries")
        canvas.mark(back, "icons")
        canvas.mark(Box.around(picture.at(20, 15), 32), "country")
        canvas.icon(self.flag, picture.at(20, 15), 32)
        self.paint_labels(canvas, picture, ((formulas.COIN, *self.incomes),), "incomes")


@dataclass(frozen=True)
class Pile(Sized):
    """A face-down deck."""

    emblem: str
    count: int

    def paint(self, canvas: Canvas) -> None:
        if not self.count:
            canvas.box(self.box, 9, None, theme.faint(theme.MUTED, 0.5), 1.5, dashed=True)
        else:
            canvas.cardboard(self.box, 9, theme.PAPER)
            canvas.box(self.box.inset(4), 6, ("#1F6DB2", "#1C447C"))
            canvas.box(
                self.box.inset(10), 4, None, theme.faint(theme.BRASS_LIGHT, 0.6), dashed=True
            )
        canvas.icon(self.emblem, (self.width / 2, self.height * 0.4), self.width * 0.55)
        words = Box(0, self.height * 0.66, self.width, 24)
        canvas.text(words, f"{self.count} left", theme.sans(17, 600), theme.CREAM)
