"""The vocabulary in which every card, tile and space says what it does."""

from __future__ import annotations

from enum import auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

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
    advance: tuple[Market, ...] = ()
    """One step on each of these income tracks."""
    advance_any: Few = 0
    best_income: Few = 0
    """The number of times that the highest income is collected."""
    specialists: Few = 0
    bulldozers: Few = 0
    """The number of new bulldozers, which arrive in the utility area."""
    moves: tuple[Few, ...] = ()
    """The moves allowed to each of several different bulldozers."""
    solar: Few = 0
    """Solar contracts that may be fulfilled."""
    connection: bool = False
    """Whether a connection tile may be played. Only an action card can allow it."""
    turn_order: bool = False


NOTHING = Effect()


class Perk(Value, frozen=True, kw_only=True):
    """A change to an action: to one card's, or to all of a company's for the rest of the game."""

    discount: Amount = 0
    """The money off a zone cost that is paid in money."""
    zone: Zone | None = None
    """The only zone in which the discount holds."""
    wind_energy: Amount = 0
    contract_energy: Amount = 0
    """The energy off a contract tile's cost."""
    export_batteries: Amount = 0
    """The batteries off a foreign market card's cost, down to one."""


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

    count: Count
    zone: Zone | None = None
    """The zone of the towers, wind farms, standard contracts, icons or bonus tiles counted."""
    market: Market | None = None
    """The market of the icons counted, or an icon that a contract must show."""
    kinds: tuple[Deed, ...] = ()
    lucrative: bool = False
    two_icons: bool = False
    columns: tuple[Positive, ...] = ()
    """The columns of the transformers counted."""


class Award(Value, frozen=True, kw_only=True):
    """What a scoring tile's half, a scoring card or an end-game bonus tile gives."""

    money: Amount = 0
    per: Tally | None = None
    """The tally that multiplies the money or, on a tile's bottom half, decides the majority."""
    income: tuple[Market, ...] = ()
    """One of these incomes, `times` over. A scoring tile pays it in place of money."""
    times: Positive = 1
    exported: bool = False
    """Whether the income must match an icon on one of the company's foreign market cards."""
    icons: tuple[Market, ...] = ()
    """The icons that a crown counts toward majorities in this scoring."""
    lead: Amount = 0
    """The amount that a crown counts toward every majority in this scoring."""
    repayment: Amount | None = None
    """What one venture capital tile costs to pay back."""

    @property
    def is_crown(self) -> bool:
        return bool(self.icons or self.lead)
