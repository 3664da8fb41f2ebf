"""A draft of a set as a Qt tree, with an editor for each kind of value."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import inspect
from PySide6.QtCore import QAbstractItemModel, QModelIndex, QObject, Qt, Signal
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QComboBox,
    QLineEdit,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QWidget,
)

from desktop.bridge.models import DISPLAY, ROOT, Index
from desktop.table.paint import theme
from engines.core.components import LARGEST_SET, Place, Source
from engines.core.errors import ComponentError
from engines.sets import shapes
from engines.sets.documents import as_text, from_text
from engines.sets.draft import Draft

NAME, VALUE, SOURCE = range(3)
HEADINGS = ("Field", "Value", "Source")
EDIT, CHOICES = Qt.ItemDataRole.EditRole, Qt.ItemDataRole.UserRole
NOTHING = "none"


def title_of(key: shapes.Key) -> str:
    return str(key + 1) if isinstance(key, int) else key.replace("_", " ").capitalize()


@dataclass(eq=False)
class Node:
    draft: Draft
    place: Place
    part: shapes.Part
    row: int = 0
    parent: "Node | None" = None

    @cached_property
    def children(self) -> "list[Node]":
        parts = self.draft.children(self.place)
        return [Node(self.draft, (*self.place, p.key), p, row, self) for row, p in enumerate(parts)]

    @cached_property
    def source(self) -> str:
        return self.draft.source_at(self.place)

    @cached_property
    def choices(self) -> list[str]:
        """The kinds of effect or the words that may stand here; none if it is typed."""
        shape = self.part.shape
        listed = list(shapes.kinds(shape)) or [as_text(word) for word in shapes.words(shape)]
        is_table = isinstance(shapes.narrow(shape, None), inspect.StructType)
        if is_table and not listed and shapes.is_optional(shape):
            listed = ["set"]
        return [NOTHING] * (bool(listed) and shapes.is_optional(shape)) + listed

    @property
    def text(self) -> str:
        value, shape = self.part.value, shapes.narrow(self.part.shape, self.part.value)
        if self.choices and value is None:
            return NOTHING
        if self.choices and isinstance(shape, inspect.StructType):
            return str(shape.tag or "set")
        return "" if shapes.is_component(shape) and isinstance(value, dict) else as_text(value)

    def read(self, text: str) -> Any:
        shape = self.part.shape
        if self.choices and text == NOTHING:
            return None
        if text in self.choices and not shapes.words(shape):
            return shapes.blank(shapes.kinds(shape).get(text, shape))
        return from_text(shape, text)


class ValueModel(QAbstractItemModel):
    """The values under one place of a draft."""

    edited = Signal(object, str)
    """The place, and what is wrong with the text. The model must be shown anew."""

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._root: Node | None = None

    def show(self, draft: Draft, place: Place) -> None:
        self.beginResetModel()
        self._root = Node(draft, place, draft.at(place))
        self.endResetModel()

    def node(self, index: Index) -> Node:
        node = index.internalPointer() if index.isValid() else self._root
        assert isinstance(node, Node)
        return node

    def find(self, place: Place) -> QModelIndex:
        """Its value, or that of the nearest row above it that exists."""
        index = ROOT
        for key in place[len(self.node(ROOT).place) :]:
            rows = [child.row for child in self.node(index).children if child.part.key == key]
            if not rows:
                break
            index = self.index(rows[0], NAME, index)
        return index.siblingAtColumn(VALUE)

    def index(self, row: int, column: int, parent: Index = ROOT) -> QModelIndex:
        if not self.hasIndex(row, column, parent):
            return ROOT
        return self.createIndex(row, column, self.node(parent).children[row])

    def parent(self, index: Index) -> QModelIndex:  # type: ignore[override]
        above = self.node(index).parent if index.isValid() else None
        if above is None or above is self._root:
            return ROOT
        return self.createIndex(above.row, NAME, above)

    def rowCount(self, parent: Index = ROOT) -> int:
        return 0 if self._root is None or parent.column() > 0 else len(self.node(parent).children)

    def columnCount(self, parent: Index = ROOT) -> int:
        return len(HEADINGS)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = DISPLAY) -> Any:
        return HEADINGS[section] if role == DISPLAY else None

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        if index.column() == VALUE or (index.column() == SOURCE and self.node(index).source):
            flags |= Qt.ItemFlag.ItemIsEditable
        return flags

    def data(self, index: Index, role: int = DISPLAY) -> Any:
        node, column = self.node(index), index.column()
        if role in (DISPLAY, EDIT):
            return (title_of(node.part.key), node.text, node.source)[column]
        if role == CHOICES:
            return list(map(str, Source)) if column == SOURCE else node.choices
        if role == Qt.ItemDataRole.ForegroundRole and column == SOURCE:
            return QColor(theme.BRASS_LIGHT if node.source == Source.STAND_IN else theme.MUTED)
        return None

    def setData(self, index: Index, text: Any, role: int = EDIT) -> bool:
        node = self.node(index)
        if text == self.data(index):
            return False
        advice = ""
        if index.column() == SOURCE:
            node.draft.set_source(node.place, text)
        else:
            try:
                value = node.read(text)
            except ComponentError as error:
                # Half-typed text is work too, so it stays in the cell to be mended.
                value, advice = text, f"{title_of(node.part.key)}: {error}."
            node.draft.set(node.place, value)
        self.edited.emit(node.place, advice)
        return True


class ValueDelegate(QStyledItemDelegate):
    def createEditor(self, parent: QWidget, option: QStyleOptionViewItem, index: Index) -> QWidget:
        if not (choices := index.data(CHOICES)):
            line = super().createEditor(parent, option, index)
            if isinstance(line, QLineEdit):
                # Qt's own limit would cut a long table short, and then write it back.
                line.setMaxLength(LARGEST_SET)
            return line
        box = QComboBox(parent)
        box.setItemDelegate(QStyledItemDelegate(box))
        box.addItems(choices)
        box.activated.connect(lambda: self.commitData.emit(box))
        return box
