"""The actions that a family would weigh: `master`'s asides, and the other ways to go."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from msgspec import structs

from engines.core.moves import PASS, Move
from engines.john_company.ai import planning
from engines.john_company.ai.deals import offers, talks
from engines.john_company.ai.deals.terms import Terms
from engines.john_company.ai.hard import unappraised
from engines.john_company.ai.master import Master
from engines.john_company.ai.move_ranking import MoveRanking
from engines.john_company.ai.phases.budget import budget_of
from engines.john_company.ai.policy import Context, announced_so_far, at_the_window
from engines.john_company.common import sales
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.rules.deals import bidding, negotiation
from engines.john_company.rules.offices.deploy import COMMIT_ALL
from engines.john_company.vocabulary import Prompt, Verb

ACCEPT, DECLINE = Move(Verb.ACCEPT), Move(Verb.DECLINE)


def aside(master: Master, context: Context) -> Sequence[Move]:
    """What `master` would do before its own move, if anything.

    An announcement is left out, and so is a refusal of a bid, which lapses by itself.
    """
    move = master.interject(context) if context.question.window else None
    if move is None or move.verb == Verb.ANNOUNCE:
        return ()
    if move.verb != Verb.ANSWER:
        return (move,)
    taught, position = master.taught(context), context.position
    replies = [
        (it, *master.heuristic.act(replace(taught, position=position.after(it))))
        for it in _answers(context)
    ]
    return next(
        (it for verb in (Verb.ACCEPT, Verb.COUNTER) for it in replies if it[1].verb == verb), ()
    )


def others(master: Master, context: Context) -> Iterator[Sequence[Move]]:
    kind = context.question.prompt.kind
    if kind in talks.IN_TALKS:
        yield from _in_talks(master, context)
    elif kind == Prompt.ANNOUNCE:
        if not announced_so_far(context.question):
            plans = _at_a_window(master, at_the_window(context))
            yield from (it for it in plans if it[0] in context.question.moves)
    else:
        yield from ((it, ACCEPT) for it in _answers(context))
        yield from ((it,) for it in cards_to_play(context))
        yield from _at_a_window(master, context)


def cards_to_play(context: Context) -> list[Move]:
    return [it for it in context.position.asides(context.seat) if it.verb == Verb.PLAY]


def _answers(context: Context) -> list[Move]:
    """The latest bid comes first."""
    bids = sales.bids(context.position.state) if context.question.window else []
    moves = (bidding.answering(it.opener) for it in reversed(bids))
    return [structs.replace(it, aside_of=context.seat) for it in moves]


def _at_a_window(master: Master, context: Context) -> Iterator[Sequence[Move]]:
    if context.question.prompt.kind in planning.BUDGETING:
        yield from _budgets(master, context)
        return
    ranking = MoveRanking(master.heuristic, context)
    moves = [move for move, _ in ranking.ranked()]
    for move in moves[:2]:
        yield (move,)
        if move == moves[0]:
            yield from _other_stakes(master, context, move)
    yield from ((it,) for it in (*_of_each_verb(moves[2:]), *unappraised(context, ranking)))


def _of_each_verb(moves: Sequence[Move]) -> list[Move]:
    """The best move of each kind, and then the rest."""
    firsts = {move.verb: move for move in reversed(moves)}
    return sorted(moves, key=lambda it: it != firsts[it.verb])


def _other_stakes(master: Master, context: Context, move: Move) -> Iterator[Sequence[Move]]:
    """The same check with other dice."""
    if move.verb == Verb.DEPLOY:
        yield move, COMMIT_ALL
    elif move.verb == Verb.TRADE:
        declared = replace(context, position=context.position.after(move))
        spends = MoveRanking(master.heuristic, declared).ranked()
        yield from ((move, spend) for spend, _ in spends[1:2])


def _budgets(master: Master, context: Context) -> Iterator[Sequence[Move]]:
    """The best budget with each of a few numbers of Debts."""
    budget = budget_of(master.heuristic.outlook(context), context.seat)
    best, loans = budget.plan()[0], [it for it in context.question.moves if it.verb == Verb.BORROW]
    yield best
    usual = sum(it.verb == Verb.BORROW for it in best)
    for number in (usual - 1, usual + 1, 0) if loans else ():
        moves, _ = budget.plan([*loans * number, FINISH])
        yield (*(it for it in moves if it != FINISH), FINISH)


def _in_talks(master: Master, context: Context) -> Iterator[Sequence[Move]]:
    position, question, bargain = (
        context.position,
        context.question,
        master.heuristic.bargain(context),
    )
    deal = position.state.deal
    written = Terms(bargain.window.seat) if deal is None else Terms.of(deal, context.seat)
    if question.prompt.kind == Prompt.TERM:
        drafts = {it: replace(written, moves=(*written.moves, it)) for it in question.moves}
        yield from ((it,) for it in sorted(drafts, key=lambda it: -bargain.value(drafts[it])))
        return
    if deal is None:
        plain, first = [PASS], [bidding.BID]
    elif question.prompt.kind == Prompt.REPLY:
        plain, first = [ACCEPT, DECLINE], [negotiation.COUNTER]
    else:
        plain, first = [negotiation.WITHDRAW], []
    yield from ((it,) for it in plain)
    priced = offers.bid_choices(bargain) if deal is None else offers.choices(bargain, written)
    yield from filter(None, (talks.offering(bargain, position, it, *first) for it in priced))
