"""The Crown's sheet: its AI card, its family board and its latest moves."""

import dataclasses
from collections.abc import Sequence
from math import inf

from msgspec.structs import replace

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import FULL, SMALL, Card, card_row
from desktop.games.john_company.faces.crown import price_tag
from desktop.games.john_company.sheets.parts import count_pile, open_sheet, section, write
from desktop.games.john_company.sketch import ASKER, CompanySketch, capital
from desktop.games.john_company.tray.favors import ask_by_click, grouped, price_of
from desktop.table.faces import dimmed
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.sheets import ON_SHEET
from engines.john_company import ids
from engines.john_company.crown.exchanges import at_hand
from engines.john_company.crown.state import Offer
from engines.john_company.crown_steps.previews import board_offers

LATEST_MOVES = 3


def ai_card(sketch: CompanySketch) -> Detail:
    """The faceup one, with what its arrows and finger point to on the back of the next."""
    crown, figures = sketch.board.crown, sketch.view.crown
    assert figures is not None and crown is not None and crown.card is not None
    lines = (
        f"Presidencies: {', '.join(map(sketch.words.region, figures.arrows))}",
        f"Direction: {'clockwise' if figures.clockwise else 'anticlockwise'}",
    )
    return catalogue.ai_card(sketch.components, crown.card, lines)


def lay_favors(sketch: CompanySketch) -> None:
    crown, figures = sketch.board.crown, sketch.view.crown
    assert crown is not None
    rule = "Its family board is open from the end of the Family phase until Revenue ends."
    upper, latest = open_sheet(sketch, "The Crown's favors", rule).rows(..., 190, gap=6)
    if figures is None:
        return
    left, right = upper.columns(280, ..., gap=20)
    card, askers = left.rows(420, ..., gap=10)
    sketch.card("ai card", ai_card(sketch), card, ON_SHEET)
    family = _lay_askers(sketch, askers)
    offers = _offers(sketch, family)
    stalls = right.rows(..., ..., gap=6)
    gifts = [offer for offer in offers if offer.cubes >= 0]
    _lay_stall(sketch, "Give, and gain cubes", gifts, stalls[0])
    _lay_stall(sketch, "Pay cubes, and take", [it for it in offers if it not in gifts], stalls[1])
    _lay_latest(sketch, section(sketch, latest, "Its latest moves, and why"))


def _lay_askers(sketch: CompanySketch, place: Box) -> int:
    """For whom the sheet is laid out. People who share the screen can switch."""
    seat, humans = sketch.sight.seat, sketch.humans
    first = seat if seat in humans else next(iter(humans), seat or 0)
    asker: int = sketch.sight.draft.get(ASKER, first)
    for family, tab in zip(humans, place.grid(len(humans), 1, 6, (inf, 46)), strict=True):
        if len(humans) > 1:
            id, name = f"asker {family}", sketch.name(family)
            tone = style.GOLD if family == asker else style.IVORY
            sketch.button(id, tab, ON_SHEET, name, art=sketch.emblem(family), tone=tone)
            sketch.choose(f"Show {name}'s favors", id, ASKER, family)
    return asker


def _offers(sketch: CompanySketch, family: int) -> list[Offer]:
    """Those of its family board, open or not, and any other that is at hand."""
    board, components = sketch.board, sketch.components
    return list(
        dict.fromkeys(at_hand(board, components, family) + board_offers(board, components, family))
    )


def _lay_stall(sketch: CompanySketch, title: str, offers: Sequence[Offer], place: Box) -> None:
    """A pile of cards for each favor, with its price beneath."""
    room, _ = section(sketch, place, title).rows(..., 36)
    piles = grouped(offers, lambda offer: offer.move.verb)
    if not piles:
        write(sketch, title, room, "Nothing at present.", style.SOFT_INK)
    for pile, spot in zip(piles, card_row(room, len(piles), SMALL, 18, 1.2), strict=True):
        id, detail = f"board {pile[0].move.verb}", _goods(sketch, pile)
        unlike = {sketch.words.offer(offer): offer for offer in pile}.values()
        moves = [replace(offer.move, aside_of=offer.family) for offer in unlike]
        face = dimmed(catalogue.resized(detail, SMALL), not ask_by_click(sketch, id, moves))
        sketch.fit(id, face, spot, ON_SHEET, name=id, detail=detail)
        price = price_tag(price_of(pile), pile[0].cubes > 0)
        sketch.put(f"{id} price", price, spot.at(spot.w / 2, spot.h + 20), ON_SHEET + 1)
        count_pile(sketch, id, spot, len(pile))


def _goods(sketch: CompanySketch, pile: Sequence[Offer]) -> Detail:
    move = pile[0].move
    kind, name = ids.kind_of(move.piece), sketch.words.favor(move.verb)
    card = Card(*FULL, f"£{move.amount}", catalogue.scene("cash"), style.icon_art("deal"), "Cash")
    if kind == "card":
        card = catalogue.resized(catalogue.card(sketch.components, ids.name_of(move.piece)), FULL)
    elif kind != ids.CASH:
        icon = style.icon_art("promise" if kind == "promise" else "blackmail")
        card = Card(*FULL, "", catalogue.scene("letters_of_introduction"), icon)
    if kind != ids.CASH:
        card = dataclasses.replace(card, name=capital(name.partition(" ")[2]))
    labels = dict.fromkeys(f"{sketch.words.offer(offer)}." for offer in pile)
    return Detail(
        card.name, "\n".join(labels), dataclasses.replace(card, text=card.text or card.gist)
    )


def _lay_latest(sketch: CompanySketch, room: Box) -> None:
    told: list[tuple[str, str]] = []
    for entry in reversed(sketch.sight.log):
        if len(told) == LATEST_MOVES:
            break
        if why := sketch.words.why(entry.facts):
            told.append((entry.text, why))
    rows = room.grid(LATEST_MOVES, 1, 4)
    for index, ((text, why), row) in enumerate(zip(reversed(told), rows, strict=False)):
        deed, reason = row.columns(460, ..., gap=12)
        sketch.button(f"latest {index}", deed, ON_SHEET, text, art=style.piece_art("crown"))
        write(sketch, f"latest {index} why", reason, why)
