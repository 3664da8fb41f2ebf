"""Games played on by a manager."""

from collections.abc import Callable
from typing import TypeAlias

from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import Runner, step_ends
from engines.core.table import Question
from engines.pampero.ai.heuristic import MANAGER
from engines.pampero.components import Components
from engines.pampero.rival.choices import Manager
from engines.pampero.rules import actions, year
from engines.pampero.rules.table import Table
from engines.pampero.state import State, Step

Chooser: TypeAlias = Callable[[Question], Move]

RETRIEVALS_A_YEAR = 0.4


def managing(runner: Runner[State, Components], manager: Manager = MANAGER) -> Chooser:
    """The manager's answer to any of the runner's questions."""
    state, box = runner.state, runner.components
    return lambda it: manager.choose(state, box, it.seat, it.prompt, it.moves)


def forecast(position: Position[State, Components], seat: int, move: Move) -> float:
    """The seat's final lead if it makes this move, and the other companies stand still."""
    runner = position.runner(step_ends)
    state, choose = runner.state, managing(runner)
    runner.play(move)
    while runner.run(choose).step is not Step.OVER:
        while state.step is Step.ACT and state.active != seat:
            _stand_still(Table(runner.table, {}))
        runner.go_on()
    money = [company.money for company in state.companies]
    return money.pop(seat) - sum(money) / len(money)


def _stand_still(table: Table) -> None:
    """Pass the active company's turn, though its disc keeps the usual pace."""
    state = table.state
    retrievals = state.companies[state.active].time - (state.year - 1)
    if retrievals < int(state.year * RETRIEVALS_A_YEAR):
        year.advance_time(table, state.active)
    actions.end_turn(table)
