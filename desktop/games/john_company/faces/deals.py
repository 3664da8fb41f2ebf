"""The Articles of Agreement, and the lines in which terms and pledges are set out."""

from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.style import INK, SOFT_INK, Livery
from desktop.table.geometry import Box, Point, spread
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import SMALLEST_TYPE, set_paragraph, text_height, text_width
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import BOLD, Tone

TITLE, REMARK = theme.sans(17, 600), theme.sans(15)
GAIN, LOSS, CHANGED = "#1F6B47", "#A3301B", "#FBE3D2"
HEAD, SIDE_HEAD, CAPTION = 40, 32, 24
ART, PICTURE, TAG, MARK, PADDING = 38, Box(6, 0, 66, 44), 82, 16, 4


class Remark(NamedTuple):
    text: str
    trend: int = 0
    """Above 0 for a gain, and below it for a loss."""

    @property
    def indent(self) -> float:
        return MARK * abs(self.trend)

    @property
    def unbroken(self) -> str:
        """The text, with each change of a figure kept on one line."""
        return self.text.replace(" → ", "\N{NO-BREAK SPACE}→\N{NO-BREAK SPACE}")


class Change(NamedTuple):
    """How a term differs from the offer that it answers."""

    word: str
    was: str = ""
    is_dropped: bool = False


@dataclass(frozen=True)
class Folio(Sized):
    """A paper that lies beside the map."""

    title: str = ""
    corner: float = 0
    """The width that is left free for a button."""

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 12, theme.PANEL_SHADOW)
        canvas.box(self.box, 12, style.PAPER, theme.BRASS_DARK, 2)
        head = Box(14, 4, self.width - 28 - self.corner, HEAD - 6)
        canvas.text(head, self.title, theme.serif(22), style.RED, "left")


@dataclass(frozen=True)
class Side(Sized):
    """The cloth on which one family's terms lie."""

    title: str
    remark: str
    livery: Livery

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 8, style.BAIZE)
        words = style.head(canvas, self.box, SIDE_HEAD, self.livery)
        canvas.box(self.box, 8, None, theme.BRASS, 1.5)
        style.headline(canvas, words.inset(2, 0), self.title, 21, self.remark, self.livery.ink)


@dataclass(frozen=True)
class Schedule(Sized):
    """A card for terms of one kind, under a line that says whether they bind."""

    caption: str
    icon: str
    ink: str = SOFT_INK

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 7, style.IVORY.fill, style.RULE, 1)
        icon, words = Box(8, 1, self.width - 16, CAPTION - 2).columns(17, ..., gap=6)
        canvas.art(self.icon, icon, self.ink)
        canvas.text(words, self.caption, theme.sans(15, 600), self.ink, "left")


@dataclass(frozen=True)
class Line(Sized):
    """A term or a pledge, with what it means beneath it."""

    title: str
    art: str
    remarks: tuple[Remark, ...] = ()
    change: Change | None = None
    corner: float = 0
    """The width that is left free for buttons, beside the title."""
    is_card: bool = False
    """It lies by itself, and not on a `Schedule`."""
    picture: str = ""
    letter: str = ""
    """Its place in a binding term, which is shown instead of `art`."""

    @property
    def radius(self) -> float:
        return 6

    @property
    def _indent(self) -> float:
        return PICTURE.right + 8 if self.picture else ART

    @property
    def _title_width(self) -> float:
        return self.width - self._indent - self.corner - TAG * bool(self.change) - 6

    @property
    def _heights(self) -> list[float]:
        least = 40 if self.change and self.change.was else 24
        title = max(least, text_height(self.title, TITLE, self._title_width))
        wide = self.width - self._indent - 6
        return [title, *(text_height(it.unbroken, REMARK, wide - it.indent) for it in self.remarks)]

    def fitted(self) -> Self:
        """The same line, as tall as its words need."""
        return replace(
            self, height=max(sum(self._heights), PICTURE.h * bool(self.picture)) + 2 * PADDING + 2
        )

    def paint(self, canvas: Canvas) -> None:
        if self.is_card:
            canvas.box(self.box, self.radius, style.IVORY.fill, style.RULE, 1)
        elif self.change is not None:
            canvas.box(self.box.inset(1), self.radius, CHANGED, LOSS, 1)
        else:
            canvas.line((6, 0), (self.width - 6, 0), style.RULE, 1)
        heights = self._heights
        top = (self.height - sum(heights)) / 2
        column = Box(self._indent, top, self.width - self._indent - 6, sum(heights))
        title, *rows = column.rows(*heights)
        self._paint_art(canvas, (ART / 2, title.centre[1]))
        words = title._replace(w=self._title_width)
        canvas.paragraph(words, self.title, TITLE, INK, "left")
        if self.change is not None:
            self._paint_change(canvas, self.change, words)
        for remark, row in zip(self.remarks, rows, strict=True):
            _paint_remark(canvas, remark, row)

    def _paint_art(self, canvas: Canvas, centre: Point) -> None:
        if self.picture:
            frame = PICTURE.moved(0, PADDING + 1)
            style.picture(canvas, frame, self.picture)
            canvas.disc(frame.at(9, 10), 12, style.IVORY.fill, SOFT_INK)
            canvas.icon(self.art, frame.at(9, 10), 19, SOFT_INK)
        elif self.letter:
            canvas.disc(centre, 12, style.BAIZE)
            canvas.text(Box.around(centre, 22), self.letter, BOLD, theme.CREAM)
        else:
            canvas.icon(self.art, centre, 26, SOFT_INK)

    def _paint_change(self, canvas: Canvas, change: Change, words: Box) -> None:
        room = Box(words.right + 4, words.centre[1], TAG - 6, 20)
        tag = room.moved(0, -20 if change.was else -10)
        canvas.box(tag, 10, LOSS)
        canvas.text(tag.inset(3, 1), change.word, theme.sans(15, 700), theme.CREAM)
        if change.was:
            was = canvas.text(room.moved(0, 1), change.was, BOLD, LOSS).inset(-3, 0)
            canvas.line((was.x, was.centre[1] + 3), (was.right, was.centre[1] - 3), LOSS, 1.6)
        if change.is_dropped:
            lines, type, pitch, _ = set_paragraph(self.title, TITLE, words.size, canvas.text_size)
            for line, y in zip(
                lines, spread(len(lines), words.y, words.bottom, pitch), strict=True
            ):
                canvas.line((words.x, y), (words.x + text_width(line, type), y), LOSS, 1.6)


@dataclass(frozen=True)
class Entry(Sized):
    """Something that could go into a deal, over a remark or the reason that it cannot."""

    name: str
    remark: str = ""
    tone: Tone = style.IVORY
    corner: float = 0

    @property
    def radius(self) -> float:
        return 7

    def paint(self, canvas: Canvas) -> None:
        fill, edge, ink = self.tone
        canvas.box(self.box, self.radius, fill, edge, 1.2)
        words = Box(10, 0, self.width - 16 - self.corner, self.height)
        name = remark = words.inset(0, 2)
        if text_width(self.remark, REMARK._replace(size=SMALLEST_TYPE)) > words.w:
            name, remark = words.rows(self.height * 0.37, ...)
        elif self.remark:
            name, remark = name.rows(20, ...)
        canvas.text(name, self.name, theme.sans(16, 600), ink, "left")
        canvas.paragraph(remark, self.remark, REMARK, SOFT_INK, "left")


def _paint_remark(canvas: Canvas, remark: Remark, row: Box) -> None:
    ink = {1: GAIN, 0: SOFT_INK, -1: LOSS}[remark.trend]
    mark, words = row.columns(remark.indent, ...)
    if remark.trend:
        x, y, tip = mark.x + 6, mark.y + 9, 5 * remark.trend
        canvas.polygon([(x - 6, y + tip), (x + 6, y + tip), (x, y - tip)], ink)
    canvas.paragraph(words, remark.unbroken, REMARK, ink, "left")
