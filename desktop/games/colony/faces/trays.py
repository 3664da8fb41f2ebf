"""Trays of dice."""

import math
from dataclasses import dataclass

from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized


def floor_of(tray: Box) -> Box:
    """The part of a tray that holds dice."""
    return Box(tray.x + 6, tray.y + 28, tray.w - 14, tray.h - 32)


@dataclass(frozen=True)
class Tray(Sized):
    title: str = ""
    remark: str = ""
    frosted: bool = False
    emblem: str = ""

    def paint(self, canvas: Canvas) -> None:
        fill = ("#1D3E58", "#24506E") if self.frosted else (theme.WELL, "#152238")
        edge = "#4A7A9E" if self.frosted else theme.PANEL_EDGE
        canvas.box(self.box, self.radius, fill, edge, 1.2)
        emblem, head = Box(12, 3, self.width - 24, 28).columns(26 * bool(self.emblem), ...)
        if self.emblem:
            canvas.icon(self.emblem, emblem.at(10, 15), 24)
        colour = "#BFE4FB" if self.frosted else theme.CREAM
        title = canvas.text(head, self.title, theme.sans(17, 600), colour, "left")
        _, remark = head.columns(title.w, ..., gap=10)
        canvas.text(remark, self.remark, theme.sans(16), theme.MUTED, "right")


@dataclass(frozen=True)
class SoloDice(Sized):
    """Every die of one kind in the solo game: in the supply, in use, or back in the box."""

    art: str
    left: int
    in_use: int
    boxed: int

    def paint(self, canvas: Canvas) -> None:
        count = self.left + self.in_use + self.boxed
        columns = math.ceil(math.sqrt(count * self.width / self.height))
        for index, cell in enumerate(self.box.grid(count, columns)):
            die = Box.around(cell.centre, min(*cell.size, 60) * 0.84)
            if index < self.left:
                canvas.art(self.art, die)
            elif index < self.left + self.in_use:
                canvas.box(die, 7, None, theme.MUTED, 1.2, dashed=True)
            else:
                canvas.icon("icons/close", die.centre, die.w * 0.55, theme.PANEL_EDGE)
