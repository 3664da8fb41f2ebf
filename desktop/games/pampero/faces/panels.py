"""The panels of the companies, and the checklist for a contract."""

from dataclasses import dataclass

from desktop.games.pampero import formulas
from desktop.games.pampero.faces.pieces import GAIN, SMALL
from desktop.games.pampero.faces.tiles import ContractTile
from desktop.table import theme
from desktop.table.canvas import Canvas, gradient
from desktop.table.faces import Sized
from desktop.table.formula import Formula, Icon, paint_formula
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face

RULE = theme.faint(theme.MUTED, 0.22)
PURSE = 80
ROOMY = 400


@dataclass(frozen=True)
class CompanyPanel(Sized):
    name: str
    colour: str

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        canvas.icon(f"icons/shield_{self.colour}", (26, 30), 42)
        canvas.text(Box(48, 12, 104, 34), self.name, theme.serif(22), theme.CREAM, "left")
        for y, title in ((166, "Supply"), (286, "Connections")):
            canvas.line((12, y), (146, y), RULE)
            canvas.text(Box(14, y + 4, 130, 22), title, theme.sans(16), theme.MUTED, "left")


@dataclass(frozen=True)
class RivalPanel(Sized):
    name: str
    remark: str
    colour: str
    stocks: tuple[tuple[Icon, int], ...]
    income: int
    incomes: tuple[Formula, ...]
    """By market, where there is room for them."""
    marked: bool
    """It is this company's turn, or its boards are being looked at."""

    @property
    def radius(self) -> float:
        return 14

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        roomy, tone = self.width >= ROOMY, theme.SEAT_COLOURS[self.colour]
        head = self.box._replace(w=180 if roomy else 102)
        with canvas.clipped(self.box.inset(1), 13):
            tones = (theme.darker(tone, 0.3), theme.darker(tone, 0.6))
            canvas.box(head, 0, gradient((0, 0), (head.w, head.h), tones))
        shield = f"icons/shield_{self.colour}"
        if roomy:
            canvas.icon(shield, (32, 39), 50)
            name, remark = Box(60, 12, 116, 28), Box(60, 41, 116, 22)
        else:
            canvas.icon(shield, (19, 54), 30)
            name, remark = Box(8, 8, 92, 28), Box(35, 42, 66, 22)
        canvas.text(name, self.name, theme.serif(23 if roomy else 20), theme.CREAM, "left")
        canvas.text(remark, self.remark, theme.sans(16), theme.CREAM, "left")
        pitch = 66 if roomy else 44
        for index, (icon, amount) in enumerate(self.stocks):
            x, y = head.w + (22 if roomy else 15) + pitch * (index % 3), 22 + 32 * (index // 3)
            canvas.icon(icon.art, (x, y), 26 if roomy else 22)
            figure = Box(x + (17 if roomy else 11), y - 12, 30, 24)
            canvas.text(figure, str(amount), theme.sans(18, 700), theme.CREAM, "left")
        edge = self.width - PURSE
        for index, income in enumerate(self.incomes):
            place = Box(edge - 92 * (len(self.incomes) - index), 0, 84, self.height)
            paint_formula(canvas, place, income, 32, theme.CREAM, "left")
        canvas.line((edge, 12), (edge, self.height - 12), RULE)
        yearly = (formulas.UP, f"+{self.income}")
        paint_formula(canvas, Box(edge, 44, PURSE, 24), yearly, SMALL, GAIN)
        if self.marked:
            canvas.box(self.box, 14, None, theme.BRASS_LIGHT, 3)


@dataclass(frozen=True)
class Tray(Sized):
    """Hangs from a rival's panel, to show what it is playing."""

    colour: str

    def paint(self, canvas: Canvas) -> None:
        tone = theme.SEAT_COLOURS[self.colour]
        canvas.shadow(self.box, 14, theme.PANEL_SHADOW)
        tones = (theme.darker(tone, 0.4), theme.darker(tone, 0.7))
        canvas.box(self.box, 14, tones, theme.BRASS_LIGHT, 2)
        with canvas.placed(opacity=0.35):
            canvas.icon(f"icons/shield_{self.colour}", (self.width - 82, self.height / 2), 110)


@dataclass(frozen=True)
class Notice(Sized):
    text: str

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box)
        canvas.icon("icons/info", (30, self.height / 2), 28)
        words = Box(56, 4, self.width - 68, self.height - 8)
        canvas.paragraph(words, self.text, theme.sans(16), theme.CREAM, "left")


@dataclass(frozen=True)
class Checklist(Face):
    """A contract tile above the conditions for taking it."""

    tile: ContractTile
    conditions: tuple[tuple[str, bool], ...]

    @property
    def size(self) -> Size:
        return 360, 86 + 26 * len(self.conditions)

    def paint(self, canvas: Canvas) -> None:
        with canvas.placed((180 - self.tile.size[0] * 0.8, 0), 1.6):
            self.tile.paint(canvas)
        for index, (words, holds) in enumerate(self.conditions):
            row = Box(0, 86 + 26 * index, 360, 25)
            if not holds:
                canvas.box(row, 6, theme.REFUSED)
            sign, tint = ("icons/check", GAIN) if holds else ("icons/close", theme.CREAM)
            canvas.icon(sign, row.at(14, 12.5), 18, tint)
            style = theme.sans(17, 500 if holds else 700)
            canvas.text(
                Box(30, row.y, 328, row.h), f"{index + 1}. {words}", style, theme.CREAM, "left"
            )
