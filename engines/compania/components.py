"""The shape of components.toml: all that is printed on the pieces in the box."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from enum import auto
from functools import cached_property, lru_cache
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engines.compania.effects import AreaAction, Condition, Count, Gain, Lasting, Presence
from engines.compania.goods import NOTHING, Amount, Goods, Positive
from engines.compania.layout import Phase
from engines.compania.validation import faults_in
from engines.core.components import ComponentSet, Sourced
from engines.core.moves import IdEnum

Name: TypeAlias = Annotated[str, Meta(min_length=1, max_length=40)]
Target: TypeAlias = Annotated[int, Meta(ge=1, le=9999)]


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
    resources: Positive
    starting_dice: Positive
    dice: Positive
    starting_dice_sum: Positive
    dice_sum: Positive
    compensation: Amount
    """Kilogold in place of a Shipyard action, a Labor Bureau action or a draw."""
    cards_dealt: Positive
    cards_kept: Positive
    hand: Positive
    subsidiary_dice: Amount
    sponsor_income: Positive


class Tile(Sourced, frozen=True, kw_only=True):
    name: Name
    action: AreaAction
    space: str | None = None
    """The space on which a basic tile lies. A development tile has none."""
    advanced: bool = False


class Building(Sourced, frozen=True, kw_only=True):
    name: Name
    copies: Annotated[int, Meta(ge=1, le=20)]
    frame: Frame
    """The frame that the host must have, for a card that can only be an extension."""
    cost: Goods
    family: Family | None = None
    running_cost: Goods = NOTHING
    pay_one_of: bool = False
    """Whether any one lot of the running cost is enough."""
    revenue: Amount = 0
    """Both printed amounts together: what the card pays on top of a stack."""
    extension: Amount = 0
    """The lower amount, which is all that it pays from under another card."""
    per: Count | None = None
    only_if: Condition | None = None
    presence: Presence | None = None
    extension_only: bool = False
    saves: Goods = NOTHING
    """The resources taken off the host's running cost."""
    yields: Goods = NOTHING
    """The goods gained with the host's revenue."""
    advanced: bool = False

    @property
    def main(self) -> int:
        """The upper amount."""
        return self.revenue - self.extension


class Ability(Sourced, frozen=True, kw_only=True):
    price: Amount
    effect: Lasting


class Investment(Sourced, frozen=True, kw_only=True):
    name: Name
    number: Positive
    phase: Phase
    repeatable: bool = False
    """Whether the "any number of times" icon is shown."""
    abilities: dict[Level, Ability]


class Sponsor(Sourced, frozen=True, kw_only=True):
    """A sponsor, which pays `rate` for each of `count` beyond the first `above`."""

    name: Name
    count: Count
    rate: Positive
    above: Amount = 0


class Company(Sourced, frozen=True, kw_only=True):
    name: Name
    start: Goods = NOTHING
    effects: tuple[Lasting, ...]


class Character(Sourced, frozen=True, kw_only=True):
    name: Name
    points: Positive
    effect: Gain | Presence


class Solo(Sourced, frozen=True, kw_only=True):
    target: Target
    advanced_target: Target
    prices: Goods
    saboteurs: tuple[tuple[Amount, Amount, Amount], ...]
    """The cubes that each face sends to a column's top, middle and bottom space."""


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
