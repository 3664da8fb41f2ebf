"""Negotiation: one family writes terms, and the other accepts, declines or counters.

Nothing else can happen while a deal is open, and nothing moves until it is accepted. A deal with
the family whose decision is at hand may bind it to one of its moves, which is then made at once.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.common.holdings import members_in_supply, show
from engines.john_company.common.recall import take_off_a_prize
from engines.john_company.common.telling import as_fact
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import ask_alone
from engines.john_company.names import Undertaking
from engines.john_company.rules.deals import assets
from engines.john_company.rules.deals.assets import partner
from engines.john_company.rules.parliament.voting import before_the_house
from engines.john_company.state import Deal, Pledge, State, Table, Talk
from engines.john_company.vocabulary import Happened, Prompt, Reason, Refusal, Verb

MOST_OFFERS = 6
COINS = (1, 2, 5)
BIND, UNBIND, COUNTER = Move(Verb.BIND), Move(Verb.UNBIND), Move(Verb.COUNTER)
WITHDRAW = Move(Verb.WITHDRAW)
OFFERS, ACCEPTANCES, DECLINES = (
    [Move(verb), *(Move(verb, reason) for reason in reasons)]
    for verb, reasons in (
        (Verb.OFFER, list(Reason)),
        (Verb.ACCEPT, [Reason.FAIR, Reason.NEEDS_CASH, Reason.HELPS_COMPANY, Reason.HELPS_FAMILY]),
        (Verb.DECLINE, [reason for reason in Reason if reason is not Reason.FAIR]),
    )
)


def openings(state: State, family: int) -> list[Move]:
    others = (other for other in range(state.seats) if other != family)
    return [Move(Verb.DEAL, target=ids.family(other)) for other in others]


async def negotiate(table: Table, opener: int, other: int, window: Question) -> None:
    state = table.state
    deal = state.deal = Deal(
        opener=opener,
        other=other,
        author=opener,
        at_hand=window.prompt.kind,
        decider=window.seat,
        gives={opener: {}, other: {}},
    )
    table.tell(Happened.DEAL_OPENED, opener, other=other)
    struck = False
    while await _write_terms(table, deal, window):
        reader = partner(deal, deal.author)
        reply = await _reply(table, deal, reader)
        if reply != COUNTER:
            struck, deal.reason = reply.verb == Verb.ACCEPT, reply.piece
            if struck:
                await _find_members(table, deal)
                _settle(table, deal)
            _tell(table, Happened.DEAL_STRUCK if struck else Happened.DECLINED, deal, reader)
            break
        deal.author, deal.last_term = reader, deal.term
        deal.last_gives = {family: given.copy() for family, given in deal.gives.items()}
    state.deal = None
    state.talks.append(Talk(opener, other, state.task, struck))


async def _write_terms(table: Table, deal: Deal, window: Question) -> bool:
    """Have the author write terms, and say whether they were offered."""
    state, author = table.state, deal.author
    while True:
        move = await ask_alone(
            table,
            author,
            note(Prompt.TERMS, other=partner(deal, author)),
            lambda: _edits(table, deal, window) + _exits(state, deal, window),
            lambda move: _why_not(table, deal, window, move),
        )
        if move == WITHDRAW:
            table.tell(Happened.WITHDREW, author, other=partner(deal, author))
            return False
        if move.verb == Verb.OFFER:
            deal.offers, deal.reason = deal.offers + 1, move.piece
            _tell(table, Happened.OFFERED if deal.offers == 1 else Happened.COUNTERED, deal, author)
            return True
        if move == BIND:
            prompt = note(Prompt.TERM, decider=deal.decider)
            deal.term = await ask_alone(table, author, prompt, lambda: terms(state, deal, window))
        elif move == UNBIND:
            deal.term = None
        else:
            given = deal.gives[ids.number_of(move.target)]
            change = move.amount if move.verb == Verb.ADD else -move.amount
            given[move.piece] = given.get(move.piece, 0) + change
            if not given[move.piece]:
                del given[move.piece]


async def _reply(table: Table, deal: Deal, reader: int) -> Move:
    counter = [COUNTER] if deal.offers < MOST_OFFERS else []
    return await ask_alone(
        table,
        reader,
        note(Prompt.REPLY, other=deal.author, reason=deal.reason),
        lambda: ACCEPTANCES + counter + DECLINES,
        lambda move: note(Refusal.LAST_OFFER) if move == COUNTER else None,
    )


def _why_not_give(table: Table, deal: Deal, giver: int, item: str) -> Note | None:
    state, taker = table.state, partner(deal, giver)
    reason = assets.why_not_give(state, table.components, deal, giver, item)
    if table.version < 2 and item == ids.NEW_SHARE:
        # In version 1 a seller always parted with the older shares first.
        return note(Refusal.NOT_THEIRS_TO_GIVE, family=giver)
    if table.version < 2 and reason is None and assets.is_share(item):
        # Version 1 took no piece off a prize for a share.
        spare = members_in_supply(state, taker) > assets.shares_in(deal.gives[giver])
        return None if spare else note(Refusal.NO_MEMBERS, family=taker)
    return reason


def _edits(table: Table, deal: Deal, window: Question) -> list[Move]:
    state, moves = table.state, []
    for giver, given in deal.gives.items():
        side = ids.family(giver)
        for item, held in assets.holdings(state, deal, giver).items():
            listed, steps = given.get(item, 0), COINS if item == ids.CASH else (1,)
            if listed < held and _why_not_give(table, deal, giver, item) is None:
                moves += [Move(Verb.ADD, item, side, n) for n in steps if listed + n <= held]
            if listed:
                moves += [Move(Verb.REMOVE, item, side, n) for n in steps if n <= listed]
    if deal.term is not None:
        moves.append(UNBIND)
    elif deal.decider in deal.gives and len(window.moves) > 1:
        moves.append(BIND)
    return moves


def _exits(state: State, deal: Deal, window: Question) -> list[Move]:
    return [WITHDRAW] if why_not_offer(state, deal, window) else [*OFFERS, WITHDRAW]


def why_not_offer(state: State, deal: Deal, window: Question) -> Note | None:
    if deal.term is None and not any(deal.gives.values()):
        return note(Refusal.EMPTY_DEAL)
    if (deal.gives, deal.term) == (deal.last_gives, deal.last_term):
        return note(Refusal.SAME_TERMS)
    if deal.term is not None and deal.term not in terms(state, deal, window):
        return note(Refusal.TERM_IMPOSSIBLE)
    return None


def _why_not(table: Table, deal: Deal, window: Question, move: Move) -> Note | None:
    state = table.state
    if move.verb == Verb.OFFER:
        return why_not_offer(state, deal, window)
    if move == BIND and deal.term is None:
        return note(Refusal.NOTHING_TO_BIND)
    if move.verb != Verb.ADD:
        return None
    giver = ids.number_of(move.target)
    held = assets.holdings(state, deal, giver).get(move.piece, 0)
    if deal.gives[giver].get(move.piece, 0) + move.amount > held:
        return note(Refusal.NOT_THEIRS_TO_GIVE, family=giver)
    return _why_not_give(table, deal, giver, move.piece)


def terms(state: State, deal: Deal, window: Question) -> list[Move]:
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
    exchange(state, deal)
    try:
        yield
    finally:
        for giver, given in deal.gives.items():
            for item, number in given.items():
                assets.hand_over(state, item, number, partner(deal, giver), giver)
        state.promises, state.pledges, state.silent, state.refusals = kept
        state.fresh_shares, state.spent_shares = marked


def exchange(state: State, deal: Deal) -> None:
    for giver, given in deal.gives.items():
        for item, number in given.items():
            assets.hand_over(state, item, number, giver, partner(deal, giver))
    state.refusals = [refusal for refusal in state.refusals if refusal.by not in deal.gives]


async def _find_members(table: Table, deal: Deal) -> None:
    """Have each family that lacks pieces for the deal take them off prizes, with the deal aside."""
    state = table.state
    state.deal = None
    for family in deal.gives:
        for _ in range(assets.members_lacking(state, deal, family)):
            await take_off_a_prize(table, family, table.choose)
    state.deal = deal


def _settle(table: Table, deal: Deal) -> None:
    state, silent = table.state, len(table.state.silent)
    exchange(state, deal)
    _foretell_terms(table, deal)
    if table.version >= 2:
        # Version 1 forgot these once the Vote to Deregulate was over.
        state.newcome_gifts += state.silent[silent:]
    for giver, given in deal.gives.items():
        for item in given:
            if ids.kind_of(item) in ("secret", "peek"):
                table.reveal()
                show(state.secrets[ids.number_of(item)], partner(deal, giver))
    state.term, state.passes = deal.term, 0
    for firm in state.firms.values():
        firm.ousted = [family for family in firm.ousted if family not in deal.gives]
    if deal.term is not None:
        _hold_to(state, deal.decider, deal.term)


def _foretell_terms(table: Table, deal: Deal) -> None:
    for giver, given in deal.gives.items():
        for item in given:
            if ids.kind_of(item) in ("pledge", "peek"):
                table.foretell(Foretold.GRANT, giver=giver, taker=partner(deal, giver), item=item)
    if deal.term is not None:
        move = as_fact(deal.at_hand, deal.term)
        table.foretell(Foretold.BINDING_TERM, family=deal.decider, moves=move)


def _hold_to(state: State, family: int, term: Move) -> None:
    """Record a bought vote or bought support, so that it is not reversed in a later round."""
    if term.verb == Verb.VOTE_FOR:
        before_the_house(state).bound_for.append(family)
    elif term.verb == Verb.SUPPORT:
        state.pledges.append(Pledge(family, Undertaking.SUPPORT, ids.number_of(term.target)))


def _tell(table: Table, kind: Happened, deal: Deal, family: int) -> None:
    """Log a deal. `gives` and `gets` are from the family's side: each item, then how many."""
    other, term = partner(deal, family), deal.term
    table.tell(
        kind,
        family,
        other=other,
        gives=tuple(part for lot in deal.gives[family].items() for part in lot),
        gets=tuple(part for lot in deal.gives[other].items() for part in lot),
        term=None if term is None else (deal.decider, *as_fact(deal.at_hand, term)),
        reason=deal.reason,
        invested=tuple(map(ids.card, table.state.invested)),
    )
