"""What cards do, as data. `rules` resolves each kind and `wording.describe` puts it in words."""

from __future__ import annotations

import re
from collections.abc import Iterator
from enum import auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engines.core.fields import about
from engines.core.moves import IdEnum
from engines.nomad_city.goods import RESOURCES, Goods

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


Victims: TypeAlias = Annotated[
    Whose, about("Opponents is a different one each time, and each is one of every player's.")
]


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
    """The player may pay a cost in full, and only then does the rest follow."""

    cost: Goods
    then: Annotated[Effects, about("What follows if the player pays.")]


class Either(Kind, frozen=True):
    """The player chooses one of several effects."""

    options: Annotated[tuple[Effects, ...], Meta(min_length=2)]
    times: Annotated[Count, about("How often the player chooses.")] = 1


class Gain(Kind, frozen=True):
    """The player gains resources, Gold or points."""

    goods: Goods
    opponents: Annotated[Goods, about("What each opponent gains.")] = {}


class GainAny(Kind, frozen=True):
    """The player gains common resources of their choice."""

    units: Annotated[Count, about("So many common resources, in any mix.")]


class GainFewest(Kind, frozen=True):
    """The player gains the common resource that they have least of."""

    units: Annotated[Count, about("So many of the common resource that the player has least of.")]


class Sell(Kind, frozen=True):
    """The player may sell any of their resources for Gold."""

    prices: Annotated[Goods, about("The Gold for one of each resource.", only=RESOURCES)]


class ForceSale(Kind, frozen=True):
    """One player, or every player, must sell all of one common resource."""

    price: Annotated[Amount, about("The Gold for each unit.")]
    everyone: Annotated[bool, about("Every player must sell, and not just one.")] = False


class Steal(Kind, frozen=True):
    """The player takes a common resource from an opponent, and both score points."""

    units: Annotated[Count, about("The most that is taken, of one common resource.")]
    points: Annotated[Amount, about("What both players score.")]


class Undercut(Kind, frozen=True):
    """An opponent loses points."""

    points: Annotated[Count, about("What one opponent loses.")]


class Place(Kind, frozen=True):
    """The player places influence on the map."""

    times: Count = 1
    on: Annotated[
        Where, about("Here is an event's site, or else the city's, with its routes.", title="Where")
    ] = Where.ANYWHERE


class Move(Kind, frozen=True):
    """The player moves their influence on the map."""

    times: Count = 1
    optional: Annotated[bool, about("The player may make fewer moves.")] = False


class Remove(Kind, frozen=True):
    """The player removes influence from the map."""

    times: Count = 1
    whose: Victims = Whose.ANYONE


class Replace(Kind, frozen=True):
    """The player replaces influence on the map with their own."""

    times: Count = 1
    whose: Victims = Whose.ANYONE
    on_sites: Annotated[bool, about("Only on sites, and not on routes.")] = False


class Withdraw(Kind, frozen=True):
    """The player may remove their own influence, and only then does the rest follow."""

    times: Annotated[Count, about("How much of their own influence the player removes.")]
    then: Annotated[Effects, about("What follows if they do.")]


class Highway(Kind, frozen=True):
    """The player clears a route and makes it a highway, which has no toll."""

    compensation: Annotated[Amount, about("The points for each player who loses influence.")]


class GoldPerRoute(Kind, frozen=True):
    """The player gains Gold for each of their influence on routes."""

    gold: Annotated[Count, about("For each of the player's influence on routes.")]


class CityMovement(Kind, frozen=True):
    """The player moves their city without paying the usual cost."""

    times: Count = 1
    marks_route: Annotated[bool, about("It also places influence on the route taken.")] = False
    to_influence: Annotated[bool, about("Only to a site with the player's influence.")] = False
    displaces: Annotated[bool, about("Influence in the way is moved, and not removed.")] = False


class Explore(Kind, frozen=True):
    """The player explores, and pays the toll."""


class Collect(Kind, frozen=True):
    """The player collects resources at once, and pays the tolls."""


class Build(Kind, frozen=True):
    """The player builds a facility."""

    from_deck: Annotated[bool, about("Any card of the deck, in place of the market's.")] = False
    free: bool = False
    dearest: Annotated[
        Amount | None, about("The highest Gold cost that the facility may have.")
    ] = None


class CopyNeighbour(Kind, frozen=True):
    """It repeats the entry effect of an adjacent facility that is not multicoloured."""


class TakeFirstPlayer(Kind, frozen=True):
    """The player goes first in the next round."""


class Extend(Kind, frozen=True):
    """The player may add a set-aside facility to their city for free."""

    facility: Annotated[str, about("The set-aside facility that is added.", among="facilities")]


class GoldPerNeighbour(Kind, frozen=True):
    """The player gains Gold for each facility beside their city's tower."""

    gold: Annotated[Count, about("For each facility beside the city's tower.")]


class Bury(Kind, frozen=True):
    """The player puts a facility from the market under the deck."""


class Scrap(Kind, frozen=True):
    """The player returns facilities from the market to the box."""

    cards: Annotated[Count, about("The most that go from the market to the box.")]


class Reserve(Kind, frozen=True):
    """The player keeps facilities from the market on this card, to build later."""

    cards: Annotated[Count, about("The most that are kept from the market, to build later.")]


class Restock(Kind, frozen=True):
    """The market is shuffled into the deck, and a new one is dealt."""


class PerMarker(Kind, frozen=True):
    """The player places or moves influence for each of their markers on this City Style."""

    each: Annotated[Place | Move, about("Done for each of the player's markers on this style.")]
    most: Annotated[Count | None, about("The most markers that count.")] = None


class ExtraActions(Kind, frozen=True):
    """The player takes more main actions this turn."""

    actions: Count
    special: Annotated[bool, about("They may be special actions.")] = False


class ActNow(Kind, frozen=True):
    """The player at once takes a main action that is not a special action."""


class BothSides(Kind, frozen=True):
    """The player may use both sides of a Character that they reveal later this turn."""


class Recall(Kind, frozen=True):
    """The player takes back their discarded Characters, with an effect for each."""

    each: Annotated[Effects, about("Done for each Character that is taken back.")]


class Load(Kind, frozen=True):
    """The player puts some of their markers on this card."""

    markers: Annotated[Count, about("The most that are put on the card.")]


class Unload(Kind, frozen=True):
    """The player may take markers off this card, and only then does the rest follow."""

    markers: Annotated[Count, about("How many are taken off the card.")]
    then: Annotated[Effects, about("What follows if they are.")]


class Advance(Kind, frozen=True):
    """The player gains levels with a corporation."""

    levels: Count = 1
    everyone: Annotated[bool, about("Every player advances.")] = False
    triggers: Annotated[bool, about("One effect of that corporation is then triggered.")] = False
    elsewhere: Annotated[bool, about("Not with the corporation whose effect this is.")] = False


class Trigger(Kind, frozen=True):
    """The player uses a corporation effect that they have unlocked."""

    every: Annotated[bool, about("Every unlocked effect of one corporation.")] = False


class SwitchDepartment(Kind, frozen=True):
    """The player activates another department, and takes its reward for their level."""


class DropBack(Kind, frozen=True):
    """The player drops back a level, and takes that level's reward."""


class Dispatch(Kind, frozen=True):
    """The player draws Operators, and may swap a Character for one."""

    consolation: Annotated[Goods, about("What a player gains who takes no Operator.")]


class Retrieve(Kind, frozen=True):
    """The player swaps their whole hand for one discarded Character."""

    then: Annotated[Effects, about("What follows once a discarded Character is taken back.")]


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
