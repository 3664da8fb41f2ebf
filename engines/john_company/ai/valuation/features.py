"""The hand-made estimate of a score, split into features that self-play can weigh."""

import math
from dataclasses import replace

from engines.john_company.ai.valuation.assets import Assets
from engines.john_company.ai.valuation.expected_score import ScoreEstimator
from engines.john_company.ai.valuation.forecast import chance_to_leave
from engines.john_company.ai.valuation.prizes import headcount, last_prizes
from engines.john_company.common import holdings
from engines.john_company.common.company import holder_of
from engines.john_company.names import CHAIRMAN, Enterprise, Phase
from engines.john_company.rules import scoring
from engines.john_company.rules.offices import hiring
from engines.john_company.state import State

LINES = (
    *("victory_points", "cash", "income", "retirements", "seasons", "power", "enterprises"),
    *("shares", "blackmail", "promises", "cubes", "firms", "patronage"),
)
"""Features in points, each of which would weigh 1 if the hand-made estimate were right."""
COUNTS = ("writers", "soldiers", "offices", "crown", "pounds", "share_count", "shipyards")
"""Plain counts, by which the fit corrects what the estimate overrates or underrates."""
SPARE_POUND = 0.08
"""The worth of a pound that buys no better prize, but may still meet a tax or buy a vote."""
POST_IN_GIFT = 0.7
"""What the right to fill a vacancy tends to fetch, when families compete for it."""


class FeatureExtractor(ScoreEstimator):
    def features(self, state: State) -> list[dict[str, float]]:
        return self._recalled(self._features, state)

    def _features(self, state: State) -> list[dict[str, float]]:
        families = range(len(state.families))
        all_assets = [self._possessions(state, family) for family in families]
        sheets = [self._counts(state, family) for family in families]
        booked = [0.0] * len(all_assets)

        def book(line: str) -> None:
            for family, assets in enumerate(all_assets):
                sheets[family][line], booked[family] = assets.points - booked[family], assets.points

        book("enterprises")
        self._add_offices(state, all_assets)
        self._add_servants(state, all_assets)
        for line, add in (
            ("shares", self._add_shares),
            ("blackmail", self._add_blackmail),
            ("promises", self._add_promises),
            ("cubes", self._add_cubes),
            ("firms", self._add_firms),
        ):
            add(state, all_assets)
            book(line)
        hirers = self._hirers(state)
        for family, award in enumerate(self._awards(state)):
            sheet = sheets[family]
            sheet |= self._money(state, family, all_assets[family])
            sheet["power"] = award
            sheet["patronage"] = POST_IN_GIFT * hirers.count(family)
            sheet["victory_points"] = scoring.victory_points(state, self.box, family)
            sheet["enterprises"] -= sheet["victory_points"] - sum(
                state.families[family].final.values()
            )
        return sheets

    def _money(self, state: State, family: int, assets: Assets) -> dict[str, float]:
        """The features that come from money, each being what it adds to those before it."""
        if self._is_closing(state, assets):
            return {"retirements": self._last_prizes(state, family, assets)}
        cash = self._spending(state, replace(assets, income=0, pensioners=0), 0, 0)
        earned = self._spending(state, replace(assets, pensioners=0), 0, 0)
        seasons = self.seasons(assets)
        return {
            "cash": cash,
            "pounds": assets.cash * self.forecast.ahead(Phase.UPKEEP),
            "income": earned - cash,
            "seasons": seasons,
            "retirements": self.total(state, family, assets) - assets.points - seasons - earned,
        }

    def _is_closing(self, state: State, assets: Assets) -> bool:
        """Whether the last Revenue is past, so that what the family can buy is known exactly."""
        forecast = self.forecast
        if forecast.turns_left or forecast.ahead(Phase.REVENUE) or state.firms:
            return False
        return forecast.ahead(Phase.UPKEEP) and assets.cash >= assets.due

    def _last_prizes(self, state: State, family: int, assets: Assets) -> float:
        spare = math.floor(assets.cash - assets.due)
        due = state.families[family].cash - spare
        odds = headcount(chance_to_leave(state, it) for it in holdings.offices_of(state, family))
        bought = sum(it * last_prizes(state, self.box, family, n, due) for n, it in enumerate(odds))
        return self.forecast.survival * bought + SPARE_POUND * spare

    def _hirers(self, state: State) -> list[int | None]:
        """The hirer for each vacancy that is yet to be filled this turn from several families."""
        if state.phase not in (Phase.FAMILY, Phase.FIRMS, Phase.HIRING):
            return []
        pending = {task.subject for task in state.agenda}
        return [
            holder_of(state, hiring.hiring_office(state, name))
            for name, office in state.offices.items()
            if office.holder is None and name != CHAIRMAN
            if state.phase is not Phase.HIRING or name in pending
            if len(hiring.families_in_pool(state, name)) > 1
        ]

    def _counts(self, state: State, family: int) -> dict[str, float]:
        forecast, own, posts = self.forecast, state.families[family], state.presidencies.values()
        turns = forecast.to_come(Phase.REVENUE)
        kinds = [self.box.kind_of[card] for card in own.enterprises]
        writers = sum(it.writers.count(family) for it in posts)
        writers += sum(fill.writer == family for fill in state.filled.values())
        soldiers = state.trainees.count(family) + sum(
            [*it.officers, *it.exhausted_officers, it.commander].count(family) for it in posts
        )
        return {
            "share_count": (holdings.shares_of(state, family) + state.exchange.count(family))
            * turns,
            "writers": writers * forecast.to_come(Phase.HIRING),
            "soldiers": soldiers * turns,
            "offices": len(holdings.offices_of(state, family)) * forecast.career(0).pensioners,
            "shipyards": kinds.count(Enterprise.SHIPYARD) * turns,
            "crown": holdings.is_crown(state, family) * (1 + forecast.later),
        }
