"""Attack cards."""

from collections.abc import Sequence

from engines.colony import odds
from engines.colony.abilities import Raid, Rob, Swindle
from engines.colony.dice import FACES, distinct, without
from engines.colony.ids import seat_id, seat_in
from engines.colony.rules import defense, supply
from engines.colony.rules.asking import one_of
from engines.colony.rules.trade import can_swap, holdings, swap
from engines.colony.state import Card, Offer, State, Table
from engines.colony.vocabulary import FINISH, Happened, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


async def raid(table: Table, card: Card, ability: Raid) -> bool:
    state = table.state
    if table.is_previewed:
        _foretell_raid(table, card, ability)
    (face,) = _roll(table, card, 1)
    if face == ability.lost_on:
        state.player.cards.remove(card)
        state.focus = None
        table.tell(Happened.LOST_CARD, state.active, card=card.id)
    elif face == ability.haul_on:
        supply.gain(table, card.id, supply.stable(ability.haul))
    else:
        await _board(table, card, face, picks=face == ability.pick_on)
    return True


def _foretell_raid(table: Table, card: Card, ability: Raid) -> None:
    one, named = odds.of_any(1), (ability.lost_on, ability.pick_on, ability.haul_on)
    table.foretell(Remark.RAID_DEMANDS, odds=odds.of_any(sum(it not in named for it in FACES)))
    table.foretell(Remark.RAID_PICKS, odds=one)
    table.foretell(Remark.RAID_HAULS, odds=one, dice=tuple(supply.stable(ability.haul)))
    if ability.lost_on is not None:
        table.foretell(Remark.RAID_LOSES, odds=one, card=card.id)
    for seat in table.state.opponents():
        defense.foretell(table, seat)


async def _board(table: Table, card: Card, face: int, picks: bool) -> None:
    """A Pirate takes one die, which either its owner `picks` or the victim does."""
    state = table.state
    kind = Remark.WOULD_PICK if picks else Remark.WOULD_DEMAND
    threat = note(kind, attacker=state.active, card=card.id, faces=(face,))
    if (seat := await _victim(table, card, threat)) is None:
        table.tell(Happened.MISSED, state.active, card=card.id)
    elif await defense.gets_through(table, card, seat, threat):
        dice = distinct(state.players[seat].warehouse)
        if picks:
            moves = [Move(Verb.STEAL, die, seat_id(seat)) for die in dice]
            move = await one_of(table, state.active, note(Prompt.STEAL, other=seat), moves)
        else:
            moves = [Move(Verb.GIVE, die, seat_id(state.active)) for die in dice]
            prompt = note(Prompt.SURRENDER, card=card.id, attacker=state.active)
            move = await one_of(table, seat, prompt, moves)
        _steal(table, card, seat, [move.piece])


async def rob(table: Table, card: Card, ability: Rob) -> bool:
    state = table.state
    if table.is_previewed:
        _foretell_robbery(table, ability)
    faces = tuple(_roll(table, card, ability.dice))
    wanted, missed = supply.stable(faces), True
    for seat in state.opponents():
        held = state.players[seat].warehouse
        loot = [d for d in distinct(wanted) for _ in range(min(wanted.count(d), held.count(d)))]
        if not loot:
            continue
        missed = False
        threat = note(
            Remark.WOULD_ROB,
            attacker=state.active,
            victim=seat,
            card=card.id,
            faces=faces,
            loot=tuple(loot),
        )
        if await defense.gets_through(table, card, seat, threat):
            _steal(table, card, seat, loot)
    if missed:
        table.tell(Happened.MISSED, state.active, card=card.id)
    return True


def _foretell_robbery(table: Table, ability: Rob) -> None:
    for seat in table.state.opponents():
        if faces := len(set(table.state.players[seat].warehouse)):
            table.foretell(Remark.ROB_MATCHES, seat=seat, odds=odds.of_any(faces, ability.dice))
        defense.foretell(table, seat)


def marks(state: State) -> list[int]:
    """The opponents with whom a Swindler could swap."""
    ours = holdings(state, state.active)
    return [seat for seat in state.opponents() if can_swap(ours, holdings(state, seat))]


async def swindle(table: Table, card: Card, ability: Swindle) -> bool:
    state = table.state
    state.focus, card.used = card.id, True
    threat = note(Remark.WOULD_SWINDLE, attacker=state.active, card=card.id, number=ability.dice)
    seat = await _target(table, card, marks(state), threat)
    if not await defense.gets_through(table, card, seat, threat):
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
        if len(takes) < ability.dice:
            table.foretell(Remark.TERMS, gives=gives, takes=takes)
    state.offer = None
    swap(state, table.components, seat, gives, takes)
    state.turn.stolen += len(takes)
    table.tell(Happened.SWINDLED, state.active, card=card.id, other=seat, gives=gives, takes=takes)
    return True


def _roll(table: Table, card: Card, number: int) -> list[int]:
    table.state.focus, card.used = card.id, True
    return supply.roll_for(table, table.state.active, card.id, number)


async def _victim(table: Table, card: Card, threat: Note) -> int | None:
    """Whom a Pirate attacks. It misses an opponent whose Warehouse is empty."""
    state = table.state
    victims = [seat for seat in state.opponents() if state.players[seat].warehouse]
    if not victims:
        return None
    # In version 1 such an opponent could not be named.
    seat = await _target(table, card, victims if table.version < 2 else state.opponents(), threat)
    if seat in victims:
        return seat
    defense.foretell(table, seat)
    return None


async def _target(table: Table, card: Card, victims: Sequence[int], threat: Note) -> int:
    state = table.state

    def why_not(move: Move) -> Note | None:
        if move.verb != Verb.ATTACK or (seat := seat_in(move.target)) in (state.active, *victims):
            return None
        robbed = state.players[seat].warehouse
        return note(Refusal.NOTHING_IN_RETURN if robbed else Refusal.EMPTY_WAREHOUSE, other=seat)

    moves = [Move(Verb.ATTACK, card.id, seat_id(seat)) for seat in victims]
    move = await one_of(table, state.active, defense.asking(Prompt.TARGET, threat), moves, why_not)
    return seat_in(move.target)


def _steal(table: Table, card: Card, seat: int, dice: Sequence[str]) -> None:
    state = table.state
    swap(state, table.components, seat, (), dice)
    state.turn.stolen += len(dice)
    table.tell(Happened.STOLE, state.active, card=card.id, other=seat, dice=tuple(dice))
