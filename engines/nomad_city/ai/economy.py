"""What goods and effects are worth to one seat at one moment, in points."""

from collections.abc import Mapping
from math import exp
from typing import NamedTuple

from engines.nomad_city import effects as fx
from engines.nomad_city.ai.params import Params
from engines.nomad_city.components import Components, Style
from engines.nomad_city.goods import COMMON, GOLD, POINTS, PURE, Good, Goods
from engines.nomad_city.state import State, Step

TIE_BREAK = 0.002
BUILDING_SHARE = 0.7
"""The most of its turns that a player expects to spend building."""
BEFORE_ACTIONS = frozenset((Step.OPEN_ROUND, Step.SCRAP, Step.COOPERATE, Step.SELECT))
ACT = Step.ACT


class Horizon(NamedTuple):
    """How much of the game is left for a seat."""

    rounds: int
    """The number of rounds after this one."""
    turns: int
    collections: int
    room: int
    """The turns in which it can put goods to use: fewer once its city fills up."""

    @classmethod
    def of(cls, state: State, box: Components, seat: int, mid_turn: bool = True) -> "Horizon":
        """The seat's horizon in this state. A turn in progress is left out."""
        rounds, acting = box.rules.rounds - state.round, state.step is ACT
        ahead = state.step in BEFORE_ACTIONS
        this_round = state.queue[mid_turn:].count(seat) if acting else 0
        turns = (rounds + ahead) * box.rules.turns + this_round
        room = min(turns, 2 + 2 * state.players[seat].cells.count(""))
        return cls(rounds, turns, rounds + (ahead or acting), room)

    @property
    def builds(self) -> int:
        return round(BUILDING_SHARE * self.turns)


class Economy:
    """The value of goods: their leftover value, and a premium that fades as a stock piles up."""

    def __init__(
        self, box: Components, players: int, horizon: Horizon, stock: Goods, params: Params
    ) -> None:
        self.box, self.params, self.horizon = box, params, horizon
        self.rivalry = params.rivalry / (players - 1)
        """The weight of each opponent."""
        unit = sum(box.worth[good] for good in COMMON) / len(COMMON) or 1
        need = params.appetite * horizon.room
        self._floor = {good: 1 / box.rules.leftovers.get(good, 1000) for good in Good}
        self._floor |= {GOLD: TIE_BREAK, POINTS: 1}
        self._need = {**dict.fromkeys(COMMON, need), GOLD: 1.5 * unit * need, PURE: 0, POINTS: 0}
        self._premium = dict.fromkeys(COMMON, params.resource)
        self._premium[GOLD] = (params.resource + self._floor[COMMON[0]]) / unit
        self._margins: dict[tuple[Good, float, float], float] = {}
        self.rate = {good: self.margin(good, stock[good] + need / 3, 1) for good in Good}
        """The value of one more of each good, allowing for some income."""
        self.move = 0.35 * params.influence
        self.level = 0.6 + 0.1 * horizon.rounds
        self.trigger = 1.1
        self._estimates: dict[int, float] = {}

    def utility(self, good: Good, amount: float) -> float:
        plain, need = self._floor[good] * amount, self._need[good]
        if not need:
            whole = self.horizon.collections <= 1 and good in COMMON
            return 0.7 * int(plain + 1e-9) + 0.3 * plain if whole else plain
        return plain + self.premium(good, amount)

    def premium(self, good: Good, amount: float) -> float:
        """The value that an amount of a good has, beyond leftovers, for being there to spend."""
        if not (need := self._need[good]):
            return 0
        useful = amount if amount < 0 else need * (1 - exp(-amount / need))
        return self._premium[good] * useful

    def margin(self, good: Good, held: float, change: float) -> float:
        if (value := self._margins.get(key := (good, held, change))) is None:
            value = self._margins[key] = self.utility(good, held + change) - self.utility(
                good, held
            )
        return value

    def wealth(self, stock: Mapping[Good, int], income: Mapping[Good, float]) -> float:
        """The value of a stock and its income. The last collection counts only as leftovers."""
        collections, value = self.horizon.collections, 0.0
        spendable = self.params.income * max(0, collections - 1)
        for good, amount in stock.items():
            flow = income.get(good, 0)
            if collections > 1:
                value += self.utility(good, amount + spendable * flow) + self._floor[good] * flow
            else:
                value += self.utility(good, amount + collections * flow)
        return value

    def worth(self, goods: Goods) -> float:
        return sum(self.rate[good] * amount for good, amount in goods.items())

    def stream(self, goods: Goods) -> float:
        """The worth of gaining these at every collection to come."""
        collections = self.horizon.collections
        last = sum(self._floor[good] * amount for good, amount in goods.items()) * bool(collections)
        return last + self.params.income * max(0, collections - 1) * self.worth(goods)

    def special(self, style: Style, markers: int) -> float:
        """What one use of a special action gains over an ordinary action."""
        cost = min(map(self.worth, style.costs), default=0)
        gain = sum(self.effect(effect, markers) for effect in style.action)
        return max(0, gain - cost - self.params.action)

    def estimate(self, effects: fx.Effects) -> float:
        """A rough worth, without a look at the map or the market."""
        total = 0.0
        for effect in effects:
            # The effects of a component set live as long as it does, so their ids are stable.
            if (value := self._estimates.get(id(effect))) is None:
                value = self._estimates[id(effect)] = self.effect(effect)
            total += value
        return total

    def outright(self, effects: fx.Effects) -> float:
        """The `estimate` of effects whose opening condition is paid, wisely or not."""
        match effects:
            case (fx.Pay(cost, then), *rest):
                return self.estimate((*then, *rest)) - self.worth(cost)
        return self.estimate(effects)

    def effect(self, effect: fx.Effect, markers: int = 1) -> float:
        action, influence = self.params.action, self.params.influence
        unit = max(self.rate[good] for good in COMMON)
        harm = influence * (0.3 + 0.6 * self.rivalry)
        match effect:
            case fx.Pay(cost, then):
                return max(0, self.estimate(then) - self.worth(cost))
            case fx.Either(options, times):
                return times * max(map(self.estimate, options))
            case fx.Gain(goods, opponents):
                return self.worth(goods) - self.params.rivalry * self.worth(opponents)
            case fx.GainAny(units) | fx.GainFewest(units) | fx.Steal(units):
                return units * unit
            case fx.Load(units):
                return units * unit
            case fx.Undercut(points):
                return points * self.rivalry
            case fx.Place(times):
                return times * influence
            case fx.Move(times):
                return times * self.move
            case fx.Remove(times, fx.Whose.OWN):
                return -0.6 * times * influence
            case fx.Remove(times):
                return times * harm
            case fx.Replace(times):
                return times * (influence + harm)
            case fx.Withdraw(times, then):
                return max(0, self.estimate(then) - 0.6 * times * influence)
            case fx.Unload(_, then) | fx.Retrieve(then):
                return 0.7 * self.estimate(then)
            case fx.Recall(each):
                return 2 * self.estimate(each)
            case fx.CityMovement(times, marks_route):
                return times * (action + 0.6 + marks_route * influence)
            case fx.Explore() | fx.ActNow():
                return action
            case fx.ExtraActions(actions):
                return actions * action
            case fx.Build(from_deck, free):
                return action * (2 if free else 1.2 if from_deck else 0.8)
            case fx.Collect():
                return 5 * unit
            case fx.GoldPerNeighbour(gold) | fx.GoldPerRoute(gold):
                return 3 * gold * self.rate[GOLD]
            case fx.PerMarker(each, most):
                return min(markers, most or markers) * self.effect(each)
            case fx.Advance(levels, everyone, triggers):
                share = 1 - 0.7 * self.params.rivalry * everyone
                return levels * self.level * share + triggers * self.trigger
            case fx.Trigger(every):
                return self.trigger * (1 + every)
            case fx.Dispatch(consolation):
                return max(self.worth(consolation), self.operator)
            case fx.CopyNeighbour() | fx.BothSides() | fx.SwitchDepartment() | fx.DropBack():
                return 0.8
            case fx.TakeFirstPlayer():
                return 0.8 * bool(self.horizon.rounds)
        return 0.2

    @property
    def operator(self) -> float:
        """What it is worth to hold an Operator in place of a starting Character."""
        return min(1.5, 0.45 * self.horizon.rounds)
