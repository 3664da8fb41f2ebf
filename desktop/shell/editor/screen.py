"""The screen on which a component set is edited, named, tried, imported and exported."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QEvent, QPoint, QTimer, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QHBoxLayout, QLineEdit, QWidget

from desktop.bridge import lobby
from desktop.bridge.storage import own_sets, set_files
from desktop.bridge.storage.set_files import Clash, SetFiles
from desktop.bridge.storage.trash import Trashed
from desktop.games import Cover
from desktop.shell.check.report import Report
from desktop.shell.check.runner import CheckRunner
from desktop.shell.editor.checklist import Checklist
from desktop.shell.editor.exchange import IMPORTED, Exchange
from desktop.shell.editor.findings import FLAWED, UNPLAYABLE, FindingsSheet
from desktop.shell.editor.form.lines import in_words
from desktop.shell.editor.workbench import Workbench
from desktop.shell.menus import shortcut
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import Scroller, centred, flush_right, give_menu
from desktop.shell.widgets.dialogs import Reply, tell
from desktop.shell.widgets.files import FileAsker
from desktop.shell.widgets.room import Room
from desktop.shell.widgets.scaled_screen import ScaledScreen
from desktop.shell.widgets.style import button, label
from desktop.table import bitmaps
from desktop.table.geometry import Box
from desktop.table.paint.canvas import Canvas
from engines.core.components import Source
from engines.core.errors import ComponentError
from engines.sets.draft import Draft, Origin

BACKUP_DELAY = 15_000
MOTTO_WIDTH = 450
WALK, STOP_WALK = "Checklist", "Stop checklist"
SAVE, KEEP_DRAFT = "Save the set", "Keep a draft"


def _bench_and_foot(room: Room) -> tuple[Box, Box]:
    body, height = room.body, room.down(64, 78)
    foot = body._replace(y=room.height - height - room.down(6, 14), h=height)
    return body._replace(h=foot.y - room.down(6, 12) - body.y), foot


class Editor(ScaledScreen):
    saved = Signal(str)
    done = Signal(str)
    """With the name of the set to play with."""

    def __init__(self, cover: Cover, set_name: str, files: FileAsker) -> None:
        """Opens the draft of that name if there is one, and else the set."""
        super().__init__()
        self._cover, self._stored = cover, SetFiles(cover.id)
        self.status, self.motto = label(wrap=True), self.add(label(role="motto"))
        self._backup = QTimer(self, singleShot=True, interval=BACKUP_DELAY)
        self._backup.timeout.connect(self._back_up)
        self.draft = self._open(set_name)
        self._mark_kept()
        self.bench = self.add(Workbench(self.draft, files))
        self.bench.changed.connect(self._changed)
        self.bench.refused.connect(partial(self._say, is_fault=True))
        self.bench.contents.currentRowChanged.connect(lambda: self._say(""))
        self._known_findings = self.bench.scene.findings
        self._checker = CheckRunner(self)
        self._checker.reported.connect(self._report_check)
        self.checklist = Checklist(self.bench)
        self.checklist.finished.connect(self._end_checklist)

        self.name = QLineEdit(self._own_name(), maxLength=own_sets.LONGEST_NAME)
        self.name.setAccessibleName("Name of the set")
        self.undo, self.redo = button("", "undo"), button("", "redo")
        for made, name in ((self.undo, "Undo"), (self.redo, "Redo")):
            made.setAccessibleName(name)
            made.setToolTip(name)
        self.mend = button("0 to mend", "warning")
        self.mend.clicked.connect(self._list_findings)
        self.check, self.save = button("Check the set", "check"), button(SAVE, "save", "brass")
        self._foot = self.add(QWidget())
        foot = QHBoxLayout(self._foot)
        foot.setContentsMargins(0, 0, 0, 0)
        foot.setSpacing(10)
        foot.addWidget(Scroller(centred(self.status)), 4)
        for made in (self.mend, self.undo, self.redo, self.check):
            foot.addWidget(made)
        foot.addWidget(self.name, 1)
        foot.addWidget(self.save)

        self.delete, self.back = button("Delete…", "close"), button("Done", "chevron_left")
        importing, self.exporting = button("Import…", "open"), button("Export", "chevron_down")
        self.exchange = Exchange(self, self.bench, files, self.name.text)
        self.exchange.read.connect(self._take)
        self.exchange.reported.connect(self._say)
        give_menu(self.exporting, self.exchange.export_menu())
        self.walk = button(WALK, "check", "go")
        self.walk.setToolTip("Step through the values that are only our guesses, by keyboard.")
        self.walk.clicked.connect(lambda: self._switch_checklist(not self.checklist.is_on))
        top = self.walk, importing, self.exporting, self.delete, self.back
        self._header = self.add(flush_right(*top))
        importing.clicked.connect(self.exchange.ask_to_import)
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
            self._stored.drop_unsaved()
            then()
            return
        text = "The set has changes that are not saved."
        text += " It cannot be played yet, but a draft keeps them." if self.draft.problem else ""
        keep = Reply(KEEP_DRAFT if self.draft.problem else "Save", partial(self._save, then))
        discard = Reply("Discard them", partial(self._discard_changes, then))
        tell(self.window(), "Leave the editor?", text, discard, Reply("Stay"), keep)

    def take_drop(self, paths: list[Path], on_screen: QPoint) -> bool:
        """Says whether they were pictures or a spreadsheet. Anything else is the window's."""
        if len(paths) > 1 or paths[0].is_dir() or paths[0].suffix.lower() in bitmaps.SUFFIXES:
            self.bench.drop_pictures(paths, on_screen)
        elif paths[0].suffix.lower() in IMPORTED:
            self.exchange.import_file(paths[0])
        else:
            return False
        return True

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """A tool's letter works wherever no field takes it."""
        self.bench.stage.tools.take_by_key(event.text().upper())
        super().keyPressEvent(event)

    def arrange(self, room: Room) -> None:
        bench, foot = _bench_and_foot(room)
        self.place(self._header, scenery.beside_sign(room).columns(130, ...)[1])
        self.place(self.bench, bench.inset(12))
        self.place(self.motto, scenery.motto_of(room)._replace(w=MOTTO_WIDTH))
        self.place(self._foot, foot)

    def paint(self, canvas: Canvas, room: Room) -> None:
        scenery.paint_wall(canvas, room.whole, room.height)
        scenery.paint_sign(canvas, room, "Your own box", "")
        canvas.panel(_bench_and_foot(room)[0])

    def _open(self, name: str) -> Draft:
        self._say("Click a value to change it. Checklist visits each stand-in.")
        draft = Draft(lobby.components_for(self._cover.id, ""))
        drafts = set_files.draft_names(self._cover.id)
        has_draft = name in drafts
        for unsaved in (it for it in drafts if it.startswith(set_files.UNSAVED)):
            self._say(
                f"The draft {unsaved} has changes that were never saved. Press Done, then Drafts."
            )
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

    def _take(self, components: Any, path: Path, origin: Origin | None) -> None:
        self._step(partial(self.draft.replace, components, origin))
        self._say(f"Imported {path.name}. Save the set to keep it, or Undo to take it back.")

    @property
    def _is_another(self) -> bool:
        """Whether a whole set was imported, or that was undone, since the last save."""
        return self.draft.origin != self._kept_origin

    def _mark_kept(self) -> None:
        self._kept, self._kept_origin = self.draft.content, self.draft.origin
        self._stored.drop_unsaved()

    def _back_up(self) -> None:
        if self.draft.content == self._kept:
            self._stored.drop_unsaved()
        else:
            self._stored.keep_unsaved(self.draft.content)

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
        self.saved.emit(name)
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
        origin, before = self.draft.origin, self.draft.data
        change()
        if self.draft.origin != origin:
            imported = self.draft.origin.name if self._is_another else ""
            self.name.setText(imported or self._own_name())
        self.bench.show_change(before)
        self._changed()

    def _switch_checklist(self, is_on: bool) -> None:
        self.walk.setText(STOP_WALK if is_on else WALK)
        self.checklist.switch(is_on)

    def _end_checklist(self) -> None:
        self._switch_checklist(False)
        self._say("No stand-in is left." + " Save the set to keep your work." * self.has_changes)

    def _try_out(self) -> None:
        self.bench.finish_typing()
        if not self.draft.faults:
            self._checker.start(self.draft.components)
            self._say("Playing a few games on this set…")

    def _report_check(self, report: Report) -> None:
        if report.findings:
            self._say(f"The set does not pass the check. {self._worded(report.findings[0])}", True)
            self._show_findings(report.findings, FLAWED)
        else:
            self._say(f"The set works: {report.summary}")

    def _list_findings(self) -> None:
        self._show_findings(self.bench.scene.findings, UNPLAYABLE if self.draft.faults else FLAWED)

    def _show_findings(self, findings: list[str], words: str) -> None:
        def go_to(number: int) -> None:
            self._say(self._worded(findings[number]), is_fault=True)
            self.bench.stage.tools.take()
            # Later, when the sheet has handed the keyboard back.
            QTimer.singleShot(
                0, self, partial(self.bench.point_out, self.draft.nearest(findings[number]))
            )

        FindingsSheet(self.window(), list(map(self._worded, findings)), words, go_to).open()

    def _worded(self, finding: str) -> str:
        return f"{in_words(self.draft, finding)}."

    def _changed(self, remark: str = "") -> None:
        """An edit that has nothing to say for itself shows what it has made wrong."""
        self._checker.stop()
        if not self._backup.isActive():
            self._backup.start()
        known, self._known_findings = self._known_findings, self.bench.scene.findings
        new = [self._worded(finding) for finding in self._known_findings if finding not in known]
        self._say(remark or "".join(new[:1]), is_fault=bool(new) and not remark)
        self._offer_buttons()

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
        findings, sources = self.bench.scene.findings, [it.source for it in self.draft.values]
        self.mend.setText(f"{len(findings)} to mend")
        self.mend.setVisible(bool(findings))
        left = sources.count(Source.STAND_IN)
        self.walk.setEnabled(bool(left) or self.checklist.is_on)
        self.motto.setText(f"{self._cover.title}: {left:,} of {len(sources):,} are stand-ins")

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
