"""The editor's three columns: the pages, the drawing of one, and the values of what is selected."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QPointF, Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QWidget

from desktop.shell.editor.art.desk import ArtDesk
from desktop.shell.editor.cards import Card, sides_of
from desktop.shell.editor.contents import Contents, Progress
from desktop.shell.editor.faces import MISTYPED
from desktop.shell.editor.form.lines import name_of
from desktop.shell.editor.inspector import Inspector
from desktop.shell.editor.pages import Page, entries_for
from desktop.shell.editor.picture_menu import PictureMenu
from desktop.shell.editor.scene import DraftScene
from desktop.shell.editor.stage import Stage
from desktop.shell.widgets.controls import give_menu
from desktop.shell.widgets.files import FileAsker
from desktop.shell.widgets.style import scale_of
from desktop.table.editing.tools import Command, Edit
from engines.core.components import Place, Source, is_within
from engines.core.errors import ComponentError
from engines.sets import shapes
from engines.sets.draft import Draft
from engines.sets.lineage import first_difference

AS_PRINTED = "This whole page is as printed"
CONTENTS_WIDTH, FORM_WIDTH, PLAIN_FORM_WIDTH = 236, 450, 760


class Workbench(QWidget):
    changed = Signal(str)
    """With what there is to say about the change, if anything."""
    refused = Signal(str)
    shown = Signal()
    picked = Signal()
    """The owner has picked another card."""

    def __init__(self, draft: Draft, files: FileAsker) -> None:
        super().__init__()
        self.draft, self.scene = draft, DraftScene(draft)
        self.number = 0
        """Of the page in view."""
        self.place: Place = ()
        """What is selected: an entry, or one of its values."""
        self.entries: dict[Place, str] = {}
        """What the form shows."""
        self.contents, self.inspector = Contents(), Inspector(draft)
        self.stage = Stage(self.scene.blank_drawing(()))
        self.view, self.form = self.stage.view, self.inspector.form
        self.desk = ArtDesk(self, files, lambda: self.scene.gallery, lambda: self.scene.pictures)
        self._pictures = PictureMenu(self, self.desk)
        give_menu(self.stage.pictures, self._pictures)
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(12)
        for column in (self.contents, self.stage, self.inspector):
            row.addWidget(column, column is self.stage)
        row.addStretch()
        self._connect()
        self.turn_to(0)

    @property
    def page(self) -> Page:
        return self.scene.pages[self.number]

    def turn_to(self, number: int, place: Place = ()) -> None:
        self.finish_typing()
        if number != self.number:
            self.view.zoom_to_fit()
            self.stage.tools.offer(())
        self.number, self.place = number, place
        self._show()

    def select(self, place: Place) -> None:
        """On this page if it shows the place, and else on the first that does."""
        drawn = [at for it in self.view.drawing.handles for at in (it.place, *it.also)]
        is_here = not place or self.page.holds(place) or any(is_within(place, at) for at in drawn)
        holders = (n for n, page in enumerate(self.scene.pages) if page.holds(place))
        self.turn_to(self.number if is_here else next(holders, self.number), place)

    def open(self, place: Place, by_mouse: bool = False) -> None:
        """Select a value, and give its field the keyboard."""
        if not any(is_within(place, entry) for entry in list(self.entries)[1:]):
            self.select(place)
        self.begin(place, by_mouse)

    def begin(self, place: Place, by_mouse: bool = False) -> None:
        """Give the keyboard to a value of what is selected."""
        self.form.show_entries(self.entries, place)
        self.form.begin(place, by_mouse)
        for handle in self.view.selection[:1]:
            self.view.bring_into_view(handle.box)

    def point_out(self, place: Place) -> None:
        """Select a thing, and if it is a value open it."""
        if place and self.draft.has(place) and shapes.is_one_value(self.draft.at(place).shape):
            self.open(place)
        else:
            self.select(place)

    def refresh(self, place: Place | None = None) -> None:
        """Show the draft anew, with what is left of the selection."""
        title, before = self.page.title, self._card_places()
        self.scene = DraftScene(self.draft)
        titles = [page.title for page in self.scene.pages]
        self.number = titles.index(title) if title in titles else 0
        # A card that Undo has brought back is shown, and one that has gone leaves its neighbour.
        cards = self._card_places()
        returned = [it for it in cards if it not in before]
        if place is None and len(returned) == 1:
            place = returned[0]
        elif place is None and self.place[:2] in before and self.place[:2] not in cards:
            earlier = before[: before.index(self.place[:2])]
            place = earlier[-1] if earlier else ()
        self.place = self.place if place is None else place
        self._show()

    def show_change(self, before: Any) -> None:
        """After Undo or Redo: turn to what it has changed, if that is on another page."""
        self.refresh()
        tables = [key for key, table in self.draft.data.items() if table != before.get(key)]
        shown = {place[0] for place in (*self.page.places, *self.entries)}
        if len(tables) == 1 and tables[0] not in (*shown, *shapes.HEADING):
            self.select(first_difference(before, self.draft.data))

    def finish_typing(self) -> None:
        """Take what stands in a field into the draft, as Enter would."""
        self.form.finish_typing()

    def apply(self, edit: Edit) -> None:
        self.finish_typing()
        self.draft.edit(edit.changes, edit.guesses, edit.confirms)
        self.refresh(edit.select if self.page.board or edit.select else None)
        self.changed.emit(edit.remark)

    def drop_pictures(self, paths: Sequence[Path], on_screen: QPoint) -> None:
        at = self.view.viewport().mapFromGlobal(on_screen)
        is_over = self.view.isVisible() and self.view.viewport().rect().contains(at)
        handle = self.view.handle_at(self.view.on_table(QPointF(at))) if is_over else None
        card = None
        if handle is not None and (sides := self._sides_of(handle.place)):
            self.select(handle.place[:2])
            card = next((it for it in sides if is_within(handle.place, it.place)), sides[0])
        self._pictures.drop(paths, self.page, card, self.scene.pictures)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit()
        return super().event(event)

    def _connect(self) -> None:
        view, form, stage = self.view, self.form, self.stage
        self.contents.currentRowChanged.connect(self.turn_to)
        self.inspector.picked.connect(self.select)
        self.inspector.picked.connect(self.picked)
        view.picked.connect(self._clicked)
        view.stepped.connect(self.select)
        view.opened.connect(lambda: self.open(self.place))
        view.typed.connect(self._typed)
        for source in (view, self._pictures):
            source.made.connect(self.apply)
        for refuser in (view, form, self.desk):
            refuser.refused.connect(self.refused)
        form.edited.connect(self._form_edited)
        form.focused.connect(self._focused)
        form.escaped.connect(stage.tools.take)
        stage.copy.clicked.connect(self._copy)
        stage.remove.clicked.connect(self._remove)
        self._pictures.aboutToShow.connect(
            lambda: self._pictures.fill(self.page, self._sides_of(self.place), self.scene.pictures)
        )

    def _fit(self) -> None:
        scale, is_plain = scale_of(self), self.stage.isHidden()
        self.contents.setFixedWidth(round(CONTENTS_WIDTH * scale))
        self.inspector.setFixedWidth(round((PLAIN_FORM_WIDTH if is_plain else FORM_WIDTH) * scale))

    def _card_places(self) -> list[Place]:
        return list(self.scene.cards(self.number).cards) if self.page.has_cards else []

    def _sides_of(self, place: Place) -> list[Card]:
        """Of the card or tile that holds the place. A map's photo shows all that is on it."""
        is_map = self.page.board is not None and self.page.board.backdrop
        is_entry = len(place) > 1 and not is_map
        return sides_of(self.draft, place[:2], self.scene.gallery) if is_entry else []

    def _show(self) -> None:
        cards = self._card_places()
        if self.page.has_cards and self.place[:2] not in cards:
            self.place = cards[0] if cards else ()
        self._show_drawing()
        self.entries = entries_for(self.draft, self.page, self.view.drawing.handles, self.place)
        self.form.show_entries(self.entries)
        self.inspector.show_names({it: name_of(self.draft, it) for it in cards}, self.place[:2])
        self.inspector.lens.follow(self.view.drawing)
        self.inspector.explain()
        self.contents.show_pages(list(map(self._progress, self.scene.pages)), self.number)
        self._fit()
        self.shown.emit()

    def _show_drawing(self) -> None:
        stage, page, board = self.stage, self.page, self.scene.board(self.number)
        flawed = [self.draft.nearest(finding) for finding in self.scene.findings]
        self.view.show_drawing(*self.scene.draw(self.number, self.place), flawed)
        stage.setVisible(board is not None)
        if board is not None:
            places = tuple(self.draft.stand_ins(*page.places))
            confirm = partial(Edit, {}, remark="The whole page is yours.", confirms=places)
            as_printed = Command(AS_PRINTED, "Confirms every stand-in on it.", confirm)
            commands = [*board.commands(), *[as_printed] * bool(places)]
            stage.offer(board.hint, board.tools(self.place), commands)
        stage.pictures.setText("Pictures" if page.has_cards else "Photo")
        stage.pictures.setVisible(
            not page.has_cards or self.scene.cards(self.number).takes_pictures
        )
        stage.copy.setVisible(page.has_cards)
        stage.remove.setEnabled(
            bool(self.place) if page.has_cards else self.view.removable is not None
        )

    def _progress(self, page: Page) -> Progress:
        sources = [it.source for place in page.places for it in self.draft.values_within(place)]
        return Progress(page.title, sources.count(Source.STAND_IN), sources.count(Source.OWNER))

    def _clicked(self, place: Place) -> None:
        """A value is opened for typing. A whole entry leaves the keys with the drawing."""
        if not place and self.page.has_cards:
            return
        self.select(place)
        is_value = self.draft.has(place) and shapes.is_one_value(self.draft.at(place).shape)
        is_side = any(place == card.place for card in self._sides_of(self.place))
        is_shown = any(is_within(place, entry) for entry in self.entries)
        if is_shown and not is_side and (is_value or place not in self.entries):
            self.begin(place, by_mouse=True)
        elif self.page.has_cards:
            self.picked.emit()

    def _focused(self, place: Place) -> None:
        if is_within(place, next(iter(self.entries))) and self.place:
            self.place = self.view.drawing.selected = place
            self.view.viewport().update()
        self.inspector.explain()

    def _typed(self, letter: str) -> None:
        if letter.isdecimal():
            self._type_figure(letter)
        elif letter:
            self.stage.tools.take_by_key(letter)
        elif self.view.tool is not None:
            self.stage.tools.take()
        elif not self.page.has_cards:
            self.select(())

    def _type_figure(self, digit: str) -> None:
        """A digit that is typed on the drawing goes into the selected thing's first figure."""
        self.form.begin(self.place, by_mouse=True)
        if isinstance(field := self.window().focusWidget(), QLineEdit) and self.form.current:
            field.insert(digit)

    def _form_edited(self) -> None:
        self.refresh(self.place)
        self.changed.emit("")
        for row in (it for it in self.form.rows if it.mark.source == MISTYPED):
            self.refused.emit(f"{row.line.title}: {self.draft.mistake_at(row.line.place)}.")

    def _copy(self) -> None:
        self.finish_typing()
        table = self.page.places[0]
        try:
            key = self.draft.add(table, self.place[1] if self.place else None)
        except ComponentError as error:
            self.refused.emit(str(error))
        else:
            self.refresh((*table, key))
            self.changed.emit(
                f"Added {name_of(self.draft, self.place)}, with stand-ins for its values."
            )

    def _remove(self) -> None:
        if self.page.has_cards:
            card = self.place[:2]
            remark = f"Removed {name_of(self.draft, card)}. Undo brings it back."
            self.apply(Edit({card: None}, remark=remark))
        else:
            self.view.remove()
