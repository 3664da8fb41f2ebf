"""What a deal's pledges are worth: what each would bring if kept, and how far it is believed."""

from collections.abc import Sequence

from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.ai import planning
from engines.john_company.ai.deals import trust
from engines.john_company.ai.deals.decision import Decision
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.phases import parliament, posts
from engines.john_company.ai.phases.budget import budget_of
from engines.john_company.ai.valuation.forecast import PAID_OUT
from engines.john_company.ai.valuation.gains import NOTHING, Gains, company, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings, ledger
from engines.john_company.common.company import holder_of
from engines.john_company.names import CHAIRMAN, Duty, Phase
from engines.john_company.rules.offices import hiring
from engines.john_company.rules.parliament import voting
from engines.john_company.state import Obligation, Step, Task
from engines.john_company.vocabulary import Prompt, Verb

BUDGET_DUTIES = (Duty.FUND, Duty.NO_DEBT)
MOST_ON_TRUST = 1.5
"""The most points that a family will pay for a pledge other than of cash."""
TIED_HANDS = 0.1
"""What any pledge costs its giver, in points, for the choices that it gives up."""
RULES_OF_THUMB = {
    Duty.HIRE: (-0.45, 0.75),
    Duty.CONSENT: (-0.5, 0.35),
    Duty.SUPPORT: (-1.2, 0.2),
    Duty.FIT: (-0.05, 0.25),
    Duty.WRITER: (-0.1, 0.15),
}
"""The points for the giver and for the taker, where the occasion is not yet in sight."""
STILL_CHAIRMAN = 0.55
"""The chance that a Chairman keeps the office for another turn."""
VOTE = 0.08


def weighed(decision: Decision, giver: int, taker: int, terms: Terms) -> Gains:
    """The gains of one side's pledges: in full if they are its own, and else as it trusts."""
    outlook, lots = decision.outlook, terms.gives if giver == decision.family else terms.gets
    owed = [_obligation(giver, taker, *lot) for lot in lots if ids.is_obligation(lot[0])]
    loans = [it for it in owed if ledger.duty_of(it.item) is Duty.REPAY]
    budget = [it for it in owed if ledger.duty_of(it.item) in BUDGET_DUTIES]
    others = [it for it in owed if it not in (*loans, *budget)]
    if giver != decision.family:
        # A pledge on the very question that the deal binds may add nothing to the binding term.
        others = [it for it in others if not _is_bound(decision, it, terms)]
    favors = [_worth(decision, it) for it in others]
    if budget:
        favors.append(of_the_budget(outlook, budget, _budgeted(decision, terms)))
    if giver == decision.family:
        # Whatever it would gain by keeping a pledge, it could have without giving one.
        costs = (points(giver, -TIED_HANDS) if decision.likes(it) else it for it in favors)
        return sum((*costs, *(kept(outlook, it) for it in loans)), NOTHING)
    total, reliance = NOTHING, trust.reliance(outlook, giver) if owed else 0
    for loan in loans:
        total += kept(outlook, loan) * reliance * (loan.amount <= decision.credit(giver))
        reliance /= 2
    for gains in favors:
        if (worth := outlook.interest(decision.family, gains)) > 0:
            faith = reliance * trust.resolve(outlook, giver, gains)
            gains, reliance = gains * (faith * min(1, MOST_ON_TRUST / worth)), reliance / 2
        total += gains
    return total


def _worth(decision: Decision, owed: Obligation) -> Gains:
    gains = kept(decision.outlook, owed)
    buys_votes = owed.to == decision.family and ledger.duty_of(owed.item) in ledger.SIDES
    return decision.no_dearer_than_votes(gains, owed.amount) if buys_votes else gains


def _is_bound(decision: Decision, owed: Obligation, terms: Terms) -> bool:
    occasions = ledger.OCCASIONS[ledger.duty_of(owed.item)]
    is_at_hand = owed.family == decision.window.seat and decision.window.prompt.kind in occasions
    return is_at_hand and bool(terms.moves)


def _budgeted(decision: Decision, terms: Terms) -> tuple[Move, ...]:
    """What the deal has the Chairman do before its pledges fall due."""
    if decision.window.prompt.kind == Prompt.ALLOW_DEBT:
        loan = Move(Verb.BORROW, amount=decision.outlook.box.money.loan)
        return (loan,) * (Move(Verb.YES) in terms.moves)
    return terms.moves if decision.window.prompt.kind in planning.BUDGETING else ()


def _obligation(giver: int, taker: int, item: str, amount: int) -> Obligation:
    return Obligation(family=giver, to=taker, item=item, amount=amount, left=amount, last_turn=0)


def kept(outlook: Outlook, owed: Obligation) -> Gains:
    state, duty = outlook.state, ledger.duty_of(owed.item)
    giver, taker, amount = owed.family, owed.to, owed.amount
    match duty:
        case Duty.REPAY:
            # Cash that is dear today for some pressing need will be ordinary cash by then.
            rates = [min(it, outlook.params.pound) for it in outlook.pounds]
            return points(giver, -amount * rates[giver]) + points(taker, amount * rates[taker])
        case Duty.DIVIDENDS:
            gains = _dividends(outlook, giver, amount)
        case Duty.VOTES_FOR | Duty.VOTES_AGAINST:
            gains = _votes(outlook, giver, taker, ledger.SIDES[duty], amount)
        case Duty.SUPPORT if state.hiring is not None and state.hiring.office == CHAIRMAN:
            backed = posts.election_result(outlook, {giver: taker})
            gains = backed - posts.election_result(outlook, {})
        case Duty.CONSENT if state.hiring is not None and _hirer(outlook) == taker:
            gains = posts.nepotism(outlook, taker, state.hiring.office, giver=giver)
        case Duty.HIRE if (office := _next_vacancy(outlook, giver, taker)) is not None:
            gains = posts.preferment(outlook, giver, office, taker)
        case _:
            gains = _by_rule_of_thumb(outlook, giver, taker, duty)
    return gains + points(giver, -TIED_HANDS)


def of_the_budget(
    outlook: Outlook, pledged: Sequence[Obligation], opening: Sequence[Move]
) -> Gains:
    """The gains of a Chairman's pledges, which are weighed together, after these moves."""
    state, chairman = outlook.state, pledged[0].family
    budget = budget_of(outlook, chairman)
    gains = budget.plan(opening, pledged)[1] - budget.plan(opening)[1]
    if state.task.step is Step.CHAIRMAN:
        return gains
    chance = 1 if outlook.forecast.ahead(Phase.HIRING) else STILL_CHAIRMAN
    return gains * chance + points(chairman, -TIED_HANDS)


def _by_rule_of_thumb(outlook: Outlook, giver: int, taker: int, duty: Duty) -> Gains:
    cost, worth = RULES_OF_THUMB[duty]
    if duty is Duty.HIRE:
        worth *= any(taker in it.writers for it in outlook.state.presidencies.values())
    chance = 1 if duty in (Duty.FIT, Duty.WRITER) else min(1, outlook.forecast.later)
    return points(giver, cost) + points(taker, worth * chance)


def _hirer(outlook: Outlook) -> int | None:
    state = outlook.state
    if state.hiring is None or state.hiring.office == CHAIRMAN:
        return None
    return holder_of(state, hiring.hiring_office(state, state.hiring.office))


def _next_vacancy(outlook: Outlook, hirer: int, taker: int) -> str | None:
    """The first office that the hirer must fill this turn with the taker among several rivals."""
    state = outlook.state
    for name, office in state.offices.items():
        is_due = outlook.forecast.ahead(Phase.FIRMS) or Task(Step.HIRE, name) in state.agenda
        is_due = is_due or (state.hiring is not None and state.hiring.office == name)
        if is_due and office.holder is None and name != CHAIRMAN:
            pool = hiring.families_in_pool(state, name)
            decides = holder_of(state, hiring.hiring_office(state, name)) == hirer
            if decides and taker in pool and len(pool) > 1:
                return name
    return None


def _dividends(outlook: Outlook, chairman: int, number: int) -> Gains:
    """The gains of the dividends that would not have been paid anyway."""
    state, forecast = outlook.state, outlook.forecast
    shares = max(1, holdings.total_shares(state))
    funds = state.balance if state.task.step is Step.DIVIDENDS else max(0.0, forecast.surplus)
    usual = funds / shares * (PAID_OUT if forecast.later else 1)
    more = max(0.0, min(number, funds / shares) - usual)
    paid = outlook.cash({it: more * holdings.shares_of(state, it) for it in outlook.families})
    return paid + company(-more * shares * min(1, forecast.later)) + points(chairman, -0.1 * number)


def _votes(outlook: Outlook, giver: int, taker: int, side: Verb, votes: int) -> Gains:
    state, box = outlook.state, outlook.box
    if state.bill is not None and state.bill.law is not None:
        return parliament.pledged_votes(outlook, giver, side, votes)
    free = sum(voting.voting_cards(state, box, giver).values())
    bought = outlook.cash({giver: -max(0, votes - free) * voting.price_of_a_vote(state, box)})
    is_of_use = (side is Verb.VOTE_FOR) == (taker == state.prime_minister)
    worth = points(taker, VOTE * min(votes, 5)) if is_of_use else NOTHING
    return worth + bought + points(giver, -VOTE * votes)
