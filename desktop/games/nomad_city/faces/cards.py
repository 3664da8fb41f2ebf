"""Characters, City Styles and events."""

import math
from dataclasses import dataclass

from desktop.games.nomad_city.faces import marks
from desktop.games.nomad_city.faces.marks import DEEP, DUSK
from desktop.games.nomad_city.formulas import parts
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass, halo
from desktop.table.paint.formula import Formula, paint_folded, paint_formula
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import Option
from engines.core.components import Place
from engines.nomad_city.board import Terrain
from engines.nomad_city.patterns import Pattern
from engines.nomad_city.vocabulary import Side

CHARACTER = (107, 178)
LARGE_CHARACTER = (168, 250)
SIDES = (("S", "#23857A"), ("T", "#B5502A"))
STYLE = (304, 72)
PATTERN_WIDTH = 74
MARKER, COUNT = 24, 17
"""The widths of a seat's marker on a City Style, and of the figure beside a pile of them."""
EVENT_HEAD = 170
OPTION = (378, 72)


def side_boxes(card: Box) -> tuple[Box, Box]:
    """Where a Character shows its Strategy and its Tactic."""
    height = card.h * 0.245
    tactic = Box(card.x + 3, card.bottom - 3 - height, card.w - 6, height)
    return tactic.moved(0, -height), tactic


@dataclass(frozen=True)
class CharacterCard(Sized):
    name: str
    art: str
    operator: bool
    sides: tuple[Formula, ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 10, ("#D9B8F8", "#8A50C8") if self.operator else brass(self.box))
        inner, rows = self.box.inset(3), side_boxes(self.box)
        grown = self.height / CHARACTER[1]
        name = Box(3, rows[0].y - 22 * grown, inner.w, 22 * grown)
        with canvas.clipped(inner, 7):
            canvas.vignette(self.art, inner._replace(h=name.y - 3))
            canvas.box(name, 0, DEEP)
            for row, (letter, colour), formula in zip(rows, SIDES, self.sides, strict=True):
                canvas.box(row, 0, marks.PAPER)
                tab = row._replace(w=16 * grown)
                canvas.box(tab, 0, colour)
                canvas.text(tab, letter, theme.sans(16, 700), theme.CREAM)
                room = Box(tab.right, row.y, row.w - tab.w, row.h).inset(2, 1)
                paint_folded(canvas, room, parts(formula), 24 * grown)
        canvas.text(name.inset(3, 0), self.name, theme.serif(17 * grown), theme.CREAM)
        canvas.mark(name, "name")
        for side, row in zip(Side, rows, strict=True):
            canvas.mark(row, side.value, "effects")


@dataclass(frozen=True)
class CharacterBack(Sized):
    @property
    def radius(self) -> float:
        return min(10, self.width / 6)

    def paint(self, canvas: Canvas) -> None:
        rim = max(1.5, self.width / 36)
        canvas.box(self.box, self.radius, brass(self.box))
        dusk = halo(self.box.centre, self.height * 0.55, ("#B8688A", DUSK, DEEP))
        canvas.box(self.box.inset(rim), self.radius * 0.7, dusk)
        canvas.disc(self.box.centre, self.width * 0.38, None, theme.BRASS, rim / 2)
        canvas.icon("nomad_city/icons/mobile_city", self.box.centre, self.width * 0.55)


@dataclass(frozen=True)
class Thumbnail(Sized):
    """A rival's Character that lies face up."""

    art: str
    in_play: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 4, theme.LEGAL if self.in_play else theme.MUTED)
        canvas.vignette(self.art, self.box.inset(2.5 if self.in_play else 1), 3)


@dataclass(frozen=True)
class StyleCard(Sized):
    name: str
    level: int
    points: int
    pattern: Pattern
    formula: Formula
    has_action: bool
    holders: int = 0
    """How many seats have markers on it, in a well of their own at its right."""
    is_counted: bool = False

    def _well(self, card: Box) -> Box:
        width = math.ceil(self.holders / 2) * (MARKER + COUNT * self.is_counted)
        return card.columns(..., width and width + 6)[1]

    def marker_boxes(self, card: Box) -> list[Box]:
        return self._well(card).inset(3, 6).grid(self.holders, math.ceil(self.holders / 2))

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 10, marks.PAPER)
        well = self._well(self.box)
        panel, words, _ = self.box.columns(PATTERN_WIDTH, ..., well.w)
        with canvas.clipped(self.box, 10):
            canvas.box(panel, 0, ("#34407A", DEEP) if self.level == 1 else ("#6E3C96", "#3C2260"))
            canvas.box(well, 0, theme.faint(theme.CARDBOARD, 0.28))
        self._paint_pattern(canvas, panel)
        if self.level > 1:
            numeral = Box(panel.w - 24, 4, 20, 18)
            canvas.text(numeral, "I" * self.level, theme.serif(16), theme.BRASS_LIGHT)
            canvas.mark(numeral, "level")
        name, row = words.inset(6, 2).moved(1, 0).rows(..., ...)
        canvas.text(name, self.name, theme.serif(min(21, name.h * 0.52)), theme.INK, "left")
        action, seal = row.columns(..., 33, gap=2)
        paint_formula(canvas, action, self.formula, min(32, row.h * 0.75), align="left")
        marks.paint_seal(canvas, Box.around(seal.centre, seal.w), self.points)
        canvas.mark(name, "name")
        canvas.mark(action, "action" if self.has_action else "on_declare")
        canvas.mark(seal, "points")

    def _paint_pattern(self, canvas: Canvas, panel: Box) -> None:
        canvas.mark(panel, "pattern")
        rows, columns = len(self.pattern), max(map(len, self.pattern), default=0)
        if not columns:
            return
        pitch = min(28, (panel.h - 8) / max(rows, columns))
        room = Box.around(panel.centre, pitch * columns - 2, pitch * rows - 2)
        cells = room.grid(rows * columns, columns, 2)
        for row, line in enumerate(self.pattern):
            for column, colours in enumerate(line):
                cell = cells[row * columns + column]
                canvas.mark(cell, "pattern", row, column)
                if colours:
                    marks.paint_hue(canvas, cell, *colours)


@dataclass(frozen=True)
class EventCard(Face):
    name: str
    terrain: Terrain
    marker: Formula
    options: tuple[Option, ...]
    paths: tuple[tuple[Place, ...], ...]
    """To the value of each icon of each option."""

    @property
    def size(self) -> Size:
        return OPTION[0] + 32, self.option(len(self.options)).y + 8

    @property
    def radius(self) -> float:
        return 14

    def option(self, index: int) -> Box:
        return Box(16, EVENT_HEAD + (OPTION[1] + 10) * index, *OPTION)

    def paint(self, canvas: Canvas) -> None:
        colour, inner = marks.TERRAINS[self.terrain], self.box.inset(5)
        canvas.shadow(self.box, 14, theme.BOARD_SHADOW)
        canvas.box(self.box, 14, (theme.lighter(colour, 0.2), theme.darker(colour, 0.15)))
        canvas.box(inner, 10, (DEEP, DEEP, DUSK))
        with canvas.clipped(inner, 10):
            canvas.vignette(f"nomad_city/events/{self.terrain}", inner._replace(h=EVENT_HEAD - 48))
            corner = Box(inner.right - 166, inner.y - 10, 176, 48)
            canvas.box(corner, 10, marks.PAPER)
        yields = ("Site yields", *self.marker)
        paint_formula(canvas, Box(corner.x + 6, inner.y, 154, 38), yields, 26)
        name = Box(12, EVENT_HEAD - 43, self.box.w - 24, 42)
        canvas.text(name, self.name, theme.serif(24), theme.BRASS_LIGHT)
        canvas.mark(inner._replace(h=EVENT_HEAD - 48), "terrain")
        canvas.mark(Box(corner.x, inner.y, 166, 38), "marker")
        canvas.mark(name, "name")
        for index, token in enumerate(self.options):
            canvas.mark(self.option(index), "options", index)
            icons, _ = self.option(index).inset(5, 2).columns(OPTION[0] * 0.4, ...)
            marks.mark_icons(
                canvas, icons, token.formula, max(36, icons.h * 0.75), self.paths[index]
            )
            with canvas.placed(self.option(index).at(0, 0)):
                token.paint(canvas)
