"""The editor's three columns: the components, the values of one, and its card."""

from PySide6.QtCore import QModelIndex, QTimer, Signal
from PySide6.QtGui import QStandardItem, QStandardItemModel
from PySide6.QtWidgets import QHBoxLayout, QHeaderView, QTreeView, QVBoxLayout, QWidget

from desktop.bridge.models import ROOT
from desktop.games.registry import presenter_for
from desktop.shell.editor.models import NAME, VALUE, ValueDelegate, ValueModel, title_of
from desktop.shell.widgets.detail_card import DetailCard
from desktop.shell.widgets.style import button
from desktop.table.layout import Detail
from engines.core.components import Place
from engines.core.errors import ComponentError
from engines.core.seats import HUMAN, seats_for
from engines.sets.draft import Draft

OPEN_DEPTH = 3


class _Entry(QStandardItem):
    def __init__(self, title: str, place: Place) -> None:
        super().__init__(title)
        self.place = place
        self.setEditable(False)


class Workbench(QWidget):
    changed = Signal(str)
    """With what there is to say about the change, if anything."""
    refused = Signal(str)

    def __init__(self, game_id: str, draft: Draft) -> None:
        super().__init__()
        self._game_id, self.draft = game_id, draft
        self.place: Place = ()
        """The table or component whose values are shown."""
        self._entries: dict[Place, _Entry] = {}
        self._contents = QStandardItemModel(self)
        self.contents = QTreeView(headerHidden=True, uniformRowHeights=True)
        self.contents.setAccessibleName("Components")
        self.contents.setModel(self._contents)
        self.contents.selectionModel().currentChanged.connect(self._picked)
        self.model = ValueModel(self)
        self.model.edited.connect(self._typed)
        self._unshown: tuple[Place, str] | None = None
        self.values = QTreeView(uniformRowHeights=True)
        self.values.setAccessibleName("Values")
        self.values.setModel(self.model)
        self.values.setItemDelegate(ValueDelegate(self.values))
        self.values.setSelectionBehavior(QTreeView.SelectionBehavior.SelectItems)
        triggers = QTreeView.EditTrigger
        self.values.setEditTriggers(triggers.AllEditTriggers & ~triggers.CurrentChanged)
        self.values.header().setStretchLastSection(False)
        self.values.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.values.header().setSectionResizeMode(VALUE, QHeaderView.ResizeMode.Stretch)
        self.values.selectionModel().currentChanged.connect(self._offer_buttons)
        self.preview = DetailCard()
        self.copy, self.discard = button("Add a copy", "plus"), button("Remove", "minus")
        self.grow, self.shrink = button("Add an entry", "plus"), button("Remove entry", "minus")
        for made, act in (
            (self.copy, self._copy),
            (self.discard, self._discard),
            (self.grow, self._grow),
            (self.shrink, self._shrink),
        ):
            made.pressed.connect(self.finish_typing)
            made.clicked.connect(act)

        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(18)
        row.addLayout(_over(self.contents, self.copy, self.discard), 24)
        row.addLayout(_over(self.values, self.grow, self.shrink), 50)
        row.addWidget(self.preview, 26)
        self.refresh()

    def refresh(self, place: Place | None = None) -> None:
        """Show the draft anew, at the place if it still exists."""
        wanted = self.place if place is None else place
        before = list(self._entries)
        self._contents.clear()
        self._entries.clear()
        for table in self.draft.children(()):
            branch = self._list(self._contents.invisibleRootItem(), (table.key,))
            if self.draft.can_grow(branch.place):
                for entry in self.draft.children(branch.place):
                    if isinstance(entry.value, dict):
                        self._list(branch, (table.key, entry.key))
        first_card = next((key for key in self._entries if len(key) > 1), next(iter(self._entries)))
        # A card that Undo has brought back is shown, and one that has gone leaves its neighbour.
        returned = [key for key in self._entries if key not in before]
        earlier = before[: before.index(wanted)][::-1] if wanted in before else []
        likely = (*returned * (len(returned) == 1 and place is None), wanted, *earlier, first_card)
        nearest = next(key for key in likely if key in self._entries)
        self.contents.setCurrentIndex(self._entries[nearest].index())
        self.contents.expand(self._entries[nearest[:1]].index())

    def finish_typing(self) -> None:
        """Take what stands in an open cell into the draft, as Enter would."""
        self._close_cell()
        self._show_typed()

    def _close_cell(self) -> None:
        if (cell := self.values.indexWidget(self.values.currentIndex())) is not None:
            self.values.commitData(cell)
            self.values.closeEditor(cell, ValueDelegate.EndEditHint.NoHint)

    def _typed(self, place: Place, advice: str) -> None:
        # Later, since showing the model anew closes the very cell that is reporting.
        self._unshown = place, advice
        QTimer.singleShot(0, self, self._show_typed)

    def _show_typed(self) -> None:
        typed, self._unshown = self._unshown, None
        if typed is not None:
            self._edited(*typed)

    def _list(self, branch: QStandardItem, place: Place) -> _Entry:
        entry = self._entries[place] = _Entry(self._title(place), place)
        branch.appendRow(entry)
        return entry

    def _title(self, place: Place) -> str:
        value = self.draft.at(place).value
        name = value.get("name") if len(place) > 1 and isinstance(value, dict) else None
        return name if isinstance(name, str) and name else title_of(place[-1])

    def _picked(self, current: QModelIndex) -> None:
        if isinstance(entry := self._contents.itemFromIndex(current), _Entry):
            self._close_cell()
            self.place = entry.place
            self._show_values()

    def _show_values(self, at: Place = ()) -> None:
        self.model.show(self.draft, self.place)
        if not self._entries[self.place].hasChildren():
            self._open_up(ROOT)
        if at:
            self.values.setCurrentIndex(self.model.find(at))
        self._offer_buttons()
        self.preview.display(self._card(at or self.place))

    def _open_up(self, parent: QModelIndex) -> None:
        """Empty bundles stay folded, or their noughts would hide the values that matter."""
        for node in self.model.node(parent).children:
            if node.part.value and len(node.place) <= len(self.place) + OPEN_DEPTH:
                index = self.model.index(node.row, NAME, parent)
                self.values.expand(index)
                self._open_up(index)

    def _card(self, place: Place) -> Detail | None:
        """Of the components at or around the place, the one that shares most of its path."""
        path = [str(key) for key in place]
        presenter = presenter_for(self._game_id)(self.draft.components, seats_for([HUMAN]))
        near = [(s.place.split("."), s.detail) for s in presenter.gallery()]
        near = [(keys, detail) for keys, detail in near if keys[:2] == path[:2]]
        exact = (detail for keys, detail in near if keys == path[: len(keys)])
        return next(exact, near[0][1] if near else None)

    def _edited(self, place: Place, remark: str = "") -> None:
        scrolled = self.values.verticalScrollBar().value()
        is_shown = place[: len(self.place)] == self.place
        if self._entries[self.place].hasChildren() or not is_shown:
            self.refresh()
        self._entries[self.place].setText(self._title(self.place))
        self._show_values(place if is_shown else ())
        self.values.verticalScrollBar().setValue(scrolled)
        self.changed.emit(remark)

    @property
    def _row(self) -> Place:
        return self.model.node(self.values.currentIndex()).place

    def _offer_buttons(self) -> None:
        for made in (self.copy, self.discard):
            made.setEnabled(len(self.place) > 1)
        is_entry = self._row != self.place and self.draft.can_grow(self._row[:-1])
        self.grow.setEnabled(is_entry or self.draft.can_grow(self._row))
        self.shrink.setEnabled(is_entry)

    def _copy(self) -> None:
        table = self.place[:-1]
        if (added := self._add(table, self.place)) is not None:
            self.refresh(added)
            self.changed.emit("")

    def _discard(self) -> None:
        title = self._title(self.place)
        self.draft.remove(self.place)
        self.refresh()
        self.changed.emit(f"Removed {title}. Undo brings it back.")

    def _grow(self) -> None:
        row = self._row
        added = self._add(row) if self.draft.can_grow(row) else self._add(row[:-1], row)
        if added is not None:
            self._edited(added)

    def _shrink(self) -> None:
        row = self._row
        self.draft.remove(row)
        self._edited(row)

    def _add(self, table: Place, like: Place = ()) -> Place | None:
        try:
            return (*table, self.draft.add(table, like[-1] if like else None))
        except ComponentError as error:
            self.refused.emit(str(error))
            return None


def _over(view: QWidget, *buttons: QWidget) -> QVBoxLayout:
    column, row = QVBoxLayout(), QHBoxLayout()
    for made in buttons:
        row.addWidget(made)
    row.addStretch()
    column.addWidget(view, 1)
    column.addLayout(row)
    return column
