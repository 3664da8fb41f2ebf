"""A dark well that paints itself, in the units of the window."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from desktop.shell.widgets.style import scale_of
from desktop.table.geometry import Box, Point
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas

LEAST_SIDE = 90


class Pane(QWidget):
    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(LEAST_SIDE, LEAST_SIDE)

    @property
    def box(self) -> Box:
        return Box(0, 0, self.width() / scale_of(self), self.height() / scale_of(self))

    def point_of(self, event: QMouseEvent) -> Point:
        return event.position().x() / scale_of(self), event.position().y() / scale_of(self)

    def take_input(self, cursor: Qt.CursorShape) -> None:
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setCursor(cursor)

    def paint(self, canvas: Canvas) -> None:
        raise NotImplementedError

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(scale_of(self), scale_of(self))
            canvas = Canvas(painter)
            edge = theme.BRASS if self.hasFocus() else None
            canvas.box(self.box.inset(1), 12, theme.WELL, edge, 1.5)
            self.paint(canvas)
