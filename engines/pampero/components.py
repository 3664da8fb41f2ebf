"""The shape of a component set. `components.toml` has the values."""

from collections.abc import Iterable
from enum import auto
from functools import cached_property
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from engines.core.components import ComponentSet, Sourced
from engines.core.fields import about
from engines.core.moves import IdEnum
from engines.pampero import flaws, validation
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


def _pictures(data: Any) -> list[str]:
    cards = (
        it for table in ("action_cards", "scoring_cards") for it in data.get(table, {}).values()
    )
    return sorted(it["art"] for it in cards if it.get("art"))


Name: TypeAlias = Annotated[
    str,
    Meta(min_length=1, max_length=40),
    about("What the table and the log call it. The box has only icons.", is_printed=False),
]
Art: TypeAlias = Annotated[
    str,
    about(
        "Which of our drawings it shows, until it has a scan.",
        title="Our picture",
        suggestions=_pictures,
        is_printed=False,
    ),
]
Arrows: TypeAlias = Annotated[int, Meta(ge=0, le=2), about(title="Arrows")]
Awards: TypeAlias = tuple[Annotated[Award, about(title="Reward")], ...]
Icons: TypeAlias = Annotated[tuple[Market, ...], about("The market icons that scorings count.")]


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
    batteries_per_player: Annotated[Positive, about("The whole supply is so many for each player.")]
    energy: Annotated[Positive, about("The last space of the energy track.")]
    wind_farms: Annotated[Positive, about("How many each player has.")]
    bulldozers: Annotated[int, Meta(ge=1, le=5), about("How many each player has.")]
    actions: Annotated[Positive, about("Each player's actions in a year.")]
    display: Annotated[Positive, about("The face-up cards beside each deck.")]
    repayment: Annotated[Amount, about("What a venture capital tile costs at the end.")]


class ActionCard(Sourced, frozen=True, kw_only=True):
    name: Name
    art: Art
    basic: Annotated[bool, about("Every player starts with it. The others are specialists.")] = (
        False
    )
    deeds: Annotated[
        tuple[Deed, ...], about("The player carries out one of these.", title="Main effect")
    ] = ()
    frame: Annotated[
        Frame, about("A red −$ makes the zone value a cost, and a green +$ a benefit.")
    ] = Frame.COST
    batteries: Annotated[bool, about("Batteries may be paid in place of the zone value.")] = False
    own_only: Annotated[
        bool, about("It needs the player's own bulldozer or tower, as a dark background shows.")
    ] = False
    energy: Annotated[bool, about("It gains the tab's energy, as any wind farm does.")] = False
    perk: Annotated[Perk | None, about("What is cheaper or better with this card.")] = None
    then: Annotated[Effect, about("What it does after its main effect.")] = NOTHING


class ScoringCard(Sourced, frozen=True, kw_only=True):
    name: Name
    art: Art
    awards: Annotated[
        Awards,
        Meta(min_length=1),
        about("The player declares one of these.", title="Choice of reward"),
    ]


class Contract(Sourced, frozen=True, kw_only=True, dict=True):
    name: Name
    kind: Annotated[Deed, about("Standard, remote or solar.")]
    icons: Annotated[
        tuple[tuple[Annotated[Market, about(title="Market")], Arrows], ...],
        Meta(min_length=1),
        about("Each market icon, with its green income arrows."),
    ]
    zone: Annotated[Zone | None, about("Only a standard contract has one.")] = None
    costs: Annotated[
        tuple[Cost, ...], about("The ways to pay for a remote contract. Any one is enough.")
    ] = ()

    @cached_property
    def markets(self) -> tuple[Market, ...]:
        return tuple(market for market, _ in self.icons)

    @cached_property
    def needed_markets(self) -> tuple[Market, ...]:
        """Those that must be unlocked."""
        return (Market.SOLAR,) if self.kind is Deed.SOLAR else self.markets

    @cached_property
    def steps(self) -> tuple[Market, ...]:
        """The income steps that the contract gives, one for each arrow."""
        return tuple(market for market, arrows in self.icons for _ in range(arrows))

    @cached_property
    def is_lucrative(self) -> bool:
        return any(arrows > 1 for _, arrows in self.icons)


class ConnectionTile(Sourced, frozen=True, kw_only=True):
    name: Name
    zones: Annotated[
        tuple[Zone, ...],
        about("Where it may be dealt. Every player starts with one that has none."),
    ] = ()
    effects: Annotated[
        tuple[Effect, ...], Meta(min_length=1), about("The player chooses one of these.")
    ]
    icons: Icons = ()


class MarketCard(Sourced, frozen=True, kw_only=True):
    name: Name
    country: Annotated[Deck, about("Argentina or Brazil, by the flag on its back.")]
    batteries: Annotated[Positive, about("What it costs.")]
    incomes: Annotated[tuple[Market, ...], about("The incomes that it pays, one for each icon.")]
    icons: Annotated[
        tuple[Market, ...], about("The market icons on its back, and at the top right of ours.")
    ]


class BonusKind(Sourced, frozen=True, kw_only=True):
    name: Name
    slot: Annotated[
        tuple[Annotated[Amount, about(title="Column")], Annotated[Amount, about(title="Row")]],
        about("Its slot on the company mat, counted from 0 at the top left."),
    ]
    effect: Annotated[Effect, about("What it gives at once.")] = NOTHING
    perk: Annotated[Perk | None, about("What it changes for the rest of the game.")] = None
    award: Annotated[Award | None, about("What it pays at the end of the game.")] = None
    icons: Icons = ()


class BonusTile(Struct, frozen=True):
    zone: Zone
    kind: str
    face: BonusKind
    preset: str
    """Its space in the preset layout."""


class ScoringTile(Sourced, frozen=True, kw_only=True):
    name: Name
    stack: Stack
    introductory: Annotated[bool, about("It is one of the two tiles for a first game.")] = False
    top: Annotated[
        Awards, about("Paid to everybody, for each thing counted.", title="Top half")
    ] = ()
    bottom: Annotated[Awards, about("Paid to a sole leader.", title="Bottom half")] = ()


class Components(ComponentSet, frozen=True, kw_only=True):
    limits: Limits
    atlas: Atlas
    small_side: Annotated[Side, about(title="Map for 1 or 2")]
    large_side: Annotated[Side, about(title="Map for 3 or 4")]
    mat: Annotated[Mat, about(title="Company mat")]
    grid: Annotated[Grid, about(title="Grid board")]
    action_cards: dict[str, ActionCard]
    scoring_cards: dict[str, ScoringCard]
    contracts: dict[str, Contract]
    connection_tiles: dict[str, ConnectionTile]
    market_cards: Annotated[dict[str, MarketCard], about(title="Foreign market cards")]
    bonus_kinds: Annotated[dict[str, BonusKind], about(title="Tower bonus tiles")]
    bonus_board: Annotated[dict[Zone, BonusArea], about(title="Tower bonus board")]
    scoring_tiles: dict[str, ScoringTile]

    def faults(self) -> Iterable[str]:
        return validation.faults_in(self)

    def flaws(self) -> Iterable[str]:
        return flaws.flaws_in(self)

    def side(self, companies: int) -> Side:
        return self.small_side if companies <= 2 else self.large_side

    def borders(self, side: Side, sector: str) -> tuple[str, ...]:
        if side.borders is None:
            return self.atlas.sectors[sector].borders
        return side.borders.get(sector, ())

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
            key: max(unlocks[market] for market in tile.needed_markets)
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
