"""`master`'s outlook, which asks first whether it would sooner see the Company last or fail."""

from collections.abc import Mapping
from functools import cached_property

from engines.ai.evaluation import Evaluation
from engines.ai.styles import Leanings
from engines.john_company.ai.params import EXPERT, Params
from engines.john_company.ai.valuation.fitted import (
    BLAME_SPREAD,
    ExpertsOutlook,
    FittedOutlook,
    chance_to_win,
)
from engines.john_company.ai.valuation.gains import NOTHING, Gains
from engines.john_company.ai.valuation.lifespan import Lifespan
from engines.john_company.ai.valuation.outlook import NONE, Outlook
from engines.john_company.ai.valuation.purse import PurseExtractor
from engines.john_company.common import holdings
from engines.john_company.components import Components
from engines.john_company.names import CHAIRMAN, Phase
from engines.john_company.state import State

HARM, HARM_IN_OFFICE, HARM_IN_THE_CHAIR = 1.0, 0.3, 1.3
"""How far a family that wants a failure lowers the Company's log-odds of outlasting each turn."""
RELUCTANCE = 0.02
"""The chance of winning that a family forgoes, for each turn left, sooner than cut a game short."""
WORTH_WRECKING = 0.08
"""The least rise in the chance of winning for which a family pays to harm the Company."""
GOODWILL, INDIFFERENCE, MALICE = 0.08, 0.01, -0.1
"""The worth of a pound to the Company, if its life helps, hurts a little and hurts much."""
DEVOTION = 0.5
"""What is added to goodwill for all of the chance of winning that hangs on the Company."""


class FarsightedOutlook(FittedOutlook):
    """It plans for the Company's course that suits it: served well, or left to fail."""

    def __init__(
        self,
        state: State,
        box: Components,
        seat: int,
        params: Params,
        evaluation: Evaluation[State, Components],
        leanings: Leanings = NONE,
    ) -> None:
        super().__init__(state, box, seat, params, leanings)
        self._evaluation, self._weights = evaluation, evaluation.weights_at(state, box)
        self._neglect = self._harm(seat) if self._stake(seat) < 0 else 0.0
        self._extractor = self._course(self._neglect)
        self.forecast = self._extractor.forecast

    def at(self, state: State) -> Outlook:
        return type(self)(state, self.box, self.seat, self.params, self._evaluation, self.leanings)

    @cached_property
    def common(self) -> Outlook:
        return ExpertsOutlook(self.state, self.box, self.seat, EXPERT)

    def cash(self, amounts: Mapping[int, float]) -> Gains:
        """Once the turn's income is in, the last pound of a prize or of upkeep counts in full."""
        if self.forecast.ahead(Phase.BONUSES):
            return super().cash(amounts)

        def gain(family: int, pounds: float) -> float:
            whole = round(pounds)
            exact = self._worths_with(whole)[family] - self.worths[family] if whole else 0
            return exact + (pounds - whole) * self.pounds[family]

        return Gains(tuple(gain(it, amounts.get(it, 0)) for it in self.families))

    def entrusting(self, family: int, office: str) -> Gains:
        harm = _harm_in(office)
        if family == self.seat or self._stake(family, harm) > -WORTH_WRECKING:
            return NOTHING
        return self._gains_to(self._worths_on(self._neglect + harm))

    def _loyalty(self, family: int) -> float:
        if family != self.seat:
            return super()._loyalty(family)
        if (stake := self._stake(family)) >= 0:
            return GOODWILL + DEVOTION * stake
        return MALICE if stake < -WORTH_WRECKING else INDIFFERENCE

    def _stake(self, family: int, more_harm: float = 0) -> float:
        """How much likelier the family is to win by serving the Company than by harming it."""
        harm = self._harm(family)
        if not harm:
            return 0.0
        patience = RELUCTANCE * self.forecast.turns_left
        return self._chance(family, 0) - self._chance(family, harm + more_harm) + patience

    def _harm(self, family: int) -> float:
        state, forecast = self.state, self.forecast
        if not (forecast.turns_left or forecast.ahead(Phase.COMPANY_OPERATION)):
            return 0.0
        return HARM + sum(map(_harm_in, holdings.offices_of(state, family)))

    def _chance(self, family: int, neglect: float) -> float:
        """The family's chance of winning. The sooner the Company fails, the less can change."""
        forecast = self._course(neglect).forecast
        spread = BLAME_SPREAD + 1.5 * forecast.survival + 0.7 * forecast.later
        return chance_to_win(self._worths_on(neglect), family, spread)

    def _worths_on(self, neglect: float) -> list[float]:
        return self.known(
            ("worths", neglect), lambda: self._weighed(self._course(neglect).features(self.state))
        )

    def _course(self, neglect: float) -> PurseExtractor:
        def work_out() -> PurseExtractor:
            forecast = Lifespan(self.state, self.box, neglect)
            return PurseExtractor(self.box, forecast, self.params, self.seat)

        return self.known(("course", neglect), work_out)


def _harm_in(office: str) -> float:
    return HARM_IN_THE_CHAIR if office == CHAIRMAN else HARM_IN_OFFICE
