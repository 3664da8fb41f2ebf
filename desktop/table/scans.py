"""The player's own scans and photos, laid over the cards and tiles of the same name."""

import io
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from PySide6.QtGui import QImage

from desktop.table.geometry import Box, Size
from desktop.table.layout import Detail, Face, Layout, Piece
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Dimmed, Sized, Zone
from desktop.table.presenter import GalleryItem

if TYPE_CHECKING:
    from PIL.Image import Image as Bitmap
    from PIL.ImageFile import ImageFile

FORMATS = ("JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF")
SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".tif", ".tiff", ".bmp", ".gif"}
LARGEST_FILE = 40 * 2**20
MOST_PIXELS = 60_000_000
LONGEST_SIDE = 640
TIFF_BITS, TIFF_PHOTOMETRIC, TIFF_SAMPLE_FORMAT = 258, 262, 339
WHITE_IS_ZERO, SIGNED = 0, (2,)
IN_NATIVE_ORDER = {"F;32BF": "F;32NF", "I;32BS": "I;32NS", "I;16BS": "I;16NS"}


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


def load_scans(folder: Path, game_id: str, items: Iterable[GalleryItem]) -> Scans:
    """Images in the game's own subfolder win over those in the folder itself. It may be slow."""
    try:
        found = {_plain(path.stem): path for path in _images(folder, game_id)}
    except OSError as error:
        return Scans(skipped=(f"{folder} cannot be read: {error.strerror}.",))
    by_title, skipped = {}, []
    for place, detail in items:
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
            _load(image)
            upright = ImageOps.exif_transpose(_in_eight_bits(image)).convert("RGBA")
    except Image.DecompressionBombError:
        raise BadScan(f"has more than {MOST_PIXELS // 10**6} million pixels") from None
    except Exception:
        # Pillow's decoders raise many kinds of error at a damaged file.
        if path.suffix.lower() in (".tif", ".tiff"):
            raise BadScan("is damaged, or is a rare kind of TIFF: save it as PNG") from None
        raise BadScan("is damaged, or is not a picture") from None
    encoded = io.BytesIO()
    ImageOps.fit(upright, (width, height)).save(encoded, "PNG", compress_level=1, icc_profile=None)
    return encoded.getvalue()


def _load(image: "ImageFile") -> None:
    """Read the pixels, which also turns a TIFF upright."""
    for number, (decoder, _, _, arguments) in enumerate(image.tile):
        # libtiff has put big-endian samples in order, and Pillow would swap their bytes again.
        if (
            decoder == "libtiff"
            and isinstance(arguments, tuple)
            and arguments[0] in IN_NATIVE_ORDER
        ):
            native = (IN_NATIVE_ORDER[arguments[0]], *arguments[1:])
            image.tile[number] = image.tile[number]._replace(args=native)
    image.load()


def _in_eight_bits(image: "Bitmap") -> "Bitmap":
    """Scale a deep grey image down. Pillow would clip it, to blank white or black."""
    from PIL import Image, ImageOps

    if not image.mode.startswith(("I", "F")):
        return image
    tags = getattr(image, "tag_v2", {})
    bits = tags.get(TIFF_BITS, (16,))[0]
    if image.mode == "I" and bits == 32 and tags.get(TIFF_SAMPLE_FORMAT) != SIGNED:
        # Pillow holds unsigned samples as signed ones.
        grey = Image.frombytes("F", image.size, image.tobytes(), "raw", "F;32N")
    else:
        grey = image.convert("F")
    black, white = 0.0, 2.0**bits - 1
    if bits == 32 or tags.get(TIFF_SAMPLE_FORMAT) == SIGNED:
        black, white = _tonal_range(grey)
    gain = 255 / (white - black)
    shallow = grey.point(lambda value: value * gain + (0.5 - black * gain)).convert("L")
    shallow.info.pop("transparency", None)
    return ImageOps.invert(shallow) if tags.get(TIFF_PHOTOMETRIC) == WHITE_IS_ZERO else shallow


def _tonal_range(grey: "Bitmap") -> tuple[float, float]:
    """Black and white, which such a file does not state: a usual scale if its values fill one."""
    darkest, lightest = cast(tuple[float, float], grey.getextrema())
    if darkest < 0:
        return darkest, max(lightest, 0)
    usual = (white for white in (1, 255, 2**16 - 1, 2**31, 2**32) if white / 4 < lightest <= white)
    return 0, next(usual, lightest or 1)
