"""The colours and small marks that many faces share."""

from collections.abc import Iterable
from dataclasses import dataclass

from desktop.table.geometry import Box, Point, Size, spread
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, gradient
from desktop.table.paint.formula import GAP, Formula, Icon, formula_width
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import Pill, Tone
from engines.core.components import Place
from engines.nomad_city.board import Terrain
from engines.nomad_city.patterns import Colour

DEEP, DUSK, EMBER, GLINT = "#171B3F", "#3C3A78", "#F08A3C", "#8EF0F0"
PAPER = (theme.CREAM, "#F1E4C2")
HUES = {Colour.BLUE: "#4A8FE0", Colour.YELLOW: "#F2C13C", Colour.RED: "#DC5444"}
TERRAINS = {Terrain.GREEN: "#46A862", Terrain.YELLOW: "#E9BE3E", Terrain.RED: "#DB4040"}
REGIONS = {
    "A": "#3559C0",
    "B": "#E8862A",
    "C": "#17909A",
    "D": "#8A50C8",
    "E": "#E9C62E",
    "F": "#D63840",
    "G": "#3C9444",
    "R": "#D3D3E6",
}
LIGHT_REGIONS = ("B", "E", "R")
LIT = Tone(theme.LEGAL, theme.INK, theme.INK)
GILT = LIT._replace(fill=theme.BRASS_LIGHT)


def region_colours(region: str) -> tuple[str, str]:
    """Its own, and that of text on it."""
    return REGIONS.get(region, DUSK), theme.INK if region in LIGHT_REGIONS else theme.CREAM


def tones(colour: Colour) -> tuple[str, ...]:
    if colour is Colour.MULTI:
        return tuple(HUES.values())
    return theme.lighter(HUES[colour], 0.15), theme.darker(HUES[colour], 0.08)


def paint_hue(canvas: Canvas, box: Box, *colours: Colour) -> None:
    """A facility colour with its sign; two colours share the square along its diagonal."""
    distinct = dict.fromkeys(colours)
    first, *others = distinct if len(distinct) < len(HUES) else (Colour.MULTI,)
    ramp = gradient((box.x, box.y), (box.right, box.bottom), tones(first))
    canvas.box(box, box.w / 5, ramp)
    if not others:
        _paint_sign(canvas, box.centre, box.w * 0.24, first)
        return
    with canvas.clipped(box, box.w / 5):
        corner = [(box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)]
        canvas.polygon(corner, HUES.get(others[0], DUSK))
    _paint_sign(canvas, box.at(box.w * 0.3, box.h * 0.3), box.w * 0.14, first)
    _paint_sign(canvas, box.at(box.w * 0.7, box.h * 0.72), box.w * 0.14, others[0])


def _paint_sign(canvas: Canvas, centre: Point, reach: float, colour: Colour) -> None:
    (x, y), pen = centre, max(1.2, reach * 0.42)
    if colour is Colour.BLUE:
        canvas.disc(centre, reach * 0.9, None, theme.CREAM, pen)
    elif colour is Colour.YELLOW:
        for level in (y - reach / 2, y + reach / 2):
            canvas.line((x - reach, level), (x + reach, level), theme.INK, pen)
    elif colour is Colour.RED:
        for side in (x - reach, x + reach):
            canvas.line((side, y + reach / 2), (x, y - reach / 2), theme.CREAM, pen)
    else:
        star = ((0, -3), (1, -1), (3, 0), (1, 1), (0, 3), (-1, 1), (-3, 0), (-1, -1))
        canvas.polygon([(x + a * reach * 0.45, y + b * reach * 0.45) for a, b in star], theme.INK)


def paint_pips(canvas: Canvas, centre: Point, terrain: Terrain, colour: str) -> None:
    """One, two or three, so that colour is not the only sign of a terrain."""
    for x in spread(list(Terrain).index(terrain) + 1, centre[0] - 9, centre[0] + 9, 6):
        canvas.disc((x, centre[1]), 2, colour)


def paint_seal(canvas: Canvas, box: Box, points: int) -> None:
    canvas.art("nomad_city/icons/seal", box)
    figure = str(points).replace("-", "\N{MINUS SIGN}")
    canvas.text(box.inset(box.w * 0.14), figure, theme.sans(max(17, box.w / 2), 700), theme.CREAM)


def tag(formula: Formula, edge: str = theme.LEGAL) -> Pill:
    """A sum that is pointed out on the map."""
    return Pill(formula, Tone("#12222E", edge, theme.CREAM), 28)


@dataclass(frozen=True)
class Seal(Sized):
    points: int

    def paint(self, canvas: Canvas) -> None:
        paint_seal(canvas, self.box, self.points)


@dataclass(frozen=True)
class Cube(Face):
    """A player marker. Its box is the cube alone, so that neighbours can be told apart."""

    colour: str
    side: float = 24

    @property
    def size(self) -> Size:
        return self.side, self.side

    @property
    def radius(self) -> float:
        return 5

    def paint(self, canvas: Canvas) -> None:
        picture = Box.around(self.box.centre, self.side * 1.5).moved(self.side / 26, 0)
        canvas.art(f"icons/cube_{self.colour}", picture)


@dataclass(frozen=True)
class Ring(Sized):
    """Marks what has been chosen."""

    corner: float = 10
    colour: str = theme.LEGAL

    def paint(self, canvas: Canvas) -> None:
        canvas.glow(self.box, self.corner, self.colour, 12, 3.5)


@dataclass(frozen=True)
class Cross(Sized):
    """Marks what would be removed."""

    def paint(self, canvas: Canvas) -> None:
        for colour, pen in ((theme.CREAM, 7), (theme.REFUSED, 4)):
            canvas.line((2, 2), (self.width - 2, self.height - 2), colour, pen)
            canvas.line((self.width - 2, 2), (2, self.height - 2), colour, pen)


def mark_icons(
    canvas: Canvas, box: Box, formula: Formula, size: float, paths: Iterable[Place]
) -> None:
    """Each icon of a formula that is painted in this box, with the figure before it."""
    size *= min(1, box.w / max(1, formula_width(formula, size)))
    start = box.centre[0] - formula_width(formula, size) / 2
    ends = (at + 1 for at, token in enumerate(formula) if isinstance(token, Icon))
    left = start
    for end, path in zip(ends, paths, strict=True):
        right = start + formula_width(formula[:end], size)
        canvas.mark(box._replace(x=left, w=right - left), *path)
        left = right + size * GAP
