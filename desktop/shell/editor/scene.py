"""What the editor draws of a draft: its pages, and the drawing of one of them."""

from contextlib import suppress
from functools import cached_property, partial
from typing import Any

from desktop.bridge.storage import pictures as store
from desktop.games.registry import boards_of, gallery_of
from desktop.shell.check.rehearsal import opening, paint
from desktop.shell.check.report import findings_with
from desktop.shell.editor.cards import CardTable
from desktop.shell.editor.pages import Page, pages_of
from desktop.shell.editor.picture_menu import photo_key
from desktop.shell.own_art import stored_scans
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.geometry import Box
from desktop.table.parts.backdrop import Backdrop
from desktop.table.presenter import GalleryItem
from desktop.table.scans import Scans, photo_at
from engines.core.components import Place
from engines.sets.draft import Draft

GAP = 16


class DraftScene:
    """It is made anew after each edit."""

    def __init__(self, draft: Draft) -> None:
        self._draft, self._components = draft, draft.drawn
        self.pictures: dict[str, str] = draft.drawn.pictures
        self.pages = pages_of(draft, boards_of(draft.drawn))
        self._tables: dict[int, CardTable] = {}

    @cached_property
    def findings(self) -> list[str]:
        return findings_with(self._draft.faults, self._components)

    @cached_property
    def gallery(self) -> list[GalleryItem]:
        playable = gallery_of(self._draft.components)
        if self._components is not self._draft.components:
            # A table's own code may rely on what the faults say is wrong.
            with suppress(Exception):
                drawn, sound = gallery_of(self._components), {it.detail.face for it in playable}
                paint((), (item.detail for item in drawn), set(filter(None, sound)))
                return drawn
        return playable

    def board(self, number: int) -> Board[Any] | None:
        page = self.pages[number]
        return self.cards(number) if page.has_cards else page.board

    def cards(self, number: int) -> CardTable:
        if number not in self._tables:
            table, scans = (
                self.pages[number].places[0][0],
                stored_scans(self.pictures, self.gallery),
            )
            self._tables[number] = CardTable(self._draft, table, self.gallery, scans)
        return self._tables[number]

    def blank_drawing(self, selected: Place) -> Drawing:
        return Drawing(selected, partial(opening, self._draft.components))

    def draw(self, number: int, selected: Place) -> tuple[Drawing, Box]:
        drawing = self.blank_drawing(selected)
        if (board := self.board(number)) is None:
            return drawing, Box(0, 0, 1, 1)
        board.lay(drawing)
        return drawing, self._with_photo(self.pages[number], drawing, Box(0, 0, *board.size))

    def _with_photo(self, page: Page, drawing: Drawing, bounds: Box) -> Box:
        """Under the drawing where the board has a place for it, and else beside it."""
        name = page.board and self.pictures.get(photo_key(page, self.pictures))
        if page.board is None or not name or not (photo := photo_at(store.path_of(name))):
            return bounds
        if page.board.backdrop:
            drawing.pieces = list(
                map(Scans(boards={page.board.backdrop: photo}).on_piece, drawing.pieces)
            )
            return bounds
        is_flat = bounds.w > bounds.h
        place = bounds.moved(0, bounds.h + GAP) if is_flat else bounds.moved(bounds.w + GAP, 0)
        drawing.lay("photo", Backdrop(*place.size, photo=photo), place)
        return Box(0, 0, place.right, place.bottom)
