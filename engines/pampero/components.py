"""The shape of a component set. `components.toml` has the values."""

from collections.abc import Iterable
from enum import auto
from functools import cached_property
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from engines.core.components import ComponentSet, Sourced
from engines.core.fields import about
from engines.core.moves import IdEnum
from engines.pampero import map_validation, validation
from engines.pampero.boards import BonusArea, BonusSpace, Grid, Mat, bonus_spaces
from engines.pampero.effects import (
    NOTHING,
    Amount,
    Award,
    Cost,
    Deed,
    Effect,
    Market,
    Perk,
    Positive,
    Zone,
)
from engines.pampero.maps import Atlas, Side

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=40)]
Arrows: TypeAlias = Annotated[int, Meta(ge=0, le=2)]


class Frame(IdEnum):
    """What the zone value means to a card."""

    COST = auto()
    BENEFIT = auto()
    NEITHER = auto()


class Deck(IdEnum):
    """The decks that feed a face-up display."""

    ACTION = auto()
    SCORING = auto()
    ARGENTINA = auto()
    BRAZIL = auto()


SPECIALISTS = (Deck.ACTION, Deck.SCORING)
COUNTRIES = (Deck.ARGENTINA, Deck.BRAZIL)


class Stack(IdEnum):
    ONE = "I"
    TWO = "II"


class Limits(Sourced, frozen=True, kw_only=True):
    starting_money: Amount
    starting_energy: Amount
    starting_batteries: Amount
    batteries_per_player: Positive
    energy: Positive
    wind_farms: Positive
    bulldozers: Annotated[int, Meta(ge=1, le=5)]
    actions: Positive
    display: Positive
    repayment: Amount


class ActionCard(Sourced, frozen=True, kw_only=True):
    name: Name
    art: str
    basic: bool = False
    deeds: tuple[Deed, ...] = ()
    """The card's deeds, of which the player carries out one."""
    frame: Frame = Frame.COST
    batteries: bool = False
    """Whether batteries may be paid in place of the zone value."""
    own_only: bool = False
    """Whether a rival's bulldozer or tower fails to meet the card's requirement."""
    energy: bool = False
    """Whether the card gains the tab's energy, as any wind farm does."""
    perk: Perk | None = None
    then: Effect = NOTHING


class ScoringCard(Sourced, frozen=True, kw_only=True):
    name: Name
    art: str
    awards: Annotated[tuple[Award, ...], Meta(min_length=1)]
    """The card's awards, of which the player declares one."""


class Contract(Sourced, frozen=True, kw_only=True, dict=True):
    name: Name
    kind: Deed
    icons: Annotated[tuple[tuple[Market, Arrows], ...], Meta(min_length=1)]
    zone: Zone | None = None
    """The zone of a standard contract."""
    costs: tuple[Cost, ...] = ()
    """The ways to pay for a remote contract. Any one is enough."""

    @cached_property
    def markets(self) -> tuple[Market, ...]:
        return tuple(market for market, _ in self.icons)

    @cached_property
    def steps(self) -> tuple[Market, ...]:
        """The income steps that the contract gives, one for each arrow."""
        return tuple(market for market, arrows in self.icons for _ in range(arrows))

    @cached_property
    def is_lucrative(self) -> bool:
        return any(arrows > 1 for _, arrows in self.icons)


class ConnectionTile(Sourced, frozen=True, kw_only=True):
    name: Name
    zones: tuple[Zone, ...] = ()
    """The zones in which the tile may be dealt. Every player starts with the tile that has none."""
    effects: Annotated[tuple[Effect, ...], Meta(min_length=1)]
    """The tile's effects, of which the player chooses one."""
    icons: tuple[Market, ...] = ()


class MarketCard(Sourced, frozen=True, kw_only=True):
    name: Name
    country: Deck
    batteries: Positive
    incomes: tuple[Market, ...]
    icons: tuple[Market, ...]


class BonusKind(Sourced, frozen=True, kw_only=True):
    name: Name
    slot: tuple[Amount, Amount]
    """Column and row on the company mat."""
    effect: Effect = NOTHING
    perk: Perk | None = None
    award: Award | None = None
    """The award at the end of the game."""
    icons: tuple[Market, ...] = ()


class BonusTile(Struct, frozen=True):
    zone: Zone
    kind: str
    face: BonusKind
    preset: str
    """Its space in the preset layout."""


class ScoringTile(Sourced, frozen=True, kw_only=True):
    name: Name
    stack: Stack
    introductory: bool = False
    top: tuple[Award, ...] = ()
    """The awards that are paid to everybody, for each thing counted."""
    bottom: tuple[Award, ...] = ()
    """The awards that are paid to a sole leader."""


class Components(ComponentSet, frozen=True, kw_only=True):
    limits: Limits
    atlas: Atlas
    small_side: Annotated[Side, about(title="Map for 1 or 2")]
    large_side: Annotated[Side, about(title="Map for 3 or 4")]
    mat: Mat
    grid: Grid
    action_cards: dict[str, ActionCard]
    scoring_cards: dict[str, ScoringCard]
    contracts: dict[str, Contract]
    connection_tiles: dict[str, ConnectionTile]
    market_cards: dict[str, MarketCard]
    bonus_kinds: dict[str, BonusKind]
    bonus_board: dict[Zone, BonusArea]
    scoring_tiles: dict[str, ScoringTile]

    def faults(self) -> Iterable[str]:
        return validation.faults_in(self)

    def flaws(self) -> Iterable[str]:
        return map_validation.flaws_in(self)

    def side(self, companies: int) -> Side:
        return self.small_side if companies <= 2 else self.large_side

    @cached_property
    def memo(self) -> dict[object, Any]:
        """A cache for what the rules have worked out from this set alone."""
        return {}

    @cached_property
    def zones(self) -> dict[str, Zone]:
        """Each sector's zone."""
        return {key: sector.zone for key, sector in self.atlas.sectors.items()}

    @cached_property
    def bonus_spaces(self) -> dict[str, BonusSpace]:
        return bonus_spaces(self.bonus_board)

    @cached_property
    def bonus_tiles(self) -> dict[str, BonusTile]:
        """The tower bonus tiles, without those that show an X."""
        kinds = [kind for zone in Zone for kind in self.bonus_board[zone].tiles]
        spaces = self.bonus_spaces.items()
        return {
            f"{kind}:{number}": BonusTile(space.zone, kind, self.bonus_kinds[kind], key)
            for number, (kind, (key, space)) in enumerate(zip(kinds, spaces, strict=True))
            if kind
        }

    @cached_property
    def market_levels(self) -> dict[str, int]:
        """The level at which each contract's market icons are all unlocked."""
        unlocks = self.grid.unlocks
        return {
            key: max(
                unlocks[market]
                for market in ([Market.SOLAR] if tile.kind is Deed.SOLAR else tile.markets)
            )
            for key, tile in self.contracts.items()
        }

    @cached_property
    def decks(self) -> dict[Deck, list[str]]:
        decks = {
            Deck.ACTION: [key for key, card in self.action_cards.items() if not card.basic],
            Deck.SCORING: list(self.scoring_cards),
        }
        for country in COUNTRIES:
            decks[country] = [k for k, card in self.market_cards.items() if card.country is country]
        return decks
