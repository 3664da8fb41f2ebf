"""Choosing whose record a page shows."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLineEdit, QMenu, QPushButton, QWidget

from desktop.bridge.progress.people import Person
from desktop.shell.widgets.dialogs import Reply, Sheet
from desktop.shell.widgets.style import label, literal
from engines.core.seats import LONGEST_NAME, tidy_name

ADDING = "Each person has their own lessons, medals and rating, kept under the name of their seat."
RENAMING = "Your results stay yours, and so do any that were made under the new name."


class NameSheet(Sheet):
    def __init__(self, window: QWidget, title: str, text: str, then: Callable[[str], None]) -> None:
        self.name = QLineEdit(maxLength=LONGEST_NAME)
        confirm = Reply("OK", lambda: then(tidy_name(self.name.text())))
        super().__init__(window, title, "person", [Reply("Cancel"), confirm])
        self.name.setAccessibleName("Name")
        self.name.textChanged.connect(self._offer_ok)
        self.body.addWidget(label(text, wrap=True))
        self.body.addWidget(self.name)
        self._offer_ok()
        self.name.setFocus()

    def _offer_ok(self) -> None:
        self.buttons["OK"].setEnabled(bool(tidy_name(self.name.text())))


class PersonPicker(QPushButton):
    chosen = Signal(str)
    renamed = Signal(str)

    def __init__(self, person: Person, people: Sequence[Person]) -> None:
        super().__init__(literal(f"Record of {person.name}") + " " * 4)
        self.setProperty("role", "picker")
        self.setMenu(menu := QMenu(self))
        for other in people:
            if other != person:
                menu.addAction(literal(other.name), partial(self.chosen.emit, other.name))
        menu.addSeparator()
        menu.addAction(
            "Add a person…", partial(self._ask, "Add a person", ADDING, self.chosen.emit)
        )
        rename = partial(self._ask, "Change your name", RENAMING, self.renamed.emit)
        menu.addAction("Change your name…", rename)

    def _ask(self, title: str, text: str, then: Callable[[str], None]) -> None:
        NameSheet(self.window(), title, text, then).open()
