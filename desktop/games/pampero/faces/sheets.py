"""The drawers under the map: their handles, their sheets, and the lines of a scoring."""

from dataclasses import dataclass

from desktop.games.pampero.faces.board import NUMERALS, paint_sun
from desktop.games.pampero.faces.pieces import GAIN, ZONE_COLOURS, paint_disc
from desktop.table import theme
from desktop.table.canvas import Canvas, brass
from desktop.table.faces import Sized
from desktop.table.formula import Formula, paint_formula
from desktop.table.geometry import Box
from desktop.table.typesetting import text_width
from engines.pampero.effects import Zone

HANDLE = theme.serif(19)
COLUMN = 92
"""The width of one company's figures in a scoring."""


@dataclass(frozen=True)
class Handle(Sized):
    title: str
    art: str
    pulled: bool

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, 12)
        if self.pulled:
            canvas.box(self.box, 12, (theme.BRASS_LIGHT, theme.BRASS))
        left = (self.width - text_width(self.title, HANDLE) - 34) / 2
        canvas.icon(self.art, (left + 14, 37), 28)
        ink = theme.INK if self.pulled else theme.CREAM
        canvas.text(Box(left + 34, 25, self.width, 24), self.title, HANDLE, ink, "left")
        grip = Box.around((self.width / 2, self.height - 4), 38, 6)
        canvas.box(grip, 3, theme.BRASS_DARK if self.pulled else brass(grip))


@dataclass(frozen=True)
class Sheet(Sized):
    title: str
    remark: str

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, 16, stitched=True)
        canvas.box(self.box, 16, None, brass(self.box), 2.5)
        canvas.text(Box(22, 14, 300, 34), self.title, theme.serif(26), theme.BRASS_LIGHT, "left")
        start = 40 + text_width(self.title, theme.serif(26))
        remark = Box(start, 14, self.width - start - 64, 36)
        canvas.text(remark, self.remark, theme.sans(16), theme.MUTED, "left")


@dataclass(frozen=True)
class ZoneArea(Sized):
    """One zone's part of the tower bonus board."""

    zone: Zone

    def paint(self, canvas: Canvas) -> None:
        tone = ZONE_COLOURS[self.zone]
        canvas.box(self.box, 10, (tone, theme.darker(tone, 0.3)))
        canvas.text(self.box._replace(h=30), f"Zone {self.zone}", theme.serif(19), theme.CREAM)


@dataclass(frozen=True)
class Note(Sized):
    text: str

    def paint(self, canvas: Canvas) -> None:
        canvas.paragraph(self.box, self.text, theme.sans(17), theme.CREAM, "left")


@dataclass(frozen=True)
class ScoringHead(Sized):
    number: int
    title: str
    remark: str
    colours: tuple[str, ...]
    """Of the companies; none once the scoring is over."""

    def paint(self, canvas: Canvas) -> None:
        middle, style = self.height / 2, theme.serif(21)
        paint_sun(canvas, (18, middle), 18, NUMERALS[self.number], not self.colours)
        canvas.text(self.box.moved(44, 0), self.title, style, theme.BRASS_LIGHT, "left")
        remark = self.box.moved(58 + text_width(self.title, style), 0)
        canvas.text(remark, self.remark, theme.sans(16), theme.MUTED, "left")
        for index, colour in enumerate(self.colours):
            x = self.width - COLUMN * (len(self.colours) - index - 0.5)
            paint_disc(canvas, (x, middle), 13, colour)


@dataclass(frozen=True)
class ScoringRow(Sized):
    formula: Formula
    words: str
    figures: tuple[tuple[str, int], ...]
    """By company: what it counts, and the money that this would bring."""
    marked: bool = False

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 8, theme.WELL, theme.LEGAL if self.marked else None, 2)
        tile = self.box._replace(w=156).inset(2)
        canvas.box(tile, 7, (theme.CREAM, theme.PAPER_SHADE))
        paint_formula(canvas, tile.inset(4, 0), self.formula, 28)
        start = self.width - COLUMN * len(self.figures)
        words = Box(166, -3, start - 170, self.height + 6)
        canvas.paragraph(words, self.words, theme.sans(16), theme.CREAM, "left")
        for index, (count, money) in enumerate(self.figures):
            cell = Box(start + COLUMN * index, 0, COLUMN, self.height)
            cell = cell.inset(4)
            canvas.box(cell, 6, theme.PANEL[0])
            canvas.text(cell.inset(7, 0), count, theme.sans(16), theme.MUTED, "left")
            colour = GAIN if money > 0 else "#FFB09A" if money else theme.MUTED
            canvas.text(cell.inset(7, 0), pesos(money), theme.sans(18, 700), colour, "right")


def pesos(money: int) -> str:
    return f"{'−' * (money < 0)}${abs(money)}"
