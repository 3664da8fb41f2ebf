"""A table of cards or tiles as a page: all of them small, and the selected one large."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from desktop.shell.editor.faces import NamePlate, SourceMark
from desktop.shell.editor.form.lines import name_of
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Face, Piece
from desktop.table.paint import theme
from desktop.table.parts.labels import Paragraph
from desktop.table.presenter import GalleryItem
from desktop.table.scans import Scans
from engines.core.components import Key, Place, Source, dotted
from engines.sets.draft import Draft

PLATE = 150, 90
LARGEST = 5
WORDS = 170
CARD_HINT = "Click a card, then a value on the large one. Drop a scan or a photo on any card."


class Card(NamedTuple):
    """An entry, or one side of it."""

    place: Place
    title: str
    text: str
    face: Face


class CardTable(Board[Any]):
    size = 940, 760

    def __init__(
        self, draft: Draft, table: Key, gallery: Sequence[GalleryItem], scans: Scans
    ) -> None:
        super().__init__(draft.drawn)
        self.places = ((table,),)
        self._draft, self._scans = draft, scans
        self.cards: dict[Place, list[Card]] = {
            place: sides_of(draft, place, gallery) or [_card(place, Detail(name_of(draft, place)))]
            for place in ((table, part.key) for part in draft.children((table,)))
        }
        self.takes_pictures = any(it.place.startswith(f"{table}.") for it in gallery)
        self.hint = CARD_HINT if self.takes_pictures else "Click an entry to see its values."

    def lay(self, drawing: Drawing) -> None:
        # With a second side or a scan to show, the large ones need more of the room.
        shows_more = self._scans.cards or any(len(sides) > 1 for sides in self.cards.values())
        small, large = (
            Box(0, 0, *self.size).inset(14).columns(300 if shows_more else 440, ..., gap=24)
        )
        if self.cards:
            self._lay_all(drawing, small)
        if sides := self.cards.get(drawing.selected[:2]):
            self._lay_large(drawing, sides, large)

    def _lay_all(self, drawing: Drawing, room: Box) -> None:
        sources: dict[Place, set[str]] = {place: set() for place in self.cards}
        for value in self._draft.values:
            sources.get(value.place[:2], set()).add(value.source)
        faces = [sides[0].face for sides in self.cards.values()]
        size = max(face.size[0] for face in faces), max(face.size[1] for face in faces)
        cells = room.pack(len(faces), size, 8, largest=1.3)
        for (place, (card, *_)), cell in zip(self.cards.items(), cells, strict=True):
            face = self._scans.of_place(dotted(card.place)) or card.face
            drawing.fit(f"small {place}", face, cell)
            box = cell.fit(face.size)
            drawing.spot(place, box, title=name_of(self._draft, place))
            if marks := [it for it in (Source.STAND_IN, Source.OWNER) if it in sources[place]]:
                at = box.at(box.w - 5, 5)
                drawing.put(f"mark {place}", SourceMark(marks[0]), at, 1, scale=0.8)

    def _lay_large(self, drawing: Drawing, sides: list[Card], room: Box) -> None:
        pictures, words = room.rows(..., WORDS, gap=12)
        scans = [it for card in sides if (it := self._scans.of_place(dotted(card.place)))]
        size = max(it.face.size[0] for it in sides), max(it.face.size[1] for it in sides)
        cells = pictures.pack(len(sides) + len(scans), size, 16, largest=LARGEST)
        used = Box.holding([it for cell in cells for it in (cell.at(0, 0), cell.at(*cell.size))])
        cells = [cell.moved((pictures.w - used.w) / 2, 0) for cell in cells]
        for number, (card, cell) in enumerate(zip(sides, cells, strict=False)):
            scale = cell.fit(card.face.size).w / card.face.size[0]
            piece = Piece(f"large {number}", card.face, cell.centre, scale=scale)
            drawing.show(card.place, piece, title=card.title)
        for number, (scan, cell) in enumerate(zip(scans, cells[len(sides) :], strict=True)):
            drawing.fit(f"scan {number}", scan, cell)
        is_titled = len({card.title for card in sides}) > 1
        texts = (f"{card.title}: " * is_titled + card.text for card in sides if card.text)
        text = "\n".join(dict.fromkeys(texts))
        words = words._replace(y=used.bottom + 12)
        drawing.lay("words", Paragraph(*words.size, text, theme.sans(21, 600)), words)


def sides_of(draft: Draft, entry: Place, gallery: Sequence[GalleryItem]) -> list[Card]:
    """As the table draws the entry, if it does."""
    own = (it for it in gallery if f"{it.place}.".startswith(f"{dotted(entry)}."))
    return [_card(draft.nearest(item.place), item.detail) for item in own]


def _card(place: Place, detail: Detail) -> Card:
    return Card(place, detail.title, detail.text, detail.face or NamePlate(*PLATE, detail.title))
