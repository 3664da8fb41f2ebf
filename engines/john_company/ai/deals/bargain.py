"""What a deal is worth to either side, and how to answer one."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.choices import appraise
from engines.john_company.ai.phases import parliament, posts
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import recall
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.names import Undertaking
from engines.john_company.rules.deals import assets
from engines.john_company.state import Deal, State
from engines.john_company.vocabulary import Prompt, Reason, Verb

SETTLED_BY_ONE_MOVE = (
    Prompt.HIRE,
    Prompt.ELECT,
    Prompt.BREAK_DEADLOCK,
    Prompt.ALLOW_NEPOTISM,
    Prompt.ALLOW_ALLIANCE,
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
    FirmPrompt.ALLOW_SHIP,
    FirmPrompt.ALLOW_INVESTMENT,
)
"""Questions at which a rival's move is worth paying for, since no next move can undo it."""
UNKNOWN_COST = 3.0
"""The price, in points, of being bound to a move that the family cannot appraise."""
PLEDGE_COST = 0.2
PEEK_COST = 0.1
WEARINESS = 0.1
"""What each deal already struck this turn adds to the margin that it asks of the same family."""
MOST_TALKS = 4
"""The most negotiations with one family over one piece of business."""
LAST_COUNTER = 4
LARGEST_GAP = 12


@dataclass(frozen=True)
class Terms:
    """A deal, from one family's side."""

    other: int
    gives: tuple[tuple[str, int], ...] = ()
    gets: tuple[tuple[str, int], ...] = ()
    pays: int = 0
    """Cash to the other family, or below 0 from it."""
    term: Move | None = None
    reason: Reason = Reason.FAIR

    @classmethod
    def of(cls, deal: Deal, family: int, *, last: bool = False) -> Terms:
        other, lots = assets.partner(deal, family), deal.last_gives if last else deal.gives
        gives, gets = (
            tuple(lot for lot in lots[it].items() if lot[0] != ids.CASH) for it in (family, other)
        )
        pays = lots[family].get(ids.CASH, 0) - lots[other].get(ids.CASH, 0)
        return cls(other, gives, gets, pays, deal.last_term if last else deal.term)

    def turned(self, family: int) -> Terms:
        """The family's terms, as the other side reads them."""
        return Terms(family, self.gets, self.gives, -self.pays, self.term, self.reason)

    def lots(self, family: int) -> dict[int, dict[str, int]]:
        lots = {family: dict(self.gives), self.other: dict(self.gets)}
        if self.pays:
            lots[family if self.pays > 0 else self.other][ids.CASH] = abs(self.pays)
        return lots


class Bargain:
    """The deals that one family might strike at one window."""

    def __init__(self, outlook: Outlook, window: Question, family: int | None = None) -> None:
        """Bargain for the outlook's own family, or for another `family` in order to foresee it."""
        self.outlook, self.window = outlook, window
        self.family = outlook.seat if family is None else family

    @cached_property
    def appraisal(self) -> Appraisal:
        return appraise(self.outlook, self.window)

    @cached_property
    def expected(self) -> Gains:
        """What the decider will do if nobody pays it to do otherwise."""
        return self.outlook.outcome(self.window.seat, list(self.appraisal.values()))

    def margin(self, other: int) -> float:
        pair = {self.family, other}
        struck = sum(it.struck and {it.opener, it.other} == pair for it in self.outlook.state.talks)
        return self.outlook.params.margin + WEARINESS * struck

    def gains(self, terms: Terms) -> Gains:
        lots = terms.lots(self.family)
        sides = ((self.family, terms.other), (terms.other, self.family))

        def exchange(state: State) -> None:
            for giver, taker in sides:
                for item, number in lots[giver].items():
                    if ids.kind_of(item) != "pledge":
                        assets.hand_over(state, item, number, giver, taker)
            recall.give_up_least_prizes(state)

        name = (self.family, terms.other, terms.gives, terms.gets, terms.pays)
        gains = self.outlook.after(exchange, name) if any(lots.values()) else NOTHING
        favours = [] if terms.term is None else [self._bound(terms.term)]
        for giver, taker in sides:
            for item in lots[giver]:
                if ids.kind_of(item) == "pledge":
                    favours.append(self._pledged(giver, taker, ids.name_of(item)))
                elif ids.kind_of(item) == "peek":
                    gains += points(giver, -PEEK_COST)
        return sum(self._credited(terms, favours), gains)

    def _credited(self, terms: Terms, favours: list[Gains]) -> list[Gains]:
        """The favours that count: all that hurt, and one that helps in each piece of business."""
        state, pair = self.outlook.state, {self.family, terms.other}
        paid = any(
            it.struck and it.task == state.task and {it.opener, it.other} == pair
            for it in state.talks
        )
        counted = []
        for gains in favours:
            helps = self.outlook.interest(self.family, gains) > 0
            if not (helps and paid):
                counted.append(gains)
            paid = paid or helps
        return counted

    def _bound(self, term: Move) -> Gains:
        decider, kind = self.window.seat, self.window.prompt.kind
        if term not in self.appraisal:
            return points(decider, -UNKNOWN_COST * (decider == self.family))
        gains = self.appraisal[term] - self.expected
        final = kind in SETTLED_BY_ONE_MOVE and term.verb != Verb.FINISH
        if final or self.outlook.interest(self.family, gains) < 0:
            return gains
        return NOTHING

    def _pledged(self, giver: int, taker: int, undertaking: str) -> Gains:
        outlook, hiring = self.outlook, self.outlook.state.hiring
        gains = points(giver, -PLEDGE_COST * (giver == self.family))
        if undertaking == Undertaking.SUPPORT and hiring is not None:
            backed = posts.election_result(outlook, {giver: taker})
            return gains + backed - posts.election_result(outlook, {})
        if undertaking in (Undertaking.VOTE_FOR, Undertaking.VOTE_AGAINST):
            return gains + parliament.pledged_vote(outlook, giver, Verb(undertaking))
        if self.window.prompt.kind == Prompt.HIRE and hiring is not None:
            return gains + posts.nepotism(outlook, taker, hiring.office, giver=giver)
        return gains * 4

    def value(self, terms: Terms) -> float:
        return self.outlook.interest(self.family, self.gains(terms))

    def counter(self, terms: Terms) -> Terms | None:
        """A counter-offer of the same goods, at the nearest price that suits the family."""
        most = self.outlook.state.families[terms.other].cash
        for pays in range(terms.pays - 1, max(terms.pays - LARGEST_GAP, -most) - 1, -1):
            priced = replace(terms, pays=pays, reason=Reason.WANTS_MORE)
            if self.value(priced) >= self.margin(terms.other):
                if terms.pays > 0:
                    priced = replace(priced, reason=Reason.KEEPS_CASH)
                return priced if priced.gives or priced.term or pays > 0 else None
        return None

    def reply(self, deal: Deal) -> Move:
        state, terms = self.outlook.state, Terms.of(deal, self.family)
        gains = self.gains(terms)
        value = self.outlook.interest(self.family, gains)
        gift = not terms.gives and terms.pays <= 0 and terms.term is None and value >= 0
        talks = sum(
            it.task == state.task and (it.opener, it.other) == (terms.other, self.family)
            for it in state.talks
        )
        if talks >= MOST_TALKS and not gift:
            return Move(Verb.DECLINE, Reason.ENOUGH_TALK)
        if gift or value >= self.margin(terms.other):
            return Move(Verb.ACCEPT, self._why_accept(terms, gains))
        if deal.offers < LAST_COUNTER and self.counter(terms) is not None:
            return Move(Verb.COUNTER)
        return Move(Verb.DECLINE, self._why_decline(terms, gains))

    def _why_accept(self, terms: Terms, gains: Gains) -> Reason:
        if gains.company > 1 and not self.outlook.wants_failure(self.family):
            return Reason.HELPS_COMPANY
        if terms.pays < 0 and self.outlook.state.families[self.family].cash < -terms.pays:
            return Reason.NEEDS_CASH
        return Reason.HELPS_FAMILY if gains.of(self.family) > 1 else Reason.FAIR

    def _why_decline(self, terms: Terms, gains: Gains) -> Reason:
        if gains.company < -1 and not self.outlook.wants_failure(self.family):
            return Reason.HARMS_COMPANY
        if gains.of(self.family) > 0 and self.outlook.is_leading(terms.other):
            return Reason.HELPS_LEADER
        if {ids.SHARE, ids.NEW_SHARE} & set(dict(terms.gives)):
            return Reason.KEEPS_SHARES
        if any(ids.kind_of(item) in ("promise", "secret", "peek") for item, _ in terms.gets):
            return Reason.DOUBTS_WORTH
        return Reason.KEEPS_CASH if terms.pays > 0 else Reason.WANTS_MORE
