"""The vocabulary in which every tile, investment, company and character says what it does."""

from enum import auto
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engines.compania.goods import NOTHING, RESOURCES, Amount, Goods, Positive
from engines.core.fields import about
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
    count: Annotated[Count, about("What is counted, or roll for the face of a die.")]
    at_least: Amount = 0
    at_most: Annotated[Amount | None, about("Leave it empty if there is no upper limit.")] = None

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
    """The player gains goods, either once or for each of something."""

    goods: Annotated[Goods, about("The player gains all of these.")] = NOTHING
    one_of: Annotated[Goods, about("The player chooses one of these amounts.")] = NOTHING
    per: Annotated[Count | None, about("It is gained once for each.", title="For each")] = None
    cap: Annotated[Positive | None, about("The most times that it is gained.")] = None
    mixed: Annotated[bool, about("The player chooses anew each time that it is gained.")] = False
    discard: Annotated[Amount, about("The cards to discard after drawing.")] = 0


class Convert(Effect, frozen=True):
    """The player trades resources for other resources, up to so many times."""

    pay: Annotated[Goods, about("Each conversion takes any one of these amounts.", only=RESOURCES)]
    gain: Annotated[Goods, about("Each conversion gives any one of these amounts.", only=RESOURCES)]
    times: Annotated[Positive, about("The most conversions in a round.")]


class Double(Effect, frozen=True):
    """The player doubles their stock of one resource."""

    one_of: Annotated[
        Goods, about("Write 1 for each resource that may be the one doubled.", only=RESOURCES)
    ]


class Discount(Effect, frozen=True):
    """Building, or earning with a transaction card, costs fewer resources this round."""

    on: Annotated[Bill, about("Whether building is cheaper, or a transaction card's revenue.")]
    amount: Annotated[Positive, about("The resources taken off each time.")] = 1


class Presence(Effect, frozen=True):
    """The player counts as controlling further areas, beyond those on the board."""

    controlled: Annotated[Amount, about("Further areas that count as controlled.")] = 0
    solely: Annotated[
        Amount, about("Further areas that count as solely controlled, and so as controlled too.")
    ] = 0


class Frontier(Effect, frozen=True):
    """For this round the player counts further areas, as controlled or as solely controlled."""

    controlled: Annotated[Positive, about("One choice: so many further controlled areas.")]
    solely: Annotated[Positive, about("The other: so many further solely controlled areas.")]


class Points(Effect, frozen=True):
    """The player gets points for something, and spends them on goods at once."""

    per: Annotated[Count, about("The player gets one point for each.", title="For each")]
    prices: Annotated[Goods, about("The points that each costs, or 0 if it is not for sale.")]


class Trigger(Effect, frozen=True):
    """The player gains goods whenever a certain moment comes, such as after building."""

    when: Annotated[Moment, about("The moment at which the ability acts.")]
    gain: Gain
    only_if: Annotated[Condition | None, about("It acts only if this holds.")] = None
    pay: Annotated[
        Goods,
        about("What each use costs: Kilogold, or one card in hand.", only=("kilogold", "cards")),
    ] = NOTHING

    @property
    def rolls(self) -> bool:
        """Whether a die decides if it acts, or how much it gives."""
        return Count.ROLL in (self.gain.per, self.only_if and self.only_if.count)


class Bonus(Effect, frozen=True):
    """A tile that the player solely controls gives more of the goods that it already gives."""

    goods: Annotated[Goods, about("Added when a solely controlled tile gives the same kind.")]


class Overflow(Effect, frozen=True):
    """The player gets Kilogold for a new die or worker that would pass the limit."""

    kilogold: Annotated[Positive, about("Paid for a die or a worker past the limit.")]


class Reroll(Effect, frozen=True):
    """The player may roll each of their own rolls again, once."""


class Reinforce(Effect, frozen=True):
    """At the End of Round the player adds cubes wherever some of theirs remain."""

    cubes: Annotated[Positive, about("Added to each tile where the player's cubes remain.")] = 1


class Overtime(Effect, frozen=True):
    """A high enough roll before planning lets the player send more workers that round."""

    at_least: Annotated[int, Meta(ge=1, le=6), about("The lowest roll that succeeds.")]
    workers: Annotated[Positive, about("The further workers that may be sent in that round.")]


AreaAction: TypeAlias = Gain | Convert | Double | Discount | Frontier | Points
Lasting: TypeAlias = Trigger | Bonus | Presence | Overflow | Reroll | Reinforce | Overtime
