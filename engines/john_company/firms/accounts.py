"""A firm's expenses, and its emergency when it cannot meet them."""

from collections.abc import Iterator

from engines.core.events import note
from engines.core.moves import PASS, Move
from engines.john_company import ids
from engines.john_company.common.agenda import again, schedule
from engines.john_company.common.holdings import windows_of
from engines.john_company.components import Components
from engines.john_company.crown import cubes, exchanges, stops
from engines.john_company.crown.state import Deed, Offer
from engines.john_company.crown.vocabulary import Rule
from engines.john_company.firms import charter, crown_investor, mergers
from engines.john_company.firms.charter import managers
from engines.john_company.firms.state import Firm
from engines.john_company.firms.vocabulary import FirmEvent, FirmPrompt, FirmVerb
from engines.john_company.mechanics.asking import ask, refusers
from engines.john_company.state import Refused, State, Step, Table, Task
from engines.john_company.vocabulary import Happened


def settling_order(state: State, box: Components) -> list[int]:
    """The order in which firms settle: by initiative, and then those with none.

    Ties go by windows, and then from the Prime Minister.
    """

    def rank(manager: int) -> tuple[bool, int, int]:
        initiative = state.firms[manager].initiative
        return initiative is None, initiative or 0, -windows_of(state, box, manager)

    return sorted(managers(state), key=rank)


async def open_accounts(table: Table) -> None:
    order = settling_order(table.state, table.components)
    steps = Step.FIRM_EXPENSES, Step.FIRM_DIVIDENDS
    schedule(table.state, *(Task(step, family=manager) for manager in order for step in steps))


def spare(firm: Firm) -> int:
    """The firm's money after its expenses. Below 0 it faces dissolution."""
    return firm.london + firm.india - (charter.expenses(firm) if firm.owed is None else firm.owed)


def _draw_on(firm: Firm, amount: int) -> None:
    """Take money from a firm's treasuries: London first, since only India's pays dividends."""
    from_london = min(amount, firm.london)
    firm.london -= from_london
    firm.india -= amount - from_london


def settle(firm: Firm) -> int:
    """Pay the firm's expenses, unless it has paid them, and say what that took."""
    if due := firm.london + firm.india - spare(firm):
        _draw_on(firm, due)
        firm.owed = 0
    return due


def cover(rescuer: Firm, failing: Firm) -> None:
    short = -spare(failing)
    _draw_on(rescuer, short)
    failing.london += short


def lose_surplus(firm: Firm) -> None:
    """What is left of an emergency investment is lost."""
    firm.london, firm.india = firm.owed or 0, 0


def _pay(table: Table, manager: int) -> None:
    if due := settle(table.state.firms[manager]):
        table.tell(FirmEvent.FIRM_EXPENSES, manager, amount=due)


async def pay_expenses(table: Table) -> None:
    manager = table.state.task.family
    if (firm := table.state.firms.get(manager)) is None:
        return
    if spare(firm) >= 0:
        _pay(table, manager)
        return
    if firm.owed is None:
        firm.owed = charter.expenses(firm)
        table.tell(FirmEvent.FIRM_SHORT, manager, amount=firm.owed, short=-spare(firm))
    await _seek_rescue(table, manager)
    if table.state.firms.get(manager) is firm and firm.owed:
        if spare(firm) < 0:
            again(table.state)
            return
        lose_surplus(firm)
        _pay(table, manager)


def _investments(state: State, box: Components, family: int, manager: int) -> list[Move]:
    stakes = charter.stakes(state, box, family, state.firms[manager])
    return [Move(FirmVerb.INVEST, stake, ids.firm(manager)) for stake in stakes]


def crown_rescues(state: State, box: Components, manager: int) -> list[Offer]:
    if state.crown is None:
        return []
    return cubes.offers(state, box, manager, crown_investor.rescues(state, box, manager))


def _remedies(state: State, box: Components, manager: int) -> Iterator[Move]:
    own = ids.firm(manager)
    yield from _investments(state, box, manager, manager)
    for family in range(state.seats):
        willing = family not in (manager, *refusers(state, own))
        if willing and _investments(state, box, family, manager):
            yield Move(FirmVerb.APPEAL, own, ids.family(family))
    for move in mergers.proposals(state, manager):
        pair = (state.firms[ids.number_of(it)] for it in (move.piece, move.target))
        if sum(map(spare, pair)) >= 0:
            yield move
    yield from (it.move for it in crown_rescues(state, box, manager) if cubes.can_pay(state, it))
    yield Move(FirmVerb.DISSOLVE, target=own)


async def _seek_rescue(table: Table, manager: int) -> None:
    state, box = table.state, table.components
    prompt = note(FirmPrompt.EMERGENCY, short=-spare(state.firms[manager]))
    move = await ask(
        table,
        manager,
        prompt,
        lambda: list(_remedies(state, box, manager)),
        lambda move: exchanges.why_not(state, crown_rescues(state, box, manager), manager, move),
        pause=True,
    )
    if move.verb == FirmVerb.DISSOLVE:
        charter.dissolve(table, manager)
    elif move.verb == FirmVerb.MERGE:
        await _merge(table, manager, move)
    elif move.verb == FirmVerb.APPEAL:
        await _appeal(table, manager, ids.number_of(move.target))
    elif move.verb == FirmVerb.INVEST:
        await _rescue(table, manager, manager, move.piece)
    else:
        cubes.exchange(table, manager, move.verb, crown_rescues(state, box, manager)[0].cubes)
        stops.adopt(table, Deed(move, Rule.FAVOR))
        await _rescue(table, state.seats, manager, move.piece)


async def _rescue(table: Table, family: int, manager: int, stake: str) -> None:
    await charter.invest(table, family, manager, stake)
    charter.change_value(table, manager, -1)


async def _appeal(table: Table, manager: int, family: int) -> None:
    state, box, subject = table.state, table.components, ids.firm(manager)
    prompt = note(FirmPrompt.RESCUE, firm=manager, short=-spare(state.firms[manager]))
    move = await ask(
        table, family, prompt, lambda: [*_investments(state, box, family, manager), PASS]
    )
    if move != PASS:
        await _rescue(table, family, manager, move.piece)
        return
    state.refusals.append(Refused(family, subject))
    table.tell(Happened.REFUSED, family, asker=manager, matter=FirmPrompt.RESCUE, subject=subject)


async def _merge(table: Table, manager: int, move: Move) -> None:
    """Rescue a firm by merger: the other pays its own expenses, and then what this one lacks."""
    if (merger := await mergers.agree(table, manager, move)) is None:
        return
    other = merger.secondary if merger.primary == manager else merger.primary
    _pay(table, other)
    cover(table.state.firms[other], table.state.firms[manager])
    _pay(table, manager)
    mergers.merge(table, merger)
