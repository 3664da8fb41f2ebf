"""The Chairman's money: loans, allocations and dividends."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial, reduce
from itertools import chain, islice, repeat
from operator import or_

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids, names, previews
from engines.john_company.ai.deals import trust
from engines.john_company.ai.phases.shipping import envoy_gains, ship_life
from engines.john_company.ai.valuation import markets
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import india, ledger
from engines.john_company.common.company import director, holder_of, law_amount, treasuries
from engines.john_company.common.ships import cost_of, unfitted
from engines.john_company.mechanics.asking import FINISH, NO, YES
from engines.john_company.names import Duty, Law, Phase
from engines.john_company.previews import odds
from engines.john_company.rules.offices.chairman import LARGEST_STEP, why_not_borrow
from engines.john_company.state import Obligation, State, Step
from engines.john_company.vocabulary import Verb

LARGEST_TREASURY = 24
RUNNING_COSTS = 22
"""What the offices need in an ordinary turn."""
SHIP_ODDS = 0.8
SHIP_POUND = 1.9
TAKINGS = 1.35
"""The worth of a pound earned, against one in a treasury: it meets Expectations and dividends."""


class Budget:
    """What each further pound in each treasury would bring, the most useful first."""

    def __init__(self, outlook: Outlook, chairman: int) -> None:
        self._outlook, self._chairman = outlook, chairman
        state, box = outlook.state, outlook.box
        self._fleets = {home: markets.fleet(state, box, home) for home in box.presidencies}
        uses = {names.SHIPPING: self._shipping(), director(state): self._director()}
        uses |= {names.president_of(home): self._president(home) for home in box.presidencies}
        self.uses: dict[str, list[Gains]] = {}
        for office in treasuries(state, box):
            found = uses[office] if holder_of(state, office) is not None else []
            found = [it for it in found if it.company > outlook.reserve]
            idle = (company(outlook.reserve * 0.93**n) for n in range(LARGEST_TREASURY))
            if office == names.SHIPPING:
                idle = (it * 0.3 for it in idle)
            self.uses[office] = [*found, *idle][state.offices[office].treasury :]
        every = (use for uses_of_one in self.uses.values() for use in uses_of_one)
        self.ranked = sorted(every, key=lambda use: -outlook.interest(chairman, use))

    def loan(self) -> Gains:
        state, box = self._outlook.state, self._outlook.box
        funded = islice(self.ranked, state.balance, state.balance + box.money.loan)
        return sum(funded, self._interest(state.debt))

    def _interest(self, debt: int) -> Gains:
        """The cost of one more Debt on top of so many."""
        outlook = self._outlook
        state, box, turns = outlook.state, outlook.box, outlook.forecast.to_come(Phase.REVENUE)
        interest = law_amount(state, box, Law.COMPANY_AIDS_GOVERNMENT, 1) * min(turns, 3)
        headroom = min(outlook.forecast.later, 2) * 2.5 * debt / box.tracks.debt
        return company(-interest - headroom - 0.5)

    def plan(
        self, opening: Sequence[Move] = (), pledged: Sequence[Obligation] = ()
    ) -> tuple[tuple[Move, ...], Gains]:
        """The Chairman's whole business after these moves, if it keeps these further pledges.

        It keeps those in the Ledger too, unless that costs more than its good name.
        """
        outlook = self._outlook
        owed = ledger.owed_by(outlook.state, self._chairman, Duty.FUND, Duty.NO_DEBT)
        courses = []
        for kept in (owed, []) if owed else ([],):
            moves, gains = self._course(opening, [*pledged, *kept])
            broken = (it for it in owed if _shortfall(it, moves))
            courses.append((moves, sum((trust.shame(outlook, it) for it in broken), gains)))
        moves, gains = max(courses, key=lambda it: outlook.interest(self._chairman, it[1]))
        return moves, gains + company(-sum(_shortfall(it, moves) for it in pledged))

    def _course(
        self, opening: Sequence[Move], pledged: Sequence[Obligation]
    ) -> tuple[tuple[Move, ...], Gains]:
        outlook, loan = self._outlook, self._outlook.box.money.loan
        state, chairman = outlook.state, self._chairman
        given = Counter[str]()
        for move in opening:
            given[ids.name_of(move.target)] += move.amount * (move.verb == Verb.ALLOCATE)
        taken = sum(move.verb == Verb.BORROW for move in opening)
        funds = state.balance + taken * loan - given.total()
        # In a stored game, a pledge may name an office that a law has since abolished.
        funds_of = {ids.obligation(Duty.FUND, office) for office in self.uses}
        funding = (it for it in pledged if it.item in funds_of)
        # The same pounds make good every pledge for their office.
        owed = (Counter({ids.name_of(it.item): _shortfall(it, opening)}) for it in funding)
        due = [*reduce(or_, owed, Counter[str]()).elements()]
        uses = [
            (office, use)
            for office, uses in self.uses.items()
            for use in uses[given[office] + due.count(office) :]
        ]
        uses.sort(key=lambda it: -outlook.interest(chairman, it[1]))
        loans = 0
        may_borrow = FINISH not in opening and all(
            ledger.duty_of(it.item) is not Duty.NO_DEBT for it in pledged
        )
        while may_borrow and taken + loans < self._credit:
            spare = funds + loans * loan - len(due)
            funded = (use for _, use in uses[max(0, spare) : max(0, spare + loan)])
            gains = sum(funded, self._interest(state.debt + taken + loans))
            if spare >= 0 and outlook.interest(chairman, gains) <= 0:
                break
            loans += 1
        funds += loans * loan
        offices = chain(due, (office for office, _ in uses), repeat(director(state)))
        further = Counter(islice(offices, max(0, funds)))
        moves = [*opening, *[Move(Verb.BORROW, amount=loan)] * loans, *_allocations(further)]
        gains = sum((self._interest(state.debt + it) for it in range(taken + loans)), NOTHING)
        for office, pounds in (given + further).items():
            gains = sum(self.uses[office][:pounds], gains)
        return (*moves, *[FINISH] * (FINISH not in opening)), gains

    @property
    def _credit(self) -> int:
        """How many more Debts the Chairman might take."""
        state, box = self._outlook.state, self._outlook.box
        is_refused = state.task.step is Step.CHAIRMAN and why_not_borrow(state, box) is not None
        return 0 if is_refused else box.tracks.debt - state.debt

    def allocation(self, office: str, pounds: int) -> Gains:
        """The gains of allocating these pounds, less those of the pounds that they displace."""
        last = min(self._outlook.state.balance, len(self.ranked))
        displaced = self.ranked[max(0, last - pounds) : last]
        unused = max(0, pounds - len(self.uses[office]))
        marginal = (displaced[-1] if displaced else NOTHING) * pounds
        return sum(self.uses[office][:pounds], company(0.001 * pounds - unused)) - marginal

    def _shipping(self) -> list[Gains]:
        """The gains of each pound for Shipping. The ships likely to be paid for join the fleets."""
        outlook = self._outlook
        state, box, fleets = outlook.state, outlook.box, self._fleets.copy()
        waiting = unfitted(state, box)
        funds = state.balance + state.offices[names.SHIPPING].treasury
        funds += box.money.loan * min(2, box.tracks.debt - state.debt)
        funds -= sum(max(0, 4 - state.offices[names.president_of(it)].treasury) for it in fleets)
        uses: list[Gains] = []
        while len(uses) < LARGEST_TREASURY:
            earnings = {
                home: markets.next_ship(state, box, home, ships)
                for home, ships in fleets.items()
                if holder_of(state, names.president_of(home)) is not None
            }
            home = max(earnings, key=earnings.__getitem__, default="")
            lasting = names.COMPANY_SHIP if outlook.forecast.later > 1.5 else names.EXTRA_SHIP
            ship = waiting.pop() if waiting else lasting
            cost = cost_of(state, box, ship)
            profit = (TAKINGS * SHIP_ODDS * earnings.get(home, 0) - 1) * ship_life(outlook, ship)
            if profit <= cost * outlook.reserve:
                break
            # Ships earn nothing without dice, so the Presidents' first pounds must rank above them.
            uses += [company(min(profit / cost, SHIP_POUND * 0.97 ** len(uses)))] * cost
            fleets[home] += 1
            if len(uses) <= funds and holder_of(state, names.SHIPPING) is not None:
                self._fleets[home] += 1
        return uses

    def _director(self) -> list[Gains]:
        outlook = self._outlook
        if director(outlook.state) == names.GOVERNOR_GENERAL:
            return _dice(company(3.0 * len(india.controlled(outlook.state))), 0)
        prizes = sorted((it.company for it in envoy_gains(outlook).values()), reverse=True)
        uses = [use for prize in prizes[:2] for use in _dice(company(prize), 0)[:4]]
        return sorted(uses, key=lambda use: -use.company)

    def _president(self, home: str) -> list[Gains]:
        outlook = self._outlook
        state, box, ships = outlook.state, outlook.box, self._fleets[home]
        port, president = (
            box.presidencies[home].home_port,
            holder_of(state, names.president_of(home)),
        )
        trip = markets.voyage(state, box, home, ships, [port])
        if president is None:
            return []
        prize = company(TAKINGS * (trip.value + 3 * bool(trip.value))) + outlook.cash(
            {president: ships}
        )
        return _dice(prize * (0.5 if port in state.closed else 1), trip.penalty)


def _shortfall(owed: Obligation, moves: Sequence[Move]) -> int:
    """The pounds by which the moves fall short of a Chairman's pledge, or borrow against it."""
    if ledger.duty_of(owed.item) is Duty.NO_DEBT:
        return sum(it.amount for it in moves if it.verb == Verb.BORROW)
    office = ids.office(ids.name_of(owed.item))
    return max(0, owed.left - sum(it.amount for it in moves if it.target == office))


def _allocations(pounds: Mapping[str, int]) -> Iterator[Move]:
    for office, left in pounds.items():
        while left:
            yield Move(Verb.ALLOCATE, ids.BALANCE, ids.office(office), min(left, LARGEST_STEP))
            left -= min(left, LARGEST_STEP)


def _dice(prize: Gains, penalty: int) -> list[Gains]:
    """The worth of each pound spent on a check. Those lost to a penalty share with the first."""
    first = penalty + 2 if penalty else 1
    opening = prize * (odds(first - penalty).success / first)
    further = range(first - penalty, 9)
    return [opening] * first + [prize * (odds(n + 1).success - odds(n).success) for n in further]


def budget_of(outlook: Outlook, chairman: int) -> Budget:
    return outlook.known(("budget", chairman), lambda: Budget(outlook, chairman))


def allocate(outlook: Outlook, question: Question) -> Appraisal:
    budget, appraisal = budget_of(outlook, question.seat), {}
    for move in question.moves:
        if move.verb == Verb.ALLOCATE:
            appraisal[move] = budget.allocation(ids.name_of(move.target), move.amount)
        elif move.verb == Verb.FINISH:
            appraisal[move] = NOTHING
    # Allocating does not rule out a loan, so a loan is weighed against the best allocation.
    otherwise = outlook.outcome(question.seat, list(appraisal.values()))
    loans = (move for move in question.moves if move.verb == Verb.BORROW)
    return appraisal | {move: otherwise + budget.loan() for move in loans}


def allow_debt(outlook: Outlook, question: Question) -> Appraisal:
    return {NO: NOTHING, YES: budget_of(outlook, outlook.state.chair_marker).loan()}


def dividends(outlook: Outlook, question: Question) -> Appraisal:
    state, box, appraisal = outlook.state, outlook.box, {}
    credit = box.money.loan * min(box.money.free_loans, box.tracks.debt - state.debt)
    kept = sum(state.offices[office].treasury for office in treasuries(state, box))
    needed = RUNNING_COSTS - kept - 0.5 * credit
    for move in question.moves:
        if move.verb == Verb.PAY_DIVIDENDS:
            paid = previews.dividends(state, box, move.amount)
            pinch = min(paid.total, max(0, needed - (state.balance - paid.total)))
            cost = min(1, outlook.forecast.later) * (0.4 * paid.total + 1.3 * pinch)
            gains = outlook.cash(dict(enumerate(paid.cash))) + company(
                -cost * outlook.params.prudence
            )
            gains += outlook.standing * (0.6 * paid.raises_standing)
            if foresight := outlook.params.foresight:
                gains += (outlook.reforecast(partial(_pay, paid=paid)) - gains) * foresight
            appraisal[move] = gains
    return appraisal


def _pay(state: State, paid: previews.Dividends) -> None:
    state.balance -= paid.total
    state.standing += paid.raises_standing
    for own, pounds in zip(state.families, paid.cash, strict=True):
        own.cash += pounds


def royal_protection(outlook: Outlook, question: Question) -> Appraisal:
    return {YES: outlook.standing, NO: NOTHING}
