"""Where the Crown comes into the sequence of play: the steps that it takes over or adds to."""

from collections.abc import Awaitable, Callable
from functools import partial
from typing import TypeAlias

from engines.john_company import names
from engines.john_company.common.company import has_failed, holder_of
from engines.john_company.common.holdings import is_crown, is_over
from engines.john_company.crown import ai_cards, cubes, exchanges, rewards, stops, survey
from engines.john_company.crown.survey import crown_of
from engines.john_company.crown.trials import Favors
from engines.john_company.crown.vocabulary import Business, Favor, Rule
from engines.john_company.crown_steps import (
    chairman,
    commander,
    director,
    family,
    governors,
    military,
    presidency,
    setup,
    shipping,
    votes,
)
from engines.john_company.rules import upkeep
from engines.john_company.state import State, Step, Table

Play: TypeAlias = Callable[[Table], Awaitable[None]]

OWN_STEPS: dict[Step, Play] = {
    Step.DEAL: setup.deal,
    Step.DRAFT: setup.draft,
    Step.FAMILY_ACTION: family.act,
    Step.CHAIRMAN: chairman.act,
    Step.DIRECTOR: director.act,
    Step.GOVERNOR_GENERAL: governors.govern,
    Step.SHIPPING: shipping.act,
    Step.MILITARY: military.act,
    Step.PRESIDENCY: presidency.act,
    Step.COMMANDER: commander.act,
    Step.GOVERNOR: governors.administer,
    Step.CHINA: governors.trade_in_china,
    Step.VOTE: votes.vote,
}


def _actor(state: State) -> int | None:
    task = state.task
    match task.step:
        case Step.DEAL | Step.DRAFT:
            return state.seats
        case Step.FAMILY_ACTION | Step.VOTE:
            return task.family
        case Step.PRESIDENCY:
            president = holder_of(state, names.president_of(task.subject))
            return state.chair_marker if president is None else president
        case Step.COMMANDER:
            return state.presidencies[task.subject].commander
        case Step.GOVERNOR:
            return holder_of(state, names.governor_of(task.subject))
    return holder_of(state, task.subject)


async def step(table: Table, usual: Play) -> None:
    state, kind = table.state, table.state.task.step
    crown = crown_of(state)
    crown.rule, crown.tie, crown.grounds = Rule.REQUIRED, None, {}
    await _before(table, kind)
    own = kind in OWN_STEPS and is_crown(state, _actor(state))
    await (OWN_STEPS[kind] if own else usual)(table)
    await _after(table, kind)


async def _before(table: Table, kind: Step) -> None:
    state, box, crown = table.state, table.components, crown_of(table.state)
    match kind:
        case Step.TAKE_POSITIONS:
            setup.deal_extras(table)
        case Step.CLOSE_SEASON:
            await _deal(table, Business.SEASON, partial(exchanges.season_favors, state, box))
        case Step.ELECT | Step.HIRE | Step.OPEN_OFFICE | Step.BONUSES | Step.CROWN_INVESTS:
            crown.bought, crown.done, crown.success = [], [], False
            crown.met, crown.briefed, crown.earned = [], [], []
        case Step.CLOSE_OFFICE:
            _close_office(table, state.task.subject)
        case Step.REFRESH if survey.is_solo(state) and upkeep.goes_on(state, box):
            idle = len(rewards.idle_presidencies(state))
            cubes.settle(table, 0, Favor.UPKEEP_IDLE_WRITERS, idle)


async def _after(table: Table, kind: Step) -> None:
    state, box = table.state, table.components
    match kind:
        case Step.TAKE_POSITIONS:
            setup.take_seat(table)
        case Step.ATTRITION if not is_over(state):
            cash = Favor.LONDON_CASH_BEFORE
            await _deal(table, Business.RETIREMENTS, lambda _: exchanges.cash_favor(state, cash))
        case Step.NEW_SHARES:
            await _deal(table, Business.SHARES, partial(exchanges.share_favors, table))
        case Step.DIVIDENDS if not has_failed(state):
            await _deal(table, Business.BOARD, partial(exchanges.board_favors, state, box))
        case Step.OPEN_OFFICE if state.task.subject == names.CHAIRMAN:
            holder = holder_of(state, names.CHAIRMAN)
            if is_crown(state, holder):
                ai_cards.turn_up(table)
            elif holder is not None:
                cubes.settle(table, holder, Favor.CHAIRMAN_LEVY)


async def _deal(table: Table, business: Business, favors: Favors) -> None:
    await stops.stop(table, business, list, favors, scarce=True)


def _close_office(table: Table, office: str) -> None:
    state, holder = table.state, holder_of(table.state, office)
    if holder is None or is_crown(state, holder):
        return
    if office == names.CHAIRMAN:
        ai_cards.turn_up(table)
    elif office == names.DIRECTOR and rewards.is_balanced(state, table.components):
        cubes.settle(table, holder, Favor.DIRECTOR_BALANCED)
