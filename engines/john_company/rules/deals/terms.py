"""The terms of a deal: how they may be changed, and whether they may be offered."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import combinations

from msgspec.structs import replace

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.common import ledger, sales
from engines.john_company.common.holdings import members_in_supply
from engines.john_company.components import Components
from engines.john_company.rules.deals import assets, plans, pledges
from engines.john_company.state import Deal, State, Table
from engines.john_company.vocabulary import Refusal, Verb

COINS = (1, 2, 5)
BIND, UNBIND = Move(Verb.BIND), Move(Verb.UNBIND)


def steps_for(item: str) -> tuple[int, ...]:
    """How many of an item one move may add or remove."""
    in_pounds = ids.is_obligation(item) and ledger.duty_of(item) in pledges.IN_POUNDS
    return COINS if item == ids.CASH or in_pounds else (1,)


def _holdings(table: Table, deal: Deal, giver: int) -> dict[str, int]:
    state = table.state
    goods = assets.holdings(state, deal, giver)
    if table.version < 3:
        # Version 2 had binding pledges on the matter at hand, and no Ledger.
        return goods | dict.fromkeys(map(ids.pledge, assets.undertakings(state, deal, giver)), 1)
    return goods | pledges.limits(state, table.components, giver)


def _why_not_give(table: Table, deal: Deal, giver: int, item: str) -> Note | None:
    state, taker = table.state, deal.partner_of(giver)
    if ids.is_obligation(item):
        contrary = pledges.CONTRARIES.get(ledger.duty_of(item))
        if contrary is not None and ids.obligation(contrary) in deal.gives[giver]:
            return note(Refusal.PLEDGED, family=giver)
        return pledges.why_not(state, table.components, giver, taker, item)
    reason = assets.why_not_give(state, table.components, deal, giver, item)
    if table.version < 2 and item == ids.NEW_SHARE:
        # In version 1 a seller always parted with the older shares first.
        return note(Refusal.NOT_THEIRS_TO_GIVE, family=giver)
    if table.version < 2 and reason is None and assets.is_share(item):
        # Version 1 took no piece off a prize for a share.
        spare = members_in_supply(state, taker) > assets.shares_in(deal.gives[giver])
        return None if spare else note(Refusal.NO_MEMBERS, family=taker)
    return reason


def edits(table: Table, deal: Deal, window: Question) -> list[Move]:
    moves = []
    for giver, given in deal.gives.items():
        side = ids.family(giver)
        for item, held in _holdings(table, deal, giver).items():
            listed, steps = given.get(item, 0), steps_for(item)
            if listed < held and _why_not_give(table, deal, giver, item) is None:
                moves += [Move(Verb.ADD, item, side, n) for n in steps if listed + n <= held]
            if listed:
                moves += [Move(Verb.REMOVE, item, side, n) for n in steps if n <= listed]
    if deal.term is not None:
        # Version 2 bound a family to one move at most.
        goes_on = table.version >= 3 and bindable(table.state, table.components, deal, window)
        moves += [BIND, UNBIND] if goes_on else [UNBIND]
    elif deal.decider in deal.gives and len(window.moves) > 1:
        moves.append(BIND)
    return moves


def edit(deal: Deal, move: Move) -> None:
    if move == UNBIND:
        bind(deal, deal.moves[:-1])
        return
    given = deal.gives[ids.number_of(move.target)]
    change = move.amount if move.verb == Verb.ADD else -move.amount
    given[move.piece] = given.get(move.piece, 0) + change
    if not given[move.piece]:
        del given[move.piece]


def bind(deal: Deal, moves: Sequence[Move]) -> None:
    deal.term, deal.sequel = next(iter(moves), None), list(moves[1:])


def why_not(table: Table, deal: Deal, window: Question, move: Move) -> Note | None:
    if move.verb == Verb.OFFER:
        return why_not_offer(table, deal, window)
    if move == BIND:
        return note(Refusal.NOTHING_TO_BIND if deal.term is None else Refusal.NOTHING_FOLLOWS)
    if move.verb != Verb.ADD:
        return None
    giver = ids.number_of(move.target)
    wanted = deal.gives[giver].get(move.piece, 0) + move.amount
    reason = _why_not_give(table, deal, giver, move.piece)
    if wanted <= _holdings(table, deal, giver).get(move.piece, 0):
        return reason
    if ids.is_obligation(move.piece):
        return reason or note(Refusal.PLEDGE_TOO_LARGE)
    return note(Refusal.NOT_THEIRS_TO_GIVE, family=giver)


def why_not_offer(table: Table, deal: Deal, window: Question) -> Note | None:
    if deal.term is None and not any(deal.gives.values()):
        return note(Refusal.EMPTY_DEAL)
    if (deal.gives, deal.moves) == (deal.last_gives, deal.last_moves):
        return note(Refusal.SAME_TERMS)
    if not _can_be_bound(table.state, table.components, deal, window):
        return note(Refusal.TERM_IMPOSSIBLE)
    sellers = (it for it in deal.gives if sells_nothing(table.state, table.components, deal, it))
    return next((note(Refusal.PLANNED_ANYWAY, family=it) for it in sellers), None)


def sells_nothing(state: State, box: Components, deal: Deal, family: int) -> bool:
    """Whether all that the family gives is in its announced plan, with no bid against that."""
    plan, given, taker = sales.planned(state, family), deal.gives[family], deal.partner_of(family)
    moves = deal.moves if family == deal.decider else []
    is_contested = any(bid.opener not in deal.gives for bid in sales.bids(state))
    if not plan or is_contested or not (moves or given) or not plans.covers(plan, moves):
        return False
    return all(
        ids.is_obligation(item) and pledges.is_planned(state, family, taker, item, number)
        for item, number in given.items()
    )


def can_be_met(table: Table, deal: Deal, window: Question) -> bool:
    """Whether terms that were written earlier could still be written."""
    again = replace(deal, gives={family: {} for family in deal.gives})
    for giver, given in deal.gives.items():
        held = _holdings(table, again, giver)
        for item, number in given.items():
            again.gives[giver][item] = number - 1
            if number > held.get(item, 0) or _why_not_give(table, again, giver, item):
                return False
            again.gives[giver][item] = number
    return _can_be_bound(table.state, table.components, deal, window)


def _can_be_bound(state: State, box: Components, deal: Deal, window: Question) -> bool:
    moves = deal.moves
    if moves and moves[0] not in _first_moves(state, deal, window):
        return False
    return not deal.sequel or moves[-1] in _following(state, box, deal, window, moves[:-1])


def bindable(state: State, box: Components, deal: Deal, window: Question) -> Sequence[Move]:
    """The moves that could be added to the binding term."""
    if deal.term is None:
        return _first_moves(state, deal, window)
    is_sound = deal.term in _first_moves(state, deal, window)
    return _following(state, box, deal, window, deal.moves) if is_sound else ()


def _following(
    state: State, box: Components, deal: Deal, window: Question, moves: Sequence[Move]
) -> Sequence[Move]:
    with _tried_out(state, deal):
        return plans.next_moves(state, box, window, moves, binding=True)


def _first_moves(state: State, deal: Deal, window: Question) -> list[Move]:
    """The moves that the decider will have once the goods have changed hands.

    If it must take pieces off prizes, they are the moves that it will have whichever it leaves.
    """
    own = state.families[deal.decider]
    prizes, lists = own.prizes, []
    lacking = assets.members_lacking(state, deal, deal.decider) if deal.decider in deal.gives else 0
    with _tried_out(state, deal):
        try:
            for kept in dict.fromkeys(combinations(prizes, len(prizes) - lacking)):
                own.prizes = list(kept)
                lists.append(window.lister())
        finally:
            own.prizes = prizes
    return [move for move in lists[0] if all(move in moves for moves in lists[1:])]


@contextmanager
def _tried_out(state: State, deal: Deal) -> Iterator[None]:
    # The trial works on copies, so that the originals come back as they were, order and all.
    kept = state.promises, state.pledges, state.silent, state.refusals
    state.promises, state.pledges, state.silent = kept[0].copy(), kept[1].copy(), kept[2].copy()
    marked = state.fresh_shares, state.spent_shares
    state.fresh_shares, state.spent_shares = marked[0].copy(), marked[1].copy()
    assets.exchange(state, deal)
    try:
        yield
    finally:
        for giver, given in deal.gives.items():
            for item, number in given.items():
                assets.hand_over(state, item, number, deal.partner_of(giver), giver)
        state.promises, state.pledges, state.silent, state.refusals = kept
        state.fresh_shares, state.spent_shares = marked
