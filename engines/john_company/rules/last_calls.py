"""The last calls that open a step, for the cards whose time ends with it."""

from engines.john_company.common.company import has_failed
from engines.john_company.components import Components
from engines.john_company.mechanics.pauses import last_call
from engines.john_company.names import Moment, Promise
from engines.john_company.rules import family, upkeep
from engines.john_company.rules.deals.pledges import call_in_loans
from engines.john_company.rules.deals.promises import offer_call
from engines.john_company.state import State, Step, Table
from engines.john_company.vocabulary import Prompt


async def _before_the_family_phase(table: Table) -> None:
    state, box = table.state, table.components
    if state.task.family == state.chair_marker:
        await last_call(table, Moment.FAMILY, lambda: _not_asked_first(state, box))


async def _before_the_events(table: Table) -> None:
    await last_call(table, Moment.EVENTS, lambda: table.state.seating)


async def _before_the_refresh(table: Table) -> None:
    state = table.state
    await call_in_loans(table)
    await last_call(table, Moment.REFRESH, lambda: state.seating)
    if not (upkeep.goes_on(state, table.components) or has_failed(state)):
        await _offer_cash_promises(table)


BEFORE = {
    Step.FAMILY_ACTION: _before_the_family_phase,
    Step.STORMS: _before_the_events,
    Step.REFRESH: _before_the_refresh,
}


def _not_asked_first(state: State, box: Components) -> list[int]:
    """The families that need a last call: all but the first to act, if it has its own window."""
    first = state.task.family
    has_a_choice = len(family.action_moves(state, box, first, family.ACTIONS, main=True)) > 1
    return [it for it in state.seating if not (it == first and has_a_choice)]


async def _offer_cash_promises(table: Table) -> None:
    """Offer a last call on cash promises, which cannot be called in for the last retirements."""
    if table.version < 2:
        # Version 1 let them lapse unasked.
        return
    for guarantor in table.state.seating:
        if table.state.families[guarantor].cash:
            await offer_call(table, Promise.CASH, guarantor, prompt=Prompt.CALL_LAST_CASH)
