"""Corporation boards and Department tiles."""

from dataclasses import dataclass
from typing import NamedTuple

from desktop.games.nomad_city.faces import marks
from desktop.games.nomad_city.formulas import NOTHING, parts
from desktop.table.geometry import Box, Point
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.formula import Formula, paint_folded, paint_formula
from desktop.table.parts.faces import Sized
from engines.core.components import Place

BOARD = (286, 115)
LOW = 108
"""A board that is lower has a slimmer head and track."""
START = 46
"""The width of level 0, which has no reward."""


class Step(NamedTuple):
    """A level of a corporation or department."""

    formula: Formula
    triggered: bool
    """It is an effect to trigger, and not a reward on arrival."""
    path: Place
    """From the corporation or department to what is shown."""


def bands(board: Box) -> tuple[float, float]:
    """The heights of a board's head and of its track."""
    return (28, 32) if board.h >= LOW else (22, 20)


def level_box(board: Box, level: int, levels: int) -> Box:
    width = (board.w - START - 3) / levels
    head, track = bands(board)
    corner = board.at(START + width * (level - 1), head + 2)
    return Box(*corner, width - 2, board.h - head - track - 2)


def track_point(board: Box, level: int, levels: int) -> Point:
    x = level_box(board, level, levels).centre[0] if level else board.x + START / 2 + 2
    return x, board.bottom - bands(board)[1] / 2


def _paint_head(canvas: Canvas, box: Box, name: str, colour: str, height: float) -> None:
    canvas.cardboard(box, 10, marks.PAPER)
    with canvas.clipped(box, 10):
        canvas.box(box._replace(h=height), 0, (colour, theme.darker(colour, 0.25)))
        canvas.box(Box(0, height - 1, box.w, 1.5), 0, theme.BRASS)
    words = Box(height + 24, 0, box.w - height - 30, height)
    canvas.text(words, name, theme.serif(18), theme.CREAM, "left")
    canvas.mark(words, "name")


@dataclass(frozen=True)
class CorporationBoard(Sized):
    name: str
    art: str
    colour: str
    steps: tuple[Step, ...]
    taken: frozenset[int] = frozenset()
    """The levels on which markers stand, in place of their figures."""

    def paint(self, canvas: Canvas) -> None:
        head, track = bands(self.box)
        _paint_head(canvas, self.box, self.name, self.colour, head)
        canvas.icon(self.art, (24, head + 1), 18 + head)
        levels = len(self.steps)
        stops = [track_point(self.box, level, levels) for level in range(levels + 1)]
        canvas.line(stops[0], stops[-1], "#CDB98C", 2.5)
        for level, stop in enumerate(stops):
            canvas.disc(stop, min(11, track / 2 - 1), "#E6D6AE")
            if level not in self.taken:
                canvas.text(
                    Box.around(stop, 22, min(22, track)),
                    str(level),
                    theme.sans(16, 600),
                    theme.SOFT_INK,
                )
        for level, step in enumerate(self.steps, 1):
            cell = level_box(self.box, level, levels)
            canvas.mark(cell, *step.path)
            if step.triggered:
                canvas.box(cell, 7, "#D3E8DC", "#6FB0A4")
            paint_folded(
                canvas,
                cell.inset(2, 2 if self.height >= LOW else 0),
                parts(step.formula or NOTHING),
                26,
            )


@dataclass(frozen=True)
class Prospectus(Sized):
    """A corporation or department with its levels in full, one under another."""

    name: str
    art: str
    colour: str
    steps: tuple[tuple[int, Step], ...]

    def paint(self, canvas: Canvas) -> None:
        _paint_head(canvas, self.box, self.name, self.colour, 40)
        canvas.icon(self.art, (31, 23), 54)
        pitch = (self.height - 58) / max(1, len(self.steps))
        for index, (level, step) in enumerate(self.steps):
            row = Box(44, 53 + pitch * index, self.width - 54, pitch - 4)
            canvas.mark(row, *step.path)
            stop = Box.around((24, row.centre[1]), 26)
            canvas.disc(stop.centre, 13, "#E6D6AE")
            canvas.text(stop, str(level), theme.sans(17, 700), theme.SOFT_INK)
            if step.triggered:
                canvas.box(row, 7, "#D3E8DC", "#6FB0A4")
            paint_formula(canvas, row.inset(6, 0), step.formula or NOTHING, 29)
