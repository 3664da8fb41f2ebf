"""Putting many files on the cards that they are named after."""

from collections.abc import Iterator, Mapping, Sequence
from concurrent.futures import Future
from pathlib import Path

from desktop.shell.editor.art.leftovers import Leftover
from desktop.table import bitmaps
from desktop.table.art_folder import Names, files_in
from desktop.table.bitmaps import BadScan

MOST_FILES = 1000


def card_picture(path: Path) -> bytes:
    return bitmaps.encoded(bitmaps.read(path, bitmaps.CARD_SIDE), bitmaps.CARD_SIDE)


def files_of(paths: Sequence[Path], names: Names) -> list[Path]:
    """The files themselves, and the art in the folders among them."""
    try:
        files = list(dict.fromkeys(file for path in paths for file in _art_in(path, names)))
    except OSError as error:
        raise BadScan(f"{error.filename} cannot be read: {error.strerror}.") from None
    if not files:
        raise BadScan("There are no pictures in that folder.")
    if len(files) > MOST_FILES:
        raise BadScan(f"That is {len(files)} files. Take up to {MOST_FILES} at a time.")
    return files


def sort_out(
    names: Names, read: Mapping[Path, Future[bytes]]
) -> tuple[dict[str, bytes], list[Leftover]]:
    """The pictures by place, and the files that are on no card, the unreadable ones last."""
    images: dict[Path, bytes] = {}
    unread = []
    for path, picture in read.items():
        try:
            images[path] = picture.result()
        except BadScan as error:
            unread.append(Leftover(path.name, f"It{str(error).removeprefix(path.name)}"))
    files = names.files_among([path for path in images if len(_titles_for(path, names)) == 1])
    spare = [_spare(path, it, names) for path, it in images.items() if path not in files.values()]
    return {place: images[path] for place, path in files.items()}, spare + unread


def _art_in(path: Path, names: Names) -> Iterator[Path]:
    if path.is_dir():
        yield from filter(names.is_meant_as_art, files_in(path))
    else:
        yield path


def _titles_for(path: Path, names: Names) -> set[str]:
    return {card.detail.title for card in names.cards_for(path)}


def _spare(path: Path, image: bytes, names: Names) -> Leftover:
    titles, nearest = _titles_for(path, names), names.nearest(path)
    if len(titles) > 1:
        return Leftover(path.name, f"Its name fits {len(titles)} different cards.", image)
    if nearest is None:
        return Leftover(path.name, "Its name is like no card's.", image)
    remark = "Another file is on “{}”." if titles else "The nearest name is “{}”."
    return Leftover(path.name, remark.format(nearest.detail.title), image, nearest)
