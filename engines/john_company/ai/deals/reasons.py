"""Which of the true reasons a family gives: the one that weighs most in its decision.

A reason holds public figures alone, so it tells nothing of the price that the family would take.
"""

from typing import Any

from engines.core.events import Note
from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.deals import offers, trust
from engines.john_company.ai.deals.bargain import LOAN, Bargain
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.phases import parliament
from engines.john_company.ai.valuation.gains import NOTHING, Gains
from engines.john_company.rules.deals import grounds
from engines.john_company.rules.deals.grounds.case import TERM, Argument, Motive
from engines.john_company.rules.deals.grounds.kinds import Ground, read
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Prompt, Verb

FORCE: dict[str, float] = {
    Ground.SHORT_OF_TAX: 2.0,
    Ground.SHARE_AT_RISK: 2.5,
    Ground.SHORT_OF_UPKEEP: 1.5,
    Ground.LEAVES_NO_UPKEEP: 1.5,
    Ground.SAVING_TO_RETIRE: 0.6,
    Ground.LUXURY_IN_REACH: 0.7,
    Ground.SHARE_OF_PURSE: 0.6,
    Ground.BUYS_YOUR_PRIZE: 0.8,
    Ground.PURSE_GROWS: 0.25,
    Ground.NOBODY_TO_RETIRE: 2.0,
    Ground.CAN_AFFORD: 0.5,
    Ground.ADDS_LITTLE: 0.6,
    Ground.YOU_CAN_PAY: 0.3,
    Ground.ONLY_BID: 0.5,
    Ground.LAW_CREDIT: 0.8,
    Ground.LAW_STANDS: 0.6,
    Ground.LAW_STARTS: 0.4,
}
"""How much of a motive a reason accounts for, where that is not simply all of it."""
VOTING = (Prompt.VOTE, Prompt.CLOSE_VOTE)
FOR_A_PRIZE = (Ground.SAVING_TO_RETIRE, Ground.PENSIONERS_WAIT, Ground.LEAVES_NO_PRIZE)
BESIDE_THE_POINT = 0.1
"""The force of a reason about cash that is only lent, or about a prize that is far off."""
BARGAINING_SHARE = 0.5
"""The part of the other family's gain that a family thinks it could ask for."""
DECISIVE = 1.2
"""A rival bid or a change of price is what settled the matter, so it outweighs the deal's parts."""


def say(bargain: Bargain, question: Question, deal: Deal | None, verb: str) -> Move:
    """The question's move of that verb. With no deal, it is a pass on a call for bids."""
    if not any(move.verb == verb and move.piece for move in question.moves):
        return Move(verb)
    weights = _not_bidding(bargain) if deal is None else _dealing(bargain, deal, verb)
    # A counter or a refusal rests on any true objection rather than on none.
    objects = verb == Verb.DECLINE or (verb == Verb.OFFER and deal is not None and deal.offers > 0)
    sound = (it for it, weight in weights.items() if weight > 0 or (objects and not it.is_for))
    offered = (it for it in sound if Move(verb, it.reason) in question.moves)
    best = max(offered, key=weights.__getitem__, default=None)
    return Move(verb) if best is None else Move(verb, best.reason)


def refusal(bargain: Bargain, question: Question) -> Move:
    """The announcement that the family means to refuse the consent that is asked of it."""
    prompt = bargain.window.prompt
    scales = Scales(bargain, Terms(int(str(prompt.facts["asker"])), moves=(Move(Verb.YES),)))
    arguments = grounds.for_refusal(bargain.state, bargain.outlook.box, bargain.family, prompt)
    offered = (it for it in arguments if Move(Verb.NO, it.reason) in question.moves)
    best = max(offered, key=scales.weigh, default=None)
    return Move(Verb.NO, "" if best is None else best.reason)


def _not_bidding(bargain: Bargain) -> dict[Argument, float]:
    """Having no stake comes first, and then having no need to bid, or no means."""
    window, outlook = bargain.window, bargain.outlook
    arguments = grounds.for_no_bid(
        bargain.state, outlook.box, bargain.family, window.seat, window.prompt.kind
    )
    is_leader = outlook.is_leading(window.seat)
    untrue = {Ground.CONTENT if _wants_otherwise(bargain) else Ground.TOO_DEAR}
    if (bill := bargain.state.bill) is not None and window.prompt.kind in VOTING:
        side = parliament.before_the_house(outlook).sides[bargain.family]
        suits = side == (1 if bill.support >= 0 else -1)
        untrue |= {Ground.CANNOT_TURN, Ground.TOO_FEW_VOTES} if suits else {Ground.RESULT_SUITS}
        if not suits or bargain.family == bargain.state.prime_minister:
            # More than the policy's cash is at stake for it.
            untrue.add(Ground.POLICY_SPARES)
    if not _has_a_prize_in_mind(bargain):
        untrue.update(FOR_A_PRIZE)
    meant = (it for it in arguments if ids.kind_of(it.reason) not in untrue)
    return {it: 1 for it in meant if is_leader or it.motive is not Motive.LEAD}


def _has_a_prize_in_mind(bargain: Bargain) -> bool:
    """Upkeep keeps a family from the dearer prizes until the end is near."""
    is_retiring = bargain.decides and bargain.window.prompt.kind == Prompt.RETIRE
    return is_retiring or bargain.outlook.forecast.later <= 1


def _wants_otherwise(bargain: Bargain) -> bool:
    """Whether the seller has a move that would be worth a bid, at no price."""
    expected, appraisal = bargain.expected, bargain.appraisal
    if expected is None or (usual := appraisal.get(expected.moves[0])) is None:
        return False
    gains = (bargain.outlook.interest(bargain.family, it - usual) for it in appraisal.values())
    return max(gains) > offers.WORTH_ASKING


def _dealing(bargain: Bargain, deal: Deal, verb: str) -> dict[Argument, float]:
    state, box, family = bargain.state, bargain.outlook.box, bargain.family
    written = Scales(bargain, Terms.of(deal, family))
    if verb != Verb.OFFER:
        return {it: written.weigh(it) for it in grounds.for_reply(state, box, deal)[verb]}
    arguments = grounds.for_offer(state, box, deal)
    if not deal.offers:
        is_raised = bool(deal.last_gives)
        return {it: written.weigh(it) for it in arguments if _recommends(it, is_raised)}
    answered = Scales(bargain, Terms.of(deal, family, last=True))
    return {
        # What a counter wishes for counts only by what it adds to the offer.
        it: written.weigh(it) - answered.weigh(it) if it.is_for else answered.weigh(it)
        for it in arguments
        if it.motive is not Motive.HAGGLING
    }


def _recommends(it: Argument, is_raised: bool) -> bool:
    """Whether it suits a first offer, which neither complains nor runs down the family's wares."""
    if it.motive is Motive.BIDS:
        # A first bid says why it is made.
        return it.is_for and is_raised
    if it.motive is Motive.SLIGHT:
        return it.is_for and it.part == ids.CASH
    return it.is_for or it.motive is Motive.LISTENER


class Scales:
    """What each part of some terms means to the family, in points."""

    def __init__(self, bargain: Bargain, terms: Terms) -> None:
        self.bargain, self.outlook, self.terms = bargain, bargain.outlook, terms
        bare = Terms(terms.other)
        parts = [
            (ids.CASH, Terms(terms.other, pays=terms.pays)),
            (TERM, Terms(terms.other, moves=terms.moves)),
            *((lot[0], bare.giving(*lot)) for lot in terms.gives),
            *((lot[0], bare.getting(*lot)) for lot in terms.gets),
        ]
        self.gains: dict[str, Gains] = {}
        for name, part in parts:
            self.gains[name] = self.gains.get(name, NOTHING) + bargain.gains(part)
        rival = None if bargain.decides else bargain.best_bid(but_for=bargain.family)
        if rival is not None and terms.moves:
            self.gains[TERM] -= bargain.gains(Terms(terms.other, moves=rival.moves))
        worths = [self._worth(it) for it in self.gains]
        self.pros = sum(it for it in worths if it > 0)
        self.cons = -sum(it for it in worths if it < 0)

    def weigh(self, it: Argument) -> float:
        force, lends = (
            self._force(read(it.reason)),
            self.terms.pays > 0 and LOAN in dict(self.terms.gets),
        )
        return force * self._motive(it) * (BESIDE_THE_POINT if lends and it.part == ids.CASH else 1)

    def _force(self, reason: Note) -> float:
        force = FORCE.get(reason.kind, 1.0)
        if reason.kind in FOR_A_PRIZE and not _has_a_prize_in_mind(self.bargain):
            return force * BESIDE_THE_POINT
        if reason.kind in (Ground.POWER_LEVEL, Ground.POWER_AHEAD):
            # The race for power matters most as it ends.
            return DECISIVE if self.outlook.forecast.later < 1 else 1 / DECISIVE
        if reason.kind in (Ground.PENSIONERS_WAIT, Ground.SAVING_TO_RETIRE):
            # A prize matters as far as the price goes toward it.
            figures: Any = reason.facts
            return force * min(1, abs(self.terms.pays) / int(figures["cost"] - figures["cash"]))
        return force

    def _worth(self, part: str) -> float:
        return self.outlook.interest(self.bargain.family, self.gains.get(part, NOTHING))

    def _motive(self, it: Argument) -> float:
        outlook, me, you = self.outlook, self.bargain.family, self.terms.other
        gains, sign = self.gains.get(it.part, NOTHING), 1 if it.is_for else -1
        own, rivals, company = outlook.motives(gains)
        match it.motive:
            case Motive.OWN if it.part == ids.CASH:
                # Wanting more cash than is offered weighs as much as what it has to pay for.
                return (
                    abs(own) if it.is_for or self.terms.pays > 0 else BARGAINING_SHARE * self.cons
                )
            case Motive.OWN:
                return max(sign * own, sign * (own + rivals) / 2)
            case Motive.COMPANY:
                return 0 if outlook.wants_failure(me) else sign * company
            case Motive.LISTENER if it.part == ids.CASH:
                return -rivals
            case Motive.LISTENER:
                return BARGAINING_SHARE * gains.of(you)
            case Motive.SLIGHT if it.is_for:
                return self.pros / 4
            case Motive.SLIGHT:
                return max(self.cons / 4, self.cons - self._worth(it.part) / 2)
            case Motive.LEAD:
                _, rivals, _ = outlook.motives(self.bargain.gains(self.terms))
                return -rivals * outlook.is_leading(you)
            case Motive.TRUST:
                return self._trust(it)
            case Motive.BIDS:
                return self._bids(it)
        return DECISIVE * max(self.pros, self.cons)

    def _trust(self, it: Argument) -> float:
        me, you = self.bargain.family, self.terms.other
        if ids.kind_of(it.reason) == Ground.WRONGED:
            grudge = trust.grudge(self.bargain.state, me, you)
            return grudge and max(grudge, DECISIVE * max(self.pros, self.cons))
        pledges = (item for item, _ in self.terms.gets if ids.is_obligation(item))
        relied_on = sum(max(0.0, self._worth(item)) for item in pledges)
        if it.is_for:
            return BARGAINING_SHARE * relied_on
        reliance = trust.reliance(self.outlook, you)
        return (1 - reliance) * max(self.cons, relied_on / max(reliance, 0.1))

    def _bids(self, it: Argument) -> float:
        if ids.kind_of(it.reason) == Ground.ONLY_BID:
            return self.pros
        bargain = self.bargain
        rival = bargain.rival_bid(self.terms)
        if rival is None:
            return 0
        forgone = (
            self.outlook.interest(bargain.family, bargain.gains(rival)) if bargain.decides else 0
        )
        return DECISIVE * max(self.pros, self.cons, forgone)
