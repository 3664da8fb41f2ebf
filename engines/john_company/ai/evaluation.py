"""The final score that each family can expect, by weights fitted in self-play."""

from abc import abstractmethod
from collections.abc import Mapping
from functools import cached_property

from engines.ai.evaluation import Curve, Evaluation, Weights
from engines.john_company.ai.params import EXPERT
from engines.john_company.ai.valuation.features import COUNTS, LINES, FeatureExtractor
from engines.john_company.ai.valuation.forecast import ORDER, Forecast
from engines.john_company.common import holdings
from engines.john_company.components import Components
from engines.john_company.game import GAME
from engines.john_company.names import Phase
from engines.john_company.rules import steps
from engines.john_company.state import State, copy_of

MILESTONES = (
    Phase.LONDON_SEASON,
    Phase.FAMILY,
    Phase.COMPANY_OPERATION,
    Phase.REVENUE,
    Phase.EVENTS_IN_INDIA,
    Phase.PARLIAMENT,
    Phase.UPKEEP,
)
"""The phases at whose start the weights are fitted."""

USUAL = (0.5, 0.65, 1.0)
"""How much of a point of the hand-made estimate shows in the final score, early,
midway and late. A leader's rivals pull it back."""


class FamilyEvaluation(Evaluation[State, Components]):
    """What the evaluations of `hard` and `master` share."""

    game = GAME
    practice = (
        (3, {}),
        (1, {}),
        (3, {"draft": True}),
        (3, {}),
        (2, {}),
        (3, {}),
        (3, {"scenario": "1813"}),
        (3, {}),
        (1, {"scenario": "1758"}),
        (4, {}),
    )
    practice_games = 400
    decay = 0.7

    @abstractmethod
    def extractor(self, state: State, box: Components, viewer: int) -> FeatureExtractor: ...

    def features(self, state: State, box: Components, contender: int) -> Mapping[str, float]:
        laid_open = copy_of(state)
        for secret in laid_open.secrets:
            holdings.show(secret, 0)
        return self.extractor(state, box, viewer=0).features(laid_open)[contender]

    def elapsed(self, state: State, box: Components) -> float:
        scenario = box.scenarios[state.scenario]
        turns = state.turn - scenario.first_turn + ORDER[state.phase] / len(ORDER)
        return turns / (scenario.last_turn - scenario.first_turn + 1)

    def contenders(self, state: State) -> int:
        return len(state.families)

    def is_settled(self, state: State) -> bool:
        if state.phase not in MILESTONES:
            return False
        return state.agenda == steps.agenda_for(state, GAME.components, state.phase)

    def mode(self, state: State) -> str:
        return "rivals" if state.crown is None else "crown"


class JohnCompanyEvaluation(FamilyEvaluation):
    names = (*LINES, *COUNTS)

    @cached_property
    def weights(self) -> dict[str, Weights]:
        return {
            mode: Weights(
                {name: _tempered(name, it) for name, it in fit.features.items()}, fit.error
            )
            for mode, fit in super().weights.items()
        }

    def extractor(self, state: State, box: Components, viewer: int) -> FeatureExtractor:
        return FeatureExtractor(box, Forecast(state, box), EXPERT, viewer)

    def totals(self, state: State, box: Components, viewer: int) -> list[float]:
        if (result := self.result(state, box)) is not None:
            return result
        weights = self.weights_at(state, box)
        return [
            sum(weights[name] * size for name, size in sheet.items())
            for sheet in self.extractor(state, box, viewer).features(state)
        ]


EVALUATION = JohnCompanyEvaluation()


def _tempered(name: str, fitted: Curve) -> Curve:
    """A weight halfway between the noisy fit and the hand-made one. No asset's is negative."""
    if name not in LINES:
        return fitted[0] / 2, fitted[1] / 2, fitted[2] / 2
    if name == "promises":
        # Too few are outstanding for the fit to see their cost, and a rival would buy them all.
        return USUAL
    pairs = zip(fitted, USUAL, strict=True)
    early, middle, late = ((min(max(it, usual / 4), 2 * usual) + usual) / 2 for it, usual in pairs)
    return early, middle, late
