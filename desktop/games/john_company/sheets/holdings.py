"""A family's sheet: its cards, and for a family at the screen all that it may interrupt with."""

from collections import Counter
from dataclasses import replace

from desktop.games.john_company import catalogue
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import SMALL
from desktop.games.john_company.interrupts import offer_blackmail
from desktop.games.john_company.rows import side_by_side
from desktop.games.john_company.seats import standing
from desktop.games.john_company.sheets.ledger import lay_part_of, pledges_of
from desktop.games.john_company.sheets.parts import (
    count_pile,
    lay_secret,
    open_sheet,
    section,
    stamp,
)
from desktop.games.john_company.sketch import ASKER, FAVORS, OPEN, CompanySketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.names import Promise
from engines.john_company.vocabulary import Verb
from engines.john_company.wording.crown import UNBOUND_BY_SPOUSE


def lay_holdings(sketch: CompanySketch, family: int) -> None:
    name = sketch.name(family)
    room = open_sheet(sketch, name if sketch.is_crown(family) else f"The {name} family")
    is_human = family in sketch.humans
    figures, cards, hand, partners = room.rows(44, ..., 290, 110 * is_human, gap=10)
    sketch.write("family standing", figures, standing(sketch, family), style.INK)
    if pledges_of(sketch, family):
        cards, pledges = cards.columns(..., 440, gap=16)
        lay_part_of(sketch, family, pledges)
    _lay_cards(sketch, family, section(sketch, cards, "Enterprises, spouses and blackmail played"))
    _lay_hand(sketch, family, section(sketch, hand, "Facedown blackmail and promise cards"))
    if is_human:
        _lay_partners(sketch, family, section(sketch, partners, "Open a deal with"))


def promise_detail(sketch: CompanySketch, card: str) -> Detail:
    guarantor, kind = ids.number_of(card), Promise(ids.place_of(card))
    return catalogue.promise(
        sketch.components, kind, sketch.emblem(guarantor), sketch.name(guarantor)
    )


def _lay_cards(sketch: CompanySketch, family: int, room: Box) -> None:
    board, components, own = sketch.board, sketch.components, sketch.board.families[family]
    played = [it.card for it in board.secrets if it.holder == family and it.played]
    kinds = [
        (components.copies[components.kind_of[it]][0], it in board.invested)
        for it in own.enterprises
    ]
    piles = Counter([*kinds, *((card, False) for card in (*own.spouses, *played))])
    for ((card, invested), count), place in side_by_side(piles.items(), room, SMALL, largest=1.4):
        id = f"held {card}" + " invested" * invested
        detail = catalogue.card(components, card)
        if sketch.is_crown(family) and card in own.spouses:
            detail = replace(detail, footnote=UNBOUND_BY_SPOUSE)
        sketch.card(id, detail, place, SMALL)
        if invested:
            stamp(sketch, id, place, "Invested", 0.3)
        count_pile(sketch, id, place, count)
    if not piles:
        sketch.write("no cards", room, "None yet.", style.SOFT_INK)


def _lay_hand(sketch: CompanySketch, family: int, room: Box) -> None:
    figures = sketch.view.families[family]
    cards = [*map(ids.secret, figures.facedown), *figures.promises]
    if sketch.is_crown(family):
        del cards[len(figures.facedown) :]
    for card, place in side_by_side(cards, room.rows(..., 46)[0], SMALL, largest=1.4):
        button = Box(place.x, place.bottom + 12, place.w, 32)
        if ids.kind_of(card) == "secret":
            lay_secret(sketch, card, ids.number_of(card), place, SMALL)
            _lay_play_button(sketch, family, card, button)
            continue
        sketch.card(f"held {card}", promise_detail(sketch, card), place, SMALL)
        if family in sketch.humans and ids.number_of(card) != family:
            sketch.button(f"call in {card}", button, "Call in", tone=style.SEALED)
            move = Move(Verb.CALL_IN, card, aside_of=family)
            sketch.offer(move, piece=f"call in {card}")


def _lay_play_button(sketch: CompanySketch, family: int, card: str, place: Box) -> None:
    """Lay Play only once the holder has looked, since its being open would betray the card."""
    id, name = f"play {card}", sketch.board.secrets[ids.number_of(card)].card
    move = Move(Verb.PLAY, card, ids.card(name), aside_of=family)
    if move in sketch.sight.offered or (name and family == sketch.sight.seat):
        sketch.button(id, place, "Play", tone=style.SEALED)
        offer_blackmail(sketch, move, id)
    elif sketch.offer_look(id, [family]):
        sketch.button(id, place, "Look or play", tone=style.SEALED)


def _lay_partners(sketch: CompanySketch, family: int, room: Box) -> None:
    others = [other for other in sketch.board.seating if other != family]
    row = Box.around(room.centre, min(room.w, 240 * len(others)), 60)
    for other, place in zip(others, row.grid(len(others), len(others), 12), strict=True):
        id = f"partner {other}"
        sketch.button(id, place, sketch.name(other), art=sketch.cameo(other))
        move = Move(Verb.DEAL, target=ids.family(other), aside_of=family)
        if sketch.is_crown(other):
            draft = {**sketch.opening(FAVORS), ASKER: family}
            sketch.set_draft("Ask the Crown a favor", draft, piece=id)
        elif move in sketch.sight.offered:
            sketch.offer(move, piece=id, draft={OPEN: None})
        else:
            sketch.offer(move, piece=id)
