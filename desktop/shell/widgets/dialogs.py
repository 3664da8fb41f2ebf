"""Messages, questions and the small sheets. None of them runs an event loop of its own."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt, QTimer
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
from desktop.shell.widgets.controls import Scroller
from desktop.shell.widgets.style import button, label, scale_of, text_size_of
from desktop.table.paint import art

WIDTH = 640
LONGEST_TEXT = 4000
ANY_WINDOW = 16384
LARGEST_SHARE = 0.95
"""Of the window's width and height."""


class Reply(NamedTuple):
    text: str
    action: Callable[[], object] | None = None


class Sheet(QDialog):
    """A heading, a `body` and a row of replies. The last is the default; Escape takes none.

    It stays within the window and follows its size. A body that does not fit scrolls.
    """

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
        self._window, self._icon, self._width = window, icon, width
        self._sign = QLabel()
        self._heading = QHBoxLayout()
        self._heading.addWidget(self._sign)
        self._heading.addWidget(label(title, "heading", wrap=True), 1)
        content = QWidget()
        self.body = QVBoxLayout(content)
        self.body.setContentsMargins(0, 0, 0, 0)
        self._foot = QHBoxLayout()
        self._foot.addStretch()
        self._column = QVBoxLayout(self)
        self._column.addLayout(self._heading)
        self._column.addWidget(Scroller(content), 1)
        self._column.addLayout(self._foot)
        self.buttons: dict[str, QPushButton] = {}
        for reply in replies:
            made = self.buttons[reply.text] = button(
                reply.text, role="brass" if reply is replies[-1] else ""
            )
            made.setProperty("reply", True)
            made.clicked.connect(self.accept)
            if reply.action is not None:
                made.clicked.connect(lambda _=False, action=reply.action: action())
            self._foot.addWidget(made)
        self.buttons[replies[-1].text].setDefault(True)
        self.buttons[replies[-1].text].setFocus()

    def open(self) -> None:
        self.fit()
        self._window.installEventFilter(self)
        self._scrim.show()
        super().open()

    def fit(self) -> None:
        """Take the size that suits the window, and the place in the middle of it."""
        scale = scale_of(self)
        gap = round(28 * scale)
        self._sign.setPixmap(art.icon(f"icons/{self._icon}").pixmap(round(36 * scale)))
        self._heading.setSpacing(gap // 2)
        self.body.setSpacing(gap // 3)
        self._foot.setSpacing(gap // 3)
        self._column.setContentsMargins(gap, gap, gap, gap)
        self._column.setSpacing(gap * 2 // 3)
        self.ensurePolished()
        self.setFixedSize(self.size_within(self._window.size() * LARGEST_SHARE))
        place = QRect(self.geometry())
        place.moveCenter(self._window.mapToGlobal(self._window.rect().center()))
        self.setGeometry(place)

    def size_within(self, most: QSize) -> QSize:
        """The usual width, or more if that saves scrolling."""
        scale = scale_of(self) * text_size_of(self)
        usual = min(most.width(), round(self._width * scale))
        widths = (usual, min(most.width(), usual * 3 // 2))
        width = next((it for it in widths if self.heightForWidth(it) <= most.height()), widths[-1])
        return QSize(width, self.heightForWidth(width)).boundedTo(most)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Resize, QEvent.Type.StyleChange):
            # Later, when the window has given its widgets their new style.
            QTimer.singleShot(0, self, self.fit)
        return False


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

    def size_within(self, most: QSize) -> QSize:
        return most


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
            share = max(len(purpose + gesture) for purpose, gesture in controls)
            grid = QGridLayout()
            grid.setHorizontalSpacing(18)
            grid.setVerticalSpacing(7)
            grid.addWidget(label(title, "name"), 0, 0, 1, 2)
            for row, (purpose, gesture) in enumerate(controls, 1):
                grid.addWidget(label(purpose), row, 0)
                grid.addWidget(label(gesture, "key", wrap=True), row, 1)
            grid.setRowStretch(len(controls) + 1, 1)
            grid.setColumnStretch(1, 1)
            columns.addLayout(grid, share)
        self.body.addLayout(columns)


def about(window: QWidget) -> Message:
    text = (
        "A table for heavy board games, with every rule enforced.\n\n"
        "The games belong to their designers and publishers, with whom Boardroom has no "
        "connection. Its art and its wording are its own.\n\n"
        "Made with Qt for Python (LGPL), and set in Inter and Vollkorn (SIL Open Font License)."
    )
    return tell(window, f"Boardroom {version()}", text, icon="boardroom")
