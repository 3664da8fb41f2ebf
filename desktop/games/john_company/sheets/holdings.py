"""A family's sheet: its cards, and for a family at the screen all that it may interrupt with."""

from collections import Counter

from desktop.games.john_company import catalogue, regions
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.cards import SMALL
from desktop.games.john_company.interrupts import offer_blackmail
from desktop.games.john_company.regions import SHEET
from desktop.games.john_company.seats import standing
from desktop.games.john_company.sheets.season import Z, area, heading, lay_secret, unfold, write
from desktop.games.john_company.sketch import ASKER, FAVORS, OPEN, CompanySketch
from desktop.table.faces import Badge, Tally
from desktop.table.geometry import Box, spread
from desktop.table.layout import Detail, Gesture
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.names import Promise
from engines.john_company.vocabulary import Verb

WIDTH = SHEET.w - 60


def lay_holdings(sketch: CompanySketch, family: int) -> None:
    name = sketch.name(family)
    unfold(
        sketch, name if sketch.is_crown(family) else f"The {name} family", standing(sketch, family)
    )
    _lay_cards(sketch, family)
    _lay_hand(sketch, family)
    if family in sketch.humans:
        _lay_partners(sketch, family)


def promise_detail(sketch: CompanySketch, card: str) -> Detail:
    guarantor, kind = ids.number_of(card), Promise(ids.place_of(card))
    return catalogue.promise(
        sketch.components, kind, sketch.emblem(guarantor), sketch.name(guarantor)
    )


def _places(count: int, top: float) -> list[Box]:
    scale = min(1, WIDTH / max(1, count) / (SMALL[0] + 6))
    width, height = (round(side * scale) for side in SMALL)
    xs = spread(count, 30 + width / 2, SHEET.w - 30 - width / 2, width + 14)
    return [Box.around(SHEET.at(x, top + SMALL[1] / 2), width, height) for x in xs]


def _lay_card(sketch: CompanySketch, id: str, detail: Detail, place: Box) -> None:
    face = catalogue.resized(detail, SMALL)
    sketch.lay(id, face, place, Z, scale=place.w / SMALL[0], detail=detail)


def _lay_cards(sketch: CompanySketch, family: int) -> None:
    board, components, own = sketch.board, sketch.components, sketch.board.families[family]
    played = [it.card for it in board.secrets if it.holder == family and it.played]
    kinds = [
        (components.copies[components.kind_of[it]][0], it in board.invested)
        for it in own.enterprises
    ]
    piles = Counter([*kinds, *((card, False) for card in (*own.spouses, *played))])
    heading(sketch, area(30, 62, WIDTH, 26), "Enterprises, spouses and blackmail played")
    for ((card, invested), count), place in zip(
        piles.items(), _places(len(piles), 102), strict=True
    ):
        id = f"held {card}" + " invested" * invested
        _lay_card(sketch, id, catalogue.card(components, card), place)
        if invested:
            sketch.put(f"{id} mark", Badge("Invested", style.RED), place.at(place.w / 2, 60), Z + 1)
        if count > 1:
            sketch.put(f"{id} count", Tally(count), place.at(place.w - 8, 8), Z + 1, scale=1.4)
    if not piles:
        write(sketch, "no cards", area(30, 102, WIDTH, SMALL[1]), "None yet.", style.SOFT_INK)


def _lay_hand(sketch: CompanySketch, family: int) -> None:
    figures = sketch.view.families[family]
    heading(sketch, area(30, 292, WIDTH, 26), "Facedown blackmail and promise cards")
    cards = [*map(ids.secret, figures.facedown), *figures.promises]
    if sketch.is_crown(family):
        del cards[len(figures.facedown) :]
    for card, place in zip(cards, _places(len(cards), 332), strict=True):
        button = Box(place.x, place.bottom + 12, place.w, 32)
        if ids.kind_of(card) == "secret":
            lay_secret(sketch, card, ids.number_of(card), place, SMALL)
            _lay_play_button(sketch, family, card, button)
            continue
        _lay_card(sketch, f"held {card}", promise_detail(sketch, card), place)
        if family in sketch.humans and ids.number_of(card) != family:
            sketch.chip(f"call in {card}", button, Z, "Call in", tone="red")
            move = Move(Verb.CALL_IN, card, aside_of=family)
            sketch.offer(move, piece=f"call in {card}")


def _lay_play_button(sketch: CompanySketch, family: int, card: str, place: Box) -> None:
    """Whether a card can be played would tell what it is, so its holder must look first."""
    id, name = f"play {card}", sketch.board.secrets[ids.number_of(card)].card
    move = Move(Verb.PLAY, card, ids.card(name), aside_of=family)
    if move in sketch.sight.offered or (name and family == sketch.sight.seat):
        sketch.chip(id, place, Z, "Play", tone="red")
        offer_blackmail(sketch, move, id)
    elif sketch.offer_look(id, [family]):
        sketch.chip(id, place, Z, "Look or play", tone="red")


def _lay_partners(sketch: CompanySketch, family: int) -> None:
    heading(sketch, area(30, 584, WIDTH, 26), "Open a deal with")
    others = [other for other in sketch.board.seating if other != family]
    row = Box.around(SHEET.at(SHEET.w / 2, 660), 206 * len(others), 60)
    for other, place in zip(others, regions.cells(row, len(others), 1, 12), strict=True):
        id = f"partner {other}"
        sketch.chip(id, place, Z, sketch.name(other), art=sketch.cameo(other))
        move = Move(Verb.DEAL, target=ids.family(other), aside_of=family)
        if sketch.is_crown(other):
            draft = {**sketch.opening(FAVORS), ASKER: family}
            sketch.gestures.append(Gesture("Ask the Crown a favor", piece=id, draft=draft))
        elif move in sketch.sight.offered:
            sketch.offer(move, piece=id, draft={OPEN: None})
        else:
            sketch.gestures.append(Gesture("", piece=id, refusal="No deal can be opened just now."))
