"""A seat's last turn, which is played to the final score and needs no evaluation."""

from collections.abc import Sequence
from math import ceil, sqrt
from typing import NamedTuple

from engines.ai.policy import DecisionContext
from engines.core.moves import Move
from engines.core.position import Position
from engines.pampero.ai.heuristic import GUIDE
from engines.pampero.ai.lines import Line, actions_of
from engines.pampero.ai.playout import managing
from engines.pampero.components import Components
from engines.pampero.rules import scoring, year
from engines.pampero.rules.actions import FEWEST_TO_RETRIEVE, RETRIEVE_ALL
from engines.pampero.state import State, Step

BREADTH = 4
"""A search that is cut short must have tried every card, and not one card in every way."""
LINES_FOR_A_WIN = 800
REACH = 100
"""The most that other lines make up after the first. It falls by the root of the number tried."""
LINES_A_BUDGET = 1.5
"""Lines that end the game need no evaluation, and so cost less than others."""
REPLIES_SHARE = 8
"""A rival's replies get one line for so many of the seat's own."""


class Result(NamedTuple):
    share: float
    """Of the win."""
    margin: int
    """Over the richest rival."""


def result(state: State, who: int) -> Result:
    ranks = [scoring.rank(company) for company in state.companies]
    share = (ranks[who] == max(ranks)) / ranks.count(max(ranks))
    money = [company.money for company in state.companies]
    return Result(share, money.pop(who) - max(money))


def is_last_action(state: State, box: Components, seat: int) -> bool:
    """Whether the game is sure to end before the seat has another turn."""
    if state.step is Step.SCORE:
        return state.scorings == scoring.FINAL
    rounds, place = divmod(state.turn, len(state.order))
    is_last_round = rounds == box.limits.actions - 1 and state.step is not Step.CONSOLIDATE
    return is_last_round and place >= state.order.index(seat) and not year.has_next(state, box)


def may_end_the_game(state: State, box: Components) -> bool:
    """Whether no further turn need follow the action under way."""
    if state.step is Step.SCORE:
        return state.scorings == scoring.FINAL
    if state.step is Step.CONSOLIDATE or state.turn < box.limits.actions * len(state.order) - 1:
        return False
    may_retrieve = state.step is Step.ACT and state.action is None
    may_hasten = may_retrieve and len(state.companies[state.active].played) >= FEWEST_TO_RETRIEVE
    years = year.years_until(state, box, scoring.FINAL)
    return years - (may_hasten and year.alone_holds_back(state, box, state.active)) <= 1


def winning_action(context: DecisionContext[State, Components], least: int = 1) -> Sequence[Move]:
    """An action that ends the game with the seat's win, if any: the best of `least` or more."""
    position, box = context.position, context.position.components
    if not may_end_the_game(position.state, box):
        return ()
    if year.has_next(position.state, box):
        runner = position.runner()
        runner.play(RETRIEVE_ALL)
        ending = result(runner.run(managing(runner, GUIDE)), context.seat)
        return (RETRIEVE_ALL,) if ending.share == 1 else ()
    endings: dict[tuple[Move, ...], Result] = {}
    for line in actions_of(position, {}, LINES_FOR_A_WIN, BREADTH):
        endings[line.moves] = result(_finish(line.end), context.seat)
        share, margin = max(endings.values())
        is_enough = share == 1 and len(endings) >= least
        if is_enough or -margin > REACH / sqrt(len(endings)) or context.is_out_of_time:
            break
    wins = [moves for moves, ending in endings.items() if ending.share == 1]
    return max(wins, key=endings.__getitem__, default=())


def best_last_action(context: DecisionContext[State, Components]) -> Sequence[Move]:
    """The action that ends best, if each rival still to move makes its own best reply."""
    line, ending = best_line(context)
    if result(ending, context.seat).share < 1 and context.budget < LINES_FOR_A_WIN:
        return winning_action(context) or line.moves
    return line.moves


def best_line(context: DecisionContext[State, Components]) -> tuple[Line[None], State]:
    """The best of the lines that the budget allows, and the table at the end of the game."""
    state = context.position.state
    turns = len(state.order) - state.turn % len(state.order) if state.step is not Step.SCORE else 1
    return _solve(context, context.position, ceil(LINES_A_BUDGET * context.budget / turns))


def _solve(
    context: DecisionContext[State, Components], position: Position[State, Components], most: int
) -> tuple[Line[None], State]:
    """The deciding seat's best line, and the table at the end of it.

    Every line is first finished by the manager. The best is then given the rivals' best replies,
    and so on, until one is still the best after them.
    """
    assert position.question is not None
    seat, endings = position.question.seat, []
    for line in actions_of(position, {}, most, BREADTH):
        endings.append((line, _finish(line.end), line.end.state.step is not Step.ACT))
        if context.is_out_of_time:
            break
    for answered in range(REPLIES_SHARE + 1):
        endings.sort(key=lambda it: result(it[1], seat), reverse=True)
        line, ending, is_answered = endings[0]
        if is_answered or most < REPLIES_SHARE or context.is_out_of_time:
            return line, ending
        if answered < REPLIES_SHARE:
            reply = line.end.branch()
            if reply.question is not None:
                ending = _solve(context, reply, most // REPLIES_SHARE)[1]
            endings[0] = line, ending, True
    return next((line, ending) for line, ending, is_answered in endings if is_answered)


def _finish(position: Position[State, Components]) -> State:
    runner = position.runner()
    return runner.run(managing(runner, GUIDE))
