"""A game's options, of which only those that matter at the player count are shown."""

from collections.abc import Mapping

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QGridLayout,
    QStyledItemDelegate,
    QVBoxLayout,
    QWidget,
)

from desktop.shell.widgets.controls import Chips, Scroller
from desktop.shell.widgets.style import label, literal, scale_of
from engines.core.options import Option, Options, Setting, spell

MOST_CHIP_LETTERS = 24
COLUMN, GAP = 350, 20


class OptionField(QWidget):
    def __init__(self, option: Option) -> None:
        super().__init__()
        self.option = option
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        names = option.names or tuple(str(choice).capitalize() for choice in option.choices)
        self.control: QCheckBox | QComboBox | Chips[Setting]
        if option.is_switch:
            self.control = QCheckBox(literal(option.label))
        elif len("  ".join(names)) <= MOST_CHIP_LETTERS:
            self.control = Chips(dict(zip(option.choices, names, strict=True)), option.label)
        else:
            self.control = QComboBox(minimumContentsLength=8)
            self.control.setAccessibleName(option.label)
            self.control.setSizeAdjustPolicy(
                QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
            )
            # The default delegate ignores the style sheet.
            self.control.setItemDelegate(QStyledItemDelegate(self))
            self.control.addItems(names)
        if not option.is_switch:
            column.addWidget(label(option.label, "field"))
        column.addWidget(self.control)
        column.addWidget(label(option.help, "caption", wrap=True))
        column.addStretch()
        self.choose(option.default)

    @property
    def value(self) -> Setting:
        if isinstance(self.control, QCheckBox):
            return self.control.isChecked()
        if isinstance(self.control, QComboBox):
            return self.option.choices[self.control.currentIndex()]
        return self.control.value

    def choose(self, value: Setting) -> None:
        """Typed or as text, since it may come from a file; an unknown value gives the default."""
        choices = {spell(choice): choice for choice in self.option.choices}
        value = choices.get(spell(value), self.option.default)
        if isinstance(self.control, QCheckBox):
            self.control.setChecked(bool(value))
        elif isinstance(self.control, QComboBox):
            self.control.setCurrentIndex(self.option.choices.index(value))
        else:
            self.control.choose(value)


class OptionForm(Scroller):
    """In as many columns as fit."""

    def __init__(self, options: Mapping[str, Option]) -> None:
        sheet = QWidget()
        super().__init__(sheet)
        self.fields = {
            key: OptionField(option) for key, option in options.items() if not option.is_text
        }
        self._grid = QGridLayout()
        column = QVBoxLayout(sheet)
        column.setContentsMargins(0, 4, 4, 0)
        column.addLayout(self._grid)
        column.addStretch(1)
        for field in self.fields.values():
            self._grid.addWidget(field)

    @property
    def values(self) -> Options:
        return {key: field.value for key, field in self.fields.items()}

    def choose(self, values: Options) -> None:
        for key in values.keys() & self.fields.keys():
            self.fields[key].choose(values[key])

    def show_for(self, players: int) -> None:
        for field in self.fields.values():
            field.setVisible(field.option.applies_to(players))
        self._arrange()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange()
        super().resizeEvent(event)

    def _arrange(self) -> None:
        scale, grid = scale_of(self), self._grid
        shown = [field for field in self.fields.values() if not field.isHidden()]
        columns = max(1, min(len(shown), int(self.width() / scale / COLUMN)))
        grid.setSpacing(round(GAP * scale))
        for index, field in enumerate(shown):
            grid.removeWidget(field)
            grid.addWidget(field, *divmod(index, columns))
        for column in range(grid.columnCount()):
            grid.setColumnStretch(column, int(column < columns))
