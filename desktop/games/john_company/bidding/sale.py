"""The sale that the table shows. It is read from the log too, so that it holds still throughout."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile
from typing import Any

from msgspec.structs import replace

from desktop.games.john_company.sketch import CompanySketch
from desktop.table.stops import Stops
from engines.core.events import Facts, LogEntry, Note
from engines.core.moves import Move
from engines.john_company.common import ledger, sales
from engines.john_company.common.telling import moves_in
from engines.john_company.firms import proposals
from engines.john_company.firms.previews import comparison
from engines.john_company.rules.deals import bidding, interests, wishes
from engines.john_company.rules.deals.interests.items import Item
from engines.john_company.state import Deal, Obligation
from engines.john_company.vocabulary import Happened, Prompt, Verb, is_consent
from engines.john_company.wording import comparisons

TALK = (
    Happened.PLAN_ANNOUNCED,
    Happened.BIDS_ASKED,
    Happened.BID_MADE,
    Happened.NO_BID,
    Happened.BID_LAPSED,
    Happened.DEAL_OPENED,
    Happened.OFFERED,
    Happened.COUNTERED,
    Happened.DEAL_STRUCK,
    Happened.DECLINED,
    Happened.WITHDREW,
)
"""The events that leave the decision at hand unmade."""


@dataclass(frozen=True)
class Sale:
    sketch: CompanySketch
    seller: int
    at_hand: str
    talk: Sequence[LogEntry]
    """What has been said since the last deed, the latest first."""

    @property
    def is_at_a_stop(self) -> bool:
        return self.sketch.sight.asks(*bidding.STOPS)

    @cached_property
    def people(self) -> list[int]:
        """Those at the screen who might bid, beginning with the one who is asked."""
        others = (it for it in self.sketch.humans if it != self.seller)
        return sorted(others, key=lambda it: it != self.sketch.sight.seat)

    @cached_property
    def announced_at(self) -> int | None:
        """The line of the log that announced the plan, unless the family has begun on it."""
        for back, entry in enumerate(self.talk, 1):
            if entry.kind == Happened.PLAN_ANNOUNCED:
                is_whole = announced_by(entry) == self.plan
                return len(self.sketch.sight.log) - back if is_whole else None
        return None

    @property
    def plan(self) -> list[Move]:
        plan = self.sketch.board.plan
        return [] if plan is None or plan.is_binding or plan.family != self.seller else plan.moves

    @cached_property
    def items(self) -> list[Item]:
        return interests.shown_to(self.account(self.plan), self.people)

    @cached_property
    def bids(self) -> list[Deal]:
        """Those that stand, with any that a computer is raising as it stood before."""
        bids, deal = sales.bids(self.sketch.board).copy(), self.sketch.board.deal
        if deal is not None and self.sketch.sight.shows(Happened.BID_MADE):
            bids.append(deal)
        elif deal is not None and deal.last_gives and not deal.offers:
            before = replace(deal, gives=deal.last_gives, term=deal.last_term)
            bids.append(replace(before, sequel=deal.last_sequel))
        return sorted(bids, key=lambda bid: bid.opener)

    @property
    def is_invited(self) -> bool:
        return self.sketch.board.sale is not None and self.sketch.board.sale.is_invited

    @property
    def abstainers(self) -> dict[int, str]:
        """The families that were asked for a bid and have none, each with the reason it gave."""
        passes = (it for it in reversed(self.talk) if it.kind == Happened.NO_BID)
        reasons = {it.seat: str(it.facts["reason"]) for it in passes}
        silent = (it for it in self.sketch.families if all(it != bid.opener for bid in self.bids))
        return {family: reasons[family] for family in silent if family in reasons}

    @cached_property
    def touched(self) -> set[int]:
        """The people to whom the rules give a say."""
        if self.is_invited:
            return set(self.people)
        terms = (item for bid in self.bids for item in self.account(bid.moves))
        bidders = {bid.opener for bid in self.bids if bid.opener in self.people}
        return bidders | interests.concerned([*self.items, *terms], self.people)

    @property
    def unasked(self) -> list[int]:
        return [it for it in self.people if it not in self.touched]

    @property
    def is_followed(self) -> bool:
        """Whether play stops for the people at the screen, or has done."""
        stops = self.sketch.sight.stops
        if self.is_at_a_stop or self.seller in self.sketch.humans:
            return True
        return bool(self.people) and stops.include(bool(self.touched))

    @property
    def holds_play(self) -> bool:
        """Whether the player wants to see this plan, at which the rules leave a person unasked."""
        sight = self.sketch.sight
        is_at_window = sight.deciding == self.seller and bool(self.sketch.asides)
        if sight.stops is not Stops.ALWAYS or not is_at_window or self.announced_at is None:
            return False
        return self.seller not in self.sketch.humans and bool(self.unasked)

    def account(self, moves: Sequence[Move]) -> list[Item]:
        board, box = self.sketch.board, self.sketch.components
        return interests.account(board, box, self.seller, self.at_hand, moves, self.matter)

    @property
    def matter(self) -> Facts:
        """The facts of the question, if it is a consent that is for sale."""
        known = (it.matter for it in self.bids)
        return next(known, None) or sales.matter(self.sketch.board, self.at_hand)

    @property
    def question(self) -> Note:
        return Note(self.at_hand, self.matter)

    @cached_property
    def pledges(self) -> list[Obligation]:
        """The seller's pledges that this decision puts to the test."""
        if self.at_hand == Prompt.REPAY or (is_consent(self.at_hand) and not self.matter):
            # Judging those takes facts of the question that a bystander is not shown.
            return []
        board, box = self.sketch.board, self.sketch.components
        return [it for it in ledger.due_at(board, box, self.seller, self.question) if it.left]

    def broken_by(self, bid: Deal) -> list[Obligation]:
        board, box, term = self.sketch.board, self.sketch.components, bid.term
        return [it for it in self.pledges if term and ledger.breaks(board, box, it, term)]

    def funds_left_out(self, bid: Deal, families: Sequence[int]) -> list[Item]:
        """The plan's allocations that matter to these families, and that the bid does not ask."""
        asked = {move.target for move in bid.moves}
        funds = (it for it in self.items if any(move.verb == Verb.ALLOCATE for move in it.moves))
        wanted = (it for it in funds if any(map(it.has_stake, families)))
        return [it for it in wanted if it.place not in asked] if asked else []

    @property
    def reason(self) -> str:
        """What the seller said against the consent that it means to refuse."""
        at = self.announced_at
        return "" if at is None else str(self.sketch.sight.log[at].facts.get("reason", ""))

    def for_a_firm(self, family: int) -> str:
        """The before and after of the firm's business for which a consent is asked, if any."""
        board, box, question = self.sketch.board, self.sketch.components, self.question
        proposal = proposals.at_hand(board, box, self.seller, question) if self.matter else None
        if proposal is None:
            return ""
        return comparisons.in_words(self.sketch.words, comparison(board, box, proposal, family))

    @cached_property
    def bidders(self) -> dict[Move, wishes.Bidder]:
        """Each move by which somebody at the screen may bid now, and whose it is."""
        sketch, found = self.sketch, {}
        for move in sketch.sight.moves_to(Verb.BID):
            family = sketch.shown if move.aside_of is None else move.aside_of
            found[move] = wishes.Bidder(
                sketch.board, sketch.components, family, self.seller, self.at_hand
            )
        return found


def announced_by(entry: LogEntry) -> list[Move]:
    parts: Any = entry.facts["moves"]
    return moves_in(parts)


def sale_on(sketch: CompanySketch) -> Sale | None:
    board, sight = sketch.board, sketch.sight
    talk = list(takewhile(lambda entry: entry.kind in TALK, reversed(sight.log)))
    if sight.asks(*bidding.STOPS):
        return Sale(sketch, sight.fact("seller"), sight.fact("at_hand"), talk)
    is_selling = board.sale is not None or sight.shows(Happened.BID_MADE)
    if is_selling and (deals := [*sales.bids(board), *filter(None, [board.deal])]):
        return Sale(sketch, deals[0].decider, deals[0].at_hand, talk)
    if board.plan is not None:
        sale = Sale(sketch, board.plan.family, board.plan.at_hand, talk)
        if sale.announced_at is not None:
            return sale
    asker = next((it.seat for it in talk if it.kind == Happened.BIDS_ASKED), None)
    return None if board.sale is None or asker is None else Sale(sketch, asker, "", talk)
