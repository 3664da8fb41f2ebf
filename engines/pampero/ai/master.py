"""`master`: plans its own turns to come, and solves its last one."""

from collections.abc import Sequence
from math import log2

from engines.ai.lookahead import Candidate, CandidateStats
from engines.ai.master import Learner
from engines.ai.policy import DecisionContext
from engines.ai.styles import bonus
from engines.core.moves import Move
from engines.pampero.ai import endgame, traits
from engines.pampero.ai.hard import Hard
from engines.pampero.ai.lines import TRUST, actions_of, replayed
from engines.pampero.ai.planning import Planner, PlanStats
from engines.pampero.ai.prospects import MasterEvaluation
from engines.pampero.components import Components
from engines.pampero.state import State
from engines.pampero.vocabulary import Prompt

MINOR_SHARE = 0.4
"""The share of the budget for a question that does not begin a turn."""


class Master(Learner[State, Components], Hard):
    evaluation_type = MasterEvaluation
    practice = ((2, {}), (2, {}), (3, {}), (2, {}), (2, {"longer_game": True}), (2, {}), (4, {}))
    practice_budget = 14
    practice_forces = (1, 2, 2, 4)
    margin = 2.0
    heed = 0.4

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        position = context.position
        if endgame.is_last_action(position.state, position.components, context.seat):
            return endgame.best_last_action(context)
        return super().act(context)

    def candidates(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        state, box = context.position.state, context.position.components
        return [
            Candidate(it.moves, 0, -it.regret / TRUST, traits.of_action(state, box, it.moves))
            for it in actions_of(context.position, context.leanings, _reach(context)[0])
        ]

    def rank(
        self, context: DecisionContext[State, Components], candidates: Sequence[Candidate]
    ) -> list[CandidateStats]:
        """Rank the actions by how long their plans stay in the beam, and then by the best."""
        planner, plans = Planner(context, self.evaluation), []
        for candidate in candidates:
            end = replayed(context.position, candidate.moves)
            liking = bonus(context.style.leanings, candidate.traits)
            plans.append(planner.appraise(PlanStats(candidate, liking), end))
        width, turns = _reach(context)
        planner.search(plans, width, turns - 1)
        return sorted((plan.first for plan in plans), key=lambda it: (-it.forks, -it.merit))


def _reach(context: DecisionContext[State, Components]) -> tuple[int, int]:
    """How many lines are tried for each turn, and for how many turns."""
    lines = context.budget * 2 / len(context.position.state.companies)
    lines *= 1 if context.question.prompt.kind == Prompt.TURN else MINOR_SHARE
    turns = max(1, round(log2(lines)) - 2)
    return max(2, round(lines / turns)), turns
