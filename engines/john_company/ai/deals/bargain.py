"""What a deal is worth to a family, and the price at which the other should take it."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

from msgspec import structs

from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.deals import market, pledges, trust
from engines.john_company.ai.deals.decision import IN_NEED, Decision
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.valuation.gains import NOTHING, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import recall, sales
from engines.john_company.names import Duty
from engines.john_company.rules.deals import assets
from engines.john_company.state import Deal, State

LOAN = ids.obligation(Duty.REPAY)
PEEK_COST = 0.1
WEARINESS = 0.1
"""What each deal already struck this turn adds to the margin that it asks of the same family."""
FAIR_SHARE, SHARE_OF_A_TRADE = 0.5, 1.0
"""What it wants for each point that the other gains: by a decision or in need, and otherwise."""
WARINESS = 0.4
"""What each deal that the other has already brought off this turn adds to that share."""
SAFETY = 0.04
"""The points left to the other family above the least that it should accept."""
HIGHEST_PRICE = 20
MOST_REBUFFS = 2
"""How often a family is refused the same goods before it stops asking, at any price."""


class Bargain(Decision):
    """The deals that one family might strike at one window."""

    def __init__(self, outlook: Outlook, window: Question, family: int | None = None) -> None:
        """Bargain for the outlook's own family, or for another `family` in order to foresee it."""
        super().__init__(outlook, window, family)
        self.side, self.gains = cache(self._side), cache(self._gains)

    def _side(self, other: int) -> Bargain:
        """The other family's bargain, as a sound player would read it."""
        return Bargain(self.outlook.common, self.window, other)

    def without_rivals(self) -> Bargain:
        """The bargain as it would be if no bid stood."""
        return Bargain(self.outlook.at(structs.replace(self.state, sale=None)), self.window)

    # ---- Worth

    def _gains(self, terms: Terms) -> Gains:
        """The gains of the deal against none at all."""
        lots = terms.lots(self.family)
        sides = ((self.family, terms.other), (terms.other, self.family))

        def exchange(state: State) -> None:
            for giver, taker in sides:
                for item, number in lots[giver].items():
                    assets.hand_over(state, item, number, giver, taker)
            recall.give_up_least_prizes(state)

        goods = frozenset(
            (giver, taker, *lot)
            for giver, taker in sides
            for lot in lots[giver].items()
            if not ids.is_obligation(lot[0])
        )
        gains = self.outlook.after(exchange, goods) if goods else NOTHING
        for giver, taker in sides:
            peeks = sum(ids.kind_of(item) == "peek" for item in lots[giver])
            gains += points(giver, -PEEK_COST * peeks) + pledges.weighed(self, giver, taker, terms)
        if terms.moves:
            bound = self.bound(terms.moves)
            is_paid_for = self._has_bought(terms.other) and not self.decides
            gains += NOTHING if is_paid_for and self.likes(bound) else bound
        return gains

    def _has_bought(self, other: int) -> bool:
        pair, state = {self.family, other}, self.state
        talks = (it for it in state.talks if it.struck and it.task == state.task)
        return any({it.opener, it.other} == pair for it in talks)

    def value(self, terms: Terms) -> float:
        """The worth of the deal to the family, against what happens if there is none."""
        value = self.outlook.interest(self.family, self.gains(terms))
        rival = self.rival_bid(terms)
        if rival is None or not terms.moves:
            return value
        seller = self if self.decides else Bargain(self.outlook, self.window, self.window.seat)
        return value - self.outlook.interest(self.family, seller.gains(rival))

    def rival_bid(self, terms: Terms) -> Terms | None:
        """The best standing bid of anybody but the buyer in these terms."""
        return self.best_bid(but_for=terms.other if self.decides else self.family)

    def best_bid(self, but_for: int | None = None) -> Terms | None:
        """The standing bid that the seller should take, as the seller reads it."""
        seller = self if self.decides else self.side(self.window.seat)
        bids = (it for it in sales.bids(self.state) if it.opener != but_for and it.term is not None)
        worths = {
            terms: seller.outlook.interest(seller.family, seller.gains(terms))
            for terms in (Terms.of(bid, seller.family) for bid in bids)
        }
        good = (it for it, worth in worths.items() if worth >= seller._least(it))
        return max(good, key=worths.__getitem__, default=None)

    def margin(self, other: int) -> float:
        """The least gain for which the family deals with the other."""
        pair = {self.family, other}
        struck = sum(it.struck and {it.opener, it.other} == pair for it in self.state.talks)
        grudge, prompt = trust.grudge(self.state, self.family, other), self.window.prompt
        if other == self.window.seat and prompt.facts.get("asker") == self.family:
            # It has asked for this consent, so any gain will do.
            return grudge + WEARINESS * struck + 0.01
        return self.outlook.params.margin + WEARINESS * struck + grudge

    def surplus(self, terms: Terms) -> float:
        """The family's gain above the least that it accepts. A rival bid need only be beaten."""
        if terms.moves and self.rival_bid(terms):
            return self.value(terms) - (0.01 if self.decides else self.margin(terms.other))
        return self.value(terms) - self._least(terms)

    def _least(self, terms: Terms) -> float:
        """The least gain that it accepts. What costs it little is still not given away."""
        is_a_loan = any(item == LOAN for item, _ in (*terms.gives, *terms.gets))
        if is_a_loan and not terms.moves:
            return self.margin(terms.other)
        coups = sum(it.struck and it.opener == terms.other for it in self.state.talks)
        is_pressed = self.window.seat == terms.other and self.window.prompt.kind in IN_NEED
        share = (FAIR_SHARE if terms.moves or is_pressed else SHARE_OF_A_TRADE) + WARINESS * coups
        theirs = self.outlook.interest(terms.other, self.gains(terms))
        return max(self.margin(terms.other), share * theirs)

    def their_surplus(self, terms: Terms) -> float:
        return self.side(terms.other).surplus(terms.turned(self.family)) - SAFETY

    # ---- Price

    def going_prices(self, terms: Terms) -> tuple[int, int] | None:
        """The least and most that the family might pay, if the deal is only of cards and shares."""
        lots = [(terms.other, 1, it) for it in terms.gets]
        lots += [(self.family, -1, it) for it in terms.gives]
        if terms.moves or not lots or not all(market.is_listed(it[0]) for *_, it in lots):
            return None
        common = self.outlook.common
        return market.limits(
            sum(sign * n * market.going_price(common, owner, it) for owner, sign, (it, n) in lots)
        )

    def prices(self, draft: Terms) -> range:
        """What the family could offer to pay: within both purses, and above any refused offer."""
        families, rebuff = self.state.families, sales.as_rebuff(self.deal(draft), self.state.turn)
        lowest = -min(families[draft.other].cash, HIGHEST_PRICE)
        highest = min(families[self.family].cash, HIGHEST_PRICE)
        if not (draft.gives or (draft.moves and self.decides)):
            lowest = 1
        if not (draft.gets or (draft.moves and not self.decides)):
            highest = -1
        refused = [it.pays for it in self.state.rebuffs if it.is_like(rebuff)]
        if len({it.turn for it in self.state.rebuffs if it.is_like(rebuff)}) >= MOST_REBUFFS:
            return range(0)
        lowest = max([lowest, *(pays + 1 for pays in refused)])
        if (going := self.going_prices(draft)) is not None:
            lowest = max(lowest, going[0])
            highest = highest if self.is_in_need else min(highest, going[1])
        return range(lowest, highest + 1)

    def deal(self, terms: Terms) -> Deal:
        return terms.as_deal(self.family, self.window)

    def rough_price(self, draft: Terms) -> float:
        common, other = self.outlook.common, draft.other
        pound = common.interest(other, common.cash({other: 1, self.family: -1}))
        return draft.pays - self.their_surplus(draft) / max(0.02, pound)

    def priced(self, draft: Terms) -> Terms | None:
        """The draft at the lowest price that the other family should accept."""
        if not (prices := self.prices(draft)):
            return None

        def suits(pays: int) -> bool:
            return self.their_surplus(replace(draft, pays=pays)) >= 0

        pays = max(prices[0], min(prices[-1], round(self.rough_price(draft))))
        while pays in prices and not suits(pays):
            pays += 1
        while pays in prices and pays - 1 in prices and suits(pays - 1):
            pays -= 1
        return replace(draft, pays=pays) if pays in prices else None
