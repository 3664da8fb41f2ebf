"""The window's size and place, kept from one run to the next."""

import logging
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from desktop.bridge.storage.folders import config_folder
from engines import BoardroomError
from engines.core.files import cause_of, read_bytes, write_atomically

State = Qt.WindowState

IDEAL = QSize(1920, 1080)
TITLE_BAR = QSize(0, 30)
"""Its usual size. The true one is not known until the window is shown."""
LARGEST_FILE = 1024

logger = logging.getLogger(__name__)


def geometry_file() -> Path:
    """Apart from the settings, which a fault in it must not touch."""
    return config_folder() / "window.geometry"


class WindowGeometry(QObject):
    """Shows a window where it was last closed, and records where it is closed next."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self._window = window
        window.installEventFilter(self)

    def show(self) -> None:
        window = self._window
        is_restored = window.restoreGeometry(_stored()) and not window.size().isEmpty()
        # Not `window.screen()`, after which PySide may delete the screen along with the window.
        screen = QGuiApplication.screenAt(window.geometry().center()) if is_restored else None
        room = (screen or QGuiApplication.primaryScreen()).availableGeometry()
        state = window.windowState()
        window.setMinimumSize(window.minimumSize().boundedTo(room.size() - TITLE_BAR))
        if not is_restored:
            has_spare = IDEAL.width() < room.width() and IDEAL.height() < room.height()
            state = State.WindowNoState if has_spare else State.WindowMaximized
            self._centre(IDEAL, room)
        elif not room.contains(window.geometry()):
            # Qt itself moves a window whose monitor is gone, but lets some damage through.
            self._centre(window.size(), room)
        window.setWindowState(state)
        window.show()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Close:
            _store(bytes(self._window.saveGeometry().data()))
        return False

    def _centre(self, size: QSize, room: QRect) -> None:
        size = size.boundedTo(room.size() * 0.9).expandedTo(self._window.minimumSize())
        place = QRect(room.topLeft(), size)
        place.moveCenter(room.adjusted(0, TITLE_BAR.height(), 0, 0).center())
        self._window.setGeometry(place)


def _stored() -> bytes:
    with suppress(BoardroomError):
        return read_bytes(geometry_file(), LARGEST_FILE, BoardroomError)
    return b""


def _store(geometry: bytes) -> None:
    path = geometry_file()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, geometry)
    except OSError as error:
        logger.warning("Cannot write %s: %s.", path, cause_of(error))
