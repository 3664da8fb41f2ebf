"""Bonuses, and the Company's Revenue: expenses, expectations and dividends."""

from msgspec import Struct

from engines.core.events import note
from engines.core.moves import Move
from engines.john_company.common.company import (
    expectations,
    has_failed,
    holder_of,
    is_deregulated,
    law_amount,
    lower_standing,
)
from engines.john_company.common.holdings import afloat, shares_of, total_shares
from engines.john_company.common.telling import tell
from engines.john_company.components import Components
from engines.john_company.foresight.vocabulary import Alert, Foretold
from engines.john_company.mechanics.asking import agrees, amounts, ask
from engines.john_company.mechanics.pauses import pause
from engines.john_company.names import CHAIRMAN, Law, Moment, Phase
from engines.john_company.state import State, Step, Table, Task
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Setback, Verb

GRAVE_LOANS = 3
"""The number of emergency loans that costs two spaces of Standing. Fewer cost one."""
MOST_DIVIDENDS = 100


class Expenses(Struct, frozen=True):
    debt: int
    officers: int
    regiments: int
    ships: int

    @property
    def total(self) -> int:
        return self.debt + self.officers + self.regiments + self.ships


def bonus_of(state: State, box: Components, family: int) -> int:
    own, at_sea = state.families[family], afloat(state)
    earning = (card for card in own.enterprises if card in at_sea or card not in box.ship_names)
    rents = len(own.prizes) * law_amount(state, box, Law.INCLOSURE_ACTS, 0)
    return rents + sum(box.cards[card].bonus for card in earning if card not in state.invested)


async def pay_bonuses(table: Table) -> None:
    for family in table.state.seating:
        if amount := bonus_of(table.state, table.components, family):
            table.state.families[family].cash += amount
            table.tell(Happened.BONUSES, family, amount=amount)


def expenses(state: State, box: Components) -> Expenses:
    armies = state.presidencies.values()
    regiments = sum(army.regiments + army.exhausted_regiments for army in armies)
    return Expenses(
        debt=state.debt * law_amount(state, box, Law.COMPANY_AIDS_GOVERNMENT, 1),
        officers=sum(len(army.officers) + len(army.exhausted_officers) for army in armies),
        regiments=0 if Law.SEPOY_RECRUITMENT in state.laws else regiments,
        ships=sum(map(len, state.seas.values())),
    )


def calico_cut(state: State, box: Components, balance: int | None = None) -> int:
    """What the Calico Acts take from this balance, or from the Company's."""
    in_force = Law.CALICO_ACTS in state.laws and not is_deregulated(state)
    balance = state.balance if balance is None else balance
    return balance // box.laws[Law.CALICO_ACTS].per if in_force else 0


def loans_for(box: Components, short: int) -> int:
    return -(-short // box.money.loan)


def spaces_for(loans: int) -> int:
    """The Standing that so many emergency loans cost."""
    return 2 if loans >= GRAVE_LOANS else min(loans, 1)


def is_protected(state: State) -> bool:
    return Law.ROYAL_PROTECTION in state.laws and holder_of(state, CHAIRMAN) is not None


def spaces_lost(state: State, box: Components, balance: int) -> int:
    """The Standing that Revenue would cost with this Balance, at the present expenses."""
    due, expected = expenses(state, box).total, expectations(state, box)
    is_cut = state.phase is Phase.REVENUE and not _awaits_calico_cut(state)
    left = balance - due - (0 if is_cut else calico_cut(state, box, balance))
    loans = 0 if is_protected(state) else loans_for(box, max(0, -left))
    return spaces_for(loans) + (max(0, left) < expected)


def balance_to_survive(state: State, box: Components) -> int | None:
    """The least Balance with which the Company outlives Revenue, at its present expenses.

    The Calico Acts take at most half, unless a set has them take it all. Then none may do.
    """
    ample = 2 * (expenses(state, box).total + expectations(state, box))
    enough = (it for it in range(ample + 1) if spaces_lost(state, box, it) < max(1, state.standing))
    return next(enough, None)


def _awaits_calico_cut(state: State) -> bool:
    is_paused = state.task.step is Step.OPEN_REVENUE and state.moment is not None
    return is_paused or Task(Step.OPEN_REVENUE) in state.agenda


def is_sure_to_fail(state: State, box: Components) -> bool:
    """Whether Revenue will fail the Company, now that nothing more can be added to its Balance."""
    if state.phase is Phase.BONUSES or Task(Step.EXPENSES) in state.agenda:
        needed = balance_to_survive(state, box)
        return needed is None or state.balance < needed
    return _is_past_protecting(state, box)


def _is_past_protecting(state: State, box: Components) -> bool:
    """Whether missed Expectations will take the last Standing, even if expenses are written off."""
    is_settling = state.phase is Phase.REVENUE and state.task.step is Step.EXPENSES
    return is_settling and state.standing == 1 and state.balance < expectations(state, box)


def foretell_ruin(table: Table) -> None:
    """Warn an office that is done with trading while the Company cannot outlive Revenue."""
    state = table.state
    if table.is_previewed:
        needed = balance_to_survive(state, table.components)
        if needed is not None and state.balance < needed:
            table.foretell(
                Alert.FAILS_AT_REVENUE, spaces=state.standing, balance=state.balance, needed=needed
            )


async def open_revenue(table: Table) -> None:
    state = table.state
    await pause(table, state.chair_marker, Moment.REVENUE)
    if cut := calico_cut(state, table.components):
        state.balance -= cut
        table.tell(Happened.CALICO_CUT, amount=cut)


async def pay_expenses(table: Table) -> None:
    state, box = table.state, table.components
    due = expenses(state, box)
    paid = min(due.total, state.balance)
    state.balance -= paid
    table.tell(
        Happened.EXPENSES,
        total=due.total,
        debt=due.debt,
        officers=due.officers,
        regiments=due.regiments,
        ships=due.ships,
        balance=state.balance,
    )
    await cover_shortfall(table, due.total - paid)
    if state.balance < (expected := expectations(state, box)):
        table.tell(Happened.DISAPPOINTED, balance=state.balance, expectations=expected)
        lower_standing(table, 1, Setback.EXPECTATIONS)


async def cover_shortfall(table: Table, short: int) -> None:
    """Take emergency loans for what the Balance could not meet. Their change is lost."""
    if not short:
        return
    state, box, chairman = table.state, table.components, holder_of(table.state, CHAIRMAN)
    loans = loans_for(box, short)
    protected = Law.ROYAL_PROTECTION in state.laws
    in_vain = _is_past_protecting(state, box)
    prompt = note(Prompt.ROYAL_PROTECTION, short=short, loans=loans, in_vain=in_vain)
    if protected and chairman is not None and await agrees(table, chairman, prompt):
        state.laws.remove(Law.ROYAL_PROTECTION)
        state.law_discards.append(Law.ROYAL_PROTECTION)
        table.foretell(Foretold.WRITTEN_OFF, short=short)
        tell(table, Happened.WRITTEN_OFF, chairman, short=short)
        return
    state.debt = min(box.tracks.debt, state.debt + loans)
    table.tell(Happened.EMERGENCY_LOANS, short=short, loans=loans, debt=state.debt)
    lower_standing(table, spaces_for(loans), Setback.LOANS)


def dividend_choices(state: State) -> list[Move]:
    numbers = amounts(state.balance // total_shares(state), least=0, step_until=MOST_DIVIDENDS)
    return [Move(Verb.PAY_DIVIDENDS, amount=number) for number in numbers]


async def pay_dividends(table: Table) -> None:
    state, box, chairman = table.state, table.components, holder_of(table.state, CHAIRMAN)
    if chairman is None or has_failed(state):
        return
    shares, expected = total_shares(state), expectations(state, box)
    move = await ask(
        table,
        chairman,
        note(Prompt.DIVIDENDS, shares=shares, expectations=expected),
        dividend_choices(state).copy,
        lambda move: (
            note(Refusal.TOO_DEAR, cost=move.amount * shares, cash=state.balance)
            if move.verb == Verb.PAY_DIVIDENDS and move.amount * shares > state.balance
            else None
        ),
    )
    paid = move.amount * shares
    if not paid:
        table.foretell(Foretold.NO_DIVIDENDS, balance=state.balance)
        tell(table, Happened.NO_DIVIDENDS, chairman)
        return
    state.balance -= paid
    for family, own in enumerate(state.families):
        own.cash += move.amount * shares_of(state, family)
    tell(table, Happened.DIVIDENDS, chairman, dividends=move.amount, shares=shares, total=paid)
    if paid > expected and state.standing < len(box.tracks.expectations):
        state.standing += 1
        table.tell(Happened.STANDING_ROSE, expectations=expectations(state, box))
