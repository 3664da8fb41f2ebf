"""The map, and what is printed or stands on it."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF
from PySide6.QtGui import QPainterPath

from desktop.games.nomad_city import atlas, formulas
from desktop.games.nomad_city.atlas import DISC, SPACE, Road
from desktop.games.nomad_city.faces import marks
from desktop.games.nomad_city.faces.marks import DEEP, TERRAINS, region_colours
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.paint.formula import Formula, Icon, paint_folded, paint_formula
from desktop.table.parts.backdrop import Backdrop
from desktop.table.parts.faces import Sized
from engines.nomad_city.board import Terrain
from engines.nomad_city.goods import Good

TERRAIN = Box(0, 0, 1300, 1000)
CHEVRON_PITCH = 15


def _curve(road: Road) -> QPainterPath:
    path = QPainterPath(QPointF(*road.start))
    path.quadTo(QPointF(*road.control), QPointF(*road.end))
    return path


@dataclass(frozen=True)
class Land(Backdrop):
    """The terrain in its frame, with every road in the colour of its region."""

    land: Box
    roads: tuple[tuple[str, Road], ...]

    @property
    def bleed(self) -> float:
        return 22

    @property
    def photo_box(self) -> Box:
        return self.land

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 18, theme.BOARD_SHADOW)
        canvas.box(self.box, 18, brass(self.box))
        if self.photo:
            self.paint_photo(canvas, self.land, 12)
        else:
            self._paint_terrain(canvas)
        canvas.box(self.land, 12, None, theme.faint(DEEP, 0.8), 2)
        curves = [(*region_colours(region), _curve(road)) for region, road in self.roads]
        for colour, _, curve in curves:
            canvas.path(curve.translated(0, 2), None, theme.faint(DEEP, 0.3), 12)
            canvas.path(curve, None, theme.darker(colour, 0.6), 10.5)
        for colour, ink, curve in curves:
            canvas.path(curve, None, colour, 7.5)
            canvas.path(curve, None, theme.faint(ink, 0.6), 1.3, dashed=True)

    def _paint_terrain(self, canvas: Canvas) -> None:
        with canvas.clipped(self.land, 12):
            # The terrain stretches with the map, so that every site keeps its ground.
            canvas.painter.translate(self.land.x, self.land.y)
            canvas.painter.scale(self.land.w / TERRAIN.w, self.land.h / TERRAIN.h)
            canvas.art("nomad_city/terrain", TERRAIN)


@dataclass(frozen=True)
class Stretch(Face):
    """One road, drawn over the map."""

    road: Road

    @property
    def bounds(self) -> Box:
        xs, ys = zip(*self.road, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    @property
    def size(self) -> Size:
        return self.bounds.size

    @property
    def curve(self) -> QPainterPath:
        return _curve(self.road).translated(-self.bounds.x, -self.bounds.y)


@dataclass(frozen=True)
class Highway(Stretch):
    def paint(self, canvas: Canvas) -> None:
        for colour, width in ((DEEP, 16), (marks.GLINT, 13), ("#2A2950", 10.5)):
            canvas.path(self.curve, None, colour, width)
        canvas.path(self.curve, None, "#FFE58F", 2, dashed=True)


@dataclass(frozen=True)
class Trail(Stretch):
    """Part of the way that a toll pays for, with chevrons that lead away from the city."""

    def paint(self, canvas: Canvas) -> None:
        curve = self.curve
        glow = theme.faint(theme.LEGAL, 0.22)
        for colour, width in ((glow, 26), (glow, 21), ("#0E4A44", 16), ("#A8FBE9", 13)):
            canvas.path(curve, None, colour, width)
        for along in range(0, int(curve.length()), CHEVRON_PITCH):
            share = curve.percentAtLength(along)
            point = curve.pointAtPercent(share)
            with canvas.placed((point.x(), point.y()), angle=-curve.angleAtPercent(share)):
                for side in (-4, 4):
                    canvas.line((-2, side), (2, 0), "#0E4A44", 2.2)


@dataclass(frozen=True)
class SitePlate(Sized):
    site: str
    region: str
    terrain: Terrain
    spaces: int
    deposit: tuple[tuple[Good, int], ...] | None
    """What it yields, once it is explored."""
    closed: bool

    @property
    def radius(self) -> float:
        return 18

    def paint(self, canvas: Canvas) -> None:
        colour, ink = region_colours(self.region)
        plate = Box(DISC / 2, 2, self.width - DISC / 2, 47)
        canvas.cardboard(plate, 8, marks.PAPER)
        with canvas.clipped(plate, 8):
            canvas.box(plate._replace(h=20), 0, (theme.lighter(colour, 0.12), colour))
        canvas.text(Box(DISC, 2, self.width - DISC - 2, 20), self.site, theme.sans(16, 700), ink)
        for index in range(self.spaces):
            space = Box.around((self.width - 4 - SPACE * (index + 0.5), 35), 20)
            canvas.box(space, 5, "#DDD0B0", "#A8987A", 1.2)
        self._paint_disc(canvas)

    def _paint_disc(self, canvas: Canvas) -> None:
        disc, rim = Box(0, 0, DISC, DISC), TERRAINS[self.terrain]
        canvas.shadow(disc.inset(2), DISC / 2)
        ramp = (theme.lighter(rim, 0.25), theme.darker(rim, 0.12))
        canvas.disc(disc.centre, DISC / 2 - 1, ramp, theme.darker(rim, 0.6), 1.5)
        if self.deposit is None:
            canvas.disc(disc.centre, 19.5, (DEEP, marks.DUSK))
            if self.closed:
                canvas.icon("icons/lock", disc.at(26, 22), 22)
            else:
                canvas.text(disc.moved(0, -4), "?", theme.serif(24), theme.BRASS_LIGHT)
            marks.paint_pips(canvas, disc.at(26, 38), self.terrain, theme.lighter(rim, 0.4))
            return
        canvas.disc(disc.centre, 19.5, marks.PAPER, theme.darker(rim, 0.4))
        if len(self.deposit) != 1:
            yields = formulas.goods(dict(self.deposit), ones=False) or formulas.NOTHING
            paint_folded(canvas, disc.inset(9), formulas.parts(yields), 20)
            return
        ((good, amount),) = self.deposit
        canvas.icon(formulas.GOODS[good].art, disc.centre, 31)
        if amount > 1:
            figure = Box(0, 31, 27, 20)
            canvas.box(figure, 10, DEEP, theme.CREAM)
            canvas.text(figure, f"{formulas.TIMES}{amount}", theme.sans(16, 700), theme.CREAM)


@dataclass(frozen=True)
class RoutePlate(Sized):
    region: str
    spaces: int
    paved: bool

    @property
    def radius(self) -> float:
        return 16

    def paint(self, canvas: Canvas) -> None:
        colour, ink = region_colours(self.region)
        canvas.shadow(self.box, 16)
        ramp = (theme.lighter(colour, 0.15), theme.darker(colour, 0.08))
        canvas.box(self.box, 16, ramp, theme.darker(colour, 0.6), 1.5)
        canvas.text(Box(5, 0, 18, self.height), self.region, theme.sans(16, 700), ink)
        if self.paved:
            lane = Box(23, 3, self.width - 26, self.height - 6)
            canvas.box(lane, 13, DEEP)
            canvas.icon(formulas.HIGHWAY.art, lane.centre, 23)
            return
        for index in range(self.spaces):
            space = Box.around((self.width - 4 - SPACE * (index + 0.5), 16), 20)
            canvas.box(space, 6, theme.darker(colour, 0.52), theme.lighter(colour, 0.3))


@dataclass(frozen=True)
class MobileCity(Face):
    colour: str

    @property
    def size(self) -> Size:
        return atlas.CITY, atlas.CITY

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(Box(6, self.box.h - 14, self.box.w - 12, 12), 6)
        canvas.art(f"nomad_city/cities/{self.colour}", self.box.inset(-2))
        canvas.icon(f"icons/shield_{self.colour}", self.box.at(self.box.w / 2, 39), 24)


@dataclass(frozen=True)
class Coin(Sized):
    """The toll to a site."""

    gold: int

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(self.box.centre, self.width / 2, DEEP)
        canvas.icon("nomad_city/icons/gold_blank", self.box.centre, self.width - 3)
        canvas.text(self.box, str(self.gold), theme.sans(19, 700))


@dataclass(frozen=True)
class RedZoneSign(Sized):
    remark: str
    is_backed: bool
    """A photo may be too light to letter on."""

    def paint(self, canvas: Canvas) -> None:
        if self.is_backed:
            canvas.box(self.box, 10, theme.faint(DEEP, 0.9))
        for drop, colour in ((1.5, DEEP), (0, "#FBD9B0")):
            row = Box(0, drop, self.box.w, 24)
            canvas.text(row, "Red Zone", theme.serif(21), colour)
            canvas.text(row.moved(0, 20), self.remark, theme.serif(17, italic=True), colour)


@dataclass(frozen=True)
class Plaque(Sized):
    """A dark strip on the map, with its title at the left."""

    title: str
    taken: float
    """The width of what lies on it, at the right."""

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 12)
        canvas.box(self.box, 12, theme.faint(DEEP, 0.94), theme.faint(theme.BRASS, 0.6), 1.2)
        words, _ = self.box.inset(12, 0).columns(..., self.taken)
        canvas.text(words, self.title, theme.serif(18), theme.BRASS_LIGHT, "left")


@dataclass(frozen=True)
class EventDeck(Sized):
    terrain: Terrain
    cards: int

    def paint(self, canvas: Canvas) -> None:
        colour = TERRAINS[self.terrain]
        ink = theme.INK if self.cards and self.terrain is Terrain.YELLOW else theme.CREAM
        if self.cards:
            canvas.box(self.box.moved(2, 2), 5, theme.CREAM)
            canvas.box(self.box, 5, (colour, theme.darker(colour, 0.2)), theme.CREAM)
        else:
            canvas.box(self.box, 5, None, colour, 1.2, dashed=True)
        canvas.text(self.box.moved(0, -4), str(self.cards), theme.sans(18, 700), ink)
        marks.paint_pips(canvas, (self.width / 2, self.height - 6), self.terrain, ink)


@dataclass(frozen=True)
class RegionChip(Sized):
    region: str
    points: int
    controller: str
    """A seat's colour, if anybody leads there."""

    def paint(self, canvas: Canvas) -> None:
        colour, ink = region_colours(self.region)
        canvas.box(self.box, 14, marks.DUSK)
        name = self.box._replace(w=self.width - 26)
        canvas.box(name, 14, colour)
        canvas.text(name, f"{self.region}\N{THIN SPACE}{self.points}", theme.sans(16, 700), ink)
        holder: Formula = ("\N{EN DASH}",)
        if self.controller:
            holder = (Icon(f"icons/shield_{self.controller}"),)
        paint_formula(canvas, Box(name.right, 0, 26, self.height), holder, 26, theme.MUTED)
