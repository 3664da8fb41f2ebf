"""The plans that `master` thinks worth playing on."""

from collections import Counter
from statistics import fmean

from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.nomad_city.ai.heuristic import best_lines
from engines.nomad_city.ai.line import Line
from engines.nomad_city.ai.master_planner import MasterPlanner
from engines.nomad_city.ai.start import Start
from engines.nomad_city.ai.turn_search import TurnSearch
from engines.nomad_city.components import Components
from engines.nomad_city.state import State, Step
from engines.nomad_city.vocabulary import Prompt

LINES_PER_BUDGET, FEWEST_LINES = 0.3, 20
"""The ways to finish a turn that are searched."""
CLOSE, CLOSE_AT_THE_END = 1.5, 5.0
"""The points behind the best at which a plan is no longer played on."""
MOST_CANDIDATES, MOST_AT_THE_END = 6, 12
LUCK = 2.0
"""The points by which a poor event may have made a plan look worse than it is."""
DRAWS = 3
"""How many other draws a plan that draws a card is tried with, before it is ranked."""


def shortlist(context: DecisionContext[State, Components], planner: MasterPlanner) -> list[Line]:
    """Best first. There is only one where a play-out would show more luck than difference."""
    state, kind = context.position.state, context.question.prompt.kind
    is_last = state.round == planner.box.rules.rounds
    close, most = (CLOSE_AT_THE_END, MOST_AT_THE_END) if is_last else (CLOSE, MOST_CANDIDATES)
    if state.step is Step.ACT and state.queue[0] == context.seat:
        lines = _plans(context, planner, close, most)
    elif kind in (Prompt.SELECT, Prompt.SETTLE):
        lines = _openings(context, planner)
    else:
        lines = (_openings if kind == Prompt.SCRAP else best_lines)(context, planner)[:1]
    return [line for line in lines[:most] if lines[0].value - line.value <= close]


def _openings(context: DecisionContext[State, Components], planner: MasterPlanner) -> list[Line]:
    """Each move of a step before the turns, best first."""
    start = Start.of(context.position)
    lines = [planner.attempt(start, context.seat, move) for move in context.question.moves]
    if not lines[0].is_sure:
        starts = [Start.of(context.resample()) for _ in range(DRAWS)]
        for n, line in enumerate(lines):
            others = [planner.attempt(it, context.seat, line.moves[0]).lead for it in starts]
            lines[n] = line._replace(moves=line.moves[:1], lead=fmean([line.lead, *others]))
    return sorted(lines, key=lambda line: -line.value)


def _plans(
    context: DecisionContext[State, Components], planner: MasterPlanner, close: float, most: int
) -> list[Line]:
    """The best plans for the rest of the turn that differ in more than a detail, best first."""
    state, seat = context.position.state, context.seat
    lines = TurnSearch.at(context, planner).lines(
        FEWEST_LINES + round(LINES_PER_BUDGET * context.budget)
    )
    plans, alike = dict[tuple[object, ...], Line](), Counter[tuple[object, ...]]()
    for line in lines:
        if lines[0].value - line.value > close + 2 * LUCK or len(plans) >= 2 * most:
            break
        end = line.end.state
        player, census = end.players[seat], planner.cache.census(end)
        gist = (player.city, *sorted(player.cells), player.cards.face_down, *end.deposits)
        if (key := (gist, *census.leads(seat))) not in plans and alike[gist] < most // 3:
            plans[key] = line
            alike[gist] += 1
    draws = [Chance(context.chance.next_seed()) for _ in range(DRAWS)]
    for key, line in plans.items():
        # One lucky or unlucky event must not decide where to explore.
        if len(line.end.state.deposits) > len(state.deposits):
            leads = [planner.redrawn(context.position, seat, line.moves, it) for it in draws]
            plans[key] = line._replace(lead=fmean([line.lead, *leads]))
    return sorted(plans.values(), key=lambda line: -line.value)
