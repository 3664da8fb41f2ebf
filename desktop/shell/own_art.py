"""The player's own art for a game: the pictures of its set, and those in the art folder."""

from collections.abc import Iterable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from PySide6.QtCore import QObject, Qt, Signal

from desktop.bridge import lobby
from desktop.bridge.storage.folders import config_folder
from desktop.bridge.storage.kept_file import KeptFile, KeptFileError
from desktop.bridge.storage.pictures import path_of
from desktop.games.registry import SHELF, presenter_for
from desktop.table.art_folder import FolderArt, Names, load_folder
from desktop.table.presenter import GalleryItem, Presenter
from desktop.table.scans import Scans, own_scans
from engines.core.seats import HUMAN, seats_for
from engines.sets.pictures import GUIDE

MOST_STRAYS = 30
MORE_STRAYS = "More files match no card."


def scans_in_set(presenter: Presenter[Any, Any]) -> Scans:
    pictures = presenter.components.pictures
    return stored_scans(pictures, presenter.gallery()) if pictures else Scans()


def stored_scans(pictures: Mapping[str, str], gallery: Iterable[GalleryItem]) -> Scans:
    paths = {key: path_of(name) for key, name in pictures.items() if not key.startswith(GUIDE)}
    return own_scans(paths, gallery) if paths else Scans()


class ArtFolder(QObject):
    """Reads the folder on a thread of its own."""

    loaded = Signal(object)
    skipped = Signal(list)
    """What is wrong with the folder, whenever some of it is news."""
    _done = Signal(object, object)

    def __init__(self, parent: QObject, game_id: str, presenter: Presenter[Any, Any]) -> None:
        super().__init__(parent)
        self._game_id, self._presenter, self._folder = game_id, presenter, ""
        self._reader = ThreadPoolExecutor(1, "scans")
        self._done.connect(self._take, Qt.ConnectionType.QueuedConnection)

    def choose(self, folder: str) -> None:
        if folder != self._folder:
            self._folder = folder
            art = self._reader.submit(self._load, folder)
            art.add_done_callback(lambda art: self._hand_over(folder, art))
            # Apart, so that the scans need not wait for the other games' cards to be listed.
            faults = self._reader.submit(lambda: _faults_of(art.result(), Path(folder)))
            faults.add_done_callback(lambda faults: self._hand_over(folder, faults))

    def close(self) -> None:
        self._folder = ""
        self._reader.shutdown(wait=False, cancel_futures=True)

    def _load(self, folder: str) -> FolderArt:
        if not folder:
            return FolderArt()
        return load_folder(Path(folder), self._game_id, Names(self._presenter.gallery()))

    def _hand_over(self, folder: str, job: Future[Any]) -> None:
        # The game may have been closed, and this object deleted, meanwhile.
        with suppress(RuntimeError):
            if not job.cancelled():
                self._done.emit(folder, job)

    def _take(self, folder: str, job: Future[FolderArt | list[str]]) -> None:
        if folder != self._folder:
            return
        if isinstance(found := job.result(), FolderArt):
            self.loaded.emit(found.scans)
        elif _ToldFile().is_news(folder, self._game_id, found):
            self.skipped.emit(found)


def _faults_of(art: FolderArt, folder: Path) -> list[str]:
    """The folder itself is shared by all the games, so a name there may be any game's."""
    if not art.strays:
        return list(art.skipped)
    anyones = Names((*art.names.items, *_standard_cards()))
    strays = ((path, anyones if path.parent == folder else art.names) for path in art.strays)
    unmatched = (
        _no_match(path, names)
        for path, names in strays
        if not names.cards_for(path) and names.is_meant_as_art(path)
    )
    return [*art.skipped, *islice(unmatched, MOST_STRAYS), *[MORE_STRAYS] * any(unmatched)]


def _no_match(path: Path, names: Names) -> str:
    nearest = names.nearest(path)
    advice = "" if nearest is None else f" The nearest is “{nearest.detail.title}”."
    return f"{path.name} matches no card.{advice}"


@cache
def _standard_cards() -> tuple[GalleryItem, ...]:
    seats = seats_for([HUMAN])
    presenters = (presenter_for(game)(lobby.components_for(game, ""), seats) for game in SHELF)
    return tuple(item for presenter in presenters for item in presenter.gallery())


class _Told(Struct, frozen=True, forbid_unknown_fields=True):
    format: int = 1
    folder: str = ""
    faults: dict[str, list[str]] = {}
    """By game, as they stood when it was last opened."""


class _ToldFile(KeptFile[_Told]):
    format = 1
    fallback = ""

    def __init__(self) -> None:
        super().__init__(config_folder() / "skipped-art.json", _Told())

    def is_news(self, folder: str, game_id: str, faults: list[str]) -> bool:
        """Whether any of them has not been told. From now on all count as told."""
        self.load()
        told = self._content if self._content.folder == folder else _Told(folder=folder)
        if faults != told.faults.get(game_id, []):
            # At worst the list is shown again.
            with suppress(KeptFileError):
                self._write(replace(told, faults=told.faults | {game_id: faults}))
        return bool(set(faults).difference(*told.faults.values()))
