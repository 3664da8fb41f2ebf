"""Files that come into the editor, and files that go out of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QMenu, QWidget

from desktop.bridge.storage import boxes, own_sets
from desktop.shell.editor.imports import EncodingSheet, RefusalSheet, SetSheet, offer_spreadsheet
from desktop.shell.editor.workbench import Workbench
from desktop.shell.widgets.files import FileAsker
from engines.core.errors import ComponentError
from engines.sets import shapes, spreadsheets
from engines.sets.changes import changes_between
from engines.sets.code_pages import NotUnicode
from engines.sets.documents import as_toml
from engines.sets.draft import Origin
from engines.sets.files import BOX, TOML, WORKBOOK, is_box

CSV = ".csv"
IMPORTED = (WORKBOOK, CSV, ".tsv", ".txt", ".xls", ".ods", TOML)
"""What is imported when it is dropped on the editor."""
KINDS = {BOX: "Boxes", WORKBOOK: "Workbooks", TOML: "Component sets", CSV: "Spreadsheets"}


class Exchange(QObject):
    read = Signal(object, object, object)
    """With the set after an accepted import, its file, and an `Origin` if it is another set."""
    reported = Signal(str, bool)
    """With a sentence, and whether it tells of a fault."""

    def __init__(
        self, parent: QWidget, bench: Workbench, files: FileAsker, name: Callable[[], str]
    ) -> None:
        super().__init__(parent)
        self._bench, self._draft, self._files, self._name = bench, bench.draft, files, name

    def ask_to_import(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in (BOX, *IMPORTED))
        self._files.to_open("Import", f"Sets and spreadsheets ({patterns})", self.import_file)

    def import_file(self, path: Path, code_page: str = "") -> None:
        """Show what the file would change. Nothing does until that is accepted."""
        self._bench.finish_typing()
        try:
            if path.suffix.lower() == TOML or is_box(path):
                self._offer_set(path, code_page)
            else:
                self._offer_spreadsheet(path, code_page)
        except NotUnicode as file:
            EncodingSheet(self._bench.window(), file, partial(self.import_file, path)).open()
        except ComponentError as error:
            RefusalSheet(self._bench.window(), error).open()

    def export_menu(self) -> QMenu:
        menu = QMenu(self._bench)
        for title, suffix in (
            ("One file to pass on, with the pictures…", BOX),
            ("A workbook, for Excel or LibreOffice…", WORKBOOK),
            ("The values as TOML…", TOML),
        ):
            menu.addAction(title, partial(self._ask_to_export, suffix))
        tables = menu.addMenu("One table as CSV")
        for table in spreadsheets.tables_of(type(self._draft.components)):
            tables.addAction(f"{shapes.title_of(table)}…", partial(self._ask_to_export, CSV, table))
        return menu

    def export_file(self, suffix: str, path: Path, table: str = "") -> None:
        """The whole set in the form that the suffix names, or one table as CSV."""
        try:
            remark = _write(self._playable(), suffix, path, table)
        except ComponentError as error:
            self.reported.emit(str(error), True)
        else:
            self.reported.emit(f"Exported to {path}. {remark}".strip(), False)

    def _ask_to_export(self, suffix: str, table: str = "") -> None:
        name = f"{self._draft.components.game}-{table}" if table else self._name()
        export = partial(self.export_file, suffix, table=table)
        self._files.to_save("Export", f"{KINDS[suffix]} (*{suffix})", name + suffix, export)

    def _playable(self) -> Any:
        self._bench.finish_typing()
        if self._draft.problem:
            raise ComponentError(f"Mend this first. {self._draft.problem}")
        return self._draft.components

    def _offer_set(self, path: Path, code_page: str) -> None:
        other = own_sets.read(self._draft.components.game, path, code_page)
        changes = changes_between(type(other), self._draft.content, shapes.plain(other))
        take = partial(self.read.emit, other, path, Origin(path.stem))
        SetSheet(self._bench.window(), path.name, changes, take).open()

    def _offer_spreadsheet(self, path: Path, code_page: str) -> None:
        def take(components: Any) -> None:
            self.read.emit(components, path, None)

        table = "".join(str(place[0]) for place in self._bench.page.places[:1])
        offer_spreadsheet(self._bench.window(), self._playable(), path, table, take, code_page)


def _write(components: Any, suffix: str, path: Path, table: str) -> str:
    """Gives a remark on the pictures that the file lacks."""
    if suffix == BOX:
        return boxes.write_box(path, components)
    if suffix == CSV:
        own_sets.write(path, spreadsheets.as_csv(components, table))
        return ""
    own_sets.write(path, (spreadsheets.as_workbook if suffix == WORKBOOK else as_toml)(components))
    return "Only a box file carries the pictures." * bool(components.pictures)
