"""The `hard` level: it plans its whole turn, and tries the best plans to the end of the round."""

from collections.abc import Sequence

from engines.ai.lookahead import Candidate, Lookahead
from engines.ai.policy import DecisionContext, Policy
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.nomad_city.ai.economy import BEFORE_ACTIONS
from engines.nomad_city.ai.evaluation import NomadCityEvaluation
from engines.nomad_city.ai.planner import Planner
from engines.nomad_city.ai.policy import BY_INSTINCT, TURNS
from engines.nomad_city.ai.trial import Start
from engines.nomad_city.components import Components
from engines.nomad_city.game import GAME
from engines.nomad_city.rules.acting import CONFIRM
from engines.nomad_city.state import State, Step
from engines.nomad_city.vocabulary import Prompt

EVALUATION = NomadCityEvaluation()
WIDER_FROM = (50, 400)
"""The budgets at which one more move of each verb is tried."""
CLOSE, CLOSE_AT_THE_END = 1.5, 5.0
"""A plan that is more points than this behind the best is not played on."""
PRIOR, PRIOR_AT_THE_END = 1.0, 0.3
"""How much a plan's own lead counts, beside its lead at the end of the round."""
MOST_CANDIDATES = 6
TURN_COST = 4


def _leads(context: DecisionContext[State, Components]) -> dict[Move, float]:
    """Where the likely moves would leave the seat at the end of its turn, best first."""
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
    elif CONFIRM in question.moves or kind in BY_INSTINCT:
        leads = {planner.instinct(state, question).best(): 0}
    else:
        start, moves = Start.of(position), planner.instinct(state, question).shortlist(width, 2)
        if state.step is Step.ACT:
            leads = planner.search([planner.attempt(start, seat, move) for move in moves], width)
        elif state.step is Step.END_PHASE:
            leads = {move: planner.conclude(start, seat, move) for move in moves}
        else:
            leads = {move: planner.attempt(start, seat, move).lead for move in moves}
    return dict(sorted(leads.items(), key=lambda item: -item[1]))


class Planned(Policy[State, Components]):
    """Takes the best plan, with no thought of a reply."""

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        return (next(iter(_leads(context))),)


class Hard(Lookahead[State, Components]):
    evaluation = EVALUATION
    instinct = Planned()

    def candidates(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        state, leads = context.position.state, _leads(context)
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
        instinct = Planner(EVALUATION, state, context.position.components).instinct(
            state, context.question
        )
        return [
            Candidate((move,)) for move in dict.fromkeys([*_leads(context), *instinct.ranked()])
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
