"""The sequence of play. A phase is a list of tasks, and each step carries out one."""

from collections.abc import Awaitable, Callable
from itertools import pairwise

from engines.john_company.common import ledger
from engines.john_company.common.agenda import clockwise
from engines.john_company.common.company import has_failed, is_deregulated
from engines.john_company.common.holdings import is_over
from engines.john_company.components import Components
from engines.john_company.crown_steps import turn as crown_turn
from engines.john_company.firms import (
    accounts,
    crown_investor,
    dividends,
    investing,
    strategy,
    trading,
)
from engines.john_company.names import CHAIRMAN, Phase, Undertaking
from engines.john_company.rules import family, last_calls, revenue, scoring, setup, upkeep
from engines.john_company.rules.india import events
from engines.john_company.rules.london import retirement, season
from engines.john_company.rules.offices import (
    chairman,
    deploy,
    director,
    election,
    governors,
    hiring,
    military,
    operation,
    presidency,
    shipping,
    trade,
)
from engines.john_company.rules.parliament import meeting, special_session, voting
from engines.john_company.state import State, Step, Table, Task
from engines.john_company.vocabulary import Happened

STEPS: dict[Step, Callable[[Table], Awaitable[None]]] = {
    Step.DEAL: setup.deal,
    Step.DRAFT: setup.draft,
    Step.TAKE_POSITIONS: setup.take_positions,
    Step.ATTRITION: retirement.attrition,
    Step.RETIRE: retirement.retire,
    Step.RANK_RETIREMENTS: season.rank_retirements,
    Step.PICK_CARD: season.pick_card,
    Step.CLOSE_SEASON: season.close_season,
    Step.FAMILY_ACTION: family.family_action,
    Step.NEW_SHARES: family.new_shares,
    Step.ELECT: election.elect,
    Step.HIRE: hiring.hire_next,
    Step.OPEN_OFFICE: operation.open_office,
    Step.CHAIRMAN: chairman.act,
    Step.DIRECTOR: director.act,
    Step.GOVERNOR_GENERAL: governors.govern,
    Step.SHIPPING: shipping.act,
    Step.MILITARY: military.act,
    Step.OVERSIGHT: military.oversee,
    Step.PRESIDENCY: presidency.act,
    Step.COMMANDER: deploy.command,
    Step.GOVERNOR: governors.administer,
    Step.CHINA: trade.trade_in_china,
    Step.CLOSE_OFFICE: operation.close_office,
    Step.BONUSES: revenue.pay_bonuses,
    Step.OPEN_REVENUE: revenue.open_revenue,
    Step.EXPENSES: revenue.pay_expenses,
    Step.DIVIDENDS: revenue.pay_dividends,
    Step.STORMS: events.storms,
    Step.EVENT: events.resolve_event,
    Step.PROPOSE: meeting.propose,
    Step.VOTE: voting.vote,
    Step.CLOSE_ROUND: voting.close_round,
    Step.RESOLVE: meeting.resolve,
    Step.UPKEEP: upkeep.pay_upkeep,
    Step.REFRESH: upkeep.refresh,
    Step.SCORE: scoring.score,
    Step.OPEN_SESSION: special_session.open_session,
    Step.CLOSE_SESSION: special_session.close_session,
    Step.INVEST: investing.act,
    Step.CROWN_INVESTS: crown_investor.invest,
    Step.STRATEGIES: strategy.choose,
    Step.FIRM_CHECKS: trading.make_checks,
    Step.FIRM_TRADES: trading.trade_without_the_company,
    Step.FIRM_ACCOUNTS: accounts.open_accounts,
    Step.FIRM_EXPENSES: accounts.pay_expenses,
    Step.FIRM_DIVIDENDS: dividends.pay,
    Step.SCORE_FIRMS: scoring.score_firms,
}
FIXED_AGENDAS = {
    Phase.SPECIAL_SESSION: (Step.OPEN_SESSION,),
    Phase.LONDON_SEASON: (Step.ATTRITION, Step.RANK_RETIREMENTS, Step.CLOSE_SEASON),
    Phase.BONUSES: (Step.BONUSES,),
    Phase.REVENUE: (Step.OPEN_REVENUE, Step.FIRM_ACCOUNTS, Step.EXPENSES, Step.DIVIDENDS),
    Phase.EVENTS_IN_INDIA: (Step.STORMS,),
    Phase.PARLIAMENT: (Step.PROPOSE, Step.RESOLVE),
    Phase.UPKEEP: (Step.UPKEEP, Step.REFRESH),
    Phase.FINAL_SCORING: (Step.SCORE_FIRMS, Step.SCORE),
    Phase.GAME_OVER: (),
}
FOLLOWING = dict(pairwise(Phase))
LASTING_PLEDGES = (Undertaking.VOTE_FOR, Undertaking.VOTE_AGAINST)


async def step(table: Table) -> None:
    state = table.state
    if not state.agenda:
        _begin_next_phase(table)
        return
    task = state.agenda.pop(0)
    if task != state.task:
        state.task, state.refusals, state.plan = task, [], None
        state.pledges = state.pledges and [
            it for it in state.pledges if it.undertaking in LASTING_PLEDGES
        ]
    if state.ledger:
        ledger.review(table)
    if task.step in last_calls.BEFORE:
        await last_calls.BEFORE[task.step](table)
    if state.crown is None:
        await STEPS[task.step](table)
    else:
        await crown_turn.step(table, STEPS[task.step])


def agenda_for(state: State, box: Components, phase: Phase) -> list[Task]:
    if phase is Phase.FAMILY:
        order = clockwise(state, state.chair_marker)
        return [*(Task(Step.FAMILY_ACTION, family=it) for it in order), Task(Step.NEW_SHARES)]
    if phase is Phase.HIRING:
        offices = (it for it in box.offices if it in state.offices and it != CHAIRMAN)
        return [Task(Step.ELECT), *(Task(Step.HIRE, office) for office in offices)]
    if phase is Phase.COMPANY_OPERATION:
        return [Task(Step.OPEN_OFFICE, office) for office in operation.ribbon(state, box)]
    if phase is Phase.FIRMS:
        first = Task(Step.INVEST, family=investing.players_from(state, state.prime_minister)[0])
        return [first, *[Task(Step.CROWN_INVESTS)] * bool(state.crown), Task(Step.STRATEGIES)]
    skipped = () if is_deregulated(state) else (Step.FIRM_ACCOUNTS, Step.SCORE_FIRMS)
    return [Task(step) for step in FIXED_AGENDAS[phase] if step not in skipped]


def next_phase(state: State, box: Components) -> Phase:
    if has_failed(state) and not is_over(state):
        return Phase.FINAL_SCORING
    if state.phase is Phase.SET_UP:
        return Phase.FAMILY
    if state.phase is Phase.UPKEEP and state.turn < box.scenarios[state.scenario].last_turn:
        return (
            Phase.SPECIAL_SESSION
            if special_session.may_be_called(state, box)
            else Phase.LONDON_SEASON
        )
    if state.phase is Phase.FAMILY and not is_deregulated(state):
        return Phase.HIRING
    return FOLLOWING[state.phase]


def _begin_next_phase(table: Table) -> None:
    state, box = table.state, table.components
    was_last, state.phase = state.phase is Phase.UPKEEP, next_phase(state, box)
    state.turn += was_last and not is_over(state)
    state.agenda = agenda_for(state, box, state.phase)
    state.operation = state.check = None
    table.tell(Happened.PHASE_BEGAN, phase=state.phase, turn=state.turn)
