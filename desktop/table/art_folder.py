"""Pictures that are named after the cards and tiles which they show."""

import difflib
import io
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from desktop.table import bitmaps
from desktop.table.bitmaps import BadScan
from desktop.table.geometry import Size
from desktop.table.presenter import GalleryItem
from desktop.table.scans import Scans, scans_of

NEAR, VERY_NEAR = 0.6, 0.85
"""How alike two names are, from 0 to 1."""


class Names:
    """What the cards of one game may be called: by id, by title, or by place in the set."""

    def __init__(self, items: Iterable[GalleryItem]) -> None:
        self.items = [item for item in items if item.detail.face is not None]
        self._called: dict[str, list[GalleryItem]] = {}
        for item in self.items:
            for name in _names_of(item):
                self._called.setdefault(name, []).append(item)

    def cards_for(self, path: Path) -> list[GalleryItem]:
        return self._called.get(_plain(path.stem), [])

    def nearest(self, path: Path, likeness: float = NEAR) -> GalleryItem | None:
        close = difflib.get_close_matches(_plain(path.stem), self._called, 1, likeness)
        return self._called[close[0]][0] if close else None

    def is_meant_as_art(self, path: Path) -> bool:
        """A picture, or a file such as a PDF with about a card's name. Not `Thumbs.db`."""
        return _is_picture(path) or self.nearest(path, VERY_NEAR) is not None

    def files_among(self, paths: Sequence[Path]) -> dict[str, Path]:
        """By place. Of two with one name the later wins, and a picture wins over any other file."""
        return self._files_among(paths) | self._files_among(filter(_is_picture, paths))

    def _files_among(self, paths: Iterable[Path]) -> dict[str, Path]:
        found = {_plain(path.stem): path for path in paths}
        return {
            item.place: found[name]
            for item in self.items
            for name in reversed(_names_of(item))
            if name in found
        }


class FolderArt(NamedTuple):
    scans: Scans = Scans()
    names: Names = Names(())
    skipped: tuple[str, ...] = ()
    """A sentence for each file that could not be used."""
    strays: tuple[Path, ...] = ()
    """The files that are named after no card of this game."""


def load_folder(folder: Path, game_id: str, names: Names) -> FolderArt:
    """Images in the game's own subfolder win over those in the folder itself. It may be slow."""
    try:
        paths = list(files_in(folder, game_id))
    except OSError as error:
        return FolderArt(skipped=(f"{folder} cannot be read: {error.strerror}.",))
    files, images, skipped = names.files_among(paths), {}, []
    for place, detail in names.items:
        if (path := files.get(place)) is not None and detail.face is not None:
            try:
                images[place] = _fitted(path, bitmaps.version_of(path), detail.face.size)
            except BadScan as error:
                skipped.append(str(error))
    strays = tuple(path for path in paths if not names.cards_for(path))
    scans = scans_of(images, names.items, crops=True)
    return FolderArt(scans, names, tuple(dict.fromkeys(skipped)), strays)


def files_in(folder: Path, game_id: str = "") -> Iterator[Path]:
    """Those in the folder, and then those in its subfolder for the game."""
    entries = sorted(folder.iterdir())
    own = [it for it in entries if game_id and it.is_dir() and _plain(it.name) == _plain(game_id)]
    for path in (*entries, *(path for subfolder in own for path in sorted(subfolder.iterdir()))):
        if not path.name.startswith(".") and path.is_file():
            yield path


def _is_picture(path: Path) -> bool:
    return path.suffix.lower() in bitmaps.SUFFIXES


def _names_of(item: GalleryItem) -> Sequence[str]:
    """The most exact comes first."""
    names = item.place, item.place.rpartition(".")[2], item.detail.title
    return list(dict.fromkeys(filter(None, map(_plain, names))))


def _plain(name: str) -> str:
    """Without case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


@lru_cache(maxsize=256)
def _fitted(path: Path, version: object, size: Size) -> bytes:
    """Cropped to the shape of the face."""
    from PIL import ImageOps

    width, height = (round(side * bitmaps.CARD_SIDE / max(size)) for side in size)
    file = io.BytesIO()
    fitted = ImageOps.fit(bitmaps.read(path, bitmaps.CARD_SIDE), (width, height))
    fitted.save(file, "PNG", compress_level=1, icc_profile=None)
    return file.getvalue()
