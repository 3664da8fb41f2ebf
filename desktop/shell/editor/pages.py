"""The editor's pages: each board, each table of cards, and then the values that neither shows."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from desktop.shell.editor.form.lines import name_of
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Handle
from engines.core.components import Place, is_within
from engines.sets import shapes
from engines.sets.draft import Draft

MOST_NEIGHBOURS = 30
"""A single value is shown with the rest of its group, unless they are more than these."""


class Page(NamedTuple):
    title: str
    places: tuple[Place, ...]
    board: Board[Any] | None = None
    has_cards: bool = False

    def holds(self, place: Place) -> bool:
        return any(is_within(place, own) for own in self.places)


def pages_of(draft: Draft, boards: Sequence[Board[Any]]) -> list[Page]:
    pages = [Page(board.title, board.places, board) for board in boards]
    shown = [place for page in pages for place in page.places]
    cards, plain = [], []
    for table in draft.children(()):
        place, title = (table.key,), shapes.title_of(table.key, table.shape)
        each = shapes.element(shapes.narrow(table.shape, None))
        left = _not_shown(draft, place, shown)
        if left == [place] and each is not None and not shapes.is_one_value(each):
            cards.append(Page(title, (place,), has_cards=True))
        elif left:
            plain.append(Page(title, tuple(left)))
    return [*pages, *cards, *plain]


def entries_for(
    draft: Draft, page: Page, handles: Sequence[Handle], selected: Place
) -> dict[Place, str]:
    """What the form shows while this is selected, each with its heading."""
    if page.has_cards:
        places = [selected[:2]] if len(selected) > 1 else []
    elif page.board is None:
        places = list(page.places)
    elif not selected:
        marked = [handle.place for handle in handles]
        places = [it for own in page.places for it in _unmarked(draft, own, marked)]
    else:
        around = [it for it in handles if is_within(selected, it.place)]
        inner = [it for it in around if it.place not in page.places]
        if handle := min(inner or around, key=lambda it: len(it.place), default=None):
            places = [_with_neighbours(draft, handle.place), *handle.also]
            titles = {it: name_of(draft, it) for it in places if draft.has(it)}
            if handle.title and handle.place in titles:
                titles[handle.place] = handle.title
            return titles
        places = [_entry_around(draft, page, selected)]
    return {place: name_of(draft, place) for place in places if draft.has(place)}


def _not_shown(draft: Draft, place: Place, shown: Sequence[Place]) -> list[Place]:
    if any(is_within(place, it) for it in shown):
        return []
    if not any(is_within(it, place) for it in shown):
        return [place]
    parts = draft.children(place)
    return [it for part in parts for it in _not_shown(draft, (*place, part.key), shown)]


def _unmarked(draft: Draft, place: Place, marked: Sequence[Place]) -> list[Place]:
    """The fields that the drawing has no handle on."""
    if not draft.has(place) or place in marked:
        return []
    if not any(is_within(it, place) for it in marked):
        return [place] * bool(draft.at(place).value)
    parts = (part for part in draft.children(place) if part.value)
    fields = [(*place, part.key) for part in parts]
    return [it for it in fields if not any(is_within(mark, it) for mark in marked)]


def _with_neighbours(draft: Draft, place: Place) -> Place:
    if len(place) < 2 or not draft.has(place):
        return place
    part, group = draft.at(place), place[:-1]
    is_few = len(draft.values_within(group)) <= MOST_NEIGHBOURS
    return group if is_few and shapes.is_scalar(part.shape) else place


def _entry_around(draft: Draft, page: Page, place: Place) -> Place:
    depth = max((len(own) for own in page.places if is_within(place, own)), default=1)
    holders = (place[:length] for length in range(depth + 1, len(place) + 1))
    return next(
        (it for it in holders if len(it) > 1 and draft.has(it) and not _is_table(draft, it)), place
    )


def _is_table(draft: Draft, place: Place) -> bool:
    return draft.can_grow(place) and len(draft.children(place)) > 4
