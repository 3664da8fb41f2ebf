"""The points that a purse will buy in the turns to come, if it is spent as well as can be.

Prizes come in steps, need a pensioner, and cost upkeep from then on. Cash that is saved for the
last retirements escapes the upkeep, but is lost if the Company fails. Dynamic programming over the
turns left weighs these against each other, for a family with a steady income.
"""

import math
from array import array
from collections.abc import Iterable, Sequence
from functools import cache, lru_cache
from itertools import accumulate, product
from operator import mul, sub
from typing import NamedTuple, TypeAlias

from engines.john_company.ai.valuation.prizes import headcount

Curve: TypeAlias = Sequence[float]
"""Points, by the pounds in the purse."""

RICHEST = 60
LEAST_INCOME, MOST_INCOME = -9, 20
MOST_PENSIONERS = 3
PENSIONER_STEP, SURVIVAL_STEP = 0.5, 0.2
"""How far apart the prospects are for which curves are worked out. Others lie between them."""
INCOME_SPREAD = 4
LUXURIES_A_TURN = 2


class Outlet(NamedTuple):
    cost: int
    points: float
    upkeep: int = 0


class Prospects(NamedTuple):
    """What each later turn is expected to bring a family."""

    turns: int
    income: float
    """Less the upkeep of the prizes that it has."""
    pensioners: float
    survival: float
    """The chance that the Company outlasts a turn."""


class Savings:
    def __init__(self, prizes: tuple[Outlet, ...], luxury: Outlet, pick: float) -> None:
        self._prizes, self._luxury, self._pick = prizes, luxury, pick
        self._forfeit = max((it.points / it.upkeep for it in prizes if it.upkeep), default=0)
        self._season, self._turn = cache(self._work_out_season), cache(self._work_out_turn)
        self._blurred = lru_cache(maxsize=4096)(self._blur_season)

    def worth(self, cash: float, spread: int, odds: Sequence[float], later: Prospects) -> float:
        """The worth of bringing this cash, give or take `spread`, to the next retirements.

        `odds` are the chances of each number of pensioners there.
        """
        (poorer, lower), (richer, upper) = _between(cash, 0, RICHEST)
        corners: Iterable[tuple[tuple[int, float], ...]] = [((0, 1.0),) * 3]
        if later.turns:
            corners = product(
                _between(later.income, LEAST_INCOME, MOST_INCOME),
                _between(later.pensioners / PENSIONER_STEP, 0, 5),
                _between(later.survival / SURVIVAL_STEP, 0, 5),
            )
        worth, odds = 0.0, [*odds[:MOST_PENSIONERS], sum(odds[MOST_PENSIONERS:])]
        for (income, a), (pensioners, b), (survival, c) in corners:
            curves = self._blurred(spread, later.turns, income, pensioners, survival)
            for chance, curve in zip(odds, curves, strict=False):
                worth += a * b * c * chance * (lower * curve[poorer] + upper * curve[richer])
        return worth

    def _blur_season(self, spread: int, *prospects: int) -> list[Curve]:
        return [_blurred(curve, spread) for curve in self._season(*prospects)]

    def _work_out_season(self, turns: int, income: int, *steady: int) -> list[Curve]:
        """A curve for each number of pensioners, with so many turns to follow."""
        nothing = self._retiring(0, turns, income, steady)
        curves = [nothing]
        for pensioners in range(1, MOST_PENSIONERS + 1 if not turns else MOST_PENSIONERS):
            curves.append(self._retiring(pensioners, turns, income, steady, self._pick))
        return curves + curves[-1:] * bool(turns)

    def _retiring(
        self, pensioners: int, turns: int, income: int, steady: Sequence[int], pick: float = 0
    ) -> Curve:
        best = self._turn(turns, max(LEAST_INCOME, income), *steady)
        for prize in self._prizes if pensioners else ():
            rest = self._retiring(pensioners - 1, turns, income - prize.upkeep, steady)
            best = _buying(best, rest, prize.cost, prize.points + pick * bool(turns))
        return best

    def _work_out_turn(self, turns: int, income: int, pensioners: int, survival: int) -> Curve:
        """The curve as a Family phase begins."""
        if not turns:
            return [0.0] * (RICHEST + 1)
        each = pensioners * PENSIONER_STEP / MOST_PENSIONERS
        odds = [it * survival * SURVIVAL_STEP for it in headcount([each] * MOST_PENSIONERS)]
        steady = (income, pensioners, survival) if turns > 1 else (0, 0, 0)
        seasons = zip(*self._season(turns - 1, *steady), strict=True)
        solvent = [sum(map(mul, odds, worths)) for worths in seasons]
        reach = 2 * INCOME_SPREAD - LEAST_INCOME
        ruined = [solvent[0] - sum(odds) * self._forfeit * (it + 1) for it in range(reach, 0, -1)]
        earned = _blurred([*ruined, *solvent, *solvent[-1:] * MOST_INCOME], INCOME_SPREAD)
        best = earned[reach + income :][: RICHEST + 1]
        for _ in range(LUXURIES_A_TURN):
            best = _buying(best, best, self._luxury.cost, self._luxury.points)
        return best


savings_for = lru_cache(maxsize=8)(Savings)


def _between(value: float, least: int, most: int) -> tuple[tuple[int, float], tuple[int, float]]:
    """The whole numbers on either side of the value, each with its share in it."""
    value = min(max(value, least), most)
    below = min(math.floor(value), most - 1)
    return (below, below + 1 - value), (below + 1, value - below)


def _buying(otherwise: Curve, then: Curve, cost: int, points: float) -> Curve:
    """The better of a curve and a purchase that another follows."""
    pairs = zip(otherwise[cost:], then, strict=False)
    bought = [kept if kept > rest + points else rest + points for kept, rest in pairs]
    return array("d", [*otherwise[:cost], *bought])


def _blurred(curve: Curve, spread: int) -> Curve:
    """The curve for a purse that may be up to twice `spread` out, and is likelier to be near."""
    width = 2 * spread + 1
    for _ in range(2 if spread else 0):
        padded = [curve[0]] * spread + [*curve] + [curve[-1]] * spread
        sums = [0.0, *accumulate(padded)]
        curve = [it / width for it in map(sub, sums[width:], sums)]
    return array("d", curve)
