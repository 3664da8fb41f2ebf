"""The figures of the Crown Handbook, the Crown's family board and its AI cards."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from engines.core.components import Sourced
from engines.john_company.crown.vocabulary import Climate, Condition, Favor, Level, Measure
from engines.john_company.names import Action, Law
from engines.john_company.records import Amount, Part, Positive

Slot: TypeAlias = Annotated[int, Meta(ge=0, le=2)]


class Difficulty(Sourced, frozen=True, kw_only=True):
    cubes: tuple[Amount, Amount]
    """Each player's starting cubes, solo and with two. The Crown has the rest."""
    cashes_promises: bool = False
    spends_all: bool = False
    """Whether the Crown spends all its cash in the final retirement."""
    extra_cards: Annotated[int, Meta(ge=0, le=6)] = 0


class Conduct(Sourced, frozen=True, kw_only=True):
    """How the Crown behaves in one climate."""

    actions: tuple[Action, ...]
    deregulation_spend: Amount
    invests: bool
    funding: Positive
    """The allocation to one of its offices that earns a cube."""
    govern_dice: Positive
    administer_dice: Positive
    reward: Literal["tax", "ship", "regiment"]
    conquest_dice: Positive
    restore_dice: Positive
    deploys_again: bool
    trade_dice: Positive
    china_dice: Positive
    balance_kept: Amount
    company_ships: Amount
    alliance: Literal["cheapest", "dearest"] | None = None
    alliance_strength: Amount = 0
    """The least strength that the Crown's Army must have for it to buy an alliance."""


class Band(Part, frozen=True):
    least: Amount
    climate: Climate
    deregulated: Climate | None = None


class Back(Part, frozen=True):
    presidencies: tuple[str, str, str]
    clockwise: tuple[bool, bool]


class AiCard(Sourced, frozen=True, kw_only=True):
    measure: Measure
    chart: Annotated[tuple[Band, ...], Meta(min_length=1)]
    splay: Slot
    arrows: tuple[Slot, Slot]
    """The slots that the black arrow and the white one point to."""
    finger: Annotated[int, Meta(ge=0, le=1)]
    regions: tuple[str, ...]
    back: Back


class Stance(Part, frozen=True):
    climates: tuple[Climate, ...] = ()
    when: Condition | None = None
    unless: Condition | None = None


class Price(Part, frozen=True):
    cubes: int | dict[Climate, int]
    deregulated: int | None = None


class Handbook(Sourced, frozen=True, kw_only=True):
    family_members: Positive
    cubes: Positive
    actions: tuple[Positive, Positive]
    """Family actions a turn, solo and with two players."""
    envoy_spend: Positive
    trade_extra_spend: Amount
    directed_funds: Positive
    cash_gift: Positive
    shift_dice: Positive
    free_votes_from: tuple[Amount, ...]
    """A treasury gives one free vote for each of these that it reaches."""
    levels: dict[Level, Difficulty]
    climates: dict[Climate, Conduct]
    cards: tuple[AiCard, ...]
    votes: dict[Law, Stance]
    favors: dict[Favor, Price]
