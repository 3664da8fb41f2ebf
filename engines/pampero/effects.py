"""The vocabulary in which every card, tile and space says what it does."""

from __future__ import annotations

from enum import auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engines.core.fields import about
from engines.core.moves import IdEnum

Amount: TypeAlias = Annotated[int, Meta(ge=0, le=99)]
Positive: TypeAlias = Annotated[int, Meta(ge=1, le=99)]
Few: TypeAlias = Annotated[int, Meta(ge=0, le=5)]


class Value(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A part of a component."""


class Zone(IdEnum):
    A = "A"
    B = "B"
    C = "C"


class Market(IdEnum):
    RESIDENTIAL = auto()
    INDUSTRIAL = auto()
    COMMERCIAL = auto()
    RESORT = auto()
    REMOTE = auto()
    SOLAR = auto()


TRACKS = tuple(market for market in Market if market is not Market.SOLAR)
"""The markets that have an income track."""


class Deed(IdEnum):
    """The main effect of an action card, without which it cannot be played."""

    TOWER = auto()
    WIND_FARM = auto()
    STANDARD = auto()
    REMOTE = auto()
    SOLAR = auto()
    EXPORT = auto()
    VENTURE_CAPITAL = auto()


BUILDINGS = (Deed.TOWER, Deed.WIND_FARM)
CONTRACTS = (Deed.STANDARD, Deed.REMOTE, Deed.SOLAR)


class Cost(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, gc=False):
    money: Amount = 0
    energy: Amount = 0
    batteries: Amount = 0

    @property
    def code(self) -> str:
        """The cost as the piece of a move."""
        return f"{self.money}:{self.energy}:{self.batteries}"

    @staticmethod
    def read(code: str) -> Cost:
        money, energy, batteries = map(int, code.split(":"))
        return Cost(money, energy, batteries)


FREE = Cost()


class Effect(Value, frozen=True, kw_only=True):
    """What happens at once, in the order of these fields."""

    money: Amount = 0
    energy: Amount = 0
    batteries: Amount = 0
    advance: Annotated[tuple[Market, ...], about("One step on each of these income tracks.")] = ()
    advance_any: Annotated[Few, about("Steps on income tracks of the player's choice.")] = 0
    best_income: Annotated[Few, about("How many times the highest income is collected.")] = 0
    specialists: Annotated[Few, about("The specialist cards to take.")] = 0
    bulldozers: Annotated[
        Few, about("They arrive in the utility area.", title="New bulldozers")
    ] = 0
    moves: Annotated[
        tuple[Few, ...],
        about("For each bulldozer shown, the arrows beside it.", title="Bulldozer moves"),
    ] = ()
    solar: Annotated[Few, about("How many may be fulfilled.", title="Solar contracts")] = 0
    connection: Annotated[
        bool, about("One may be played. Only an action card allows it.", title="Connection tile")
    ] = False
    turn_order: Annotated[bool, about("The player moves up in next year's turn order.")] = False


NOTHING = Effect()


class Perk(Value, frozen=True, kw_only=True):
    """A change to an action: to one card's, or to all of a company's for the rest of the game."""

    discount: Annotated[Amount, about("The money off a zone cost that is paid in money.")] = 0
    zone: Annotated[Zone | None, about("The only zone in which the discount holds.")] = None
    wind_energy: Annotated[Amount, about("The further energy that a new wind farm gains.")] = 0
    contract_energy: Annotated[Amount, about("The energy off a contract tile's cost.")] = 0
    export_batteries: Annotated[
        Amount, about("The batteries off a foreign market card's cost, down to one.")
    ] = 0


class Count(IdEnum):
    """What a scoring can count."""

    BATTERIES = auto()
    ENERGY = auto()
    ENERGY_SPENT = auto()
    TOWERS = auto()
    WIND_FARMS = auto()
    SECTORS = auto()
    """The sectors in which the company has built."""
    BULLDOZERS = auto()
    CONTRACTS = auto()
    ICONS = auto()
    TRANSFORMERS = auto()
    MARKED_CELLS = auto()
    NETWORK_TILES = auto()
    CONNECTION_TILES = auto()
    BONUS_TILES = auto()
    EXPORTS = auto()
    LOANS = auto()
    SPECIALISTS = auto()
    """Specialist action cards."""


class Tally(Value, frozen=True, kw_only=True):
    """A count, narrowed by whichever other fields are set."""

    count: Annotated[Count, about("What is counted. The values below narrow it.")]
    zone: Annotated[
        Zone | None,
        about("The zone of the towers, wind farms, contracts, icons or bonus tiles counted."),
    ] = None
    market: Annotated[
        Market | None, about("The market of the icons counted, or one that a contract must show.")
    ] = None
    kinds: Annotated[
        tuple[Deed, ...], about("Only contracts of these kinds: standard, remote or solar.")
    ] = ()
    lucrative: Annotated[bool, about("Only contracts with two arrows on one icon.")] = False
    two_icons: Annotated[bool, about("Only contracts with two or more market icons.")] = False
    columns: Annotated[tuple[Positive, ...], about("Only transformers with these numbers.")] = ()


class Award(Value, frozen=True, kw_only=True):
    """What a scoring tile's half, a scoring card or an end-game bonus tile gives."""

    money: Amount = 0
    per: Annotated[
        Tally | None,
        about("What multiplies the reward or, on a tile's bottom half, decides the majority."),
    ] = None
    income: Annotated[tuple[Market, ...], about("One of these incomes is paid too.")] = ()
    times: Annotated[
        Positive,
        about("How many times over its income is paid, if it pays one.", title="Income times"),
    ] = 1
    exported: Annotated[
        bool, about("The income must match an icon on one of the player's foreign market cards.")
    ] = False
    icons: Annotated[
        tuple[Market, ...],
        about("The icons that a scoring card adds toward majorities.", title="Crown icons"),
    ] = ()
    lead: Annotated[
        Amount, about("What a scoring card adds toward every majority.", title="Crown lead")
    ] = 0
    repayment: Annotated[
        Amount | None, about("On a tower bonus tile: what one loan costs to pay back.")
    ] = None

    @property
    def is_crown(self) -> bool:
        return bool(self.icons or self.lead)
