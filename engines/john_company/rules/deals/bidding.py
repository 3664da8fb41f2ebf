"""The sale of a decision: its plan is announced, and the families with a stake bid in turn.

A bid stands until the seller answers it or makes its move, so the seller sees them all together.
"""

from collections import Counter
from collections.abc import Sequence

from engines.core.events import Note, note
from engines.core.moves import PASS, Move
from engines.core.table import Question
from engines.john_company import ids
from engines.john_company.common import sales
from engines.john_company.common.agenda import clockwise
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.foresight.vocabulary import Foretold
from engines.john_company.mechanics.asking import NO, ask_alone
from engines.john_company.rules.deals import grounds, interests, negotiation, plans, terms
from engines.john_company.rules.deals.interests.items import Item
from engines.john_company.state import Deal, Sale, State, Table
from engines.john_company.vocabulary import Happened, Prompt, Refusal, Verb, is_consent

ANNOUNCE, ASK_FOR_BIDS, BID = Move(Verb.ANNOUNCE), Move(Verb.ASK_FOR_BIDS), Move(Verb.BID)
DECLINE_ALL = Move(Verb.DECLINE_ALL)
VERBS = (Verb.ANNOUNCE, Verb.ASK_FOR_BIDS, Verb.BID, Verb.ANSWER, Verb.DECLINE_ALL)
STOPS = (Prompt.PLAN, Prompt.RIVAL_BID, Prompt.BIDS_ASKED)
"""The questions at which a family may bid or let the matter go."""
SALEABLE = (
    Prompt.ELECT,
    Prompt.BREAK_DEADLOCK,
    Prompt.APPOINT,
    Prompt.ACCUSE,
    Prompt.BOARD_OF_CONTROL,
    Prompt.SWAP_MARKERS,
    Prompt.CLOSE_VOTE,
    Prompt.ROYAL_PROTECTION,
    FirmPrompt.RESCUE,
)
"""The questions at which bids may be asked for, besides those that a plan covers."""
MOST_APPROACHES = 4
"""How often one family is given its say in one round."""


def is_for_sale(state: State, window: Question) -> bool:
    return state.seats > 1 and len(window.moves) > 1 and "for_crown" not in window.prompt.facts


def _is_saleable(prompt: str) -> bool:
    return prompt in sales.PLANNED or prompt in SALEABLE


def asides(state: State, window: Question, family: int) -> list[Move]:
    bids = sales.bids(state) if family == window.seat else []
    openings = (BID, ASK_FOR_BIDS, ANNOUNCE) if is_for_sale(state, window) else ()
    allowed = (it for it in openings if why_not(state, window, family, it) is None)
    return [*(answering(bid.opener) for bid in bids), *[DECLINE_ALL] * (len(bids) > 1), *allowed]


def answering(bidder: int) -> Move:
    return Move(Verb.ANSWER, target=ids.family(bidder))


def why_not(state: State, window: Question, family: int, move: Move) -> Note | None:
    if not is_for_sale(state, window) or (family == window.seat) == (move == BID):
        return note(Refusal.NOT_FOR_SALE)
    if move == ASK_FOR_BIDS and not _is_saleable(window.prompt.kind):
        return note(Refusal.OWN_AFFAIR)
    if move == ASK_FOR_BIDS and state.sale is not None and state.sale.is_invited:
        return note(Refusal.BIDS_ASKED)
    if move == ANNOUNCE and window.prompt.kind not in sales.PLANNED:
        return note(Refusal.NOTHING_TO_PLAN)
    return None


async def carry_out(table: Table, family: int, move: Move, window: Question) -> None:
    """Carry out any aside that leads to talks, and give those concerned their say."""
    state, waiting, favored = table.state, set[int](), set[int]()
    if move == ANNOUNCE:
        waiting, favored = await _announce(table, window)
    elif move == ASK_FOR_BIDS:
        state.sale = state.sale or Sale()
        state.sale.is_invited = True
        table.foretell(Foretold.BIDS_INVITED)
        table.tell(Happened.BIDS_ASKED, family)
        waiting = {it for it in _others(state, family) if not sales.bid_of(state, it)}
    elif move == DECLINE_ALL:
        waiting = {bid.opener for bid in sales.bids(state)}
        negotiation.decline_all(table)
        table.foretell(Foretold.MAY_BID_AGAIN, bidders=tuple(sorted(waiting)))
    elif move.verb == Verb.ANSWER:
        bidder = ids.number_of(move.target)
        if not await negotiation.answer_bid(table, bidder, window):
            waiting = {bidder}
            table.foretell(Foretold.MAY_BID_AGAIN, bidders=(bidder,))
    elif (bid := await _approach(table, family, move, window)) is not None:
        waiting = _rivals(table, window, bid)
    await _go_round(table, window, family, waiting, favored)


async def _announce(table: Table, window: Question) -> tuple[set[int], set[int]]:
    """Have the plan spelled out. Give the families with a say on it, and those that it favors."""
    state, family, prompt = table.state, window.seat, window.prompt
    if is_consent(prompt.kind):
        arguments = grounds.for_refusal(state, table.components, family, prompt)
        await plans.announce_answer(table, window, grounds.moves(Verb.NO, arguments))
    else:
        await plans.announce(table, window)
    plan, others = sales.planned(state, family), _others(state, family)
    items = _account(table, window, plan)
    if is_consent(prompt.kind) and plan == [NO]:
        # A refusal leaves things as they are, so the others wait until somebody bids.
        return {it for it in others if it == prompt.facts["asker"]}, interests.favored(items)
    return interests.concerned(items, others), interests.favored(items)


def drop_void_bids(table: Table, window: Question) -> None:
    """Let the bids lapse that could no longer be made, now that things have changed hands."""
    for bid in sales.bids(table.state).copy():
        if not terms.can_be_met(table, bid, window):
            sales.lapse(table, bid)


async def _approach(table: Table, family: int, move: Move, window: Question) -> Deal | None:
    other = window.seat if move == BID else ids.number_of(move.target)
    return await negotiation.negotiate(table, family, other, window)


def _rivals(table: Table, window: Question, bid: Deal) -> set[int]:
    """The families that may want to outbid it. Those who let a bid go need not hear it raised."""
    sale = table.state.sale
    assert sale is not None
    found = {it.opener for it in sale.bids}
    if sale.bidders.count(bid.opener) == 1 and not sale.is_invited:
        plan = sales.planned(table.state, window.seat)
        items = [*_account(table, window, bid.moves), *_account(table, window, plan)]
        found |= interests.concerned(items, _others(table.state, window.seat))
    return found - {bid.opener}


def _account(table: Table, window: Question, moves: Sequence[Move]) -> list[Item]:
    prompt = window.prompt
    return interests.account(
        table.state, table.components, window.seat, prompt.kind, moves, prompt.facts
    )


def _others(state: State, family: int) -> list[int]:
    return [it for it in range(state.seats) if it != family]


async def _go_round(
    table: Table, window: Question, last: int, waiting: set[int], favored: set[int]
) -> None:
    """Give each family that waits its say, clockwise. A say ends with a bid or a pass.

    Those whom the plan favors speak last, when they know whether anybody bids against it.
    """
    state, approaches = table.state, Counter[int]()
    while state.term is None:
        drop_void_bids(table, window)
        waiting = {it for it in waiting if approaches[it] < MOST_APPROACHES}
        if not waiting:
            return
        order = (it for it in (*clockwise(state, last)[1:], last) if it in waiting)
        family = min(order, key=lambda it: it in favored and not sales.bid_of(state, it))
        if (move := await _have_a_say(table, family, window)) != PASS:
            approaches[family] += 1
            if (bid := await _approach(table, family, move, window)) is None:
                continue
            waiting |= _rivals(table, window, bid)
        else:
            table.foretell(Foretold.NO_OFFER, seller=window.seat)
        waiting.remove(family)
        last = family


async def _have_a_say(table: Table, family: int, window: Question) -> Move:
    state, seller = table.state, window.seat
    rivals = tuple(bid.opener for bid in sales.bids(state) if bid.opener != family)
    is_invited = state.sale is not None and state.sale.is_invited
    kind = Prompt.RIVAL_BID if rivals else Prompt.BIDS_ASKED if is_invited else Prompt.PLAN
    prompt = note(kind, seller=seller, at_hand=window.prompt.kind, rivals=rivals)
    others = (it for it in negotiation.openings(state, family) if it.target != ids.family(seller))
    approaches = [BID, *others]
    if not is_invited or sales.bid_of(state, family) is not None:
        return await ask_alone(table, family, prompt, [PASS, *approaches].copy)

    def moves() -> list[Move]:
        arguments = grounds.for_no_bid(state, table.components, family, seller, window.prompt.kind)
        bare, *explained = grounds.moves(PASS.verb, arguments)
        return [bare, *approaches, *explained]

    move = await ask_alone(table, family, prompt, moves)
    if move.verb != PASS.verb:
        return move
    table.tell(Happened.NO_BID, family, other=seller, reason=move.piece)
    return PASS
