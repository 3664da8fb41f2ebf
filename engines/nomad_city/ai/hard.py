"""The `hard` level: it plans its whole turn, and tries the best plans to the end of the round."""

from collections.abc import Sequence

from engines.ai.lookahead import Candidate, Lookahead, follow
from engines.ai.policy import DecisionContext
from engines.core.moves import Move
from engines.core.position import Position
from engines.nomad_city.ai.economy import BEFORE_ACTIONS
from engines.nomad_city.ai.endgame import best_ending, is_ending
from engines.nomad_city.ai.evaluation import EVALUATION
from engines.nomad_city.ai.heuristic import HeuristicPolicy, best_lines, planner_for
from engines.nomad_city.ai.move_ranking import DETAIL_MARGIN, TURNS
from engines.nomad_city.ai.planner import Planner, opens_round
from engines.nomad_city.components import Components
from engines.nomad_city.state import State, Step
from engines.nomad_city.vocabulary import Prompt

CLOSE, CLOSE_AT_THE_END = 1.5, 5.0
"""The points behind the best at which a plan is no longer played on."""
PRIOR, PRIOR_AT_THE_END = 1.0, 0.3
"""How much a plan's own lead counts, beside its lead at the end of the round."""
MOST_CANDIDATES = 6
TURN_COST = 4


class Hard(Lookahead[State, Components]):
    evaluation = EVALUATION
    heuristic = HeuristicPolicy()
    margin = 0.3
    heed = 0.8

    def candidates(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        if is_ending(context):
            return [Candidate(best_ending(context, context.budget))]
        state, planner = context.position.state, planner_for(context)
        lines, kind = best_lines(context, planner), context.question.prompt.kind
        ending = state.round == context.position.components.rules.rounds
        close, prior = (CLOSE_AT_THE_END, PRIOR_AT_THE_END) if ending else (CLOSE, PRIOR)
        weighty = kind in (*TURNS, Prompt.SELECT) or (ending and state.step is Step.ACT)
        if not weighty:
            values = {line.moves[:1]: line.value for line in lines}
            return [Candidate(context.near_best(values, DETAIL_MARGIN))]
        return [
            Candidate(
                line.moves[:1],
                prior * (line.value - lines[0].value),
                line.value,
                planner.traits(state, line.end.state, context.seat),
            )
            for line in lines[:MOST_CANDIDATES]
            if lines[0].value - line.value <= close
        ]

    def rollout(
        self, fork: Position[State, Components], seat: int, moves: Sequence[Move], seed: int
    ) -> State:
        position = fork.branch(until=opens_round)
        follow(position, seat, moves)
        planner = Planner(EVALUATION, position.state, position.components)
        return planner.finish_round(planner.resume(position)).state

    def cost(self, context: DecisionContext[State, Components]) -> float:
        state, turns = context.position.state, 0
        if state.step is Step.ACT:
            turns = len(state.queue)
        elif state.step in BEFORE_ACTIONS:
            turns = len(state.players) * context.position.components.rules.turns
        return TURN_COST * (1 + turns)
