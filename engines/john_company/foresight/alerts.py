"""Warnings that the Company is near failure, or the game near its end."""

from collections.abc import Iterator

from engines.core.events import Note, note
from engines.john_company.common.company import has_failed
from engines.john_company.common.holdings import is_over
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Alert
from engines.john_company.names import Phase
from engines.john_company.rules import revenue
from engines.john_company.state import State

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
    if state.balance < needed:
        yield note(
            Alert.FAILS_AT_REVENUE, spaces=state.standing, balance=state.balance, needed=needed
        )
    elif state.standing <= max(NEAR_FAILURE, state.regions_lost + 1):
        yield note(Alert.NEAR_FAILURE, spaces=state.standing)
    if state.turn == box.scenarios[state.scenario].last_turn:
        yield note(Alert.LAST_TURN)
