"""How a family answers an offer, and what it counters with."""

from bisect import bisect
from collections.abc import Iterator
from dataclasses import replace

from msgspec import structs

from engines.john_company import ids
from engines.john_company.ai.deals import wares
from engines.john_company.ai.deals.bargain import LOAN, SAFETY, Bargain
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.common import sales
from engines.john_company.rules.deals.terms import sells_nothing
from engines.john_company.rules.offices.chairman import LARGEST_STEP
from engines.john_company.vocabulary import Verb

MOST_TALKS = 4
"""The most negotiations with one family over one piece of business."""
LAST_COUNTER = 4
LARGEST_GAP = 12
CHANGE_OF_GOODS = 0.25
"""The points by which a counter in kind must suit the other family better than one in cash."""


def accepts(bargain: Bargain, terms: Terms) -> bool:
    if not terms.gives and terms.pays <= 0 and not terms.moves:
        return bargain.value(terms) >= 0
    if is_weary(bargain, terms.other) or bargain.surplus(terms) < 0:
        return False
    going = None if bargain.is_in_need else bargain.going_prices(terms)
    return going is None or terms.pays <= going[1]


def is_weary(bargain: Bargain, other: int) -> bool:
    state, pair = bargain.state, (other, bargain.family)
    talks = sum(it.task == state.task and (it.opener, it.other) == pair for it in state.talks)
    return talks >= MOST_TALKS


def counter(bargain: Bargain, terms: Terms, offers: int) -> Terms | None:
    """The change that suits the other family best, of those that would satisfy this one."""
    if accepts(bargain, terms):
        return _haggled(bargain, terms) if offers == 1 else None
    if offers >= LAST_COUNTER or is_weary(bargain, terms.other):
        return None
    state, box, family = bargain.state, bargain.outlook.box, bargain.family
    found = {}
    for draft in (terms, *_variations(bargain, terms)):
        priced = _repriced(bargain, draft, terms.pays)
        if priced and not sells_nothing(state, box, bargain.deal(priced), family):
            found[priced] = bargain.their_surplus(priced) - CHANGE_OF_GOODS * (draft != terms)
    return max(found, key=found.__getitem__, default=None)


def _haggled(bargain: Bargain, terms: Terms) -> Terms | None:
    """A better price for terms that would do, if the other family should still pay it."""
    is_a_gift = not (terms.gives or terms.moves or terms.pays > 0)
    if is_a_gift or not bargain.outlook.params.haggles or sales.bids(bargain.state):
        return None
    priced = bargain.priced(terms)
    if priced is None or priced.pays not in _prices(bargain, terms, terms.pays):
        return None
    return priced if bargain.value(priced) > bargain.value(terms) + SAFETY else None


def _repriced(bargain: Bargain, draft: Terms, offered: int) -> Terms | None:
    """The draft at the price nearest to the one offered that suits the family."""
    prices = _prices(bargain, draft, offered)
    good = bisect(prices, False, key=lambda it: bargain.surplus(replace(draft, pays=it)) < 0)
    return replace(draft, pays=prices[good - 1]) if good else None


def _prices(bargain: Bargain, draft: Terms, offered: int) -> range:
    """The prices that a counter may name. A seller is never asked to pay."""
    prices, sells = bargain.prices(draft), draft.moves and not bargain.decides
    is_seller = offered > 0 or (offered == 0 and sells)
    lowest = max(prices.start, offered - LARGEST_GAP, 0 if is_seller else prices.start)
    return range(lowest, min(prices.stop, offered + 1))


def _variations(bargain: Bargain, terms: Terms) -> Iterator[Terms]:
    """The terms with less asked of this family, or with more from the other."""
    family, other = bargain.family, terms.other
    if LOAN in dict(terms.gets) and terms.pays > 0 and not (terms.gives or terms.moves):
        if credit := bargain.credit(other):
            yield terms.getting(LOAN, credit)
        return
    is_bound = bool(terms.moves) and bargain.decides
    for item, number in terms.gives:
        yield from (terms.giving(item, it) for it in _lesser(number))
        if len(terms.gives) + is_bound > 1:
            yield terms.giving(item, 0)
    if is_bound:
        yield from _lesser_terms(bargain, terms)
    if terms.pays > 0 or not (terms.gives or is_bound):
        # It is buying, so it may pay in kind.
        lots = [
            it for it in wares.sweeteners(bargain, family, other) if it[0] not in dict(terms.gives)
        ]
        yield from (terms.giving(*lot) for lot in lots if terms.gets or terms.moves)
        return
    cards = ((it, 1) for it in wares.goods(bargain, other, other) if ids.kind_of(it) != "promise")
    is_short = bargain.state.families[other].cash + terms.pays < 2
    loans = wares.loans(bargain, other, family) if is_short else ()
    for item, number in (*wares.sweeteners(bargain, other, family), *cards, *loans):
        if item not in dict(terms.gets + terms.gives):
            yield terms.getting(item, number)


def _lesser(number: int) -> list[int]:
    """A few smaller amounts, evenly spaced."""
    return [*range(number - 1, 0, -max(1, number // 4))]


def _lesser_terms(bargain: Bargain, terms: Terms) -> Iterator[Terms]:
    *first, last = terms.moves
    if first:
        yield replace(terms, moves=tuple(first))
    if last.verb == Verb.ALLOCATE or (last.piece == ids.CASH and not first):
        for amount in (it for it in _lesser(last.amount) if it <= LARGEST_STEP):
            yield replace(terms, moves=(*first, structs.replace(last, amount=amount)))
    elif last.verb == Verb.PAY_DIVIDENDS and bargain.expected is not None:
        between = (last.amount + bargain.expected.moves[0].amount) // 2
        if between not in (last.amount, bargain.expected.moves[0].amount):
            yield replace(terms, moves=(structs.replace(last, amount=between),))
