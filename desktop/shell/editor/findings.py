"""The sheet that lists what is wrong with a set, and leads to each thing."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QListWidget, QWidget

from desktop.shell.widgets.dialogs import LargeSheet, Reply
from desktop.shell.widgets.style import label

SHOW = "Show me"
UNPLAYABLE = (
    "The set cannot be played until these are mended. You can keep it as a draft meanwhile."
)
FLAWED = "The set can be saved, but it does not pass the check until these are mended."


class FindingsSheet(LargeSheet):
    def __init__(
        self, window: QWidget, findings: Sequence[str], words: str, show: Callable[[int], None]
    ) -> None:
        replies = [Reply("Close"), Reply(SHOW, lambda: show(self.list.currentRow()))]
        super().__init__(window, "What is left to mend", "warning", replies)
        self.text = words
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.setProperty("role", "contents")
        self.list.setAccessibleName("Findings")
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.addItems(findings)
        self.list.setCurrentRow(0)
        self.list.itemDoubleClicked.connect(self.buttons[SHOW].click)
        self.body.addWidget(label(words, wrap=True))
        self.body.addWidget(self.list, 1)
