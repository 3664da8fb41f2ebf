"""The figures of the Crown Handbook, the Crown's family board and its AI cards."""

from typing import Annotated, Literal, TypeAlias

from msgspec import Meta

from engines.core.components import Sourced
from engines.core.fields import about
from engines.john_company.crown.vocabulary import Climate, Condition, Favor, Level, Measure
from engines.john_company.names import Action, Law
from engines.john_company.records import Amount, Part, Positive, RegionId

Slot: TypeAlias = Annotated[int, Meta(ge=0, le=2)]


class Difficulty(Sourced, frozen=True, kw_only=True):
    cubes: Annotated[
        tuple[
            Annotated[Amount, about(title="Solo")], Annotated[Amount, about(title="Two players")]
        ],
        about("Each player's starting cubes. The Crown has the rest."),
    ]
    cashes_promises: Annotated[bool, about("The Crown gives cubes for a promise card.")] = False
    spends_all: Annotated[bool, about("The Crown spends all its cash in the final retirement.")] = (
        False
    )
    extra_cards: Annotated[
        int, Meta(ge=0, le=6), about("The extra setup cards that the Crown is dealt.")
    ] = 0


class Conduct(Sourced, frozen=True, kw_only=True):
    """How the Crown behaves in one climate."""

    actions: Annotated[tuple[Action, ...], about("The family actions that it tries, in order.")]
    deregulation_spend: Annotated[
        Amount, about("The most that it spends on the Vote to Deregulate.")
    ]
    invests: Annotated[bool, about("It seeks to invest in a firm.")]
    funding: Annotated[Positive, about("The allocation to one of its offices that earns a cube.")]
    govern_dice: Annotated[
        Positive, about("The fewest dice with which its Governor General governs.")
    ]
    administer_dice: Annotated[
        Positive, about("The fewest dice with which its Governors administer.")
    ]
    reward: Annotated[
        Literal["tax", "ship", "regiment"], about("What its Governors take for a success.")
    ]
    conquest_dice: Annotated[Positive, about("The dice with which it conquers a region.")]
    restore_dice: Annotated[
        Positive, about("The dice with which it reopens a Company region's orders.")
    ]
    deploys_again: Annotated[bool, about("Its Commanders deploy as often as they can.")]
    trade_dice: Annotated[Positive, about("The fewest dice with which it trades.")]
    china_dice: Annotated[Positive, about("The fewest ships with which it trades in China.")]
    balance_kept: Annotated[
        Amount, about("What it leaves in the Balance when it pays more than one dividend.")
    ]
    company_ships: Annotated[
        Amount, about("The Company ships that it buys. Write 99 for all that it can.")
    ]
    alliance: Annotated[
        Literal["cheapest", "dearest"] | None, about("The alliance that it asks for, if any.")
    ] = None
    alliance_strength: Annotated[
        Amount, about("The least strength that its Army must have for it to buy an alliance.")
    ] = 0


class Band(Part, frozen=True):
    least: Annotated[Amount, about("The lowest figure that gives this climate.", title="From")]
    climate: Climate
    deregulated: Annotated[
        Climate | None, about("The climate after Deregulation, if it is another.")
    ] = None


class Back(Part, frozen=True):
    presidencies: tuple[
        Annotated[str, about(title="Top", among="presidencies")],
        Annotated[str, about(title="Middle", among="presidencies")],
        Annotated[str, about(title="Bottom", among="presidencies")],
    ]
    clockwise: Annotated[
        tuple[Annotated[bool, about(title="Upper")], Annotated[bool, about(title="Lower")]],
        about("Whether each round arrow turns clockwise."),
    ]


class AiCard(Sourced, frozen=True, kw_only=True):
    measure: Annotated[Measure, about("What sets the climate.")]
    chart: Annotated[tuple[Band, ...], Meta(min_length=1)]
    splay: Annotated[
        Slot, about("0 is the left one, 1 the middle one and 2 the right one.", title="Shaded slot")
    ]
    arrows: Annotated[
        tuple[Annotated[Slot, about(title="Black")], Annotated[Slot, about(title="White")]],
        about("Where each points: 0 is the top, 1 the middle and 2 the bottom."),
    ]
    finger: Annotated[
        int, Meta(ge=0, le=1), about("Where it points: 0 is the upper arrow and 1 the lower.")
    ]
    regions: Annotated[tuple[RegionId, ...], about("The strip of regions, in its order.")]
    back: Back


class Stance(Part, frozen=True):
    climates: Annotated[
        tuple[Climate, ...], about("The Crown votes for the law in these climates.")
    ] = ()
    when: Annotated[Condition | None, about("It votes for the law if this is true of it.")] = None
    unless: Annotated[
        Condition | None, about("It votes for the law unless this is true of it.")
    ] = None


class Price(Part, frozen=True):
    cubes: Annotated[
        int | dict[Climate, int],
        about("What the player gains, or below 0 pays. A climate that is left out lacks it."),
    ]
    deregulated: Annotated[int | None, about("The cubes after Deregulation, if they differ.")] = (
        None
    )


class Handbook(Sourced, frozen=True, kw_only=True):
    family_members: Positive
    cubes: Annotated[Positive, about(title="Promise cubes")]
    actions: Annotated[
        tuple[
            Annotated[Positive, about(title="Solo")],
            Annotated[Positive, about(title="Two players")],
        ],
        about("The Crown's family actions in a turn."),
    ]
    envoy_spend: Annotated[
        Positive, about("The pounds that its Director of Trade spends on an envoy.")
    ]
    trade_extra_spend: Annotated[
        Amount, about("The most dice that its Presidents buy beyond those that they need.")
    ]
    directed_funds: Annotated[
        Positive, about("The most pounds that one favor directs to an office.")
    ]
    cash_gift: Annotated[Positive, about("The pounds in one gift of cash to the Crown.")]
    shift_dice: Annotated[Positive, about("The dice that are rolled to shift the climate.")]
    free_votes_from: Annotated[
        tuple[Amount, ...],
        about("Its treasury gives one free vote for each of these that it reaches."),
    ]
    levels: Annotated[dict[Level, Difficulty], about(title="Difficulty levels")]
    climates: dict[Climate, Conduct]
    cards: Annotated[tuple[AiCard, ...], about(title="AI cards")]
    votes: Annotated[dict[Law, Stance], about("When the Crown votes for each law.")]
    favors: dict[Favor, Price]
