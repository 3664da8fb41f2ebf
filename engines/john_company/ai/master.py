"""`master`: `hard`'s search, over a deeper reading of money and of the Company's life.

That reading is of families, and does worse than `hard`'s against the Crown, so there it uses that.
"""

from collections.abc import Sequence
from statistics import fmean

from engines.ai.evaluation import Evaluation
from engines.ai.lookahead import Candidate, CandidateStats
from engines.ai.master import Generation, Learner
from engines.core.moves import Move
from engines.core.runner import Until
from engines.john_company.ai import horizon
from engines.john_company.ai.evaluation import FamilyEvaluation
from engines.john_company.ai.hard import Hard
from engines.john_company.ai.heuristic import HeuristicPolicy
from engines.john_company.ai.params import FORESIGHT
from engines.john_company.ai.policy import Context
from engines.john_company.ai.valuation import ending, purse
from engines.john_company.ai.valuation.farsighted import FarsightedOutlook
from engines.john_company.ai.valuation.features import LINES, FeatureExtractor
from engines.john_company.ai.valuation.lifespan import Lifespan
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings
from engines.john_company.components import Components
from engines.john_company.names import Phase
from engines.john_company.state import State

A_WIN, A_POINT = 10.0, 0.3
"""What a sure win and a point of lead count for. In a close game a point comes to about 1."""


class MasterEvaluation(FamilyEvaluation):
    names = (*(it for it in LINES if it not in ("cash", "income")), *purse.COUNTS)

    def extractor(self, state: State, box: Components, viewer: int) -> FeatureExtractor:
        return purse.PurseExtractor(box, Lifespan(state, box), FORESIGHT, viewer)

    def mode(self, state: State) -> str:
        return "rivals"

    def is_settled(self, state: State) -> bool:
        # No estimate counts the pensioners of an attrition that is about to be rolled.
        return state.phase is not Phase.LONDON_SEASON and super().is_settled(state)

    def totals(self, state: State, box: Components, viewer: int) -> list[float]:
        if state.crown is not None or holdings.is_over(state):
            return Hard.evaluation.totals(state, box, viewer)
        return list(FarsightedOutlook(state, box, viewer, FORESIGHT, self).worths)

    def lead(self, state: State, box: Components, seat: int) -> float:
        """Mostly the seat's chance of winning, which is exact once only Final Scoring is left."""
        if state.crown is not None:
            return Hard.evaluation.lead(state, box, seat)
        wins: Sequence[float]
        scores: Sequence[float]
        if ending.is_solvable(state):
            wins, scores = zip(*ending.endings(state, box), strict=True)
        elif (result := self.result(state, box)) is not None:
            outcome = self.game.outcome(state, box)
            assert outcome is not None
            wins, scores = [it in outcome.winners for it in range(state.seats)], result
        else:
            scores = FarsightedOutlook(state, box, seat, FORESIGHT, self).worths
            wins = self._odds(scores, state, box)
        rivals = fmean(score for family, score in enumerate(scores) if family != seat)
        return A_WIN * wins[seat] + A_POINT * (scores[seat] - rivals)


class FarsightedPolicy(HeuristicPolicy):
    """What `master` does without search."""

    params = FORESIGHT

    def __init__(self, evaluation: Evaluation[State, Components]) -> None:
        self._evaluation = evaluation

    def outlook(self, context: Context) -> Outlook:
        state, box = context.position.state, context.position.components
        if holdings.is_over(state) or state.crown is not None:
            return Hard.heuristic.outlook(context)
        return FarsightedOutlook(
            state, box, context.seat, self.params, self._evaluation, context.leanings
        )


class Master(Learner[State, Components], Hard):
    evaluation_type = MasterEvaluation
    practice = ((3, {}), (3, {"draft": True}), (4, {}))
    practice_budget = 120
    heed = 1.5

    def __init__(self, generation: Generation | None = None) -> None:
        super().__init__(generation)
        self.heuristic = FarsightedPolicy(self.evaluation)

    def interject(self, context: Context) -> Move | None:
        return super().interject(self.taught(context))

    def rank(self, context: Context, candidates: Sequence[Candidate]) -> list[CandidateStats]:
        """In one round and not by a race, since most rollouts hold no dice."""
        return Hard.rank(self, context, candidates)

    def horizon(self, start: State, box: Components) -> Until[State]:
        return horizon.scoring_is_due(start, box)
