"""What any family may do at a window: deal, bid, call in, play blackmail or ask a favor."""

from engines.core.events import Note, note
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.company import has_failed
from engines.john_company.common.holdings import is_over
from engines.john_company.components import Components
from engines.john_company.crown import exchanges
from engines.john_company.crown.cubes import can_pay
from engines.john_company.crown.state import Offer
from engines.john_company.names import Moment, Promise
from engines.john_company.rules.deals import bidding, blackmail, negotiation, promises
from engines.john_company.state import State, Table
from engines.john_company.vocabulary import Refusal, Verb


def why_not_negotiate(state: State) -> Note | None:
    if is_over(state) or has_failed(state):
        return note(Refusal.GAME_IS_DECIDED)
    return note(Refusal.BLACKMAIL_PENDING) if state.moment is Moment.BLACKMAIL_PLAYED else None


def _favors(state: State, box: Components, family: int) -> list[Offer]:
    return [] if state.crown is None else exchanges.at_hand(state, box, family)


def offered(table: Table, family: int) -> list[Move]:
    state = table.state
    assert table.question is not None
    falling = has_failed(state) and not is_over(state)
    plays = [] if falling else blackmail.plays(state, family, table.question.prompt)
    if why_not_negotiate(state) is not None:
        return plays
    favors = [it.move for it in _favors(state, table.components, family) if can_pay(state, it)]
    talks = negotiation.openings(state, family) + bidding.asides(state, table.question, family)
    return talks + promises.cash_calls(state, family) + plays + favors


def why_not(table: Table, family: int, move: Move) -> Note | None:
    state, box = table.state, table.components
    assert table.question is not None
    if move.verb == Verb.PLAY:
        return blackmail.why_not_play(state, family, move)
    if reason := why_not_negotiate(state):
        return reason
    if move.verb in bidding.VERBS:
        return bidding.why_not(state, table.question, family, move)
    if move.verb != Verb.CALL_IN:
        return exchanges.why_not(state, _favors(state, box, family), family, move)
    if state.promises.get(move.piece) != family:
        return note(Refusal.NOT_YOUR_PROMISE)
    if ids.place_of(move.piece) == Promise.CASH:
        return note(Refusal.NOTHING_TO_COLLECT, family=ids.number_of(move.piece))
    return note(Refusal.ASKED_IN_TIME)


async def carry_out(table: Table, family: int, move: Move) -> None:
    window = table.question
    assert window is not None
    if move.verb in bidding.VERBS:
        # No earlier version had these, so a stored step that meets one can go on by today's rules.
        table.version = max(table.version, 3)
    if move.verb in (Verb.DEAL, *bidding.VERBS):
        await bidding.carry_out(table, family, move, window)
        return
    if move.verb == Verb.CALL_IN:
        promises.call_in(table, move.piece)
    elif move.verb == Verb.PLAY:
        # The bids are set aside while the card asks questions of its own.
        sale, table.state.sale, table.state.plan = table.state.sale, None, None
        table.state.askers_plan = None
        await blackmail.play(table, family, move)
        table.state.sale = sale
    else:
        favors = _favors(table.state, table.components, family)
        exchanges.grant(table, next(it for it in favors if it.move == move))
        # Like a deal, it may bring a family that has finished investing something to invest.
        table.state.passes = 0
    bidding.drop_void_bids(table, window)
