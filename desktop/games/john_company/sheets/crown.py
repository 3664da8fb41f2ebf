"""The Crown's sheet: its AI card, its family board and its latest moves."""

import dataclasses
from collections.abc import Sequence
from itertools import islice

from msgspec.structs import replace

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import FULL, SMALL, Card
from desktop.games.john_company.faces.crown import price_tag
from desktop.games.john_company.rows import in_list, side_by_side
from desktop.games.john_company.sheets.parts import count_pile, open_sheet, section
from desktop.games.john_company.sketch import ASKER, CONTROL_Z, CompanySketch
from desktop.games.john_company.tray.favors import ask_by_click, grouped, price_of
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.paint import theme
from desktop.table.parts.faces import dimmed
from desktop.table.parts.labels import Paragraph
from engines.john_company import ids
from engines.john_company.crown.exchanges import at_hand
from engines.john_company.crown.state import Offer
from engines.john_company.crown_steps.previews import board_offers

LATEST_MOVES = 3


def ai_card(sketch: CompanySketch) -> Detail:
    """The faceup AI card, with what its arrows and finger point to on the back of the next."""
    crown, figures = sketch.board.crown, sketch.view.crown
    assert figures is not None and crown is not None and crown.card is not None
    lines = (
        f"Presidencies: {', '.join(map(sketch.words.region, figures.arrows))}",
        "Direction: clockwise" if figures.clockwise else "Direction: anticlockwise",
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
    sketch.card("ai card", ai_card(sketch), card)
    family = _lay_askers(sketch, askers)
    offers = _offers(sketch, family)
    stalls = right.rows(..., ..., gap=6)
    gifts = [offer for offer in offers if offer.cubes >= 0]
    _lay_stall(sketch, "Give, and gain cubes", gifts, stalls[0])
    _lay_stall(sketch, "Pay cubes, and take", [it for it in offers if it not in gifts], stalls[1])
    _lay_latest(sketch, section(sketch, latest, "Its latest moves, and why"))


def _lay_askers(sketch: CompanySketch, place: Box) -> int:
    """Lay a tab for each person at the screen, and give the one whose favors are shown."""
    seat, humans = sketch.sight.seat, sketch.humans
    first = seat if seat in humans else next(iter(humans), seat or 0)
    asker: int = sketch.sight.draft.get(ASKER, first)
    for family, tab in in_list(humans, place, 46):
        if len(humans) > 1:
            id, name = f"asker {family}", sketch.name(family)
            tone = style.GOLD if family == asker else style.IVORY
            sketch.button(id, tab, name, art=sketch.emblem(family), tone=tone)
            sketch.set_draft(f"Show {name}'s favors", {ASKER: family}, piece=id, quiet=True)
    return asker


def _offers(sketch: CompanySketch, family: int) -> list[Offer]:
    """The offers of the Crown's family board, open or not, and any other that is at hand."""
    board, components = sketch.board, sketch.components
    return list(
        dict.fromkeys(at_hand(board, components, family) + board_offers(board, components, family))
    )


def _lay_stall(sketch: CompanySketch, title: str, offers: Sequence[Offer], place: Box) -> None:
    """A pile of cards for each favor, with its price beneath."""
    room, _ = section(sketch, place, title).rows(..., 36)
    piles = grouped(offers, lambda offer: offer.move.verb)
    if not piles:
        sketch.write(title, room, "Nothing at present.", style.SOFT_INK)
    for pile, spot in side_by_side(piles, room, SMALL, 18, 1.2):
        id, detail = f"board {pile[0].move.verb}", _goods(sketch, pile)
        unlike = {sketch.words.offer(offer): offer for offer in pile}.values()
        moves = [replace(offer.move, aside_of=offer.family) for offer in unlike]
        face = dimmed(catalogue.resized(detail, SMALL), not ask_by_click(sketch, id, moves))
        sketch.fit(id, face, spot, 1, name=id, detail=detail)
        price = price_tag(price_of(pile), pile[0].cubes > 0)
        sketch.put(f"{id} price", price, spot.at(spot.w / 2, spot.h + 20), 5)
        count_pile(sketch, id, spot, len(pile))


def _goods(sketch: CompanySketch, pile: Sequence[Offer]) -> Detail:
    move = pile[0].move
    kind = ids.kind_of(move.piece)
    card = Card(*FULL, f"£{move.amount}", catalogue.scene("cash"), style.icon_art("deal"), "Cash")
    if kind == "card":
        card = catalogue.resized(catalogue.card(sketch.components, ids.name_of(move.piece)), FULL)
    elif kind != ids.CASH:
        icon = style.icon_art("promise" if kind == "promise" else "blackmail")
        card = Card(*FULL, "", catalogue.scene("letters_of_introduction"), icon)
    if kind != ids.CASH:
        card = dataclasses.replace(card, name=sketch.words.goods(move.verb))
    labels = dict.fromkeys(f"{sketch.words.offer(offer)}." for offer in pile)
    return Detail(
        card.name, "\n".join(labels), dataclasses.replace(card, text=card.text or card.gist)
    )


def _lay_latest(sketch: CompanySketch, room: Box) -> None:
    why = sketch.words.why
    told = [*islice((it for it in reversed(sketch.sight.log) if why(it.facts)), LATEST_MOVES)]
    for index, (entry, row) in enumerate(in_list(told[::-1], room, 50)):
        deed, reason = row.columns(380, ..., gap=12)
        sketch.button(f"latest {index}", deed, entry.text, art=style.piece_art("crown"))
        brief = why(entry.facts, in_figures=False) or ""
        face = Paragraph(*reason.size, brief, theme.sans(16), style.INK, "left")
        detail = Detail("Why", why(entry.facts) or "")
        sketch.lay(f"latest {index} why", face, reason, CONTROL_Z, detail=detail)
