"""The heuristic's ranking of the moves at one decision, and its reasons, for `hard` and hints."""

from collections.abc import Sequence
from dataclasses import replace

from engines.ai.evaluation import Terms as Reasons
from engines.ai.policy import DecisionContext
from engines.core.moves import Move
from engines.core.position import Position
from engines.john_company.ai.deals import offers
from engines.john_company.ai.deals.bargain import Terms
from engines.john_company.ai.evaluation import MOTIVES
from engines.john_company.ai.heuristic import HeuristicPolicy
from engines.john_company.ai.policy import window_of
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.components import Components
from engines.john_company.rules.deals import negotiation
from engines.john_company.state import Deal, State
from engines.john_company.vocabulary import Prompt, Verb

UNTRIED = 0.3
"""How far a move that the heuristic cannot appraise is taken to trail its choice."""
COST_PER_MOVE = 0.01
"""Points lost for each move spent on a deal, so that the shorter way to an end comes first."""


class MoveRanking:
    def __init__(
        self, heuristic: HeuristicPolicy, context: DecisionContext[State, Components]
    ) -> None:
        self._heuristic, self._context = heuristic, context
        self.outlook: Outlook = heuristic.outlook(context)
        self._deal = context.position.state.deal
        self.appraisal: Appraisal = heuristic.appraise(self.outlook, context.question)
        self.in_deal = self._deal is not None
        if self._deal is not None:
            self._dealer = heuristic.bargain(context, window_of(context.position))

    def ranked(self) -> list[tuple[Move, float]]:
        """The appraised moves, best first, each with how far it trails the best."""
        seat = self._context.seat
        likings = {move: self.outlook.interest(seat, it) for move, it in self.appraisal.items()}
        best = max(likings.values(), default=0)
        return sorted(((move, best - it) for move, it in likings.items()), key=lambda it: it[1])

    def reasons(self, moves: Sequence[Move]) -> Reasons:
        gains = self._regret(moves) if self._deal is None else self._outcome(moves)
        return dict(zip(MOTIVES, self.outlook.motives(gains), strict=True))

    def deal_actions(self) -> list[tuple[Move, ...]]:
        deal, seat, kind = self._deal, self._context.seat, self._context.question.prompt.kind
        assert deal is not None
        written = Terms.of(deal, seat)
        if kind == Prompt.TERM:
            moves = sorted(self._context.question.moves, key=lambda it: -self._bound(written, it))
            return [(move,) for move in moves]
        others = (it for it in self._dealer.choices(written) if self._is_new(deal, it))
        offered = [tuple(offers.writing(deal, seat, terms)) for terms in others]
        if kind == Prompt.TERMS:
            return [(negotiation.WITHDRAW,), *offered]
        reply = self._dealer.reply(deal)
        verbs = (verb for verb in (Verb.ACCEPT, Verb.DECLINE) if verb != reply.verb)
        plain: list[tuple[Move, ...]] = [(Move(verb),) for verb in verbs]
        if negotiation.COUNTER not in self._context.question.moves:
            return plain
        return plain + [(negotiation.COUNTER, *moves) for moves in offered]

    def _is_new(self, deal: Deal, terms: Terms) -> bool:
        replying = self._context.question.prompt.kind == Prompt.REPLY
        last = deal.offers and Terms.of(deal, self._context.seat, last=not replying)
        return not last or replace(terms, reason=last.reason) != last

    def _bound(self, written: Terms, term: Move) -> float:
        return self._dealer.value(replace(written, term=term))

    def _regret(self, moves: Sequence[Move]) -> Gains:
        """The summed loss of these moves, each against the best at its question."""
        seat, position, gains = self._context.seat, self._context.position, NOTHING
        outlook, appraisal = self.outlook, self.appraisal
        for number, move in enumerate(moves):
            if number:
                position = position.after(moves[number - 1])
                if not _offers(position, seat, move):
                    break
                context = replace(self._context, position=position)
                outlook = self._heuristic.outlook(context)
                appraisal = self._heuristic.appraise(outlook, context.question)
            if move in appraisal:
                gains += appraisal[move] - appraisal[outlook.best(seat, appraisal)]
            elif appraisal:
                gains += points(seat, -UNTRIED)
        return gains

    def _outcome(self, moves: Sequence[Move]) -> Gains:
        """What the deal should bring, once these moves have been made in it."""
        seat, position = self._context.seat, self._context.position.branch()
        gains = points(seat, -COST_PER_MOVE * len(moves))
        for move in moves:
            if (deal := position.state.deal) is None or not _offers(position, seat, move):
                break
            if move.verb == Verb.ACCEPT:
                return gains + self._dealer.gains(Terms.of(deal, seat))
            if move.verb == Verb.OFFER:
                return gains + self._dealer.prospects(Terms.of(deal, seat))
            position.play(move)
        return gains


def _offers(position: Position[State, Components], seat: int, move: Move) -> bool:
    question = position.question
    return question is not None and question.seat == seat and move in question.moves
