"""The right of the editor: the form for what is selected, and a word on the value in hand."""

from collections.abc import Mapping

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QComboBox, QStyledItemDelegate, QVBoxLayout, QWidget

from desktop.shell.editor.checklist_strip import ChecklistStrip
from desktop.shell.editor.form.form import ADD, REMOVE, Form
from desktop.shell.editor.form.lines import Role
from desktop.shell.editor.form.rows import SOURCES
from desktop.shell.editor.lens import Lens
from desktop.shell.widgets.controls import Scroller
from desktop.shell.widgets.style import label, scale_of
from engines.core.components import Place
from engines.sets import shapes
from engines.sets.draft import Draft

HELP_HEIGHT = 68
NO_VALUE = "Click anything on the drawing to see its values here."


class Inspector(QWidget):
    picked = Signal(object)
    """With the place of a card that was picked by its name."""

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.strip, self.lens, self.form = ChecklistStrip(), Lens(), Form(draft)
        self.names = QComboBox(maxVisibleItems=20, minimumContentsLength=4)
        self.names.setSizeAdjustPolicy(
            QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon
        )
        self.names.setAccessibleName("Card")
        self.names.setItemDelegate(QStyledItemDelegate(self.names))
        self._places: list[Place] = []
        self.names.activated.connect(lambda at: self.picked.emit(self._places[at]))
        self.help = label(role="caption", wrap=True)
        self.help.setAlignment(Qt.AlignmentFlag.AlignBottom)
        self._words = Scroller(self.help)
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(6)
        for part in (self.strip, self.names, self.lens, self.form, self._words):
            column.addWidget(part, part is self.form)

    def show_names(self, names: Mapping[Place, str], selected: Place) -> None:
        self.names.setVisible(bool(names))
        self._places, shown = list(names), map(self.names.itemText, range(self.names.count()))
        if list(names.values()) != list(shown):
            self.names.clear()
            self.names.addItems(list(names.values()))
        self.names.setCurrentIndex(self._places.index(selected) if selected in names else -1)

    def explain(self) -> None:
        if (row := self.form.current) is None:
            self.help.setText(_keys() if self.form.rows else NO_VALUE)
            return
        line, source = row.line, row.mark.source
        parts = shapes.parts(line.shape, line.value) if line.role is Role.VALUE else []
        legends = [shapes.legend(part.shape) for part in parts]
        said = list(dict.fromkeys(it.text for it in (shapes.legend(line.shape), *legends)))
        said.append(shapes.summary(shapes.narrow(line.shape, line.value)) if line.value else "")
        if not any(said):
            groups = (it.line.shape for it in self.form.around(row))
            said = [next(filter(None, (shapes.legend(it).text for it in groups)), "")]
        said += [f"{SOURCES[source]}."] if source in SOURCES else []
        self.help.setText(" ".join(filter(None, said)) or _keys())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._words.setFixedHeight(round(HELP_HEIGHT * scale_of(self)))
        return super().event(event)


def _keys() -> str:
    add, remove = (key.toString(QKeySequence.SequenceFormat.NativeText) for key in (ADD, REMOVE))
    return f"Type over a value and press Enter. {add} adds a value, and {remove} removes one."
