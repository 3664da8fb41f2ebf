"""The heuristic's ranking of the moves at one decision, for `hard` and hints."""

from collections.abc import Sequence
from dataclasses import replace

from engines.ai.lookahead import Candidate
from engines.ai.policy import DecisionContext
from engines.core.moves import PASS, Move
from engines.core.position import Position
from engines.john_company.ai import choices
from engines.john_company.ai.deals import offers, talks
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.heuristic import HeuristicPolicy
from engines.john_company.ai.traits import COMPANY, traits_of
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, points
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.components import Components
from engines.john_company.rules.deals import bidding, negotiation
from engines.john_company.state import State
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
        self.appraisal: Appraisal = choices.appraise(self.outlook, context.question)
        self.in_deal = context.question.prompt.kind in talks.IN_TALKS
        if self.in_deal:
            self._bargain = heuristic.bargain(context)

    def ranked(self) -> list[tuple[Move, float]]:
        """The appraised moves, best first, each with how far it trails the best."""
        seat = self._context.seat
        likings = {move: self.outlook.interest(seat, it) for move, it in self.appraisal.items()}
        best = max(likings.values(), default=0)
        return sorted(((move, best - it) for move, it in likings.items()), key=lambda it: it[1])

    def candidate(self, move: Move, prior: float = 0.0) -> Candidate:
        seat, gains = self._context.seat, self.appraisal.get(move, NOTHING)
        traits = {**traits_of(self.outlook.box, seat, move), COMPANY: gains.company}
        return Candidate((move,), prior, self.outlook.interest(seat, gains), traits)

    def worth(self, moves: Sequence[Move]) -> float:
        """The seat's interest in an action, beside its interest in the best or in no deal."""
        gains = self._outcome(moves) if self.in_deal else self._regret(moves)
        return self.outlook.interest(self._context.seat, gains)

    def deal_actions(self) -> list[tuple[Move, ...]]:
        position, bargain, seat = self._context.position, self._bargain, self._context.seat
        deal, question = position.state.deal, self._context.question
        written = Terms(bargain.window.seat) if deal is None else Terms.of(deal, seat)
        if question.prompt.kind == Prompt.TERM:
            worths = {
                move: bargain.value(replace(written, moves=(*written.moves, move)))
                for move in question.moves
            }
            return [(move,) for move in sorted(worths, key=lambda it: -worths[it])]
        if deal is None:
            plain, first = [PASS], [bidding.BID]
        elif question.prompt.kind == Prompt.REPLY:
            plain, first = [Move(Verb.ACCEPT), Move(Verb.DECLINE)], [negotiation.COUNTER]
        else:
            plain, first = [negotiation.WITHDRAW], []
        drafts = offers.choices(bargain, written)
        offered = (tuple(talks.offering(bargain, position, it, *first)) for it in drafts)
        return [*((move,) for move in plain), *filter(None, offered)]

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
                appraisal = choices.appraise(outlook, context.question)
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
            if not _offers(position, seat, move):
                break
            if (deal := position.state.deal) is not None and move.verb in (Verb.ACCEPT, Verb.OFFER):
                terms = Terms.of(deal, seat)
                is_struck = move.verb == Verb.ACCEPT or self._bargain.their_surplus(terms) >= 0
                return gains + self._bargain.gains(terms) if is_struck else gains
            position.play(move)
        return gains


def _offers(position: Position[State, Components], seat: int, move: Move) -> bool:
    question = position.question
    return question is not None and question.seat == seat and move in question.moves
