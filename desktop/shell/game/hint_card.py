"""The card that lists a hint's suggestions, and keeps out of the way of what they point at."""

from collections.abc import Sequence
from itertools import pairwise, product

from PySide6.QtCore import QMargins, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent, QKeyEvent, QMouseEvent
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QWidget

from desktop.shell.game.advice import Advice, AdviceButton, stack
from desktop.shell.game.chrome import Chrome
from desktop.shell.widgets.style import button
from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, brass
from desktop.table.view.placing import clear_places, hidden_area, kept_inside

WIDE, NARROW = 500, 320
HEAD, SHADOW, MARGIN, GAP = 48, 12, 12, 6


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
        self._shape: tuple[float, bool] = WIDE, False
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

    def float_in(self, room: QRect, spared: Sequence[QRect], *also: Sequence[QRect]) -> bool:
        """Lie clear of the spared, and on as little of the others as it can. Says if it could."""
        shadow = QMargins(*[self.px(SHADOW)] * 4)
        shape = self._shape
        for width, is_brief in product((WIDE, NARROW), (False, True)):
            self._fit(width, is_brief)
            here = self.geometry().marginsRemoved(shadow)
            if (
                self.isVisible()
                and room.contains(self.geometry())
                and not hidden_area(here, spared)
            ):
                return True
            places = clear_places(here.size(), room.marginsRemoved(shadow), spared)
            best = min(places, key=lambda it: [hidden_area(it, lot) for lot in also], default=None)
            if best is not None:
                self._show_at(best.marginsAdded(shadow).topLeft())
                return True
        self._fit(*shape)
        return False

    def dock_in(self, column: QRect) -> None:
        self._fit(NARROW, is_brief=False)
        if self.height() > column.height():
            self._fit(NARROW, is_brief=True)
        self._show_at(column.topLeft())

    @property
    def docked_width(self) -> int:
        return self._pixels(NARROW)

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
            to = self.geometry().translated(event.position().toPoint() - self._grip)
            self.setGeometry(kept_inside(to, parent.rect()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self._grip = None

    def paint(self, canvas: Canvas, box: Box) -> None:
        note = box.inset(SHADOW)
        canvas.shadow(note, 14, theme.PANEL_SHADOW)
        canvas.box(note, 14, (theme.CREAM, theme.PAPER_SHADE), brass(note), 3)
        middle = self._head.geometry().center().y() / self.scale
        canvas.icon("icons/hint", (note.x + 30, middle), 28, theme.BRASS_DARK)
        title = Box(note.x + 50, middle - 16, 120, 32)
        if box.w >= WIDE:
            canvas.text(title, "Hint", theme.serif(26), theme.INK, "left")

    def _show_at(self, corner: QPoint) -> None:
        self.move(corner)
        if not self.isVisible():
            self.show()
            self.raise_()

    def _pixels(self, width: float) -> int:
        return self.px(width * (1 + self.text_size) / 2)

    def _fit(self, units: float, is_brief: bool) -> None:
        self._shape, width = (units, is_brief), self._pixels(units)
        edge, gap = self.px(SHADOW + MARGIN), self.px(GAP)
        for option in self.options:
            option.is_brief = is_brief
        self._head.setGeometry(edge, edge, width - 2 * edge, self.px(HEAD))
        top = edge + self.px(HEAD) + gap
        self.resize(width, stack(self.options, edge, top, width - 2 * edge, gap) - gap + edge)
