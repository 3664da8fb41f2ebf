"""Warnings that the Company is near failure, or the game near its end."""

from collections.abc import Iterator

from engines.core.events import Note, note
from engines.john_company.common.company import has_failed
from engines.john_company.common.holdings import is_over
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Alert
from engines.john_company.names import Phase, presided_by
from engines.john_company.rules import revenue
from engines.john_company.state import State, Step, Task

NEAR_FAILURE = 2
"""The Standing from which any emergency loan fails the Company."""


def alerts(state: State, box: Components) -> Iterator[Note]:
    if is_over(state):
        return
    if has_failed(state):
        yield note(Alert.HAS_FAILED)
        return
    if revenue.is_sure_to_fail(state, box):
        yield note(Alert.SURE_TO_FAIL)
        return
    is_operating = state.phase is Phase.COMPANY_OPERATION
    needed = revenue.balance_to_survive(state, box) if is_operating else 0
    if needed is not None and state.balance < needed:
        yield note(
            Alert.FAILS_AT_REVENUE, spaces=state.standing, balance=state.balance, needed=needed
        )
    elif state.standing <= max(NEAR_FAILURE, state.regions_lost + 1):
        yield note(Alert.NEAR_FAILURE, spaces=state.standing)
    elif _is_revenue_near(state):
        left = state.standing - revenue.spaces_lost(state, box, state.balance)
        if left <= NEAR_FAILURE:
            yield note(Alert.SLIPS_AT_REVENUE, spaces=left, balance=state.balance)
    if state.turn == box.scenarios[state.scenario].last_turn:
        yield note(Alert.LAST_TURN)


def _is_revenue_near(state: State) -> bool:
    """From the last President's turn until expenses are settled. Before, a low Balance is usual."""
    if state.phase is Phase.REVENUE:
        return state.task.step is Step.EXPENSES or Task(Step.EXPENSES) in state.agenda
    waiting = (it.subject for it in state.agenda if it.step is Step.OPEN_OFFICE)
    is_before_revenue = state.phase in (Phase.COMPANY_OPERATION, Phase.BONUSES)
    return is_before_revenue and not any(map(presided_by, waiting))
