"""Asks for a file, starting in the folder of the last one."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog, QWidget

from desktop.bridge.storage.folders import documents_folder
from desktop.shell.widgets.dialogs import hand_back_keyboard


class FileAsker:
    def __init__(self, window: QWidget) -> None:
        self._window = window
        self._folder = documents_folder()

    def to_open(self, title: str, kinds: str, then: Callable[[Path], None]) -> None:
        dialog = self._dialog(title, kinds, then)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def to_save(self, title: str, kinds: str, name: str, then: Callable[[Path], None]) -> None:
        dialog = self._dialog(title, kinds, then)
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix)
        dialog.selectFile(name)
        dialog.open()

    def _dialog(self, title: str, kinds: str, then: Callable[[Path], None]) -> QFileDialog:
        def picked(name: str) -> None:
            self._folder = Path(name).parent
            then(Path(name))

        dialog = QFileDialog(self._window, title, str(self._folder), f"{kinds};;All files (*)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.fileSelected.connect(picked)
        hand_back_keyboard(dialog, self._window)
        return dialog
