"""The shape of components.toml: all that is printed on the board and the pieces."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, TypeAlias

from msgspec import Meta

from engines.core.components import ComponentSet, Sourced
from engines.core.fields import about
from engines.john_company import names
from engines.john_company.crown.components import Handbook
from engines.john_company.firms.components import Charter, Deregulation
from engines.john_company.flaws import flaws_in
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
from engines.john_company.records import (
    Amount,
    Name,
    OrderId,
    Part,
    Positive,
    PresidencyId,
    RegionId,
)
from engines.john_company.validation import faults_in

Point: TypeAlias = tuple[Annotated[float, about(title="X")], Annotated[float, about(title="Y")]]
"""On the chart of India. Where a set gives none, the table has a place of its own."""
Panel: TypeAlias = Literal["training", "docks", "china", "events"]


def _drawn(title: str) -> Meta:
    return about("Drag it on the board.", title=title, is_printed=False, is_drawn=True)


def _policy_icons(_: Any) -> list[str]:
    return [icon.value for icon in (*Consequence, *Target)]


def _seas(data: Any) -> list[str]:
    return [it["sea"] for it in data.get("presidencies", {}).values() if it.get("sea")]


def _offices(data: Any) -> tuple[str, ...]:
    return names.offices(data.get("presidencies", ()), data.get("regions", ()))


Sea: TypeAlias = Annotated[str, about(suggestions=_seas)]
Berth: TypeAlias = Annotated[str, about(suggestions=lambda data: [*_seas(data), names.UNFITTED])]


class Supply(Sourced, frozen=True, kw_only=True):
    family_members: Annotated[Positive, about("The pieces of each family.")]
    tower_levels: Positive
    empires: Annotated[Positive, about("How many empires have flags.")]
    cubes: Annotated[Positive, about("The cubes that fatigue and unrest both draw on.")]
    company_ships: Annotated[
        Amount, about("The Company ship tokens, whose backs are the extra ships.")
    ]
    london_display: Annotated[
        Positive,
        about("The cards that are laid out for a London Season.", title="London Season display"),
    ]


class Money(Sourced, frozen=True, kw_only=True):
    loan: Annotated[Positive, about("The pounds that one Debt brings.")]
    free_loans: Annotated[
        Amount, about("The Debt that the Chairman may take in a turn without the Court's consent.")
    ]
    shipping_reserve: Annotated[
        Amount, about("The most that the Manager of Shipping may leave unspent.")
    ]
    loot_per_tower: Annotated[
        Amount, about("The pounds for each tower level of a conquered region.")
    ]
    china_per_export: Annotated[Amount, about("The pounds that China pays for each export.")]
    governor_general_per_region: Annotated[
        Amount,
        about("The pounds that each Company region brings.", title="Governor General's income"),
    ]


class Prices(Sourced, frozen=True, kw_only=True):
    lease: Annotated[Positive, about("The price of an extra ship for one turn.")]
    fit: Annotated[Positive, about("The price of fitting a family's ship.")]
    company_ship: Annotated[Positive, about("The price of a Company ship.")]
    tax: Annotated[Amount, about("The pounds that a Governor's tax brings.")]
    cash_promise: Annotated[Positive, about("The most that a cash promise card takes.")]


class Tracks(Sourced, frozen=True, kw_only=True):
    expectations: Annotated[
        tuple[Amount, ...],
        about(
            "The pounds on each space of the Standing track after the failure space.",
            is_itemised=True,
        ),
    ]
    debt: Annotated[Positive, about("The last space of the Debt track.")]
    stock_exchange: Annotated[
        tuple[Positive, ...], about("The price on each space, from the left.", is_itemised=True)
    ]
    share_value: Annotated[Positive, about("The most VP that a share can win or lose.")]


class PowerSpace(Part, frozen=True):
    power: Amount
    starts: Annotated[Target, about("The marker that starts on it.")]
    above: Annotated[
        Amount | None,
        about("The space that it leads up to, counting the top one as 0.", title="Leads to"),
    ] = None


class Award(Part, frozen=True):
    until_turn: Annotated[Positive, about("It is for a game that ends in this turn or earlier.")]
    first: Annotated[Amount, about("The VP for the most power.")]
    second: Annotated[Amount, about("The VP for the second most.")]


class PowerTrack(Sourced, frozen=True, kw_only=True):
    spaces: Annotated[tuple[PowerSpace, ...], about("From the top.")]
    prime_minister: Annotated[Amount, about("The power of the office.", title="Prime Minister")]
    awards: tuple[Award, ...]


class Policy(Part, frozen=True):
    consequence: Consequence
    target: Target
    window_tax: Annotated[bool, about("The space also shows a window.")] = False


class Dial(Sourced, frozen=True, kw_only=True):
    spaces: Annotated[tuple[Policy, ...], about("Clockwise, from the top.")]


class StormFace(Part, frozen=True):
    events: Annotated[Amount, about("How many event tiles are drawn.")]
    storms: Annotated[tuple[Sea, ...], about("The sea zones that storms strike.")]


class StormDie(Sourced, frozen=True, kw_only=True):
    faces: Annotated[tuple[StormFace, ...], Meta(min_length=1)]


class Prize(Sourced, frozen=True, kw_only=True):
    cost: Amount
    upkeep: Amount
    vp: Annotated[Amount, about(title="VP")]
    windows: Amount


class PresidencyBox(Sourced, frozen=True, kw_only=True):
    """A Presidency as printed. It has the id of its home region."""

    home_port: OrderId
    sea: Annotated[
        str, about("What the storm die and the setup cards call its sea zone.", is_printed=False)
    ]
    sea_name: Annotated[Name, about("As in West Indian, without the word Ocean.")]
    at: Annotated[Point | None, _drawn("Place")] = None
    sea_at: Annotated[Point | None, _drawn("Place of the sea zone")] = None


class RegionMap(Sourced, frozen=True, kw_only=True):
    name: Name
    loot: Annotated[Amount, about("The pounds on its loot token.")]
    exports: Annotated[Amount, about("Its export icons, which China pays for.")]
    governor_dice: Annotated[
        Positive, about("The dice of its Governor's first check.", title="Governor's dice")
    ]
    neighbours: Annotated[tuple[RegionId, ...], about("The regions on its borders, clockwise.")]
    shapes: Annotated[
        dict[Shape, RegionId], about("The neighbour across the border that shows each shape.")
    ]
    at: Annotated[Point | None, _drawn("Place of the tower")] = None
    elephant_at: Annotated[Point | None, _drawn("Place of the Elephant")] = None
    borders: Annotated[dict[RegionId, Point], _drawn("Places of the borders")] = {}


class Order(Sourced, frozen=True, kw_only=True):
    region: RegionId
    value: Annotated[Positive, about("The pounds for filling it.")]
    refilled_value: Annotated[Amount, about("The pounds once it has been filled this turn.")]
    connections: Annotated[tuple[OrderId, ...], about("The orders that a line joins it to.")]
    at: Annotated[Point | None, _drawn("Place")] = None
    bends: Annotated[dict[OrderId, Point], _drawn("Middles of the connections")] = {}


class Alliance(Sourced, frozen=True, kw_only=True):
    name: Name
    army: PresidencyId
    cost: Amount
    strength: Positive


class EventTile(Sourced, frozen=True, kw_only=True):
    kind: EventKind
    back: Annotated[str, about("The region on its back.", among="regions")]
    modifier: Annotated[int, about("What a Crisis or a Leader adds to the attack.")] = 0
    shape: Annotated[Shape | None, about("The border that the Elephant then marches to.")] = None


class Ships(Sourced, frozen=True, kw_only=True):
    names: Annotated[tuple[Name, ...], about("One for each shipyard.", is_itemised=True)]


class EnterpriseCard(Sourced, frozen=True, kw_only=True):
    name: Name
    type: Annotated[Target, about("The icon by which policies and Power count it.")]
    count: Annotated[Positive, about("The copies in the box.")]
    prestige: Annotated[bool, about("It is in the London Season deck.")] = False
    cost: Amount = 0
    votes: Amount = 0
    votes_on: Annotated[
        tuple[Target, ...], about("It votes only on policies for these. With none it always votes.")
    ] = ()
    vp: Annotated[Amount, about(title="VP")] = 0
    vp_on_failure: Annotated[Amount, about(title="VP if the Company fails")] = 0
    windows: Amount = 0
    bonus: Annotated[Amount, about("The pounds that it pays each turn.")] = 0
    power: Amount = 0
    amount: Annotated[
        Amount, about("The sum or count in the card's text, if it has one.", title="Number in text")
    ] = 0


class SpouseCard(Sourced, frozen=True, kw_only=True):
    name: Name
    vp: Annotated[Amount, about(title="VP")] = 0
    power: Amount = 0
    discount: Annotated[Amount, about("The pounds off one retirement each London Season.")] = 0
    amount: Annotated[
        Amount, about("The sum or count in the card's text, if it has one.", title="Number in text")
    ] = 0


class BlackmailCard(Sourced, frozen=True, kw_only=True):
    name: Name
    power: Amount


class LawCard(Sourced, frozen=True, kw_only=True):
    name: Name
    dilemma: Annotated[bool, about("It must be voted on as soon as it is drawn.")] = False
    policy: Annotated[
        str, about("Its icon, which turns the policy dial.", suggestions=_policy_icons)
    ] = ""
    support: Annotated[
        int, about("The votes that it starts with, below 0 if they are against it.")
    ] = 0
    extra_action: Annotated[Action | None, about("The extra family action that it grants.")] = None
    amount: Annotated[
        Positive,
        about(
            "The sum or count in its text, such as the 2 in “Every Army gains 2 regiments”. "
            "A law that has none ignores it.",
            title="Number in text",
        ),
    ] = 1
    per: Annotated[
        Positive,
        about(
            "Under the Calico Acts, the Balance loses £1 in every so many. Other laws ignore it.",
            title="Calico: £1 in every",
        ),
    ] = 1


class FailureCard(Sourced, frozen=True, kw_only=True):
    name: Name


class Scenario(Sourced, frozen=True, kw_only=True):
    name: Name
    first_turn: Positive
    last_turn: Positive
    standing: Annotated[
        Positive,
        about(
            "Not its pounds: count the spaces, with the failure space as 0.", title="Standing space"
        ),
    ]
    debt: Amount
    balance: Amount
    treasuries: Annotated[Amount, about("The pounds in each office's treasury.")]
    regiments: Annotated[Amount, about("In each Army.")]
    share_value: Annotated[Positive, about("The VP that a share wins or loses.")]
    policy: Annotated[
        Amount,
        about("The dial's space, counting clockwise from 0 at the top.", title="Policy space"),
    ]
    laws: Annotated[tuple[Law, ...], about("The laws in force.")]
    offices: Annotated[
        tuple[Annotated[str, about(suggestions=_offices)], ...], about("The offices in play.")
    ]
    towers: Annotated[dict[RegionId, Amount], about("The tower levels in each region.")]
    empires: Annotated[
        dict[RegionId, tuple[RegionId, ...]],
        about("Each capital, with the regions that it dominates."),
    ]
    closed: Annotated[tuple[OrderId, ...], about(title="Closed orders")]
    elephant: Annotated[
        tuple[
            Annotated[str, about(title="Tail", among="regions")],
            Annotated[str, about(title="Head", among="regions")],
        ],
        about("The regions at its tail and its head."),
    ]
    setup_deck: Annotated[str, about("The year on its setup cards.")]
    removed_laws: Annotated[tuple[Law, ...], about("The laws that stay in the box.")] = ()
    may_deregulate: Annotated[
        bool, about("A vote may deregulate. If it starts deregulated, list that among its laws.")
    ] = False
    company_ships: Annotated[tuple[Sea, ...], about("The sea zone of each Company ship.")] = ()
    controlled: Annotated[
        dict[RegionId, PresidencyId],
        about("The Company's regions, each with its Presidency. They have been looted."),
    ] = {}
    solo_failure: Annotated[
        tuple[int, ...],
        about("The soloist's VP if the Company fails, turn by turn. Later turns give 0."),
    ] = ()


class SetupCard(Sourced, frozen=True, kw_only=True):
    deck: Annotated[str, about("The year on the card.")]
    extra: Annotated[bool, about("It is one of the six cards that larger games add.")] = False
    office: Annotated[str | None, about("The office that it gives.", suggestions=_offices)] = None
    prime_minister: Annotated[bool, about(title="Prime Minister")] = False
    commander: Annotated[str | None, about("The Army that it commands.", among="presidencies")] = (
        None
    )
    writers: Annotated[tuple[PresidencyId, ...], about("The Presidency of each writer.")] = ()
    trainees: Annotated[Amount, about(title="Officers in training")] = 0
    shares: Amount = 0
    shipyards: Annotated[
        tuple[Berth, ...], about("The sea zone of each shipyard's ship, unless it is unfitted.")
    ] = ()
    luxuries: Amount = 0
    blackmail: Annotated[Amount, about(title="Blackmail cards")] = 0
    cash: Amount = 0
    workshops: Amount = 0
    officer: Annotated[
        str | None, about("The Army that its officer is in.", among="presidencies")
    ] = None
    trophies: Amount = 0
    prize: Annotated[
        Amount | None,
        about("Not its price: count the prizes, with the lowest as 0.", title="Prize number"),
    ] = None
    china_ships: Annotated[Amount, about(title="Company ships in China")] = 0
    firm: Annotated[Amount | None, about("The pounds in London of a firm with one share.")] = None
    crown_cash: Annotated[
        Amount, about("What the Crown takes in place of the firm.", title="Crown's cash")
    ] = 0


@dataclass(frozen=True, eq=False)
class Network:
    """The orders, hashed by identity so that routes through them can be remembered."""

    orders: dict[str, Order]


class Components(ComponentSet, frozen=True, kw_only=True):
    supply: Supply
    money: Money
    prices: Prices
    tracks: Tracks
    power: Annotated[PowerTrack, about(title="Power track")]
    dial: Annotated[Dial, about(title="Policy dial")]
    storm_die: StormDie
    prizes: tuple[Prize, ...]
    presidencies: dict[str, PresidencyBox]
    regions: dict[str, RegionMap]
    orders: Annotated[dict[str, Order], about("From north to south.")]
    alliances: dict[str, Alliance]
    events: dict[str, EventTile]
    ships: Ships
    enterprises: dict[Enterprise, EnterpriseCard]
    spouses: dict[Spouse, SpouseCard]
    blackmail: dict[Blackmail, BlackmailCard]
    laws: dict[Law, LawCard]
    failures: Annotated[dict[Failure, FailureCard], about(title="Company failure cards")]
    scenarios: dict[str, Scenario]
    setup_cards: tuple[SetupCard, ...]
    """The setup cards of every deck. A card is known by its index here."""
    charter: Annotated[Charter, about(title="Firm charter")]
    deregulation: Deregulation
    crown: Annotated[Handbook, about(title="The Crown")]
    panels: Annotated[dict[Panel, Point], _drawn("Places of the panels")] = {}

    def faults(self) -> Iterable[str]:
        return faults_in(self)

    def flaws(self) -> Iterable[str]:
        return flaws_in(self)

    @cached_property
    def dearest_prize(self) -> int:
        return max(prize.cost for prize in self.prizes)

    @cached_property
    def seas(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(it.sea for it in self.presidencies.values()))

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
        return names.offices(self.presidencies, self.regions)
