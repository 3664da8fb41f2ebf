"""The shape of `components.toml`."""

from collections.abc import Iterable
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from engines.colony.abilities import (
    Ability,
    Arrival,
    Few,
    Some,
)
from engines.colony.layout import CardType, Group
from engines.colony.prices import Price
from engines.colony.validation import faults_in
from engines.core.components import ComponentSet, Sourced

Points = Annotated[int, Meta(ge=0, le=99)]


class Side(Sourced, frozen=True, kw_only=True):
    points: Points = 0
    ability: Ability | None = None
    arrival: Arrival | None = None
    """What happens at once when this side is built or turned up."""
    chart: tuple[Points, ...] = ()
    """What one, two, three... cards that show this side are worth together."""
    chart_continued: tuple[Points, ...] = ()

    def points_for(self, copies: int) -> int:
        """The chart's points for so many copies. Copies beyond its end add nothing."""
        return (0, *self.chart, *self.chart_continued)[: copies + 1][-1]


class Design(Sourced, frozen=True, kw_only=True):
    """What is printed on every copy of a card."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    group: Group
    type: CardType
    copies: Few = 0
    """The copies of a basic card. A variable stack has one for each player."""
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
        """Hash the targets alone, so that a set can be part of a cache's key despite its dicts."""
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

    def faults(self) -> Iterable[str]:
        return faults_in(self)
