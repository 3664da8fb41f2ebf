"""The player's Characters, and those that are spread out to choose from."""

from dataclasses import replace
from functools import partial

from desktop.games.nomad_city.faces.cards import (
    CHARACTER,
    LARGE_CHARACTER,
    CharacterBack,
    side_boxes,
)
from desktop.games.nomad_city.faces.marks import GILT, Cube
from desktop.games.nomad_city.market import attempt_with_card
from desktop.games.nomad_city.seats import STOCKED
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table.geometry import Box, Point, spread
from desktop.table.layout import Detail
from desktop.table.parts.faces import Zone, dimmed
from desktop.table.parts.labels import NIGHT, Pill
from desktop.table.parts.sheets import ON_SHEET
from engines.core.moves import Move
from engines.nomad_city import previews, waste
from engines.nomad_city.ids import FACE_DOWN, part_id
from engines.nomad_city.view import CardsView
from engines.nomad_city.vocabulary import Prompt, Side, Verb

FACE_DOWN_NOW = "Face down"
REVEALED = "Revealed"
IN_PLAY = "In play"
IN_HAND = ""
DUE = "End Phase"
"""Discarded, but with an effect still to come."""
DISCARDED = "Discarded"
PITCH = 111
CHOOSING = (Verb.SELECT, Verb.BOX, Verb.RECRUIT, Verb.RETRIEVE)
SECRET = Detail("Your Character", "Click it to look, while the others look away.")
USABLE_SECRET = Detail(
    "Your Character",
    "Look shows it to you while the others look away. Strategy and Tactic reveal it and use it.",
)
SPREAD_TITLES: dict[str, str] = {
    Prompt.TRIM: "Return a Character to the box",
    Prompt.RECRUIT: "Take an Operator",
}


def lay_characters(sketch: NomadSketch) -> None:
    spread_out = _lay_spread(sketch)
    piles = [pile for pile in _piles(sketch.player.cards) if pile[0] not in spread_out]
    hand = sketch.regions.hand
    sketch.mark_board("hand board", hand)
    scale = min(1, (hand.w + 3) / PITCH / max(1, len(piles)))
    width, height = (side * scale for side in CHARACTER)
    xs = spread(len(piles), hand.x + width / 2, hand.right - width / 2, PITCH + 10)
    for index, ((card, state), x) in enumerate(zip(piles, xs, strict=True)):
        place, z = Box.around((x, hand.centre[1] + 2), width, height), 10 + index
        if card is None:
            _lay_back(sketch, state, place, z)
        else:
            _lay_card(sketch, card, state, place, z)
        if state:
            label = Pill(state, GILT if state in (FACE_DOWN_NOW, REVEALED) else NIGHT)
            shrunk = min(1, width / label.size[0])
            sketch.put(f"state {index}", label, (x, place.y + 1), z + 0.5, scale=shrunk)
    # The preview keeps clear of what is lit, and the player's goods bear on the choice.
    goods = tuple(f"{sketch.shown} {good}" for good in STOCKED)
    for move in sketch.moves(*CHOOSING):
        sketch.play(move, piece=move.piece, lights=goods if move.verb == Verb.SELECT else ())


def _hover(sketch: NomadSketch, card: str, detail: Detail) -> Detail:
    """The preview of choosing a card already gives its text."""
    is_offered = any(move.piece == card for move in sketch.moves(*CHOOSING))
    return replace(detail, text="") if is_offered else detail


def _lay_back(sketch: NomadSketch, state: str, place: Box, z: float) -> None:
    name, back = f"back {z}", CharacterBack(*place.size)
    if not sketch.offer_look(name, [sketch.shown]):
        sketch.lay(name, back, place, z)
        return
    is_usable = state == FACE_DOWN_NOW
    sketch.lay(name, back, place, z, name=name, detail=USABLE_SECRET if is_usable else SECRET)
    if is_usable:
        sketch.put("look label", Pill("Look"), place.at(place.w / 2, 36), z + 0.1)
        for side, zone in zip(Side, side_boxes(place), strict=True):
            sketch.put(f"{side} label", Pill(side.title()), zone.centre, z + 0.1)
        _offer_sides(sketch, None, place, z)


def _piles(cards: CardsView) -> list[tuple[str | None, str]]:
    """Each card with where it is. None is one whose face the viewer may not see."""
    due = {origin.partition(":")[0] for origin in cards.pending}
    hand = cards.hand if cards.hand is not None else (None,) * cards.hand_size
    return [
        *[(cards.face_down, FACE_DOWN_NOW)] * cards.has_face_down,
        *([(cards.revealed, REVEALED)] if cards.revealed else []),
        *((card, IN_PLAY) for card in cards.in_play),
        *((card, IN_HAND) for card in hand),
        *((card, DUE if card in due else DISCARDED) for card in cards.discards),
    ]


def _lay_card(sketch: NomadSketch, card: str, state: str, place: Box, z: float) -> None:
    face, detail = sketch.catalogue.characters[card]
    spent = state == DISCARDED and not sketch.sight.asks(Prompt.RETRIEVE, Prompt.DISMISS)
    id = f"character {sketch.shown} {card}"
    told = _hover(sketch, card, detail)
    sketch.fit(id, dimmed(face, spent), place, z, name=card, detail=told)
    if state == FACE_DOWN_NOW or (
        sketch.sight.asks(Prompt.OTHER_SIDE) and sketch.sight.fact("card") == card
    ):
        _offer_sides(sketch, card, place, z)
    elif sketch.in_turn:
        sketch.explain(card, Move(Verb.REVEAL, card))
    elif sketch.sight.asks(Prompt.SELECT):
        sketch.explain(card, Move(Verb.SELECT, card))
    _lay_load(sketch, card, place.at(place.w / 2, 42), z)


def _offer_sides(sketch: NomadSketch, card: str | None, place: Box, z: float) -> None:
    """`card` is None if it must not be named."""
    for side, zone in zip(Side, side_boxes(place), strict=True):
        name, move = f"use {side}", Move(Verb.REVEAL, FACE_DOWN, side)
        if sketch.sight.asks(Prompt.OTHER_SIDE) and sketch.sight.fact("side") == side:
            move = Move(Verb.ACCEPT)
        sketch.lay(name, Zone(*zone.size), zone, z + 0.2, name=name)
        sketch.explain(name, move)
        if move in sketch.sight.offered:
            label = _told(sketch, card, side) if card else ""
            paid, warning = paid_for(sketch, move, card, side), waste_of(sketch, card, side)
            sketch.play(move, label=label, piece=name, leads_to=paid, warning=warning)
    if card and sketch.moves(Verb.REVEAL):
        sketch.refuse(card, "Click S for its Strategy, or T for its Tactic.")


def paid_for(sketch: NomadSketch, move: Move, card: str | None, side: str) -> tuple[Move, ...]:
    """The move that uses a side and, if that first asks for its price, the answer that pays."""
    is_priced = card and previews.opens_with_price(sketch.view, sketch.components, card, side)
    return (move, Move(Verb.ACCEPT)) if is_priced else ()


def waste_of(sketch: NomadSketch, card: str | None, side: str) -> str:
    """The warning for a side that would do nothing.

    Under a card's back it rests on what everybody knows, so that it tells the others nothing.
    """
    view, box, seat = sketch.view, sketch.components, sketch.shown
    if card is None:
        doubt = f"The {side.title()} of some Characters would do nothing now. Click Look to check."
        return doubt if waste.may_be_wasted(view, box, seat, side) else ""
    reason = waste.why_side_wasted(view, box, seat, card, side)
    return sketch.words.wasted(part_id(card, side), reason) if reason else ""


def _told(sketch: NomadSketch, card: str, side: Side) -> str:
    return f"Use {sketch.words.character(card)}'s {side.title()}"


def _lay_load(sketch: NomadSketch, card: str, at: Point, z: float) -> None:
    """The markers and facilities that lie on a Persistent card."""
    cards, (x, y) = sketch.player.cards, at
    if markers := cards.loaded.get(card):
        sketch.put(f"load of {card}", Cube(sketch.colour(sketch.shown), 28), (x - 12, y), z + 0.3)
        sketch.put(f"count on {card}", Pill(str(markers)), (x + 18, y), z + 0.3, pops=True)
    kept = cards.reserved.get(card, ())
    for facility, across in zip(kept, spread(len(kept), x - 26, x + 26, 52), strict=True):
        tile, detail = sketch.catalogue.tiles[facility], sketch.catalogue.cards[facility].detail
        spot = Box.around((across, y + 3), 50, 61)
        sketch.fit(f"card {facility}", tile, spot, z + 0.3, name=facility, detail=detail)
        sketch.attempts[facility] = partial(attempt_with_card, sketch, facility)


def _lay_spread(sketch: NomadSketch) -> list[str]:
    """Cards that are too many for the hand, or new to the player, lie large over the map."""
    title = SPREAD_TITLES.get(sketch.sight.prompt.kind) if sketch.sight.prompt else None
    if title is None:
        return []
    is_recruiting = sketch.sight.asks(Prompt.RECRUIT)
    cards = list((sketch.player.offer if is_recruiting else sketch.player.cards.hand) or ())
    places = sketch.spread_cards(title, len(cards), LARGE_CHARACTER, 5)
    for card, place in zip(cards, places, strict=True):
        id, (small, detail) = f"character {sketch.shown} {card}", sketch.catalogue.characters[card]
        face = replace(small, width=place.w, height=place.h)
        told = _hover(sketch, card, detail)
        sketch.lay(id, face, place, ON_SHEET, name=card, detail=told)
    return cards
