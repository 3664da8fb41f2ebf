"""One line of a form as a widget: its source, its title, its field and its buttons."""

from collections.abc import Hashable
from functools import partial
from typing import Any

from PySide6.QtCore import QPointF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QMenu, QPushButton, QWidget

from desktop.shell.editor.faces import SourceMark
from desktop.shell.editor.form.fields import ChoiceField, Field, choices_at, field_for
from desktop.shell.editor.form.lines import Line, Role
from desktop.shell.widgets.style import button, label, literal, scale_of
from desktop.table.paint.canvas import Canvas
from engines.core.components import Source
from engines.sets import shapes

INDENT, TITLE_WIDTH, NUMBER_WIDTH, DEEPEST = 12, 160, 34, 5
SOURCES: dict[str, str] = {
    Source.STAND_IN: "A stand-in: our guess, not the printed value",
    Source.OWNER: "As printed in your box",
    Source.RULEBOOK: "From the rulebook",
    Source.PUBLIC: "From a public transcription",
}


class SourceButton(QPushButton):
    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setProperty("role", "mark")
        self.source = ""

    def show_source(self, source: str) -> None:
        self.source, words = source, SOURCES.get(source, "")
        self.setEnabled(source in SOURCES)
        self.setAccessibleName(words)
        self.setToolTip(f"{words}. Click to confirm it." if source == Source.STAND_IN else words)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.source:
            face, scale = SourceMark(self.source), scale_of(self)
            corner = QPointF(self.rect().center()) - QPointF(*face.size) * scale / 2
            with (
                QPainter(self) as painter,
                (canvas := Canvas(painter)).placed(corner.toTuple(), scale),
            ):
                face.paint(canvas)


class Row(QWidget):
    changed = Signal(object)
    sourced = Signal(str)
    opened = Signal(object)
    """With the key of an empty field that should get a line."""
    grown = Signal(str)
    """With the key of the new entry, if there is a choice of keys."""
    removed = Signal()

    def __init__(self, line: Line, data: Any) -> None:
        super().__init__()
        self.line, self._data = line, data
        self.mark = SourceButton()
        self.mark.clicked.connect(self._mark_clicked)
        is_value = line.role is Role.VALUE
        self.title = label(role="value" if is_value else "key" if line.depth else "name", wrap=True)
        self.field = self._field()
        self.adding, self.removing = button("", "plus", "tool"), button("", "close", "tool")
        self.adding.clicked.connect(self.offer_additions)
        self.removing.clicked.connect(self.removed)
        self.removing.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self._row = QHBoxLayout(self)
        self._row.setSpacing(4)
        self._row.addWidget(self.mark)
        self._row.addWidget(self.title, self.field is None)
        if self.field is not None:
            self._row.addWidget(self.field, 1)
            self.field.changed.connect(self.changed)
        self._row.addWidget(self.adding)
        self._row.addWidget(self.removing)
        self.setFocusProxy(self.field or self.adding)

    def show_line(self, line: Line, data: Any, source: str) -> None:
        self.line, self._data = line, data
        scale, indent = scale_of(self), INDENT * min(DEEPEST, max(0, line.depth - 1))
        self._row.setContentsMargins(round(indent * scale), 0, 0, 0)
        self.mark.show_source(source)
        self.title.setText(line.title)
        if self.field is not None:
            width = NUMBER_WIDTH if line.title.isdecimal() else TITLE_WIDTH - indent
            self.title.setFixedWidth(round(width * scale))
            self.field.show_value(self._kind if line.role is Role.KIND else line.value)
            for part in self.field.findChildren(QWidget):
                part.setAccessibleName(part.accessibleName() or line.title)
        for made, verb, is_shown in (
            (self.adding, "Add to", line.can_grow or line.unset),
            (self.removing, "Remove", line.is_removable),
        ):
            made.setVisible(bool(is_shown))
            made.setAccessibleName(f"{verb} {line.title}")
            made.setToolTip(f"{verb} this")

    def begin(self, by_mouse: bool = False) -> None:
        if self.field is None:
            self.setFocus()
        else:
            self.field.begin(by_mouse)

    def offer_additions(self) -> None:
        line, menu = self.line, QMenu(self, toolTipsVisible=True)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for part in line.unset:
            title = literal(shapes.title_of(part.key, part.shape))
            action = menu.addAction(title, partial(self.opened.emit, part.key))
            action.setToolTip(shapes.legend(part.shape).text)
        for key in self._free_keys():
            menu.addAction(literal(shapes.title_of(key)), partial(self.grown.emit, key))
        if menu.isEmpty():
            menu.deleteLater()
            self.grown.emit("")
        else:
            menu.popup(self.adding.mapToGlobal(self.adding.rect().bottomLeft()))

    def _free_keys(self) -> list[str]:
        line = self.line
        key = getattr(shapes.narrow(line.shape, line.value), "key_type", None)
        keys = (
            []
            if key is None
            else shapes.words(key) or shapes.ids_among(key, self._data, line.place)
        )
        allowed = shapes.legend(line.shape).only or keys
        return [str(it) for it in keys if it in allowed and str(it) not in (line.value or ())]

    @property
    def _kind(self) -> Any:
        line = self.line
        return line.value and getattr(shapes.narrow(line.shape, line.value), "tag", None)

    def _field(self) -> Field | None:
        line = self.line
        if line.role is Role.KIND:
            tips = {tag: shapes.summary(kind) for tag, kind in shapes.kinds(line.shape).items()}
            return ChoiceField([*[None] * shapes.is_optional(line.shape), *tips], tips=tips)
        if line.role is Role.VALUE:
            return field_for(line.shape, line.value, self._data, line.place)
        return None

    def _mark_clicked(self) -> None:
        if self.mark.source == Source.STAND_IN:
            self.sourced.emit(Source.OWNER)
            return
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for source, words in SOURCES.items():
            menu.addAction(words, partial(self.sourced.emit, source))
        menu.popup(self.mark.mapToGlobal(self.mark.rect().bottomLeft()))


def widgets_key(line: Line, data: Any) -> Hashable:
    """Equal for two lines that one `Row` can show."""
    if line.role is not Role.VALUE:
        return line.place, line.role, line.depth, id(line.shape)
    meant = shapes.narrow(line.shape, line.value)
    held = getattr(meant, "item_types", None) or [shapes.element(meant) or line.shape]
    choices = tuple(tuple(choices_at(shape, data, line.place)) for shape in held)
    is_whole_row = isinstance(line.value, list) and len(line.value) == len(held) > 1
    return line.place, line.depth, id(meant), choices, is_whole_row
