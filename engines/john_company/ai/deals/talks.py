"""A family's moves in a negotiation, from the opening to the answer."""

from collections.abc import Sequence

from engines.core.moves import PASS, Move
from engines.core.position import Position
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.ai.deals import offers, reasons, replies
from engines.john_company.ai.deals.bargain import Bargain
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.components import Components
from engines.john_company.rules.deals import bidding, negotiation
from engines.john_company.rules.deals.terms import BIND, UNBIND
from engines.john_company.state import Deal, State
from engines.john_company.vocabulary import Prompt, Verb

IN_TALKS = (Prompt.TERMS, Prompt.TERM, Prompt.REPLY, *bidding.STOPS)


def act(bargain: Bargain, position: Position[State, Components]) -> Sequence[Move]:
    question, deal, outlook = _asked(position), position.state.deal, bargain.outlook
    if deal is None:
        may_bid = offers.may_bid(position.state, bargain.family, bargain.window, outlook.params)
        terms = offers.bid(bargain) if may_bid else None
        moves = [] if terms is None else offering(bargain, position, terms, bidding.BID)
        return moves or (reasons.say(bargain, question, None, PASS.verb),)
    if question.prompt.kind == Prompt.REPLY:
        offered = Terms.of(deal, bargain.family)
        terms = replies.counter(bargain, offered, deal.offers)
        if terms and (moves := offering(bargain, position, terms, negotiation.COUNTER)):
            return moves
        verb = Verb.ACCEPT if replies.accepts(bargain, offered) else Verb.DECLINE
        return (reasons.say(bargain, question, deal, verb),)
    terms = _intended(bargain, deal)
    moves = [] if terms is None else offering(bargain, position, terms)
    way_out = question.moves[0] if question.prompt.kind == Prompt.TERM else negotiation.WITHDRAW
    return moves or (way_out,)


def _intended(bargain: Bargain, deal: Deal) -> Terms | None:
    """The terms that the family is writing. For a hint, a person may have begun on others."""
    family = bargain.family
    if deal.offers:
        return replies.counter(bargain, Terms.of(deal, family, last=True), deal.offers)
    if bargain.decides:
        found = offers.approach(bargain, [deal.other])
    else:
        found = offers.bid(bargain) if deal.other == deal.decider else None
    if found is None and (written := Terms.of(deal, family)) != Terms(deal.other):
        hinted = offers.choices(bargain, written)[:1]
        return next((it for it in hinted if bargain.surplus(it) >= 0), None)
    return found


def opening(bargain: Bargain, position: Position[State, Components], terms: Terms) -> Move | None:
    """The aside with which the family opens talks, if it could go on to offer these terms."""
    move = Move(Verb.DEAL, target=ids.family(terms.other), aside_of=bargain.family)
    if terms.other == bargain.window.seat:
        move = Move(Verb.BID, aside_of=bargain.family)
    return move if offering(bargain, position, terms, move) else None


def offering(
    bargain: Bargain, position: Position[State, Components], terms: Terms, *first: Move
) -> list[Move]:
    """These first moves, and then those that write the terms and offer them. Empty if one fails."""
    if any(position.offered(move) is None for move in first):
        return []
    trial = position.after(*first)
    deal = trial.state.deal
    moves = list(first)
    while (move := _next_edit(bargain, trial, terms)) is not None:
        # A lone move is bound unasked, and may not be the one that was wanted.
        if trial.offered(move) is None or (move == UNBIND and BIND in moves):
            return []
        trial.play(move)
        moves.append(move)
    if trial.offered(Move(Verb.OFFER)) is None:
        return []
    return [*moves, reasons.say(bargain, _asked(trial), deal, Verb.OFFER)]


def _next_edit(bargain: Bargain, trial: Position[State, Components], terms: Terms) -> Move | None:
    deal = trial.state.deal
    assert deal is not None
    if _asked(trial).prompt.kind == Prompt.TERM:
        return next(iter(terms.moves[len(deal.moves) :]), PASS)
    return terms.next_edit(deal, bargain.family)


def _asked(position: Position[State, Components]) -> Question:
    assert position.question is not None
    return position.question
