"""The decision at hand as one family sees it: what will happen, and what else it could buy."""

from __future__ import annotations

import math
from functools import cached_property
from operator import mul

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai import choices, planning
from engines.john_company.ai.deals import trust
from engines.john_company.ai.planning import Course
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import ledger, sales
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.rules.deals import plans
from engines.john_company.rules.parliament import voting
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
UNKNOWN_COST = 3.0
"""The price, in points, of being bound to a move that the family cannot appraise."""
BLUFF = 0.15
"""Belief in an announced plan is halved for each so many points that it would cost its maker."""
DOUBT = 0.1
"""The points by which a seller who asks for bids may be misjudged."""
CAUTION = 0.7
"""How much of a favor's reckoned worth it will pay, since the seller may know better."""
MOST_FOR_THE_COMPANY = 3.0
"""The most pounds of the Company's that it pays to have better spent."""


class Decision:
    def __init__(self, outlook: Outlook, window: Question, family: int | None = None) -> None:
        self.outlook, self.window, self.state = outlook, window, outlook.state
        self.family = outlook.seat if family is None else family
        self.decides = self.family == window.seat
        self.is_in_need = self.decides and window.prompt.kind in IN_NEED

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
        likely, usual = self.course(), Decision(outlook.common, self.window).course()
        if usual is not None and not self.decides:
            likely = self.course(usual.moves) or likely
        plan, sale = sales.planned(self.state, decider), self.state.sale
        if likely and not (plan or self.decides) and sale is not None and sale.is_invited:
            return likely._replace(gains=self._undecided() or likely.gains)
        announced = self.course(tuple(plan))
        if likely is None or announced is None:
            return likely
        if self.decides:
            return announced
        cost = outlook.interest(decider, likely.gains) - outlook.interest(decider, announced.gains)
        faith = 0.5 ** (max(0, cost) / BLUFF)
        return announced._replace(gains=announced.gains * faith + likely.gains * (1 - faith))

    def _undecided(self) -> Gains | None:
        """What to expect of a seller who may take any of the moves that suit it about as well."""
        if self.window.prompt.kind in (*planning.ADDITIVE, *planning.BUDGETING, Prompt.VOTE):
            return None
        outcomes = list(self.appraisal.values())
        likings = [self.outlook.interest(self.window.seat, it) for it in outcomes]
        weights = [math.exp((it - max(likings)) / DOUBT) for it in likings]
        return sum(map(mul, outcomes, weights), NOTHING) * (1 / sum(weights))

    def bound(self, moves: tuple[Move, ...]) -> Gains:
        course, expected, kind = self.course(moves), self.expected, self.window.prompt.kind
        if course is None or expected is None:
            return points(self.window.seat, -UNKNOWN_COST * self.decides)
        gains = course.gains - expected.gains
        if self.decides or not self.likes(gains):
            return gains
        if kind in (Prompt.VOTE, Prompt.ELECT):
            # Only its seller's word keeps it from being reversed in a later round.
            gains *= trust.record(self.state, self.window.seat)
        if kind == Prompt.VOTE:
            gains = self.no_dearer_than_votes(gains, sum(move.amount for move in moves))
        elif kind not in (Prompt.HIRE, Prompt.ELECT, Prompt.DIVIDENDS, *ledger.CONSENTS):
            gains = Gains(gains.points, min(gains.company, MOST_FOR_THE_COMPANY)) * CAUTION
        return gains if self._is_final(moves) else NOTHING

    def no_dearer_than_votes(self, gains: Gains, votes: int) -> Gains:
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

    def likes(self, gains: Gains) -> bool:
        return self.outlook.interest(self.family, gains) > 0

    def credit(self, debtor: int) -> int:
        """The pounds that the family could pledge to repay. One in need is spending its cash."""
        is_in_need = debtor == self.window.seat and self.window.prompt.kind in IN_NEED
        return trust.credit(self.outlook, debtor, has_cash=not is_in_need)
