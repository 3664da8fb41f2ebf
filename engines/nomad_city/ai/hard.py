"""The `hard` level: it plans its whole turn, and tries the best plans to the end of the round."""

from collections.abc import Sequence

from engines.ai.lookahead import Candidate, Lookahead
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.position import Position
from engines.nomad_city.ai.economy import BEFORE_ACTIONS
from engines.nomad_city.ai.heuristic import EVALUATION, HeuristicPolicy, leads_after
from engines.nomad_city.ai.planner import Planner
from engines.nomad_city.ai.policy import TURNS
from engines.nomad_city.ai.trial import Start
from engines.nomad_city.components import Components
from engines.nomad_city.game import GAME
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

    def candidates(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        state, leads = context.position.state, leads_after(context)
        best, kind = max(leads.values()), context.question.prompt.kind
        ending = state.round == context.position.components.rules.rounds
        close, prior = (CLOSE_AT_THE_END, PRIOR_AT_THE_END) if ending else (CLOSE, PRIOR)
        weighty = kind in (*TURNS, Prompt.SELECT) or (ending and state.step is Step.ACT)
        return [
            Candidate((move,), prior * (lead - best))
            for move, lead in leads.items()
            if best - lead <= close
        ][: MOST_CANDIDATES if weighty else 1]

    def alternatives(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        state = context.position.state
        ranker = Planner(EVALUATION, state, context.position.components).ranker(
            state, context.question
        )
        return [
            Candidate((move,)) for move in dict.fromkeys([*leads_after(context), *ranker.ranked()])
        ]

    def rollout(self, position: Position[State, Components], seat: int, chance: Chance) -> State:
        box, question = position.components, position.question
        if (next_round := position.next_round) is not None:
            return GAME.state_decoder.decode(next_round.state)
        if question is None:
            return position.state
        planner = Planner(EVALUATION, position.state, box)
        if question.prompt.kind in TURNS:
            table = Start.at(position.state, box, position.table.chance).table()
        else:
            table = Start.of(position).table()
            planner.finish_step(table)
        return planner.finish_round(table)

    def cost(self, context: DecisionContext[State, Components]) -> float:
        state, turns = context.position.state, 0
        if state.step is Step.ACT:
            turns = len(state.queue)
        elif state.step in BEFORE_ACTIONS:
            turns = len(state.players) * context.position.components.rules.turns
        return TURN_COST * (1 + turns)
