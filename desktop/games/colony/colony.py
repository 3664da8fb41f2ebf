"""The cards of one colony, laid out to be read and used."""

import math
from collections.abc import Sequence
from dataclasses import replace

from desktop.games.colony import regions
from desktop.games.colony.faces.cards import FULL_SIZE, ColonyCard, Print, Tag, UpgradeTab
from desktop.games.colony.faces.dice import SIDE, counter
from desktop.games.colony.sketch import CARDS, DICE, ColonySketch, upgrade_tab
from desktop.table import theme
from desktop.table.geometry import Box
from desktop.table.labels import Heading
from desktop.table.layout import Detail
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
FEWEST_COLUMNS, MOST_IN_ONE_ROW, MOST_IN_TWO_ROWS = 7, 9, 20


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
    lines = [detail.text.partition("\n")[0], f"It adds {card.points} VP now."]
    if card.dice:
        lines.append(f"On it: {describe.dice(card.dice)}.")
    if card.used or card.fresh:
        lines.append("It has been used." if card.used else "It was built this turn.")
    face = ColonyCard(*FULL_SIZE, print_of(sketch, card), sketch.type_of(card).title())
    return replace(detail, text="\n".join(lines), face=face)


def lay_colony(sketch: ColonySketch) -> None:
    seat = sketch.seat if sketch.visited is None else sketch.visited
    owned, warehouse = sketch.view.players[seat].cards, warehouse_of(sketch)
    cards = in_order(sketch, [card for card in owned if card is not warehouse])
    title = "Your colony" if seat == sketch.sight.seat else f"{sketch.seats[seat].name}'s colony"
    ready = {card.id for card in owned if seat == sketch.seat and _is_ready(sketch, card)}
    counts = (
        (sum(card.used for card in owned), "used"),
        (len(ready), "ready"),
    )
    remark = ", ".join([counted(len(owned), "card"), *(f"{n} {word}" for n, word in counts if n)])
    heading = regions.COLONY_HEADING
    sketch.put("colony", Heading(*heading.size, title, remark), heading.centre)
    for card, cell in zip(cards, _cells(len(cards)), strict=True):
        status = "New" if card.fresh else "Used" if card.used else "Ready" * (card.id in ready)
        _lay_card(sketch, card, cell, status)


def _is_ready(sketch: ColonySketch, card: CardView) -> bool:
    sight, ability = sketch.sight, sketch.ability(card)
    if isinstance(ability, Construct | Upgrade):
        verb = Verb.BUILD if isinstance(ability, Construct) else Verb.UPGRADE
        return sight.asks(Prompt.ACTIVATE) and bool(sight.moves_to(verb))
    return any(move.piece == card.id for move in sight.moves_to(Verb.USE, Verb.REACTIVATE))


def _cells(count: int) -> list[Box]:
    room, (width, height) = regions.COLONY, FULL_SIZE
    if count <= MOST_IN_ONE_ROW:
        row = room._replace(y=room.y + 14, h=height)
        return regions.cells(
            row, count, max(1, count), 14 if count <= FEWEST_COLUMNS else 10, width
        )
    rows = 2 if count <= MOST_IN_TWO_ROWS else 3
    columns = max(FEWEST_COLUMNS, math.ceil(count / rows))
    return regions.cells(room, count, columns, 10 if columns < 9 else 6)


def _lay_card(sketch: ColonySketch, card: CardView, cell: Box, status: str) -> None:
    whole = cell.h >= FULL_SIZE[1]
    face = ColonyCard(
        round(cell.w),
        round(cell.h),
        print_of(sketch, card),
        (status or sketch.type_of(card).title()) * whole,
        card.used,
    )
    art = face.art.moved(cell.x, cell.y)
    sketch.put(
        f"card:{card.id}",
        face,
        cell.centre,
        CARDS,
        angle=(5 if cell.size == FULL_SIZE else 2.5) * card.used,
        name=card.id,
        home=sketch.places[card.kind].centre if card.fresh else None,
        detail=card_detail(sketch, card),
    )
    if sketch.visited is None:
        sketch.places[card.id] = art
    lay_dice_on(sketch, card, art, "card", 40)
    lay_upgrade_tab(sketch, card, cell)
    if not whole and (card.fresh or card.used):
        tag = Tag((status,), theme.REFUSED if card.fresh else theme.NIGHT, theme.CREAM)
        sketch.put(f"status:{card.id}", tag, art.at(art.w / 2, min(art.h - 14, 40)), CARDS + 1)


def lay_upgrade_tab(sketch: ColonySketch, card: CardView, cell: Box) -> None:
    busy = sketch.discarding or sketch.visited is not None
    if Move(Verb.UPGRADE, card.id) in sketch.sight.offered and not busy:
        name, detail = upgrade_tab(card.id), sketch.catalogue.details[card.kind, True]
        sketch.put(name, UpgradeTab(), cell.at(cell.w - 19, 19), DICE + 1, name=name, detail=detail)


def lay_dice_on(sketch: ColonySketch, card: CardView, art: Box, layer: str, largest: float) -> None:
    """Its tracker, or the dice that it holds."""
    if card.tracker:
        side = max(16, min(largest, art.h - 6))
        at = art.at(art.w - side / 2 - 3, art.h - side / 2 - 3)
        face = counter(card.tracker)
        sketch.put(f"{layer}:tracker:{card.id}", face, at, DICE, scale=side / SIDE, pops=True)
    own = card in sketch.player.cards if card.dice else False
    returnable = own and sketch.sight.asks(Prompt.REPLENISH)
    name = "{}" if returnable and isinstance(sketch.ability(card), Vault) else None
    spots = regions.pack(art, len(card.dice), largest, centred=True)
    sketch.put_dice(f"{layer}:{card.id}", card.dice, spots, name=name)
