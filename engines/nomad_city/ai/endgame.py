"""The game's last turn and what follows it, which every level plays by the final result."""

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
GAMBLES, DRAWS = 4, 6
"""How many lines that draw a card are tried again, and with how many other draws."""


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
    """The plan with the best result, of about so many. It is exact where there are no more."""
    position, seat, question = context.position, context.seat, context.question
    planner = FinalPlanner(EVALUATION, position.state, position.components)
    if position.state.step is not Step.ACT:
        moves = question.moves
        if question.prompt.kind in JOURNEYS:
            moves = (CONFIRM, *planner.thrifts(position.state, seat))
        endings = [planner.conclude(Start.of(position), seat, move) for move in moves]
        return max(endings, key=lambda line: line.lead).moves
    found = TurnSearch.at(context, planner).lines(FEWEST_LINES + lines)
    sure = next((n for n, line in enumerate(found) if line.is_sure), len(found))
    gambles = list({line.moves[:1]: line for line in reversed(found[:sure])}.values())
    gambles = sorted(gambles, key=lambda line: -line.lead)[:GAMBLES]
    forks = [context.resample() for _ in range(DRAWS if gambles else 0)]

    def expected(line: Line) -> float:
        if line.is_sure:
            return line.lead
        ends = [planner.finish_round(planner.after(fork, seat, line.moves)) for fork in forks]
        return fmean([result(end.state, seat) for end in ends])

    return max([*found[sure : sure + 1], *gambles], key=expected).moves
