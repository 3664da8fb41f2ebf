"""Facilities that may be built: the market, the deck, spare hubs, and the card in hand."""

import math
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from desktop.games.nomad_city import formulas
from desktop.games.nomad_city.city import cell_boxes
from desktop.games.nomad_city.faces.facilities import CARD, Completion, price_boxes
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table.geometry import Box, Point
from desktop.table.layout import Detail, GestureOptions, Piece
from desktop.table.parts.faces import Ghost, Outline, Zone
from desktop.table.parts.sheets import ON_SHEET
from engines.core.moves import Move
from engines.core.wording import counted, listed
from engines.nomad_city import previews
from engines.nomad_city.ids import cell_id, number_in
from engines.nomad_city.vocabulary import Price, Prompt, Verb
from engines.nomad_city.wording import describe

PRICES = (Price.RESOURCES, Price.GOLD)
DECK_COLUMNS = 5
CARRIED = 0.4
"""Small enough to leave the cell under it in sight."""


class Landing(NamedTuple):
    """What laying a card on one cell would do."""

    words: str
    preview: tuple[Piece, ...]
    styles: tuple[str, ...]


def lay_market(sketch: NomadSketch) -> None:
    view, slots = sketch.view, sketch.components.rules.market
    room = sketch.head("market", sketch.regions.market, "Facility market", f"Deck {view.deck_size}")
    sketch.put("deck", Zone(90, 28), _deck(sketch), 1, detail=_deck_detail(sketch))
    row, gap = list(view.market), sketch.sight.told("slot")
    if isinstance(gap, int):
        row.insert(gap, "")
    for slot, place in enumerate(room.grid(slots, math.ceil(slots / 2), 12)):
        if slot < len(row) and row[slot]:
            _lay_card(sketch, row[slot], place, 1)
        else:
            sketch.lay(f"market slot {slot}", Outline(*place.size), place)
    for move in sketch.moves(Verb.BURY, Verb.SCRAP, Verb.RESERVE):
        sketch.play(move, piece=move.piece)
    if sketch.sight.asks(Prompt.BUILD_FROM_DECK):
        _lay_deck(sketch)
    _lay_held(sketch)
    _offer_building(sketch)
    _offer_laying(sketch)


def _deck(sketch: NomadSketch) -> Point:
    return sketch.regions.market.right - 45, sketch.regions.market.y + 14


def _deck_detail(sketch: NomadSketch) -> Detail:
    view = sketch.view
    text = f"{counted(view.deck_size, 'card')} to draw."
    if view.buried:
        text += f" At the bottom: {listed(map(sketch.words.coloured, view.buried))}."
    return Detail("Facility deck", text)


def _lay_card(sketch: NomadSketch, card: str, place: Box, z: float) -> None:
    """With this seat's prices, each of which can be clicked."""
    printed, detail = sketch.catalogue.cards[card]
    quotes = previews.quotes(sketch.view, sketch.components, card, sketch.shown)
    offered = [price for price in PRICES if Move(Verb.BUILD, card, price) in sketch.sight.offered]
    judged = sketch.view.seat is not None and sketch.view.round > 0
    fits = previews.misfit(sketch.view, sketch.components, card, sketch.shown) is None
    payable = fits and not sketch.sight.fact("free")
    resources, gold = (judged and not (payable and quotes[price].affordable) for price in PRICES)
    cost = formulas.goods(quotes[Price.RESOURCES].cost)
    face = replace(
        printed, width=place.w, height=place.h, cost=cost, beyond_means=(resources, gold)
    )
    if Move(Verb.BUILD, card, Price.FREE) in sketch.sight.offered:
        face, (ability, _, _) = replace(face, is_free=True), detail.text.rpartition("\n")
        text = f"{ability}\nYou can build it now for free."
        detail = replace(detail, text=text, face=replace(printed, is_free=True))
    elif sketch.sight.fact("free"):
        reason = sketch.sight.why_not(Move(Verb.BUILD, card, Price.FREE))
        detail = replace(detail, text=f"{detail.text}\n{reason or ''}".strip())
    elif (due := quotes[Price.RESOURCES].cost) != sketch.components.cards[card].facility.cost:
        text = f"{detail.text}\nWith this city's discount it costs {describe.goods(due)}."
        detail = replace(detail, text=text, face=replace(printed, cost=cost))
    sketch.lay(
        f"card {card}",
        face,
        place,
        z,
        name=card,
        home=_deck(sketch),
        detail=detail,
        carried=CARRIED,
    )
    sketch.attempts[card] = partial(attempt_with_card, sketch, card)
    for price, zone in zip(PRICES, price_boxes(place), strict=True):
        if price in offered:
            name = _price_name(card, price)
            sketch.lay(name, Zone(*zone.size), zone, z + 1, name=name, covers=True)


def _price_name(card: str, price: str) -> str:
    return f"{card} for {price}"


def attempt_with_card(sketch: NomadSketch, card: str, target: str) -> Move | None:
    for verb in (Verb.SCRAP, Verb.RESERVE):
        if verb in sketch.by_verb:
            return Move(verb, card)
    affordable = [move for move in sketch.by_verb.get(Verb.BUILD, ()) if move.piece == card]
    if affordable and sketch.action in (None, Verb.BUILD):
        return None
    return affordable[0] if affordable else Move(Verb.BUILD, card, Price.RESOURCES)


def _lay_deck(sketch: NomadSketch) -> None:
    cards = list(dict.fromkeys(move.piece for move in sketch.moves(Verb.BUILD)))
    columns = DECK_COLUMNS if len(cards) <= 3 * DECK_COLUMNS else DECK_COLUMNS + 2
    # The sheet leaves the city in sight, and spreads to the left if the map is too narrow.
    free = sketch.regions.board.inset(7)
    width = min(free.right - 12, 189 * columns + 20)
    height = min(free.h, 58 + 190 * math.ceil(len(cards) / columns))
    sheet = Box(free.right - width, free.y, width, height)
    room = sketch.spread_sheet(sheet, "What you can build from the deck")
    for card, place in zip(cards, room.grid(len(cards), columns, 8), strict=True):
        _lay_card(sketch, card, place, ON_SHEET)


def _lay_held(sketch: NomadSketch) -> None:
    """Cards that are paid for or free, and have yet to be laid."""
    for seat, place in sketch.panels.items():
        if card := sketch.view.players[seat].holding:
            face, detail = sketch.catalogue.cards[card]
            sketch.fit(f"card {card}", face, place.fit(CARD, 1), 12, detail=detail, covers=True)
    spare = dict.fromkeys(move.piece for move in sketch.moves(Verb.LAY))
    cards = [sketch.player.holding] if sketch.player.holding else list(spare)
    if not cards:
        return
    # The cards take the tray's whole height, so only a single one leaves room for a title.
    tray, count = sketch.regions.tray, max(3, len(cards))
    sketch.spread_sheet(tray, "To lay in the city" if len(cards) == 1 else "")
    for card, place in zip(cards, tray.inset(14).grid(count, count, 8)[-len(cards) :], strict=True):
        face, detail = sketch.catalogue.cards[card]
        if sketch.sight.asks(Prompt.EXTEND):
            face = replace(face, is_free=True)
            detail = replace(detail, face=face)
        face = replace(face, width=place.w, height=place.h)
        sketch.lay(f"card {card}", face, place, ON_SHEET, name=card, detail=detail, carried=CARRIED)
        sketch.attempts[card] = partial(_attempt_to_lay, card)


def _attempt_to_lay(card: str, target: str) -> Move | None:
    return Move(Verb.LAY, card, target) if target.startswith(cell_id(0)[:-1]) else None


def _landings(sketch: NomadSketch, card: str) -> tuple[dict[int, Landing], tuple[Piece, ...]]:
    """By empty cell; and the marks on all the cells where the card would complete a style."""
    styles, places = sketch.components.styles, cell_boxes(sketch)
    ghost = Ghost(sketch.catalogue.tiles[card].filling(places[0]))
    completed = previews.completed_by(sketch.view, sketch.components, card)
    marks = {
        cell: Piece(
            f"completion {cell}",
            Completion(*places[cell].size, len(found), max(styles[key].points for key in found)),
            places[cell].centre,
            2,
        )
        for cell, found in completed.items()
        if found
    }
    landings, scale = {}, places[0].w / ghost.size[0]
    for cell, found in completed.items():
        words = f", completing {listed((styles[key].name for key in found), 'or')}" if found else ""
        coming = Piece("coming", ghost, places[cell].centre, 3, scale=scale)
        landings[cell] = Landing(words, (*marks.values(), coming), tuple(found))
    return landings, tuple(marks.values())


def _offer_building(sketch: NomadSketch) -> None:
    names = {piece.name for piece in sketch.pieces}
    moves = sketch.moves(Verb.BUILD)
    by_card = {card: _landings(sketch, card) for card in {move.piece for move in moves}}
    for move in moves:
        card, label = move.piece, sketch.sight.label(move)
        landings, marks = by_card[card]
        if (price := _price_name(card, move.target)) in names:
            sketch.play(move, label=label, piece=price, preview=marks, quiet=True)
        # Markers that may stand for resources raise a question between paying and laying.
        direct = not sketch.player.substitutes or move.target != Price.RESOURCES
        for cell, (words, preview, styles) in landings.items():
            target = cell_id(cell)
            steps = (move, Move(Verb.LAY, card, target)) if direct else (move,)
            how: GestureOptions = {
                "piece": card,
                "target": target,
                "preview": preview,
                "lights": styles,
            }
            sketch.play(*steps, label=label + words, **how)


def _offer_laying(sketch: NomadSketch) -> None:
    moves = sketch.moves(Verb.LAY)
    by_card = {card: _landings(sketch, card) for card in {move.piece for move in moves}}
    if len(by_card) == 1:
        sketch.pieces += by_card[moves[0].piece][1]
    for move in moves:
        words, preview, styles = by_card[move.piece][0][number_in(move.target)]
        label = f"Lay the {sketch.words.coloured(move.piece)} here{words}"
        play = partial(sketch.play, move, label=label, preview=preview, lights=styles)
        play(piece=move.piece, target=move.target)
        if len(by_card) == 1:
            play(piece=move.target)
