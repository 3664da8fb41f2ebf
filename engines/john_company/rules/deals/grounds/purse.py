"""What cash means to either family: its dues, its prizes and its loans."""

from engines.john_company.common import holdings, ledger
from engines.john_company.components import Prize
from engines.john_company.names import Duty, Enterprise, Phase
from engines.john_company.rules import dues, revenue, upkeep
from engines.john_company.rules.deals.grounds.case import Arguments, Case, Motive, argument, reverse
from engines.john_company.rules.deals.grounds.kinds import ME, YOU, Ground
from engines.john_company.rules.london import retirement
from engines.john_company.rules.parliament import policy
from engines.john_company.vocabulary import Prompt

SMALL_PART = 4
"""A sum is small beside a purse that is this many times as large."""


def payment(case: Case) -> Arguments:
    if case.pays > 0:
        yield from _paying(case, case.pays)
    else:
        yield from _receiving(case, -case.pays)


def _paying(case: Case, price: int) -> Arguments:
    me, you, cash, left = case.me, case.you, case.cash(case.me), case.cash_after(case.me)
    counted = _counted(case, me)
    if left < min(cash, due := _upkeep(case, me)):
        yield case.harms(me, Ground.LEAVES_NO_UPKEEP, price=price, left=left, due=due, **counted)
    prize = best_prize(case, me, cash)
    if prize and left < _price(case, me, prize) and _retirees(case, me):
        figures = {"price": price, "left": left, "cost": prize.cost, "vp": prize.vp}
        yield case.harms(me, Ground.LEAVES_NO_PRIZE, **figures, **counted)
    if left < cash:
        yield from map(reverse, needs(case))
    if min(left, cash - price) >= (SMALL_PART - 1) * price:
        yield case.belittles(you, Ground.CAN_AFFORD, price=price, cash=cash, **counted)
    elif left < min(cash, (SMALL_PART - 1) * price):
        yield case.harms(me, Ground.SHARE_OF_PURSE, price=price, cash=cash, **counted)
    prize = best_prize(case, you, case.cash_after(you))
    otherwise = max(case.cash_without(you), case.cash_after(you) - price)
    if prize and otherwise < _price(case, you, prize) and _retirees(case, you):
        figures = {"price": price, "cost": prize.cost, "vp": prize.vp}
        yield case.helps(you, Ground.BUYS_YOUR_PRIZE, **figures, **_counted(case, you))
    if _has_retired_all(case):
        yield case.belittles(you, Ground.NOBODY_TO_RETIRE)


def _receiving(case: Case, price: int) -> Arguments:
    me, cash, theirs = case.me, case.cash(case.me), case.cash(case.you)
    after, counted = case.cash_after(me), _counted(case, me)
    if price:
        if after > case.cash_without(me):
            yield from _enriched(case, after)
        yield from map(reverse, needs(case, max(0, after - cash)))
        if _has_retired_all(case):
            yield case.belittles(me, Ground.NOBODY_TO_RETIRE)
        if cash >= SMALL_PART * price:
            yield case.belittles(me, Ground.ADDS_LITTLE, price=price, cash=cash, **counted)
    if min(theirs, theirs + case.proceeds(case.you)) > max(
        cash + case.proceeds(me), cash, 2 * price
    ):
        yield case.belittles(me, Ground.YOU_CAN_PAY, theirs=theirs, cash=cash)


def _enriched(case: Case, after: int) -> Arguments:
    me, cash, counted = case.me, case.cash(case.me), _counted(case, case.me)
    yield from needs(case, max(0, case.proceeds(me)))
    luxury = case.box.enterprises[Enterprise.LUXURY]
    is_on_sale = holdings.for_sale(case.state, case.box, Enterprise.LUXURY) is not None
    is_newly_in_reach = max(cash, case.cash_without(me)) < luxury.cost <= after
    if is_newly_in_reach and is_on_sale and case.to_come(Phase.FAMILY):
        yield case.helps(me, Ground.LUXURY_IN_REACH, cash=cash, cost=luxury.cost, vp=luxury.vp)
    if SMALL_PART * (after - cash) > cash:
        yield case.helps(me, Ground.PURSE_GROWS, cash=cash, after=after, **counted)


def _counted(case: Case, family: int) -> dict[str, int]:
    """The figure by which a reason says that it counts the binding term's own cash."""
    return {"term": proceeds} if (proceeds := case.proceeds(family)) else {}


def needs(case: Case, after: int = 0) -> Arguments:
    """Why the speaker wants cash, and would still if it had so much more."""
    state, me, cash = case.state, case.me, case.cash(case.me)
    if cash + after < (tax := _tax(case)):
        yield case.helps(me, Ground.SHORT_OF_TAX, due=tax, cash=cash)
    if cash + after < (due := _upkeep(case, me)):
        yield case.helps(me, Ground.SHORT_OF_UPKEEP, due=due, cash=cash)
    if cash + after < (debts := _debts(case, me)):
        yield case.helps(me, Ground.IN_DEBT, due=debts, cash=cash)
    dearer = (it for it in _prizes(case, me) if _price(case, me, it) > cash)
    prize = next(dearer, None)
    if prize is None or _price(case, me, prize) <= cash + after or not _retirees(case, me):
        return
    figures = {"cash": cash, "cost": prize.cost, "vp": prize.vp}
    if pensioners := state.families[me].pensioners:
        yield case.helps(me, Ground.PENSIONERS_WAIT, pensioners=pensioners, **figures)
    else:
        yield case.helps(me, Ground.SAVING_TO_RETIRE, offices=_retirees(case, me), **figures)


def loan(case: Case, debtor: int, creditor: int, amount: int) -> Arguments:
    lent = case.pays if creditor == case.me else -case.pays
    if 0 < lent < amount:
        yield from case.passes(debtor, creditor, Ground.LOAN_RETURNS, lent=lent, amount=amount)
    yield case.helps(creditor, Ground.PAID_LATER, who=case.who(creditor), amount=amount)
    cash, bonus = case.cash(debtor), revenue.bonus_of(case.state, case.box, debtor)
    is_short = cash + max(0, case.proceeds(debtor)) < amount
    if debtor == case.me:
        if is_short:
            yield case.harms(debtor, Ground.LOAN_UNCOVERED, amount=amount, cash=cash, who=ME)
    else:
        if owed := _debts(case, debtor):
            yield argument(Motive.TRUST, Ground.OWES_ALREADY, is_for=False, owed=owed)
        if is_short:
            kind = Ground.LOAN_UNCOVERED
            yield argument(Motive.TRUST, kind, is_for=False, amount=amount, cash=cash, who=YOU)
    if bonus >= amount and case.to_come(Phase.BONUSES) > case.to_come(Phase.SET_UP):
        kind, who = Ground.LOAN_COVERED, case.who(debtor)
        yield argument(Motive.TRUST, kind, is_for=True, who=who, bonus=bonus, amount=amount)


def best_prize(case: Case, family: int, cash: int) -> Prize | None:
    within_reach = (it for it in _prizes(case, family) if _price(case, family, it) <= cash)
    return max(within_reach, key=lambda it: it.vp, default=None)


def _prizes(case: Case, family: int) -> list[Prize]:
    prizes = retirement.prizes_open_to(case.state, case.box, family)
    return sorted((it for it in prizes if it.vp), key=lambda it: it.cost)


def _price(case: Case, family: int, prize: Prize) -> int:
    spouses = retirement.unused_spouses(case.state, family)
    return prize.cost - sum(case.box.spouses[it].discount for it in spouses)


def _retirees(case: Case, family: int) -> int:
    """The family's pensioners, or else the officeholders that may yet become such."""
    offices = holdings.offices_of(case.state, family) if case.to_come(Phase.UPKEEP) else ()
    return case.state.families[family].pensioners or len(offices)


def _has_retired_all(case: Case) -> bool:
    has_firm_shares = any(case.me in it.shares for it in case.state.firms.values())
    return not (case.to_come(Phase.HIRING) or _retirees(case, case.me) or has_firm_shares)


def _upkeep(case: Case, family: int) -> int:
    due = dues.total(upkeep.charges(case.state, case.box, family))
    return due if case.to_come(Phase.UPKEEP) else 0


def _tax(case: Case) -> int:
    state, box = case.state, case.box
    if case.at_hand != Prompt.SHORT_OF_TAX:
        return 0
    added = state.bill is not None and state.bill.added_window_tax
    return dues.total(policy.charges(state, box, case.me, box.dial.spaces[state.policy], added))


def _debts(case: Case, family: int) -> int:
    return sum(it.left for it in ledger.owed_by(case.state, family, Duty.REPAY))
