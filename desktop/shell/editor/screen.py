"""The screen on which a component set is edited: the workbench, with its buttons around it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QPoint, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QHBoxLayout, QWidget

from desktop.games import Cover
from desktop.shell.check.report import Report
from desktop.shell.check.runner import CheckRunner
from desktop.shell.editor.checklist import Checklist
from desktop.shell.editor.exchange import IMPORTED, Exchange
from desktop.shell.editor.findings import FLAWED, UNPLAYABLE, FindingsSheet
from desktop.shell.editor.form.lines import in_words
from desktop.shell.editor.keeper import KEEP_DRAFT, SAVE, Keeper
from desktop.shell.editor.status_line import StatusLine
from desktop.shell.editor.workbench import Workbench
from desktop.shell.menus import shortcut
from desktop.shell.widgets import scenery
from desktop.shell.widgets.controls import Scroller, centred, flush_right, give_menu
from desktop.shell.widgets.files import FileAsker
from desktop.shell.widgets.room import Room
from desktop.shell.widgets.scaled_screen import ScaledScreen
from desktop.shell.widgets.style import button, label
from desktop.table import bitmaps
from desktop.table.geometry import Box
from desktop.table.paint.canvas import Canvas
from engines.core.components import Source
from engines.sets.draft import Origin

MOTTO_WIDTH = 450
WALK, STOP_WALK = "Checklist", "Stop checklist"


def _bench_and_foot(room: Room) -> tuple[Box, Box]:
    body, height = room.body, room.down(64, 78)
    foot = body._replace(y=room.height - height - room.down(6, 14), h=height)
    return body._replace(h=foot.y - room.down(6, 12) - body.y), foot


class Editor(ScaledScreen):
    def __init__(self, cover: Cover, set_name: str, files: FileAsker) -> None:
        super().__init__()
        self._cover = cover
        self.status, self.motto = StatusLine(), self.add(label(role="motto"))
        self.keeper = keeper = Keeper(self, cover.id, set_name, self.status)
        self.draft, self.name = keeper.draft, keeper.name
        self.bench = self.add(Workbench(self.draft, files))
        keeper.asking.connect(self.bench.finish_typing)
        keeper.reverted.connect(self.bench.refresh)
        keeper.reverted.connect(self._changed)
        keeper.kept.connect(self._offer_buttons)
        self.bench.changed.connect(self._changed)
        self.bench.refused.connect(partial(self.status.say, is_fault=True))
        self.bench.contents.currentRowChanged.connect(lambda: self.status.say(""))
        self._known_findings = self.bench.scene.findings
        self._checker = CheckRunner(self)
        self._checker.reported.connect(self._report_check)
        self.checklist = Checklist(self.bench)
        self.checklist.turned.connect(
            lambda title: self.status.say(f"On to the next page: {title}.")
        )
        self.bench.stage.tools.taken.connect(lambda: self.status.say(""))
        self.checklist.finished.connect(self._end_checklist)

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
        self.exchange.reported.connect(self.status.say)
        give_menu(self.exporting, self.exchange.export_menu())
        self.walk = button(WALK, "check", "go")
        self.walk.setToolTip("Step through the values that are only our guesses, by keyboard.")
        self.walk.clicked.connect(lambda: self._switch_checklist(not self.checklist.is_on))
        top = self.walk, importing, self.exporting, self.delete, self.back
        self._header = self.add(flush_right(*top))
        importing.clicked.connect(self.exchange.ask_to_import)
        self.delete.clicked.connect(keeper.ask_to_delete)
        self.back.clicked.connect(keeper.finish)
        self.check.clicked.connect(self._try_out)
        undo, redo = partial(self._step, self.draft.undo), partial(self._step, self.draft.redo)
        self.edit_actions = [
            shortcut(self, "&Undo", undo, QKeySequence.StandardKey.Undo),
            shortcut(self, "&Redo", redo, "Ctrl+Shift+Z", "Ctrl+Y"),
            shortcut(self, "&Save the set", keeper.save, QKeySequence.StandardKey.Save),
        ]
        for made, action in zip((self.undo, self.redo, self.save), self.edit_actions, strict=True):
            made.clicked.connect(action.trigger)
        self.setFocusProxy(self.bench.contents)
        self._offer_buttons()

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

    def _take(self, components: Any, path: Path, origin: Origin | None) -> None:
        self._step(partial(self.draft.replace, components, origin))
        self.status.say(f"Imported {path.name}. Save the set to keep it, or Undo to take it back.")

    def _step(self, change: Callable[[], None]) -> None:
        """Change the draft as a whole."""
        self.bench.finish_typing()
        before = self.draft.data
        change()
        self.bench.show_change(before)
        self._changed()

    def _switch_checklist(self, is_on: bool) -> None:
        self.walk.setText(STOP_WALK if is_on else WALK)
        self.checklist.switch(is_on)

    def _end_checklist(self) -> None:
        self._switch_checklist(False)
        self.status.say(
            "No stand-in is left." + " Save the set to keep your work." * self.keeper.has_changes
        )

    def _try_out(self) -> None:
        self.bench.finish_typing()
        if not self.draft.faults:
            self._checker.start(self.draft.components)
            self.status.say("Playing a few games on this set…")

    def _report_check(self, report: Report) -> None:
        if report.findings:
            self.status.say(
                f"The set does not pass the check. {self._worded(report.findings[0])}", True
            )
            self._show_findings(report.findings, FLAWED)
        else:
            self.status.say(f"The set works: {report.summary}")

    def _list_findings(self) -> None:
        self._show_findings(self.bench.scene.findings, UNPLAYABLE if self.draft.faults else FLAWED)

    def _show_findings(self, findings: list[str], words: str) -> None:
        def go_to(number: int) -> None:
            self.bench.stage.tools.take()
            self.status.say(self._worded(findings[number]), is_fault=True)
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
        self.keeper.note_edit()
        known, self._known_findings = self._known_findings, self.bench.scene.findings
        new = [self._worded(finding) for finding in self._known_findings if finding not in known]
        self.status.say(remark or "".join(new[:1]), is_fault=bool(new) and not remark)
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
        self.delete.setEnabled(self.keeper.is_stored)
        findings, sources = self.bench.scene.findings, [it.source for it in self.draft.values]
        self.mend.setText(f"{len(findings)} to mend")
        self.mend.setVisible(bool(findings))
        left = sources.count(Source.STAND_IN)
        self.walk.setEnabled(bool(left) or self.checklist.is_on)
        self.motto.setText(f"{self._cover.title}: {left:,} of {len(sources):,} are stand-ins")
