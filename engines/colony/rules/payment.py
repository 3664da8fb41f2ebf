"""Laying dice on a stack or a card, one at a time."""

from collections.abc import Callable
from functools import partial

from engines.colony.dice import distinct
from engines.colony.prices import Price, acceptable, sensible
from engines.colony.state import State, Table
from engines.colony.vocabulary import CANCEL, FINISH, SETTLE, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


async def pay(table: Table, target: str, price: Price, purpose: Verb) -> bool:
    """Lay a price that the player can meet. False if they think better of it."""
    state = table.state
    state.focus, pool = target, state.player.dice

    def moves() -> list[Move]:
        dice = acceptable(price, state.laid, pool)
        return [SETTLE, *(Move(Verb.PAY, die, target) for die in dice), CANCEL]

    while (owed := price.size - len(state.laid)) > 0:
        prompt = note(Prompt.PAY, card=target, purpose=purpose.value, number=owed, price=price.fact)
        move = await table.choose(state.active, prompt, moves, partial(_why_not, state))
        if move == CANCEL:
            take_back(table)
            return False
        for die in sensible(price, state.laid, pool) or () if move == SETTLE else (move.piece,):
            _lay(state, die)
    return True


async def select(table: Table, card: str, most: int | None, fits: Callable[[str], bool]) -> bool:
    """Lay from one to `most` fitting dice. False if the player thinks better of it."""
    state = table.state
    state.focus, pool = card, state.player.dice

    def moves() -> list[Move]:
        lay = [Move(Verb.PAY, die, card) for die in distinct(pool) if fits(die)]
        return [*lay, FINISH, CANCEL] if state.laid else [*lay, CANCEL]

    while len(state.laid) != most and any(map(fits, pool)):
        fitting = sum(map(fits, pool))
        left = fitting if most is None else min(fitting, most - len(state.laid))
        prompt = note(Prompt.SELECT, card=card, number=left)
        move = await table.choose(state.active, prompt, moves, partial(_why_not, state))
        if move == CANCEL:
            take_back(table)
            return False
        if move == FINISH:
            break
        _lay(state, move.piece)
    return True


def spend(state: State) -> tuple[str, ...]:
    """Return the laid dice to the supply, and say which they were."""
    spent, state.laid = tuple(state.laid), []
    return spent


def take_back(table: Table) -> None:
    table.foretell(Remark.CALLED_OFF)
    table.state.player.dice += spend(table.state)


def _lay(state: State, die: str) -> None:
    state.player.dice.remove(die)
    state.laid.append(die)


def _why_not(state: State, move: Move) -> Note | None:
    if move.verb != Verb.PAY or move.target != state.focus:
        return None
    if move.piece not in state.player.dice:
        return note(Refusal.NOT_YOUR_DIE)
    return note(Refusal.DOES_NOT_FIT, card=move.target, die=move.piece)
