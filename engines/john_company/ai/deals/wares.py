"""What a family has to offer besides cash."""

from collections.abc import Iterator

from engines.john_company import ids
from engines.john_company.ai.deals.bargain import LOAN, Bargain
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.common import holdings, ledger
from engines.john_company.common.company import treasuries
from engines.john_company.names import Duty, Phase, Promise
from engines.john_company.rules.deals import assets, pledges
from engines.john_company.rules.parliament import voting
from engines.john_company.state import Step

FUNDING = (3, 6)


def goods(bargain: Bargain, other: int, seller: int) -> Iterator[str]:
    """One of each kind of thing that either of the two families could sell to the other."""
    state, box, deal = bargain.state, bargain.outlook.box, bargain.deal(Terms(other))
    kinds = set()
    for item, held in assets.holdings(state, deal, seller).items():
        kind = box.kind_of.get(ids.name_of(item), item)
        saleable = item == ids.SHARE or ids.kind_of(item) in ("card", "promise")
        if held and saleable and kind not in kinds:
            kinds.add(kind)
            if assets.why_not_give(state, box, deal, seller, item) is None:
                yield item


def sweeteners(bargain: Bargain, giver: int, taker: int) -> Iterator[tuple[str, int]]:
    """The promise cards and pledges with which a family might pay for a favor."""
    state = bargain.state
    for card in holdings.promise_cards(state, giver):
        if ids.number_of(card) == giver and _is_of_use(bargain, giver, ids.place_of(card)):
            yield card, 1
    lots = [(ids.obligation(it), 1) for it in (Duty.HIRE, Duty.FIT)]
    if state.task.step is Step.CHAIRMAN:
        offices = (it for it in holdings.offices_of(state, taker))
        funded = [it for it in offices if it in treasuries(state, bargain.outlook.box)]
        lots += [(ids.obligation(Duty.FUND, it), pounds) for it in funded for pounds in FUNDING]
    if taker == state.prime_minister and state.bill is None:
        lots.append((ids.obligation(Duty.VOTES_FOR), free_votes(bargain, giver)))
    yield from (lot for lot in lots if lot[1] and can_pledge(bargain, giver, taker, lot[0]))


def _is_of_use(bargain: Bargain, giver: int, promise: str) -> bool:
    """Whether it is a promise card that the family gives for a favor, and that could still pay."""
    outlook = bargain.outlook
    if promise == Promise.OFFICE_BONUS:
        offices = holdings.offices_of(bargain.state, giver)
        pays = any(outlook.estimator.bonus(bargain.state, office) for office in offices)
        return pays and outlook.forecast.to_come(Phase.COMPANY_OPERATION) > 0.5
    if promise == Promise.NEPOTISM_CONSENT:
        return outlook.forecast.to_come(Phase.HIRING) > 0.5
    return promise == Promise.CASH


def loans(bargain: Bargain, debtor: int, creditor: int) -> Iterator[tuple[str, int]]:
    if can_pledge(bargain, debtor, creditor, LOAN):
        yield from ((LOAN, it) for it in range(bargain.credit(debtor), 1, -2))


def free_votes(bargain: Bargain, family: int) -> int:
    return sum(voting.voting_cards(bargain.state, bargain.outlook.box, family).values())


def can_pledge(bargain: Bargain, giver: int, taker: int, item: str) -> bool:
    """Whether the rules allow it, and the giver has no such pledge out already."""
    state = bargain.state
    is_free = not ledger.owed_by(state, giver, ledger.duty_of(item))
    return is_free and pledges.why_not(state, bargain.outlook.box, giver, taker, item) is None
