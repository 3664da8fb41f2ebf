"""Refuses a component set with which some game could not be played to its end."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from engines.colony.abilities import Construct, Exchange, Store, Upgrade
from engines.colony.layout import READY_MADE_SETS, VARIABLE_STACKS, CardType, Group

if TYPE_CHECKING:
    from engines.colony.components import Components, Design


def faults_in(box: Components) -> list[str]:
    try:
        _check(box)
    except ValueError as fault:
        return [str(fault)]
    return []


def _check(box: Components) -> None:
    for kind, design in box.cards.items():
        _check_card(kind, design)
    for card_type in CardType:
        if not box.variable_of_type(card_type):
            raise ValueError(f"cards needs a variable card of type {card_type}")
    if len(box.of_group(Group.VARIABLE)) <= VARIABLE_STACKS:
        raise ValueError(f"cards needs more than {VARIABLE_STACKS} variable cards")
    for name in READY_MADE_SETS:
        if name not in box.sets:
            raise ValueError(f"sets.{name} is missing")
    for name, chosen in box.sets.items():
        if (fault := fault_in_stacks(box, chosen.cards)) is not None:
            raise ValueError(f"sets.{name}.cards {fault}")
        for kind in sorted(set(chosen.upgraded) - set(box.of_group(Group.STARTING))):
            raise ValueError(f"sets.{name}.upgraded names {kind!r}, not a starting card")
    starting = [box.cards[kind].basic.ability for kind in box.of_group(Group.STARTING)]
    room = sum(ability.dice for ability in starting if isinstance(ability, Store))
    if box.limits.starting_dice > min(room, box.limits.solo_stable):
        raise ValueError("limits.starting_dice must fit in the Warehouse and the solo supply")


def fault_in_stacks(box: Components, kinds: tuple[str, ...]) -> str | None:
    variable = box.of_group(Group.VARIABLE)
    for kind in kinds:
        if kind not in variable:
            return f"names {kind!r}, which is not one of {', '.join(variable)}"
    if not len(kinds) == len(set(kinds)) == VARIABLE_STACKS:
        return f"must name {VARIABLE_STACKS} different variable cards"
    return None


def _check_card(kind: str, design: Design) -> None:
    if not re.fullmatch("[a-z][a-z_]*", kind):
        raise ValueError(f"cards.{kind} must be named in small letters and underscores")
    if design.group is not Group.STARTING and not design.cost.size:
        raise ValueError(f"cards.{kind}.cost must ask for at least one die")
    if (design.group is Group.BASIC) != (design.copies > 0):
        raise ValueError(f"cards.{kind}.copies is given for basic cards, and only for them")
    basic, upgraded = design.basic.ability, design.upgraded.ability
    if type(basic) is not type(upgraded):
        raise ValueError(f"cards.{kind} must have the same kind of ability on both sides")
    for ability in (basic, upgraded):
        if isinstance(ability, Exchange | Upgrade) and not ability.price.size:
            raise ValueError(f"cards.{kind} has a price that asks for no dice")
        if isinstance(ability, Construct | Upgrade) and design.group is not Group.STARTING:
            raise ValueError(f"cards.{kind} builds or upgrades, so it must be a starting card")
