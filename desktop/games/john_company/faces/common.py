"""Faces that turn up all over the table."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.style import INK
from desktop.table import theme
from desktop.table.canvas import Align, Canvas
from desktop.table.faces import Sized
from desktop.table.geometry import Box
from desktop.table.theme import Type
from desktop.table.typesetting import text_width

Tone: TypeAlias = Literal["ivory", "gold", "slate", "baize", "red", "violet"]
TONES: dict[Tone, tuple[tuple[str, ...], str, str]] = {
    "ivory": (style.IVORY, style.RULE, INK),
    "gold": (style.GOLD, "#8C6425", INK),
    "slate": (style.SLATE, "#5A6E78", theme.CREAM),
    "baize": (("#1C4A39", "#143829"), "#5F9480", theme.CREAM),
    "red": (style.WAX, "#55101A", theme.CREAM),
    "violet": (style.VIOLET, "#9C84D0", theme.CREAM),
}
"""The fill, the edge and the ink."""


@dataclass(frozen=True)
class Round(Sized):
    @property
    def radius(self) -> float:
        return min(self.size) / 2


@dataclass(frozen=True)
class Figure(Round):
    """A piece with a picture, and how many there are if it stands for several."""

    art: str
    count: int = 1
    behind: str = ""
    spent: bool = False

    def paint(self, canvas: Canvas) -> None:
        with canvas.placed(opacity=0.5 if self.spent else 1):
            if self.behind:
                canvas.art(self.behind, self.box.inset(-self.width * 0.2))
            canvas.art(self.art, self.box)
        if self.count > 1:
            tally = Box.around((self.width - 4, self.height - 6), 20)
            canvas.box(tally, 10, theme.NIGHT, theme.CREAM, 1)
            canvas.text(tally, str(self.count), theme.sans(16, 700), theme.CREAM)


@dataclass(frozen=True)
class Coin(Round):
    text: str

    def paint(self, canvas: Canvas) -> None:
        style.coin(canvas, self.box.centre, self.width, self.text)


@dataclass(frozen=True)
class Laurel(Round):
    points: int
    colour: str = INK

    def paint(self, canvas: Canvas) -> None:
        style.laurel(canvas, self.box.centre, self.width, str(self.points), self.colour)


@dataclass(frozen=True)
class Seal(Round):
    text: str = ""
    icon: str = ""

    def paint(self, canvas: Canvas) -> None:
        style.seal(canvas, self.box.centre, self.width / 2, self.icon)
        canvas.text(self.box, self.text, theme.sans(self.width * 0.48, 700), theme.CREAM)


@dataclass(frozen=True)
class Chip(Sized):
    """Something to press or pick up: a picture, some words, and a figure at the far end."""

    text: str
    art: str = ""
    figure: str = ""
    tone: Tone = "ivory"

    @property
    def radius(self) -> float:
        return 8

    def paint(self, canvas: Canvas) -> None:
        fill, edge, ink = TONES[self.tone]
        canvas.box(self.box.moved(0, 2), 8, theme.faint(theme.SHADE, 0.3))
        canvas.box(self.box, 8, fill, edge, 1.2)
        room, bold = self.box.inset(7, 1), theme.sans(16, 700)
        if self.art:
            side = min(30, self.height - 9)
            canvas.icon(self.art, (6 + side / 2, self.height / 2), side, ink)
            room = Box(side + 11, 1, self.width - side - 17, room.h)
        if self.figure:
            canvas.text(room, self.figure, bold, ink, "right")
            room = room._replace(w=room.w - text_width(self.figure, bold) - 8)
        align: Align = "left" if self.art or self.figure else "centre"
        write = canvas.paragraph if self.height >= 38 else canvas.text
        if self.text:
            write(room, self.text, theme.sans(16, 600), ink, align)


@dataclass(frozen=True)
class Prose(Sized):
    text: str
    colour: str = theme.CREAM
    align: Align = "centre"
    type: Type = theme.sans(16)  # noqa: RUF009

    def paint(self, canvas: Canvas) -> None:
        canvas.paragraph(self.box, self.text, self.type, self.colour, self.align)


@dataclass(frozen=True)
class Title(Sized):
    text: str

    def paint(self, canvas: Canvas) -> None:
        style.title(canvas, self.box, self.text, 18)


@dataclass(frozen=True)
class Sheet(Sized):
    """A large paper over the map, which it darkens."""

    title: str
    footer: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 2, theme.faint(theme.SHADE, 0.55))
        sheet = self.box.inset(24)
        canvas.box(sheet.moved(0, 4), 10, theme.CARDBOARD)
        canvas.box(sheet, 10, style.PAPER)
        canvas.box(sheet.inset(6), 6, None, style.RULE, 1.2)
        style.title(canvas, Box(sheet.x + 80, sheet.y + 14, sheet.w - 160, 36), self.title, 24)
        foot = Box(sheet.x + 20, sheet.bottom - 38, sheet.w - 40, 26)
        canvas.text(foot, self.footer, theme.sans(16), style.SOFT_INK)


@dataclass(frozen=True)
class Well(Sized):
    """A cloth to lay things on, under a coloured heading."""

    title: str
    remark: str = ""
    colour: str = "#22313A"
    ink: str = theme.CREAM
    art: str = ""
    cloth: tuple[str, ...] = style.BAIZE

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 10, self.cloth)
        with canvas.clipped(self.box, 10):
            head = (self.colour, theme.darker(self.colour, 0.22))
            canvas.box(Box(0, 0, self.width, 40), 0, head)
        canvas.box(self.box, 10, None, theme.BRASS, 1.5)
        left = 48 if self.art else 14
        if self.art:
            canvas.icon(self.art, (25, 20), 30, self.ink)
        line = Box(left, 0, self.width - left - 14, 40)
        room = line._replace(w=line.w - text_width(self.remark, theme.sans(16, 600)) - 8)
        canvas.text(room, self.title, theme.serif(23), self.ink, "left")
        canvas.text(line, self.remark, theme.sans(16, 600), self.ink, "right")
