"""The button that enlarges the board under the pointer, and takes the player back."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.view.placing import hidden_area, kept_inside

SIDE = 28
BACK = QSize(112, 32)
ENLARGE, GO_BACK = "Enlarge (Z)", "Back (Z)"


class Magnifier(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self._is_way_back = False
        self.hide()

    def offer(self, board: QRect, room: QRect, spared: Sequence[Sequence[QRect]]) -> None:
        """Sit on a corner of the board, where it hides least of the first lot spared, and so on."""
        spots = board.topRight(), board.bottomRight(), board.bottomLeft(), board.topLeft()
        places = [QRect(at - QPoint(SIDE // 2, SIDE // 2), QSize(SIDE, SIDE)) for at in spots]
        self._appear(False, places, room, spared)

    def offer_way_back(self, room: QRect, spared: Sequence[Sequence[QRect]]) -> None:
        xs, ys = (room.right(), room.left()), (room.top(), room.bottom())
        places = [QRect(QPoint(x, y), BACK) for y in ys for x in xs]
        self._appear(True, places, room.adjusted(6, 6, -6, -6), spared)

    def paintEvent(self, event: QPaintEvent) -> None:
        box = Box(0, 0, self.width(), self.height()).inset(1.5)
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            canvas.box(box, box.h / 2, theme.PANEL, brass(box), 2)
            if not self._is_way_back:
                canvas.art("icons/zoom_in", box.inset(4))
                return
            icon, words = box.inset(8, 5).columns(20, ..., gap=4)
            canvas.art("icons/zoom_out", icon)
            canvas.text(words, self.text(), theme.sans(16, 600), theme.CREAM)

    def _appear(
        self,
        is_way_back: bool,
        places: Sequence[QRect],
        room: QRect,
        spared: Sequence[Sequence[QRect]],
    ) -> None:
        self._is_way_back = is_way_back
        self.setText(GO_BACK if is_way_back else ENLARGE)
        self.setToolTip("" if is_way_back else ENLARGE)
        inside = [kept_inside(place, room) for place in places]
        self.setGeometry(min(inside, key=lambda place: [hidden_area(place, it) for it in spared]))
        self.show()
