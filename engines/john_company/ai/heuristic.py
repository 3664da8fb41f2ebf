"""The policy that `hard` follows without search: `normal`'s, with the fitted evaluation."""

from dataclasses import replace

from engines.ai.policy import DecisionContext
from engines.core.table import Question
from engines.john_company.ai.deals import dealer, offers
from engines.john_company.ai.deals.bargain import SETTLED_BY_ONE_MOVE, Bargain, Terms
from engines.john_company.ai.deals.dealer import Dealer
from engines.john_company.ai.params import EXPERT
from engines.john_company.ai.policy import Normal
from engines.john_company.ai.valuation.fitted import FittedOutlook
from engines.john_company.ai.valuation.gains import Appraisal
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import holdings
from engines.john_company.components import Components
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb


class HeuristicPolicy(Normal):
    params = replace(EXPERT, offers=3)

    def outlook(self, context: DecisionContext[State, Components]) -> Outlook:
        if holdings.is_over(context.position.state):
            return super().outlook(context)
        return FittedOutlook(
            context.position.state, context.position.components, context.seat, self.params
        )

    def appraise(self, outlook: Outlook, question: Question) -> Appraisal:
        """Appraise as `normal` does, less the troop transfers that only put off an assignment."""
        appraisal = super().appraise(outlook, question)
        if question.prompt.kind != Prompt.MILITARY:
            return appraisal
        return {
            move: gains
            for move, gains in appraisal.items()
            if move.verb != Verb.TRANSFER or outlook.interest(question.seat, gains) > 0
        }

    def bargain(self, context: DecisionContext[State, Components], window: Question) -> Dealer:
        return Dealer(self.outlook(context), window)

    def _listeners(self, state: State, family: int, window: Question) -> list[int]:
        selling = window.seat == family and window.prompt.kind in SETTLED_BY_ONE_MOVE
        if not (selling or dealer.is_market_day(window, family)):
            return super()._listeners(state, family, window)
        others = [it for it in range(state.seats) if it != family]
        return offers.willing(state, family, others, self.params.offers + (not selling))

    def _proposal(self, bargain: Bargain, others: list[int]) -> Terms | None:
        assert isinstance(bargain, Dealer)
        found, deal = [bargain.proposal(others)], bargain.outlook.state.deal
        if deal is not None:
            # A human may have begun to write other terms.
            written = Terms.of(deal, bargain.family)
            found += bargain.choices(written)[:1] if written != Terms(deal.other) else []
        good = (it for it in found if it and bargain.value(it) >= bargain.margin(it.other))
        return max(good, key=bargain.value, default=None)
