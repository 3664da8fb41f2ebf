"""The note of a guided game, which points at a part of the table."""

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button, label
from desktop.table import theme
from desktop.table.canvas import Canvas, brass
from desktop.table.geometry import Box
from desktop.table.guide import Tip

WIDTH, MARGIN, GAP = 520, 16, 14


class Pointer(QWidget):
    """A ring around what the note speaks of, and a line to it. Clicks pass through."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._ring, self._note = QRect(), QRect()
        self.hide()

    def point(self, ring: QRect, note: QRect) -> None:
        self.setGeometry(ring.united(note).adjusted(-MARGIN, -MARGIN, MARGIN, MARGIN))
        self._ring, self._note = ring.translated(-self.pos()), note.translated(-self.pos())
        self.show()
        self.raise_()
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        ring = Box(self._ring.x(), self._ring.y(), self._ring.width(), self._ring.height())
        x, y = self._note.center().x(), self._note.center().y()
        nearest = min(max(x, ring.x), ring.right), min(max(y, ring.y), ring.bottom)
        with QPainter(self) as painter:
            canvas = Canvas(painter)
            canvas.glow(ring.inset(-2), 14, theme.BRASS_LIGHT, 12, 3.5)
            canvas.line((x, y), nearest, theme.BRASS_LIGHT, 4)
            canvas.disc(nearest, 7, theme.BRASS_LIGHT, theme.BRASS_DARK)


class Coach(Chrome):
    understood = Signal()
    skipped = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._pointer = Pointer(parent)
        self.title, self.text = label(role="tip title", wrap=True), label(role="tip", wrap=True)
        self.skip_button, self.next_button = button("Skip the guide"), button("Got it", role="go")
        self.skip_button.clicked.connect(self.skipped)
        self.next_button.clicked.connect(self.understood)
        row, self._column = QHBoxLayout(), QVBoxLayout(self)
        row.addWidget(self.skip_button)
        row.addStretch()
        row.addWidget(self.next_button)
        self._column.addWidget(self.title)
        self._column.addWidget(self.text)
        self._column.addLayout(row)
        for made in (self.skip_button, self.next_button):
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.hide()

    def show_tip(
        self, tip: Tip, asks_for_a_move: bool, target: QRect, room: QRect, in_use: list[QRect]
    ) -> None:
        """Beside the target, on the side where it hides least of what the player may use."""
        self.title.setText(tip.title)
        self.text.setText(tip.text)
        self.setAccessibleName(f"{tip.title}. {tip.text}")
        self.next_button.setHidden(asks_for_a_move)
        self._column.setContentsMargins(*[self.px(MARGIN + 22)] * 4)
        self._column.setSpacing(self.px(10))
        self.ensurePolished()
        width = self.px(WIDTH * self.text_size)
        self.resize(width, self._column.totalHeightForWidth(width))

        def hidden_by(place: QRect) -> tuple[int, int]:
            overlaps = (place.intersected(rect) for rect in (target, *in_use))
            distance = (place.center() - target.center()).manhattanLength()
            return sum(o.width() * o.height() for o in overlaps), distance

        self.setGeometry(min(self._places(target, room), key=hidden_by))
        self._pointer.point(target, self.geometry())
        self.show()
        self.raise_()

    def dismiss(self) -> None:
        self._pointer.hide()
        self.hide()

    def paint(self, canvas: Canvas, box: Box) -> None:
        note = box.inset(MARGIN)
        canvas.shadow(note, 14, theme.PANEL_SHADOW)
        canvas.box(note, 14, (theme.CREAM, theme.PAPER_SHADE), brass(note), 3)

    def _places(self, target: QRect, room: QRect) -> list[QRect]:
        (width, height), gap = (self.width(), self.height()), self.px(GAP)
        xs = (target.left() - width - gap, target.center().x() - width // 2, target.right() + gap)
        ys = (target.top() - height - gap, target.center().y() - height // 2, target.bottom() + gap)
        return [
            QRect(
                QPoint(
                    max(room.left(), min(x, room.right() - width)),
                    max(room.top(), min(y, room.bottom() - height)),
                ),
                self.size(),
            )
            for x in (*xs, room.left(), room.right())
            for y in (*ys, room.top(), room.bottom())
        ]
