"""Lists of terms and pledges: their pages, and the paper beside the map that holds a few."""

from collections.abc import Sequence
from dataclasses import replace
from math import ceil
from typing import TypeVar

from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.deals import HEAD, Folio, Line
from desktop.games.john_company.sketch import CONTROL_Z, CompanySketch
from desktop.table.geometry import Box

T = TypeVar("T")
GAP, MARGIN, MOST_PAGES = 4, 8, 7


def height_of(lines: Sequence[Line]) -> float:
    return sum(line.height + GAP for line in lines) - GAP


def lay_lines(sketch: CompanySketch, id: str, lines: Sequence[Line], room: Box) -> None:
    """Lay them from the top, on as many pages as they need."""
    lines = [replace(it, width=room.w, is_card=True).fitted() for it in lines]
    if height_of(lines) > room.h:
        room, foot = room.rows(..., 28, gap=GAP)
        pages: list[list[Line]] = [[]]
        for line in lines:
            if pages[-1] and height_of([*pages[-1], line]) > room.h:
                pages.append([])
            pages[-1].append(line)
        lines = pages[_turn_pages(sketch, id, len(pages), foot)]
    rows = room.rows(*(line.height for line in lines), gap=GAP)
    for index, (line, row) in enumerate(zip(lines, rows, strict=True)):
        sketch.lay(f"{id} {index}", line, row, CONTROL_Z, is_still=True)


def on_pages(
    sketch: CompanySketch, id: str, items: Sequence[T], room: Box, height: float, columns: int = 1
) -> list[tuple[T, Box]]:
    """Those of the page that is open, each with its place."""
    most = int((room.h + GAP) // (height + GAP)) * columns
    if len(items) > most:
        room, foot = room.rows(..., 28, gap=GAP)
        most = int((room.h + GAP) // (height + GAP)) * columns
        items = items[most * _turn_pages(sketch, id, ceil(len(items) / most), foot) :][:most]
    return list(zip(items, room.grid(len(items), columns, GAP, (room.w, height)), strict=True))


def _turn_pages(sketch: CompanySketch, id: str, count: int, foot: Box) -> int:
    """Lay buttons for the nearest pages, and give the number of the open one."""
    key = f"{id} page"
    shown: int = min(sketch.sight.draft.get(key, 0), count - 1)
    first = max(0, min(shown - MOST_PAGES // 2, count - MOST_PAGES))
    pages = range(count)[first : first + MOST_PAGES]
    for page, place in zip(
        pages, foot.grid(len(pages), len(pages), GAP, (90, foot.h)), strict=True
    ):
        tone, label = style.GOLD if page == shown else style.SLATE, f"Page {page + 1}"
        sketch.button(f"{key} {page}", place, label if count < 5 else str(page + 1), tone=tone)
        if page != shown:
            sketch.set_draft(label, {key: page}, piece=f"{key} {page}", quiet=True)
    return shown


def lay_beside_map(sketch: CompanySketch, id: str, title: str, lines: Sequence[Line]) -> None:
    """Lay a paper over the Prizes, which no pledge or bid turns on."""
    place = sketch.regions.prizes
    room = place.inset(MARGIN, 0).rows(HEAD, ..., MARGIN)[1]
    with sketch.on_sheet():
        sketch.lay(id, Folio(*place.size, title), place, covers=True, enlarges=True)
        lay_lines(sketch, id, lines, room)
