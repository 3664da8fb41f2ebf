"""The ways in which a picture gets into a set."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from desktop.bridge.storage import pictures as store
from desktop.shell.editor.art.background import Background
from desktop.shell.editor.art.leftovers import LeftoverSheet
from desktop.shell.editor.art.matching import card_picture, files_of, sort_out
from desktop.shell.editor.art.perspective import Block, Photo
from desktop.shell.editor.art.photo_sheets import BoardSheet, CutSheet
from desktop.shell.widgets.files import FileAsker
from desktop.table import bitmaps
from desktop.table.art_folder import Names
from desktop.table.bitmaps import BadScan
from desktop.table.geometry import Box
from desktop.table.presenter import GalleryItem
from engines.core.errors import ComponentError
from engines.core.wording import counted
from engines.sets.pictures import name_for

PICTURES = f"Pictures ({' '.join(f'*{suffix}' for suffix in bitmaps.SUFFIXES)})"
NO_CARDS = "There are no cards to put pictures on. Mend the set's faults first."


class ArtDesk(QObject):
    """Each way asks for its file if it is given none, and answers later by a signal."""

    made = Signal(dict, str)
    """New entries for the set's `pictures`, and a sentence about them."""
    refused = Signal(str)

    def __init__(
        self,
        parent: QWidget,
        files: FileAsker,
        gallery: Callable[[], list[GalleryItem]],
        pictures: Callable[[], Mapping[str, str]],
    ) -> None:
        super().__init__(parent)
        self._editor, self._files, self._gallery, self._pictures = parent, files, gallery, pictures

    def put_on(self, place: str, path: Path | None = None) -> None:
        if path is None:
            self._files.to_open(
                "Choose a picture of the card", PICTURES, partial(self.put_on, place)
            )
        else:
            title = next((it.detail.title for it in self._gallery() if it.place == place), place)
            self._make({place: partial(card_picture, path)}, f"{path.name} is on “{title}”.")

    def match(self, paths: Sequence[Path] | None = None) -> None:
        """Files, and the files in folders, go on the cards that they are named after."""
        if paths is None:
            self._files.to_open_several("Choose pictures of cards", PICTURES, self.match)
            return
        names = Names(self._gallery())
        try:
            files = files_of(paths, names)
        except BadScan as error:
            self.refused.emit(str(error))
            return
        steps = [partial(card_picture, file) for file in files]
        Background(
            self._editor, "Reading the pictures", steps, partial(self._matched, names, files)
        )

    def cut(self, table: str, path: Path | None = None) -> None:
        """One photo for several cards of a table, or of the whole box if the table has none."""
        if path is None:
            self._files.to_open(
                "Choose a photo of several cards", PICTURES, partial(self.cut, table)
            )
            return
        every = Names(self._gallery()).items
        if not (cards := [it for it in every if f"{it.place}.".startswith(f"{table}.")] or every):
            self.refused.emit(NO_CARDS)
            return

        def keep(block: Block, parts: dict[str, Box]) -> None:
            side = bitmaps.CARD_SIDE
            steps = {place: partial(_picture_of, block, it, side) for place, it in parts.items()}
            self._make(steps, _tally(parts))

        self._with_photo(
            path, lambda it: CutSheet(self._window, it, cards, self._scanned(), keep).open()
        )

    def board(self, key: str, path: Path | None = None) -> None:
        if path is None:
            self._files.to_open("Choose a photo of the board", PICTURES, partial(self.board, key))
            return

        def keep(block: Block) -> None:
            step = partial(_picture_of, block, Box(0, 0, 1, 1), bitmaps.BOARD_SIDE)
            self._make({key: step}, "The photo of the board is in the set.")

        self._with_photo(path, lambda photo: BoardSheet(self._window, photo, keep).open())

    @property
    def _window(self) -> QWidget:
        return self._editor.window()

    def _scanned(self) -> set[str]:
        """A set that came without its pictures still names them."""
        return {place for place, name in self._pictures().items() if store.path_of(name).exists()}

    def _with_photo(self, path: Path, then: Callable[[Photo], None]) -> None:
        def read(steps: list[Future[Photo]]) -> None:
            try:
                then(steps[0].result())
            except BadScan as error:
                self.refused.emit(str(error))

        Background(self._editor, "Reading the photo", [partial(Photo.read, path)], read)

    def _make(self, steps: Mapping[str, Callable[[], bytes]], sentence: str) -> None:
        def done(made: list[Future[bytes]]) -> None:
            try:
                self._keep(dict(zip(steps, map(Future.result, made), strict=True)), sentence)
            except BadScan as error:
                self.refused.emit(str(error))

        Background(self._editor, "Preparing the pictures", list(steps.values()), done)

    def _matched(self, names: Names, files: list[Path], read: list[Future[bytes]]) -> None:
        matched, spare = sort_out(names, dict(zip(files, read, strict=True)))
        had = {place: self._pictures()[place] for place in self._scanned()}
        new = {place: it for place, it in matched.items() if name_for(it) != had.get(place)}
        now = had | {place: name_for(it) for place, it in new.items()}
        shown = {now.get(card.place) for card in names.items}
        leftovers = [it for it in spare if name_for(it.image) not in shown]
        old = len(matched) - len(new) + len(spare) - len(leftovers)
        already = f"{counted(old, 'file was on a card|files were on cards')} already." * bool(old)

        def told(pictures: Mapping[str, bytes]) -> str:
            return f"{_tally(pictures) if pictures else ''} {already}".strip()

        def keep_given(given: dict[str, bytes]) -> None:
            self._keep(given, told(new | given))

        self._keep(matched, told(new))
        if leftovers:
            title = f"{counted(len(leftovers), 'file is|files are')} on no card"
            LeftoverSheet(
                self._window, title, told(new), leftovers, names.items, set(now), keep_given
            ).open()

    def _keep(self, images: Mapping[str, bytes], sentence: str) -> None:
        try:
            kept = {place: store.keep(image) for place, image in images.items()}
        except ComponentError as error:
            self.refused.emit(str(error))
            return
        if sentence:
            self.made.emit(kept, sentence)


def _picture_of(block: Block, part: Box, side: int) -> bytes:
    return bitmaps.encoded(block.straightened(part), side)


def _tally(pictures: Mapping[str, object]) -> str:
    return f"{counted(len(pictures), 'card has a new picture|cards have new pictures')}."
