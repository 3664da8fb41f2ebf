"""The tray, and the stakes, dice and odds that lie in it."""

from dataclasses import dataclass

from desktop.games.john_company.faces import style
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized
from engines.core.wording import percent


@dataclass(frozen=True)
class Tray(Sized):
    title: str
    remark: str

    def paint(self, canvas: Canvas) -> None:
        canvas.box(self.box, 12, ("#7A4E2C", "#4A2C18"), "#2A180C", 1.5)
        canvas.box(self.box.inset(8), 7, style.BAIZE, theme.BRASS, 1.2)
        head = Box(20, 14, self.width - 40, 34)
        style.headline(canvas, head, self.title, 23, self.remark, theme.CREAM, style.MIST)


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
        fill, edge, ink = style.GOLD if self.chosen else style.FELT
        canvas.box(self.box, 7, fill, edge, 1.2)
        canvas.text(Box(2, 3, self.width - 4, 20), self.sum, theme.sans(17, 700), ink)
        canvas.text(Box(2, 22, self.width - 4, 19), self.outcome, theme.sans(16), ink)


@dataclass(frozen=True)
class Unrolled(Sized):
    """A die that is yet to be rolled."""

    def paint(self, canvas: Canvas) -> None:
        corner = self.width * 0.22
        canvas.box(self.box.moved(0, 3), corner, theme.CARDBOARD)
        canvas.box(self.box, corner, style.IVORY.fill)
        canvas.text(self.box, "?", theme.serif(max(16, self.width * 0.6)), style.RED)


@dataclass(frozen=True)
class OddsBar(Sized):
    success: float
    failure: float
    catastrophe: float
    loss: str

    def paint(self, canvas: Canvas) -> None:
        figure = theme.sans(34, 700)
        written = canvas.text(Box(0, 0, 84, 42), percent(self.success), figure, theme.CREAM, "left")
        word = Box(written.right + 6, 12, 66, 30)
        canvas.text(word, "success", theme.sans(16, 600), theme.CREAM, "left")
        line = Box(158, 0, self.width - 158, 20)
        canvas.text(line, f"{percent(self.failure)} failure", theme.sans(16), style.MIST, "right")
        loss = f"{percent(self.catastrophe)} {self.loss}"
        canvas.text(line.moved(0, 21), loss, theme.sans(16), style.ROSE, "right")
        bar, x = Box(0, 47, self.width, 12), 0.0
        shares = (
            (self.success, style.GOLD.fill),
            (self.failure, "#93A69C"),
            (self.catastrophe, "#E5604C"),
        )
        with canvas.clipped(bar, 5):
            for share, fill in shares:
                canvas.box(Box(x, bar.y, share * bar.w, bar.h), 0, fill, "#143829", 1.5)
                x += share * bar.w
