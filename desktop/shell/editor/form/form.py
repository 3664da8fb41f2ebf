"""The lines for whatever is selected, and the edits that they make."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QApplication, QScrollArea, QVBoxLayout, QWidget

from desktop.shell.editor.faces import MISTYPED
from desktop.shell.editor.form import edits
from desktop.shell.editor.form.lines import Line, Role, lines_of
from desktop.shell.editor.form.rows import Row, widgets_key
from desktop.shell.press_filter import COUNTS_KEYS, ENTER
from engines.core.components import Key, Place, Source, is_within
from engines.core.errors import ComponentError
from engines.sets.draft import Draft

SETTLING = 30
ADD, REMOVE, OPEN_LIST = map(QKeySequence, ("Ctrl+I", "Ctrl+D", "Alt+Down"))


class Form(QScrollArea):
    edited = Signal()
    refused = Signal(str)
    focused = Signal(object)
    """With the place of the line that has been given the keyboard."""
    entered = Signal()
    """Enter was pressed, and what was typed is in the draft."""
    escaped = Signal()

    def __init__(self, draft: Draft) -> None:
        super().__init__(widgetResizable=True)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setProperty("role", "form")
        self._draft = draft
        self._roots: Mapping[Place, str] = {}
        self._wanted: set[Place] = set()
        """Empty fields that keep their lines until something else is selected."""
        self._rows: dict[Hashable, Row] = {}
        self._sheet = QWidget()
        self.setWidget(self._sheet)
        self._column = QVBoxLayout(self._sheet)
        self._column.setContentsMargins(0, 0, 4, 0)
        self._column.setSpacing(3)
        self._column.addStretch()

    @property
    def rows(self) -> list[Row]:
        return list(self._rows.values())

    @property
    def current(self) -> Row | None:
        focus = self.window().focusWidget()
        return next((row for row in self.rows if row.isAncestorOf(focus)), None)

    def row_at(self, place: Place) -> Row | None:
        """Its own line, or else that of the group or the list that holds it."""
        holders = [row for row in self.rows if is_within(place, row.line.place)]
        return max(holders, key=lambda row: len(row.line.place), default=None)

    def around(self, row: Row) -> list[Row]:
        """The line itself, and then the groups that hold it."""
        return [it for it in reversed(self.rows) if is_within(row.line.place, it.line.place)]

    def show_entries(self, roots: Mapping[Place, str], wanted: Place = ()) -> None:
        """Rows that are still needed are kept, so that the one in use stays as it is."""
        if roots.keys() != self._roots.keys():
            self._wanted.clear()
            self.verticalScrollBar().setValue(0)
        self._roots, draft = roots, self._draft
        sources = {value.place: value.source for value in draft.values}
        named = [it.place for it in draft.values if it.is_default]
        old, self._rows = self._rows, {}
        self._wanted.add(wanted)
        for root, title in roots.items():
            for line in lines_of(draft, root, title, [*self._wanted, *named]):
                key = widgets_key(line, draft.drawn_data)
                row = self._rows[key] = self._rows.get(key) or old.pop(key, None) or self._row(line)
                self._column.insertWidget(len(self._rows) - 1, row)
                is_wrong = line.role is Role.VALUE and draft.mistake_at(line.place)
                source = MISTYPED if is_wrong else sources.get(line.value_place, "")
                row.show_line(line, draft.drawn_data, source)
                row.show()
        for row in old.values():
            row.blockSignals(True)
            self._column.removeWidget(row)
            row.hide()
            row.deleteLater()
        self._order_tabs()

    def begin(self, place: Place, by_mouse: bool = False) -> None:
        """Give the keyboard to this value, or to the first within it. A click means a figure."""
        inside = [it for it in self.rows if it.field and is_within(it.line.place, place)]
        figures = [it for it in inside if type(it.line.value) is int and it.line.value] * by_mouse
        if (row := next(iter(figures or inside), None) or self.row_at(place)) is not None:
            self._column.activate()
            self.ensureWidgetVisible(row)
            item = place[len(row.line.place) :][:1]
            if row.field is not None and item and isinstance(item[0], int):
                row.field.begin_item(item[0])
            else:
                row.begin(by_mouse)
            # Again later, since rows that are new have no size yet.
            QTimer.singleShot(SETTLING, row, partial(self.ensureWidgetVisible, row))

    def finish_typing(self) -> None:
        for row in self.rows:
            if row.field is not None:
                row.field.finish()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.FocusIn and (row := self.current) is not None:
            self.focused.emit(row.line.value_place)
        elif event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            return self._take_key(event)
        return super().eventFilter(watched, event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if (row := self.current) is not None:
            self.ensureWidgetVisible(row)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            event.ignore()

    def step(self, by: int) -> None:
        rows = [row for row in self.rows if row.field is not None or row is self.current]
        if (current := self.current) is not None and 0 <= rows.index(current) + by < len(rows):
            self.begin(rows[rows.index(current) + by].line.place)

    def _take_key(self, event: QKeyEvent) -> bool:
        if (row := self.current) is None or QApplication.activePopupWidget() is not None:
            return False
        # On macOS the arrow keys count as part of the keypad.
        held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
        key = QKeySequence(QKeyCombination(held, Qt.Key(event.key())))
        if event.key() in ENTER:
            self.finish_typing()
            if row.mark.source == MISTYPED:
                row.begin()
            else:
                self.entered.emit()
        elif event.key() in (Qt.Key.Key_Up, Qt.Key.Key_Down) and key != OPEN_LIST:
            self.step(1 if event.key() == Qt.Key.Key_Down else -1)
        elif key == ADD:
            self.finish_typing()
            for holder in [it for it in self.around(row) if it.adding.isVisible()][:1]:
                holder.offer_additions()
        elif key == REMOVE:
            self._remove_around(row)
        else:
            return False
        return True

    def _row(self, line: Line) -> Row:
        row = Row(line, self._draft.drawn_data)
        row.setParent(self._sheet)
        row.changed.connect(partial(self._change, row))
        row.sourced.connect(partial(self._give_source, row))
        row.opened.connect(partial(self._open, row))
        row.grown.connect(partial(self._grow, row))
        row.removed.connect(partial(self._remove, row))
        for widget in _focusable(row):
            widget.installEventFilter(self)
            widget.setProperty(COUNTS_KEYS, True)
        return row

    def _order_tabs(self) -> None:
        widgets = [widget for row in self.rows for widget in _focusable(row)]
        for before, after in zip([self, *widgets], widgets, strict=False):
            QWidget.setTabOrder(before, after)

    def _change(self, row: Row, value: Any) -> None:
        self._wanted.add(row.line.place)
        try:
            edits.change(self._draft, row.line, value)
        except ComponentError as error:
            row.show_line(row.line, self._draft.drawn_data, MISTYPED)
            self.refused.emit(str(error))
        else:
            self.edited.emit()

    def _give_source(self, row: Row, source: str) -> None:
        self.finish_typing()
        self._draft.confirm([row.line.value_place], Source(source))
        self.edited.emit()

    def _open(self, row: Row, key: Key) -> None:
        place = (*row.line.place, key)
        self._wanted.add(place)
        edits.open_field(self._draft, place)
        self.edited.emit()
        self.begin(place)

    def _grow(self, row: Row, key: str) -> None:
        self.finish_typing()
        try:
            place = edits.grow(self._draft, row.line.place, key)
        except ComponentError as error:
            self.refused.emit(str(error))
            return
        self.edited.emit()
        self.begin(place)

    def _remove_around(self, row: Row) -> None:
        """The value itself if it can be left out, and else the nearest entry that holds it."""
        is_optional = row.line.role is Role.VALUE and edits.may_be_absent(
            self._draft, row.line.place
        )
        removable = [row] * is_optional + [it for it in self.around(row) if it.line.is_removable]
        if removable:
            self._remove(removable[0])
        else:
            self.refused.emit(f"{row.line.title} cannot be left out.")

    def _remove(self, row: Row) -> None:
        self.finish_typing()
        place, at = row.line.place, self.rows.index(row)
        self._wanted = {it for it in self._wanted if not is_within(it, place)}
        self._draft.remove(place)
        self.edited.emit()
        if self.rows:
            self.rows[min(max(0, at - 1), len(self.rows) - 1)].begin()


def _focusable(row: Row) -> list[QWidget]:
    return [
        it
        for it in row.findChildren(QWidget)
        if it.focusPolicy() & Qt.FocusPolicy.TabFocus and it.window() is row.window()
    ]
