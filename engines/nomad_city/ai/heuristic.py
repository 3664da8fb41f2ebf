"""What `hard` would do without looking ahead: the best plan for its own turn."""

from collections.abc import Sequence
from statistics import fmean

from engines.ai.policy import DecisionContext, Policy
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.nomad_city.ai.evaluation import EVALUATION
from engines.nomad_city.ai.line import Line
from engines.nomad_city.ai.move_ranking import BY_RANKING, TURNS
from engines.nomad_city.ai.planner import LONGEST_TURN, Planner
from engines.nomad_city.ai.start import Start
from engines.nomad_city.components import Components
from engines.nomad_city.rules.acting import CONFIRM, FINISH
from engines.nomad_city.rules.characters import REVEALS
from engines.nomad_city.state import State, Step
from engines.nomad_city.vocabulary import Prompt, Verb

WIDER_FROM = (50, 400)
"""The budgets at which one more move of each verb is tried."""
PLANNED_ACTIONS = 5
"""How many plain actions are tried later in a plan."""
UNTRIED = (Verb.DECLARE, Verb.FINISH)


def planner_for(context: DecisionContext[State, Components]) -> Planner:
    position = context.position
    return Planner(EVALUATION, position.state, position.components, context.leanings)


def best_lines(context: DecisionContext[State, Components], planner: Planner) -> list[Line]:
    """The best way to the end of the seat's turn after each likely move, best first."""
    position, seat, question = context.position, context.seat, context.question
    state, kind, start = position.state, question.prompt.kind, Start.of(position)
    width = 1 + sum(context.budget >= budget for budget in WIDER_FROM)
    if kind in TURNS:
        lines = _turns(context, planner, width)
    elif kind == Prompt.SELECT:
        lines = [_rehearse(planner, start, move) for move in question.moves]
    elif kind == Prompt.COLLECT and state.step is Step.COLLECT:
        lines = [
            planner.conclude(start, seat, it) for it in (CONFIRM, *planner.thrifts(state, seat))
        ]
    elif CONFIRM in question.moves or kind in BY_RANKING:
        lines = [Line((planner.ranker(state, question).best(),), start)]
    else:
        moves = planner.ranker(state, question).shortlist(width, 2)
        follow = planner.conclude if state.step is Step.END_PHASE else planner.attempt
        lines = [follow(start, seat, move) for move in moves]
        if state.step is Step.ACT:
            lines = _search(planner, lines, width)
    return sorted(lines, key=lambda line: -line.value)


def _rehearse(planner: Planner, before: Start, selection: Move) -> Line:
    """The better side of the Character, if it were revealed at once with no main action."""
    state = Start.at(before.state, planner.box, before.chance).copy()
    seat = state.queue[0]
    state.step, state.queue, cards = Step.ACT, [seat], state.players[seat].cards
    cards.hand.remove(selection.piece)
    cards.face_down = selection.piece
    start = Start.at(state, planner.box, before.chance)
    lines = [planner.attempt(start, seat, move) for move in REVEALS]
    return max(lines, key=lambda line: line.value)._replace(moves=(selection,))


def _turns(context: DecisionContext[State, Components], planner: Planner, width: int) -> list[Line]:
    table, state, seat = context.position.table, context.position.state, context.seat
    start = Start.at(state, planner.box, table.chance)
    if declaration := planner.declaration(table):
        return [Line((declaration,), start)]
    moves = planner.ranker(state, context.question).shortlist(width)
    firsts = [planner.attempt(start, seat, move) for move in moves if move.verb not in UNTRIED]
    draws = [start.with_dice(Chance(context.chance.next_seed())) for _ in range(2 * width - 2)]
    lines = []
    for first, line in zip(firsts, _search(planner, firsts, 2 + width), strict=True):
        # One lucky or unlucky event must not decide where to explore.
        if not first.is_sure and len(first.end.state.deposits) > len(state.deposits):
            others = [planner.attempt(draw, seat, first.moves[0]).lead for draw in draws]
            line = line._replace(lead=line.lead + fmean([first.lead, *others]) - first.lead)
        lines.append(line)
    return [*lines, Line((FINISH,), start, planner.lead(state, seat))]


def _search(planner: Planner, lines: Sequence[Line], beam: int) -> list[Line]:
    """The best line to the end of the turn that a beam search finds after each beginning."""
    best = {line.moves[0]: line for line in lines}
    for _ in range(LONGEST_TURN):
        lines = [
            line.then(step)
            for line in sorted(lines, key=lambda it: -it.hope)[:beam]
            for step in planner.main_actions(line.end, PLANNED_ACTIONS) + planner.reveals(line.end)
        ]
        for line in lines:
            if line.value > best[line.moves[0]].value:
                best[line.moves[0]] = line
    return list(best.values())


class HeuristicPolicy(Policy[State, Components]):
    """Takes the best plan, with no thought of a reply."""

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        return best_lines(context, planner_for(context))[0].moves[:1]
