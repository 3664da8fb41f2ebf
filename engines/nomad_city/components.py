"""The shape of `components.toml`, and what is worked out from it once."""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import auto
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple, TypeAlias

from msgspec import Meta, Struct

from engines.core.components import ComponentSet, Sourced
from engines.core.fields import about
from engines.core.moves import IdEnum
from engines.nomad_city.board import Board, Map, Terrain
from engines.nomad_city.effects import (
    Amount,
    Count,
    Dispatch,
    Effect,
    Effects,
    Either,
    Pay,
    Sell,
    Unload,
    Withdraw,
    within,
)
from engines.nomad_city.flaws import flaws_in
from engines.nomad_city.goods import RESOURCES, Good, Goods
from engines.nomad_city.ids import part_id
from engines.nomad_city.patterns import HUES, Colour, Fit, Grid, Pattern, matches
from engines.nomad_city.validation import faults_in
from engines.nomad_city.vocabulary import Side


class Rules(Sourced, frozen=True, kw_only=True):
    rounds: Count
    turns: Annotated[Count, about("Each player's turns in a round.")]
    markers: Annotated[
        int, Meta(ge=4, le=99), about("A player's markers, without the one on the score track.")
    ]
    market: Annotated[Count, about("The facilities that lie face up.")]
    toll: Annotated[Count, about("The Gold that it costs to use one route.")]
    redeploy_moves: Annotated[Count, about("The moves in one Redeploy action.")]
    movement_cost: Annotated[Goods, about("What one City Movement costs.")]
    city_influence: Annotated[Amount, about("What a city counts as in its region.")]
    leftovers: Annotated[
        dict[Good, Count], about("How much of each good is worth a point at the end.")
    ]
    bonus_site: Annotated[str, about("A city that starts at this site gains the bonus.")]
    bonus: Annotated[Goods, about("What a city gains by starting at the bonus site.")]
    corporations: Annotated[Count, about("The Corporation boards in play with the module.")]
    styles_drawn: Annotated[
        tuple[
            Annotated[Amount, about(title="Level I")], Annotated[Amount, about(title="Level II")]
        ],
        about("The City Styles that are drawn with the module."),
    ]
    characters_boxed: Annotated[
        Amount, about("With the module, each player returns so many to the box at the start.")
    ]


class Seating(Sourced, frozen=True, kw_only=True):
    """What depends on the number of players."""

    map: Annotated[str, about("The side of the game board that is used.", among="maps")]
    red_zone_opens: Annotated[Count, about("The first round in which red sites are open.")]
    funds: Annotated[tuple[Goods, ...], about("What each player starts with, in turn order.")]
    boards_drawn: Annotated[Count, about("The Corporation boards that each player draws.")]
    boards_kept: Annotated[Count, about("How many of those each player brings into play.")]
    operators_drawn: Annotated[Count, about("The cards that are drawn in an Operator Dispatch.")]
    duel: Annotated[
        bool,
        about(
            "Nobody starts at the bonus site, the second player places an influence first, "
            "and both discard from the market each round.",
            title="Two-player variant",
        ),
    ] = False


InModule: TypeAlias = Annotated[
    bool, about("It is used only with the Corporation Module.", title="Module only")
]


class Facility(Sourced, frozen=True, kw_only=True):
    name: str
    copies: Annotated[dict[Colour, Count], about("How many cards of each colour the box has.")]
    points: int
    cost: Annotated[Goods, about("Its price in resources.")] = {}
    gold_cost: Annotated[Amount, about("Its other price, in Gold alone.")] = 0
    discount: Annotated[
        Goods, about("Comes off the cost once for each of red, blue and yellow in the city.")
    ] = {}
    unique: Annotated[bool, about("A city may have only one.")] = False
    entry: Annotated[Effects, about("What happens when it is built.", title="Entry effect")] = ()
    set_aside: Annotated[bool, about("It is kept out of the deck, and is never bought.")] = False
    module: InModule = False


class Card(NamedTuple):
    """One physical Facility card."""

    kind: str
    colour: Colour
    facility: Facility


class Event(Sourced, frozen=True, kw_only=True):
    name: str
    terrain: Annotated[Terrain, about("The deck that it belongs to.", title="Colour")]
    marker: Annotated[Goods, about("What the site yields from then on.", title="Resource marker")]
    options: Annotated[tuple[Effects, ...], about("The rewards, of which the player picks one.")]
    four_players: Annotated[bool, about("It is used only with four players.")] = False
    replaces: Annotated[
        str | None, about("With the module it takes this card's place.", among="events")
    ] = None


class Style(Sourced, frozen=True, kw_only=True):
    name: str
    level: Annotated[int, Meta(ge=1, le=2)]
    points: Annotated[int, about("Scored at each declaration.")]
    pattern: Annotated[
        Pattern, about("Rows from the top. A cell lists the colours that it takes, or none.")
    ]
    on_declare: Annotated[Goods, about("Gained at each declaration.", title="On declaring")] = {}
    costs: Annotated[tuple[Goods, ...], about("Any one of these pays for the special action.")] = ()
    action: Annotated[Effects, about(title="Special action")] = ()
    uses: Annotated[
        Count | None, about("How often in a game the special action may be taken, if it says.")
    ] = None
    bars_character: Annotated[
        bool, about("No Character may be used in the same turn as the special action.")
    ] = False
    module: InModule = False


class Lasts(IdEnum):
    ONCE = auto()
    PERSISTENT = auto()


class Skill(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A Strategy or a Tactic."""

    name: str
    effects: Effects = ()
    end_phase: Annotated[Effects, about("What it does in the End Phase.", title="End Phase")] = ()
    lasts: Annotated[
        Lasts | None, about("A Once Tactic leaves the game, and a Persistent one stays in play.")
    ] = None
    until_empty: Annotated[
        bool, about("The card is discarded when it holds no more markers or facilities.")
    ] = False
    shelters: Annotated[bool, about("The player's removed influence may go onto the card.")] = False
    substitutes: Annotated[
        Amount, about("How many of its markers may stand for common resources in one payment.")
    ] = 0


class Pile(IdEnum):
    BASE = auto()
    MODULE = auto()
    OPERATOR = auto()


class Character(Sourced, frozen=True, kw_only=True):
    name: str
    pile: Annotated[
        Pile, about("In every starting hand, in it only with the module, or among the Operators.")
    ]
    strategy: Skill
    tactic: Skill

    def skill(self, side: str) -> Skill:
        return self.strategy if side == Side.STRATEGY else self.tactic


class Level(Sourced, frozen=True, kw_only=True):
    reward: Annotated[Effects, about("What a player gets on reaching this level.")] = ()
    effect: Annotated[Effects, about("Unlocked at this level, and used when triggered.")] = ()
    department: Annotated[bool, about("It pays the active Department tile's reward.")] = False


class Corporation(Sourced, frozen=True, kw_only=True):
    name: str
    levels: Annotated[
        tuple[Level, ...], Meta(min_length=1), about("The spaces of the board, from level 1.")
    ]

    @property
    def has_departments(self) -> bool:
        return any(level.department for level in self.levels)

    @property
    def has_operators(self) -> bool:
        effects = (each for level in self.levels for each in within(level.reward + level.effect))
        return any(isinstance(effect, Dispatch) for effect in effects)


class Department(Sourced, frozen=True, kw_only=True):
    name: str
    rewards: Annotated[dict[int, Effects], about("What each level pays while it is active.")]


class Components(ComponentSet, frozen=True, kw_only=True):
    rules: Rules
    city: Annotated[Grid, about(title="City board")]
    seatings: Annotated[dict[int, Seating], about(title="Set-up by players")]
    maps: dict[str, Map]
    facilities: dict[str, Facility]
    events: dict[str, Event]
    styles: Annotated[dict[str, Style], about(title="City Styles")]
    characters: dict[str, Character]
    corporations: dict[str, Corporation]
    departments: dict[str, Department]

    def faults(self) -> Iterable[str]:
        return faults_in(self)

    def flaws(self) -> Iterable[str]:
        return flaws_in(self)

    @cached_property
    def boards(self) -> dict[int, Board]:
        """The game board for each number of players."""
        return {count: Board(self.maps[seating.map]) for count, seating in self.seatings.items()}

    @cached_property
    def cards(self) -> dict[str, Card]:
        """Every Facility card, by an id such as "trade_district-2"."""
        cards = {}
        for kind, facility in self.facilities.items():
            colours = [colour for colour, copies in facility.copies.items() for _ in range(copies)]
            for number, colour in enumerate(colours, 1):
                cards[f"{kind}-{number}"] = Card(kind, colour, facility)
        return cards

    @cached_property
    def fits(self) -> dict[str, tuple[Fit, ...]]:
        return {key: self.city.fits(style.pattern) for key, style in self.styles.items()}

    @cached_property
    def matches(self) -> Callable[[str, tuple[int, ...]], tuple[tuple[int, ...], ...]]:
        """The sets of cells with which a style can be declared, given a city's `hues`."""
        return lru_cache(maxsize=8192)(lambda style, hues: matches(self.fits[style], hues))

    @cached_property
    def abilities(self) -> dict[str, Effects]:
        """All that any card can do, by its origin: a facility, a style or an `ids.part_id`."""
        found = {key: facility.entry for key, facility in self.facilities.items()}
        found |= {key: style.action for key, style in self.styles.items()}
        for key, event in self.events.items():
            found |= {part_id(key, index): option for index, option in enumerate(event.options)}
        for key, character in self.characters.items():
            for side in Side:
                skill = character.skill(side)
                found[part_id(key, side)] = skill.effects + skill.end_phase
        for key, corporation in self.corporations.items():
            for number, level in enumerate(corporation.levels, 1):
                found[part_id(key, number)] = level.reward + level.effect
        for key, department in self.departments.items():
            found |= {part_id(key, at): reward for at, reward in department.rewards.items()}
        return found

    @cached_property
    def choices(self) -> tuple[Effect, ...]:
        """The effects that a prompt must quote. Its fact `effect` is an index into these."""
        effects = (effect for ability in self.abilities.values() for effect in within(ability))
        return tuple(e for e in effects if isinstance(e, Pay | Either | Withdraw | Unload))

    @cached_property
    def worth(self) -> dict[Good, int]:
        """The best price in Gold at which each resource can be sold."""
        effects = (effect for ability in self.abilities.values() for effect in within(ability))
        lists = [effect.prices for effect in effects if isinstance(effect, Sell)]
        best = {good: max((each.get(good, 1) for each in lists), default=1) for good in RESOURCES}
        return dict.fromkeys(Good, 1) | best

    def hues(self, cells: Sequence[str], used: Collection[int]) -> tuple[int, ...]:
        """What each cell of a City board can count as in a style."""
        cards = self.cards
        return tuple(
            HUES[cards[card].colour] if card and cell not in used else 0
            for cell, card in enumerate(cells)
        )

    def deck(self, module: bool) -> list[str]:
        return [
            key
            for key, card in self.cards.items()
            if not card.facility.set_aside and (module or not card.facility.module)
        ]

    def event_deck(self, terrain: Terrain, players: int, module: bool) -> list[str]:
        swaps = {key: event.replaces for key, event in self.events.items() if event.replaces}
        left_out = swaps.values() if module else swaps.keys()
        return [
            key
            for key, event in self.events.items()
            if event.terrain is terrain
            and key not in left_out
            and (players == 4 or not event.four_players)
        ]

    def starting_hand(self, module: bool) -> list[str]:
        piles = (Pile.BASE, Pile.MODULE) if module else (Pile.BASE,)
        return sorted(key for key, card in self.characters.items() if card.pile in piles)

    def operators(self) -> list[str]:
        return sorted(key for key, card in self.characters.items() if card.pile is Pile.OPERATOR)
