"""What the rules cannot play in a component set, and what they can but is surely a slip."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING

from engines.colony.abilities import Construct, Exchange, Raid, Store, Upgrade
from engines.colony.dice import FACE
from engines.colony.ids import kind_of, seat_id
from engines.colony.layout import READY_MADE_SETS, VARIABLE_STACKS, CardType, Group
from engines.core.wording import listed

if TYPE_CHECKING:
    from engines.colony.components import Components, Design, Side

ID = re.compile(r"[a-z][a-z0-9_]*")


def faults_in(box: Components) -> Iterator[str]:
    for kind, design in box.cards.items():
        yield from _card_faults(kind, design)
    for card_type in CardType:
        if not box.variable_of_type(card_type):
            yield f"cards: each type needs a variable card, so give one the type {card_type}"
    if (variable := len(box.of_group(Group.VARIABLE))) < (needed := VARIABLE_STACKS + 1):
        yield f"cards: a swap needs {needed} variable cards, so add {needed - variable}"
    yield from _set_faults(box)
    dice, room = box.limits.starting_dice, _starting_room(box, ())
    if dice > room:
        yield (
            f"limits.starting_dice: they must fit in the starting cards, which store {room}, "
            "so write fewer, or let the Warehouse store more"
        )
    if dice > box.limits.solo_stable:
        yield f"limits.solo_stable: the starting dice come out of it, so write at least {dice}"


def flaws_in(box: Components) -> Iterator[str]:
    for kind, design in box.cards.items():
        if kind == kind_of(seat_id(0)):
            yield f"cards.{kind}: moves use this id for a player, so write another"
        if design.group is Group.STARTING and design.cost.size:
            yield f"cards.{kind}.cost: a starting card is never built, so clear its cost"
        for place, side in _sides(kind, design):
            yield from _side_flaws(place, side)
    for ability, deed in ((Construct, "build"), (Upgrade, "upgrade")):
        able = [kind for kind, (basic, _) in box.abilities.items() if isinstance(basic, ability)]
        for kind in able[1:]:
            yield f"cards.{kind}: only one card can {deed}, so change this one or cards.{able[0]}"
    for name, chosen in box.sets.items():
        room, dice = _starting_room(box, chosen.upgraded), box.limits.starting_dice
        if name not in READY_MADE_SETS:
            yield f"sets.{name}: it is never offered, so change {listed(READY_MADE_SETS, 'or')}"
        elif room < dice <= _starting_room(box, ()):
            yield (
                f"sets.{name}.upgraded: these cards then store only {room} of "
                f"limits.starting_dice, so let the Warehouse's 2.0 side store {dice}"
            )


def fault_in_stacks(box: Components, kinds: tuple[str, ...]) -> str | None:
    """Of the stacks that a game's option names."""
    variable = box.of_group(Group.VARIABLE)
    for kind in kinds:
        if kind not in variable:
            return f"names {kind!r}, which is not one of {', '.join(variable)}"
    return None if _fills_market(kinds) else f"must name {VARIABLE_STACKS} different variable cards"


def _fills_market(kinds: tuple[str, ...]) -> bool:
    return len(kinds) == len(set(kinds)) == VARIABLE_STACKS


def _set_faults(box: Components) -> Iterator[str]:
    for name in READY_MADE_SETS:
        if name not in box.sets:
            yield f"sets.{name}: it is missing, so add it with {VARIABLE_STACKS} variable cards"
    for name, chosen in box.sets.items():
        for field, group in (("cards", Group.VARIABLE), ("upgraded", Group.STARTING)):
            for kind in sorted(set(getattr(chosen, field)) - set(box.of_group(group))):
                yield f"sets.{name}.{field}: {kind!r} is no {group} card, so write the id of one"
        if not _fills_market(chosen.cards):
            yield f"sets.{name}.cards: write {VARIABLE_STACKS} different variable cards"


def _starting_room(box: Components, upgraded: Collection[str]) -> int:
    abilities = (box.abilities[kind][kind in upgraded] for kind in box.of_group(Group.STARTING))
    return sum(ability.dice for ability in abilities if isinstance(ability, Store))


def _sides(kind: str, design: Design) -> Iterator[tuple[str, Side]]:
    yield f"cards.{kind}.basic", design.basic
    yield f"cards.{kind}.upgraded", design.upgraded


def _card_faults(kind: str, design: Design) -> Iterator[str]:
    place, is_starting = f"cards.{kind}", design.group is Group.STARTING
    if not ID.fullmatch(kind):
        yield f"{place}: write an id of a small letter, then letters, digits and _"
    if kind in FACE:
        yield f"{place}: moves use this id for a die, so write another"
    if not is_starting and not design.cost.size:
        yield f"{place}.cost: write at least one die"
    if design.group is Group.BASIC and not design.copies:
        yield f"{place}.copies: write how many cards this basic stack has"
    if design.group is not Group.BASIC and design.copies:
        yield f"{place}.copies: a {design.group} card has one for each player, so write 0"
    if type(design.basic.ability) is not type(design.upgraded.ability):
        yield f"{place}: choose the same kind of ability on both sides"
    if isinstance(design.basic.ability, Construct | Upgrade) and not is_starting:
        yield f"{place}.group: a card that builds or upgrades is not for sale, so write starting"
    for at, side in _sides(kind, design):
        if isinstance(side.ability, Exchange | Upgrade) and not side.ability.price.size:
            yield f"{at}.ability.price: it asks for no dice, so write at least one"


def _side_flaws(place: str, side: Side) -> Iterator[str]:
    if side.chart_continued and not side.chart:
        yield f"{place}.chart: write its first steps, or clear chart_continued"
    if isinstance(raid := side.ability, Raid):
        rolls = raid.pick_on, raid.haul_on, raid.lost_on
        if len(set(rolls)) < len(rolls):
            yield f"{place}.ability: write different rolls for pick_on, haul_on and lost_on"
