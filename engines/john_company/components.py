"""The shape of components.toml: all that is printed on the board and the pieces."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated

from msgspec import Meta

from engines.core.components import ComponentSet, Sourced
from engines.john_company import names
from engines.john_company.crown.components import Handbook
from engines.john_company.firms.components import Charter, Deregulation
from engines.john_company.names import (
    Action,
    Blackmail,
    Consequence,
    Enterprise,
    EventKind,
    Failure,
    Law,
    Shape,
    Spouse,
    Target,
)
from engines.john_company.records import Amount, Name, Part, Positive
from engines.john_company.validation import faults_in


class Supply(Sourced, frozen=True, kw_only=True):
    family_members: Positive
    tower_levels: Positive
    empires: Positive
    cubes: Positive
    """The cubes that fatigue and unrest both draw on."""
    company_ships: Amount
    """The Company ship tokens, whose backs are the extra ships."""
    london_display: Positive


class Money(Sourced, frozen=True, kw_only=True):
    loan: Positive
    free_loans: Amount
    shipping_reserve: Amount
    loot_per_tower: Amount
    china_per_export: Amount
    governor_general_per_region: Amount


class Prices(Sourced, frozen=True, kw_only=True):
    lease: Positive
    fit: Positive
    company_ship: Positive
    tax: Amount
    cash_promise: Positive


class Tracks(Sourced, frozen=True, kw_only=True):
    expectations: tuple[Amount, ...]
    """The Expectations at each space of the Standing track but the first, which is failure."""
    debt: Positive
    stock_exchange: tuple[Positive, ...]
    share_value: Positive


class PowerSpace(Part, frozen=True):
    power: Amount
    starts: Target
    above: Amount | None = None


class Award(Part, frozen=True):
    until_turn: Positive
    first: Amount
    second: Amount


class PowerTrack(Sourced, frozen=True, kw_only=True):
    spaces: tuple[PowerSpace, ...]
    prime_minister: Amount
    awards: tuple[Award, ...]


class Policy(Part, frozen=True):
    consequence: Consequence
    target: Target
    window_tax: bool = False


class Dial(Sourced, frozen=True, kw_only=True):
    spaces: tuple[Policy, ...]


class StormFace(Part, frozen=True):
    events: Amount
    storms: tuple[str, ...]


class StormDie(Sourced, frozen=True, kw_only=True):
    faces: Annotated[tuple[StormFace, ...], Meta(min_length=1)]


class Prize(Sourced, frozen=True, kw_only=True):
    cost: Amount
    upkeep: Amount
    vp: Amount
    windows: Amount


class PresidencyBox(Sourced, frozen=True, kw_only=True):
    """A Presidency as printed. It has the id of its home region."""

    home_port: str
    sea: str
    sea_name: Name


class RegionMap(Sourced, frozen=True, kw_only=True):
    name: Name
    loot: Amount
    exports: Amount
    governor_dice: Positive
    neighbours: tuple[str, ...]
    shapes: dict[Shape, str]


class Order(Sourced, frozen=True, kw_only=True):
    region: str
    value: Positive
    refilled_value: Amount
    connections: tuple[str, ...]


class Alliance(Sourced, frozen=True, kw_only=True):
    name: Name
    army: str
    cost: Amount
    strength: Positive


class EventTile(Sourced, frozen=True, kw_only=True):
    kind: EventKind
    back: str
    modifier: int = 0
    shape: Shape | None = None


class Ships(Sourced, frozen=True, kw_only=True):
    names: tuple[Name, ...]


class EnterpriseCard(Sourced, frozen=True, kw_only=True):
    name: Name
    type: Target
    count: Positive
    prestige: bool = False
    cost: Amount = 0
    votes: Amount = 0
    votes_on: tuple[Target, ...] = ()
    """The policy targets on which alone the card votes. With none it always votes."""
    vp: Amount = 0
    vp_on_failure: Amount = 0
    windows: Amount = 0
    bonus: Amount = 0
    power: Amount = 0
    amount: Amount = 0


class SpouseCard(Sourced, frozen=True, kw_only=True):
    name: Name
    vp: Amount = 0
    power: Amount = 0
    discount: Amount = 0
    amount: Amount = 0


class BlackmailCard(Sourced, frozen=True, kw_only=True):
    name: Name
    power: Amount


class LawCard(Sourced, frozen=True, kw_only=True):
    name: Name
    dilemma: bool = False
    policy: str = ""
    support: int = 0
    extra_action: Action | None = None
    amount: Positive = 1
    per: Positive = 1


class FailureCard(Sourced, frozen=True, kw_only=True):
    name: Name


class Scenario(Sourced, frozen=True, kw_only=True):
    name: Name
    first_turn: Positive
    last_turn: Positive
    standing: Positive
    debt: Amount
    balance: Amount
    treasuries: Amount
    regiments: Amount
    share_value: Positive
    policy: Amount
    laws: tuple[Law, ...]
    offices: tuple[str, ...]
    towers: dict[str, Amount]
    empires: dict[str, tuple[str, ...]]
    """Each capital, with the regions that it dominates."""
    closed: tuple[str, ...]
    elephant: tuple[str, str]
    """The regions at its tail and its head."""
    setup_deck: str
    removed_laws: tuple[Law, ...] = ()
    may_deregulate: bool = False
    """Whether a vote may deregulate. A scenario that starts so has the law among its `laws`."""
    company_ships: tuple[str, ...] = ()
    """The sea zone of each Company ship at the start."""
    controlled: dict[str, str] = {}
    """The Company's regions, each with its Presidency. They have been looted."""
    solo_failure: tuple[int, ...] = ()
    """The soloist's VP if the Company fails, for each turn from the first. Later turns give 0."""


class SetupCard(Sourced, frozen=True, kw_only=True):
    deck: str
    extra: bool = False
    office: str | None = None
    prime_minister: bool = False
    commander: str | None = None
    writers: tuple[str, ...] = ()
    trainees: Amount = 0
    shares: Amount = 0
    shipyards: tuple[str, ...] = ()
    """The sea zone of each shipyard's ship, or `unfitted`."""
    luxuries: Amount = 0
    blackmail: Amount = 0
    cash: Amount = 0
    workshops: Amount = 0
    officer: str | None = None
    trophies: Amount = 0
    prize: Amount | None = None
    china_ships: Amount = 0
    firm: Amount | None = None
    """The London treasury of a firm with one share. The Crown takes `crown_cash` instead."""
    crown_cash: Amount = 0


@dataclass(frozen=True, eq=False)
class Network:
    """The orders, hashed by identity so that routes through them can be remembered."""

    orders: dict[str, Order]


class Components(ComponentSet, frozen=True, kw_only=True):
    supply: Supply
    money: Money
    prices: Prices
    tracks: Tracks
    power: PowerTrack
    dial: Dial
    storm_die: StormDie
    prizes: tuple[Prize, ...]
    presidencies: dict[str, PresidencyBox]
    regions: dict[str, RegionMap]
    orders: dict[str, Order]
    alliances: dict[str, Alliance]
    events: dict[str, EventTile]
    ships: Ships
    enterprises: dict[Enterprise, EnterpriseCard]
    spouses: dict[Spouse, SpouseCard]
    blackmail: dict[Blackmail, BlackmailCard]
    laws: dict[Law, LawCard]
    failures: dict[Failure, FailureCard]
    scenarios: dict[str, Scenario]
    setup_cards: tuple[SetupCard, ...]
    """The setup cards of every deck. A card is known by its index here."""
    charter: Charter
    deregulation: Deregulation
    crown: Handbook

    def faults(self) -> Iterable[str]:
        return faults_in(self)

    @cached_property
    def ship_names(self) -> dict[str, str]:
        """Each ship's name, by the id that it shares with its shipyard."""
        return {name.lower().replace(" ", "_"): name for name in self.ships.names}

    @cached_property
    def copies(self) -> dict[Enterprise, tuple[str, ...]]:
        """The id of each card of each kind of enterprise."""
        copies = {
            kind: tuple(f"{kind}_{n + 1}" for n in range(card.count))
            if card.count > 1
            else (kind.value,)
            for kind, card in self.enterprises.items()
        }
        return copies | {Enterprise.SHIPYARD: tuple(self.ship_names)}

    @cached_property
    def kind_of(self) -> dict[str, Enterprise]:
        return {card: kind for kind, cards in self.copies.items() for card in cards}

    @cached_property
    def cards(self) -> dict[str, EnterpriseCard]:
        """What is printed on each enterprise, by the card's id."""
        return {card: self.enterprises[kind] for card, kind in self.kind_of.items()}

    @cached_property
    def london_cards(self) -> tuple[str, ...]:
        prestige = (name for name, card in self.cards.items() if card.prestige)
        return tuple(sorted(map(str, (*prestige, *self.spouses, *self.blackmail))))

    @cached_property
    def orders_in(self) -> dict[str, tuple[str, ...]]:
        """Each region's orders, from north to south."""
        return {
            region: tuple(name for name, order in self.orders.items() if order.region == region)
            for region in self.regions
        }

    @cached_property
    def network(self) -> Network:
        return Network(self.orders)

    @cached_property
    def offices(self) -> tuple[str, ...]:
        """Every office, in the order of hiring. The ribbon has the same order."""
        return (
            names.CHAIRMAN,
            names.DIRECTOR,
            names.GOVERNOR_GENERAL,
            names.SHIPPING,
            names.MILITARY,
            *map(names.president_of, self.presidencies),
            names.SUPERINTENDENT,
            *map(names.governor_of, self.regions),
        )
