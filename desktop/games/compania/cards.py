"""Buildings and the hand, which share the room beside the mat."""

import math
from collections.abc import Sequence
from dataclasses import replace

from desktop.games.compania import catalogue, formulas
from desktop.games.compania.faces.board import TICK
from desktop.games.compania.faces.cards import CARD, STRIP, SUMMARY, CardBack
from desktop.games.compania.prospect import BUILDABLE, earning_pill, lay_prospect
from desktop.games.compania.seats import DECK
from desktop.games.compania.sketch import CompaniaSketch
from desktop.table.geometry import Box, clamp, spread
from desktop.table.parts.faces import Zone, dimmed
from desktop.table.parts.labels import FormulaLine, Heading, Placeholder
from engines.compania.view import PlayerView, StackView
from engines.compania.vocabulary import Prompt, Verb
from engines.core.moves import Move
from engines.core.wording import counted

LOT, YARD, HAND = "lot", "yard", "hand"
HEADING, GUTTER, PITCH = 36, 28, 164
FANNED = 84
"""How much of a card in hand should show."""
SMALLEST_WHOLE_CARD = 0.88
SMALLEST_PILL = 0.75
LEGIBLE_STRIP, EDGE = 30, 6
"""A stack too tall for its strips to be read shows its totals, over the edges of the rest."""


def lay_cards(sketch: CompaniaSketch) -> None:
    cards, visited, prospect = sketch.regions.cards, sketch.visited, sketch.prospect
    owner = sketch.player if visited is None else sketch.view.players[visited]
    sketch.mark_board("cards", cards)
    hand = _hand_of(owner)
    fan = CARD.w + FANNED * (min(max(len(hand), 2), 5) - 1)
    # Nothing is built while planning, so the empty lot gives its room to the prospect.
    places = max(1, len(owner.stacks) + (prospect is None))
    spread_out = max(fan, PITCH * len(hand) + 8)
    has_long_heading = visited is not None or owner.build_discount or owner.revenue_discount
    narrowest = PITCH * (3 if prospect is None else 2)
    if not has_long_heading and cards.w - narrowest - GUTTER < spread_out:
        narrowest = PITCH * 2
    if prospect is not None:
        needed = max(narrowest, PITCH * places * SMALLEST_WHOLE_CARD) + GUTTER + fan
        cards = lay_prospect(sketch, prospect, cards, needed, needed - fan + spread_out)
    room = cards.w - GUTTER - fan
    rows = 1 if room / (PITCH * places) >= SMALLEST_WHOLE_CARD else 2
    columns = math.ceil(places / rows)
    height = CARD.h if rows == 1 else 2 * SUMMARY.h + 10
    scale = min(1, room / (PITCH * columns), (cards.h - HEADING) / height)
    yard = cards._replace(w=max(narrowest, PITCH * columns * scale) - 8)
    name = sketch.seats[owner.seat].name
    buildings, cards_held = f"{name}'s buildings", f"{name}'s hand"
    if owner.seat == sketch.view.viewer:
        buildings, cards_held = "Your buildings", "Your hand"
    _lay_buildings(sketch, owner, buildings, yard, rows, scale)
    left = yard.right + GUTTER
    place = Box(left, yard.y, cards.right - left, yard.h)
    remark = f"{len(hand)} of {sketch.components.limits.hand}"
    _lay_heading(sketch, HAND, place, cards_held, remark)
    _lay_hand(sketch, owner.seat, hand, place)
    if owner is sketch.player:
        _offer_moves(sketch, owner, yard)


def _hand_of(owner: PlayerView) -> Sequence[str | None]:
    """None for a card that is face down."""
    if owner.offer is not None:
        return [card for card in owner.offer.kept if card in owner.offer.cards]
    return [None] * owner.hand_size if owner.hand is None else owner.hand


def _lay_heading(sketch: CompaniaSketch, id: str, place: Box, title: str, remark: str) -> None:
    head, _ = place.rows(HEADING - 4, ...)
    sketch.lay(f"{id} heading", Heading(*head.size, title, remark), head)


def _lay_buildings(
    sketch: CompaniaSketch, owner: PlayerView, title: str, yard: Box, rows: int, scale: float
) -> None:
    extensions = sum(len(stack.cards) - 1 for stack in owner.stacks)
    remark = f"{len(owner.stacks)} built, {counted(extensions, 'extension')}"
    if owner.build_discount and owner.revenue_discount:
        remark = f"Builds −{owner.build_discount}, transactions −{owner.revenue_discount}"
    elif owner.build_discount:
        remark = f"Building costs {counted(owner.build_discount, 'resource')} less"
    elif owner.revenue_discount:
        remark = f"Transactions cost {counted(owner.revenue_discount, 'resource')} less"
    _lay_heading(sketch, YARD, yard, title, remark)
    shape = CARD if rows == 1 else SUMMARY

    def place(index: int) -> Box:
        column, row = divmod(index, rows)
        x, y = yard.at(PITCH * column * scale, HEADING + (shape.h + 10) * row * scale)
        return Box(x, y, shape.w * scale, shape.h * scale)

    for index, stack in enumerate(owner.stacks):
        _lay_stack(sketch, stack, place(index), scale, yard.bottom if rows == 1 else None)
    if sketch.prospect is None or not owner.stacks:
        lot = Placeholder(*shape.size, "New building", "compania/icons/construction")
        sketch.fit(LOT, lot, place(len(owner.stacks)), 1, name=LOT)


def _lay_stack(
    sketch: CompaniaSketch, stack: StackView, place: Box, scale: float, floor: float | None
) -> None:
    """Lay its cards down to the `floor`, or without one just its summary."""
    whole = floor is not None
    components, top, (x, y) = sketch.components, stack.cards[0], place.centre
    summary, detail = catalogue.stack(components, stack)
    room = ((floor or place.bottom) - place.bottom) / max(1, len(stack.cards) - 1)
    strips_show = len(stack.cards) == 1 or room >= LEGIBLE_STRIP * scale
    tuck = min(room, (STRIP if strips_show else EDGE) * scale)
    for depth, card in enumerate(stack.cards if whole else stack.cards[:1]):
        face, own_detail = catalogue.card(components, card)
        if not (depth or strips_show):
            face = replace(face, action=summary.action, strip=summary.strip)
        sketch.put(
            f"card:{card}",
            dimmed(face if whole else summary, stack.used),
            (x, y + tuck * depth),
            z=3 - depth / 100,
            scale=scale,
            name="" if depth else top,
            detail=own_detail if depth else detail,
            is_tucked=depth > 0,
        )
    badge = place.at(place.w - 22 * scale, 24 * scale)
    if stack.used:
        sketch.put(f"earned {top}", TICK, badge, 4, scale=scale)
    elif top in sketch.view.revenue_left and stack.pays:
        sketch.put(
            f"pays {top}",
            FormulaLine(42, 42, (formulas.coin(stack.pays),)),
            badge,
            4,
            scale=scale,
            pops=True,
        )
    elif (prospect := sketch.prospect) is not None and top in prospect.runs:
        pill, legible = earning_pill(prospect, top), max(scale, SMALLEST_PILL)
        at = place.right - pill.size[0] * legible / 2, place.y + (58 if whole else 18) * scale
        sketch.put(f"would pay {top}", pill, at, 4, scale=legible, is_still=True)


def _lay_hand(sketch: CompaniaSketch, seat: int, hand: Sequence[str | None], place: Box) -> None:
    room = place.inset(0, HEADING / 2).moved(0, HEADING / 2)
    sketch.put(HAND, Zone(*room.size), room.centre, name=HAND)
    side_by_side = room.w / (PITCH * len(hand) + 8)
    scale = min(1, room.h / (CARD.h + 20), max(side_by_side, SMALLEST_WHOLE_CARD))
    margin = CARD.w * scale / 2 + 8
    for index, x in enumerate(spread(len(hand), place.x + margin, place.right - margin, PITCH)):
        card, lean = hand[index], (index - (len(hand) - 1) / 2) * min(1, 3 / len(hand))
        face, detail = catalogue.card(sketch.components, card) if card else (CardBack(), None)
        back, y = f"back {index}", room.centre[1] - 8 + 4 * lean**2
        may_look = not card and sketch.offer_look(back, [seat])
        sketch.put(
            f"card:{card or index}",
            face,
            (x, y),
            z=10 + index / 100,
            angle=3 * lean,
            scale=scale,
            name=card or back * may_look,
            home=sketch.regions.deck.centre,
            is_tucked=True,
            detail=detail,
        )
        if (prospect := sketch.prospect) is not None and card in prospect.builds:
            # On the lower edge, past the icon, where it hides no value of ours or of a scan.
            shown = (place.w - 2 * margin) / max(1, len(hand) - 1) / scale
            across = clamp(shown - 20, 20, 54) - CARD.w / 2
            at = x + across * scale, y + CARD.h / 2 * scale
            z = 10.005 + index / 100
            sketch.put(f"could build {card}", BUILDABLE, at, z, scale=scale, is_still=True)


def _offer_moves(sketch: CompaniaSketch, player: PlayerView, yard: Box) -> None:
    for move in sketch.sight.moves_to(Verb.DISCARD):
        sketch.offer(move, piece=move.piece)
        sketch.offer(move, piece=move.piece, target=DECK)
    if not sketch.sight.asks(Prompt.COMPANY):
        return
    sketch.put(YARD, Zone(*yard.size), yard.centre, name=YARD)
    hosts = [stack.cards[0] for stack in player.stacks]
    for host in hosts:
        sketch.offer(Move(Verb.REVENUE, host), piece=host)
    for card in player.hand or ():
        sketch.offer(Move(Verb.BUILD, card), piece=card, target=LOT)
        sketch.offer(Move(Verb.BUILD, card), piece=card, target=YARD, lights=(LOT,), quiet=True)
        for host in hosts:
            sketch.offer(Move(Verb.EXTEND, card, host), piece=card, target=host)
