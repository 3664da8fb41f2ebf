"""Attack cards."""

from collections.abc import Sequence

from engines.colony.abilities import Raid, Rob, Swindle
from engines.colony.dice import distinct, without
from engines.colony.ids import seat_id, seat_in
from engines.colony.rules import supply
from engines.colony.rules.asking import one_of
from engines.colony.rules.defense import gets_through
from engines.colony.rules.trade import can_swap, holdings, swap
from engines.colony.state import Card, Offer, State, Table
from engines.colony.vocabulary import FINISH, Happened, Prompt, Refusal, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


async def raid(table: Table, card: Card, ability: Raid) -> bool:
    state = table.state
    (face,) = _roll(table, card, 1)
    if face == ability.lost_on:
        state.player.cards.remove(card)
        state.focus = None
        table.tell(Happened.LOST_CARD, state.active, card=card.id)
    elif face == ability.haul_on:
        supply.gain(table, card.id, supply.stable(ability.haul))
    elif (seat := await _victim(table, card)) is None:
        table.tell(Happened.MISSED, state.active, card=card.id)
    elif await gets_through(table, card, seat):
        dice = distinct(state.players[seat].warehouse)
        if face == ability.pick_on:
            moves = [Move(Verb.STEAL, die, seat_id(seat)) for die in dice]
            move = await one_of(table, state.active, note(Prompt.STEAL, other=seat), moves)
        else:
            moves = [Move(Verb.GIVE, die, seat_id(state.active)) for die in dice]
            prompt = note(Prompt.SURRENDER, card=card.id, attacker=state.active)
            move = await one_of(table, seat, prompt, moves)
        _steal(table, card, seat, [move.piece])
    return True


async def rob(table: Table, card: Card, ability: Rob) -> bool:
    state = table.state
    wanted, missed = supply.stable(_roll(table, card, ability.dice)), True
    for seat in state.opponents():
        held = state.players[seat].warehouse
        loot = [d for d in distinct(wanted) for _ in range(min(wanted.count(d), held.count(d)))]
        missed = missed and not loot
        if loot and await gets_through(table, card, seat):
            _steal(table, card, seat, loot)
    if missed:
        table.tell(Happened.MISSED, state.active, card=card.id)
    return True


def marks(state: State) -> list[int]:
    """The opponents with whom a Swindler could swap."""
    ours = holdings(state, state.active)
    return [seat for seat in state.opponents() if can_swap(ours, holdings(state, seat))]


async def swindle(table: Table, card: Card, ability: Swindle) -> bool:
    state = table.state
    state.focus, card.used = card.id, True
    seat = await _target(table, card, marks(state))
    if not await gets_through(table, card, seat):
        return True
    target = seat_id(seat)
    gives: tuple[str, ...] = ()
    takes: tuple[str, ...] = ()

    def why_not(move: Move) -> Note | None:
        other_side = gives if move.verb == Verb.STEAL else takes
        return note(Refusal.SAME_FACE) if move.piece in other_side else None

    for _ in range(ability.dice):
        state.offer = Offer(state.active, seat, gives, takes)
        ours = set(without(holdings(state, state.active), gives)) - set(takes)
        theirs = set(without(holdings(state, seat), takes)) - set(gives)
        moves = [Move(Verb.STEAL, die, target) for die in sorted(theirs) if ours - {die}]
        moves += [FINISH] if takes else []
        move = await one_of(table, state.active, note(Prompt.STEAL, other=seat), moves, why_not)
        if move == FINISH:
            break
        takes += (move.piece,)
        state.offer = Offer(state.active, seat, gives, takes)
        moves = [Move(Verb.GIVE, die, target) for die in sorted(ours - {move.piece})]
        prompt = note(Prompt.FOB_OFF, other=seat, die=move.piece)
        gives += ((await one_of(table, state.active, prompt, moves, why_not)).piece,)
    state.offer = None
    swap(state, table.components, seat, gives, takes)
    state.turn.stolen += len(takes)
    table.tell(Happened.SWINDLED, state.active, card=card.id, other=seat, gives=gives, takes=takes)
    return True


def _roll(table: Table, card: Card, number: int) -> list[int]:
    table.state.focus, card.used = card.id, True
    return supply.roll_for(table, table.state.active, card.id, number)


async def _victim(table: Table, card: Card) -> int | None:
    """Whom a Pirate attacks. It misses an opponent whose Warehouse is empty."""
    state = table.state
    victims = [seat for seat in state.opponents() if state.players[seat].warehouse]
    if not victims:
        return None
    # In version 1 such an opponent could not be named.
    seat = await _target(table, card, victims if table.version < 2 else state.opponents())
    return seat if seat in victims else None


async def _target(table: Table, card: Card, victims: Sequence[int]) -> int:
    state = table.state

    def why_not(move: Move) -> Note | None:
        if move.verb != Verb.ATTACK or (seat := seat_in(move.target)) in (state.active, *victims):
            return None
        robbed = state.players[seat].warehouse
        return note(Refusal.NOTHING_IN_RETURN if robbed else Refusal.EMPTY_WAREHOUSE, other=seat)

    moves = [Move(Verb.ATTACK, card.id, seat_id(seat)) for seat in victims]
    move = await one_of(table, state.active, note(Prompt.TARGET, card=card.id), moves, why_not)
    return seat_in(move.target)


def _steal(table: Table, card: Card, seat: int, dice: Sequence[str]) -> None:
    state = table.state
    swap(state, table.components, seat, (), dice)
    state.turn.stolen += len(dice)
    table.tell(Happened.STOLE, state.active, card=card.id, other=seat, dice=tuple(dice))
