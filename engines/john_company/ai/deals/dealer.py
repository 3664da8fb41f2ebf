"""How `hard` bargains: by its own valuation, at the best price that the other's allows."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.deals import offers
from engines.john_company.ai.deals.bargain import Bargain, Terms
from engines.john_company.ai.params import EXPERT
from engines.john_company.ai.phases import parliament
from engines.john_company.ai.valuation.gains import NOTHING, Gains
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.state import Deal
from engines.john_company.vocabulary import Prompt, Reason, Verb

HIGHEST_PRICE = 20
SAFETY = 0.02
"""The points left to the other family above the least that it should accept."""
PRICED = 3
"""How many drafts are priced exactly, of those that look best."""
LARGEST_LOT = 3
WORTH_A_TRADE = 0.5


def is_market_day(window: Question, family: int) -> bool:
    """Whether to look over everybody's goods now: twice in a turn, and when pressed for cash."""
    kind = window.prompt.kind
    if kind == Prompt.CLOSE_VOTE:
        return True
    return window.seat == family and kind in (Prompt.FAMILY_ACTION, *offers.IN_NEED)


class Dealer(Bargain):
    def __init__(self, outlook: Outlook, window: Question) -> None:
        super().__init__(outlook, window)
        self._sides: dict[int, Bargain] = {}

    def proposal(self, others: list[int]) -> Terms | None:
        if is_market_day(self.window, self.family):
            return self._trade(others)
        return self._best([it for other in others for it in self._favours(other)])

    @cached_property
    def expected(self) -> Gains:
        """The gains of the move that the decider would make, by its own valuation, with no deal."""
        if (decider := self.window.seat) == self.family or not self._side(decider).appraisal:
            return super().expected
        choice = self._common.best(decider, self._side(decider).appraisal)
        return self.appraisal[choice] if choice in self.appraisal else super().expected

    def reply(self, deal: Deal) -> Move:
        """Answer an offer: ask once for a better price, and then take any that is good enough."""
        move, terms = super().reply(deal), Terms.of(deal, self.family)
        if move.verb == Verb.ACCEPT and deal.offers == 1 and self._haggled(terms) is not None:
            return Move(Verb.COUNTER)
        if move.verb == Verb.COUNTER and deal.offers > 2:
            return Move(Verb.DECLINE, Reason.KEEPS_CASH if terms.pays > 0 else Reason.WANTS_MORE)
        return move

    def counter(self, terms: Terms) -> Terms | None:
        deal = self.outlook.state.deal
        first = deal is not None and deal.offers == 1
        return (self._haggled(terms) if first else None) or super().counter(terms)

    def prospects(self, terms: Terms) -> Gains:
        """What should come of offering these terms."""
        return self.gains(terms) if self._surplus(terms) >= 0 else NOTHING

    def choices(self, written: Terms) -> list[Terms]:
        """Terms for a hint: those on the table at a few prices, or else any that could be."""
        drafts = [written]
        if not (written.gives or written.gets or written.term):
            drafts = [*self._favours(written.other), *self._enlarged(Terms(written.other))]
        priced = [it for it in map(self.priced, drafts) if it is not None]
        priced = sorted(priced, key=lambda it: -self.value(it))[:PRICED]
        cash = self.outlook.state.families[self.family].cash
        kinder = (replace(it, pays=it.pays + more) for it in priced[:1] for more in (1, 2, 3))
        return [*priced, *(it for it in kinder if it.pays <= cash)]

    def _haggled(self, terms: Terms) -> Terms | None:
        if not terms.gives and terms.term is None and terms.pays <= 0:
            return None
        priced = self.priced(replace(terms, reason=Reason.WANTS_MORE))
        if priced is None or priced.pays >= terms.pays:
            return None
        if self.value(priced) < max(self.margin(terms.other), self.value(terms) + SAFETY):
            return None
        return replace(priced, reason=Reason.KEEPS_CASH) if terms.pays > 0 else priced

    def _favours(self, other: int) -> Iterator[Terms]:
        """The moves that do most for the two of them together, for cash or for a promise."""
        side, buying = self._side(other), self.window.seat == other

        def surplus(move: Move) -> float:
            own = self.outlook.interest(self.family, self.appraisal[move] - self.expected)
            return own + self._common.interest(other, side.appraisal[move] - side.expected)

        buyer = self if buying else side
        moves = (it for it in self.appraisal if it in side.appraisal and _is_wanted(buyer, it))
        surpluses = {move: surplus(move) for move in moves}
        reason = offers.REASONS.get(self.window.prompt.kind, Reason.HELPS_FAMILY)
        for term in sorted(surpluses, key=lambda move: -surpluses[move])[:2]:
            if surpluses[term] < offers.WORTH_ASKING / 2:
                return
            yield Terms(other, term=term, reason=reason if buying else Reason.NEEDS_CASH)
            for card in offers.own_promises(self.outlook.state, self.family) if buying else ():
                yield Terms(other, gives=((card, 1),), term=term, reason=reason)

    def _trade(self, others: list[int]) -> Terms | None:
        """The best trade of goods, built up an item at a time while each makes it better."""
        best, lots = None, [Terms(other) for other in others]
        for _ in range(LARGEST_LOT):
            least = WORTH_A_TRADE if best is None else self.value(best) + offers.WORTH_ASKING
            found = self._best([it for lot in lots for it in self._enlarged(lot)], least)
            if found is None:
                break
            best, lots = found, [replace(found, pays=0)]
        if best is None:
            return None
        return replace(best, reason=Reason.NEEDS_CASH if best.pays < 0 else Reason.FAIR)

    def _enlarged(self, lot: Terms) -> Iterator[Terms]:
        listed = dict(lot.gives + lot.gets)
        for seller in (self.family, lot.other):
            for item in offers.wares(self, lot.other, seller):
                if item not in listed and (seller == self.family or _is_solid(item)):
                    if seller == self.family:
                        yield replace(lot, gives=(*lot.gives, (item, 1)))
                    else:
                        yield replace(lot, gets=(*lot.gets, (item, 1)))

    def _best(self, drafts: list[Terms], least: float = offers.WORTH_ASKING) -> Terms | None:
        best = None
        for draft in sorted(drafts, key=lambda it: -self._promise(it))[:PRICED]:
            priced = self.priced(draft) if self._promise(draft) > least / 2 else None
            if priced is not None and (value := self.value(priced)) > least:
                best, least = priced, value
        return best

    def _promise(self, draft: Terms) -> float:
        """A draft's rough value, once it is priced."""
        price, outlook = self._rough_price(draft), self.outlook
        own, theirs = (outlook.state.families[it].cash for it in (self.family, draft.other))
        paid = max(price, -theirs)
        payment = outlook.cash({draft.other: paid, self.family: -paid})
        return self.value(draft) + outlook.interest(self.family, payment) - max(0, price - own)

    def _rough_price(self, draft: Terms) -> float:
        common, other = self._common, draft.other
        pound = common.interest(other, common.cash({other: 1, self.family: -1}))
        return draft.pays - self._surplus(draft) / max(0.02, pound)

    def priced(self, draft: Terms) -> Terms | None:
        """The draft at the lowest price that the other family should accept."""
        families = self.outlook.state.families
        lowest = -min(families[draft.other].cash, HIGHEST_PRICE)
        highest = min(families[self.family].cash, HIGHEST_PRICE)
        if not draft.gives and (draft.term is None or self.window.seat != self.family):
            lowest = 1

        def suits(pays: int) -> bool:
            return self._surplus(replace(draft, pays=pays)) >= 0

        pays = max(lowest, min(highest, round(self._rough_price(draft))))
        while pays <= highest and not suits(pays):
            pays += 1
        while lowest < pays <= highest and suits(pays - 1):
            pays -= 1
        buying = draft.gets or (draft.term is not None and self.window.seat != self.family)
        return replace(draft, pays=pays) if pays <= highest and (buying or pays < 0) else None

    def _surplus(self, terms: Terms) -> float:
        """What the other family should see in the terms, above the least that it accepts."""
        side = self._side(terms.other)
        return side.value(terms.turned(self.family)) - side.margin(self.family) - SAFETY

    def _side(self, other: int) -> Bargain:
        if other not in self._sides:
            self._sides[other] = Bargain(self._common, self.window, other)
        return self._sides[other]

    @cached_property
    def _common(self) -> Outlook:
        """The position as a sound player would read it."""
        return Outlook(self.outlook.state, self.outlook.box, self.family, EXPERT)


def _is_wanted(buyer: Bargain, move: Move) -> bool:
    """Whether the buyer would pay for the move. It buys no votes on the wrong side, however few."""
    if move.verb not in parliament.SIGNS:
        return True
    side = parliament.before_the_house(buyer.outlook).sides[buyer.family]
    return side == parliament.SIGNS[Verb(move.verb)]


def _is_solid(item: str) -> bool:
    return ids.kind_of(item) != "promise"
