"""The Vote to Deregulate."""

from engines.core.events import note
from engines.john_company.common.agenda import schedule
from engines.john_company.common.company import is_deregulated
from engines.john_company.common.holdings import is_crown
from engines.john_company.components import Components
from engines.john_company.firms.charter import lined_markers
from engines.john_company.firms.vocabulary import FirmEvent, FirmPrompt
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import agrees
from engines.john_company.names import Law
from engines.john_company.rules.parliament import laws, voting
from engines.john_company.state import Bill, State, Step, Table, Task
from engines.john_company.vocabulary import Happened


def is_forced(state: State, box: Components) -> bool:
    stars = box.deregulation
    return state.standing <= stars.starred_standing or state.debt >= stars.starred_debt


def may_be_called(state: State, box: Components) -> bool:
    """Whether the vote may be called. A Crown Prime Minister calls it only when forced to."""
    if is_deregulated(state) or not box.scenarios[state.scenario].may_deregulate:
        return False
    willing = not is_crown(state, state.prime_minister)
    return is_forced(state, box) or (willing and lined_markers(state, box) > 0)


def starting_support(state: State, box: Components) -> int:
    card = box.deregulation
    writers = card.writer_privileges * (Law.WRITER_PRIVILEGES in state.laws)
    return card.support[lined_markers(state, box) > 1] + writers


async def open_session(table: Table) -> None:
    state, box, minister = table.state, table.components, table.state.prime_minister
    support, forced = starting_support(state, box), is_forced(state, box)
    if forced or await agrees(table, minister, note(FirmPrompt.CALL_SESSION, support=support)):
        state.bill = Bill(law=Law.DEREGULATION, support=support)
        table.foretell(Foretold.LAW_TEXT, law=Law.DEREGULATION, support=support)
        table.tell(FirmEvent.SESSION_CALLED, minister, support=support, forced=forced)
        schedule(state, Task(Step.CLOSE_SESSION))
        await voting.open_voting(table)
    else:
        table.foretell(Foretold.NO_SESSION)


async def close_session(table: Table) -> None:
    state, law, minister = table.state, Law.DEREGULATION, table.state.prime_minister
    support = voting.before_the_house(state).support
    voting.foretell_verdict(table)
    state.bill, state.silent = None, state.newcome_gifts.copy()
    if support < 0:
        table.tell(Happened.LAW_FAILED, law=law, support=support)
        laws.raise_share_value(table)
        return
    state.laws.append(law)
    state.families[minister].passed_laws += 1
    table.tell(Happened.LAW_PASSED, minister, law=law, support=support)
    state.debt -= state.debt // 2
    state.standing = table.components.deregulation.standing_after
    table.tell(FirmEvent.DEREGULATED, debt=state.debt, standing=state.standing)
    laws.repeal(table, Law.INDUSTRY_SUBSIDY)
