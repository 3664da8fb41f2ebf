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
from engines.colony.validation import faults_in, flaws_in
from engines.core.components import ComponentSet, Sourced
from engines.core.fields import about

Points = Annotated[int, Meta(ge=0, le=99)]
Kind = Annotated[str, about(among="cards")]


class Side(Sourced, frozen=True, kw_only=True):
    points: Annotated[
        Points, about("The number in the orange half-circle, or 0 if there is none.", title="VP")
    ] = 0
    ability: Annotated[
        Ability | None, about("What it does. Both sides have the same kind of ability.")
    ] = None
    arrival: Annotated[
        Arrival | None, about("What happens at once when this side is built or turned up.")
    ] = None
    chart: Annotated[
        tuple[Points, ...],
        about("The VP of one, two and three cards with this side together.", is_itemised=True),
    ] = ()
    chart_continued: Annotated[
        tuple[Points, ...],
        about("The chart's further steps, each for one more card.", is_itemised=True),
    ] = ()

    def points_for(self, copies: int) -> int:
        """The chart's points for so many copies. Copies beyond its end add nothing."""
        return (0, *self.chart, *self.chart_continued)[: copies + 1][-1]


class Design(Sourced, frozen=True, kw_only=True):
    """What is printed on every copy of a card."""

    name: Annotated[str, Meta(min_length=1, max_length=40)]
    group: Annotated[
        Group,
        about("Whether players start with it, or its stack is in every game or only in some."),
    ]
    type: CardType
    copies: Annotated[Few, about("The cards in a basic stack. Write 0 for any other card.")] = 0
    cost: Annotated[Price, about("The dice paid to build it.")] = Price()
    basic: Annotated[Side, about(title="Basic side")]
    upgraded: Annotated[Side, about(title="2.0 side")]

    def side(self, upgraded: bool) -> Side:
        return self.upgraded if upgraded else self.basic


class CardSet(Sourced, frozen=True, kw_only=True):
    cards: Annotated[
        tuple[Kind, ...], about("The seven variable cards of this game.", is_itemised=True)
    ]
    upgraded: Annotated[
        tuple[Kind, ...], about("The starting cards that begin on their 2.0 side.")
    ] = ()


class Limits(Sourced, frozen=True, kw_only=True):
    targets: Annotated[
        tuple[
            Annotated[Points, about(title="Two players")],
            Annotated[Points, about(title="Three players")],
            Annotated[Points, about(title="Four players")],
        ],
        about("The winning score for two, three and four players."),
    ]
    starting_dice: Annotated[Some, about("The stable dice that each player rolls to start with.")]
    chipis_a_turn: Annotated[
        Few, about("The most that may be turned in at one Scavenge.", title="CHIPIs a turn")
    ]
    solo_stable: Annotated[
        int, Meta(ge=1, le=200), about("The stable dice in the solo game's supply.")
    ]
    solo_unstable: Annotated[
        int, Meta(ge=0, le=200), about("The unstable dice in the solo game's supply.")
    ]


class Components(ComponentSet, frozen=True, kw_only=True):
    limits: Limits
    cards: dict[str, Design]
    sets: Annotated[dict[str, CardSet], about(title="Ready-made games")]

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

    def flaws(self) -> Iterable[str]:
        return flaws_in(self)
