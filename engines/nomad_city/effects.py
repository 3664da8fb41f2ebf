"""What cards do, as data. `rules` resolves each kind and `wording.describe` puts it in words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engines.core.moves import IdEnum
from engines.nomad_city.goods import Goods

Count: TypeAlias = Annotated[int, Meta(ge=1, le=30)]
Amount: TypeAlias = Annotated[int, Meta(ge=0)]


def _snake_case(name: str) -> str:
    return re.sub(r"(?<!^)(?=[A-Z])", "_", name).lower()


class Where(IdEnum):
    ANYWHERE = auto()
    ROUTES = auto()
    CITY = auto()
    """The site where the player's city is docked."""
    HERE = auto()
    """The event's site, or a route that touches it."""
    ROUTES_HERE = auto()


class Whose(IdEnum):
    ANYONE = auto()
    OWN = auto()
    OPPONENTS = auto()
    """A different opponent's each time."""
    EACH = auto()
    """One of every player's, however many `times` says."""


class Kind(
    Struct,
    frozen=True,
    tag_field="do",
    tag=_snake_case,
    forbid_unknown_fields=True,
    omit_defaults=True,
):
    """One operation of a card's text."""


class Pay(Kind, frozen=True):
    """A conditional effect: the player may pay in full, and only then does the rest follow."""

    cost: Goods
    then: Effects


class Either(Kind, frozen=True):
    options: Annotated[tuple[Effects, ...], Meta(min_length=2)]
    times: Count = 1


class Gain(Kind, frozen=True):
    goods: Goods
    opponents: Goods = {}


class GainAny(Kind, frozen=True):
    units: Count


class GainFewest(Kind, frozen=True):
    units: Count


class Sell(Kind, frozen=True):
    prices: Goods


class ForceSale(Kind, frozen=True):
    price: Amount
    everyone: bool = False


class Steal(Kind, frozen=True):
    units: Count
    points: Amount


class Undercut(Kind, frozen=True):
    points: Count


class Place(Kind, frozen=True):
    times: Count = 1
    on: Where = Where.ANYWHERE


class Move(Kind, frozen=True):
    times: Count = 1
    optional: bool = False


class Remove(Kind, frozen=True):
    times: Count = 1
    whose: Whose = Whose.ANYONE


class Replace(Kind, frozen=True):
    times: Count = 1
    whose: Whose = Whose.ANYONE
    on_sites: bool = False


class Withdraw(Kind, frozen=True):
    """A conditional effect that is paid for with the player's own influence."""

    times: Count
    then: Effects


class Highway(Kind, frozen=True):
    compensation: Amount


class GoldPerRoute(Kind, frozen=True):
    gold: Count


class CityMovement(Kind, frozen=True):
    """A free City Movement. A card that charges for it says so with `Pay`."""

    times: Count = 1
    marks_route: bool = False
    to_influence: bool = False
    displaces: bool = False


class Explore(Kind, frozen=True): ...


class Collect(Kind, frozen=True): ...


class Build(Kind, frozen=True):
    from_deck: bool = False
    free: bool = False
    dearest: Amount | None = None
    """The highest Gold cost that the facility may have."""


class CopyNeighbour(Kind, frozen=True): ...


class TakeFirstPlayer(Kind, frozen=True): ...


class Extend(Kind, frozen=True):
    facility: str


class GoldPerNeighbour(Kind, frozen=True):
    gold: Count


class Bury(Kind, frozen=True): ...


class Scrap(Kind, frozen=True):
    cards: Count


class Reserve(Kind, frozen=True):
    cards: Count


class Restock(Kind, frozen=True): ...


class PerMarker(Kind, frozen=True):
    """Effects that repeat for each of the player's markers on this City Style."""

    each: Place | Move
    most: Count | None = None


class ExtraActions(Kind, frozen=True):
    actions: Count
    special: bool = False


class ActNow(Kind, frozen=True): ...


class BothSides(Kind, frozen=True): ...


class Recall(Kind, frozen=True):
    each: Effects


class Load(Kind, frozen=True):
    markers: Count


class Unload(Kind, frozen=True):
    """A conditional effect that is paid for with markers from this Character."""

    markers: Count
    then: Effects


class Advance(Kind, frozen=True):
    levels: Count = 1
    everyone: bool = False
    triggers: bool = False
    elsewhere: bool = False
    """Whether the corporation whose effect this is must be left out."""


class Trigger(Kind, frozen=True):
    every: bool = False


class SwitchDepartment(Kind, frozen=True): ...


class DropBack(Kind, frozen=True): ...


class Dispatch(Kind, frozen=True):
    consolation: Goods


class Retrieve(Kind, frozen=True):
    then: Effects


# fmt: off
Effect: TypeAlias = (
    Pay | Either | Gain | GainAny | GainFewest | Sell | ForceSale | Steal | Undercut
    | Place | Move | Remove | Replace | Withdraw | Highway | GoldPerRoute
    | CityMovement | Explore | Collect
    | Build | CopyNeighbour | TakeFirstPlayer | Extend | GoldPerNeighbour
    | Bury | Scrap | Reserve | Restock
    | PerMarker | ExtraActions | ActNow | BothSides | Recall | Load | Unload
    | Advance | Trigger | SwitchDepartment | DropBack | Dispatch | Retrieve
)
# fmt: on
Effects: TypeAlias = tuple[Effect, ...]


def within(effects: Effects) -> Iterator[Effect]:
    """The effects, and all that are nested in them."""
    for effect in effects:
        yield effect
        match effect:
            case Pay() | Withdraw() | Unload() | Retrieve():
                yield from within(effect.then)
            case Either():
                for option in effect.options:
                    yield from within(option)
            case Recall():
                yield from within(effect.each)
            case PerMarker():
                yield effect.each
