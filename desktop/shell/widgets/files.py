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
        dialog = self._dialog(title, kinds)
        dialog.fileSelected.connect(lambda name: then(Path(name)))
        dialog.setFileMode(QFileDialog.FileMode.ExistingFile)
        dialog.open()

    def to_open_several(self, title: str, kinds: str, then: Callable[[list[Path]], None]) -> None:
        dialog = self._dialog(title, kinds)
        dialog.setFileMode(QFileDialog.FileMode.ExistingFiles)
        dialog.filesSelected.connect(lambda names: then([Path(name) for name in names]))
        dialog.open()

    def to_save(self, title: str, kinds: str, name: str, then: Callable[[Path], None]) -> None:
        dialog = self._dialog(title, kinds)
        dialog.fileSelected.connect(lambda name: then(Path(name)))
        dialog.setAcceptMode(QFileDialog.AcceptMode.AcceptSave)
        dialog.setDefaultSuffix(Path(name).suffix)
        dialog.selectFile(name)
        dialog.open()

    def _dialog(self, title: str, kinds: str) -> QFileDialog:
        def picked(names: list[str]) -> None:
            self._folder = Path(names[0]).parent

        dialog = QFileDialog(self._window, title, str(self._folder), f"{kinds};;All files (*)")
        dialog.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        dialog.filesSelected.connect(picked)
        hand_back_keyboard(dialog, self._window)
        return dialog
