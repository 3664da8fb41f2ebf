"""The game's last turn and what follows it, which every level plays by the final result."""

from math import inf
from statistics import fmean

from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.nomad_city.ai.evaluation import EVALUATION
from engines.nomad_city.ai.line import Line
from engines.nomad_city.ai.move_ranking import JOURNEYS
from engines.nomad_city.ai.planner import Planner
from engines.nomad_city.ai.start import Start
from engines.nomad_city.ai.turn_search import TurnSearch
from engines.nomad_city.components import Components
from engines.nomad_city.rules import scoring
from engines.nomad_city.rules.acting import CONFIRM
from engines.nomad_city.state import State, Step

WIN = 100
"""What a win is worth beside the margin, in points."""
FEWEST_LINES = 40
GAMBLES, DRAWS = 8, 6
"""The most lines that draw a card and are tried again, and with how many other draws."""


def result(state: State, seat: int, win: float = WIN) -> float:
    """The seat's final margin over its best rival, and its share of the win."""
    outcome = scoring.outcome(state)
    scores, winners = list(outcome.scores), outcome.winners
    return scores.pop(seat) - max(scores) + win * (seat in winners) / len(winners)


class FinalPlanner(Planner):
    """Values a table by playing the rest of the game, in which nobody has a turn left."""

    def lead(self, state: State, seat: int) -> float:
        start = Start.at(state, self.box, Chance(0))
        if state.step is Step.ACT:
            start = self.end_turn(start)
        return result(self.finish_round(start).state, seat)


def is_ending(context: DecisionContext[State, Components]) -> bool:
    state = context.position.state
    if state.round < context.position.components.rules.rounds:
        return False
    if state.step is Step.ACT:
        return state.queue == [context.seat]
    return state.step in (Step.COLLECT, Step.END_PHASE)


def best_ending(context: DecisionContext[State, Components], lines: int) -> tuple[Move, ...]:
    """The plan with the best result, of about so many. Each is scored by the rules."""
    position, seat, question = context.position, context.seat, context.question
    planner = FinalPlanner(EVALUATION, position.state, position.components)
    if position.state.step is not Step.ACT:
        moves = question.moves
        if question.prompt.kind in JOURNEYS:
            moves = (CONFIRM, *planner.thrifts(position.state, seat))
        endings = [planner.conclude(Start.of(position), seat, move) for move in moves]
        return max(endings, key=lambda line: line.lead).moves
    found = TurnSearch.at(context, planner).lines(FEWEST_LINES + lines)
    best, most, tried = found[0], -inf, set[Move]()
    for line in found:
        if line.lead <= most:
            break
        if line.is_sure:
            return line.moves
        if line.moves[0] not in tried and len(tried) < GAMBLES:
            tried.add(line.moves[0])
            if (expected := _expected(context, planner, line)) > most:
                best, most = line, expected
    return best.moves


def _expected(context: DecisionContext[State, Components], planner: Planner, line: Line) -> float:
    """The mean result of a plan that draws a card. Every plan meets the same draws."""
    forks = (context.position.resample(context.seat, seed) for seed in range(DRAWS))
    ends = (planner.finish_round(planner.after(it, context.seat, line.moves)) for it in forks)
    return fmean([result(end.state, context.seat) for end in ends])
