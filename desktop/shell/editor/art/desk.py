"""The ways in which a picture gets into a set."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop.bridge.storage import pictures as store
from desktop.shell.widgets.files import FileAsker
from desktop.table import bitmaps
from desktop.table.art_folder import Names
from desktop.table.presenter import GalleryItem
from engines.core.errors import ComponentError

PICTURES = f"Pictures ({' '.join(f'*{suffix}' for suffix in bitmaps.SUFFIXES)})"


class ArtDesk(QObject):
    made = Signal(dict, str)
    refused = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        files: FileAsker,
        gallery: Callable[[], list[GalleryItem]],
        pictures: Callable[[], Mapping[str, str]],
    ) -> None:
        super().__init__(parent)
        self._files, self._gallery, self._pictures = files, gallery, pictures

    def put_on(self, place: str, path: Path | None = None) -> None:
        if path is None:
            self._files.to_open("Choose a picture", PICTURES, partial(self.put_on, place))
        else:
            self._keep({place: path}, bitmaps.CARD_SIDE)

    def match(self, paths: Sequence[Path] | None = None) -> None:
        if paths is None:
            self._files.to_open("Choose a picture", PICTURES, lambda path: self.match([path]))
        else:
            self._keep(Names(self._gallery()).files_among(paths), bitmaps.CARD_SIDE)

    def cut(self, table: str, path: Path | None = None) -> None:
        self.refused.emit("A photo of several cards cannot be cut yet.")

    def board(self, key: str, path: Path | None = None) -> None:
        if path is None:
            self._files.to_open("Choose a photo", PICTURES, partial(self.board, key))
        else:
            self._keep({key: path}, bitmaps.BOARD_SIDE)

    def _keep(self, files: Mapping[str, Path], side: int) -> None:
        try:
            images = {place: bitmaps.read(path, side) for place, path in files.items()}
            kept = {place: store.keep(bitmaps.encoded(it, side)) for place, it in images.items()}
        except (bitmaps.BadScan, ComponentError) as error:
            self.refused.emit(str(error))
        else:
            self.made.emit(kept, "The picture is in the set.")
