"""Players' panels, the summaries beside them, and the sheets on which choices are laid."""

import re
from dataclasses import dataclass

from desktop.games.nomad_city.faces import marks
from desktop.table import theme
from desktop.table.canvas import Canvas, gradient
from desktop.table.faces import Sized
from desktop.table.formula import Formula, paint_formula
from desktop.table.geometry import Box
from desktop.table.typesetting import text_width

HEAD = 44
ROW = 26


@dataclass(frozen=True)
class SeatPanel(Sized):
    name: str
    remark: str
    colour: str
    active: bool
    name_width: float

    @property
    def radius(self) -> float:
        return 14

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        tint = theme.SEAT_COLOURS[self.colour]
        tones = (theme.darker(tint, 0.3), theme.darker(tint, 0.66))
        with canvas.clipped(self.box.inset(1), 13):
            canvas.box(self.box._replace(h=HEAD), 0, gradient((0, 0), (self.width, 0), tones))
        if self.active:
            canvas.glow(self.box, 14, theme.BRASS_LIGHT, 7, 2.2)
        canvas.icon(f"icons/shield_{self.colour}", (26, HEAD / 2 + 1), 38)
        words, name, remark = Box(49, 0, self.name_width, HEAD), theme.serif(23), theme.sans(16)
        canvas.text(words, self.name, name, theme.CREAM, "left")
        used = text_width(self.name, name) + 7
        for text in (self.remark, self.remark.rpartition(" ")[2]):
            if used + text_width(text, remark) <= words.w:
                canvas.text(words.moved(used, 2), text, remark, theme.CREAM, "left")
                break


@dataclass(frozen=True)
class Counter(Sized):
    art: str
    amount: int
    sunk: bool = False

    def paint(self, canvas: Canvas) -> None:
        side = self.height - 8 * self.sunk
        if self.sunk:
            canvas.box(self.box, self.height / 2, theme.faint(theme.WELL, 0.8))
        canvas.icon(self.art, (side / 2 + 9 * self.sunk, self.height / 2), side)
        start = side + 1 + 14 * self.sunk
        figure = Box(start, 0, self.width - start, self.height)
        colour = theme.CREAM if self.amount else theme.MUTED
        canvas.text(figure, str(self.amount), theme.sans(side * 0.76, 700), colour, "left")


@dataclass(frozen=True)
class ActionTile(Sized):
    name: str
    art: str
    open: bool
    chosen: bool

    def paint(self, canvas: Canvas) -> None:
        if self.chosen:
            canvas.box(self.box, 10, ("#2C9C88", theme.GO), theme.LEGAL, 2)
        elif self.open:
            canvas.box(self.box, 10, ("#3A5878", "#263C57"), "#6485A8", 1.2)
        else:
            canvas.box(
                self.box, 10, theme.faint(theme.WELL, 0.6), theme.faint(theme.PANEL_EDGE, 0.6)
            )
        with canvas.placed(opacity=1 if self.open else 0.45):
            canvas.icon(self.art, (self.width / 2, 25), 34)
            words = Box(1, self.height - 27, self.width - 2, 22)
            canvas.text(words, self.name, theme.sans(16), theme.CREAM)


@dataclass(frozen=True)
class RegionTable(Sized):
    regions: tuple[str, ...]
    rows: tuple[tuple[str, tuple[tuple[int, bool], ...]], ...]
    """Each seat's colour, then its influence in each region and whether that controls it."""

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        pitch = (self.width - 48) / len(self.regions)
        first = Box(40, 10, pitch - 3, ROW - 3)
        for column, region in enumerate(self.regions):
            colour, ink = marks.region_colours(region)
            canvas.box(first.moved(pitch * column, 0), 7, colour)
            canvas.text(first.moved(pitch * column, 0), region, theme.sans(16, 700), ink)
        for row, (colour, strengths) in enumerate(self.rows, 1):
            canvas.icon(f"icons/shield_{colour}", (22, first.centre[1] + ROW * row), 25)
            for column, (strength, controls) in enumerate(strengths):
                cell = first.moved(pitch * column, ROW * row + 1)
                if controls:
                    canvas.box(cell, 7, marks.PAPER)
                ink = theme.INK if controls else theme.CREAM if strength else theme.PANEL_EDGE
                canvas.text(cell, str(strength), theme.sans(17, 700), ink)


@dataclass(frozen=True)
class Forecast(Sized):
    scores: tuple[tuple[str, int], ...]
    """Each seat's colour, and what it would finish on."""

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        title = Box(14, 8, self.width - 28, ROW)
        canvas.text(title, "If the game ended now", theme.serif(19), theme.BRASS_LIGHT, "left")
        best = max(20, *(points for _, points in self.scores))
        for row, (colour, points) in enumerate(self.scores, 1):
            line = title.moved(0, ROW * row + 2)
            canvas.icon(f"icons/shield_{colour}", (22, line.centre[1]), 25)
            bar = Box(42, line.y + 6, self.width - 92, 14)
            canvas.box(bar, 7, theme.WELL)
            if points > 0:
                tint = theme.SEAT_COLOURS[colour]
                canvas.box(
                    bar._replace(w=bar.w * points / best), 7, (theme.lighter(tint, 0.3), tint)
                )
            canvas.text(line, str(points), theme.sans(18, 700), theme.CREAM, "right")


@dataclass(frozen=True)
class Reminder(Sized):
    title: str
    formulas: tuple[Formula, ...]

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        title = Box(14, 8, self.width - 28, ROW)
        canvas.text(title, self.title, theme.serif(19), theme.BRASS_LIGHT, "left")
        width = title.w / len(self.formulas)
        for column, formula in enumerate(self.formulas):
            cell = Box(title.x + width * column, title.bottom + 4, width, 32)
            paint_formula(canvas, cell, formula, 28, theme.CREAM)


@dataclass(frozen=True)
class Sheet(Sized):
    title: str

    @property
    def radius(self) -> float:
        return 14

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 14, theme.BOARD_SHADOW)
        canvas.box(self.box, 14, (marks.DUSK, marks.DEEP), theme.BRASS, 2)
        title = Box(16, 6, self.width - 32, 30)
        canvas.text(title, self.title, theme.serif(21), theme.BRASS_LIGHT, "left")


@dataclass(frozen=True)
class Token(Sized):
    """One of several things to choose from."""

    formula: Formula
    caption: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, min(10, self.height / 4), marks.PAPER)
        icons = self.box.inset(4, 0)
        if not self.caption:
            paint_formula(canvas, icons, self.formula, min(36, self.height - 2))
            return
        if self.width > 3 * self.height:
            icons = icons._replace(w=self.width * 0.4)
            words = Box(icons.right + 4, 2, self.width - icons.right - 12, self.height - 4)
        else:
            icons = icons._replace(y=3, h=self.height * 0.38)
            words = Box(5, icons.bottom, self.width - 10, self.height - icons.bottom - 3)
        paint_formula(canvas, icons, self.formula, 40)
        unbroken = re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", self.caption)
        canvas.paragraph(words, unbroken, theme.sans(17), theme.INK)


@dataclass(frozen=True)
class Line(Sized):
    """A formula on a dark ground."""

    formula: Formula

    def paint(self, canvas: Canvas) -> None:
        paint_formula(canvas, self.box, self.formula, self.height, theme.CREAM, "left")


@dataclass(frozen=True)
class Well(Sized):
    """An empty place that says what goes there."""

    words: str

    def paint(self, canvas: Canvas) -> None:
        edge = theme.faint(theme.BRASS_LIGHT, 0.45)
        canvas.box(self.box, 10, theme.faint(theme.SHADE, 0.2), edge, 1.5, dashed=True)
        canvas.paragraph(self.box.inset(8), self.words, theme.sans(16), theme.MUTED)
