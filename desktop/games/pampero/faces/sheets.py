"""What lies in the drawers: the zones of the tower bonus board, and the lines of a scoring."""

from dataclasses import dataclass

from desktop.games.pampero.faces.board import NUMERALS, paint_sun
from desktop.games.pampero.faces.pieces import GAIN, OWED, ZONE_COLOURS, paint_disc
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.formula import Formula, paint_formula
from desktop.table.paint.typesetting import set_paragraph
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SMALL
from engines.pampero.effects import Zone


def _columns(row: Box, companies: int) -> list[Box]:
    """A scoring's row, split into room for words and a column for each company."""
    return row.columns(..., *[min(80, row.w * 0.118)] * companies)


@dataclass(frozen=True)
class ZoneArea(Sized):
    """One zone's part of the tower bonus board."""

    zone: Zone

    def paint(self, canvas: Canvas) -> None:
        tone = ZONE_COLOURS[self.zone]
        canvas.box(self.box, 10, (tone, theme.darker(tone, 0.3)))
        canvas.text(self.box._replace(h=30), f"Zone {self.zone}", theme.serif(19), theme.CREAM)


@dataclass(frozen=True)
class ScoringHead(Sized):
    number: int
    title: str
    remark: str
    colours: tuple[str, ...]
    """Of the companies; none once the scoring is over."""

    def paint(self, canvas: Canvas) -> None:
        words, *columns = _columns(self.box, len(self.colours))
        sun, words = words.columns(36, ..., gap=8)
        paint_sun(canvas, sun.centre, min(18, sun.h / 2 + 1), NUMERALS[self.number], not columns)
        title, remark = words, words
        if words.w < 300:
            title, remark = words.rows(..., 17)
        title = canvas.text(title, self.title, theme.serif(21), theme.BRASS_LIGHT, "left")
        if remark is words:
            _, remark = words.columns(title.w, ..., gap=14)
        canvas.text(remark, self.remark, SMALL, theme.MUTED, "left")
        for colour, column in zip(self.colours, columns, strict=True):
            paint_disc(canvas, column.centre, 13, colour)


@dataclass(frozen=True)
class ScoringRow(Sized):
    formula: Formula
    words: str
    figures: tuple[tuple[str, int | None], ...]
    """By company: what it counts, and the money that this would bring unless that is hidden."""
    marked: bool = False
    tied: tuple[int, ...] = ()
    """The companies that share the lead."""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 8, theme.WELL, theme.LEGAL if self.marked else None, 2)
        rest, *columns = _columns(self.box, len(self.figures))
        tile, words = rest.columns(min(140, self.width * 0.18), ..., gap=6)
        if set_paragraph(self.words, SMALL, words.size).is_cut:
            # The formula only repeats the words, so it gives them its room.
            words = rest.inset(6, 0)
        else:
            canvas.box(tile.inset(2), 7, (theme.CREAM, theme.PAPER_SHADE))
            paint_formula(canvas, tile.inset(6, 0), self.formula, min(28, tile.h - 4))
        canvas.paragraph(words, self.words, SMALL, theme.CREAM, "left")
        for who, ((count, money), column) in enumerate(zip(self.figures, columns, strict=True)):
            canvas.box(column.inset(2, 4), 6, theme.PANEL[0])
            cell = column.inset(column.w * 0.09, 4)
            tally, pay = cell.columns(cell.w * (0.32 if len(count) < 3 else 0.44), ...)
            colour = theme.MUTED if not money else GAIN if money > 0 else OWED
            canvas.text(tally, count, SMALL, theme.MUTED, "left")
            said = "?" if money is None else "Tie" if who in self.tied else pesos(money)
            canvas.text(pay, said, theme.sans(18, 700), colour, "right")


def pesos(money: int) -> str:
    return f"{'−' * (money < 0)}${abs(money)}"
