"""`hard`'s outlook on a position, which values it by the fitted evaluation and aims to win."""

import math
from functools import cached_property
from operator import mul

from engines.ai.styles import Leanings
from engines.john_company.ai.evaluation import EVALUATION
from engines.john_company.ai.params import Params
from engines.john_company.ai.valuation.features import FeatureExtractor
from engines.john_company.ai.valuation.outlook import NONE, WITHIN_REACH, Outlook
from engines.john_company.common import holdings
from engines.john_company.components import Components
from engines.john_company.names import Phase
from engines.john_company.state import State, copy_of

GOODWILL = 0.09
"""The worth of a pound to the Company, to a family with no more at stake than its rivals."""
BLAME_SPREAD = 1.5
"""How far, in points, the failure card tends to move a score."""
WORTH_WRECKING = 0.2
"""The least rise in the chance of winning, per space of Standing, that makes a failure pay."""


class FittedOutlook(Outlook):
    def __init__(
        self, state: State, box: Components, seat: int, params: Params, leanings: Leanings = NONE
    ) -> None:
        super().__init__(state, box, seat, params, leanings)
        for family in filter(self._is_expert, self.families):
            self._spites[family] = 1.0
        self._extractor = FeatureExtractor(box, self.forecast, params, seat)
        self._weights = EVALUATION.weights_at(state, box)

    @cached_property
    def pounds(self) -> list[float]:
        pairs = zip(self._worths_with(3), self._worths_with(-1), strict=True)
        return [(richer - poorer) / 4 for richer, poorer in pairs]

    def _worths_with(self, pounds: int) -> list[float]:
        """The worths if every family had so much more cash."""

        def work_out() -> list[float]:
            state = copy_of(self.state)
            for own in state.families:
                own.cash += pounds
            return self._estimate(state)

        return self.known(("cash", pounds), work_out)

    def _is_expert(self, family: int) -> bool:
        return family == self.seat

    def _estimate(self, state: State) -> list[float]:
        return self._weighed(self._extractor.features(state))

    def _weighed(self, sheets: list[dict[str, float]]) -> list[float]:
        weight = self._weights.__getitem__
        return [sum(map(mul, map(weight, sheet), sheet.values())) for sheet in sheets]

    def _loyalty(self, family: int) -> float:
        """The worth of a pound to the Company, by how far the family's stake exceeds a rival's."""
        state, forecast = self.state, self.forecast
        if not self._is_expert(family) or state.seats == 1:
            return super()._loyalty(family)
        to_come = forecast.to_come(Phase.REVENUE)
        going_on = chance_to_win(self.worths, family, 2 + 0.4 * to_come)
        stake = going_on - chance_to_win(self._scores_on_failure, family, BLAME_SPREAD)
        within_reach = state.standing <= min(WITHIN_REACH, 2 * to_come + 1)
        if within_reach and -stake > WORTH_WRECKING * state.standing:
            return -0.1
        held, total = holdings.shares_of(state, family), max(1, holdings.total_shares(state))
        edge = (held - (total - held) / (len(self.families) - 1)) / total
        return max(GOODWILL / 2, GOODWILL + 0.15 * edge + 0.4 * stake * (1 - forecast.survival))


class ExpertsOutlook(FittedOutlook):
    """The position as it is read by a table of `hard` families."""

    @cached_property
    def common(self) -> Outlook:
        return self

    def _is_expert(self, family: int) -> bool:
        return not holdings.is_crown(self.state, family)


def chance_to_win(scores: list[float], family: int, spread: float) -> float:
    odds = [math.exp((score - max(scores)) / spread) for score in scores]
    return odds[family] / sum(odds)
