"""The screen on which a component set is edited, named, tried, imported and exported."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, Signal
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLineEdit, QMenu, QWidget

from desktop.bridge import lobby
from desktop.bridge.storage import own_sets, set_files
from desktop.bridge.storage.set_files import Clash, SetFiles
from desktop.bridge.storage.trash import Trashed
from desktop.games import Cover
from desktop.shell.check.runner import CheckRunner
from desktop.shell.editor.imports import EncodingSheet, SetSheet, TableSheet
from desktop.shell.editor.workbench import Workbench
from desktop.shell.menus import shortcut
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import Scroller, centred, flush_right
from desktop.shell.widgets.dialogs import Reply, tell
from desktop.shell.widgets.files import FileAsker
from desktop.shell.widgets.room import Room
from desktop.shell.widgets.scaled_screen import ScaledScreen
from desktop.shell.widgets.style import button, label
from desktop.table.geometry import Box
from desktop.table.paint.canvas import Canvas
from engines.core.errors import ComponentError
from engines.sets import shapes, spreadsheets
from engines.sets.changes import changes_between
from engines.sets.code_pages import NotUnicode
from engines.sets.documents import as_toml
from engines.sets.draft import Draft, Origin

TOML, CSV = "Component sets (*.toml)", "Spreadsheets (*.csv)"
EITHER = "Component sets and spreadsheets (*.toml *.csv *.tsv *.txt)"
SAVE, KEEP_DRAFT = "Save the set", "Keep a draft"


def _bench_and_foot(room: Room) -> tuple[Box, Box]:
    body, height = room.body, room.down(80, 104)
    foot = body._replace(y=room.height - height - room.down(6, 14), h=height)
    return body._replace(h=foot.y - room.down(6, 12) - body.y), foot


class Editor(ScaledScreen):
    done = Signal(str)
    """With the name of the set to play with."""

    def __init__(self, cover: Cover, set_name: str, files: FileAsker) -> None:
        """Opens the draft of that name if there is one, and else the set."""
        super().__init__()
        self._cover, self._files, self._stored = cover, files, SetFiles(cover.id)
        self.status = label(wrap=True)
        self.draft = self._open(set_name)
        self._mark_kept()
        self.bench = self.add(Workbench(cover.id, self.draft))
        self.bench.changed.connect(self._changed)
        self.bench.refused.connect(partial(self._say, is_fault=True))
        self._trial = CheckRunner(self)
        self._trial.reported.connect(self._say)

        self.name = QLineEdit(self._own_name(), maxLength=own_sets.LONGEST_NAME)
        self.name.setAccessibleName("Name of the set")
        self.undo, self.redo = button("Undo", "undo"), button("Redo", "redo")
        self.check, self.save = button("Try it out", "play"), button(SAVE, "save", "brass")
        self._foot = self.add(QWidget())
        foot = QHBoxLayout(self._foot)
        foot.setContentsMargins(0, 0, 0, 0)
        foot.setSpacing(10)
        foot.addWidget(Scroller(centred(self.status)), 3)
        for made in (self.undo, self.redo, self.check):
            foot.addWidget(made)
        foot.addWidget(self.name, 1)
        foot.addWidget(self.save)

        self.delete, self.back = button("Delete…", "close"), button("Done", "chevron_left")
        importing, self.exporting = button("Import…", "open"), button("Export", "chevron_down")
        self.exporting.setMenu(self._export_menu())
        self._header = self.add(flush_right(importing, self.exporting, self.delete, self.back))
        importing.clicked.connect(partial(files.to_open, "Import", EITHER, self.import_file))
        self.delete.clicked.connect(self._ask_to_delete)
        self.back.clicked.connect(lambda: self.leave(lambda: self.done.emit(self._stored.set_name)))
        self.check.clicked.connect(self._try_out)
        undo, redo = partial(self._step, self.draft.undo), partial(self._step, self.draft.redo)
        self.edit_actions = [
            shortcut(self, "&Undo", undo, QKeySequence.StandardKey.Undo),
            shortcut(self, "&Redo", redo, "Ctrl+Shift+Z", "Ctrl+Y"),
            shortcut(self, "&Save the set", self._save, QKeySequence.StandardKey.Save),
        ]
        for made, action in zip((self.undo, self.redo, self.save), self.edit_actions, strict=True):
            made.clicked.connect(action.trigger)
        self.setFocusProxy(self.bench.contents)
        self._offer_buttons()

    @property
    def has_changes(self) -> bool:
        """What is being typed in a cell counts, so asking takes it into the draft."""
        self.bench.finish_typing()
        return bool(self.draft.content != self._kept)

    def leave(self, then: Callable[[], object]) -> None:
        if not self.has_changes:
            then()
            return
        text = "The set has changes that are not saved."
        text += " It cannot be played yet, but a draft keeps them." if self.draft.problem else ""
        keep = Reply(KEEP_DRAFT if self.draft.problem else "Save", partial(self._save, then))
        discard = Reply("Discard them", partial(self._discard_changes, then))
        tell(self.window(), "Leave the editor?", text, discard, Reply("Stay"), keep)

    def import_file(self, path: Path, code_page: str = "") -> None:
        """Show what the file would change. Nothing does until that is accepted."""
        self.bench.finish_typing()
        with self._reporting():
            try:
                if path.suffix.lower() == ".toml":
                    self._offer_set(path, code_page)
                else:
                    self._offer_table(path, code_page)
            except NotUnicode as file:
                EncodingSheet(self.window(), file, partial(self.import_file, path)).open()

    def export_file(self, table: str, path: Path) -> None:
        """One table as CSV, or without one the whole set as TOML."""
        with self._reporting():
            components = self._playable()
            data = spreadsheets.as_csv(components, table) if table else as_toml(components)
            own_sets.write(path, data)
            self._say(f"Exported to {path}.")

    def arrange(self, room: Room) -> None:
        bench, foot = _bench_and_foot(room)
        self.place(self._header, scenery.beside_sign(room))
        self.place(self.bench, bench.inset(22, 20))
        self.place(self._foot, foot)

    def scenery_key(self) -> Hashable:
        return lobby.provenance(self.draft.components)

    def paint(self, canvas: Canvas, room: Room) -> None:
        stand_ins, values = lobby.provenance(self.draft.components)
        scenery.paint_wall(canvas, room.whole, room.height)
        motto = f"{self._cover.title}: {stand_ins:,} of {values:,} values are stand-ins"
        scenery.paint_sign(canvas, room, "Your own box", motto)
        canvas.panel(_bench_and_foot(room)[0], stitched=True)

    def _open(self, name: str) -> Draft:
        self._say("Double-click a value to change it. What you type is marked as the owner's.")
        draft = Draft(lobby.components_for(self._cover.id, ""))
        has_draft = name in set_files.draft_names(self._cover.id)
        try:
            if name in own_sets.names(self._cover.id) or (name and not has_draft):
                draft = Draft(self._stored.open_set(name))
        except ComponentError as error:
            self._say(f"{error} This is the standard set instead.", is_fault=True)
        if has_draft:
            with self._reporting():
                draft.replace(self._stored.open_draft(name))
                self._say(f"This is your draft of {name}. {draft.problem}", bool(draft.problem))
        return draft

    def _own_name(self) -> str:
        stored = self._stored
        return stored.draft_name or stored.set_name or set_files.free_name(self._cover.id, "My box")

    def _playable(self) -> Any:
        self.bench.finish_typing()
        if self.draft.problem:
            raise ComponentError(f"Mend this first. {self.draft.problem}")
        return self.draft.components

    def _offer_set(self, path: Path, code_page: str) -> None:
        other = own_sets.read(self._cover.id, path, code_page)
        changes = changes_between(type(other), self.draft.content, shapes.plain(other))
        take = partial(self._take, other, path, Origin(path.stem))
        SetSheet(self.window(), path.name, changes, take).open()

    def _offer_table(self, path: Path, code_page: str) -> None:
        table = spreadsheets.read_csv(self._playable(), path, str(self.bench.place[0]), code_page)
        TableSheet(self.window(), table, lambda made: self._take(made, path)).open()

    def _take(self, components: Any, path: Path, origin: Origin | None = None) -> None:
        self._step(partial(self.draft.replace, components, origin))
        self._say(f"Imported {path.name}. Save the set to keep it, or Undo to take it back.")

    def _export_menu(self) -> QMenu:
        menu = QMenu(self)
        for table in ("", *spreadsheets.tables_of(type(self.draft.components))):
            title = f"The {table.replace('_', ' ')} as CSV…" if table else "The whole set as TOML…"
            menu.addAction(title, partial(self._ask_to_export, table))
        return menu

    def _ask_to_export(self, table: str) -> None:
        name = f"{self._cover.id}-{table}.csv" if table else f"{self.name.text()}.toml"
        self._files.to_save(
            "Export", CSV if table else TOML, name, partial(self.export_file, table)
        )

    @property
    def _is_another(self) -> bool:
        """Whether a whole set was imported, or that was undone, since the last save."""
        return self.draft.origin != self._kept_origin

    def _mark_kept(self) -> None:
        self._kept, self._kept_origin = self.draft.content, self.draft.origin

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        self.bench.finish_typing()
        name, stored = self.name.text().strip(), self._stored
        with self._reporting():
            if self.draft.problem:
                stored.keep_draft(name, self.draft.content, self._is_another)
                remark = f"Kept as the draft {stored.draft_name}, which cannot be played yet."
                remark += f" The name {name} is taken." * (stored.draft_name != name)
                self._report_kept(f"{remark} {self.draft.problem}", stored.draft_name, then)
                return
            try:
                stored.save(name, self.draft.components, self._is_another)
            except Clash as clash:
                self._ask_to_replace(name, str(clash), then)
            else:
                self._report_saved("Games under way keep the values they began with.", then)

    def _ask_to_replace(self, name: str, clash: str, then: Callable[[], object]) -> None:
        def replace() -> None:
            with self._reporting():
                old = self._stored.replace(name, self.draft.components)
                self._report_saved(
                    f"The set that it replaced is in {old.place}." if old else "", then
                )

        def keep_both() -> None:
            self.name.setText(spare)
            self._save(then)

        spare = set_files.free_name(self._cover.id, name)
        text = f"{clash} Replace moves that one to the trash. Keep both saves yours as {spare}."
        replies = Reply("Replace", replace), Reply("Cancel"), Reply("Keep both", keep_both)
        tell(self.window(), "Replace that set?", text, *replies)

    def _report_saved(self, remark: str, then: Callable[[], object]) -> None:
        if self._is_another:
            self._stored.draft_name = ""
        elif (draft := self._stored.retire_draft()) is not None:
            remark += f" The draft is in {draft.place}."
        name = self._stored.set_name
        self._report_kept(f"Saved as {name}. {remark}", name, then)

    def _report_kept(self, text: str, name: str, then: Callable[[], object]) -> None:
        self._mark_kept()
        self.name.setText(name)
        self._offer_buttons()
        self._say(text)
        then()

    def _discard_changes(self, then: Callable[[], object]) -> None:
        if self.has_changes:
            self._stored.discard_changes(self.draft.content)
            self._step(partial(self.draft.replace, self._kept, self._kept_origin))
            self._mark_kept()
        then()

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            with self._reporting():
                self._offer_restore(self._stored.delete(), noun)

        stored = self._stored
        noun = "draft" if stored.draft_name else "set"
        text = f"The {noun} {self._own_name()} will go to the trash."
        text += "" if stored.draft_name else " Saved games keep their own copy of it."
        tell(self.window(), f"Delete this {noun}?", text, Reply("Delete", delete), Reply("Keep it"))

    def _offer_restore(self, trashed: Trashed, noun: str) -> None:
        """The editor stays as it is until the offer is declined."""

        def restore() -> None:
            with self._reporting():
                set_files.restore(trashed)
                self._say(f"Restored {trashed.origin.stem}.")

        left = self._stored.set_name if self._stored.draft_name else ""
        leave = partial(self._discard_changes, partial(self.done.emit, left))
        text = f"{trashed.origin.name} is now in {trashed.place}."
        replies = Reply("Restore", restore), Reply("OK", leave)
        message = tell(self.window(), f"The {noun} is deleted", text, *replies, icon="info")
        message.rejected.connect(leave)

    def _step(self, change: Callable[[], None]) -> None:
        """Change the draft as a whole. An imported set brings its name, and takes it away again."""
        self.bench.finish_typing()
        origin = self.draft.origin
        change()
        if self.draft.origin != origin:
            imported = self.draft.origin.name if self._is_another else ""
            self.name.setText(imported or self._own_name())
        self.bench.refresh()
        self._changed()

    def _try_out(self) -> None:
        with self._reporting():
            self._trial.start(self._cover.id, self._playable())
            self._say("Playing a few games on this set…")

    def _changed(self, remark: str = "") -> None:
        self._trial.stop()
        self._say(f"{remark} {self.draft.problem}".strip(), is_fault=bool(self.draft.problem))
        self._offer_buttons()
        self.update()

    def _offer_buttons(self) -> None:
        for made in (self.check, self.exporting):
            made.setEnabled(not self.draft.problem)
        self.save.setText(KEEP_DRAFT if self.draft.problem else SAVE)
        possible = self.draft.can_undo, self.draft.can_redo
        for made, action, can in zip(
            (self.undo, self.redo), self.edit_actions, possible, strict=False
        ):
            made.setEnabled(can)
            action.setEnabled(can)
        self.delete.setEnabled(bool(self._stored.draft_name or self._stored.set_name))

    def _say(self, text: str, is_fault: bool = False) -> None:
        self.status.setText(text)
        self.status.setProperty("role", "refusal" if is_fault else "")
        self.status.style().polish(self.status)
        QApplication.sendEvent(self.status, QEvent(QEvent.Type.StyleChange))

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ComponentError as error:
            self._say(str(error), is_fault=True)
