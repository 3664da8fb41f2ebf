"""Exchange cards."""

from collections.abc import Callable, Sequence
from functools import cache
from itertools import combinations_with_replacement
from typing import TypeAlias

from engines.colony.abilities import (
    Converter,
    Exchange,
    Pawn,
    Recycle,
    Reroll,
    Split,
    Stabilize,
    Tweak,
)
from engines.colony.dice import FACE, FACES, STABLE, UNSTABLE, is_stable, joined, parted, tally
from engines.colony.rules import payment, supply
from engines.colony.rules.asking import one_of
from engines.colony.state import Card, Table
from engines.colony.vocabulary import CANCEL, Happened, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

Exchanger: TypeAlias = Converter | Recycle | Stabilize | Reroll


def fits(ability: Exchanger) -> Callable[[str], bool]:
    """Which dice a card without a price takes."""
    if isinstance(ability, Split):
        return lambda die: FACE[die] >= ability.parts
    if isinstance(ability, Recycle | Stabilize):
        return lambda die: not is_stable(die)
    return lambda die: True


def can_feed(ability: Exchanger, dice: Sequence[str]) -> bool:
    if isinstance(ability, Exchange):
        return ability.price.is_met_by(tally(dice), len(dice))
    return any(map(fits(ability), dice))


@cache
def yields(ability: Converter, die: str) -> tuple[tuple[str, ...], ...]:
    """The lots of stable dice that the player may choose from, having paid `die`."""
    lots: list[tuple[int, ...]]
    match ability:
        case Split(parts):
            splits = combinations_with_replacement(FACES, parts)
            lots = [faces for faces in splits if sum(faces) == FACE[die]]
        case Tweak(reach):
            lots = [(face,) for face in FACES if 0 < abs(face - FACE[die]) <= reach]
        case Pawn(face) if die != STABLE[face]:
            lots = [(face,)]
        case Pawn(pawned):
            lots = [(face,) for face in FACES if face != pawned]
        case Exchange():
            lots = [(face,) for face in FACES]
    return tuple(tuple(supply.stable(faces)) for faces in lots)


async def convert(table: Table, card: Card, ability: Converter) -> bool:
    state = table.state
    if isinstance(ability, Exchange):
        paid = await payment.pay(table, card.id, ability.price, Verb.USE)
    else:
        paid = await payment.select(table, card.id, 1, fits(ability))
    if not paid:
        return False
    lots = yields(ability, state.laid[0])
    lot = lots[0]
    if len(lots) > 1:

        def why_not(move: Move) -> Note | None:
            refusal = note(Refusal.NOT_YIELDED, card=card.id, dice=tuple(state.laid))
            return refusal if move.verb == Verb.GAIN else None

        pieces = tuple(map(joined, lots))
        moves = [*(Move(Verb.GAIN, piece) for piece in pieces), CANCEL]
        prompt = note(Prompt.GAIN, card=card.id, lots=pieces)
        move = await one_of(table, state.active, prompt, moves, why_not)
        if move == CANCEL:
            payment.take_back(table)
            return False
        lot = parted(move.piece)
    _hand_over(table, card, lot)
    return True


async def stabilize(table: Table, card: Card, ability: Stabilize) -> bool:
    if not await payment.select(table, card.id, ability.dice, fits(ability)):
        return False
    _hand_over(table, card, [STABLE[FACE[die]] for die in table.state.laid])
    return True


async def recycle(table: Table, card: Card, ability: Recycle) -> bool:
    if not await payment.select(table, card.id, ability.dice, fits(ability)):
        return False
    state = table.state
    paid, card.used = payment.spend(state), True
    state.player.chipis += len(paid)
    state.turn.chipis += len(paid)
    table.tell(Happened.RECYCLED, state.active, card=card.id, paid=paid, number=len(paid))
    return True


async def reroll(table: Table, card: Card, ability: Reroll) -> bool:
    if not await payment.select(table, card.id, ability.dice, fits(ability)):
        return False
    state = table.state
    paid, card.used = payment.spend(state), True
    table.foretell(Remark.REROLLS, number=len(paid))
    dice = tuple((STABLE if is_stable(die) else UNSTABLE)[table.chance.roll()] for die in paid)
    state.player.dice += dice
    table.tell(Happened.REROLLED, state.active, card=card.id, paid=paid, dice=dice)
    return True


def _hand_over(table: Table, card: Card, lot: Sequence[str]) -> None:
    paid, card.used = payment.spend(table.state), True
    dice = supply.take(table, lot)
    table.tell(Happened.EXCHANGED, table.state.active, card=card.id, paid=paid, dice=dice)
