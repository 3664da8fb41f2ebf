"""Facility cards, and the City board on which they are laid."""

from dataclasses import dataclass, replace

from desktop.games.nomad_city import formulas
from desktop.games.nomad_city.faces import marks
from desktop.games.nomad_city.faces.marks import DEEP, paint_hue
from desktop.table.geometry import Box, spread
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, gradient
from desktop.table.paint.formula import Formula, formula_width, paint_formula
from desktop.table.paint.typesetting import wrapped
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import Pill
from engines.nomad_city.goods import POINTS
from engines.nomad_city.patterns import Colour

CARD = (198, 189)
TILE = (86, 104)
CITY_PLAN = (286, 440)
STRIP = 38
GOLD_PRICE = 62


def price_boxes(card: Box) -> tuple[Box, Box]:
    """Where a card shows its cost in resources, and in Gold."""
    strip = Box(card.x + 4, card.bottom - 4 - STRIP, card.w - 8, STRIP)
    gold = strip._replace(x=strip.right - GOLD_PRICE, w=GOLD_PRICE)
    return strip._replace(w=strip.w - GOLD_PRICE), gold


def _paint_frame(canvas: Canvas, box: Box, colour: Colour, radius: float) -> None:
    tones = marks.tones(colour)
    canvas.shadow(box, radius)
    canvas.box(box.moved(0, 2), radius, theme.darker(tones[-1], 0.5))
    canvas.box(box, radius, gradient((0, 0), (box.w, box.h), tones))


@dataclass(frozen=True)
class FacilityCard(Sized):
    name: str
    art: str
    colour: Colour
    points: int
    unique: bool
    entry: Formula
    cost: Formula
    gold: Formula
    """Empty for a card that is never bought."""
    beyond_means: tuple[bool, bool] = (False, False)
    """For each of its two prices."""
    is_free: bool = False

    def paint(self, canvas: Canvas) -> None:
        _paint_frame(canvas, self.box, self.colour, self.radius)
        inner, prices = self.box.inset(4), price_boxes(self.box)
        lines = wrapped(self.name, theme.serif(16), inner.w - 6)
        tall = 9 + 16 * len(lines)
        name = Box(4, prices[0].y - tall, inner.w, tall)
        picture = inner._replace(h=name.y - 4)
        with canvas.clipped(inner, 7):
            canvas.vignette(self.art, picture)
            canvas.box(name, 0, DEEP)
            canvas.box(prices[0]._replace(w=inner.w), 0, marks.PAPER)
            self._paint_entry(canvas, picture)
            self._paint_prices(canvas, *prices)
        for line, row in zip(lines, name.inset(3, 4).grid(len(lines), 1), strict=True):
            canvas.text(row, line, theme.serif(row.h), theme.CREAM)
        marks.paint_seal(canvas, Box(6, 6, 36, 36), self.points)
        hue = Box(9, picture.bottom - 27, 23, 23)
        canvas.box(hue.inset(-1.2), 6, theme.CREAM)
        paint_hue(canvas, hue, self.colour)
        canvas.mark(name, "name")
        canvas.mark(Box(6, 6, 36, 36), "points")
        canvas.mark(hue, "copies")
        canvas.mark(picture.columns(44, ...)[1]._replace(h=33), "entry")
        canvas.mark(prices[0], "cost" if self.gold else "set_aside")
        canvas.mark(prices[1], "gold_cost" if self.gold else "set_aside")
        if self.unique:
            label = Pill("Unique")
            with canvas.placed((picture.right - label.size[0] - 3, picture.bottom - 25)):
                label.paint(canvas)
                canvas.mark(label.box, "unique")

    def paint_state(self, canvas: Canvas) -> None:
        """Its prices, since a click on one pays it."""
        if self.is_free or self.gold:
            inner, prices = self.box.inset(4), price_boxes(self.box)
            with canvas.clipped(inner, 7):
                canvas.box(prices[0]._replace(w=inner.w), 0, marks.PAPER)
                self._paint_prices(canvas, *prices)

    def _paint_entry(self, canvas: Canvas, picture: Box) -> None:
        if self.entry:
            width = min(picture.w - 44, formula_width(self.entry, 27) + 14)
            corner = Box(picture.right - width, picture.y, width, 33)
            canvas.box(Box(corner.x, corner.y - 10, width + 10, 43), 9, marks.PAPER)
            paint_formula(canvas, corner.inset(5, 0), self.entry, 27)

    def _paint_prices(self, canvas: Canvas, resources: Box, gold: Box) -> None:
        words = resources._replace(w=resources.w + gold.w)
        if self.is_free:
            canvas.text(words, "Free", theme.sans(22, 700), theme.INK)
            return
        if not self.gold:
            canvas.text(words, "Not for sale", theme.sans(16), theme.SOFT_INK)
            return
        paint_formula(canvas, resources.inset(6, 0), self.cost, 26, align="left")
        canvas.text(gold.inset(4, 0)._replace(w=20), "or", theme.sans(16), theme.SOFT_INK, "left")
        paint_formula(canvas, gold.inset(4, 0), self.gold, 32, align="right")
        for price, beyond in zip((resources, gold), self.beyond_means, strict=True):
            if beyond:
                canvas.box(price, 0, theme.faint(theme.CARDBOARD, 0.5))


@dataclass(frozen=True)
class FacilityTile(Sized):
    """A facility as it lies in a city."""

    name: str
    art: str
    colour: Colour
    used: bool = False

    @property
    def radius(self) -> float:
        return 8

    def filling(self, cell: Box, used: bool = False) -> "FacilityTile":
        """The tile in the shape of a cell, and large enough for its name."""
        scale = min(1, cell.w / TILE[0], cell.h / TILE[1])
        return replace(self, width=cell.w / scale, height=cell.h / scale, used=used)

    def paint(self, canvas: Canvas) -> None:
        _paint_frame(canvas, self.box, self.colour, self.radius)
        inner = self.box.inset(3)
        picture, name = inner._replace(h=inner.h - 22), Box(3, inner.bottom - 22, inner.w, 22)
        with canvas.clipped(inner, 6):
            canvas.vignette(self.art, picture)
            canvas.box(name, 0, marks.PAPER)
            if self.used:
                canvas.box(picture, 0, theme.faint(DEEP, 0.62))
        canvas.text(name.inset(1, 0), self.name, theme.serif(16))
        paint_hue(canvas, Box(2, 2, 23, 23), self.colour)
        if self.used:
            label = Pill("Used")
            with canvas.placed(((self.width - label.size[0]) / 2, picture.bottom - 27)):
                label.paint(canvas)


def hull_cells(hull: Box, columns: int, rows: int) -> list[Box]:
    return hull.inset(17, 15).moved(0, 5).grid(columns * rows, columns, 5)


@dataclass(frozen=True)
class Hull(Sized):
    """The City board, on its treads."""

    def paint(self, canvas: Canvas) -> None:
        width, height, cut = self.width, self.height, 20
        for top in (0.06, 0.53):
            tread = Box(0, height * top, width, height * 0.42)
            canvas.box(tread, 9, "#14132E", theme.SHADE)
            for y in range(int(tread.y) + 8, int(tread.bottom) - 4, 9):
                canvas.line((2, y), (width - 2, y), marks.DUSK, 2)
        left, right = 10, width - 10
        outline = [
            *((left + cut, 0), (right - cut, 0), (right, cut), (right, height - cut / 2)),
            *((right - cut / 2, height), (left + cut / 2, height)),
            *((left, height - cut / 2), (left, cut)),
        ]
        canvas.shadow(self.box.inset(12, 2), cut, theme.PANEL_SHADOW)
        canvas.polygon(outline, ("#55519C", marks.DUSK), marks.EMBER, 2)
        canvas.line((width * 0.2, 10), (width * 0.8, 10), marks.GLINT, 2.2, dashed=True)


@dataclass(frozen=True)
class Lot(Sized):
    """An empty space of a city."""

    completing: tuple[Colour, ...] = ()
    """The colours that would complete a City Style here."""

    @property
    def radius(self) -> float:
        return 8

    def paint(self, canvas: Canvas) -> None:
        edge = theme.faint(theme.MUTED, 0.4)
        canvas.box(self.box, 8, theme.faint(DEEP, 0.5), edge, 1.2, dashed=True)
        x, y = self.box.centre
        if not self.completing:
            with canvas.placed(opacity=0.3):
                canvas.icon("nomad_city/icons/compass_rose", (x, y), 42)
            return
        with canvas.placed(opacity=0.8):
            canvas.text(
                Box.around((x, y - 14), self.width, 20), "Style", theme.sans(16), marks.GLINT
            )
            xs = spread(len(self.completing), 14, self.width - 14, 23)
            for colour, across in zip(self.completing, xs, strict=True):
                paint_hue(canvas, Box.around((across, y + 12), 20), colour)


@dataclass(frozen=True)
class Completion(Sized):
    """On an empty space: what the facility in hand would complete there."""

    styles: int
    points: int
    """Of the best of them."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box.inset(2), 7, ("#1E5E62", "#17394E"))
        x, y = self.box.centre
        canvas.icon(formulas.GOODS[POINTS].art, (x + 11, y - 14), 30)
        canvas.text(
            Box.around((x - 15, y - 14), 26), str(self.points), theme.sans(22, 700), theme.CREAM
        )
        words = "1 style" if self.styles == 1 else f"{self.styles} styles"
        canvas.text(
            Box.around((x, y + 18), self.width, 20), words, theme.sans(16, 600), theme.LEGAL
        )


@dataclass(frozen=True)
class CityPlan(Sized):
    """A rival's city: colours alone, pictures too, or the whole board, as its size allows."""

    columns: int
    tiles: tuple[FacilityTile | None, ...]

    def paint(self, canvas: Canvas) -> None:
        if self.width >= 240 and self.height >= 360:
            self._paint_whole(canvas)
            return
        cells = self.box.grid(len(self.tiles), self.columns, 2)
        for tile, cell in zip(self.tiles, cells, strict=True):
            canvas.box(cell, 4, theme.WELL)
            if tile is None:
                continue
            sign = cell if cell.w < 30 else Box(cell.x, cell.y, 18, 18)
            if sign is not cell:
                canvas.box(cell, 5, marks.tones(tile.colour))
                canvas.vignette(tile.art, cell.inset(2.5), 3)
            paint_hue(canvas, sign, tile.colour)
            if tile.used:
                canvas.box(cell, 3, theme.faint(DEEP, 0.5))

    def _paint_whole(self, canvas: Canvas) -> None:
        Hull(*self.size).paint(canvas)
        cells = hull_cells(self.box, self.columns, len(self.tiles) // self.columns)
        for tile, cell in zip(self.tiles, cells, strict=True):
            face = tile.filling(cell, tile.used) if tile else Lot(*cell.size)
            with canvas.placed(cell.at(0, 0), cell.w / face.width):
                face.paint(canvas)
