"""The game board: the map, its sites and lines, and the panels printed around it."""

import math
from dataclasses import dataclass

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.land import Outline, paint_borders, paint_land
from desktop.games.pampero.faces.pieces import WIRE, ZONE_COLOURS
from desktop.table.geometry import Box, Point, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.paint.formula import Formula, paint_formula
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.backdrop import Backdrop
from desktop.table.parts.faces import Sized
from engines.pampero.effects import Deed, Zone

MAP = Box(0, 0, 900, 868)
"""In the units of the component set's positions."""
NUMERALS = ("I", "II", "III")
LABEL = theme.sans(17, 700)
SLATE = ("#3F6270", "#27414F")


@dataclass(frozen=True)
class Map(Backdrop):
    labels: tuple[tuple[str, Zone, Point], ...]
    links: tuple[tuple[Point, Point], ...]
    sectors: tuple[tuple[Zone, Outline], ...]
    is_uruguay: bool
    """Whether the sectors are those of our own picture."""

    bleed = 20

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 18, theme.BOARD_SHADOW)
        if self.photo:
            self.paint_photo(canvas, self.box, 18)
            paint_borders(canvas, self.sectors)
        elif self.is_uruguay:
            self._paint_uruguay(canvas)
        else:
            with canvas.clipped(self.box, 18):
                paint_land(canvas, self.box, self.sectors)
        canvas.box(self.box.inset(1), 18, None, brass(self.box), 4)
        for start, end in self.links:
            canvas.line(start, end, theme.CREAM, 12)
            canvas.line(start, end, theme.INK, 9)
        for name, zone, centre in self.labels:
            label = label_box(name, centre)
            canvas.box(label, 12, ZONE_COLOURS[zone], theme.CREAM, 1.6)
            canvas.text(label, name, LABEL, theme.CREAM)

    def _paint_uruguay(self, canvas: Canvas) -> None:
        canvas.vignette("pampero/map", self.box, 18)
        pale = theme.faint(theme.CREAM, 0.7)
        for words, at, angle, style in (
            ("A R G E N T I N A", (44, 250), -90, theme.serif(18)),
            ("B R A Z I L", (828, 330), 0, theme.serif(18)),
            ("Río de la Plata", (300, 834), 8, theme.serif(19, italic=True)),
        ):
            with canvas.placed(at, angle=angle):
                canvas.text(Box.around((0, 0), 220, 24), words, style, pale)


def label_box(sector: str, centre: Point) -> Box:
    return Box.around(centre, text_width(sector, LABEL) + 16, 25)


@dataclass(frozen=True)
class Site(Face):
    takes: tuple[Deed, ...]
    faded: bool = False

    size = 42, 42
    radius = 21

    def paint(self, canvas: Canvas) -> None:
        with canvas.placed(opacity=0.4 if self.faded else 1):
            canvas.disc((21, 21), 20, SLATE, theme.faint(theme.CREAM, 0.8), 1.5)
            for index, deed in enumerate(self.takes):
                x = 21 + 16 * (index - (len(self.takes) - 1) / 2)
                canvas.icon(formulas.DEEDS[deed].art, (x, 20), 35 - 5 * len(self.takes))


@dataclass(frozen=True)
class Wire(Face):
    """A stretch of line, which is lit once it is unlocked."""

    length: float
    live: bool = False

    @property
    def size(self) -> Size:
        return self.length, 6

    bleed = 4

    def paint(self, canvas: Canvas) -> None:
        ends = (0, 3), (self.length, 3)
        if self.live:
            canvas.line(*ends, WIRE, 7)
            canvas.line(*ends, "#FFE45C", 3.5)
        else:
            canvas.line(*ends, theme.faint(theme.CREAM, 0.75), 5.5)
            canvas.line(*ends, WIRE, 3)


@dataclass(frozen=True)
class Inset(Sized):
    """A titled panel."""

    title: str
    remark: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, 12)
        head = Box(12, 6, self.width - 24, 22)
        title = canvas.text(head, self.title, theme.serif(18), theme.BRASS_LIGHT, "left")
        canvas.text(
            head.columns(title.w, ...)[1], self.remark, theme.sans(16), theme.MUTED, "right"
        )


def paint_sun(canvas: Canvas, centre: Point, radius: float, numeral: str, done: bool) -> None:
    """The sign of a scoring."""
    rays = [(step * math.tau / 24, radius * (0.82 if step % 2 else 1)) for step in range(24)]
    points = [(centre[0] + r * math.sin(a), centre[1] + r * math.cos(a)) for a, r in rays]
    canvas.polygon(points, theme.PANEL_EDGE if done else (theme.BRASS_LIGHT, theme.BRASS))
    ink = theme.MUTED if done else theme.INK
    canvas.text(Box.around(centre, 2 * radius), numeral, theme.serif(17), ink)


@dataclass(frozen=True)
class TimeTrack(Inset):
    marks: tuple[int, ...] = ()
    done: int = 0

    def space(self, number: int) -> Point:
        return 28 + (self.width - 56) * number / self.marks[-1], self.height - 24

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        canvas.line(self.space(0), self.space(self.marks[-1]), theme.BRASS_DARK, 2)
        for index, mark in enumerate(self.marks):
            x, y = self.space(mark)
            canvas.line((x, 30), (x, y), theme.BRASS_DARK, 2)
            paint_sun(canvas, (x, 26), 20, NUMERALS[index], index < self.done)
        for number in range(self.marks[-1] + 1):
            canvas.disc(self.space(number), 14, theme.WELL, theme.BRASS_DARK, 1.3)


@dataclass(frozen=True)
class OrderTrack(Sized):
    places: int

    def space(self, place: int, moved_up: bool) -> Point:
        return self.width - 22 - 31 * (self.places - 1 - place), 21 + 33 * moved_up

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, 12)
        width = self.space(0, False)[0] - 28
        canvas.text(Box(12, 9, width, 24), "Turn order", theme.serif(18), theme.BRASS_LIGHT, "left")
        canvas.text(Box(12, 42, width, 24), "Moved up", theme.sans(16), theme.MUTED, "left")
        for place in range(self.places):
            for moved_up in (False, True):
                canvas.disc(self.space(place, moved_up), 13, theme.WELL, theme.BRASS_DARK, 1.2)


@dataclass(frozen=True)
class ComingScoring(Inset):
    """The coming scoring at a glance."""

    counted: Formula = ()
    outlook: str = ""

    def paint(self, canvas: Canvas) -> None:
        super().paint(canvas)
        row = Box(12, 29, self.width - 24, 28)
        paint_formula(canvas, row, self.counted, 26, theme.CREAM, "left")
        canvas.text(Box(12, 58, row.w, 20), self.outlook, theme.sans(16), theme.CREAM, "left")
