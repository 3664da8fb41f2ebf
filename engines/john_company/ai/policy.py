"""`easy` and `normal`: one policy, with two sets of parameters.

A policy remembers nothing between moves. All that it goes by is in the position.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import TypeAlias

from msgspec import structs

from engines.ai.policy import DecisionContext, Policy
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai import choices, planning
from engines.john_company.ai.deals import asides, favors, offers, reasons, talks
from engines.john_company.ai.deals.bargain import Bargain
from engines.john_company.ai.params import BEGINNER, EXPERT
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import sales
from engines.john_company.common.telling import moves_in
from engines.john_company.components import Components
from engines.john_company.names import Blackmail
from engines.john_company.rules.deals import bidding
from engines.john_company.state import State
from engines.john_company.vocabulary import ELECTION, Prompt, Verb, is_consent

Context: TypeAlias = DecisionContext[State, Components]

VARIED = (Prompt.DRAFT, Prompt.PICK_CARD, Prompt.FAMILY_ACTION, Prompt.SECOND_ACTION)
"""The questions at which a family takes any of its near-best moves. No rival bids for these."""
MARGIN = 0.15


class Normal(Policy[State, Components]):
    params = EXPERT
    most_asides = 16

    def act(self, context: Context) -> Sequence[Move]:
        question = context.question
        if question.prompt.kind in talks.IN_TALKS:
            return talks.act(self.bargain(context), context.position)
        if question.prompt.kind == Prompt.ANNOUNCE:
            return self.announce(context, announced_so_far(question))
        if (move := planned_move(context)) is not None:
            return (move,)
        outlook = self.outlook(context)
        appraisal = choices.appraise(outlook, question)
        if appraisal and question.prompt.kind in VARIED:
            likings = {move: outlook.interest(context.seat, it) for move, it in appraisal.items()}
            return (context.near_best(likings, MARGIN),)
        return (choices.choose(outlook, question, appraisal, context.chance),)

    def announce(self, context: Context, opening: Sequence[Move]) -> Sequence[Move]:
        """The moves of the plan that are still to be spelled out."""
        window = at_the_window(context).question
        outlook = self.outlook(context)
        if is_consent(window.prompt.kind) and planning.refuses(outlook, window):
            return (reasons.refusal(Bargain(outlook, window), context.question),)
        course = planning.course(outlook, window, opening)
        moves = () if course is None else course.moves[len(announced_so_far(context.question)) :]
        return (
            moves if moves and moves[0] in context.question.moves else context.question.moves[-1:]
        )

    def may_interject(self, chance: Chance) -> bool:
        return True

    def interject(self, context: Context) -> Move | None:
        offered = context.position.asides(context.seat)
        move = self._card_to_play(context, offered) or self._favor(context)
        if move not in offered:
            is_own = context.question.seat == context.seat
            move = self._at_its_own_window(context) if is_own else self._bid(context)
        return move if move in offered else None

    def outlook(self, context: Context) -> Outlook:
        state, box = context.position.state, context.position.components
        return Outlook(state, box, context.seat, self.params, context.leanings)

    def bargain(self, context: Context) -> Bargain:
        """The bargain at the open window, or at the one from which the present talks began."""
        window = (context if context.question.window else at_the_window(context)).question
        return Bargain(self.outlook(context), window)

    def _card_to_play(self, context: Context, offered: Sequence[Move]) -> Move | None:
        state, box = context.position.state, context.position.components
        for move in offered:
            if move.verb == Verb.CALL_IN:
                if asides.is_worth_calling(state, move.piece, box.prices.cash_promise):
                    return move
            elif move.verb == Verb.PLAY:
                card = Blackmail(ids.name_of(move.target))
                if asides.is_worth_playing(self.outlook(context), context.question, card):
                    return move
        return None

    def _favor(self, context: Context) -> Move | None:
        if not favors.is_time_to_trade(context.position.state, context.question):
            return None
        favor = favors.exchange(self.outlook(context), context.question)
        return favor and _aside(context, favor)

    def _at_its_own_window(self, context: Context) -> Move | None:
        state, window = context.position.state, context.question
        if bids := sales.bids(state):
            # The latest comes first: it is the best, or its maker should hear that it is not.
            return _aside(context, bidding.answering(bids[-1].opener))
        others = offers.prospects(state, context.seat, window, self.params)
        terms = offers.approach(bargain := self.bargain(context), others) if others else None
        if terms and (opening := talks.opening(bargain, context.position, terms)):
            return opening
        if window.prompt.kind in ELECTION and offers.is_kingmaker(self.outlook(context), window):
            return _aside(context, bidding.ASK_FOR_BIDS)
        needs_a_plan = window.prompt.kind in sales.PLANNED and planned_move(context) is None
        if needs_a_plan and planning.is_worth_announcing(self.outlook(context), window):
            return _aside(context, bidding.ANNOUNCE)
        return None

    def _bid(self, context: Context) -> Move | None:
        """A bid out of turn. Once there is a plan or a bid, the family has had its say."""
        state, window = context.position.state, context.question
        if sales.planned(state, window.seat) or sales.bid_of(state, context.seat):
            return None
        if not offers.may_bid(state, context.seat, window, self.params):
            return None
        terms = offers.bid(bargain := self.bargain(context))
        return None if terms is None else talks.opening(bargain, context.position, terms)


class Easy(Normal):
    params = BEGINNER


def _aside(context: Context, move: Move) -> Move:
    return structs.replace(move, aside_of=context.seat)


def planned_move(context: Context) -> Move | None:
    """The next move of the family's announced plan, if it can still be made."""
    question, plan = context.question, sales.planned(context.position.state, context.seat)
    is_due = plan and question.prompt.kind in sales.PLANNED and plan[0] in question.moves
    return plan[0] if is_due else None


def announced_so_far(question: Question) -> list[Move]:
    facts = question.prompt.facts["moves"]
    assert isinstance(facts, tuple)
    return moves_in(facts)


def at_the_window(context: Context) -> Context:
    """The family's knowledge as it was before the latest aside, from which these talks began."""
    position, answers = context.position, context.position.answers
    opened = max(at for at, answer in enumerate(answers) if answer.move.aside_of is not None)
    game, box = position.table.game, position.components
    # The re-deal was the last answer, so the replay would bring back the true secrets.
    earlier = Position(game, box, position.checkpoint, answers[:opened])
    earlier.redeal(context.seat, context.chance.next_seed())
    return replace(context, position=earlier)
