"""The Chairman takes on Debt and allocates the Company Balance."""

from collections.abc import Sequence
from functools import lru_cache

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.agenda import again, consulted
from engines.john_company.common.company import acting, officeholder, treasuries
from engines.john_company.common.holdings import majority, shares_of, total_shares
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.crown.vocabulary import Favor
from engines.john_company.mechanics.asking import FINISH, amounts, ask, consents, refusers
from engines.john_company.names import CHAIRMAN
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb

LARGEST_STEP = 10


def needs_the_court(state: State, box: Components) -> bool:
    return acting(state).loans >= box.money.free_loans


def why_not_borrow(state: State, box: Components) -> Note | None:
    if state.debt >= box.tracks.debt:
        return note(Refusal.DEBT_AT_LIMIT)
    refused = refusers(state, ids.BALANCE)
    if total_shares(state) - sum(shares_of(state, it) for it in refused) < majority(state):
        return note(Refusal.CONSENT_REFUSED, families=tuple(refused))
    return None


def moves(state: State, box: Components) -> list[Move]:
    found = list(_allocations(tuple(treasuries(state, box)), state.balance))
    if why_not_borrow(state, box) is None:
        found.insert(0, Move(Verb.BORROW, amount=box.money.loan))
    return found if state.balance else [*found, FINISH]


@lru_cache(maxsize=256)
def _allocations(offices: tuple[str, ...], balance: int) -> tuple[Move, ...]:
    sums = amounts(balance, step_until=LARGEST_STEP)
    targets = map(ids.office, offices)
    return tuple(Move(Verb.ALLOCATE, ids.BALANCE, it, amount) for it in targets for amount in sums)


def _why_not(state: State, box: Components, move: Move) -> Note | None:
    if move.verb == Verb.BORROW:
        return why_not_borrow(state, box)
    if move == FINISH:
        return note(Refusal.MUST_ALLOCATE, balance=state.balance)
    if move.verb == Verb.ALLOCATE:
        if ids.name_of(move.target) not in treasuries(state, box):
            return note(Refusal.NO_TREASURY)
        if move.amount > state.balance:
            return note(Refusal.TOO_DEAR, cost=move.amount, cash=state.balance)
    return None


async def act(table: Table) -> None:
    state, box = table.state, table.components
    chairman = officeholder(state, CHAIRMAN)
    move = await ask(
        table,
        chairman,
        note(Prompt.ALLOCATE if state.balance else Prompt.BORROW, balance=state.balance),
        lambda: moves(state, box),
        lambda move: _why_not(state, box, move),
    )
    if move == FINISH:
        return
    again(state)
    if move.verb == Verb.ALLOCATE:
        allocate(table, chairman, move)
    elif not needs_the_court(state, box) or await court_consents(table, chairman):
        borrow(table, chairman)
    else:
        state.plan = None


def allocate(table: Table, chairman: int, move: Move) -> None:
    state, office = table.state, ids.name_of(move.target)
    state.balance -= move.amount
    state.offices[office].treasury += move.amount
    acting(state).allocated[office] = acting(state).allocated.get(office, 0) + move.amount
    tell(table, Happened.ALLOCATED, chairman, office=office, amount=move.amount)


def borrow(table: Table, chairman: int) -> None:
    state, loan = table.state, table.components.money.loan
    acting(state).loans += 1
    state.debt += 1
    state.balance += loan
    tell(table, Happened.BORROWED, chairman, amount=loan, debt=state.debt)


async def court_consents(table: Table, chairman: int, backers: Sequence[int] = ()) -> bool:
    state, agreed = table.state, {chairman, *backers}

    def short() -> int:
        return majority(state) - sum(shares_of(state, family) for family in agreed)

    for family in consulted(state, chairman):
        if short() <= 0 or why_not_borrow(state, table.components):
            break
        if family in (*agreed, *refusers(state, ids.BALANCE)) or not shares_of(state, family):
            continue
        fourth = acting(state).loans == table.components.money.free_loans
        kind = Favor.CHAIRMAN_FOURTH_DEBT if fourth else Favor.CHAIRMAN_FURTHER_DEBT
        favor = Move(kind, amount=short()) if short() <= shares_of(state, family) else None
        if await consents(
            table,
            chairman,
            family,
            Prompt.ALLOW_DEBT,
            ids.BALANCE,
            favor=favor,
            backers=tuple(sorted(agreed)),
        ):
            agreed.add(family)
    return short() <= 0
