"""What the lasting abilities of investments and companies are worth."""

from collections.abc import Sequence

from engines.compania.ai import traits
from engines.compania.ai.outlook import FREQUENCY, Outlook
from engines.compania.effects import (
    Bonus,
    Condition,
    Count,
    Gain,
    Lasting,
    Moment,
    Overtime,
    Presence,
    Reinforce,
    Trigger,
)
from engines.compania.goods import RESOURCES, Good, Goods
from engines.compania.ids import read_slot
from engines.compania.layout import Phase
from engines.compania.vocabulary import Verb
from engines.core.moves import Move

LONG_SHOT = 0.1
"""The least chance of any condition: a round can always go badly."""
SET_OFF_BY_BUILDING = 0.5
"""The share of builds that set off an ability, which may care about the kind of card."""


def investments(outlook: Outlook, offered: Sequence[Move], builds: int) -> list[Move]:
    """The best investment, if any pays. Before building, only one that the building sets off."""
    ranked = by_profit(outlook, offered, builds)
    if not ranked or ranked[0][0] <= 0:
        return []
    _, best = ranked[0]
    helps_to_build = outlook.box.investments[read_slot(best.target)[0]].phase is Phase.COMPANY
    return [best] if helps_to_build or not builds else []


def by_profit(outlook: Outlook, offered: Sequence[Move], builds: int) -> list[tuple[float, Move]]:
    """The investments on offer, best first, given how many cards will be built this round."""
    box, held = outlook.box, outlook.player.investments

    def profit(move: Move) -> float:
        key, level = read_slot(move.target)
        abilities = box.investments[key].abilities
        price = abilities[level].price
        gain = _from_now(outlook, abilities[level].effect, builds) - price
        if key in held:
            return gain - _from_now(outlook, abilities[held[key]].effect, builds) - price / 2
        liking = outlook.liking(traits.of_purchase(box, move))
        return gain + liking + outlook.bounties[Count.INVESTMENTS]

    profits = [(profit(move), move) for move in offered if move.verb == Verb.INVEST]
    return sorted(profits, key=lambda entry: -entry[0])


def worth(outlook: Outlook, effect: Lasting) -> float:
    """The worth of having an ability in the rounds after this one."""
    ends_rounds = isinstance(effect, Trigger) and effect.when is Moment.ROUND_END
    rounds = max(0, outlook.left - ends_rounds)
    return each_round(outlook, effect) * rounds * outlook.params.trust


def cost_of_straying(outlook: Outlook) -> float:
    """What one more tile with stray cubes costs, for abilities that count such tiles."""
    cost = 0.0
    for effect in outlook.effects:
        if isinstance(effect, Trigger) and effect.when is Moment.ROUND_END:
            test = effect.only_if
            if test is not None and test.count is Count.STRAY_AREAS and test.at_most == 0:
                cost += outlook.gain(effect.gain) * 0.7
            elif effect.gain.per is Count.STRAY_AREAS:
                cost -= outlook.gain(effect.gain, 1)
    return cost


def _from_now(outlook: Outlook, effect: Lasting, builds: int) -> float:
    now = _this_round(outlook, effect, builds) if isinstance(effect, Trigger) else 0
    return now + worth(outlook, effect)


def _this_round(outlook: Outlook, trigger: Trigger, builds: int) -> float:
    """The value that an ability still brings in this round, given the cards to be built."""
    test, per = trigger.only_if, trigger.gain.per
    gain = outlook.gain(trigger.gain, 1 if per is None else outlook.now(per))
    match trigger.when:
        case Moment.PLANNING | Moment.AREA_END:
            return 0
        case Moment.INVEST:
            return gain
        case Moment.ROUND_END:
            due = outlook.left and (test is None or test.holds(round(outlook.now(test.count))))
            return max(0, gain - _fee(outlook, trigger)) if due else 0
    if test is None:
        return gain * builds * SET_OFF_BY_BUILDING
    built = outlook.player.ledger.builds
    return gain if built < test.at_least <= built + builds else 0


def each_round(outlook: Outlook, effect: Lasting) -> float:
    match effect:
        case Trigger(only_if=test):
            net = max(0, _fading(outlook, effect.gain) - _fee(outlook, effect))
            counts_builds = test is not None and test.count is Count.BUILDS
            often = 1 if counts_builds else FREQUENCY.get(effect.when, 1)
            return net * often * max(LONG_SHOT, outlook.chance(test))
        case Bonus():
            return sum(
                _sole_gains(outlook, good) * _fading(outlook, Gain(Goods.of(good, amount)))
                for good, amount in effect.goods.lots
            )
        case Presence():
            return outlook.presence(effect)
        case Overtime():
            chance = outlook.chance(Condition(Count.ROLL, effect.at_least))
            return effect.workers * outlook.unit * chance
        case Reinforce():
            return effect.cubes * outlook.unit
    return 1


def _fee(outlook: Outlook, trigger: Trigger) -> float:
    return outlook.price(trigger.pay) * (outlook.params.discard if trigger.pay.cards else 1)


def _fading(outlook: Outlook, gain: Gain) -> float:
    """A gain's mean worth over the rounds left: cards and dice are worth less each round."""
    lots = (*gain.goods.lots, *gain.one_of.lots)
    steady = all(good in RESOURCES or good is Good.KILOGOLD for good, _ in lots)
    return outlook.gain(gain) * (0.85 if steady else outlook.params.fading)


def _sole_gains(outlook: Outlook, good: Good) -> float:
    """How many solely controlled tiles should give this good in a round."""
    actions = [outlook.box.tiles[area.tile].action for area in outlook.state.board.values()]
    tiles = sum(isinstance(a, Gain) and bool(a.goods[good] or a.one_of[good]) for a in actions)
    return min(1, 1.2 * outlook.later(Count.SOLELY) / len(actions)) * tiles
