"""What `hard` would do without looking ahead: the best plan for its own turn."""

from collections.abc import Sequence

from engines.ai.policy import DecisionContext, Policy
from engines.core.moves import Move
from engines.nomad_city.ai.evaluation import NomadCityEvaluation
from engines.nomad_city.ai.planner import Planner
from engines.nomad_city.ai.policy import BY_RANKING, TURNS
from engines.nomad_city.ai.trial import Start
from engines.nomad_city.components import Components
from engines.nomad_city.rules.acting import CONFIRM
from engines.nomad_city.state import State, Step
from engines.nomad_city.vocabulary import Prompt

EVALUATION = NomadCityEvaluation()
WIDER_FROM = (50, 400)
"""The budgets at which one more move of each verb is tried."""


def leads_after(context: DecisionContext[State, Components]) -> dict[Move, float]:
    """The seat's lead at the end of its turn after each likely move, best first."""
    position, seat, question = context.position, context.seat, context.question
    state, kind = position.state, question.prompt.kind
    planner = Planner(EVALUATION, state, position.components)
    width = 1 + sum(context.budget >= budget for budget in WIDER_FROM)
    if kind in TURNS:
        leads = planner.turns(position.table, question, width, context.chance)
    elif kind == Prompt.SELECT:
        leads = {move: planner.rehearse(position.table, move.piece) for move in question.moves}
    elif kind == Prompt.COLLECT and state.step is Step.COLLECT:
        moves = [CONFIRM, *planner.thrifts(state, seat)]
        leads = {move: planner.conclude(Start.of(position), seat, move) for move in moves}
    elif CONFIRM in question.moves or kind in BY_RANKING:
        leads = {planner.ranker(state, question).best(): 0}
    else:
        start, moves = Start.of(position), planner.ranker(state, question).shortlist(width, 2)
        if state.step is Step.ACT:
            leads = planner.search([planner.attempt(start, seat, move) for move in moves], width)
        elif state.step is Step.END_PHASE:
            leads = {move: planner.conclude(start, seat, move) for move in moves}
        else:
            leads = {move: planner.attempt(start, seat, move).lead for move in moves}
    return dict(sorted(leads.items(), key=lambda item: -item[1]))


class HeuristicPolicy(Policy[State, Components]):
    """Takes the best plan, with no thought of a reply."""

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        return (next(iter(leads_after(context))),)
