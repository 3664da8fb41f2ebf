"""Upkeep and Refresh."""

from engines.john_company import ids
from engines.john_company.common.company import has_failed
from engines.john_company.components import Components
from engines.john_company.firms.state import Firm
from engines.john_company.names import EXTRA_SHIP, Promise
from engines.john_company.rules import dues
from engines.john_company.rules.deals.promises import offer_call
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt


def charges(state: State, box: Components, family: int) -> dues.Charges:
    prizes = state.families[family].prizes
    return [(ids.prize(at), box.prizes[at].upkeep) for at in prizes if box.prizes[at].upkeep]


async def pay_upkeep(table: Table) -> None:
    state, box = table.state, table.components
    for family in state.seating:
        due, cash = dues.total(charges(state, box, family)), state.families[family].cash
        if due and cash and cash - box.prices.cash_promise < due:
            await offer_call(table, Promise.CASH, family, due=due)
    await dues.collect(table, lambda family: charges(state, box, family), Prompt.SHORT_OF_UPKEEP)


def goes_on(state: State, box: Components) -> bool:
    return state.turn < box.scenarios[state.scenario].last_turn and not has_failed(state)


async def refresh(table: Table) -> None:
    state = table.state
    if not goes_on(state, table.components):
        return
    for fill in state.filled.values():
        if fill.writer is not None:
            state.presidencies[fill.presidency].writers.append(fill.writer)
    for name, ships in state.seas.items():
        state.seas[name] = [ship for ship in ships if ship != EXTRA_SHIP]
    for army in state.presidencies.values():
        army.writers.sort()
        army.officers = sorted(army.officers + army.exhausted_officers)
        army.regiments += army.exhausted_regiments
        army.exhausted_officers, army.exhausted_regiments, army.alliances = [], 0, []
    for family in state.families:
        family.governors_lost = 0
    state.filled, state.silent, state.newcome_gifts, state.talks = {}, [], [], []
    for manager, it in state.firms.items():
        state.firms[manager] = Firm(it.shares, it.london, it.india, it.value, it.ships, it.dividend)
    state.firm_fills, state.fresh_shares = [], []
    state.regions_lost, state.dismissed, state.events.storm_face = 0, False, None
    table.tell(Happened.REFRESHED)
