"""The vocabulary in which every tile, investment, company and character says what it does."""

from enum import auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engines.compania.goods import NOTHING, Amount, Goods, Positive
from engines.core.moves import IdEnum


class Count(IdEnum):
    """A number that can be read off one seat's position."""

    ROUND = auto()
    ROLL = auto()
    """A die, rolled for the purpose."""
    CONTROLLED = auto()
    SOLELY = auto()
    SHARED = auto()
    LINES = auto()
    """Straight lines of three solely controlled tiles."""
    STRAY_CUBES = auto()
    """Cubes on the board that are not on a gear."""
    STRAY_AREAS = auto()
    CROWDED_AREAS = auto()
    """Tiles with three or more stray cubes."""
    MACHINES = auto()
    ELECTRICITY = auto()
    CRYSTAL = auto()
    RESOURCES = auto()
    RESOURCES_GAINED = auto()
    HAND = auto()
    DICE = auto()
    DICE_SUM = auto()
    BUILDS = auto()
    """Cards built this round."""
    STACKS = auto()
    EXTENSIONS = auto()
    LATEST_EXTENSIONS = auto()
    """The extensions under the building that was last extended."""
    TALLEST_STACK = auto()
    TRANSACTION_CARDS = auto()
    AREA_CARDS = auto()
    FAMILIES = auto()
    INVESTMENTS = auto()


class Moment(IdEnum):
    PLANNING = auto()
    AREA_END = auto()
    BUILD = auto()
    EXTEND = auto()
    BUILD_AREA = auto()
    BUILD_TRANSACTION = auto()
    INVEST = auto()
    ROUND_END = auto()


class Bill(IdEnum):
    BUILD = auto()
    REVENUE = auto()


class Condition(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    count: Count
    at_least: Amount = 0
    at_most: Amount | None = None

    def holds(self, number: int) -> bool:
        return self.at_least <= number and (self.at_most is None or number <= self.at_most)


class Effect(
    Struct,
    frozen=True,
    omit_defaults=True,
    forbid_unknown_fields=True,
    tag=str.lower,
    tag_field="do",
):
    """One thing that a component does. A component file names the kind: `{ do = "gain", ... }`."""


class Gain(Effect, frozen=True):
    """Take one lot of `one_of` and all of `goods`, once or `per` something, then discard."""

    goods: Goods = NOTHING
    one_of: Goods = NOTHING
    per: Count | None = None
    cap: Positive | None = None
    """The most times that `per` counts."""
    mixed: bool = False
    """Whether the choice is made anew each time that `per` counts."""
    discard: Amount = 0


class Convert(Effect, frozen=True):
    """Pay one lot of `pay` for one lot of `gain`, up to so many times."""

    pay: Goods
    gain: Goods
    times: Positive


class Double(Effect, frozen=True):
    """Double the stock of one of these resources."""

    one_of: Goods


class Discount(Effect, frozen=True):
    """A discount for this round on each such bill, in resources of the player's choice."""

    on: Bill
    amount: Positive = 1


class Presence(Effect, frozen=True):
    """Further areas that the player counts. Each solely controlled one is a controlled one too."""

    controlled: Amount = 0
    solely: Amount = 0


class Frontier(Effect, frozen=True):
    """Further areas for this round, counted either as controlled or as solely controlled."""

    controlled: Positive
    solely: Positive


class Points(Effect, frozen=True):
    """Spend a point `per` something at once. `prices` has the points that each good costs."""

    per: Count
    prices: Goods


class Trigger(Effect, frozen=True):
    """A gain at some moment. One that must be paid for may be declined."""

    when: Moment
    gain: Gain
    only_if: Condition | None = None
    pay: Goods = NOTHING
    """Kilogold, or one card from the hand."""


class Bonus(Effect, frozen=True):
    """Extra goods from a solely controlled tile that gives goods of that kind."""

    goods: Goods


class Overflow(Effect, frozen=True):
    """What a Shipyard or Labor Bureau action pays at its limit."""

    kilogold: Positive


class Reroll(Effect, frozen=True):
    """The right to roll each of the player's own rolls again, once."""


class Reinforce(Effect, frozen=True):
    """Add cubes at the End of Round, wherever some of the player's cubes remain."""

    cubes: Positive = 1


class Overtime(Effect, frozen=True):
    """A roll before planning that, if high enough, raises the dice-sum limit for the round."""

    at_least: Annotated[int, Meta(ge=1, le=6)]
    workers: Positive


AreaAction: TypeAlias = Gain | Convert | Double | Discount | Frontier | Points
Lasting: TypeAlias = Trigger | Bonus | Presence | Overflow | Reroll | Reinforce | Overtime
