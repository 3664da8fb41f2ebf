"""Deleting with a way back: into the system's trash, or a folder of ours where there is none."""

import errno
import shutil
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QFile

from desktop.bridge.storage.folders import trash_folder
from engines.core.files import rename


class Trashed(NamedTuple):
    origin: Path
    kept_at: Path | None
    """The file's path in the trash; None if the system keeps that to itself."""

    @property
    def place(self) -> str:
        """The place in which to look for the file, in words."""
        is_ours = self.kept_at is not None and self.kept_at.is_relative_to(trash_folder())
        return str(trash_folder()) if is_ours else "the trash"

    def restore(self) -> None:
        """Put the file back, or raise an `OSError`. It never replaces another."""
        if self.origin.exists():
            raise OSError(errno.EEXIST, "Another file has its name now")
        if self.kept_at is None or not self.kept_at.exists():
            raise OSError(errno.ENOENT, f"It is not to be found in {self.place}")
        shutil.move(self.kept_at, self.origin)


def discard(path: Path) -> Trashed:
    """Move a file to the trash. If it can be kept nowhere, leave it and raise an `OSError`."""
    file = QFile(path)
    if file.moveToTrash():
        return Trashed(path, Path(file.fileName()) if file.fileName() else None)
    folder = trash_folder()
    if (folder / path.name).exists():
        folder /= f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"
    folder.mkdir(parents=True, exist_ok=True)
    rename(path, folder / path.name)
    return Trashed(path, folder / path.name)
