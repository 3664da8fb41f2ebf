"""The slips on which an item of a plan, or a bid, is written with what it means for somebody."""

from dataclasses import dataclass
from typing import NamedTuple

from desktop.games.john_company.faces import style
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.theme import Type
from desktop.table.paint.typesetting import text_height, text_width
from desktop.table.parts.faces import Sized

TITLE, SPOKEN = theme.serif(18), theme.serif(16, italic=True)
STRONG, PLAIN, STAMP = theme.sans(16, 700), theme.sans(15), theme.sans(14, 700)
MARGIN, PADDING, BADGE, ARROW = 7, 2, 26, 17
TINTS = {1: "#D9EEDD", 0: "#EFE6CE", -1: "#F9DDD2"}
INKS = {1: "#17603E", 0: style.SOFT_INK, -1: "#A02A1A"}


class Line(NamedTuple):
    """Wrapped words, perhaps with a few more at the far end."""

    text: str
    type: Type = PLAIN
    end: str = ""
    stamp: str = ""
    emblem: str = ""
    change: int | None = None
    """Whether it tells of something better (1), worse (−1) or the same (0)."""
    is_sequel: bool = False
    """Whether it goes on from the line above, and so has no marks of its own."""

    @property
    def indent(self) -> float:
        return BADGE + ARROW * (self.change is not None)

    @property
    def end_width(self) -> float:
        return text_width(self.end, PLAIN) + 8 if self.end else 0

    @property
    def stamp_width(self) -> float:
        return text_width(self.stamp, STAMP) + 16 if self.stamp else 0

    def words_width(self, width: float) -> float:
        return width - 2 * MARGIN - self.indent - self.end_width - self.stamp_width

    def height(self, width: float) -> float:
        padding = PADDING * (not self.is_sequel)
        return text_height(self.text, self.type, self.words_width(width)) + padding

    def fits(self, width: float) -> bool:
        """Whether it takes a single line."""
        return text_width(self.text, self.type) <= self.words_width(width)


def height_of(lines: tuple[Line, ...], width: float) -> float:
    return sum(line.height(width) for line in lines) + 2 * PADDING


@dataclass(frozen=True)
class Slip(Sized):
    lines: tuple[Line, ...]
    foot: float = 0
    """The height that is left free for buttons."""

    @property
    def radius(self) -> float:
        return 7

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, self.radius, style.IVORY.fill[0])
        squeeze = (self.height - self.foot) / height_of(self.lines, self.width)
        heights = [line.height(self.width) * squeeze for line in self.lines]
        rows = self.box.moved(0, PADDING * squeeze).rows(*heights)
        with canvas.clipped(self.box, self.radius):
            for line, row in zip(self.lines, rows, strict=True):
                if line.change is not None:
                    is_last = row is rows[-1]
                    canvas.box(row._replace(h=row.h + 1 + PADDING * is_last), 0, TINTS[line.change])
        canvas.box(self.box, self.radius, None, style.RULE, 1.2)
        for line, row in zip(self.lines, rows, strict=True):
            _write(canvas, line, row.inset(MARGIN, 0))


def _write(canvas: Canvas, line: Line, row: Box) -> None:
    marks, words, stamp, end = row.columns(line.indent, ..., line.stamp_width, line.end_width)
    middle = row.y + min(row.h, 22) / 2
    if line.emblem:
        canvas.icon(line.emblem, (marks.x + 10, middle), 20)
    ink = style.INK if line.change is None or line.is_sequel else INKS[line.change]
    if line.change is not None and not line.is_sequel:
        x, tip = marks.x + BADGE + 5, -5 * line.change
        if line.change:
            canvas.polygon([(x - 6, middle - tip), (x + 6, middle - tip), (x, middle + tip)], ink)
        else:
            canvas.line((x - 5, middle), (x + 5, middle), ink, 2)
    canvas.paragraph(words, line.text, line.type, ink, "left")
    if line.stamp:
        pill = Box.around(stamp.centre, stamp.w - 2, min(20, row.h))
        canvas.box(pill, pill.h / 2, style.WAX)
        canvas.text(pill, line.stamp, STAMP, theme.CREAM)
    canvas.text(end, line.end, PLAIN, style.INK, "right")
