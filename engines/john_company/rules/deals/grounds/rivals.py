"""What the listener's lead, its word, other bids and earlier offers say about the terms."""

from engines.john_company import ids
from engines.john_company.common import ledger, sales
from engines.john_company.names import Verdict
from engines.john_company.rules import scoring
from engines.john_company.rules.deals.grounds.case import Arguments, Case, Motive, argument
from engines.john_company.rules.deals.grounds.goods import public_power
from engines.john_company.rules.deals.grounds.kinds import ME, YOU, Ground
from engines.john_company.state import Deal

CLEAR_LEAD = 2
"""The least lead, in VP or in power, that is worth speaking of."""


def lead(case: Case) -> Arguments:
    mine, yours = (scoring.victory_points(case.state, case.box, it) for it in (case.me, case.you))
    if yours - mine >= CLEAR_LEAD:
        yield argument(Motive.LEAD, Ground.LEADS, is_for=False, points=yours - mine)
    mine, yours = public_power(case, case.me), public_power(case, case.you)
    if yours - mine >= CLEAR_LEAD:
        yield argument(Motive.LEAD, Ground.LEADS_IN_POWER, is_for=False, mine=mine, yours=yours)


def good_faith(case: Case) -> Arguments:
    state = case.state
    kept, broken = (ledger.settled(state, case.you, it) for it in (Verdict.KEPT, Verdict.BROKEN))
    is_trusted = any(map(ids.is_obligation, case.gets))
    if is_trusted and broken:
        figures = {"broken": len(broken), "of": len(kept) + len(broken)}
        yield argument(Motive.TRUST, Ground.BROKE_PLEDGES, is_for=False, **figures)
    if wrongs := [it.last_turn for it in broken if it.to == case.me]:
        yield argument(Motive.TRUST, Ground.WRONGED, is_for=False, turn=wrongs[-1])
    if is_trusted and len(kept) > len(broken):
        figures = {"kept": len(kept), "of": len(kept) + len(broken)}
        yield argument(Motive.TRUST, Ground.KEPT_PLEDGES, is_for=True, who=YOU, **figures)
    elif is_trusted and not kept:
        yield argument(Motive.TRUST, Ground.UNTRIED, is_for=False)
    kept, broken = (ledger.settled(state, case.me, it) for it in (Verdict.KEPT, Verdict.BROKEN))
    if any(map(ids.is_obligation, case.gives)) and len(kept) > len(broken):
        figures = {"kept": len(kept), "of": len(kept) + len(broken)}
        yield argument(Motive.LISTENER, Ground.KEPT_PLEDGES, is_for=False, who=ME, **figures)


def bids(case: Case) -> Arguments:
    """The highest of the other families' bids in cash, against these terms."""
    if case.decider not in (case.me, case.you):
        return
    others = [it for it in sales.bids(case.state) if it.opener not in (case.me, case.you)]
    price, is_seller = abs(case.pays), case.me == case.decider
    is_paid_for = case.pays < 0 if is_seller else case.pays > 0
    if not others:
        if is_seller and is_paid_for and case.state.sale and case.state.sale.is_invited:
            yield argument(Motive.BIDS, Ground.ONLY_BID, is_for=True)
        return
    best = max(others, key=_cash_in)
    if (bid := _cash_in(best)) <= 0:
        return
    is_all_cash = best.gives[best.opener].keys() == {ids.CASH}
    if is_paid_for and price > bid and is_all_cash:
        yield argument(
            Motive.BIDS, Ground.BEATS_BID, is_for=True, price=price, who=best.opener, bid=bid
        )
    elif (is_seller and bid >= -case.pays) or not (case.gives or case.gets or case.moves):
        yield argument(Motive.BIDS, Ground.RIVAL_BID, is_for=False, who=best.opener, bid=bid)


def _cash_in(bid: Deal) -> int:
    return bid.paid_by(bid.opener)


def haggling(case: Case, deal: Deal) -> Arguments:
    """What became of the same terms, at whatever price, when their author last offered them."""
    now = sales.as_rebuff(deal, case.state.turn)
    earlier = filter(now.is_like, reversed(case.state.rebuffs))
    if (last := next(earlier, None)) is None or last.pays * now.pays <= 0:
        return
    old, new, is_better = abs(last.pays), abs(now.pays), now.pays > last.pays
    if deal.author == case.me:
        if is_better:
            yield argument(Motive.HAGGLING, Ground.TURNED_DOWN, is_for=True, price=old)
    elif is_better:
        yield argument(Motive.HAGGLING, Ground.BETTERED, is_for=True, old=old, new=new)
    else:
        yield argument(Motive.HAGGLING, Ground.REFUSED_BEFORE, is_for=False, price=old)
