"""Each seat's score and standing through the game. A line has its own dashes and its emblem."""

import math
from bisect import bisect_right
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from desktop.shell.advice.choices import paint_badge
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.scaled_screen import Picture
from desktop.table.geometry import Box, Point, clamp, spread
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.paint.typesetting import text_width
from engines.ai.coach.course import Course, Moment
from engines.core.wording import figure

AXIS, EMBLEMS, TOP, BOTTOM = 58, 34, 44, 36
NAMES_LEFT, SAMPLE, CELL, ROW = 46, 40, 66, 24
"""Of the legend, in which a row is a name, a sample of its line, and two figures."""
LOWEST, NAME_WIDTHS = 186, (80, 230)
DASHES = ((), (4, 2), (0.1, 2), (4, 2, 0.1, 2), (9, 2.5), (1.5, 2), (4, 2, 0.1, 2, 0.1, 2))
SMALL, FIGURE, NAME, TITLE = theme.sans(16), theme.sans(17, 700), theme.serif(19), theme.serif(21)
RULE = theme.faint(theme.CARDBOARD, 0.35)
PIN = 24


class Contender(NamedTuple):
    name: str
    colour: str
    """Empty for a rival that the rules play."""


class _Plot(NamedTuple):
    title: str
    box: Box
    ticks: Sequence[float]
    read: Callable[[Moment], Sequence[float]]
    format: Callable[[float], str]
    target: int | None = None

    def y(self, value: float) -> float:
        low, high = self.ticks[0], self.ticks[-1]
        return self.box.bottom - self.box.h * (value - low) / (high - low)


class Chart(Chrome):
    sought = Signal(int)
    """A move."""
    mistake_picked = Signal(int)

    def __init__(self, contenders: Sequence[Contender], length: int, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Chart of scores and standing")
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._contenders, self._length = contenders, max(1, length)
        self._course: Course | None = None
        self._mistakes: tuple[int, ...] = ()
        self._round_name = ""
        self._move = 0
        self._dragged: Box | None = None
        self._lines = Picture(self, self._paint_lines)
        self._names = clamp(max(text_width(it.name, NAME) for it in contenders), *NAME_WIDTHS)
        self._legend = NAMES_LEFT + self._names + SAMPLE + 2 * CELL + 24

    @property
    def least_height(self) -> float:
        """With a row of the legend for everybody."""
        return max(LOWEST, TOP + 14 + ROW * len(self._contenders))

    def show_course(self, course: Course, mistakes: Sequence[int], round_name: str) -> None:
        if (course, tuple(mistakes)) != (self._course, self._mistakes):
            self._course, self._mistakes, self._round_name = course, tuple(mistakes), round_name
            self.show_move(self._move)

    def show_move(self, move: int) -> None:
        self._move = move
        plots = self._plots()
        rows = (
            ", ".join([it.name, *(f"{p.title.lower()} {self._figure(p, who)}" for p in plots)])
            for who, it in enumerate(self._shown)
        )
        targets = (f"The target is {it.target}" for it in plots if it.target is not None)
        self.setAccessibleDescription(". ".join([*rows, *targets]))
        self.update()

    def point_of(self, move: int) -> QPointF:
        """In the middle of the first plot."""
        box = self._plots()[0].box
        return QPointF(self._x(box, move), box.centre[1]) * self.scale

    def mousePressEvent(self, event: QMouseEvent) -> None:
        at, boxes = event.position() / self.scale, [plot.box for plot in self._plots()]
        pins = [(n, pin) for box in boxes for n, pin in enumerate(self._pins(box))]
        self._dragged = None
        if hit := [n for n, pin in pins if math.dist(pin, (at.x(), at.y())) < PIN * 0.7]:
            self.mistake_picked.emit(hit[0])
        elif at.x() > self._legend and boxes:
            self._dragged = min(boxes, key=lambda box: abs(box.centre[0] - at.x()))
            self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if (box := self._dragged) is not None:
            share = (event.position().x() / self.scale - box.x) / box.w
            self.sought.emit(round(min(1, max(0, share)) * self._length))

    def paintEvent(self, event: QPaintEvent) -> None:
        lines = self._lines.pixmap(self.scale, key=(len(self._moments), self._mistakes))
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, lines)
        super().paintEvent(event)

    def paint(self, canvas: Canvas, box: Box) -> None:
        for column, plot in enumerate(self._plots()):
            x = self._x(plot.box, self._move)
            canvas.line((x, plot.box.y), (x, plot.box.bottom), theme.INK, 2)
            canvas.polygon(
                [(x - 7, plot.box.y - 8), (x + 7, plot.box.y - 8), (x, plot.box.y + 2)], theme.INK
            )
            for number, pin in enumerate(self._pins(plot.box), 1):
                paint_badge(str(number), PIN, canvas, pin)
            for who, y in enumerate(self._rows()):
                canvas.text(
                    self._cell(column, y), self._figure(plot, who), FIGURE, theme.INK, "right"
                )

    @property
    def _moments(self) -> Sequence[Moment]:
        return () if self._course is None else self._course.moments

    @property
    def _shown(self) -> Sequence[Contender]:
        return self._contenders[: len(self._moments[0].standing)] if self._moments else ()

    @property
    def _box(self) -> Box:
        return Box(0, 0, self.width() / self.scale, self.height() / self.scale)

    def _plots(self) -> list[_Plot]:
        if self._course is None or len(self._moments) < 2:
            return []
        half = (self._box.w - self._legend - 8) / 2
        left = Box(self._legend + AXIS, TOP, half - AXIS - EMBLEMS, self._box.h - TOP - BOTTOM)
        right = left.moved(half, 0)
        gauge, scores = self._course.gauge, [it for moment in self._moments for it in moment.scores]
        if gauge.is_chance:
            ticks = _ticks([*scores, gauge.target or 0])
            standing = _Plot(gauge.title, right, (0, 0.5, 1), _standing, "{:.0%}".format)
        else:
            ticks = _ticks([*scores, *(moment.standing[0] for moment in self._moments)])
            standing = _Plot(gauge.title, right, ticks, _standing, _whole)
        return [_Plot("Score", left, ticks, lambda it: it.scores, _whole, gauge.target), standing]

    def _figure(self, plot: _Plot, who: int) -> str:
        index = bisect_right(self._moments, self._move, key=lambda moment: moment.move) - 1
        return "–" if index < 0 else plot.format(plot.read(self._moments[index])[who])

    def _x(self, box: Box, move: int) -> float:
        return box.x + box.w * move / self._length

    def _rows(self) -> list[float]:
        return spread(len(self._shown), TOP + 14, self._box.h - 24, 38)

    def _cell(self, column: int, y: float) -> Box:
        return Box(self._legend - 10 - CELL * (2 - column), y - 12, CELL - 2, 24)

    def _pins(self, box: Box) -> list[Point]:
        """Of the mistakes, nudged apart."""
        xs: dict[int, float] = {}
        for move in sorted(self._mistakes):
            xs[move] = max([self._x(box, move), *(x + PIN for x in xs.values())])
        return [(xs[move], box.y + PIN * 0.55) for move in self._mistakes]

    def _paint_lines(self, canvas: Canvas) -> None:
        paper = self._box.inset(1.5)
        canvas.box(paper, 14, (theme.CREAM, "#F1E4C2"), brass(paper), 2)
        if self._course is None or not self._plots():
            lack = "No chart yet" if self._course is None else "This game is too short for a chart"
            canvas.text(paper, lack, theme.serif(24, True), theme.SOFT_INK)
            return
        canvas.line((self._legend, 14), (self._legend, paper.bottom - 14), RULE)
        standing = "Chance" if self._course.gauge.is_chance else "Expect"
        for column, heading in enumerate(("Score", standing)):
            canvas.text(self._cell(column, 26), heading, SMALL, theme.SOFT_INK, "right")
        for who, (it, y) in enumerate(zip(self._shown, self._rows(), strict=True)):
            name = Box(NAMES_LEFT, y - 12, self._names, 24)
            _paint_emblem(canvas, it, (28, y), 26)
            canvas.text(name, it.name, NAME, theme.INK, "left")
            _paint_line(canvas, it, who, [(name.right + 10, y), (name.right + 10 + SAMPLE, y)])
        for plot in self._plots():
            self._paint_rounds(canvas, plot.box, self._course.rounds)
            self._paint_plot(canvas, plot)

    def _paint_rounds(self, canvas: Canvas, box: Box, rounds: dict[int, int]) -> None:
        """Each round's number under its stretch, as far as there is room."""
        name = Box(box.x - AXIS, box.bottom + 8, AXIS - 2, 20)
        canvas.text(name, self._round_name, SMALL, theme.SOFT_INK, "right")
        edges = [self._x(box, move) for move in (*rounds.values(), self._length)]
        free = box.x
        for number, (left, right) in zip(rounds, pairwise(edges), strict=True):
            canvas.line((left, box.y), (left, box.bottom + 6), RULE)
            width = text_width(str(number), SMALL) + 4
            middle = max((left + right) / 2, box.x + width / 2)
            place = Box.around((middle, name.centre[1]), width, 20)
            if place.x >= free:
                canvas.text(place, str(number), SMALL, theme.SOFT_INK)
                free = place.right + 2

    def _paint_plot(self, canvas: Canvas, plot: _Plot) -> None:
        box = plot.box
        canvas.text(Box(box.x, 8, box.w + EMBLEMS, 28), plot.title, TITLE, theme.BRASS_DARK, "left")
        for tick in plot.ticks:
            y = plot.y(tick)
            canvas.line((box.x, y), (box.right, y), RULE)
            place = Box(box.x - AXIS, y - 10, AXIS - 7, 20)
            canvas.text(place, plot.format(tick), SMALL, theme.SOFT_INK, "right")
        if plot.target is not None:
            y = plot.y(plot.target)
            canvas.line((box.x, y), (box.right, y), theme.GO, 2, True)
            place = Box(box.right - box.w / 2, 10, box.w / 2, 24)
            canvas.text(place, f"Target {plot.target}", FIGURE, theme.GO, "right")
        ends = []
        for who, it in enumerate(self._shown):
            points = [(self._x(box, m.move), plot.y(plot.read(m)[who])) for m in self._moments]
            _paint_line(canvas, it, who, points)
            ends.append(points[-1][1])
        for y, it in zip(_apart(ends, box.bottom + 12), self._shown, strict=True):
            _paint_emblem(canvas, it, (box.right + 16, y), PIN)
        for move in self._mistakes:
            x = self._x(box, move)
            canvas.line((x, box.y), (x, box.bottom), theme.faint(theme.REFUSED, 0.6), 1.2, True)


def _standing(moment: Moment) -> Sequence[float]:
    return moment.standing


def _whole(value: float) -> str:
    return figure(round(value))


def _ticks(values: Sequence[float]) -> list[float]:
    """Round figures that span the values and zero, in at most five steps."""
    low, high = min(0, *values), max(1, *values)
    steps = (size * 10**power for power in range(20) for size in (1, 2, 5))
    step = next(s for s in steps if math.ceil(high / s) - math.floor(low / s) <= 5)
    return [step * n for n in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _apart(ys: Sequence[float], floor: float) -> list[float]:
    """In the same order from top to bottom, with none on another."""
    placed, pitch = list(ys), PIN - 3
    order = sorted(range(len(ys)), key=ys.__getitem__)
    for above, below in pairwise(order):
        placed[below] = max(placed[below], placed[above] + pitch)
    for rank, index in enumerate(reversed(order)):
        placed[index] = min(placed[index], floor - pitch * rank)
    return placed


def _paint_emblem(canvas: Canvas, contender: Contender, centre: Point, size: float) -> None:
    if contender.colour:
        canvas.icon(f"icons/shield_{contender.colour}", centre, size)
    else:
        canvas.icon("icons/computer_player", centre, size * 0.85, theme.INK)


def _paint_line(canvas: Canvas, contender: Contender, who: int, points: Sequence[Point]) -> None:
    colour = QColor(theme.SEAT_COLOURS.get(contender.colour, theme.INK))
    # Amber and ivory would be lost on the paper.
    pen = QPen(colour.darker(max(100, round(100 * colour.lightnessF() / 0.4))), 2.8)
    pen.setCapStyle(Qt.PenCapStyle.RoundCap)
    pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if DASHES[who]:
        pen.setDashPattern(DASHES[who])
    canvas.painter.setPen(pen)
    canvas.painter.drawPolyline([QPointF(*point) for point in points])
