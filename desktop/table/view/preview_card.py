"""What a move would do, on a slip of paper beside the pointer."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import text_height, text_width
from desktop.table.view.placing import place_beside
from engines.core.consequence import Consequence
from engines.core.wording import capitalised

NARROWEST, WIDEST, SHADOW, PADDING, LABELS, GAP = 220, 420, 10, 13, 58, 4
TITLE, PLAIN, STRONG = theme.sans(18, 700), theme.sans(17), theme.sans(17, 700)
JOINED = "\N{NO-BREAK SPACE}\\1\N{WORD JOINER}"


class Row(NamedTuple):
    text: str
    style: theme.Type = PLAIN
    colour: str = theme.INK
    label: str = ""
    is_ruled: bool = False

    @property
    def indent(self) -> float:
        return LABELS * bool(self.label)


class PreviewCard(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._rows: list[Row] = []
        self._paper = Box(0, 0, 0, 0)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.hide()

    def show_choices(
        self,
        choices: Sequence[tuple[str, Consequence]],
        beside: QRect,
        room: QRect,
        scale: float,
        spared: Sequence[QRect] = (),
    ) -> None:
        """Show each choice by its label, clear of `beside` and of as much as can be of `spared`."""
        self._rows = rows = [row for choice in choices for row in _rows(*choice)]
        self.setAccessibleName(
            " ".join(f"{label}. {' '.join(it.sentences)}" for label, it in choices)
        )
        widest = max(text_width(row.text, row.style) + row.indent + 2 for row in rows)
        width = min(WIDEST, max(NARROWEST, widest))
        height = sum(_height(row, width) for row in rows)
        self._paper = Box(SHADOW, SHADOW / 2, width + 2 * PADDING, height + 2 * PADDING - GAP)
        whole = self._paper.inset(-SHADOW)
        scale = min(scale, room.height() / whole.h)
        self.resize(round(whole.w * scale), round(whole.h * scale))
        self.setGeometry(place_beside(self.size(), beside, room, spared))
        self.show()
        self.raise_()
        self.update()

    def dismiss(self) -> None:
        self.setAccessibleName("")
        self.hide()

    def paintEvent(self, event: QPaintEvent) -> None:
        paper = self._paper
        scale = self.width() / (paper.w + 2 * SHADOW)
        with QPainter(self) as painter:
            painter.scale(scale, scale)
            canvas, room = Canvas(painter), paper.inset(PADDING)
            canvas.shadow(paper, 12)
            canvas.box(paper, 12, (theme.CREAM, "#F1E4C2"), theme.BRASS_DARK, 1.5)
            for row in self._rows:
                line, room = room.rows(_height(row, room.w), ...)
                if row.is_ruled and line.y > paper.y + PADDING:
                    top = line.y - GAP / 2
                    canvas.line((line.x, top), (line.right, top), theme.faint(theme.CARDBOARD, 0.5))
                label, words = line._replace(h=line.h - GAP + 1).columns(row.indent, ...)
                if row.label:
                    canvas.text(label._replace(h=22), row.label, STRONG, row.colour, "left")
                ink = theme.INK if row.label else row.colour
                canvas.paragraph(words, row.text, row.style, ink, "left")


def _height(row: Row, width: float) -> float:
    return text_height(row.text, row.style, width - row.indent) + GAP


def _rows(label: str, consequence: Consequence) -> Iterator[Row]:
    yield Row(label, TITLE, is_ruled=True)
    if consequence.proviso:
        yield Row(consequence.proviso, colour=theme.SOFT_INK)
    if consequence.costs:
        yield Row(capitalised(consequence.costs), colour=theme.REFUSED, label="Costs")
    if consequence.gives:
        yield Row(capitalised(consequence.gives), colour=theme.GO, label="Gives")
    yield from map(Row, (*consequence.others, *consequence.remarks))
    # A sign stays with its figure, and the figure with its name.
    yield from (Row(re.sub(" ([−+])", JOINED, score), STRONG) for score in consequence.scores)
    if consequence.then:
        yield Row(consequence.then, colour=theme.SOFT_INK)
