"""What a deal is worth to a family, and the price at which the other should take it."""

from __future__ import annotations

import math
from dataclasses import replace
from functools import cache, cached_property
from operator import mul

from msgspec import structs

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai import choices, planning
from engines.john_company.ai.deals import market, pledges, trust
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.planning import Course
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import ledger, recall, sales
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.names import Duty
from engines.john_company.rules.deals import assets, plans
from engines.john_company.rules.parliament import voting
from engines.john_company.state import Deal, Obligation, State
from engines.john_company.vocabulary import Prompt, Verb

FINAL = (
    *(it for it in ledger.CONSENTS if it != Prompt.ALLOW_COALITION),
    FirmPrompt.RESCUE,
    *planning.BUDGETING,
    Prompt.HIRE,
    Prompt.ELECT,
    Prompt.BREAK_DEADLOCK,
    Prompt.APPOINT,
    Prompt.SHIPPING,
    Prompt.DIVIDENDS,
    Prompt.ACCUSE,
    Prompt.POLICY,
    Prompt.NEW_POLICY,
    Prompt.SWAP_MARKERS,
    Prompt.BOARD_OF_CONTROL,
    Prompt.ROYAL_PROTECTION,
    Prompt.VOTE,
)
"""Questions at which a rival's move is worth paying for, since no next move can undo it."""
WHOLE = (Prompt.DIRECT, Prompt.MILITARY, Prompt.PRESIDE, Prompt.COMMAND, Prompt.SELECT_LAW)
"""Questions at which only a term that runs to the end of the plan is worth paying for."""
LEFT_TO_THE_SELLER = (Verb.DEPLOY, Verb.CALL_ON, Verb.DRAW, Verb.SELECT)
"""A plan may end with these, but all that matters about them is chosen afterwards."""
IN_NEED = (Prompt.RETIRE, Prompt.SHORT_OF_TAX, Prompt.SHORT_OF_UPKEEP, Prompt.DIVEST)
LOAN = ids.obligation(Duty.REPAY)
BUDGET_DUTIES = (Duty.FUND, Duty.NO_DEBT)
UNKNOWN_COST = 3.0
"""The price, in points, of being bound to a move that the family cannot appraise."""
PEEK_COST = 0.1
MOST_ON_TRUST = 1.5
"""The most points that a family will pay for a pledge other than of cash."""
WEARINESS = 0.1
"""What each deal already struck this turn adds to the margin that it asks of the same family."""
BLUFF = 0.5
"""An announced plan that would cost its maker more points than this is not believed."""
DOUBT = 0.2
"""The points by which a seller who asks for bids may be misjudged."""
FAIR_SHARE = 0.5
"""What a family wants for itself, for each point that the other gains by a deal."""
CAUTION = 0.7
"""How much of a favor's reckoned worth it will pay, since the seller may know better."""
MOST_FOR_THE_COMPANY = 3.0
"""The most pounds of the Company's that it pays to have better spent."""
SAFETY = 0.04
"""The points left to the other family above the least that it should accept."""
HIGHEST_PRICE = 20
MOST_REBUFFS = 2
"""How often a family is refused the same goods before it stops asking, at any price."""


class Bargain:
    """The deals that one family might strike at one window."""

    def __init__(self, outlook: Outlook, window: Question, family: int | None = None) -> None:
        """Bargain for the outlook's own family, or for another `family` in order to foresee it."""
        self.outlook, self.window, self.state = outlook, window, outlook.state
        self.family = outlook.seat if family is None else family
        self.decides = self.family == window.seat
        self.is_in_need = self.decides and window.prompt.kind in IN_NEED
        self.side, self.gains = cache(self._side), cache(self._gains)

    def _side(self, other: int) -> Bargain:
        """The other family's bargain, as a sound player would read it."""
        return Bargain(self.outlook.common, self.window, other)

    def without_rivals(self) -> Bargain:
        """The bargain as it would be if no bid stood."""
        return Bargain(self.outlook.at(structs.replace(self.state, sale=None)), self.window)

    # ---- The decision at hand

    @cached_property
    def appraisal(self) -> Appraisal:
        return self.outlook.known("appraisal", lambda: choices.appraise(self.outlook, self.window))

    def course(self, opening: tuple[Move, ...] = ()) -> Course | None:
        outlook = self.outlook
        return outlook.known(opening, lambda: planning.course(outlook, self.window, opening))

    @cached_property
    def expected(self) -> Course | None:
        """What the decider will do if nobody pays it to do otherwise."""
        decider, outlook = self.window.seat, self.outlook
        likely = self.course()
        if not self.decides and (usual := self.side(decider).course()) is not None:
            likely = self.course(usual.moves) or likely
        plan, sale = sales.planned(self.state, decider), self.state.sale
        if likely and not (plan or self.decides) and sale is not None and sale.is_invited:
            return likely._replace(gains=self._undecided() or likely.gains)
        announced = self.course(tuple(plan))
        if likely is None or announced is None:
            return likely
        is_bluff = outlook.interest(decider, likely.gains - announced.gains) > BLUFF
        return likely if is_bluff and not self.decides else announced

    def _undecided(self) -> Gains | None:
        """What to expect of a seller who may take any of the moves that suit it about as well."""
        if self.window.prompt.kind in (*planning.ADDITIVE, *planning.BUDGETING, Prompt.VOTE):
            return None
        outcomes = list(self.appraisal.values())
        likings = [self.outlook.interest(self.window.seat, it) for it in outcomes]
        weights = [math.exp((it - max(likings)) / DOUBT) for it in likings]
        return sum(map(mul, outcomes, weights), NOTHING) * (1 / sum(weights))

    def _bound(self, moves: tuple[Move, ...]) -> Gains:
        course, expected, kind = self.course(moves), self.expected, self.window.prompt.kind
        if course is None or expected is None:
            return points(self.window.seat, -UNKNOWN_COST * self.decides)
        gains = course.gains - expected.gains
        if self.decides or not self._likes(gains):
            return gains
        if kind in (Prompt.VOTE, Prompt.ELECT):
            # Only its seller's word keeps it from being reversed in a later round.
            gains *= trust.record(self.state, self.window.seat)
        if kind == Prompt.VOTE:
            gains = self._no_dearer_than_votes(gains, sum(move.amount for move in moves))
        elif kind not in (Prompt.HIRE, Prompt.ELECT, Prompt.DIVIDENDS, *ledger.CONSENTS):
            gains = replace(gains, company=min(gains.company, MOST_FOR_THE_COMPANY)) * CAUTION
        return gains if self._is_final(moves) else NOTHING

    def _no_dearer_than_votes(self, gains: Gains, votes: int) -> Gains:
        """Anybody can buy votes. One that is won over counts twice, as it may have gone against."""
        outlook, family = self.outlook, self.family
        pounds = 2 * votes * voting.price_of_a_vote(self.state, outlook.box)
        most = -outlook.interest(family, outlook.cash({family: -pounds}))
        worth = outlook.interest(family, gains)
        return gains * (most / worth) if worth > most >= 0 else gains

    def _is_final(self, moves: tuple[Move, ...]) -> bool:
        """Whether the seller could not take back what the family would be paying for."""
        kind, last = self.window.prompt.kind, moves[-1]
        if kind == Prompt.VOTE:
            return moves[0].verb != Verb.FINISH
        if kind == Prompt.ELECT:
            return last.target == ids.family(self.family)
        if kind in WHOLE and last.verb not in LEFT_TO_THE_SELLER:
            return not plans.next_moves(self.state, self.outlook.box, self.window, moves)
        return kind in FINAL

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
            gains += points(giver, -PEEK_COST * peeks) + self._pledged(giver, taker, terms)
        if terms.moves:
            bound = self._bound(terms.moves)
            is_paid_for = self._has_bought(terms.other) and not self.decides
            gains += NOTHING if is_paid_for and self._likes(bound) else bound
        return gains

    def _has_bought(self, other: int) -> bool:
        pair, state = {self.family, other}, self.state
        talks = (it for it in state.talks if it.struck and it.task == state.task)
        return any({it.opener, it.other} == pair for it in talks)

    def _likes(self, gains: Gains) -> bool:
        return self.outlook.interest(self.family, gains) > 0

    def _pledged(self, giver: int, taker: int, terms: Terms) -> Gains:
        """The gains of one side's pledges: in full if they are its own, and else as it trusts."""
        outlook, lots = self.outlook, terms.gives if giver == self.family else terms.gets
        owed = [_obligation(giver, taker, *lot) for lot in lots if ids.is_obligation(lot[0])]
        loans = [it for it in owed if ledger.duty_of(it.item) is Duty.REPAY]
        budget = [it for it in owed if ledger.duty_of(it.item) in BUDGET_DUTIES]
        others = [it for it in owed if it not in (*loans, *budget)]
        if giver != self.family:
            # A pledge on the very question that the deal binds may add nothing to the binding term.
            others = [it for it in others if not self._is_bound(it, terms)]
        favors = [self._kept(it) for it in others]
        if budget:
            favors.append(pledges.of_the_budget(outlook, budget, self._budgeted(terms)))
        if giver == self.family:
            # Whatever it would gain by keeping a pledge, it could have without giving one.
            costs = (points(giver, -pledges.TIED_HANDS) if self._likes(it) else it for it in favors)
            return sum((*costs, *(pledges.kept(outlook, it) for it in loans)), NOTHING)
        total, reliance = NOTHING, trust.reliance(outlook, giver) if owed else 0
        for loan in loans:
            total += pledges.kept(outlook, loan) * reliance * (loan.amount <= self.credit(giver))
            reliance /= 2
        for gains in favors:
            if (worth := outlook.interest(self.family, gains)) > 0:
                faith = reliance * trust.resolve(outlook, giver, gains)
                gains, reliance = gains * (faith * min(1, MOST_ON_TRUST / worth)), reliance / 2
            total += gains
        return total

    def _kept(self, owed: Obligation) -> Gains:
        gains = pledges.kept(self.outlook, owed)
        buys_votes = owed.to == self.family and ledger.duty_of(owed.item) in ledger.SIDES
        return self._no_dearer_than_votes(gains, owed.amount) if buys_votes else gains

    def _is_bound(self, owed: Obligation, terms: Terms) -> bool:
        occasions = ledger.OCCASIONS[ledger.duty_of(owed.item)]
        is_at_hand = owed.family == self.window.seat and self.window.prompt.kind in occasions
        return is_at_hand and bool(terms.moves)

    def credit(self, debtor: int) -> int:
        """The pounds that the family could pledge to repay. One in need is spending its cash."""
        is_in_need = debtor == self.window.seat and self.window.prompt.kind in IN_NEED
        return trust.credit(self.outlook, debtor, has_cash=not is_in_need)

    def _budgeted(self, terms: Terms) -> tuple[Move, ...]:
        """What the deal has the Chairman do before its pledges fall due."""
        if self.window.prompt.kind == Prompt.ALLOW_DEBT:
            loan = Move(Verb.BORROW, amount=self.outlook.box.money.loan)
            return (loan,) * (Move(Verb.YES) in terms.moves)
        return terms.moves if self.window.prompt.kind in planning.BUDGETING else ()

    def value(self, terms: Terms) -> float:
        """The worth of the deal to the family, against what happens if there is none."""
        value = self.outlook.interest(self.family, self.gains(terms))
        rival = self.best_bid(but_for=terms.other if self.decides else self.family)
        if rival is None or not terms.moves:
            return value
        seller = self if self.decides else Bargain(self.outlook, self.window, self.window.seat)
        return value - self.outlook.interest(self.family, seller.gains(rival))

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
        if terms.moves and self.best_bid(but_for=terms.other if self.decides else self.family):
            return self.value(terms) - (0.01 if self.decides else self.margin(terms.other))
        return self.value(terms) - self._least(terms)

    def _least(self, terms: Terms) -> float:
        """The least gain that it accepts. What costs it little is still not given away."""
        is_a_loan = any(item == LOAN for item, _ in (*terms.gives, *terms.gets))
        if self.is_in_need or (is_a_loan and not terms.moves):
            return self.margin(terms.other)
        theirs = self.outlook.interest(terms.other, self.gains(terms))
        return max(self.margin(terms.other), FAIR_SHARE * theirs)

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


def _obligation(giver: int, taker: int, item: str, amount: int) -> Obligation:
    return Obligation(family=giver, to=taker, item=item, amount=amount, left=amount, last_turn=0)
