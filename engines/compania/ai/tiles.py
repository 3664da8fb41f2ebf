"""What controlling a tile should bring one seat."""

from collections.abc import Callable
from typing import NamedTuple, assert_never

from engines.compania.ai.outlook import FREQUENCY, Outlook
from engines.compania.effects import (
    AreaAction,
    Bill,
    Convert,
    Count,
    Discount,
    Double,
    Frontier,
    Gain,
    Moment,
    Points,
    Presence,
)
from engines.compania.goods import NOTHING, RESOURCES, Goods

CHOICE = 1.1
"""The value of a resource of one's choice, against one that is fixed."""


class Harvest(NamedTuple):
    """A tile's yield. Fixed resources stay apart, since their worth depends on other gains."""

    machines: float = 0
    electricity: float = 0
    crystal: float = 0
    other: float = 0

    def worth(self, outlook: Outlook) -> float:
        units = self.machines + self.electricity + self.crystal * outlook.params.crystal
        return units * outlook.unit + self.other


def harvest(outlook: Outlook, action: AreaAction) -> Harvest:
    player, cap = outlook.player, outlook.box.limits.resources
    match action:
        case Gain():
            times = _times(action, outlook.now)
            fixed = Harvest(*(action.goods[good] * times for good in RESOURCES))
            return fixed._replace(other=outlook.gain(action, times) - fixed.worth(outlook))
        case Convert():
            gained = max(outlook.worth(good) * n for good, n in action.gain.lots)
            paid = min(outlook.worth(good) * n for good, n in action.pay.lots)
            means = sum((player.stock(good) + 0.7) / n for good, n in action.pay.lots)
            return Harvest(other=max(0, gained - paid) * min(means, action.times) * 0.7)
        case Double():
            held = max(player.stock(good) for good, _ in action.one_of.lots) + 1.3
            return Harvest(other=max(0, min(held, cap - held)) * outlook.unit * 0.8)
        case Discount():
            uses = min(len(player.hand), FREQUENCY[Moment.BUILD])
            if action.on is Bill.REVENUE:
                uses = sum(bool(totals.costs[0]) for totals in outlook.stacks)
            return Harvest(other=uses * action.amount * outlook.unit * CHOICE)
        case Frontier():
            choices = (Presence(action.controlled), Presence(solely=action.solely))
            return Harvest(other=max(map(outlook.presence, choices)))
        case Points():
            return Harvest(other=outlook.now(action.per) * point(outlook, action.prices))
    assert_never(action)


def cards_and_choices(outlook: Outlook, action: AreaAction) -> tuple[float, float]:
    """The cards that an action adds to the hand, and the resources that it leaves to choice."""
    if not isinstance(action, Gain):
        return 0, 0
    times = _times(action, outlook.now)
    choices = max(action.one_of.machines, action.one_of.electricity)
    return max(0, action.goods.cards * times - action.discard), choices * times


def times_now(outlook: Outlook, action: AreaAction) -> float:
    """How many times the action should give its goods, or its points, this round."""
    if isinstance(action, Points):
        return outlook.now(action.per)
    return _times(action, outlook.now) if isinstance(action, Gain) else 1


def lasting_worth(outlook: Outlook, action: AreaAction) -> float:
    """What a tile should bring in a round, on average over this one and the rest."""
    if not isinstance(action, Gain):
        return harvest(outlook, action).worth(outlook)
    return outlook.gain(action, _times(action, lambda it: outlook.ahead(it, outlook.left / 2)))


def bonus(outlook: Outlook, action: AreaAction, bonuses: Goods) -> float:
    """What the seat's abilities add if it controls the tile alone."""
    offered = NOTHING
    if isinstance(action, Gain):
        offered = action.goods + action.one_of
    return sum(outlook.worth(good) * n for good, n in bonuses.lots if offered[good])


def point(outlook: Outlook, prices: Goods) -> float:
    """The worth of a point. What is not a resource is bought only now and then."""
    best = max((outlook.worth(good) / price for good, price in prices.lots), default=0)
    return (best + outlook.unit * CHOICE) / 2 * outlook.params.point


def _times(gain: Gain, count: Callable[[Count], float]) -> float:
    times = 1 if gain.per is None else count(gain.per)
    return min(times, gain.cap or times)
