"""The sheets that come before an import: which encoding the file is in, and what it will change."""

from collections import Counter
from collections.abc import Callable
from itertools import islice
from pathlib import Path
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import (
    QCheckBox,
    QHBoxLayout,
    QHeaderView,
    QListWidget,
    QListWidgetItem,
    QPlainTextEdit,
    QTreeWidget,
    QTreeWidgetItem,
    QWidget,
)

from desktop.shell.widgets.dialogs import LargeSheet, Reply, Sheet
from desktop.shell.widgets.style import label
from desktop.table.paint import theme
from engines.core.errors import ComponentError
from engines.core.wording import counted, listed
from engines.sets.changes import Change, Verb
from engines.sets.code_pages import CODE_PAGES, NotUnicode
from engines.sets.spreadsheets import Import, is_workbook, mistakes_of, read_csv, read_workbook

CONTINUE, IMPORT, REPLACE = "Continue", "Import", "Replace the whole set"
CODEC = Qt.ItemDataRole.UserRole
MOST_LINES, MOST_NAMES, MOST_MISTAKES = 500, 8, 30
COLOURS = {Verb.REMOVE: "#FF9C8A", Verb.ADD: theme.LEGAL, Verb.CHANGE: theme.BRASS_LIGHT}


class EncodingSheet(LargeSheet):
    """Nothing is picked at first, so that no reading is accepted unseen."""

    def __init__(self, window: QWidget, file: NotUnicode, then: Callable[[str], None]) -> None:
        replies = [Reply("Cancel"), Reply(CONTINUE, lambda: then(self._code_page))]
        super().__init__(window, "Which encoding is this file in?", "open", replies)
        self._file, self._code_page = file, ""
        self.text = (
            f"{file} Such a file does not say how its letters are stored. "
            "Pick the encoding in which these lines read as you wrote them."
        )
        self.encodings = QListWidget()
        self.encodings.setWordWrap(True)
        self.encodings.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.encodings.setProperty("role", "contents")
        self.encodings.setAccessibleName("Encodings")
        for codec, title in CODE_PAGES.items():
            item = QListWidgetItem(title, self.encodings)
            item.setData(CODEC, codec)
        self.encodings.itemSelectionChanged.connect(self._show_lines)
        self.lines = QPlainTextEdit(readOnly=True, tabChangesFocus=True)
        self.lines.setAccessibleName("The lines that the encoding affects")
        row = QHBoxLayout()
        row.setSpacing(18)
        row.addWidget(self.encodings, 2)
        row.addWidget(self.lines, 3)
        self.body.addWidget(label(self.text, wrap=True))
        self.body.addLayout(row, 1)
        self._show_lines()
        self.encodings.setFocus()

    def _show_lines(self) -> None:
        lines, text = None, "Pick an encoding to see the lines that it affects."
        for item in self.encodings.selectedItems():
            self._code_page = item.data(CODEC)
            lines = self._file.lines_in(self._code_page)
            text = f"{self._file.name} cannot be in {item.text()}."
        if lines is not None:
            text = "\n".join(f"Line {n}:  {line}" for n, line in islice(lines.items(), MOST_LINES))
            if len(lines) > MOST_LINES:
                text += f"\n…and {counted(len(lines) - MOST_LINES, 'more line')}."
        self.lines.setPlainText(text)
        self.buttons[CONTINUE].setEnabled(lines is not None)


class ChangesSheet(LargeSheet):
    """Lists what an import will add, change and remove."""

    def __init__(self, window: QWidget, name: str, reply: Reply) -> None:
        super().__init__(window, f"Import {name}?", "open", [Reply("Cancel"), reply])
        self.summary = label(wrap=True)
        self.rows = QTreeWidget()
        self.rows.setAccessibleName("What the import will do")
        self.rows.setRootIsDecorated(False)
        self.rows.setHeaderLabels(["Will", "Table", "Entry", "Values"])
        self.rows.header().setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        self.body.addWidget(self.summary)
        self.body.addWidget(self.rows, 1)

    @property
    def text(self) -> str:
        return self.summary.text()

    def list_changes(self, changes: list[Change], remark: str) -> None:
        total = Counter(change.verb for change in changes)
        verbs = (Verb.ADD, Verb.CHANGE, Verb.REMOVE)
        sums = listed(f"{verb.lower()} {total[verb] or 'none'}" for verb in verbs)
        self.summary.setText(f"Of the set’s entries, this will {sums}. {remark}".strip())
        self.rows.clear()
        for change in changes:
            lead = [change.verb, change.table, change.entry]
            for field in change.fields or ("",):
                item = QTreeWidgetItem(self.rows, [*lead, field])
                item.setForeground(0, QColor(COLOURS[change.verb]))
                lead = ["", "", ""]


class SetSheet(ChangesSheet):
    def __init__(
        self, window: QWidget, name: str, changes: list[Change], then: Callable[[], None]
    ) -> None:
        super().__init__(window, name, Reply(REPLACE, then))
        self.list_changes(changes, "No saved set changes, and Undo brings back what is here now.")
        if any(change.verb is Verb.REMOVE for change in changes):
            self.buttons["Cancel"].setFocus()


class SpreadsheetSheet(ChangesSheet):
    def __init__(self, window: QWidget, read: Import, then: Callable[[Any], None]) -> None:
        reply = Reply(IMPORT, lambda: then(self._chosen.applied(self.remove.isChecked())))
        super().__init__(window, read.name, reply)
        self._read = read
        absent = counted(len(read.absent), "entry|entries")
        self.remove = QCheckBox(f"Also remove the {absent} that the file does not list")
        self._kept = counted(read.kept, "value")
        self.overwrite = QCheckBox(f"Also replace the {self._kept} of yours with the file’s")
        self.refusal = label(role="refusal", wrap=True)
        self.body.addWidget(self.refusal)
        for box, is_offered in ((self.overwrite, read.kept), (self.remove, read.absent)):
            self.body.addWidget(box)
            box.setVisible(bool(is_offered))
            box.toggled.connect(self._show_outcome)
        self._show_outcome()

    @property
    def _chosen(self) -> Import:
        return (self._read.overwriting if self.overwrite.isChecked() else None) or self._read

    def _show_outcome(self) -> None:
        read, remove, remarks = self._chosen, self.remove.isChecked(), []
        if replaced := read.replaced:
            remarks.append(f"It replaces {counted(replaced, 'value')} of yours.")
        if read.kept:
            remarks.append(f"It keeps {self._kept} of yours that the file does not have yet.")
        if len(read.listings) == 1:
            (listing,) = read.listings
            table, size = read.title_of(listing.place), read.size_of(listing, remove)
            remarks.append(f"The table “{table}” will hold {size}.")
        if own := read.ignored:
            if len(own) > MOST_NAMES:
                own = [*own[: MOST_NAMES - 1], f"{len(own) - MOST_NAMES + 1} more"]
            remarks.append(f"What is your own is ignored: {listed(own)}.")
        self.list_changes(read.changes(remove), " ".join(remarks))
        problem = read.problem(remove)
        self.refusal.setText(problem)
        self.refusal.setVisible(bool(problem))
        self.buttons[IMPORT].setEnabled(not problem)


class RefusalSheet(Sheet):
    """Lists what is wrong with a file, so that all of it can be mended in one go."""

    def __init__(self, window: QWidget, error: ComponentError) -> None:
        super().__init__(window, "Nothing was imported", "warning", [Reply("OK")], width=1100)
        lines = [f"{it}." for it in mistakes_of(error)]
        if len(lines) > MOST_MISTAKES:
            lines = [*lines[:MOST_MISTAKES], f"…and {len(lines) - MOST_MISTAKES:,} more."]
        self.text = "\n".join(lines)
        for line in lines:
            self.body.addWidget(label(line, wrap=True))


def offer_spreadsheet(
    window: QWidget,
    components: Any,
    path: Path,
    expected_table: str,
    then: Callable[[Any], None],
    code_page: str = "",
) -> None:
    """List what a CSV file or a workbook would change, and pass on the new set if it is wanted."""
    if is_workbook(path):
        read = read_workbook(components, path)
    else:
        read = read_csv(components, path, expected_table, code_page)
    SpreadsheetSheet(window, read, then).open()
