"""Trade cards: an offer, its answer, and perhaps one counter-offer."""

from collections.abc import Sequence
from functools import partial

from engines.colony.abilities import Guard, Trade
from engines.colony.components import Components
from engines.colony.dice import distinct, is_stable, stable_among, without
from engines.colony.ids import seat_id, seat_in
from engines.colony.rules import storage, supply
from engines.colony.rules.asking import one_of
from engines.colony.state import Card, Offer, State, Table
from engines.colony.vocabulary import (
    ACCEPT,
    CANCEL,
    COUNTER,
    DECLINE,
    PROPOSE,
    Happened,
    Prompt,
    Refusal,
    Remark,
    Verb,
)
from engines.core.events import Note, note
from engines.core.moves import Move


def holdings(state: State, seat: int) -> list[str]:
    """The dice that the seat can trade, or lose to an attack."""
    player = state.players[seat]
    return stable_among(player.dice) if seat == state.active else player.warehouse


def can_swap(ours: Sequence[str], theirs: Sequence[str]) -> bool:
    return bool(ours and theirs) and len({*ours, *theirs}) > 1


def obstacle(state: State, partner: int) -> Refusal | None:
    """What keeps the active player from making this seat an offer."""
    if state.active in state.players[partner].muted:
        return Refusal.MUTED
    if not can_swap(holdings(state, state.active), holdings(state, partner)):
        return Refusal.NOTHING_IN_RETURN
    return None


def partners(state: State) -> list[int]:
    return [seat for seat in state.opponents() if obstacle(state, seat) is None]


def additions(
    held: Sequence[str], chosen: Sequence[str], other_held: Sequence[str], other: Sequence[str]
) -> list[str]:
    """The dice that one side of an offer can add, leaving the other side something to give."""
    return [
        die
        for die in distinct(without(held, chosen))
        if die not in other and (other or set(other_held) - {die, *chosen})
    ]


async def trade(table: Table, card: Card, ability: Trade) -> bool:
    state = table.state
    state.focus = card.id
    _foretell_reward(table, card)
    offer = await _draft(table, Offer(state.active))
    if offer is None or offer.other is None:
        return False
    partner = offer.other
    state.turn.offered_to.append(partner)
    agreed = await _negotiate(table, card, offer, partner)
    state.offer = None
    if agreed is None:
        table.foretell(Remark.NO_DEAL, card=card.id)
        state.turn.declined_by.append(partner)
        return False
    gives, takes = (agreed.gives, agreed.takes)[:: 1 if agreed.maker == state.active else -1]
    card.used = True
    swap(state, table.components, partner, gives, takes)
    state.turn.traded_with.append(partner)
    table.tell(Happened.TRADED, state.active, card=card.id, other=partner, gives=gives, takes=takes)
    _reward(table, card, ability, partner)
    await storage.make_room(table, partner)
    return True


def swap(
    state: State, box: Components, seat: int, gives: Sequence[str], takes: Sequence[str]
) -> None:
    """Move dice between the active play area and the seat's Warehouse."""
    player, other = state.player, state.players[seat]
    player.dice = [*without(player.dice, gives), *takes]
    other.warehouse = without(other.warehouse, takes)
    storage.shelve(other, box, gives)


async def _negotiate(table: Table, card: Card, offer: Offer, partner: int) -> Offer | None:
    """The offer or the counter-offer, if either is accepted."""
    state = table.state
    mute = Move(Verb.MUTE, target=seat_id(state.active))
    answer = await _put(table, card, offer, Prompt.ANSWER, [ACCEPT, COUNTER, DECLINE, mute])
    if answer == ACCEPT:
        return offer
    _remember(state, offer)
    counter = await _draft(table, Offer(partner, state.active)) if answer == COUNTER else None
    if counter is None:
        state.offer = None
        table.tell(Happened.DECLINED, partner, other=state.active)
        if answer == mute:
            set_muted(table, partner, mute)
        return None
    if await _put(table, card, counter, Prompt.ANSWER_COUNTER, [ACCEPT, DECLINE]) == ACCEPT:
        return counter
    _remember(state, counter)
    state.offer = None
    table.tell(Happened.DECLINED, state.active, other=partner)
    return None


async def _put(table: Table, card: Card, offer: Offer, kind: Prompt, moves: list[Move]) -> Move:
    assert offer.other is not None
    gives, takes = offer.gives, offer.takes
    table.tell(Happened.OFFERED, offer.maker, other=offer.other, gives=gives, takes=takes)
    table.foretell(Remark.IF_ACCEPTED, other=offer.other, gives=gives, takes=takes)
    _foretell_reward(table, card)
    prompt = note(kind, card=card.id, maker=offer.maker, gives=gives, takes=takes)
    return await one_of(table, offer.other, prompt, moves)


def _remember(state: State, offer: Offer) -> None:
    maker = state.players[offer.maker]
    maker.refused = [*(other for other in maker.refused if other != offer), offer]


async def _draft(table: Table, offer: Offer) -> Offer | None:
    state = table.state
    while True:
        state.offer = offer
        moves, why_not = partial(_drafting_moves, state, offer), partial(_why_not, state, offer)
        move = await table.choose(offer.maker, note(Prompt.OFFER), moves, why_not)
        if move == PROPOSE:
            return offer
        if move == CANCEL:
            table.foretell(Remark.CALLED_OFF)
            state.offer = None
            return None
        offer = _amended(state, offer, move)
        table.foretell(Remark.TERMS, gives=offer.gives, takes=offer.takes)


def _amended(state: State, offer: Offer, move: Move) -> Offer:
    gives, takes = list(offer.gives), list(offer.takes)
    if move.verb == Verb.WITHDRAW:
        (gives if move.piece in gives else takes).remove(move.piece)
        # An emptied offer is free to go to somebody else, but a counter-offer is not.
        other = offer.other if gives or takes or offer.maker != state.active else None
    else:
        (gives if move.verb == Verb.GIVE else takes).append(move.piece)
        other = seat_in(move.target)
    return Offer(offer.maker, other, tuple(sorted(gives)), tuple(sorted(takes)))


def _drafting_moves(state: State, offer: Offer) -> list[Move]:
    moves = [PROPOSE] if offer.gives and offer.takes else []
    ours = holdings(state, offer.maker)
    for seat in partners(state) if offer.other is None else [offer.other]:
        theirs, target = holdings(state, seat), seat_id(seat)
        for die in additions(ours, offer.gives, theirs, offer.takes):
            moves.append(Move(Verb.GIVE, die, target))
        for die in additions(theirs, offer.takes, ours, offer.gives):
            moves.append(Move(Verb.REQUEST, die, target))
    moves += [Move(Verb.WITHDRAW, die) for die in distinct(offer.gives + offer.takes)]
    return [*moves, CANCEL]


def why_not_open(state: State, move: Move) -> Note | None:
    """Why the active player could not begin an offer with this move, or None if they could."""
    offer = Offer(state.active)
    return None if move in _drafting_moves(state, offer) else _why_not(state, offer, move)


def _why_not(state: State, offer: Offer, move: Move) -> Note | None:
    if move == PROPOSE:
        return note(Refusal.ONE_SIDED)
    if move.verb not in (Verb.GIVE, Verb.REQUEST) or (seat := seat_in(move.target)) == offer.maker:
        return None
    if offer.other not in (None, seat):
        return note(Refusal.ONE_PARTNER)
    if not is_stable(move.piece):
        return note(Refusal.UNSTABLE)
    if offer.other is None and (refusal := obstacle(state, seat)) is not None:
        return note(refusal, other=seat)
    if move.verb == Verb.GIVE:
        if move.piece not in without(holdings(state, offer.maker), offer.gives):
            return note(Refusal.NOT_YOUR_DIE)
    elif move.piece not in without(holdings(state, seat), offer.takes):
        return note(Refusal.NOT_THEIR_DIE, other=seat)
    return note(Refusal.SAME_FACE)


def _foretell_reward(table: Table, card: Card) -> None:
    seat, ability = table.state.active, card.ability(table.components)
    assert isinstance(ability, Trade)
    if ability.gifts:
        table.foretell(Remark.TRADE_GIFTS, dice=tuple(supply.stable(ability.gifts)))
    if ability.own_rolls:
        table.foretell(Remark.TRADE_ROLLS, seat=seat, number=ability.own_rolls)
    if ability.partner_rolls:
        table.foretell(Remark.PARTNER_ROLLS, seat=seat, number=ability.partner_rolls)
    if ability.guard is not Guard.NONE:
        table.foretell(Remark.TRADE_GUARDS, seat=seat, guard=ability.guard.value)


def _reward(table: Table, card: Card, ability: Trade, partner: int) -> None:
    state = table.state
    _foretell_reward(table, card)
    own = supply.roll_for(table, state.active, card.id, ability.own_rolls)
    supply.gain(table, card.id, supply.stable((*ability.gifts, *own)))
    rolled = supply.roll_for(table, partner, card.id, ability.partner_rolls)
    if theirs := supply.stable((*ability.gifts, *rolled)):
        storage.shelve(state.players[partner], table.components, theirs)
        table.tell(Happened.GAINED, partner, card=card.id, dice=tuple(theirs))
    if ability.guard is not Guard.NONE and state.player.guard is not Guard.ALL_ATTACKS:
        state.player.guard = ability.guard
        table.tell(Happened.GUARDED, state.active, card=card.id, guard=ability.guard.value)


def muting_moves(state: State, box: Components, seat: int) -> list[Move]:
    """The asides by which the active player mutes or unmutes anybody who could make an offer."""
    if seat != state.active:
        return []
    muted = state.player.muted
    return [
        Move(Verb.UNMUTE if other in muted else Verb.MUTE, target=seat_id(other))
        for other in state.opponents()
        if other in muted or state.players[other].able_to(Trade, box)
    ]


def set_muted(table: Table, seat: int, move: Move) -> None:
    muted, other = table.state.players[seat].muted, seat_in(move.target)
    if move.verb == Verb.MUTE:
        muted.append(other)
        table.foretell(Remark.MUTES, other=other)
        table.tell(Happened.MUTED, seat, other=other)
    else:
        muted.remove(other)
        table.foretell(Remark.UNMUTES, other=other)
        table.tell(Happened.UNMUTED, seat, other=other)
