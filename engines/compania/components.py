"""The shape of components.toml: all that is printed on the pieces in the box."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import auto
from functools import cached_property, lru_cache
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct

from engines.compania.effects import AreaAction, Condition, Count, Gain, Lasting, Presence
from engines.compania.goods import NOTHING, RESOURCES, Amount, Goods, Positive
from engines.compania.layout import Phase
from engines.compania.validation import faults_in, flaws_in
from engines.core.components import ComponentSet, Sourced
from engines.core.fields import about
from engines.core.moves import IdEnum

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=40)]
Target: TypeAlias = Annotated[int, Meta(ge=1, le=9999)]
BasicSpace: TypeAlias = Literal["A", "B", "C", "D", "E", "F"]
SaboteurCubes: TypeAlias = Annotated[
    tuple[
        Annotated[Amount, about(title="Top")],
        Annotated[Amount, about(title="Middle")],
        Annotated[Amount, about(title="Bottom")],
    ],
    about(
        "The cubes that this face sends to a column's top, middle and bottom space.",
        is_itemised=True,
    ),
]


class Frame(IdEnum):
    TRANSACTION = auto()
    AREA = auto()
    BOTH = auto()
    NEITHER = auto()

    def counts_as(self, frame: Frame) -> bool:
        return self is frame or self is Frame.BOTH


class Family(IdEnum):
    """The icon that an extension must share with its host."""

    FLAG = auto()
    FACTORY = auto()
    SHOP = auto()
    WHEEL = auto()
    LEAF = auto()
    CUP = auto()
    ANCHOR = auto()
    HOUSE = auto()
    CASTLE = auto()
    SHIELD = auto()
    ISLAND = auto()
    STAR = auto()
    KEY = auto()


class Level(IdEnum):
    ALPHA = auto()
    BETA = auto()
    GAMMA = auto()


class Limits(Sourced, frozen=True, kw_only=True):
    resources: Annotated[Positive, about("The most of each resource that a player can hold.")]
    starting_dice: Positive
    dice: Annotated[Positive, about("The most dice that a player can own.")]
    starting_dice_sum: Annotated[Positive, about("Where the dice-sum track begins.")]
    dice_sum: Annotated[Positive, about("Where the dice-sum track ends.")]
    compensation: Annotated[
        Amount, about("The Kilogold paid in place of a die, a worker or a draw that cannot be had.")
    ]
    cards_dealt: Annotated[Positive, about("The building cards dealt to each player at set-up.")]
    cards_kept: Annotated[Positive, about("How many of those each player keeps.")]
    hand: Annotated[Positive, about("The most cards in hand at the End of Round.")]
    subsidiary_dice: Annotated[Amount, about("The dice of each subsidiary, with two players.")]
    sponsor_income: Annotated[Positive, about("The most Kilogold that one sponsor pays.")]


class Tile(Sourced, frozen=True, kw_only=True):
    name: Name
    action: Annotated[AreaAction, about("What the player who controls the tile may do.")]
    space: Annotated[
        BasicSpace | None, about("The letter of a basic tile. A development tile has none.")
    ] = None
    advanced: Annotated[bool, about("It is used only with the advanced rules.")] = False


class Building(Sourced, frozen=True, kw_only=True):
    name: Name
    copies: Annotated[int, Meta(ge=1, le=20), about("How many of this card are in the box.")]
    frame: Annotated[
        Frame,
        about("Its kind. For a card that can only be an extension, the kind that it goes under."),
    ]
    cost: Annotated[Goods, about("The resources paid to build it.", only=RESOURCES)]
    family: Annotated[
        Family | None,
        about("Let one of our icons stand for each printed one, on every card.", title="Icon"),
    ] = None
    running_cost: Annotated[
        Goods, about("The resources paid each time that it earns.", only=RESOURCES)
    ] = NOTHING
    pay_one_of: Annotated[
        bool, about("One kind of resource in the running cost is enough.", title="Choice of cost")
    ] = False
    revenue: Annotated[
        Amount,
        about(
            "In the editor, type the middle coin as printed, or 0 if there is none. "
            "In a spreadsheet, add the bottom coin to it: 2 and +4 make 6.",
            title="Middle coin",
            includes="extension",
        ),
    ] = 0
    extension: Annotated[
        Amount,
        about("What it pays from under another card.", title="Bottom coin"),
    ] = 0
    per: Annotated[
        Count | None, about("Its amounts are paid once for each of these.", title="Multiplier")
    ] = None
    only_if: Annotated[
        Condition | None, about("It earns only if this holds.", title="Condition")
    ] = None
    presence: Annotated[
        Presence | None, about("The areas that it always counts as.", title="Extra areas")
    ] = None
    extension_only: Annotated[bool, about("It can only be built under another card.")] = False
    saves: Annotated[
        Goods,
        about("The resources taken off its stack's running cost.", title="Saving", only=RESOURCES),
    ] = NOTHING
    yields: Annotated[
        Goods,
        about("The resources gained with its stack's revenue.", title="Yield", only=RESOURCES),
    ] = NOTHING
    advanced: Annotated[bool, about("It is used only with the advanced rules.")] = False

    @property
    def main(self) -> int:
        """The middle coin."""
        return self.revenue - self.extension


class Ability(Sourced, frozen=True, kw_only=True):
    price: Annotated[Amount, about("The Kilogold paid to invest in it.")]
    effect: Lasting


class Investment(Sourced, frozen=True, kw_only=True):
    name: Name
    number: Annotated[Positive, about("The tile's number in the rulebook.")]
    phase: Annotated[Phase, about("A game uses one tile of each of the round's four phases.")]
    repeatable: Annotated[bool, about('It shows the "any number of times" icon.')] = False
    abilities: dict[Level, Ability]


class Sponsor(Sourced, frozen=True, kw_only=True):
    name: Name
    count: Annotated[Count, about("What it pays for at the end of the game.")]
    rate: Annotated[Positive, about("The Kilogold that it pays for each.")]
    above: Annotated[Amount, about("The first so many earn nothing.", title="Threshold")] = 0


class Company(Sourced, frozen=True, kw_only=True):
    name: Name
    start: Annotated[Goods, about("Gained at set-up.", title="Starting goods")] = NOTHING
    effects: Annotated[tuple[Lasting, ...], about("What it does for its owner all game.")]


class Character(Sourced, frozen=True, kw_only=True):
    name: Name
    points: Annotated[Positive, about("The solo points that each use costs.")]
    effect: Annotated[Gain | Presence, about("Goods to gain, or further areas for the round.")]


class Solo(Sourced, frozen=True, kw_only=True):
    target: Annotated[Target, about("The Kilogold to beat.")]
    advanced_target: Annotated[Target, about("The Kilogold to beat with the advanced rules.")]
    prices: Annotated[Goods, about("The solo points that each costs, or 0 if it is not for sale.")]
    saboteurs: tuple[SaboteurCubes, ...]


class Totals(Struct, frozen=True):
    """A building and its extensions, read as one card."""

    top: Building
    rate: int
    costs: tuple[Goods, ...]
    """The ways to pay for the revenue action. Any one is enough."""
    yields: Goods
    controlled: int
    solely: int


class Components(ComponentSet, frozen=True, kw_only=True):
    limits: Limits
    solo: Solo
    tiles: dict[str, Tile]
    buildings: dict[str, Building]
    investments: dict[str, Investment]
    sponsors: dict[str, Sponsor]
    companies: dict[str, Company]
    characters: dict[str, Character]

    def faults(self) -> Iterable[str]:
        return faults_in(self)

    def flaws(self) -> Iterable[str]:
        return flaws_in(self)

    @cached_property
    def kinds(self) -> dict[str, str]:
        """The kind of building that each physical card is, by the card's id."""
        return {
            f"{kind}-{copy + 1}": kind
            for kind, building in self.buildings.items()
            for copy in range(building.copies)
        }

    @cached_property
    def cards(self) -> dict[str, Building]:
        return {card: self.buildings[kind] for card, kind in self.kinds.items()}

    @cached_property
    def samples(self) -> dict[bool, dict[str, int]]:
        """A card of each kind in the deck and its copies, with and without the advanced rules."""
        cards = {kind: card for card, kind in self.kinds.items()}
        return {
            advanced: {
                cards[kind]: building.copies
                for kind, building in self.buildings.items()
                if advanced or not building.advanced
            }
            for advanced in (False, True)
        }

    @cached_property
    def totals(self) -> Callable[[tuple[str, ...]], Totals]:
        """The totals of a stack of cards, given top card first."""
        return lru_cache(maxsize=4096)(self._add_up)

    def deck(self, advanced: bool) -> list[str]:
        return [card for card, building in self.cards.items() if advanced or not building.advanced]

    def tiles_on(self, space: str) -> list[str]:
        """In a set that can be played, each basic space has exactly one."""
        return [key for key, tile in self.tiles.items() if tile.space == space]

    def development_tiles(self, advanced: bool) -> list[str]:
        return [
            key
            for key, tile in self.tiles.items()
            if tile.space is None and (advanced or not tile.advanced)
        ]

    def _add_up(self, stack: tuple[str, ...]) -> Totals:
        cards = [self.cards[card] for card in stack]
        top = cards[0]
        costs = [top.running_cost]
        if top.pay_one_of:
            costs = [Goods.of(good, amount) for good, amount in top.running_cost.lots]
        saved = sum((card.saves for card in cards), NOTHING)
        presences = [card.presence for card in cards if card.presence is not None]
        return Totals(
            top,
            rate=top.main + sum(card.extension for card in cards),
            costs=tuple(sorted((cost - saved for cost in costs), key=lambda cost: cost.resources)),
            yields=sum((card.yields for card in cards), NOTHING),
            controlled=sum(presence.controlled for presence in presences),
            solely=sum(presence.solely for presence in presences),
        )
