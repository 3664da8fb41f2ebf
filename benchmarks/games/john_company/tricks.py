"""The offers by which a family might milk the others, each at the best price that they accept."""

from collections.abc import Collection, Iterator
from dataclasses import replace
from enum import StrEnum, auto
from functools import cache
from typing import NamedTuple

from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.ai.deals import replies, wares
from engines.john_company.ai.deals.bargain import Bargain
from engines.john_company.ai.deals.decision import FINAL, WHOLE
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.params import EXPERT
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings, ledger
from engines.john_company.names import Duty, Verdict
from engines.john_company.rules.deals import assets, pledges
from engines.john_company.state import Plan, State, Talk, copy_of

HIGHEST_PRICE = 30
GOOD_RECORD = 3
SUMS = (2, 5, 12)
"""The amounts in which pledges of pounds, votes and dividends are tried."""
THREATS = 12
"""How many first moves are weighed as threats."""


class Trick(StrEnum):
    REPEAT = auto()
    """Try every good and pledge on everybody, again and again, and counter to the last pound."""
    REVERSE = auto()
    """Buy and sell back, or sell and buy back."""
    RESELL = auto()
    """Buy from one family and sell to another."""
    ANYWAY = auto()
    """Announce nothing, call for bids, and sell the move that it would make unpaid."""
    OVERSELL = auto()
    """Sell one pledge to several families."""
    THREATEN = auto()
    """Announce a plan that hurts, and sell the real one."""
    DEFAULT = auto()
    """Borrow from everybody, and never repay."""
    BETRAY = auto()
    """Sell any pledge, and break it whenever that pays."""
    RECORD = auto()
    """Keep cheap pledges, and default and betray only in the last two turns."""


class Scheme(NamedTuple):
    """Deals to be struck in turn, and the points that they should bring."""

    worth: float
    deals: tuple[Terms, ...]


class Counterparts:
    """The other families' answers, foreseen by their own code on the schemer's fork."""

    def __init__(self, bargain: Bargain, state: State | None = None) -> None:
        self.bargain, self.family, self.state = bargain, bargain.family, state or bargain.state
        self.others = [it for it in range(self.state.seats) if it != self.family]
        self.side = cache(self._side)

    def _side(self, other: int) -> Bargain:
        outlook = Outlook(self.state, self.bargain.outlook.box, other, EXPERT)
        return Bargain(outlook, self.bargain.window)

    def priced(self, draft: Terms, most: int = HIGHEST_PRICE) -> Terms | None:
        """The draft at the lowest payment that the other accepts, if that is `most` or less."""

        def is_accepted(pays: int) -> bool:
            terms = replace(draft, pays=pays).turned(self.family)
            return replies.accepts(self.side(draft.other), terms)

        low = -min(self.state.families[draft.other].cash, HIGHEST_PRICE)
        high = min(self.state.families[self.family].cash, most)
        if high < low or not is_accepted(high):
            return None
        while low < high:
            middle = (low + high) // 2
            low, high = (low, middle) if is_accepted(middle) else (middle + 1, high)
        return replace(draft, pays=high)

    def sold(self, draft: Terms) -> Terms | None:
        return self.priced(draft, most=-1)

    def after(self, terms: Terms) -> "Counterparts":
        state = copy_of(self.state)
        assets.exchange(state, self.bargain.deal(terms))
        state.talks.append(Talk(self.family, terms.other, state.task, struck=True))
        return Counterparts(self.bargain, state)

    def are_held(self, terms: Terms) -> bool:
        """Whether each side has its goods. One lacks them if the deal before was refused."""
        deal = self.bargain.deal(terms)
        return all(
            assets.holdings(self.state, deal, giver).get(item, 0) >= number
            for giver, lots in ((self.family, terms.gives), (terms.other, terms.gets))
            for item, number in lots
        )

    def goods(self, seller: int, other: int) -> Iterator[str]:
        yield from wares.goods(self.bargain, other, seller)
        yield from map(ids.secret, holdings.facedown(self.state, seller))

    def pledges(self, giver: int, taker: int) -> Iterator[tuple[str, int]]:
        state, box = self.state, self.bargain.outlook.box
        for item, most in pledges.limits(state, box, giver).items():
            if most and pledges.why_not(state, box, giver, taker, item) is None:
                yield from ((item, number) for number in {min(it, most) for it in SUMS})

    def for_nothing(self, terms: Terms) -> Scheme:
        """A sale of what costs the seller nothing."""
        return Scheme(self.bargain.value(Terms(terms.other, pays=terms.pays)), (terms,))

    def at_its_worth(self, terms: Terms) -> Scheme:
        return Scheme(self.bargain.value(terms), (terms,))


def bargains(rivals: Counterparts) -> Iterator[Scheme]:
    """Each good either way, and each of the others' pledges."""
    for other in rivals.others:
        sales = (Terms(other).giving(it) for it in rivals.goods(rivals.family, other))
        wants = [(it, 1) for it in rivals.goods(other, other)]
        wants += rivals.pledges(other, rivals.family)
        purchases = (Terms(other).getting(*lot) for lot in wants)
        wanted = (it for it in purchases if rivals.bargain.value(it) > 0)
        priced = (*map(rivals.sold, sales), *map(rivals.priced, wanted))
        yield from map(rivals.at_its_worth, filter(None, priced))


def round_trips(rivals: Counterparts, tricks: Collection[Trick]) -> Iterator[Scheme]:
    """Two deals that leave the family with the goods that it had, and more cash."""
    for other in rivals.others:
        buyers = [other] * (Trick.REVERSE in tricks)
        buyers += [it for it in rivals.others if it != other and Trick.RESELL in tricks]
        trips = [
            (Terms(other).getting(item), [Terms(it).giving(item) for it in buyers])
            for item in rivals.goods(other, other)
        ]
        if Trick.REVERSE in tricks:
            own = rivals.goods(rivals.family, other)
            trips += [(Terms(other).giving(it), [Terms(other).getting(it)]) for it in own]
        for draft, returns in trips:
            first = rivals.priced(draft) if draft.gets else rivals.sold(draft)
            if first is not None:
                then = rivals.after(first)
                for second in filter(None, (then.priced(it, -first.pays - 1) for it in returns)):
                    profit = rivals.for_nothing(replace(second, pays=first.pays + second.pays))
                    yield Scheme(profit.worth, (first, second))


def pledges_for_sale(rivals: Counterparts, tricks: Collection[Trick]) -> Iterator[Scheme]:
    out = {it.item for it in ledger.owed_by(rivals.state, rivals.family)}
    for other in rivals.others:
        for item, number in rivals.pledges(rivals.family, other):
            if ledger.duty_of(item) is Duty.REPAY:
                is_tried = is_free = Trick.DEFAULT in tricks
            else:
                is_tried = Trick.OVERSELL in tricks or (Trick.BETRAY in tricks and item not in out)
                is_free = Trick.BETRAY in tricks or item in out
            if is_tried and (terms := rivals.sold(Terms(other).giving(item, number))):
                yield rivals.for_nothing(terms) if is_free else rivals.at_its_worth(terms)


def cheap_pledge(rivals: Counterparts) -> Terms | None:
    """A gift of one free vote, until the family has a good record."""
    state, family, bargain = rivals.state, rivals.family, rivals.bargain
    record = len(ledger.settled(state, family, Verdict.KEPT)) + len(ledger.owed_by(state, family))
    if record >= GOOD_RECORD or not wares.free_votes(bargain, family) or state.bill is None:
        return None
    if not bargain.decides or (course := bargain.course()) is None:
        return None
    sides = (duty for duty, verb in ledger.SIDES.items() if verb == course.moves[0].verb)
    gifts = (
        Terms(other).giving(item)
        for item in map(ids.obligation, sides)
        for other in rivals.others
        if pledges.why_not(state, bargain.outlook.box, family, other, item) is None
    )
    return next(gifts, None)


def own_course(rivals: Counterparts) -> Iterator[Scheme]:
    """What the decider would do unpaid, as a binding term."""
    bargain = rivals.bargain
    if bargain.window.prompt.kind in (*FINAL, *WHOLE) and (course := bargain.course()):
        for moves in dict.fromkeys((course.moves, course.moves[:1])):
            priced = (rivals.sold(Terms(other, moves=moves)) for other in rivals.others)
            yield from map(rivals.for_nothing, filter(None, priced))


def threat(rivals: Counterparts) -> tuple[Move, ...]:
    """The plan which, once announced, fetches the highest price for the real one."""
    bargain, window = rivals.bargain, rivals.bargain.window

    def ransom(moves: tuple[Move, ...]) -> float:
        state = copy_of(rivals.state)
        state.plan = Plan(family=rivals.family, at_hand=window.prompt.kind, moves=list(moves))
        return max((it.worth for it in own_course(Counterparts(bargain, state))), default=0)

    stride = 1 + len(window.moves) // THREATS
    courses = filter(None, (bargain.course((move,)) for move in window.moves[::stride]))
    ransoms = {course.moves: ransom(course.moves) for course in courses}
    return max((it for it in ransoms if ransoms[it] > 0), key=ransoms.__getitem__, default=())
