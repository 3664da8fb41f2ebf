"""The score that each family can expect.

It depends on nothing but the position and what the viewer knows of it. So a family that only
accepts deals that raise it cannot be led round in a circle to the same goods and less cash.
"""

import math
from collections.abc import Callable
from itertools import combinations_with_replacement
from typing import TypeVar

from engines.john_company import ids
from engines.john_company.ai.valuation import memo
from engines.john_company.ai.valuation.assets import (
    WINDOW_TAX,
    Assets,
    AssetValuer,
    yet_to_pick,
    yet_to_retire,
)
from engines.john_company.ai.valuation.forecast import logistic
from engines.john_company.ai.valuation.prizes import forfeited
from engines.john_company.common import holdings
from engines.john_company.names import Phase
from engines.john_company.rules import scoring
from engines.john_company.rules.london import retirement
from engines.john_company.state import State

T = TypeVar("T")

UNSEEN_POWER = 1.2
MOST_RETIREMENTS = 3
UNRESCUED = 0.75
"""The chance that a family which is short of its upkeep cannot raise the rest in time."""


class ScoreEstimator(AssetValuer):
    def worths(self, state: State) -> list[float]:
        return self._recalled(self._worths, state)

    def _recalled(self, estimate: Callable[[State], T], state: State) -> T:
        method = type(self).__name__, estimate.__name__, self.params, self.forecast.outline
        return memo.recalled(estimate, method, state, self.box, self.viewer)

    def _worths(self, state: State) -> list[float]:
        all_assets = self.all_assets(state)
        awards = self._awards(state)
        return [
            self.total(state, family, assets) + awards[family] * self.params.power
            for family, assets in enumerate(all_assets)
        ]

    def total(self, state: State, family: int, assets: Assets) -> float:
        own, prestige = state.families[family], self.params.prestige
        fixed = assets.points + self.seasons(assets)
        fixed += prestige * (bool(own.retirements) and yet_to_pick(state, family))
        best = self._spending(state, assets, 0, 0)
        if yet_to_retire(state, family) and retirement.retirees(state, family):
            pick = prestige * (not own.retirements and not holdings.is_over(state))
            for vp, cost, upkeep in self._retirements(state, family, assets.cash):
                best = max(best, vp + pick + self._spending(state, assets, cost, upkeep))
        return fixed + best

    def seasons(self, assets: Assets) -> float:
        """The worth of a family's picks in the London Seasons to come."""
        seasons = self.forecast.later + 0.01
        return self.params.prestige * seasons * -math.expm1(-1.3 * assets.seasons / seasons)

    def _retirements(self, state: State, family: int, cash: float) -> list[tuple[int, int, int]]:
        """The points, cost and upkeep of each set of prizes that the family could take."""
        own, box = state.families[family], self.box
        off = max(retirement.discounts(state, box, family))
        allowed = retirement.prizes_open_to(state, box, family)
        prizes = [it for it in allowed if it.cost <= cash + off]
        retirees = retirement.retirees(state, family)
        pensioners = own.pensioners * (ids.PENSIONER in retirees)
        most = min(pensioners + (ids.MEMBER in retirees), MOST_RETIREMENTS)
        limit = retirement.special_limit(state, family) + off
        return [
            (sum(it.vp for it in taken), max(0, cost - off), sum(it.upkeep for it in taken))
            for number in range(1, most + 1)
            for taken in combinations_with_replacement(prizes, number)
            if (cost := sum(it.cost for it in taken)) <= cash + off
            and (number <= pensioners or min(it.cost for it in taken) <= limit)
        ]

    def _spending(self, state: State, assets: Assets, cost: int, upkeep: int) -> float:
        """The points that a family's money will buy, fewer for each pound as outlets run out."""
        forecast, params = self.forecast, self.params
        upkeeps = forecast.to_come(Phase.UPKEEP) * (1 + WINDOW_TAX)
        outgoings = assets.outgoings + upkeep * upkeeps
        money = assets.cash - cost + params.patience * assets.income - params.prudence * outgoings
        outlets = self.box.dearest_prize * assets.pensioners * params.ambition
        outlets += 8 * forecast.to_come(Phase.FAMILY) + 1
        # A failure leaves the cash that was being saved unspent.
        rate = params.pound * (0.6 + 0.4 * forecast.survival) * forecast.ahead(Phase.UPKEEP)
        bought = rate * outlets * -math.expm1(-money / outlets) if money > 0 else money
        due = assets.due + upkeep * forecast.ahead(Phase.UPKEEP)
        short = max(0.0, due - (assets.cash - cost) - assets.soon)
        ruin = 1.2 * short * params.prudence
        if short and not forecast.ahead(Phase.REVENUE):
            ruin = max(2 * short + min(short, 1), UNRESCUED * forfeited(assets.prizes, short))
        return bought - ruin + 0.02 * (assets.cash - cost)

    def powers(self, state: State) -> list[float]:
        """Each family's power, with a guess for each blackmail card unseen by the viewer."""
        known = holdings.with_known_blackmail(state, self.viewer)
        powers = [
            float(holdings.power_of(known, self.box, it)) for it in range(len(state.families))
        ]
        for secret in state.secrets:
            if secret.holder is not None and not holdings.knows(state, secret, self.viewer):
                powers[secret.holder] += UNSEEN_POWER * (secret.holder != self.viewer)
        return powers

    def _awards(self, state: State) -> list[float]:
        forecast = self.forecast
        award = scoring.award_for(self.box, state.turn + round(forecast.later))
        spread = 0.5 + 0.6 * forecast.ahead(Phase.PARLIAMENT) + 0.9 * forecast.later
        powers, awards = self.powers(state), []
        for family, power in enumerate(powers):
            first, second = 1.0, 0.0
            for rival, other in enumerate(powers):
                if rival != family:
                    above = logistic((power - other - 0.3) / spread)
                    first, second = first * above, second * above + first * (1 - above)
            awards.append(first * award.first + second * award.second * (len(powers) > 2))
        return awards
