"""The right side of the table: the families, the log and the tray."""

from dataclasses import dataclass
from typing import ClassVar

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import TONES
from desktop.games.john_company.faces.style import INK, SOFT_INK
from desktop.table import theme
from desktop.table.canvas import Canvas
from desktop.table.faces import Sized
from desktop.table.geometry import Box
from desktop.table.typesetting import text_width

HEAD = 40
LOG_TYPE = theme.sans(16)
LOG_INDENT = 30


@dataclass(frozen=True)
class FamilyPanel(Sized):
    name: str
    role: str
    art: str
    colour: str
    ink: str
    stocks: tuple[tuple[str, int], ...]
    remark: str
    acting: bool

    @property
    def stock_row(self) -> Box:
        return Box(8, HEAD + 2, self.width - 16, 26 if 80 < self.height < 100 else 30)

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, 8, style.PAPER)
        with canvas.clipped(self.box, 8):
            head = (self.colour, theme.darker(self.colour, 0.22))
            canvas.box(Box(0, 0, self.width, HEAD), 0, head)
        if self.acting:
            canvas.glow(self.box, 8, style.GLOW, 12, 3)
        canvas.icon(self.art, (23, HEAD / 2), 32)
        wide = min(150, text_width(self.name, theme.serif(22)) + 2)
        canvas.text(Box(45, 0, wide, HEAD), self.name, theme.serif(22), self.ink, "left")
        role = Box(53 + wide, 1, self.width - 150 - wide, HEAD)
        canvas.text(role, self.role, theme.sans(16), self.ink, "left")
        row = self.stock_row
        for index, (icon, count) in enumerate(self.stocks):
            ink, x = INK if count else "#A8987A", row.x + 50 * index
            canvas.icon(icon, (x + 12, row.centre[1]), 21, ink)
            canvas.text(row._replace(x=x + 26, w=24), str(count), theme.sans(17, 700), ink, "left")
        foot = Box(12, row.bottom, self.width - 24, min(30, self.height - row.bottom - 2))
        if foot.h > 14:
            canvas.text(foot, self.remark, theme.sans(16), SOFT_INK, "left")


@dataclass(frozen=True)
class Slate(Sized):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 8, style.SLATE, "#4A5C66", 1.2)


@dataclass(frozen=True)
class LogLine(Sized):
    text: str
    art: str
    latest: bool
    explicable: bool = False

    @property
    def bleed(self) -> float:
        return 2

    def paint(self, canvas: Canvas) -> None:
        if self.art:
            canvas.icon(self.art, (12, 12), 22)
        else:
            canvas.disc((12, 12), 3, theme.BRASS)
        if self.explicable:
            canvas.disc((21, 18), 7, style.LILAC)
            canvas.icon("icons/chevron_down", (21, 18), 11, INK)
        room = Box(LOG_INDENT, 0, self.width - LOG_INDENT, self.height)
        colour = theme.CREAM if self.latest else theme.MUTED
        canvas.paragraph(room, self.text, LOG_TYPE, colour, "left")


@dataclass(frozen=True)
class Why(Sized):
    """The Crown's reason, beneath what it explains."""

    RULE: ClassVar[int] = 10
    text: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(Box(0, 1, 3, self.height - 2), 1, style.LILAC)
        room = Box(self.RULE, 0, self.width - self.RULE, self.height)
        canvas.paragraph(room, self.text, LOG_TYPE, style.LILAC, "left")


@dataclass(frozen=True)
class Tray(Sized):
    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 12, ("#7A4E2C", "#4A2C18"), "#2A180C", 1.5)
        canvas.box(self.box.inset(8), 7, style.BAIZE, theme.BRASS, 1.2)


@dataclass(frozen=True)
class Stake(Sized):
    """A sum that may be chosen, and what comes of it."""

    sum: str
    outcome: str
    chosen: bool

    @property
    def radius(self) -> float:
        return 7

    def paint(self, canvas: Canvas) -> None:
        fill, edge, ink = TONES["gold" if self.chosen else "baize"]
        canvas.box(self.box, 7, fill, edge, 1.2)
        canvas.text(Box(2, 3, self.width - 4, 20), self.sum, theme.sans(17, 700), ink)
        canvas.text(Box(2, 22, self.width - 4, 19), self.outcome, theme.sans(16), ink)


@dataclass(frozen=True)
class Unrolled(Sized):
    """A die that is yet to be rolled."""

    def paint(self, canvas: Canvas) -> None:
        corner = self.width * 0.22
        canvas.box(self.box.moved(0, 3), corner, theme.CARDBOARD)
        canvas.box(self.box, corner, style.IVORY)
        canvas.text(self.box, "?", theme.serif(max(16, self.width * 0.6)), style.RED)


@dataclass(frozen=True)
class OddsBar(Sized):
    success: float
    failure: float
    catastrophe: float
    loss: str

    def paint(self, canvas: Canvas) -> None:
        figure = theme.sans(34, 700)
        headline = percent(self.success)
        canvas.text(Box(0, 0, 110, 42), headline, figure, theme.CREAM, "left")
        word = Box(text_width(headline, figure) + 6, 12, 70, 30)
        canvas.text(word, "success", theme.sans(16, 600), theme.CREAM, "left")
        line = Box(150, 0, self.width - 150, 20)
        canvas.text(line, f"{percent(self.failure)} failure", theme.sans(16), style.MIST, "right")
        loss = f"{percent(self.catastrophe)} {self.loss}"
        canvas.text(line.moved(0, 21), loss, theme.sans(16), style.ROSE, "right")
        bar, x = Box(0, 47, self.width, 12), 0.0
        shares = (
            (self.success, style.GOLD),
            (self.failure, "#93A69C"),
            (self.catastrophe, "#E5604C"),
        )
        with canvas.clipped(bar, 5):
            for share, fill in shares:
                canvas.box(Box(x, bar.y, share * bar.w, bar.h), 0, fill, "#143829", 1.5)
                x += share * bar.w


def percent(chance: float) -> str:
    """Never rounded to a certainty."""
    return f"{min(99, round(chance * 100)) if chance < 1 else 100}%" if chance >= 0.005 else "<1%"


@dataclass(frozen=True)
class Speech(Sized):
    """What a family says, beside its portrait."""

    art: str
    heading: str
    words: str
    note: str = ""

    def paint(self, canvas: Canvas) -> None:
        canvas.shadow(self.box, 10)
        canvas.box(self.box, 10, style.SLATE, theme.BRASS, 1.5)
        canvas.icon(self.art, (52, self.height / 2), 76)
        line = Box(104, 10, self.width - 120, 22)
        canvas.text(line, self.heading.upper(), theme.sans(16, 600), theme.BRASS, "left")
        words = line._replace(y=32, h=self.height - (64 if self.note else 40))
        canvas.paragraph(words, self.words, theme.serif(23, True), theme.CREAM, "left")
        note = line._replace(y=self.height - 32)
        canvas.text(note, self.note, theme.sans(16), theme.MUTED, "left")
