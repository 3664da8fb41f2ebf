"""Files that are dropped on the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, QUrl
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QApplication, QWidget

from desktop.shell.widgets.dialogs import tell


class Drops(QObject):
    """It watches the native window, since the table and text fields would keep a drop."""

    def __init__(
        self,
        window: QWidget,
        open_file: Callable[[Path], None],
        page_takes: Callable[[list[Path], QPoint], bool],
    ) -> None:
        super().__init__(window)
        self._window, self._open_file, self._page_takes = window, open_file, page_takes
        window.setAcceptDrops(True)
        window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QWidget):
            if event.type() == QEvent.Type.Show:
                watched.windowHandle().installEventFilter(self)
            return False
        if not isinstance(event, QDropEvent) or not event.mimeData().hasUrls():
            return False
        if QApplication.activeModalWidget() is not None:
            event.ignore()
            return True
        # Were a move accepted, the file manager would delete the file.
        event.setDropAction(Qt.DropAction.CopyAction)
        event.accept()
        if event.type() == QEvent.Type.Drop:
            # Later, because the file manager waits until the drop has been answered.
            at = self._window.mapToGlobal(event.position().toPoint())
            QTimer.singleShot(0, self, partial(self._take, event.mimeData().urls(), at))
        return True

    def _take(self, urls: list[QUrl], at: QPoint) -> None:
        self._window.activateWindow()
        paths = [Path(url.toLocalFile()) for url in urls if url.isLocalFile()]
        if paths and self._page_takes(paths, at):
            return
        if len(urls) != 1:
            tell(self._window, "One file at a time", "Drop one save or one set on the window.")
        elif not urls[0].isLocalFile():
            text = "Save the file on this computer first, and then drop it on the window."
            tell(self._window, "That is a link", text)
        else:
            self._open_file(paths[0])
