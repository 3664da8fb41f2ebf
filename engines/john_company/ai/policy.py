"""`easy` and `normal`: one policy, with two sets of parameters.

A policy remembers nothing between moves. All that it goes by is in the position.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from engines.ai.policy import DecisionContext, Policy
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai import choices
from engines.john_company.ai.deals import asides, favors, offers
from engines.john_company.ai.deals.bargain import Bargain, Terms
from engines.john_company.ai.params import BEGINNER, EXPERT
from engines.john_company.ai.valuation.gains import Appraisal
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.components import Components
from engines.john_company.names import Blackmail
from engines.john_company.rules.deals import negotiation
from engines.john_company.state import Deal, State
from engines.john_company.vocabulary import Prompt, Verb

IN_A_DEAL = (Prompt.TERMS, Prompt.TERM, Prompt.REPLY)


class Normal(Policy[State, Components]):
    params = EXPERT

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        deal = context.position.state.deal
        if deal is not None and context.question.prompt.kind in IN_A_DEAL:
            return self._negotiate(context, deal)
        outlook = self.outlook(context)
        appraisal = self.appraise(outlook, context.question)
        return (choices.choose(outlook, context.question, appraisal, context.chance),)

    def may_interject(self, chance: Chance) -> bool:
        return True

    def interject(self, context: DecisionContext[State, Components]) -> Move | None:
        state, box, window = context.position.state, context.position.components, context.question
        openings, offered = {}, context.position.asides(context.seat)
        for move in offered:
            if move.verb == Verb.DEAL:
                openings[ids.number_of(move.target)] = move
            elif move.verb == Verb.CALL_IN:
                if asides.is_worth_calling(state, move.piece, box.prices.cash_promise):
                    return move
            elif move.verb == Verb.PLAY:
                card = Blackmail(ids.name_of(move.target))
                if asides.is_worth_playing(self.outlook(context), window, card):
                    return move
        if favors.is_time_to_trade(state, window):
            favor = favors.exchange(self.outlook(context), window)
            if favor is not None and (aside := replace(favor, aside_of=context.seat)) in offered:
                return aside
        others = [it for it in self._listeners(state, context.seat, window) if it in openings]
        if others and (terms := self._proposal(self.bargain(context, window), others)):
            return openings[terms.other]
        return None

    def outlook(self, context: DecisionContext[State, Components]) -> Outlook:
        return Outlook(
            context.position.state, context.position.components, context.seat, self.params
        )

    def appraise(self, outlook: Outlook, question: Question) -> Appraisal:
        return choices.appraise(outlook, question)

    def bargain(self, context: DecisionContext[State, Components], window: Question) -> Bargain:
        return Bargain(self.outlook(context), window)

    def _listeners(self, state: State, family: int, window: Question) -> list[int]:
        return offers.listeners(state, family, window, self.params)

    def _proposal(self, bargain: Bargain, others: list[int]) -> Terms | None:
        return offers.proposal(bargain, others)

    def _negotiate(self, context: DecisionContext[State, Components], deal: Deal) -> Sequence[Move]:
        bargain, question = self.bargain(context, window_of(context.position)), context.question
        if question.prompt.kind == Prompt.REPLY:
            return (bargain.reply(deal),)
        if deal.offers:
            terms = bargain.counter(Terms.of(deal, bargain.family, last=True))
        else:
            terms = self._proposal(bargain, [deal.other])
        moves = [] if terms is None else offers.writing(deal, bargain.family, terms)
        if question.prompt.kind == Prompt.TERM:
            wanted = terms is not None and terms.term in question.moves
            return moves[-2:] if wanted else question.moves[:1]
        return moves if moves and _can_write(context.position, moves) else (negotiation.WITHDRAW,)


class Easy(Normal):
    params = BEGINNER


def _can_write(position: Position[State, Components], moves: Sequence[Move]) -> bool:
    """Whether the moves are all legal in turn. A deal's goods may take away the term in mind."""
    trial = position.branch()
    for move in moves:
        if trial.offered(move) is None:
            return False
        trial.play(move)
    return True


def window_of(position: Position[State, Components]) -> Question:
    """The question at which the open deal was begun. Its prompt and its moves are public."""
    answers = position.answers
    opened = max(at for at, answer in enumerate(answers) if answer.move.verb == Verb.DEAL)
    game, box = position.table.game, position.components
    question = Position(game, box, position.checkpoint, answers[:opened]).question
    assert question is not None
    return question
