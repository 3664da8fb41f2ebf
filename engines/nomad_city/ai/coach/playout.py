"""Plays a position on as `master` does in its trials, but move by move, so that it is logged."""

from collections.abc import Sequence

from engines.core.moves import Move
from engines.core.position import Position
from engines.nomad_city.ai.coach import clock
from engines.nomad_city.ai.endgame import FinalPlanner
from engines.nomad_city.ai.evaluation import EVALUATION
from engines.nomad_city.ai.master import LAST_WORD_LINES
from engines.nomad_city.ai.move_ranking import TURNS
from engines.nomad_city.ai.planner import Planner
from engines.nomad_city.ai.start import Start
from engines.nomad_city.ai.turn_search import TurnSearch
from engines.nomad_city.components import Components
from engines.nomad_city.rules.acting import FINISH
from engines.nomad_city.state import State

FINISHING_LINES, FINISHING_LAST_LINES = 16, 40
"""How widely the rest of a turn is searched that broke off at a draw, and of the game's last."""


def play_on(position: Position[State, Components], seat: int, planner: Planner) -> None:
    state, box = position.state, position.components
    is_broken_off = clock.is_turn_of(state, seat) and not clock.begins_turn(state)
    while (question := position.question) is not None:
        if is_broken_off and question.seat == seat and clock.is_turn_of(state, seat):
            _follow(position, _rest_of_turn(position, planner))
            is_broken_off = False
        elif question.prompt.kind not in TURNS:
            position.play(planner.answer(state, question))
        elif clock.turns_left(state, box) == 1:
            _follow(position, _searched(position, planner, LAST_WORD_LINES))
        else:
            steps = planner.greedy_steps(_start(position))
            _follow(position, [*(move for step in steps for move in step.moves), FINISH])


def _rest_of_turn(position: Position[State, Components], planner: Planner) -> Sequence[Move]:
    """A greedy end would undervalue every action that draws a card, such as any Build."""
    state, box = position.state, position.components
    if clock.turns_left(state, box) == 1:
        return _searched(position, FinalPlanner(EVALUATION, state, box), FINISHING_LAST_LINES)
    return _searched(position, planner, FINISHING_LINES)


def _searched(position: Position[State, Components], planner: Planner, most: int) -> Sequence[Move]:
    return TurnSearch(planner, _start(position)).lines(most)[0].moves


def _start(position: Position[State, Components]) -> Start:
    """A planner keeps the dice that it is given, so it has a copy."""
    assert position.question is not None
    if position.question.prompt.kind not in TURNS:
        return Start.of(position.branch())
    return Start.at(position.state, position.components, position.table.chance.copy())


def _follow(position: Position[State, Components], plan: Sequence[Move]) -> None:
    """Play a plan for this turn, with the rivals' answers that it holds."""
    state, box = position.state, position.components
    turn = clock.turn_under_way(state, box)
    for move in plan:
        if clock.turn_under_way(state, box) != turn or position.offered(move) is None:
            return
        position.play(move)
