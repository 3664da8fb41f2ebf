"""Small widgets that the shell's screens share."""

from collections.abc import Mapping
from functools import partial
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QSize, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import (
    QButtonGroup,
    QHBoxLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSlider,
    QStyle,
    QVBoxLayout,
    QWidget,
)

from desktop.shell.widgets.style import button
from desktop.table.paint import art

T = TypeVar("T")


class Chips(QWidget, Generic[T]):
    """A row of choices of which one is always taken."""

    chosen = Signal()

    def __init__(self, names: Mapping[T, str], subject: str) -> None:
        super().__init__()
        self.setAccessibleName(subject)
        self.chips = {value: button(name, role="chip") for value, name in names.items()}
        self._group = QButtonGroup(self)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for chip in self.chips.values():
            chip.setCheckable(True)
            chip.setAutoDefault(False)
            self._group.addButton(chip)
            row.addWidget(chip)
        self.choose(next(iter(names)))
        self._group.buttonToggled.connect(self._toggled)

    @property
    def value(self) -> T:
        return next(value for value, chip in self.chips.items() if chip.isChecked())

    def choose(self, value: T) -> None:
        """A value that is not on offer changes nothing."""
        if value in self.chips:
            self.chips[value].setChecked(True)

    def picture(self, value: T, emblem: str, name: str) -> None:
        """Let an emblem stand for a choice, whose name is then given on hovering and read out."""
        chip = self.chips[value]
        chip.setProperty("tight", True)
        chip.setIcon(art.icon(emblem))
        chip.setAccessibleName(name)
        chip.setToolTip(name.replace("<", "‹"))

    def _toggled(self, chip: QPushButton, checked: bool) -> None:
        if checked:
            self.chosen.emit()


class Picker(QPushButton, Generic[T]):
    """A choice that opens a menu, in which each value has its name and a sentence about it."""

    chosen = Signal()

    def __init__(self, entries: Mapping[T, tuple[str, str]], subject: str) -> None:
        super().__init__()
        self.setProperty("role", "picker")
        self.setAutoDefault(False)
        self._entries, self._subject = entries, subject
        give_menu(self, menu := QMenu(self))
        self.entries = {
            value: menu.addAction(f"{name}\t{about}", partial(self.choose, value))
            for value, (name, about) in entries.items()
        }
        self.value = next(iter(entries))
        self.choose(self.value)
        menu.aboutToShow.connect(self._mark_value)

    def choose(self, value: T) -> None:
        """A value that is not on offer changes nothing."""
        if value in self._entries:
            self.value, (name, about) = value, self._entries[value]
            self.setText(name)
            self.setToolTip(about)
            self.setAccessibleName(f"{self._subject}: {name}")
            self.chosen.emit()

    def sizeHint(self) -> QSize:
        """As wide as its longest name needs, so that pickers in a column line up."""
        widths = [self.fontMetrics().horizontalAdvance(it) for it, _ in self._entries.values()]
        spare = max(widths) - self.fontMetrics().horizontalAdvance(self.text())
        return super().sizeHint() + QSize(spare, 0)

    def _mark_value(self) -> None:
        self.menu().setActiveAction(self.entries[self.value])


class Scroller(QScrollArea):
    """Asks for the height that its content needs, and scrolls if it is given less."""

    def __init__(self, content: QWidget) -> None:
        super().__init__(widgetResizable=True)
        self._content = content
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setWidget(content)
        self.verticalScrollBar().rangeChanged.connect(self._offer_focus)

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        content, least = self._content, self._content.minimumSizeHint().width()
        bar = self.horizontalScrollBar().sizeHint().height() if least > width else 0
        if content.hasHeightForWidth():
            return content.heightForWidth(max(width, least)) + bar
        return content.sizeHint().height() + bar

    def minimumSizeHint(self) -> QSize:
        return QSize(0, 0)

    def viewportEvent(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self.updateGeometry()
        return super().viewportEvent(event)

    def _offer_focus(self, first: int, last: int) -> None:
        """Tab stops here only while there is something for the arrow keys to scroll to."""
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if last > first else Qt.FocusPolicy.NoFocus)


def give_menu(made: QPushButton, menu: QMenu) -> None:
    made.setMenu(menu)
    # The menu takes the pointer, so Qt never tells the button that it has left.
    menu.aboutToHide.connect(partial(made.setAttribute, Qt.WidgetAttribute.WA_UnderMouse, False))


def centred(widget: QWidget) -> QWidget:
    """A holder in which the widget has the full width, and no more height than it needs."""
    holder = QWidget()
    column = QVBoxLayout(holder)
    column.setContentsMargins(0, 0, 0, 0)
    column.addStretch()
    column.addWidget(widget)
    column.addStretch()
    return holder


def flush_right(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(10)
    row.addStretch()
    for widget in widgets:
        row.addWidget(widget)
    return holder


class Slider(QSlider):
    """A click puts the handle under the pointer, ready to be dragged."""

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.setFocus()
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            handle = self.style().pixelMetric(QStyle.PixelMetric.PM_SliderLength, None, self)
            x, span = round(event.position().x() - handle / 2), self.width() - handle
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), x, span))
