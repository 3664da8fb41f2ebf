"""The cards of one colony, laid out to be read and used."""

import math
from collections.abc import Sequence
from dataclasses import replace

from desktop.games.colony import advice
from desktop.games.colony.faces.cards import (
    BRIEF_SIZE,
    FULL_SIZE,
    ColonyCard,
    Print,
    Thumbnail,
    UpgradeTab,
)
from desktop.games.colony.faces.dice import counter, dice_spots
from desktop.games.colony.sketch import CARDS, DICE, ColonySketch, upgrade_tab
from desktop.table.geometry import Box, Placement
from desktop.table.layout import Detail
from desktop.table.parts.labels import ALERT, NIGHT, Heading, Pill
from engines.colony import planning
from engines.colony.abilities import Construct, Store, Upgrade, Vault
from engines.colony.layout import CardType, Group
from engines.colony.view import CardView
from engines.colony.vocabulary import Prompt, Verb
from engines.colony.wording import describe
from engines.core.moves import Move
from engines.core.wording import counted

ORDER = (
    CardType.PRODUCTION,
    CardType.EXCHANGE,
    CardType.TRADE,
    CardType.ATTACK,
    CardType.OTHER,
    CardType.DEFENSE,
    CardType.PARAGON,
)
SMALLEST_WHOLE, SMALLEST_BRIEF, LARGEST = 0.85, 0.74, 1.3
"""Scales of a card."""
THUMBNAIL = 74, 40


def in_order(sketch: ColonySketch, cards: Sequence[CardView]) -> list[CardView]:
    """The starting cards, then the others by type, with copies side by side."""

    def rank(card: CardView) -> tuple[int, str]:
        design = sketch.components.cards[card.kind]
        return (-1, "") if design.group is Group.STARTING else (ORDER.index(design.type), card.kind)

    return sorted(cards, key=rank)


def warehouse_of(sketch: ColonySketch) -> CardView | None:
    """It lies on the mat, apart from the other cards."""
    return next((c for c in sketch.player.cards if isinstance(sketch.ability(c), Store)), None)


def print_of(sketch: ColonySketch, card: CardView) -> Print:
    printed = sketch.catalogue.prints[card.kind, card.upgraded]
    return printed._replace(points=str(card.points)) if printed.points else printed


def card_detail(sketch: ColonySketch, card: CardView) -> Detail:
    detail = sketch.catalogue.details[card.kind, card.upgraded]
    lines = [detail.text.partition("\n")[0], f"It is worth {card.points} VP."]
    if card.dice:
        lines.append(f"On it: {describe.dice(card.dice)}.")
    if card.used or card.fresh:
        lines.append("It has been used." if card.used else "It was built this turn.")
    face = ColonyCard(*FULL_SIZE, print_of(sketch, card), sketch.type_of(card).title())
    return replace(detail, text="\n".join(lines), face=face)


def lay_colony(sketch: ColonySketch) -> None:
    seat = sketch.shown if sketch.visited is None else sketch.visited
    owned, warehouse = sketch.view.players[seat].cards, warehouse_of(sketch)
    cards = in_order(sketch, [card for card in owned if card is not warehouse])
    title = "Your colony" if seat == sketch.sight.seat else f"{sketch.seats[seat].name}'s colony"
    ready = {card.id for card in owned if seat == sketch.shown and _is_ready(sketch, card)}
    counts = (
        (sum(card.used for card in owned), "used"),
        (len(ready), "ready"),
    )
    remark = ", ".join([counted(len(owned), "card"), *(f"{n} {word}" for n, word in counts if n)])
    sketch.mark_board("own cards", sketch.regions.colony)
    heading, room = sketch.regions.colony.rows(30, ..., gap=6)
    sketch.lay("heading", Heading(*heading.size, title, remark), heading)
    for card, cell in zip(cards, card_cells(room.inset(4, 6), len(cards), 12), strict=True):
        floor = lay_card(sketch, "card", card, cell, card.id, is_ready=card.id in ready)
        if sketch.visited is None:
            sketch.places[card.id] = floor
        lay_upgrade_tab(sketch, card, cell)


def _is_ready(sketch: ColonySketch, card: CardView) -> bool:
    sight, ability = sketch.sight, sketch.ability(card)
    if isinstance(ability, Construct | Upgrade):
        verb = Verb.BUILD if isinstance(ability, Construct) else Verb.UPGRADE
        return sight.asks(Prompt.ACTIVATE) and bool(sight.moves_to(verb))
    return any(move.piece == card.id for move in sight.moves_to(Verb.USE, Verb.REACTIVATE))


def card_cells(room: Box, count: int, gap: float) -> list[Box]:
    """Places for whole cards if those could be read, or else for brief ones, or for thumbnails."""
    whole = room.pack(count, FULL_SIZE, gap, LARGEST)
    if all(cell.w >= FULL_SIZE[0] * SMALLEST_WHOLE for cell in whole):
        return whole
    cells = room.pack(count, BRIEF_SIZE, gap * 0.6, LARGEST)
    if cells[0].w < BRIEF_SIZE[0] * SMALLEST_BRIEF:
        cells = room.pack(count, THUMBNAIL, gap * 0.6, 2)
    columns = math.ceil(count / len({cell.y for cell in cells}))
    height = cells[0].h
    return room.grid(count, columns, gap * 0.6, (min(FULL_SIZE[0], height * 2.3), height * 1.35))


def card_scale(cell: Box) -> float:
    """The scale at which a card fills one of `card_cells`."""
    if math.isclose(cell.w / cell.h, FULL_SIZE[0] / FULL_SIZE[1]):
        return cell.w / FULL_SIZE[0]
    return min(1, cell.w / BRIEF_SIZE[0], cell.h / BRIEF_SIZE[1])


def lay_card(
    sketch: ColonySketch,
    layer: str,
    card: CardView,
    cell: Box,
    name: str = "",
    *,
    is_ready: bool = False,
) -> Box:
    """Lay a card with the dice that are on it. Gives the part of it on which dice lie."""
    id, printed, scale = f"{layer}:{card.id}", print_of(sketch, card), card_scale(cell)
    status = "New" if card.fresh else "Used" if card.used else "Ready" * is_ready
    face: ColonyCard | Thumbnail
    if scale < SMALLEST_BRIEF:
        face, scale = Thumbnail(round(cell.w), round(cell.h), printed, card.used), 1
    else:
        size = round(cell.w / scale), round(cell.h / scale)
        face = ColonyCard(*size, printed, status or sketch.type_of(card).title(), card.used)
    home = sketch.places[card.kind].centre if card.fresh else None
    angle, detail = (4 if face.size == FULL_SIZE else 2) * card.used, card_detail(sketch, card)
    sketch.lay(
        id,
        face,
        cell,
        CARDS,
        scale=scale,
        angle=angle,
        name=name,
        home=home,
        detail=detail,
        pops=not name,
    )
    floor = Placement((cell.x, cell.y), scale).box(face.floor)
    if name and (card.fresh or card.used) and face.size != FULL_SIZE and not card.dice:
        tag = Pill(status, ALERT if card.fresh else NIGHT)
        if floor.w >= tag.size[0] + 40:
            sketch.put(
                f"status:{card.id}", tag, floor.at(tag.size[0] / 2 + 2, floor.h - 13), CARDS + 1
            )
    _lay_dice_on(sketch, id, card, floor)
    return floor


def lay_upgrade_tab(sketch: ColonySketch, card: CardView, cell: Box) -> None:
    busy = sketch.discarding or sketch.visited is not None
    upgrade, steps = Move(Verb.UPGRADE, card.id), sketch.ready_routes.get(planning.ANY_UPGRADE)
    if busy or upgrade not in (planning.upgrades(sketch.view) if steps else sketch.sight.offered):
        return
    name, detail = upgrade_tab(card.id), sketch.catalogue.details[card.kind, True]
    if steps:
        how = f"A gold arrow upgrades by exchange: {advice.route(sketch, steps)}."
        detail = replace(detail, text=f"{detail.text}\n{how}")
    tab = UpgradeTab(by_exchange=bool(steps))
    sketch.put(name, tab, cell.at(cell.w - 19, 19), DICE + 1, name=name, detail=detail)


def _lay_dice_on(sketch: ColonySketch, id: str, card: CardView, floor: Box) -> None:
    """Lay a card's tracker, or the dice that it holds."""
    if card.tracker:
        side = min(40, floor.w - 2, floor.h - 2)
        corner = Box(floor.right - side - 1, floor.bottom - side - 1, side, side)
        sketch.fit(f"{id}:tracker", counter(card.tracker), corner, DICE, pops=True)
    own = card in sketch.player.cards if card.dice else False
    returnable = own and sketch.sight.asks(Prompt.REPLENISH)
    name = "{}" if returnable and isinstance(sketch.ability(card), Vault) else None
    sketch.put_dice(id, card.dice, dice_spots(floor, len(card.dice), 40, centred=True), name=name)
