"""The player's own scans and photos, laid over the cards and tiles of the same name."""

import io
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from PySide6.QtGui import QImage

from desktop.table.canvas import Canvas
from desktop.table.faces import Dimmed, Sized, Zone
from desktop.table.geometry import Box, Size
from desktop.table.layout import Detail, Face, Layout, Piece
from desktop.table.presenter import Specimen

FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF")
SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp", ".gif"}
LARGEST_FILE = 40 * 2**20
MOST_PIXELS = 60_000_000
LONGEST_SIDE = 640


class BadScan(Exception):
    pass


@dataclass(frozen=True)
class Scan(Sized):
    corner: float
    png: bytes = field(repr=False)

    @property
    def radius(self) -> float:
        return self.corner

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, self.corner)
        with canvas.clipped(self.box, self.corner):
            image = QImage.fromData(self.png)
            cover = max(self.width / image.width(), self.height / image.height())
            place = Box.around(self.box.centre, image.width() * cover, image.height() * cover)
            canvas.painter.drawImage(place.rect, image)


class Scans(NamedTuple):
    by_title: Mapping[str, tuple[Face, bytes]] = {}
    """The face that each stands for, and its image."""
    skipped: tuple[str, ...] = ()
    """A sentence for each image that could not be used."""

    def dress(self, layout: Layout) -> Layout:
        if not self.by_title:
            return layout
        return replace(layout, pieces=[self._on_piece(piece) for piece in layout.pieces])

    def on_detail(self, detail: Detail) -> Detail:
        if detail.face is None:
            return detail
        return replace(detail, face=self._on_face(detail.title, detail.face))

    def _on_piece(self, piece: Piece) -> Piece:
        if piece.detail is None:
            return piece
        face = self._on_face(piece.detail.title, piece.face)
        return replace(piece, face=face, detail=self.on_detail(piece.detail))

    def _on_face(self, title: str, face: Face) -> Face:
        if isinstance(face, Dimmed):
            return replace(face, face=self._on_face(title, face.face))
        if title not in self.by_title:
            return face
        whole, png = self.by_title[title]
        return Scan(*face.size, face.radius, png) if _shows_as_much(face, whole) else face


def _shows_as_much(face: Face, whole: Face) -> bool:
    """A thumbnail or a summary keeps its own look."""
    across, down = (part / side for part, side in zip(face.size, whole.size, strict=True))
    alike = min(across, down) > 0.7 and 0.75 < across / down < 1 / 0.75
    return type(face) is type(whole) or (alike and not isinstance(face, Zone))


def load_scans(folder: Path, game_id: str, specimens: Iterable[Specimen]) -> Scans:
    """Images in the game's own subfolder win over those in the folder itself. It may be slow."""
    try:
        found = {_plain(path.stem): path for path in _images(folder, game_id)}
    except OSError as error:
        return Scans(skipped=(f"{folder} cannot be read: {error.strerror}.",))
    by_title, skipped = {}, []
    for place, detail in specimens:
        path = found.get(_plain(place.rpartition(".")[2])) or found.get(_plain(detail.title))
        if path is not None and detail.face is not None:
            try:
                by_title[detail.title] = detail.face, _prepare(path, detail.face.size)
            except BadScan as error:
                skipped.append(f"{path.name} {error}.")
    return Scans(by_title, tuple(dict.fromkeys(skipped)))


def _images(folder: Path, game_id: str) -> Iterator[Path]:
    entries = sorted(folder.iterdir())
    own = [entry for entry in entries if entry.is_dir() and _plain(entry.name) == _plain(game_id)]
    for path in (*entries, *(path for subfolder in own for path in sorted(subfolder.iterdir()))):
        if path.suffix.lower() in SUFFIXES and not path.name.startswith(".") and path.is_file():
            yield path


def _plain(name: str) -> str:
    """Without case, accents, spaces and punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))


def _prepare(path: Path, size: Size) -> bytes:
    try:
        facts = path.stat()
    except OSError as error:
        raise BadScan(f"cannot be read: {error.strerror}") from None
    if facts.st_size > LARGEST_FILE:
        raise BadScan(f"is larger than {LARGEST_FILE // 2**20} MB")
    return _fitted(path, (facts.st_mtime_ns, facts.st_size), size)


@lru_cache(maxsize=256)
def _fitted(path: Path, version: object, size: Size) -> bytes:
    """Upright and cropped to the shape of the face."""
    # Imported here, since most people have no scans and need not wait for it at start-up.
    from PIL import Image, ImageOps

    width, height = (round(side * LONGEST_SIDE / max(size)) for side in size)
    try:
        with Image.open(path, formats=FORMATS) as image:
            if image.width * image.height > MOST_PIXELS:
                raise Image.DecompressionBombError
            image.draft(None, (LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except Image.DecompressionBombError:
        raise BadScan(f"has more than {MOST_PIXELS // 10**6} million pixels") from None
    except Exception:
        # Pillow's decoders raise many kinds of error at a damaged file.
        raise BadScan("is damaged, or is not a picture") from None
    encoded = io.BytesIO()
    ImageOps.fit(upright, (width, height)).save(encoded, "PNG", compress_level=1)
    return encoded.getvalue()
