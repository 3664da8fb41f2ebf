"""The Warehouse and the Time-Lock Vault."""

from collections.abc import Sequence
from functools import partial

from engines.colony.abilities import CountStored, Store, Vault
from engines.colony.components import Components
from engines.colony.dice import distinct, is_stable, stable_among
from engines.colony.rules.asking import one_of
from engines.colony.state import Card, Player, Table
from engines.colony.vocabulary import FINISH, SETTLE, Happened, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


def capacity(player: Player, box: Components) -> int:
    return sum(ability.dice for _, ability in player.able_to(Store, box))


def open_vaults(player: Player, box: Components) -> list[tuple[Card, int]]:
    """The Vaults that have room, and how much."""
    vaults = player.able_to(Vault, box)
    return [(card, room) for card, vault in vaults if (room := vault.dice - len(card.dice)) > 0]


def in_store(player: Player, box: Components) -> tuple[str, ...]:
    locked = (die for card, _ in player.able_to(Vault, box) for die in card.dice)
    return tuple(sorted((*player.warehouse, *locked)))


def surplus(dice: Sequence[str], room: int, keep_pairs: bool = False) -> list[str]:
    """The dice that are least missed: odd ones out for a Stockpile, then the commonest face."""
    rest, dropped = list(dice), []
    while len(rest) > room:
        ranked = ((keep_pairs and rest.count(d) % 2 == 0, -rest.count(d), d) for d in rest)
        dropped.append(min(ranked)[-1])
        rest.remove(dropped[-1])
    return dropped


def wants_pairs(player: Player, box: Components) -> bool:
    return any(ability.matching for _, ability in player.able_to(CountStored, box))


def space(player: Player, box: Components) -> int:
    """The dice that Cleanup can put away."""
    return capacity(player, box) + sum(room for _, room in open_vaults(player, box))


def left_out(player: Player, box: Components) -> list[str]:
    """The stable dice that Cleanup proposes to give up."""
    return surplus(stable_among(player.dice), space(player, box), wants_pairs(player, box))


def has_choice(player: Player, box: Components) -> bool:
    """Whether there is more than one way to put the stable dice away."""
    dice = stable_among(player.dice)
    if open_vaults(player, box):
        return bool(dice)
    return 0 < capacity(player, box) < len(dice) and len(set(dice)) > 1


def shelve(player: Player, box: Components, dice: Sequence[str]) -> None:
    """Store dice gained out of turn. Those without room wait in the play area for `make_room`."""
    room = capacity(player, box) - len(player.warehouse)
    player.warehouse += dice[:room]
    player.dice += dice[room:]


async def make_room(table: Table, seat: int) -> None:
    player = table.state.players[seat]
    while player.dice:
        moves = [Move(Verb.DROP, die) for die in distinct(player.dice + player.warehouse)]
        if len(moves) == 1:
            table.foretell(Remark.NOT_KEPT, seat=seat, die=moves[0].piece)
        prompt = note(Prompt.MAKE_ROOM, dice=tuple(player.dice))
        die = (await one_of(table, seat, prompt, moves)).piece
        if die in player.dice:
            player.dice.remove(die)
        else:
            player.warehouse.remove(die)
            player.warehouse.append(player.dice.pop(0))
        table.tell(Happened.DROPPED, seat, dice=(die,))


async def store(table: Table) -> None:
    """Put the active player's stable dice away, asking only if there is a choice."""
    state, box = table.state, table.components
    player, shelf = state.player, capacity(state.player, box)
    while player.dice:
        vaults, room = open_vaults(player, box), space(player, box)
        excess, kinds = max(0, len(player.dice) - room), distinct(player.dice)
        move = SETTLE
        if has_choice(player, box):
            moves = [SETTLE, *(Move(Verb.STOW, d, card.id) for card, _ in vaults for d in kinds)]
            moves += [Move(Verb.DROP, die) for die in kinds if excess]
            moves += [FINISH] if len(player.dice) <= shelf else []
            prompt = note(Prompt.STORE, room=room, excess=excess)
            move = await one_of(table, state.active, prompt, moves, partial(_why_not, player, box))
        if move.verb == Verb.STOW:
            _stow(table, next(card for card, _ in vaults if card.id == move.target), [move.piece])
        elif move.verb == Verb.DROP:
            _drop(table, [move.piece])
        else:
            if move == SETTLE:
                _drop(table, left_out(player, box))
                for card, free in vaults:
                    _stow(table, card, sorted(player.dice, reverse=True)[:free])
            player.warehouse, player.dice = sorted(player.dice), []
            if player.warehouse:
                table.foretell(Remark.SHELVES, dice=tuple(player.warehouse))
                table.tell(Happened.STORED, state.active, dice=tuple(player.warehouse))


def _stow(table: Table, vault: Card, dice: Sequence[str]) -> None:
    for die in dice:
        table.state.player.dice.remove(die)
    vault.dice += tuple(dice)
    if dice:
        table.foretell(Remark.LOCKS_AWAY, card=vault.id, dice=tuple(dice))
        table.tell(Happened.STOWED, table.state.active, card=vault.id, dice=tuple(dice))


def _drop(table: Table, dice: Sequence[str]) -> None:
    for die in dice:
        table.state.player.dice.remove(die)
    if dice:
        table.tell(Happened.DROPPED, table.state.active, dice=tuple(dice))


def _why_not(player: Player, box: Components, move: Move) -> Note | None:
    if move == FINISH:
        return note(Refusal.NO_ROOM, room=capacity(player, box))
    if move.verb not in (Verb.STOW, Verb.DROP):
        return None
    if move.piece not in player.dice:
        return note(Refusal.NOT_YOUR_DIE if is_stable(move.piece) else Refusal.UNSTABLE)
    if move.verb == Verb.DROP:
        return note(Refusal.THERE_IS_ROOM)
    if any(card.id == move.target for card, _ in player.able_to(Vault, box)):
        return note(Refusal.CARD_FULL, card=move.target)
    return None
