"""Small widgets that the shell's screens share."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QButtonGroup, QHBoxLayout, QPushButton, QWidget

from desktop.shell.widgets.style import button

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

    def _toggled(self, chip: QPushButton, checked: bool) -> None:
        if checked:
            self.chosen.emit()


def flush_right(*widgets: QWidget) -> QWidget:
    holder = QWidget()
    row = QHBoxLayout(holder)
    row.setContentsMargins(0, 0, 0, 0)
    row.setSpacing(10)
    row.addStretch()
    for widget in widgets:
        row.addWidget(widget)
    return holder
