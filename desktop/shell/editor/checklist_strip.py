"""The strip that says where the walk through the stand-ins stands, with its buttons."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QGridLayout

from desktop.shell.widgets.style import button, label


class ChecklistStrip(QFrame):
    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "well")
        self.words = label(role="caption", wrap=True)
        self.same, self.all_same = button("Same as printed", role="go"), button("All the same")
        self.back, self.skip = button("", "chevron_up"), button("", "chevron_down")
        self.same.setToolTip("This value is as printed (Enter).")
        self.all_same.setToolTip("Every value below is as printed (Shift+Enter).")
        for made, name in ((self.back, "Back (Page Up)"), (self.skip, "Skip (Page Down)")):
            made.setAccessibleName(name)
            made.setToolTip(name)
        grid = QGridLayout(self)
        grid.setContentsMargins(8, 6, 8, 8)
        grid.setSpacing(4)
        grid.addWidget(self.words, 0, 0, 1, 4)
        for column, made in enumerate((self.same, self.all_same, self.back, self.skip)):
            made.setProperty("small", True)
            made.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            grid.addWidget(made, 1, column)
            grid.setColumnStretch(column, column < 2)

    def show_count(self, here: int, in_all: int) -> None:
        self.words.setText(
            f"{here:,} left on this page, {in_all:,} in all. Enter says “same as printed”; if it "
            "differs, type it first. Shift+Enter confirms this whole form."
        )
