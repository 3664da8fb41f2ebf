"""The screen on which a component set is edited, named, tried, imported and exported."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QHBoxLayout, QLineEdit, QMenu, QWidget

from desktop.bridge import lobby, own_sets
from desktop.games import Cover
from desktop.shell import scenery
from desktop.shell.controls import flush_right
from desktop.shell.dialogs import Reply, tell
from desktop.shell.editor.workbench import Workbench
from desktop.shell.files import FileAsker
from desktop.shell.stage import LEFT, RIGHT, Stage
from desktop.shell.style import button, label
from desktop.table.canvas import Canvas
from desktop.table.geometry import Box
from engines.core.errors import ComponentError
from engines.core.wording import listed
from engines.sets import spreadsheets
from engines.sets.documents import as_toml
from engines.sets.draft import Draft

BENCH = Box(LEFT, 150, RIGHT - LEFT, 800)
FOOT = Box(LEFT, 962, RIGHT - LEFT, 100)
TOML, CSV = "Component sets (*.toml)", "Spreadsheets (*.csv)"
EITHER = "Component sets and spreadsheets (*.toml *.csv *.tsv *.txt)"


class Editor(Stage):
    done = Signal(str)
    """With the name of the set to play with."""

    def __init__(self, cover: Cover, set_name: str, files: FileAsker) -> None:
        super().__init__()
        self._cover, self._files, self._kept_as = cover, files, set_name
        self.status = label(wrap=True)
        self._kept = lobby.components_for(cover.id, "")
        self._say("Double-click a value to change it. What you type is marked as the owner's.")
        try:
            self._kept = lobby.components_for(cover.id, set_name)
        except ComponentError as error:
            self._kept_as = ""
            self._say(f"{error} This is the standard set instead.", is_fault=True)
        self.draft = Draft(self._kept)
        self.bench = self.place(Workbench(cover.id, self.draft), BENCH.inset(22, 20))
        self.bench.changed.connect(self._changed)
        self.bench.refused.connect(partial(self._say, is_fault=True))
        self._trial = own_sets.Trial(self)
        self._trial.reported.connect(self._say)

        self.name = QLineEdit(self._kept_as or "My box", maxLength=own_sets.LONGEST_NAME)
        self.name.setAccessibleName("Name of the set")
        self.undo, self.check = button("Undo", "undo"), button("Try it out", "play")
        self.save = button("Save the set", "save", "brass")
        foot = QHBoxLayout(self.place(QWidget(), FOOT))
        foot.setContentsMargins(0, 0, 0, 0)
        foot.setSpacing(10)
        foot.addWidget(self.status, 5)
        for made in (self.undo, self.check):
            foot.addWidget(made)
        foot.addWidget(self.name, 1)
        foot.addWidget(self.save)

        self.delete, self.back = button("Delete…", "close"), button("Done", "chevron_left")
        importing, self.exporting = button("Import…", "open"), button("Export", "chevron_down")
        self.exporting.setMenu(self._export_menu())
        self.place(flush_right(importing, self.exporting, self.delete, self.back), scenery.HEADER)
        importing.clicked.connect(partial(files.to_open, "Import", EITHER, self.import_file))
        self.delete.clicked.connect(self._ask_to_delete)
        self.back.clicked.connect(lambda: self.leave(lambda: self.done.emit(self._kept_as)))
        self.undo.clicked.connect(self._undo)
        self.check.clicked.connect(self._try_out)
        self.save.clicked.connect(lambda: self._save())
        self.setFocusProxy(self.bench.contents)
        self._offer_buttons()

    @property
    def has_changes(self) -> bool:
        return bool(self.draft.problem) or self.draft.components != self._kept

    def leave(self, then: Callable[[], object]) -> None:
        def discard() -> None:
            self.draft.replace(self._kept)
            then()

        if not self.has_changes:
            then()
            return
        replies = [Reply("Discard them", discard), Reply("Stay")]
        if not self.draft.problem:
            replies.append(Reply("Save", partial(self._save, then)))
        tell(
            self.window(), "Leave the editor?", "The set has changes that are not saved.", *replies
        )

    def import_file(self, path: Path) -> None:
        with self._reporting():
            if path.suffix.lower() == ".toml":
                components, what = own_sets.read(self._cover.id, path), "the whole set"
                self.name.setText(path.stem)
            elif self.draft.problem:
                raise ComponentError(f"Mend this first. {self.draft.problem}")
            else:
                shown = str(self.bench.place[0])
                components, table, ignored = spreadsheets.with_csv(
                    self.draft.components, path, shown
                )
                what = f"the {table.replace('_', ' ')}"
                what += f", without the column {listed(ignored, 'or')}," if ignored else ""
            self.draft.replace(components)
            self.bench.refresh()
            self._changed()
            self._say(f"Imported {what} from {path.name}. Save the set to keep it.")

    def export_file(self, table: str, path: Path) -> None:
        """One table as CSV, or without one the whole set as TOML."""
        components = self.draft.components
        data = spreadsheets.as_csv(components, table) if table else as_toml(components)
        with self._reporting():
            own_sets.write(path, data)
            self._say(f"Exported to {path}.")

    def scenery_key(self) -> Hashable:
        return lobby.provenance(self.draft.components)

    def paint(self, canvas: Canvas, whole: Box) -> None:
        stand_ins, values = lobby.provenance(self.draft.components)
        scenery.paint_wall(canvas, whole, whole.bottom)
        motto = f"{self._cover.title}: {stand_ins:,} of {values:,} values are stand-ins"
        scenery.paint_sign(canvas, "Your own box", motto)
        canvas.panel(BENCH, stitched=True)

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

    def _save(self, then: Callable[[], object] = lambda: None) -> None:
        def keep() -> None:
            with self._reporting():
                own_sets.keep(self._cover.id, name, self.draft.components)
                self._kept, self._kept_as = self.draft.components, name
                self._offer_buttons()
                self._say(f"Saved as {name}. Games under way keep the values they began with.")
                then()

        name = self.name.text().strip()
        taken = {other.casefold() for other in own_sets.names(self._cover.id)}
        if name != self._kept_as and name.casefold() in taken:
            text = f"There is already a set called {name}."
            tell(self.window(), "Replace that set?", text, Reply("Replace", keep), Reply("Cancel"))
        else:
            keep()

    def _ask_to_delete(self) -> None:
        def delete() -> None:
            with self._reporting():
                own_sets.delete(self._cover.id, self._kept_as)
                self.draft.replace(self._kept)
                self.done.emit("")

        text = f"{self._kept_as} will be gone for good. Saved games keep their own copy of it."
        tell(self.window(), "Delete this set?", text, Reply("Delete", delete), Reply("Keep it"))

    def _undo(self) -> None:
        self.draft.undo()
        self.bench.refresh()
        self._changed()

    def _try_out(self) -> None:
        self._say("Playing a few games on this set…")
        self._trial.start(self._cover.id, self.draft.components)

    def _changed(self) -> None:
        self._trial.stop()
        self._say(self.draft.problem, is_fault=bool(self.draft.problem))
        self._offer_buttons()
        self.update()

    def _offer_buttons(self) -> None:
        for made in (self.save, self.check, self.exporting):
            made.setEnabled(not self.draft.problem)
        self.undo.setEnabled(self.draft.can_undo)
        self.delete.setEnabled(bool(self._kept_as))

    def _say(self, text: str, is_fault: bool = False) -> None:
        self.status.setText(text)
        self.status.setProperty("role", "refusal" if is_fault else "")
        self.status.style().polish(self.status)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except ComponentError as error:
            self._say(str(error), is_fault=True)
