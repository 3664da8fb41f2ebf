"""The drawers that open the sheets. Given room, they stand open and show what they hold."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import FULL, blackmail_back
from desktop.games.john_company.faces.london import Drawer
from desktop.games.john_company.faces.style import icon_art
from desktop.games.john_company.regions import CHART
from desktop.games.john_company.rows import in_list, side_by_side
from desktop.games.john_company.sketch import FIRMS, LEDGER, PARLIAMENT, SEASON, CompanySketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.parts.labels import Button
from engines.core.wording import capitalised, counted, listed
from engines.john_company import ids, previews
from engines.john_company.state import Obligation
from engines.john_company.wording import describe, ledger
from engines.john_company.wording.crown import opening

HANDLE, SHORTEST_ROW, LIST_WIDTH, SMALLEST_CARD = 40, 30, 180, 160


class Entry(NamedTuple):
    art: str
    detail: Detail
    figure: str = ""


def lay_drawers(sketch: CompanySketch) -> None:
    board, components, room = sketch.board, sketch.components, sketch.regions.drawers
    laws = [
        Entry(icon_art("law"), catalogue.law(components, law, in_force=True)) for law in board.laws
    ]
    display = [_on_display(sketch, piece) for piece in board.display]
    drawers = [
        (
            PARLIAMENT,
            "Parliament",
            "parliament",
            counted(len(laws), "law"),
            laws + _markers(sketch),
        ),
        (SEASON, "London Season", "london_season", counted(len(display), "card"), display),
    ]
    if sketch.view.deregulation is not None:
        firms = [_firm(sketch, manager) for manager in board.firms]
        drawers.insert(1, (FIRMS, "Firms", "firm", counted(len(firms), "firm"), firms))
    if board.seats > 1:
        owed = [_pledge(sketch, it) for it in board.ledger]
        drawers.insert(-1, (LEDGER, "Ledger", "promise", counted(len(owed), "pledge"), owed))
    places = room.grid(len(drawers), len(drawers) if room.w > CHART[0] else 1, 6)
    if places[0].h < HANDLE - 6:
        upper, lower = room.rows(..., ..., gap=6)
        places = [*upper.grid(2, 2, 6), *lower.grid(len(drawers) - 2, len(drawers) - 2, 6)]
    for (sheet, title, icon, count, entries), place in zip(drawers, places, strict=True):
        id, is_open, body = f"{sheet} drawer", sketch.sheet == sheet, place.rows(HANDLE, ...)[1]
        is_shut = body.h < SHORTEST_ROW + 12
        brief = str(len(entries)) * (sheet == LEDGER)
        face = Drawer(*place.size, title, count, icon_art(icon), is_open, is_shut, brief)
        sketch.lay(id, face, place, name=id, enlarges=not is_shut)
        sketch.offer_sheet(sheet, f"{'Close' if is_open else 'Open'} the {title} sheet", id)
        if not is_shut:
            _lay_entries(sketch, id, entries, body.inset(10, 5).moved(0, -3))


def _pledge(sketch: CompanySketch, owed: Obligation) -> Entry:
    title = f"To {sketch.name(owed.to)}"
    status = ledger.status(sketch.words, sketch.board, owed)
    text = f"{opening(ledger.pledge(sketch.words, owed))}. {status}"
    text = f"{text} {ledger.limits(sketch.board, owed.item)}".rstrip()
    return Entry(sketch.emblem(owed.family), Detail(title, text))


def _markers(sketch: CompanySketch) -> list[Entry]:
    entries = []
    for target, power in previews.marker_power(sketch.board, sketch.components).items():
        detail = Detail(
            f"{capitalised(target)} power",
            f"{power} for each of a family's {describe.TARGETS[target]}.",
        )
        entries.append(Entry(catalogue.TARGET_ICONS[target], detail, str(power)))
    return entries


def _on_display(sketch: CompanySketch, piece: str) -> Entry:
    if ids.kind_of(piece) != "secret":
        detail = catalogue.card(sketch.components, ids.name_of(piece))
        return Entry(icon_art("london_season"), detail)
    back = blackmail_back(FULL, f"No. {ids.number_of(piece) + 1}")
    return Entry(back.icon, Detail("Blackmail", "It lies face down.", back))


def _firm(sketch: CompanySketch, manager: int) -> Entry:
    firm = sketch.board.firms[manager]
    holdings = counted(len(firm.shares), "share"), counted(len(firm.ships), "ship")
    text = f"It has {listed(holdings)}, and a value of {firm.value}."
    return Entry(sketch.emblem(manager), sketch.about(ids.firm(manager), text))


def _lay_entries(sketch: CompanySketch, id: str, entries: Sequence[Entry], room: Box) -> None:
    """Cards lie face up if they would be legible, beside a list of all else."""
    cards, others = ([it for it in entries if bool(it.detail.face) is has] for has in (True, False))
    rest, shelf = room.columns(LIST_WIDTH * bool(others), ..., gap=10 * bool(others))
    laid = side_by_side(cards, shelf, FULL, 10)
    if laid and laid[0][1].w >= SMALLEST_CARD:
        for index, (entry, place) in enumerate(laid):
            sketch.card(f"{id} {index}", entry.detail, place)
        entries, room = others, rest
    rows, most = int((room.h + 4) // (SHORTEST_ROW + 4)), max(1, int(room.w // LIST_WIDTH))
    columns = max(1, min(most, ceil(len(entries) / rows)))
    if len(left_out := entries[rows * columns - 1 :]) > 1:
        more = Detail(f"{len(left_out)} more…", "\n".join(it.detail.title for it in left_out))
        entries = [*entries[: -len(left_out)], Entry("", more)]
    for index, ((art, detail, figure), place) in enumerate(in_list(entries, room, 72, columns, 4)):
        row = Button(*place.size, detail.title, art, figure, style.IVORY)
        sketch.lay(f"{id} row {index}", row, place, 1, detail=detail)
