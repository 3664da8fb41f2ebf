"""The two levels: a beginner's rules of thumb, and better ones checked by playing ahead."""

from collections.abc import Sequence

from engines.ai.policy import DecisionContext, Policy
from engines.core.moves import Move
from engines.pampero.ai.heuristic import HeuristicPolicy
from engines.pampero.ai.params import BEGINNER, EXPERT
from engines.pampero.ai.playout import forecast
from engines.pampero.components import Components
from engines.pampero.rival.choices import Manager
from engines.pampero.rival.worth import Worth
from engines.pampero.state import State
from engines.pampero.vocabulary import Prompt

SHARES: dict[str, float] = {
    Prompt.TURN: 0.25,
    Prompt.DEED: 0.06,
    Prompt.TAKE_BACK: 0.1,
    Prompt.CLEAR_SITE: 0.05,
    Prompt.BULLDOZER: 0.05,
    Prompt.FIRST_BONUS: 0.05,
    Prompt.SPECIALIST: 0.06,
    Prompt.PRICE: 0.05,
}
"""The turns to play ahead at each prompt, as a share of the budget."""
OUTCLASSED = 15
"""The distance below the best rating at which a move is no longer played out."""
TRUST = 0.5
"""The weight of a move's rating beside its one forecast, which is apt to be lucky."""


class Easy(HeuristicPolicy):
    manager = Manager(BEGINNER)


class Normal(Policy[State, Components]):
    manager = Manager(EXPERT)

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        state, box, question = context.position.state, context.position.components, context.question
        ratings = self.manager.rate(state, box, context.seat, question.prompt, question.moves)
        # Moves that are rated exactly alike are nearly always the same move in two guises.
        distinct = dict(zip(reversed(ratings), reversed(question.moves), strict=True))
        turns = Worth(state, box, context.seat, self.manager.params).turns + 1
        width = max(1, int(context.budget * SHARES.get(question.prompt.kind, 0) / turns))
        ranked = sorted(distinct, reverse=True)[:width]
        ranked = [rating for rating in ranked if rating > ranked[0] - OUTCLASSED]
        if len(ranked) == 1:
            return (distinct[ranked[0]],)

        def promise(rating: float) -> float:
            return TRUST * rating + forecast(context, distinct[rating], self.manager.choose)

        return (distinct[max(ranked, key=promise)],)
