"""The shape of `components.toml`."""

import re
from enum import StrEnum, auto
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from engines.colony.abilities import (
    Ability,
    Arrival,
    Construct,
    Exchange,
    Few,
    Some,
    Store,
    Upgrade,
)
from engines.colony.prices import Price
from engines.core.components import ComponentSet, Sourced

MOST_PLAYERS = 4
VARIABLE_STACKS = 7
SCAVENGE_DICE = 3
FIRST_GAME = "first_game"
READY_MADE_SETS = (FIRST_GAME, "non_confrontational", "all_out_conflict", "mass_production")

Points = Annotated[int, Meta(ge=0, le=99)]


class Group(StrEnum):
    STARTING = auto()
    BASIC = auto()
    VARIABLE = auto()


class CardType(StrEnum):
    ATTACK = auto()
    PRODUCTION = auto()
    TRADE = auto()
    EXCHANGE = auto()
    DEFENSE = auto()
    PARAGON = auto()
    OTHER = auto()


class Side(Sourced, frozen=True, kw_only=True):
    points: Points = 0
    ability: Ability | None = None
    arrival: Arrival | None = None
    """What happens at once when this side is built or turned up."""
    chart: tuple[Points, ...] = ()
    """What one, two, three... cards that show this side are worth together."""
    chart_continued: tuple[Points, ...] = ()

    def points_for(self, copies: int) -> int:
        """From the chart. Copies beyond its end add nothing."""
        return (0, *self.chart, *self.chart_continued)[: copies + 1][-1]


class Design(Sourced, frozen=True, kw_only=True):
    """What is printed on every copy of a card."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    group: Group
    type: CardType
    copies: Few = 0
    """Of a basic card. A variable stack has one for each player."""
    cost: Price = Price()
    basic: Side
    upgraded: Side

    def side(self, upgraded: bool) -> Side:
        return self.upgraded if upgraded else self.basic


class CardSet(Sourced, frozen=True, kw_only=True):
    cards: tuple[str, ...]
    upgraded: tuple[str, ...] = ()
    """Starting cards that begin on their 2.0 side."""


class Limits(Sourced, frozen=True, kw_only=True):
    targets: tuple[Points, Points, Points]
    """The winning score for two, three and four players."""
    starting_dice: Some
    chipis_a_turn: Few
    solo_stable: Annotated[int, Meta(ge=1, le=200)]
    solo_unstable: Annotated[int, Meta(ge=0, le=200)]


class Components(ComponentSet, frozen=True, kw_only=True):
    limits: Limits
    cards: dict[str, Design]
    sets: dict[str, CardSet]

    def __hash__(self) -> int:
        """So that a set can be part of a cache's key, though its tables cannot."""
        return hash(self.limits.targets)

    def of_group(self, group: Group) -> list[str]:
        return [kind for kind, design in self.cards.items() if design.group is group]

    def variable_of_type(self, card_type: CardType) -> list[str]:
        return [k for k in self.of_group(Group.VARIABLE) if self.cards[k].type is card_type]

    def target(self, players: int) -> int | None:
        return self.limits.targets[players - 2] if players > 1 else None

    @cached_property
    def abilities(self) -> dict[str, tuple[Ability | None, Ability | None]]:
        """Each kind's abilities, indexed by whether the card is upgraded."""
        return {k: (card.basic.ability, card.upgraded.ability) for k, card in self.cards.items()}

    def check(self) -> None:
        for kind, design in self.cards.items():
            self._check_card(kind, design)
        for card_type in CardType:
            if not self.variable_of_type(card_type):
                raise ValueError(f"cards needs a variable card of type {card_type}")
        if len(self.of_group(Group.VARIABLE)) <= VARIABLE_STACKS:
            raise ValueError(f"cards needs more than {VARIABLE_STACKS} variable cards")
        for name in READY_MADE_SETS:
            if name not in self.sets:
                raise ValueError(f"sets.{name} is missing")
        for name, chosen in self.sets.items():
            if (fault := self.fault_in_stacks(chosen.cards)) is not None:
                raise ValueError(f"sets.{name}.cards {fault}")
            for kind in sorted(set(chosen.upgraded) - set(self.of_group(Group.STARTING))):
                raise ValueError(f"sets.{name}.upgraded names {kind!r}, not a starting card")
        starting = [self.cards[kind].basic.ability for kind in self.of_group(Group.STARTING)]
        room = sum(ability.dice for ability in starting if isinstance(ability, Store))
        if self.limits.starting_dice > min(room, self.limits.solo_stable):
            raise ValueError("limits.starting_dice must fit in the Warehouse and the solo supply")

    def fault_in_stacks(self, kinds: tuple[str, ...]) -> str | None:
        variable = self.of_group(Group.VARIABLE)
        for kind in kinds:
            if kind not in variable:
                return f"names {kind!r}, which is not one of {', '.join(variable)}"
        if not len(kinds) == len(set(kinds)) == VARIABLE_STACKS:
            return f"must name {VARIABLE_STACKS} different variable cards"
        return None

    def _check_card(self, kind: str, design: Design) -> None:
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
