"""The drawers that open the sheets. Given room, they stand open and show what they hold."""

from collections.abc import Sequence
from math import ceil, inf
from typing import NamedTuple

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import FULL, SMALL, blackmail_back, card_row
from desktop.games.john_company.faces.london import Drawer
from desktop.games.john_company.faces.style import icon_art
from desktop.games.john_company.regions import CHART
from desktop.games.john_company.sketch import FIRMS, PARLIAMENT, SEASON, CompanySketch
from desktop.table.geometry import Box
from desktop.table.labels import Button
from desktop.table.layout import Detail
from engines.core.wording import counted
from engines.john_company import ids

HANDLE, SHORTEST_ROW = 40, 30


class Entry(NamedTuple):
    art: str
    detail: Detail
    figure: str = ""


def lay_drawers(sketch: CompanySketch) -> None:
    board, components, room = sketch.board, sketch.components, sketch.regions.drawers
    laws = [Entry(icon_art("law"), catalogue.law(components, law)) for law in board.laws]
    display = [_on_display(sketch, piece) for piece in board.display]
    drawers = [
        (PARLIAMENT, "Parliament", "parliament", "law", laws),
        (SEASON, "London Season", "london_season", "card", display),
    ]
    if sketch.view.deregulation is not None:
        drawers.insert(
            1, (FIRMS, "Firms", "firm", "firm", [_firm(sketch, it) for it in board.firms])
        )
    places = room.grid(len(drawers), len(drawers) if room.w > CHART[0] else 1, 6)
    if places[0].h < HANDLE - 6:
        upper, lower = room.rows(..., ..., gap=6)
        places = [*upper.columns(..., ..., gap=6), lower]
    for (sheet, title, icon, noun, entries), place in zip(drawers, places, strict=True):
        id, is_open = f"{sheet} drawer", sketch.sheet == sheet
        _, body = place.rows(HANDLE, ...)
        is_shut = body.h < SHORTEST_ROW + 12
        face = Drawer(
            *place.size, title, counted(len(entries), noun), icon_art(icon), is_open, is_shut
        )
        sketch.lay(id, face, place, name=id, enlarges=not is_shut)
        label = f"{'Close' if is_open else 'Open'} the {title} sheet"
        sketch.set_draft(label, sketch.opening(sheet), piece=id, quiet=True)
        if not is_shut:
            _lay_entries(sketch, id, entries, body.inset(10, 5).moved(0, -3))


def _on_display(sketch: CompanySketch, piece: str) -> Entry:
    if ids.kind_of(piece) != "secret":
        detail = catalogue.card(sketch.components, ids.name_of(piece))
        return Entry(icon_art("london_season"), detail)
    back = blackmail_back(FULL, f"No. {ids.number_of(piece) + 1}")
    return Entry(back.icon, Detail("Blackmail", "It lies face down.", back))


def _firm(sketch: CompanySketch, manager: int) -> Entry:
    firm = sketch.board.firms[manager]
    text = f"{counted(len(firm.shares), 'share')} and {counted(len(firm.ships), 'ship')}."
    return Entry(
        sketch.emblem(manager), sketch.about(ids.firm(manager), text), f"Value {firm.value}"
    )


def _lay_entries(sketch: CompanySketch, id: str, entries: Sequence[Entry], room: Box) -> None:
    """As cards if they would be legible, or else as a list of as many as fit."""
    cards = card_row(room, len(entries), FULL, 10)
    if cards and cards[0].w >= SMALL[0] and entries[0].detail.face is not None:
        for index, (entry, place) in enumerate(zip(entries, cards, strict=True)):
            sketch.card(f"{id} {index}", entry.detail, place, 1)
        return
    rows, most = int((room.h + 4) // (SHORTEST_ROW + 4)), max(1, int(room.w // 150))
    columns = min(most, ceil(len(entries) / rows))
    places = room.grid(min(len(entries), rows * columns), columns, 4, (inf, 48))
    for index, ((art, detail, figure), place) in enumerate(zip(entries, places, strict=False)):
        row = Button(*place.size, detail.title, art, figure * (columns == 1), style.IVORY)
        sketch.lay(f"{id} {index}", row, place, 1, detail=detail)
