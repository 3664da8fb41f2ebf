"""The card that lists a hint's suggestions, and keeps out of the way of what they point at."""

from collections.abc import Sequence
from itertools import pairwise, product

from PySide6.QtCore import QPoint, QRect, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from desktop.shell.game.advice import Advice, AdviceButton, stack
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button
from desktop.table import theme
from desktop.table.canvas import Canvas, brass
from desktop.table.geometry import Box

WIDTH, HEAD, SHADOW, MARGIN, GAP = 500, 48, 12, 12, 6
COLUMNS, ROWS = 16, 6


class HintCard(Chrome):
    picked = Signal()
    played = Signal()
    closed = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAccessibleName("Hint")
        self.options: list[AdviceButton] = []
        self._group = QButtonGroup(self)
        self._group.idClicked.connect(self.picked)
        self._grip: QPoint | None = None
        self.play_button, self.close_button = button("Play it", "check", "go"), button("Close")
        self.play_button.setAccessibleName("Play the chosen suggestion")
        self.close_button.setAccessibleName("Close the hint")
        self.play_button.clicked.connect(self.played)
        self.close_button.clicked.connect(self.closed)
        self._head = QWidget(self)
        row = QHBoxLayout(self._head)
        row.setContentsMargins(0, 0, 0, 0)
        row.addStretch()
        row.addWidget(self.close_button)
        row.addWidget(self.play_button)
        self.hide()

    @property
    def chosen(self) -> int:
        return max(0, self._group.checkedId())

    def offer(self, advice: Sequence[Advice], chosen: int = 0) -> None:
        for old in self.options:
            self._group.removeButton(old)
            old.hide()
            old.deleteLater()
        self.options = [AdviceButton(each, self) for each in advice]
        for index, option in enumerate(self.options):
            self._group.addButton(option, index)
            option.setChecked(index == chosen)
        order = [*self.options, self.play_button, self.close_button]
        for first, second in pairwise(order):
            self.setTabOrder(first, second)

    def take_focus(self) -> None:
        if self.isVisible():
            option = self.options[self.chosen]
            option.setFocus()
            said = f"Hint. {option.accessibleName()}. {option.accessibleDescription()}"
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self, said))

    def show_in(self, room: QRect, *to_spare: Sequence[QRect]) -> None:
        """Where it hides least of the first lot, and so on. Only the first makes it move again."""

        def hidden_by(place: QRect) -> list[int]:
            paper = place.adjusted(*[self.px(SHADOW)] * 2, *[-self.px(SHADOW)] * 2)
            overlaps = ([paper.intersected(rect) for rect in lot] for lot in to_spare)
            return [sum(o.width() * o.height() for o in lot) for lot in overlaps]

        for is_brief in (False, True):
            self._fit(is_brief)
            best = min(self._places(room), key=hidden_by)
            if room.contains(best) and not hidden_by(best)[0]:
                break
        here = self.geometry()
        here.moveBottom(min(here.bottom(), room.bottom()))
        stays = self.isVisible() and room.contains(here)
        self.setGeometry(here if stays and hidden_by(here)[0] <= hidden_by(best)[0] else best)
        if not self.isVisible():
            self.show()
            self.raise_()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, focused = event.key(), self.focusWidget()
        if key == Qt.Key.Key_Escape:
            self.closed.emit()
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            (self.closed if focused is self.close_button else self.played).emit()
        elif 0 <= (index := key - Qt.Key.Key_1) < len(self.options):
            self.options[index].setFocus()
            self.options[index].click()
        else:
            event.ignore()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._grip = event.position().toPoint()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._grip is not None and (parent := self.parentWidget()) is not None:
            to, spare = self.pos() + event.position().toPoint() - self._grip, parent.size()
            spare -= self.size()
            self.move(max(0, min(to.x(), spare.width())), max(0, min(to.y(), spare.height())))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def paint(self, canvas: Canvas, box: Box) -> None:
        note = box.inset(SHADOW)
        canvas.shadow(note, 14, theme.PANEL_SHADOW)
        canvas.box(note, 14, (theme.CREAM, theme.PAPER_SHADE), brass(note), 3)
        middle = self._head.geometry().center().y() / self.scale
        canvas.icon("icons/hint", (note.x + 30, middle), 28, theme.BRASS_DARK)
        title = Box(note.x + 50, middle - 16, 120, 32)
        canvas.text(title, "Hint", theme.serif(26), theme.INK, "left")

    def _places(self, room: QRect) -> list[QRect]:
        spare = room.size() - self.size()
        across, down = max(0, spare.width()), max(0, spare.height())
        grid = product(range(COLUMNS, -1, -1), range(ROWS + 1))
        corners = (QPoint(across * x // COLUMNS, down * y // ROWS) for x, y in grid)
        return [QRect(room.topLeft() + corner, self.size()) for corner in corners]

    def _fit(self, is_brief: bool) -> None:
        width = self.px(WIDTH if is_brief else WIDTH * self.text_size)
        edge, gap = self.px(SHADOW + MARGIN), self.px(GAP)
        for option in self.options:
            option.is_brief = is_brief
        self._head.setGeometry(edge, edge, width - 2 * edge, self.px(HEAD))
        top = edge + self.px(HEAD) + gap
        self.resize(width, stack(self.options, edge, top, width - 2 * edge, gap) - gap + edge)
