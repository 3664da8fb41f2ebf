"""The board and its area tiles."""

from dataclasses import dataclass
from random import Random

from desktop.games.compania.faces.terms import paint_terms
from desktop.games.compania.formulas import Term, Terms, whole
from desktop.table.geometry import Box, Point, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass, halo
from desktop.table.paint.formula import Formula, formula_width
from desktop.table.parts.faces import Sized, Tick

SKY = ("#1A5A6E", "#1E6477", "#4E9EA0")
TILE = Box(0, 0, 232, 172)
GEAR = (28, 112)
"""Its centre on a tile."""


def paint_space_name(canvas: Canvas, centre: Point, space: str, radius: float) -> None:
    canvas.disc(centre, radius, theme.PANEL, theme.BRASS_LIGHT, 1.4)
    canvas.text(Box.around(centre, 2 * radius), space, theme.sans(radius + 3, 700), theme.CREAM)


def paint_corner(canvas: Canvas, art: Box, terms: Terms, size: float, left: bool) -> None:
    """A tab of solid paper in a top corner of the art."""
    if not (formula := whole(terms)):
        return
    width = min(formula_width(formula, size), art.w - 58 if not left else art.w - 16) + 14
    tab = Box(art.x if left else art.right - width, art.y, width, size + 5)
    with canvas.clipped(art.inset(-1), 7):
        canvas.box(Box(tab.x - 12 * left, tab.y - 12, tab.w + 12, tab.h + 12), 11, theme.PAPER)
    paint_terms(canvas, tab.inset(7, 0).moved(-2 if left else 2, -1), terms, size)


@dataclass(frozen=True)
class Board(Sized):
    @property
    def bleed(self) -> float:
        return 22

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 18, theme.BOARD_SHADOW)
        canvas.box(self.box, 18, brass(self.box))
        sky = self.box.inset(4)
        canvas.box(sky, 15, SKY)
        with canvas.clipped(sky, 15):
            self._paint_weather(canvas, sky)
        canvas.box(sky.inset(7), 10, None, theme.faint(theme.BRASS_LIGHT, 0.3))

    def _paint_weather(self, canvas: Canvas, sky: Box) -> None:
        sun = sky.at(sky.w * 0.89, sky.h * 0.17)
        canvas.box(sky, 0, halo(sun, 520, ("#30FBDFA0", "#00FBDFA0")))
        for radius in range(90, 900, 110):
            canvas.disc(sun, radius, None, theme.faint(theme.CREAM, 0.06))
        wind = Random(3)
        for x in range(0, int(sky.w), 58):
            puff = (x, sky.bottom + wind.uniform(0, 34))
            canvas.disc(puff, wind.uniform(44, 86), theme.faint(theme.CREAM, 0.07))


@dataclass(frozen=True)
class EmptySpace(Sized):
    space: str

    def paint(self, canvas: Canvas) -> None:
        place, space = self.box, self.space
        wash, edge = theme.faint(theme.NIGHT, 0.12), theme.faint(theme.CREAM, 0.35)
        canvas.box(place.inset(1), 11, wash, edge, 1.4, dashed=True)
        rose = place.at(place.w / 2, 70)
        canvas.icon("compania/icons/compass_rose", rose, 116)
        canvas.text(Box.around(rose, 50), space, theme.serif(36), theme.BRASS_LIGHT)
        words = Box(place.x, place.y + 132, place.w, 28)
        canvas.text(words, f"Opens in round {space}", theme.serif(19, italic=True), theme.CREAM)


@dataclass(frozen=True)
class AreaTile(Face):
    name: str
    art: str
    action: Formula
    space: str = ""

    @property
    def size(self) -> Size:
        return TILE.size

    @property
    def radius(self) -> float:
        return 11

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, self.radius)
        art = Box(4, 4, 224, 134)
        canvas.vignette(self.art, art, 8)
        canvas.line((4, 138), (228, 138), theme.BRASS, 1.5)
        paint_corner(canvas, art, (Term(("action",), self.action),), 29, left=False)
        canvas.icon("compania/icons/control_gear", GEAR, 50)
        name = Box(8, 139, 216, 31)
        canvas.text(name, self.name, theme.serif(19))
        canvas.mark(name, "name")
        canvas.mark(Box.around((24, 24), 32), "space")
        self.paint_state(canvas)

    def paint_state(self, canvas: Canvas) -> None:
        if self.space:
            paint_space_name(canvas, (24, 24), self.space, 16)


TICK = Tick(30, 30)
