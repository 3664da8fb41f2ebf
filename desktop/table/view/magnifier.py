"""The button that enlarges the board under the pointer."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.view.placing import hidden_area, kept_inside

SIDE = 28


class Magnifier(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setText("Enlarge")
        self.setToolTip("Enlarge (Z)")
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.hide()

    def offer(self, board: QRect, room: QRect, *spared: Sequence[QRect]) -> None:
        """Sit on the first corner of the board that hides least of each of these in turn."""
        corners = board.topRight(), board.bottomRight(), board.bottomLeft(), board.topLeft()
        half, size = QPoint(SIDE // 2, SIDE // 2), QSize(SIDE, SIDE)
        places = (kept_inside(QRect(corner - half, size), room) for corner in corners)
        self.setGeometry(min(places, key=lambda at: [hidden_area(at, each) for each in spared]))
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        box = Box(0, 0, self.width(), self.height()).inset(1.5)
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            canvas.box(box, box.h / 2, theme.PANEL, brass(box), 2)
            canvas.art("icons/zoom_in", box.inset(4))
