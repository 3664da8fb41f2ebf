"""One piece of advice as a button to pick: an action's moves, numbered, and the reason for it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QRadioButton, QSizePolicy, QWidget

from desktop.shell.widgets.style import scale_of, text_size_of
from desktop.table.diagram import paint_number
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.theme import Type
from desktop.table.paint.typesetting import wrapped

MARGIN, LINE, INDENT = 12, 23, 30
MOST_LINES, MOST_BRIEF_LINES = 24, 10
BRIEF_TEXT_SIZE = 1.15
HEADING, MOVE, REMARK = theme.serif(20), theme.sans(17, 600), theme.sans(16)


@dataclass(frozen=True)
class Advice:
    heading: str
    labels: Sequence[str]
    gist: str
    """Stands for the labels until it is picked."""
    reason: str
    preface: str = ""


class _Line(NamedTuple):
    text: str
    style: Type
    colour: str = theme.INK
    number: str | None = None
    """Empty on the further lines of a numbered move."""


class AdviceButton(QRadioButton):
    def __init__(self, advice: Advice, parent: QWidget) -> None:
        super().__init__(parent)
        self.advice = advice
        self.is_brief = False
        """Until it is picked it takes two lines, for want of room."""
        said = (advice.heading, advice.preface, "; ".join(advice.labels))
        self.setAccessibleName(". ".join(part.rstrip(".") for part in said if part))
        self.setAccessibleDescription(advice.reason)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        self.toggled.connect(self.updateGeometry)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    @property
    def _scale(self) -> float:
        text_size = min(text_size_of(self), BRIEF_TEXT_SIZE if self.is_brief else math.inf)
        return scale_of(self) * text_size

    def heightForWidth(self, width: int) -> int:
        lines = list(self._lines(width / self._scale))
        return round((LINE * len(lines) + 1.5 * MARGIN) * self._scale)

    def hitButton(self, position: object) -> bool:
        return True

    def paintEvent(self, event: QPaintEvent) -> None:
        scale = self._scale
        with QPainter(self) as painter:
            painter.scale(scale, scale)
            self._paint(Canvas(painter), Box(0, 0, self.width() / scale, self.height() / scale))

    def _paint(self, canvas: Canvas, box: Box) -> None:
        if self.isChecked():
            edge = theme.INK if self.hasFocus() else theme.BRASS_DARK
            canvas.box(box.inset(1.5), 10, ("#FFFBEE", "#FCEDBF"), edge, 2.2)
        else:
            lit = self.underMouse() or self.hasFocus()
            edge = theme.faint(theme.CARDBOARD, 1 if lit else 0.45)
            canvas.box(box.inset(1.5), 10, theme.faint(theme.CARDBOARD, 0.1), edge, 1.4)
        for index, line in enumerate(self._lines(box.w)):
            left = MARGIN + (0 if line.number is None else INDENT)
            place = Box(left, 0.75 * MARGIN + LINE * index, box.w - left - MARGIN, LINE)
            canvas.text(place, line.text, line.style, line.colour, "left")
            if line.number:
                paint_number(canvas, (MARGIN + 11, place.centre[1]), line.number, 21)

    def _lines(self, width: float) -> Iterator[_Line]:
        advice, width = self.advice, width - 2 * MARGIN
        if self.is_brief and not self.isChecked():
            lines = _at_most(2, f"{advice.heading}: {advice.gist}", MOVE, width)
            yield from (_Line(text, MOVE) for text in lines)
            return
        yield _Line(advice.heading, HEADING, theme.BRASS_DARK)
        for text in _at_most(3 if self.isChecked() else 2, advice.preface, REMARK, width):
            yield _Line(text, REMARK)
        if self.isChecked():
            if advice.preface:
                yield _Line("Better:", MOVE)
            yield from self._moves(width - INDENT)
        else:
            yield from (_Line(text, MOVE) for text in _at_most(2, advice.gist, MOVE, width))
        for text in wrapped(advice.reason, REMARK, width):
            yield _Line(text, REMARK, theme.SOFT_INK)

    def _moves(self, width: float) -> Iterator[_Line]:
        labels, lines = self.advice.labels, 0
        most = MOST_BRIEF_LINES if self.is_brief else MOST_LINES
        for number, label in enumerate(labels, 1):
            if lines >= most and number < len(labels):
                yield _Line(f"and {len(labels) - number + 1} more moves", REMARK, number="")
                return
            for index, text in enumerate(wrapped(label, MOVE, width)):
                lines += 1
                yield _Line(text, MOVE, number="" if index else str(number))


def _at_most(count: int, text: str, style: Type, width: float) -> list[str]:
    lines = wrapped(text, style, width)
    if len(lines) <= count:
        return list(lines)
    return [*lines[: count - 1], f"{lines[count - 1].rpartition(' ')[0].rstrip(',;:')} …"]


def stack(buttons: Sequence[AdviceButton], left: int, top: int, width: int, gap: int) -> int:
    """Set them one under another, and say where they end."""
    for made in buttons:
        made.setGeometry(left, top, width, made.heightForWidth(width))
        made.show()
        top += made.height() + gap
    return top
