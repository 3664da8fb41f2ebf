"""The shape of `components.toml`, and what is worked out from it once."""

from collections.abc import Callable, Collection, Iterable, Sequence
from enum import auto
from functools import cached_property, lru_cache
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from engines.core.components import ComponentSet, Sourced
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
from engines.nomad_city.goods import RESOURCES, Good, Goods
from engines.nomad_city.ids import part_id
from engines.nomad_city.patterns import HUES, Colour, Fit, Grid, Pattern, matches
from engines.nomad_city.validation import faults_in
from engines.nomad_city.vocabulary import Side


class Rules(Sourced, frozen=True, kw_only=True):
    rounds: Count
    turns: Count
    markers: Annotated[int, Meta(ge=4, le=99)]
    """A player's markers, without the one on the score track."""
    market: Count
    toll: Count
    redeploy_moves: Count
    movement_cost: Goods
    city_influence: Amount
    leftovers: dict[Good, Count]
    """The amount of each good that is worth a point at the end."""
    bonus_site: str
    bonus: Goods
    corporations: Count
    styles_drawn: tuple[Amount, Amount]
    """The numbers of level I and of level II styles that are drawn with the module."""
    characters_boxed: Amount


class Seating(Sourced, frozen=True, kw_only=True):
    """What depends on the number of players."""

    map: str
    red_zone_opens: Count
    funds: tuple[Goods, ...]
    boards_drawn: Count
    boards_kept: Count
    operators_drawn: Count
    duel: bool = False
    """The 2-player variant: no start on the bonus site, a head start, and market discards."""


class Facility(Sourced, frozen=True, kw_only=True):
    name: str
    copies: dict[Colour, Count]
    points: int
    cost: Goods = {}
    gold_cost: Amount = 0
    discount: Goods = {}
    unique: bool = False
    entry: Effects = ()
    set_aside: bool = False
    module: bool = False


class Card(NamedTuple):
    """One physical Facility card."""

    kind: str
    colour: Colour
    facility: Facility


class Event(Sourced, frozen=True, kw_only=True):
    name: str
    terrain: Terrain
    marker: Goods
    options: tuple[Effects, ...]
    four_players: bool = False
    replaces: str | None = None


class Style(Sourced, frozen=True, kw_only=True):
    name: str
    level: Annotated[int, Meta(ge=1, le=2)]
    points: int
    pattern: Pattern
    on_declare: Goods = {}
    costs: tuple[Goods, ...] = ()
    action: Effects = ()
    uses: Count | None = None
    bars_character: bool = False
    module: bool = False


class Lasts(IdEnum):
    ONCE = auto()
    PERSISTENT = auto()


class Skill(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A Strategy or a Tactic."""

    name: str
    effects: Effects = ()
    end_phase: Effects = ()
    lasts: Lasts | None = None
    until_empty: bool = False
    """Whether the card is discarded when it holds no more markers or facilities."""
    shelters: bool = False
    """Whether the player's removed influence may go onto the card."""
    substitutes: Amount = 0
    """How many of the card's markers may stand for common resources in one payment."""


class Pile(IdEnum):
    BASE = auto()
    MODULE = auto()
    OPERATOR = auto()


class Character(Sourced, frozen=True, kw_only=True):
    name: str
    pile: Pile
    strategy: Skill
    tactic: Skill

    def skill(self, side: str) -> Skill:
        return self.strategy if side == Side.STRATEGY else self.tactic


class Level(Sourced, frozen=True, kw_only=True):
    reward: Effects = ()
    effect: Effects = ()
    department: bool = False


class Corporation(Sourced, frozen=True, kw_only=True):
    name: str
    levels: Annotated[tuple[Level, ...], Meta(min_length=1)]
    """The spaces of the board, from level 1."""

    @property
    def has_departments(self) -> bool:
        return any(level.department for level in self.levels)

    @property
    def has_operators(self) -> bool:
        effects = (each for level in self.levels for each in within(level.reward + level.effect))
        return any(isinstance(effect, Dispatch) for effect in effects)


class Department(Sourced, frozen=True, kw_only=True):
    name: str
    rewards: dict[int, Effects]
    """The reward for each level."""


class Components(ComponentSet, frozen=True, kw_only=True):
    rules: Rules
    city: Grid
    seatings: dict[int, Seating]
    maps: dict[str, Map]
    facilities: dict[str, Facility]
    events: dict[str, Event]
    styles: dict[str, Style]
    characters: dict[str, Character]
    corporations: dict[str, Corporation]
    departments: dict[str, Department]

    def faults(self) -> Iterable[str]:
        return faults_in(self)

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
