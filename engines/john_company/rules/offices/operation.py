"""Company Operation: the offices act along the ribbon."""

from engines.core.events import note
from engines.john_company import names
from engines.john_company.common.agenda import schedule
from engines.john_company.common.company import director, dismiss, holder_of
from engines.john_company.common.india import controlled
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.mechanics.asking import agrees
from engines.john_company.names import Law
from engines.john_company.state import Operation, State, Step, Table, Task
from engines.john_company.vocabulary import Happened, Prompt

STEPS = {
    names.CHAIRMAN: Step.CHAIRMAN,
    names.DIRECTOR: Step.DIRECTOR,
    names.GOVERNOR_GENERAL: Step.GOVERNOR_GENERAL,
    names.SHIPPING: Step.SHIPPING,
    names.MILITARY: Step.MILITARY,
    names.SUPERINTENDENT: Step.CHINA,
}


def ribbon(state: State, box: Components) -> list[str]:
    """The offices in acting order. China has its place even while it is closed."""
    london = [names.CHAIRMAN, director(state), names.SHIPPING, names.MILITARY]
    return [*london, *map(names.president_of, box.presidencies), names.SUPERINTENDENT]


async def open_office(table: Table) -> None:
    state, office = table.state, table.state.task.subject
    if office not in state.offices:
        return
    state.operation, state.check = Operation(office=office), None
    if office == names.MILITARY and Law.MILITARY_OVERSIGHT in state.laws:
        schedule(state, Task(Step.OVERSIGHT))
    holder = holder_of(state, office)
    table.tell(Happened.SKIPPED if holder is None else Happened.ACTS, holder, office=office)
    closing = Task(Step.CLOSE_OFFICE, office)
    if (presidency := names.presided_by(office)) is not None:
        tasks = [Task(Step.PRESIDENCY, presidency), closing]
        if state.firms:
            tasks = [Task(Step.FIRM_CHECKS, presidency), *tasks, Task(Step.FIRM_TRADES, presidency)]
        schedule(state, *tasks)
    elif holder is not None:
        schedule(state, Task(STEPS[office], office), closing)
        if office == names.GOVERNOR_GENERAL and (regions := len(controlled(state))):
            income = regions * table.components.money.governor_general_per_region
            state.balance += income
            table.tell(Happened.TRIBUTE, regions=regions, amount=income)


async def close_office(table: Table) -> None:
    """End the office's turn, when the Board of Control may dismiss its holder."""
    state, office = table.state, table.state.task.subject
    holder = holder_of(state, office)
    may_dismiss = Law.BOARD_OF_CONTROL in state.laws and not state.dismissed
    if not may_dismiss or holder is None or office == names.CHAIRMAN:
        return
    prompt = note(Prompt.BOARD_OF_CONTROL, office=office, holder=holder)
    if await agrees(table, state.prime_minister, prompt):
        state.dismissed = True
        tell(table, Happened.LAW_USED, state.prime_minister, law=Law.BOARD_OF_CONTROL)
        dismiss(table, office)
