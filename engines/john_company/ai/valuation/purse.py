"""`master`'s features, in which money is worth what it will buy at the retirements to come."""

from engines.john_company import names
from engines.john_company.ai.valuation.assets import WINDOW_TAX, Assets, yet_to_pick, yet_to_retire
from engines.john_company.ai.valuation.expected_score import UNRESCUED
from engines.john_company.ai.valuation.features import FeatureExtractor
from engines.john_company.ai.valuation.forecast import chance_to_leave
from engines.john_company.ai.valuation.prizes import forfeited, headcount
from engines.john_company.ai.valuation.savings import Outlet, Prospects, savings_for
from engines.john_company.common import holdings
from engines.john_company.names import Enterprise, Phase
from engines.john_company.rules.london import retirement
from engines.john_company.state import State, Step

COUNTS = (
    *("pounds", "offices", "writers", "soldiers", "shipyards", "workshops", "hirers"),
    *("share_count", "ministry"),
)
"""Plain counts that correct the estimate."""
NEW_INCOME, NEW_POSTS = 1.5, 0.6
"""The pounds and pensioners of a turn that will come from pieces not yet placed, for all."""
LUXURY = 0.6
"""What is left of a luxury's points, after its tax and the family action that it takes."""
ENOUGH_OFFICERS = 2
"""As many as it takes to win the command of an Army, and with it the trophies."""
ENTERPRISE_TAX = 0.1
SPARE_POUND = 0.05
"""What a pound is worth besides, for the votes and favors that it can buy."""
FORTUNES = ((0.2, 0.1), (0.65, 0.25), (1.0, 0.3), (1.35, 0.25), (1.8, 0.1))
"""What a turn's income may come to, against what is expected, and how likely that is."""
AFTER_TRADE = 0.3
"""The part of a turn's income that comes from bonuses and dividends."""


class PurseExtractor(FeatureExtractor):
    def _counts(self, state: State, family: int) -> dict[str, float]:
        """Each count is in full while two turns remain for it to tell in, and then dwindles."""
        own, armies = state.families[family], state.presidencies.values()
        turns, hirings, parliaments = (
            min(1, self.forecast.to_come(phase) / 2)
            for phase in (Phase.COMPANY_OPERATION, Phase.HIRING, Phase.PARLIAMENT)
        )
        offices = holdings.offices_of(state, family)
        shares = holdings.shares_of(state, family) + state.exchange.count(family)
        kinds = [self.box.kind_of[card] for card in own.enterprises]
        writers = sum(it.writers.count(family) for it in armies)
        writers += sum(fill.writer == family for fill in state.filled.values())
        officers = sum((it.officers + it.exhausted_officers).count(family) for it in armies)
        return {
            "pounds": own.cash * turns,
            "offices": len(offices) * self.forecast.lasts[0],
            "hirers": (names.CHAIRMAN in offices or names.DIRECTOR in offices) * turns,
            "writers": writers * hirings,
            "soldiers": min(officers + state.trainees.count(family), ENOUGH_OFFICERS) * turns,
            "share_count": shares * turns,
            "shipyards": kinds.count(Enterprise.SHIPYARD) * turns,
            "workshops": kinds.count(Enterprise.WORKSHOP) * turns,
            "ministry": (state.prime_minister == family) * parliaments,
        }

    def _money(self, state: State, family: int, assets: Assets) -> dict[str, float]:
        own, prestige = state.families[family], self.params.prestige
        best = self._purse(state, family, assets, Outlet(0, 0))
        if yet_to_retire(state, family) and retirement.retirees(state, family):
            pick = prestige * (not own.retirements)
            for vp, cost, upkeep in self._retirements(state, family, assets.cash):
                taken = Outlet(cost, vp, upkeep)
                best = max(best, vp + pick + self._purse(state, family, assets, taken))
        seasons = prestige * (bool(own.retirements) and yet_to_pick(state, family))
        return {"retirements": best, "seasons": seasons}

    def _purse(self, state: State, family: int, assets: Assets, taken: Outlet) -> float:
        """The points that the family's money will bring, once it has taken these prizes."""
        box, forecast, params = self.box, self.forecast, self.params
        if not forecast.ahead(Phase.UPKEEP):
            return 0.0
        own, to_earn = state.families[family], self._to_earn(state)
        upkeep = taken.upkeep + sum(due for due, _ in assets.prizes)
        taxes = WINDOW_TAX * (holdings.windows_of(state, box, family) + taken.upkeep)
        taxes += ENTERPRISE_TAX * len(own.enterprises)
        turns = forecast.later + max(to_earn, forecast.ahead(Phase.COMPANY_OPERATION))
        earnings = assets.income - assets.windfalls - assets.discounts
        wages = params.patience * earnings / max(turns, AFTER_TRADE)
        coming = wages * to_earn
        cash = assets.cash - taken.cost + assets.windfalls * min(1, turns)
        # In Parliament each policy's own tax is weighed.
        awaits_tax = forecast.ahead(Phase.EVENTS_IN_INDIA)
        spare = cash - taxes * awaits_tax - assets.due - taken.upkeep
        odds, pensioners = self._pensioners(state, family, assets)
        later = Prospects(
            forecast.turns_left,
            wages + NEW_INCOME / len(state.families) - upkeep - taxes,
            pensioners,
            (forecast.survival / (forecast.lasts[0] or 1)) ** (1 / max(1, forecast.turns_left)),
        )
        prizes = tuple(
            Outlet(it.cost, it.vp, round(it.upkeep + WINDOW_TAX * it.windows))
            for it in retirement.prizes_open_to(state, box, family)
        )
        luxury = box.enterprises[Enterprise.LUXURY]
        savings = savings_for(prizes, Outlet(luxury.cost, LUXURY * luxury.vp), params.prestige)
        discount = sum(box.spouses[it].discount for it in own.spouses)
        spread = round(3 * to_earn) + awaits_tax
        worth = savings.worth(spare + coming + discount, spread, odds, later)
        if spare < 0:
            stakes = [(taken.upkeep, taken.points), *assets.prizes]
            risk = sum(p * forfeited(stakes, -spare - coming * it) for it, p in FORTUNES)
            worth -= risk * (UNRESCUED if forecast.ahead(Phase.PARLIAMENT) else 1)
        return forecast.lasts[0] * (worth + SPARE_POUND * (cash + coming))

    def _to_earn(self, state: State) -> float:
        """The part of this turn's income that has yet to come in."""
        if state.phase is Phase.COMPANY_OPERATION:
            waiting = sum(bool(names.presided_by(it.subject)) for it in state.agenda)
            return AFTER_TRADE + (1 - AFTER_TRADE) * min(1, waiting / len(state.presidencies))
        if self.forecast.ahead(Phase.HIRING):
            return 1.0
        is_paid = state.task.step is Step.DIVIDENDS or not self.forecast.ahead(Phase.REVENUE)
        return 0.0 if is_paid else AFTER_TRADE

    def _pensioners(self, state: State, family: int, assets: Assets) -> tuple[list[float], float]:
        """The odds of each number at the next retirements, and the mean at each later one."""
        forecast, params = self.forecast, self.params
        chances = [chance_to_leave(state, it) for it in holdings.offices_of(state, family)]
        if state.phase is not Phase.LONDON_SEASON:
            chances += [1.0] * state.families[family].pensioners
        # A special retirement counts for as much of the dearest prize as its limit allows.
        limit = retirement.special_limit(state, family)
        chances.append(min(1, limit / max(1, self.box.dearest_prize)))
        may_be_hired = forecast.ahead(Phase.HIRING)
        seasons = sum(forecast.lasts[not may_be_hired :])
        others = max(0.0, assets.pensioners - forecast.lasts[0] * sum(chances)) / max(0.1, seasons)
        if may_be_hired:
            chances += [min(1, others / 2)] * 2
        return headcount(chances), params.ambition * others + NEW_POSTS / len(state.families)
