"""Faces that are mostly words and figures."""

import re
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Align, Canvas
from desktop.table.paint.formula import Formula, formula_width, paint_formula
from desktop.table.paint.theme import Type
from desktop.table.paint.typesetting import text_width
from desktop.table.parts.faces import Sized

SMALL = theme.sans(16)
BOLD = theme.sans(16, 700)
SMALL_FORMULA = 23.6
"""The height of a formula whose figures are in the smallest readable type."""


class Tone(NamedTuple):
    """The colours of something that is written on."""

    fill: str | tuple[str, ...]
    edge: str | None
    ink: str


NIGHT = Tone(theme.NIGHT, theme.CREAM, theme.CREAM)
ALERT = NIGHT._replace(fill=theme.REFUSED)
SLATE = Tone(("#3A5878", "#263C57"), "#6485A8", theme.CREAM)
PAPER = Tone((theme.CREAM, theme.PAPER_SHADE), None, theme.INK)


@dataclass(frozen=True)
class Caption(Sized):
    """A name or a short phrase."""

    text: str
    style: Type = SMALL
    colour: str = theme.CREAM
    align: Align = "centre"

    def paint(self, canvas: Canvas) -> None:
        canvas.text(self.box, self.text, self.style, self.colour, self.align)


@dataclass(frozen=True)
class Paragraph(Caption):
    """Whole sentences."""

    def paint(self, canvas: Canvas) -> None:
        canvas.paragraph(self.box, self.text, self.style, self.colour, self.align)


@dataclass(frozen=True)
class FormulaLine(Sized):
    """A formula with nothing behind it."""

    formula: Formula
    colour: str = theme.CREAM
    align: Align = "left"

    def paint(self, canvas: Canvas) -> None:
        paint_formula(canvas, self.box, self.formula, self.height, self.colour, self.align)


@dataclass(frozen=True)
class Heading(Sized):
    """A title over part of the table, with a rule leading to a remark."""

    title: str
    remark: str = ""

    def paint(self, canvas: Canvas) -> None:
        style = theme.serif(22)
        wide = min(self.width / 2, text_width(self.remark, canvas.enlarged(SMALL)))
        title, remark = self.box.columns(..., wide, gap=14 * bool(self.remark))
        end = canvas.text(title, self.title, style, theme.BRASS_LIGHT, "left").right + 14
        canvas.text(remark, self.remark, SMALL, theme.CREAM, "right")
        if end < title.right:
            middle = self.height / 2
            canvas.line((end, middle), (title.right, middle), theme.faint(theme.BRASS, 0.35))


@dataclass(frozen=True)
class Pill(Face):
    """A word, a count or a short formula, on a ground that is as wide as it needs."""

    content: str | Formula
    tone: Tone = NIGHT
    height: float = 22

    @cached_property
    def size(self) -> Size:
        content = self.content
        if isinstance(content, str):
            width = text_width(content, BOLD) + (8 if len(content) < 3 else 18)
        else:
            width = formula_width(content, SMALL_FORMULA) + self.height - 12
        return max(self.height, width), self.height

    @property
    def radius(self) -> float:
        return self.height / 2

    def paint(self, canvas: Canvas) -> None:
        fill, edge, ink = self.tone
        canvas.box(self.box, self.radius, fill, edge, 1.3)
        if isinstance(self.content, str):
            canvas.text(Box.around(self.box.centre, self.size[0], 17), self.content, BOLD, ink)
        else:
            paint_formula(canvas, self.box, self.content, SMALL_FORMULA, ink)


@dataclass(frozen=True)
class Counter(Sized):
    """An icon, and how many of it somebody has."""

    art: str
    amount: int | str
    colour: str = theme.CREAM
    is_sunk: bool = False

    def paint(self, canvas: Canvas) -> None:
        room = self.box.inset(8, 4) if self.is_sunk else self.box
        if self.is_sunk:
            canvas.box(self.box, self.height / 2, theme.faint(theme.WELL, 0.8))
        icon, figure = room.columns(min(room.h, room.w * 0.48), ..., gap=room.h * 0.08)
        canvas.art(self.art, icon)
        style = theme.sans(max(17, icon.w * 0.74), 700)
        colour = theme.MUTED if self.amount == 0 else self.colour
        canvas.text(figure, str(self.amount), style, colour, "left")


@dataclass(frozen=True)
class Button(Sized):
    """Something to press or pick up: a picture, some words, and a figure at the far end."""

    text: str
    art: str = ""
    figure: str = ""
    tone: Tone = SLATE

    @property
    def radius(self) -> float:
        return 8

    def paint(self, canvas: Canvas) -> None:
        fill, edge, ink = self.tone
        canvas.box(self.box.moved(0, 2), self.radius, theme.faint(theme.SHADE, 0.3))
        canvas.box(self.box, self.radius, fill, edge, 1.2)
        room = self.box.inset(7, 1)
        if self.art:
            icon, room = room.columns(min(30, self.height - 9), ..., gap=4)
            canvas.art(self.art, icon, ink)
        if self.figure:
            wide = text_width(self.figure, canvas.enlarged(BOLD))
            room, figure = room.columns(..., min(room.w, wide), gap=8)
            canvas.text(figure, self.figure, BOLD, ink, "right")
        align: Align = "left" if self.art or self.figure else "centre"
        canvas.paragraph(room, self.text, theme.sans(16, 600), ink, align)


@dataclass(frozen=True)
class Option(Sized):
    """One of several things to choose from: its formula, and what that costs or means."""

    formula: Formula
    caption: str = ""
    ink: str = theme.INK

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, min(10, self.height / 4), PAPER.fill)
        icons = words = self.box.inset(5, 2)
        if self.caption and self.width > 3 * self.height:
            icons, words = icons.columns(self.width * 0.4, ..., gap=4)
        elif self.caption:
            icons, words = icons.rows(min(96, self.height * 0.46), ...)
        paint_formula(canvas, icons, self.formula, min(icons.h, max(36, icons.h * 0.75)))
        # A figure stays on the line of what it counts.
        unbroken = re.sub(r"(?<=\d) ", "\N{NO-BREAK SPACE}", self.caption)
        canvas.paragraph(words, unbroken, theme.sans(16, 600), self.ink)


@dataclass(frozen=True)
class Placeholder(Sized):
    """An empty place that says what goes there."""

    words: str
    art: str = ""

    def paint(self, canvas: Canvas) -> None:
        edge = theme.faint(theme.BRASS_LIGHT, 0.45)
        canvas.box(self.box, self.radius, theme.faint(theme.SHADE, 0.2), edge, 1.5, dashed=True)
        words = self.box.inset(8)
        with canvas.placed(opacity=0.8):
            if self.art:
                icon, words = Box.around(words.centre, words.w, 100).rows(50, ...)
                canvas.art(self.art, icon)
            canvas.paragraph(words, self.words, theme.serif(19, italic=True), theme.BRASS_LIGHT)
