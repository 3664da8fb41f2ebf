"""`hard`: the likeliest actions, each played on to the end of the turn and evaluated."""

from collections.abc import Sequence
from dataclasses import replace

from engines.ai.lookahead import Candidate, CandidateStats, Lookahead, follow
from engines.ai.policy import DecisionContext
from engines.colony.ai import actions, turn
from engines.colony.ai.actions import At
from engines.colony.ai.evaluation import ColonyEvaluation
from engines.colony.ai.heuristic import HeuristicPolicy
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.planner import WIN
from engines.colony.components import Components
from engines.colony.state import Phase, State
from engines.colony.vocabulary import END_TURN, Prompt, Verb
from engines.core.chance import Chance
from engines.core.moves import Move

WEIGHED = (Prompt.DRAFT, Prompt.FREE_UPGRADE, Prompt.REPLENISH)
"""The questions, besides the Activate phase's, whose every answer is tried."""
HEURISTIC_PRIOR = 0.1
"""The points by which a fork must better the heuristic's answer."""
PURCHASES, DISCARDS = 3, 2
"""The most purchases and the most discards that are tried."""
OUTCLASSED = 1.0
"""The points behind the planner's best at which a purchase is no longer tried."""
LUCKY_FORKS = 6
"""The forks for each candidate when dice are to be rolled. Otherwise one fork tells all."""
COST = 8


class Hard(Lookahead[State, Components]):
    evaluation = ColonyEvaluation()
    heuristic: HeuristicPolicy = HeuristicPolicy()

    def candidates(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        kind, moves, at = context.question.prompt.kind, context.question.moves, context.position
        if kind in WEIGHED:
            (usual,) = self.heuristic.act(context)
            return [
                Candidate((usual,), HEURISTIC_PRIOR),
                *(Candidate((m,)) for m in moves if m != usual),
            ]
        if kind != Prompt.ACTIVATE:
            return []
        outlook = self.heuristic.outlook(at, context.seat)
        step = turn.next_steps(outlook, moves, 1)[0]
        if _costs_nothing(outlook, step.action):
            return [Candidate(actions.spelled(at, [step]))]
        best, *others = actions.purchases(at, outlook, PURCHASES)
        if others and others[0].prior < -WIN / 4:
            return [best]
        discards = (
            each._replace(prior=0) if each.moves[0] == step.action else each
            for each in actions.discards(at, outlook, DISCARDS)
        )
        return [best, *(each for each in others if each.prior > -OUTCLASSED), *discards]

    def rank(
        self, context: DecisionContext[State, Components], candidates: Sequence[Candidate]
    ) -> list[CandidateStats]:
        if any(each.moves[0].verb == Verb.DISCARD for each in candidates):
            budget = min(context.budget, COST * LUCKY_FORKS * len(candidates))
            return super().rank(replace(context, budget=budget), candidates)
        results = [CandidateStats(candidate) for candidate in candidates]
        if len(results) > 1:
            self.sample(context, results, forks=1)
            results.sort(key=lambda it: -it.merit)
        return results

    def rollout(self, position: At, seat: int, chance: Chance) -> State:
        ended = any(answer.move == END_TURN for answer in position.table.answers)
        while (question := position.question) is not None:
            if ended and position.state.phase is not Phase.CLEANUP:
                break
            if question.prompt.kind == Prompt.ACTIVATE:
                outlook = self.heuristic.outlook(position, question.seat)
                steps = turn.next_steps(outlook, question.moves, 1)
                ended = END_TURN in actions.take_steps(position, steps)
            else:
                plan = self.heuristic.act(DecisionContext(question.seat, position, 1, chance))
                follow(position, question.seat, plan)
        return position.table.game.state_decoder.decode(position.checkpoint.state)

    def cost(self, context: DecisionContext[State, Components]) -> float:
        return COST


def _costs_nothing(outlook: Outlook, action: Move) -> bool:
    if action.verb in (Verb.USE, Verb.REACTIVATE):
        return turn.is_free(outlook, action)
    return action.verb == Verb.PRODUCE
