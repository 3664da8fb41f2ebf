"""The company mat with its tabs and spaces."""

from dataclasses import dataclass

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.pieces import GAIN, WHITE, ZONE_COLOURS, paint_disc
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.formula import Formula, formula_width, paint_formula
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SMALL_FORMULA
from engines.pampero.effects import Zone

FELT = ("#1F6247", "#154634")
SUNK = "#103528"
STITCH = theme.faint("#B8E3C8", 0.3)
TAB_HEIGHT, TAB_ZONE, TAB_MARGIN = 26, 25, 5
TAB_VALUE = theme.sans(18, 700)


@dataclass(frozen=True)
class Mat(Sized):
    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 14, theme.PANEL_SHADOW)
        canvas.box(self.box, 14, FELT, theme.faint(theme.BRASS, 0.55), 1.2)
        canvas.box(self.box.inset(5), 10, None, STITCH, dashed=True)
        title = Box(14, self.height / 2 - 14, 130, 28)
        canvas.text(title, "Company mat", theme.serif(19), theme.BRASS_LIGHT, "left")


@dataclass(frozen=True)
class ActionMarker(Sized):
    number: int
    colour: str
    """Empty while the action is still to be taken."""

    def paint(self, canvas: Canvas) -> None:
        if self.colour:
            paint_disc(canvas, self.box.centre, self.width / 2, self.colour)
        else:
            canvas.disc(self.box.centre, self.width / 2, SUNK, STITCH, 1.5)
            canvas.text(self.box, str(self.number), theme.sans(16, 700), theme.MUTED)


@dataclass(frozen=True)
class TabPlate(Sized):
    zone: Zone
    value: int
    energy: int
    awake: bool = True
    is_discounted: bool = False

    radius = 7

    @property
    def least_width(self) -> float:
        """The width in which its value and its energy stand apart."""
        value = text_width(f"${self.value}", TAB_VALUE)
        return TAB_ZONE + value + formula_width(self._energy, SMALL_FORMULA) + 3 * TAB_MARGIN

    @property
    def _energy(self) -> Formula:
        return formulas.ENERGY, str(self.energy)

    def paint(self, canvas: Canvas) -> None:
        tone, ink = ZONE_COLOURS[self.zone], theme.INK if self.awake else "#A9C4B6"
        zone, figures = self.box.columns(TAB_ZONE, ...)
        with canvas.clipped(self.box, 7):
            canvas.box(self.box, 0, (WHITE, theme.PAPER_SHADE) if self.awake else SUNK)
            canvas.box(zone, 0, theme.mix(tone, SUNK, 0 if self.awake else 0.4))
        canvas.text(zone, self.zone, theme.sans(17, 700), theme.CREAM)
        width = formula_width(self._energy, SMALL_FORMULA)
        value, energy = figures.inset(TAB_MARGIN, 0).columns(..., width, gap=TAB_MARGIN)
        cheaper = theme.GO if self.awake else GAIN
        colour = cheaper if self.is_discounted else ink
        canvas.text(value, f"${self.value}", TAB_VALUE, colour, "left")
        paint_formula(canvas, energy, self._energy, SMALL_FORMULA, ink)
        for field, place in (("zone", zone), ("value", value), ("energy", energy)):
            canvas.mark(place, field)


@dataclass(frozen=True)
class CardSpace(Sized):
    """An empty space or, where the next card may go, the part of it that picks one tab."""

    zone: Zone | None = None

    def paint(self, canvas: Canvas) -> None:
        centre = self.box.centre
        if self.zone is None:
            canvas.box(self.box, 10, theme.faint(SUNK, 0.7), STITCH, 1.2, dashed=True)
            canvas.disc(centre, 34, None, theme.faint(theme.BRASS, 0.25), 1.2)
            with canvas.placed(opacity=0.16):
                canvas.icon(formulas.WIND_FARM.art, centre, 52)
        else:
            tone = ZONE_COLOURS[self.zone]
            fill = theme.mix(tone, SUNK, 0.62)
            canvas.box(self.box, 10, fill, theme.lighter(tone, 0.4), 1.3, dashed=True)
            canvas.disc(
                centre, min(19, self.width / 2 - 2), tone, theme.faint(theme.CREAM, 0.7), 1.4
            )
            canvas.text(self.box, self.zone, theme.serif(24), theme.CREAM)
