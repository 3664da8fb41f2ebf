"""Messages, questions and the small sheets. None of them runs an event loop of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QApplication,
    QDialog,
    QFrame,
    QGridLayout,
    QHBoxLayout,
    QLabel,
    QPlainTextEdit,
    QPushButton,
    QVBoxLayout,
    QWidget,
)

from desktop.bridge.storage.reports import version
from desktop.shell.widgets.style import button, label, scale_for, text_size_of
from desktop.table import art

WIDTH = 640
LONGEST_TEXT = 900
ANY_WINDOW = 16384


class Reply(NamedTuple):
    text: str
    action: Callable[[], object] | None = None


class Sheet(QDialog):
    """A heading, a `body` and a row of replies. The last is the default; Escape takes none."""

    def __init__(
        self, window: QWidget, title: str, icon: str, replies: Sequence[Reply], width: int = WIDTH
    ) -> None:
        super().__init__(window)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setProperty("role", "sheet")
        self.setWindowTitle(title)
        self._scrim = QFrame(window)
        self._scrim.setProperty("role", "scrim")
        self._scrim.setGeometry(0, 0, ANY_WINDOW, ANY_WINDOW)
        self.finished.connect(self._scrim.deleteLater)
        hand_back_keyboard(self, window)
        scale = scale_for(window.size())
        gap = round(28 * scale)
        self.setFixedWidth(min(window.width(), round(width * scale * text_size_of(window))))
        sign = QLabel(pixmap=art.icon(f"icons/{icon}").pixmap(round(36 * scale)))
        heading = QHBoxLayout()
        heading.setSpacing(gap // 2)
        heading.addWidget(sign)
        heading.addWidget(label(title, "heading", wrap=True), 1)
        self.body = QVBoxLayout()
        self.body.setSpacing(gap // 3)
        foot = QHBoxLayout()
        foot.setSpacing(gap // 3)
        foot.addStretch()
        self.buttons: dict[str, QPushButton] = {}
        for reply in replies:
            made = self.buttons[reply.text] = button(
                reply.text, role="brass" if reply is replies[-1] else ""
            )
            made.setMinimumWidth(4 * gap)
            made.clicked.connect(self.accept)
            if reply.action is not None:
                made.clicked.connect(lambda _=False, action=reply.action: action())
            foot.addWidget(made)
        column = QVBoxLayout(self)
        column.setContentsMargins(gap, gap, gap, gap)
        column.setSpacing(gap * 2 // 3)
        for part in (heading, self.body, foot):
            column.addLayout(part)
        self.buttons[replies[-1].text].setDefault(True)
        self.buttons[replies[-1].text].setFocus()

    def open(self) -> None:
        self.fit()
        self._scrim.show()
        super().open()

    def fit(self) -> None:
        self.ensurePolished()
        self.resize(self.width(), self.heightForWidth(self.width()))


class Message(Sheet):
    def __init__(
        self, window: QWidget, title: str, text: str, icon: str, replies: Sequence[Reply]
    ) -> None:
        super().__init__(window, title, icon, replies or [Reply("OK")])
        self.text = text
        words = label(text[:LONGEST_TEXT] + "…" * (len(text) > LONGEST_TEXT), wrap=True)
        words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.body.addWidget(words)


def hand_back_keyboard(dialog: QDialog, window: QWidget) -> None:
    """A window manager would do this, but a bare X server has none."""

    def activate() -> None:
        if window.isVisible() and QApplication.activeModalWidget() is None:
            window.activateWindow()

    dialog.finished.connect(lambda: QTimer.singleShot(0, window, activate))


def tell(window: QWidget, title: str, text: str, *replies: Reply, icon: str = "warning") -> Message:
    """Show a message, unless one with its title is already up."""
    for shown in window.findChildren(Message):
        if shown.isVisible() and shown.windowTitle() == title:
            return shown
    message = Message(window, title, text, icon, replies)
    message.open()
    return message


class LargeSheet(Sheet):
    """As large as the window allows."""

    def __init__(self, window: QWidget, title: str, icon: str, replies: Sequence[Reply]) -> None:
        super().__init__(window, title, icon, replies)
        self.setFixedSize(window.size() * 0.93)


class PositionSheet(LargeSheet):
    def __init__(self, window: QWidget, lines: Sequence[str]) -> None:
        super().__init__(window, "The position", "info", [Reply("Done")])
        self.text = QPlainTextEdit("\n".join(lines), readOnly=True, tabChangesFocus=True)
        self.text.setAccessibleName("The position")
        flags = Qt.TextInteractionFlag
        self.text.setTextInteractionFlags(
            flags.TextBrowserInteraction | flags.TextSelectableByKeyboard
        )
        self.body.addWidget(self.text)
        self.text.setFocus()


class ControlsSheet(Sheet):
    def __init__(self, window: QWidget, sections: dict[str, list[tuple[str, str]]]) -> None:
        super().__init__(window, "Controls", "info", [Reply("Done")], width=1300)
        columns = QHBoxLayout()
        columns.setSpacing(36)
        for title, controls in sections.items():
            grid = QGridLayout()
            grid.setHorizontalSpacing(18)
            grid.setVerticalSpacing(7)
            grid.addWidget(label(title, "name"), 0, 0, 1, 2)
            for row, (purpose, gesture) in enumerate(controls, 1):
                grid.addWidget(label(purpose), row, 0)
                grid.addWidget(label(gesture, "key"), row, 1)
            grid.setRowStretch(len(controls) + 1, 1)
            columns.addLayout(grid)
        self.body.addLayout(columns)


def about(window: QWidget) -> Message:
    text = (
        "A table for heavy board games, with every rule enforced.\n\n"
        "The games belong to their designers and publishers, with whom Boardroom has no "
        "connection. Its art and its wording are its own.\n\n"
        "Made with Qt for Python (LGPL), and set in Inter and Vollkorn (SIL Open Font License)."
    )
    return tell(window, f"Boardroom {version()}", text, icon="boardroom")
