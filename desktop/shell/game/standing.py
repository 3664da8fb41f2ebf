"""The ribbon's button for the score sheet, which says who leads."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton

from desktop.shell.widgets.style import scale_of
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.typesetting import SMALLEST_SHRINK, text_width
from engines.core.standings import Standings

SIZE = 272, 48
HEADLINE = theme.sans(18, 700)


class StandingButton(QAbstractButton):
    def __init__(self) -> None:
        super().__init__()
        self.lines = "Scores", ""
        self.setText("Scores")
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)

    def show_standings(self, standings: Standings) -> None:
        lines = standings.income or standings.cases[0].title, standings.headline
        if lines != self.lines:
            self.lines = lines
            self.setAccessibleDescription(". ".join(lines))
            self.update()

    def sizeHint(self) -> QSize:
        return QSize(*SIZE) * scale_of(self)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        scale, (above, below) = scale_of(self), self.lines
        box = Box(0, 0, self.width() / scale, self.height() / scale).inset(1)
        edge = theme.BRASS_LIGHT if self.hasFocus() or self.underMouse() else theme.PANEL_EDGE
        with QPainter(self) as painter:
            painter.scale(scale, scale)
            canvas = Canvas(painter)
            canvas.box(box, 10, theme.faint(theme.WELL, 0.6), edge, 1.2)
            cup, words = box.inset(10, 2).columns(24, ..., gap=10)
            canvas.art("icons/trophy", cup)
            # A long name takes both lines.
            if below and text_width(below, HEADLINE) * SMALLEST_SHRINK <= words.w:
                top, words = words.rows(18, ...)
                canvas.text(top, above, theme.sans(15), theme.MUTED, "left")
            canvas.text(words, below or above, HEADLINE, theme.CREAM, "left")
