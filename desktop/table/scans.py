"""The owner's scans and photos, laid over our drawings of the cards, tiles and boards."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from desktop.table.bitmaps import BadScan, version_of
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Face, Layout, Piece
from desktop.table.paint import photos
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.backdrop import Backdrop
from desktop.table.parts.faces import Dimmed, Sized, Zone
from desktop.table.presenter import GalleryItem

MOST_CROPPED = 0.12
"""The share of a picture that may be cut off without losing what is printed on it."""


@dataclass(frozen=True)
class Scan(Sized):
    corner: float
    image: bytes = field(repr=False)
    crops: bool = False
    """Whether it fills a face of any shape. If not, a picture of another shape is shown whole."""
    stands_for: Face | None = None

    @property
    def radius(self) -> float:
        return self.corner

    def by_itself(self) -> "Scan":
        """In the picture's own shape, for where no layout gives it one."""
        if self.crops:
            return self
        width, height = photos.size_of(self.image)
        scale = math.sqrt(self.width * self.height / (width * height))
        return replace(self, width=width * scale, height=height * scale)

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, self.corner)
        with canvas.clipped(self.box, self.corner):
            width, height = photos.size_of(self.image)
            whole, filling = sorted((self.width / width, self.height / height))
            scale = filling if self.crops or whole / filling > 1 - MOST_CROPPED else whole
            place = Box.around(self.box.centre, width * scale, height * scale)
            photos.paint_photo(canvas, self.image, place)
        if self.stands_for is not None:
            self.stands_for.paint_state(canvas)


class Scans(NamedTuple):
    cards: Mapping[str, Scan] = {}
    """By place in the set."""
    by_title: Mapping[str, list[GalleryItem]] = {}
    """The whole gallery, since a card with no scan may share its title with one that has."""
    boards: Mapping[str, bytes] = {}
    """Their photos, by `Backdrop.board`."""

    def over(self, others: "Scans") -> "Scans":
        """Both together, for one gallery. Where both have a picture, this one's is laid."""
        cards, boards = {**others.cards, **self.cards}, {**others.boards, **self.boards}
        return Scans(cards, self.by_title or others.by_title, boards)

    def of_place(self, place: str) -> Face | None:
        return self.cards.get(place)

    def dress(self, layout: Layout) -> Layout:
        if not self.cards and not self.boards:
            return layout
        return replace(layout, pieces=[self.on_piece(piece) for piece in layout.pieces])

    def on_item(self, item: GalleryItem) -> GalleryItem:
        if item.place not in self.cards:
            return item
        return item._replace(detail=replace(item.detail, face=self.cards[item.place].by_itself()))

    def on_piece(self, piece: Piece) -> Piece:
        face, detail = piece.face, piece.detail
        if isinstance(face, Backdrop) and face.board in self.boards:
            return replace(piece, face=replace(face, photo=self.boards[face.board]))
        # Only a card that the viewer may see has a face to enlarge.
        if detail is None or detail.face is None or (item := self._item_of(detail)) is None:
            return piece
        if _shows_as_much(detail.face, item):
            detail = replace(detail, face=self.cards[item.place].by_itself())
        return replace(piece, face=self._on_face(item, face), detail=detail)

    def _item_of(self, detail: Detail) -> GalleryItem | None:
        items = self.by_title.get(detail.title, [])
        if detail.place:
            items = [item for item in items if item.place == detail.place]
        elif len(items) > 1:
            items = [item for item in items if item.detail.face == detail.face]
        return items[0] if items and items[0].place in self.cards else None

    def _on_face(self, item: GalleryItem, face: Face) -> Face:
        if isinstance(face, Dimmed):
            return replace(face, face=self._on_face(item, face.face))
        if not _shows_as_much(face, item):
            return face
        scan = self.cards[item.place]
        return Scan(*face.size, face.radius, scan.image, scan.crops, face)


def _shows_as_much(face: Face, item: GalleryItem) -> bool:
    """A thumbnail, a summary or a panel about the card keeps its own look."""
    whole = item.detail.face or face
    across, down = (part / side for part, side in zip(face.size, whole.size, strict=True))
    alike = min(across, down) > 0.7 and max(across, down) < 2 and 0.75 < across / down < 1 / 0.75
    return type(face) is type(whole) or (alike and not isinstance(face, Zone))


def scans_of(images: Mapping[str, bytes], items: Iterable[GalleryItem], crops: bool) -> Scans:
    """An image whose place is no card's is a board's photo."""
    cards: dict[str, Scan] = {}
    by_title: dict[str, list[GalleryItem]] = {}
    for item in items:
        by_title.setdefault(item.detail.title, []).append(item)
        if item.place in images and (face := item.detail.face) is not None:
            cards[item.place] = Scan(*face.size, face.radius, images[item.place], crops)
    return Scans(cards, by_title, {key: it for key, it in images.items() if key not in cards})


def own_scans(paths: Mapping[str, Path], items: Iterable[GalleryItem]) -> Scans:
    """A set's pictures, by place. Our art stays where one is not on this computer."""
    found = {place: photo_at(path) for place, path in paths.items()}
    images = {place: image for place, image in found.items() if image}
    return scans_of(images, items, crops=False) if images else Scans()


def photo_at(path: Path) -> bytes:
    """A stored picture, or nothing if it is missing or cannot be read."""
    try:
        return _sound_picture(path, version_of(path))
    except (BadScan, OSError):
        return b""


@lru_cache(maxsize=512)
def _sound_picture(path: Path, version: object) -> bytes:
    data = path.read_bytes()
    return data if all(photos.size_of(data)) else b""
