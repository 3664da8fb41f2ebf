"""The widgets in which one value is changed."""

import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import inspect
from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QHBoxLayout,
    QLabel,
    QLineEdit,
    QMenu,
    QStyledItemDelegate,
    QWidget,
)

from desktop.shell.widgets.style import button, label, literal
from engines.core.components import LARGEST_SET, Place
from engines.core.errors import ComponentError
from engines.sets import shapes
from engines.sets.documents import as_text, from_text
from engines.sets.shapes import Shape

NOTHING = "none"


def word_for(value: Any) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, float) and value.is_integer():
        return str(int(value))
    return as_text(value)


def spelled(word: Any) -> str:
    return word_for(word).replace("_", " ") or NOTHING


class Field(QWidget):
    """It reports a value when one is picked, or when what was typed is finished."""

    changed = Signal(object)

    def __init__(self, *parts: QWidget) -> None:
        super().__init__()
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(4)
        for part in parts:
            row.addWidget(
                part, 3 if isinstance(part, ChoiceField) else not isinstance(part, QLabel)
            )
        self.setFocusProxy(parts[0])

    def show_value(self, value: Any) -> None:
        raise NotImplementedError

    def finish(self) -> None:
        """Report what is being typed."""

    def begin(self, by_mouse: bool = False) -> None:
        self.setFocus()

    def begin_item(self, at: int) -> None:
        """With only one of its several values ready to be typed over."""
        self.begin()


class _Line(QLineEdit):
    shown = ""

    def event(self, event: QEvent) -> bool:
        # Until something is typed here, Undo and Redo are the set's.
        if event.type() == QEvent.Type.ShortcutOverride and not self.isModified():
            return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and self.isModified():
            self.setText(self.shown)
            self.selectAll()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        """A click selects the value, as Tab does, so that typing replaces it."""
        super().focusInEvent(event)
        if event.reason() == Qt.FocusReason.MouseFocusReason:
            QTimer.singleShot(0, self, self.selectAll)


class TextField(Field):
    def __init__(self, shape: Shape, *beside: QWidget) -> None:
        # Qt's own limit would cut a long text short, and then write it back.
        self.line = _Line(maxLength=LARGEST_SET)
        super().__init__(self.line, *beside)
        self.shape = shape
        self.line.editingFinished.connect(self.finish)

    def show_value(self, value: Any) -> None:
        text = self.line.shown = self.write(value)
        if not self.line.isModified() and self.line.text() != text:
            self.line.setText(text)
            self.line.setCursorPosition(0)

    def finish(self) -> None:
        if self.line.isModified():
            self.line.setModified(False)
            self.changed.emit(self.read(self.line.text()))

    def begin(self, by_mouse: bool = False) -> None:
        self.setFocus()
        self.line.selectAll()

    def write(self, value: Any) -> str:
        return word_for(value)

    def read(self, text: str) -> Any:
        return _read(self.shape, text)


class ListField(TextField):
    """Words or numbers with commas between them. The start of a word is enough."""

    def __init__(self, shape: Shape, each: Shape, words: Sequence[Any]) -> None:
        adding = button("", "chevron_down", "tool")
        super().__init__(shape, *[adding] * bool(words))
        self._each, self._words = each, words
        self._value: list[Any] = []
        self.line.setPlaceholderText(NOTHING)
        adding.setAccessibleName("Add a word")
        adding.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.menu = QMenu(self)
        self.menu.aboutToShow.connect(self._fill_menu)
        adding.setMenu(self.menu)

    def write(self, value: Any) -> str:
        if not isinstance(value, list):
            return word_for(value)
        self._value = value
        return ", ".join(map(spelled if self._words else word_for, value))

    def read(self, text: str) -> Any:
        is_free_text = not self._words and isinstance(
            shapes.narrow(self._each, ""), inspect.StrType
        )
        items = []
        for item in filter(None, map(str.strip, re.split("[,;]", text))):
            is_whole = is_free_text or self._meant(item) in self._words
            items += [item] if is_whole else item.split()
        return [self._meant(item) for item in items]

    def begin_item(self, at: int) -> None:
        self.begin()
        for item in list(re.finditer("[^, ][^,]*", self.line.text()))[at : at + 1]:
            self.line.setSelection(item.start(), len(item[0]))

    def _meant(self, text: str) -> Any:
        typed = shapes.fold(text)
        exact = [word for word in self._words if shapes.fold(spelled(word)) == typed]
        begun = exact or [word for word in self._words if shapes.fold(word).startswith(typed)]
        return begun[0] if len(begun) == 1 else _read(self._each, text)

    def _fill_menu(self) -> None:
        self.finish()
        self.menu.clear()
        value = self._value
        for word in self._words:
            add = partial(self.changed.emit, [*value, word])
            self.menu.addAction(literal(f"Add {spelled(word)}"), add)
        self.menu.addSeparator()
        for at in sorted({value.index(word) for word in value}):
            remove = partial(self.changed.emit, value[:at] + value[at + 1 :])
            self.menu.addAction(literal(f"Remove {spelled(value[at])}"), remove)


class _Combo(QComboBox):
    """Typing picks the first word that begins so. Qt's own search steps on at each repeat."""

    left = Signal()
    typed = ""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Backspace:
            self.typed = self.typed[:-1]
        elif event.text().isalnum() or (self.typed and event.text() in (" ", "-")):
            self.typed += event.text()
        else:
            super().keyPressEvent(event)
            return
        if self.typed and self.match >= 0:
            self.setCurrentIndex(self.match)

    @property
    def match(self) -> int:
        whole = self.findText(self.typed, Qt.MatchFlag.MatchFixedString)
        return whole if whole >= 0 else self.findText(self.typed, Qt.MatchFlag.MatchStartsWith)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.left.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        # The wheel scrolls the form, and must not change what passes under the pointer.
        event.ignore()


class ChoiceField(Field):
    def __init__(
        self, words: Sequence[Any], names: Mapping[str, str] = {}, tips: Mapping[str, str] = {}
    ) -> None:
        self._names, self._tips = names, tips
        self.box = _Combo(maxVisibleItems=16, minimumContentsLength=4)
        super().__init__(self.box)
        self._words = self._listed = list(words)
        self.box.setSizeAdjustPolicy(_Combo.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.box.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.box.setItemDelegate(QStyledItemDelegate(self.box))
        self.box.activated.connect(self._pick)
        self.box.left.connect(self.finish)

    def finish(self) -> None:
        """Letters that begin no word are reported as they are, so that they are refused."""
        if self.box.typed:
            typed, at, self.box.typed = self.box.typed, self.box.match, ""
            self.changed.emit(self._listed[at] if at >= 0 else typed)

    def show_value(self, value: Any) -> None:
        if self.box.typed:
            return
        listed = self._words if value in self._words else [*self._words, value]
        if listed != self._listed or not self.box.count():
            self._listed = listed
            self.box.clear()
            self.box.addItems([self._names.get(str(word)) or spelled(word) for word in listed])
            for at, word in enumerate(listed):
                self.box.setItemData(at, self._tips.get(str(word)), Qt.ItemDataRole.ToolTipRole)
        self.box.setCurrentIndex(listed.index(value))

    def begin(self, by_mouse: bool = False) -> None:
        self.setFocus()
        if by_mouse:
            self.box.showPopup()

    def _pick(self, at: int) -> None:
        self.box.typed = ""
        self.changed.emit(self._listed[at])


class SwitchField(Field):
    def __init__(self) -> None:
        self.box = QCheckBox()
        super().__init__(self.box)
        self.box.clicked.connect(lambda: self.changed.emit(self.box.isChecked()))

    def show_value(self, value: Any) -> None:
        self.box.setChecked(value is True)
        self.box.setText(literal(word_for(value)))


class RowField(Field):
    """A fixed few values side by side, such as a market and its arrows."""

    def __init__(self, fields: Sequence[Field], titles: Sequence[str]) -> None:
        captions = [
            label(title, "caption")
            if isinstance(field, TextField) and not title.isdecimal()
            else None
            for field, title in zip(fields, titles, strict=True)
        ]
        super().__init__(*(it for pair in zip(captions, fields, strict=True) for it in pair if it))
        self.setFocusProxy(fields[0])
        self.fields, self._value = fields, [None] * len(fields)
        for at, (field, title) in enumerate(zip(fields, titles, strict=True)):
            field.setToolTip(title)
            field.changed.connect(partial(self._change, at))

    def show_value(self, value: Any) -> None:
        self._value = list(value)
        for field, each in zip(self.fields, value, strict=True):
            field.show_value(each)

    def finish(self) -> None:
        for field in self.fields:
            field.finish()

    def begin(self, by_mouse: bool = False) -> None:
        self.fields[0].begin(by_mouse)

    def begin_item(self, at: int) -> None:
        self.fields[at].begin(by_mouse=True)

    def _change(self, at: int, value: Any) -> None:
        self.changed.emit(
            [*self._value[:at], "" if value is None else value, *self._value[at + 1 :]]
        )


class DrawnField(TextField):
    """Points that are only ever dragged."""

    def write(self, value: Any) -> str:
        self.line.setReadOnly(True)
        return "on the board"


def choices_at(shape: Shape, data: Any, place: Place) -> list[Any]:
    ids = shapes.ids_among(shape, data, place)
    words = ids or shapes.words(shape)
    if words and shapes.is_optional(shape):
        return [None, *words]
    return [*ids, ""] if ids else words


def field_for(shape: Shape, value: Any, data: Any, place: Place) -> Field:
    meant = shapes.narrow(shape, value)
    each = shapes.element(meant) if not isinstance(meant, inspect.DictType) else None
    if isinstance(meant, inspect.TupleType) and isinstance(value, list):
        if len(value) == len(meant.item_types):
            parts = shapes.parts(meant, value)
            fields = [field_for(it.shape, it.value, data, place) for it in parts]
            return RowField(fields, [shapes.title_of(it.key, it.shape) for it in parts])
    elif each is not None and shapes.is_scalar(each):
        return ListField(shape, each, [it for it in choices_at(each, data, place) if it != ""])
    elif each is not None and shapes.legend(shape).is_drawn:
        return DrawnField(shape)
    if isinstance(meant, inspect.BoolType) and len(shapes.alternatives(shape)) == 1:
        return SwitchField()
    choices = choices_at(shape, data, place)
    entries = shapes.entries_among(shape, data, place).items()
    names = {key: it.get("name", "") for key, it in entries if isinstance(it, dict)}
    return ChoiceField(choices, names) if choices else TextField(shape)


def _read(shape: Shape, text: str) -> Any:
    """What cannot be read is work too, so it stays as it was typed, to be mended."""
    with suppress(ComponentError):
        return from_text(shape, text)
    return text
