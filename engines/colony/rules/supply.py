"""Dice from the supply, which runs short only in the solo game."""

from collections.abc import Iterable, Sequence

from engines.colony.components import Components
from engines.colony.dice import FACE, STABLE, UNSTABLE, is_stable, stable_among, unstable_among
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.state import State, Table
from engines.colony.vocabulary import Happened, Remark


def dice_out(state: State) -> list[str]:
    """Every resource that is neither in the supply nor in the box."""
    dice = [*state.draft, *state.laid]
    for player in state.players:
        dice += player.dice + player.warehouse
        dice += [die for card in player.cards for die in card.dice]
    return dice


def stable_left(state: State, box: Components) -> int:
    """The stable dice left in the supply. It is below 0 while a tracker is owed a die."""
    out = state.boxed + _trackers(state) + len(stable_among(dice_out(state)))
    return box.limits.solo_stable - out


def shortage(state: State, box: Components) -> int:
    """The stable dice that the supply lacks for another turn."""
    return max(0, SCAVENGE_DICE - stable_left(state, box))


def turns_left(state: State, box: Components) -> int:
    """The most turns that can still begin, if no stable die is kept."""
    lost_a_turn = SCAVENGE_DICE - 1
    dice = box.limits.solo_stable - _trackers(state) - lost_a_turn * state.round
    return max(0, (dice - 1) // lost_a_turn)


def _trackers(state: State) -> int:
    return sum(card.tracker > 0 for card in state.player.cards)


def unstable_left(state: State, box: Components) -> int:
    return box.limits.solo_unstable - len(unstable_among(dice_out(state)))


def stable(faces: Iterable[int]) -> list[str]:
    return [STABLE[face] for face in faces]


def roll(table: Table, number: int) -> list[int]:
    return [table.chance.roll() for _ in range(number)]


def roll_for(table: Table, seat: int, card: str, number: int) -> list[int]:
    """A roll that a card calls for, made for all to see."""
    if faces := roll(table, number):
        table.tell(Happened.ROLLED, seat, card=card, faces=tuple(faces))
    return faces


def take(table: Table, dice: Sequence[str], substitute: bool = True) -> tuple[str, ...]:
    """Put dice in the active play area, as far as the supply allows, and say which."""
    state, box = table.state, table.components
    if not state.solo:
        state.player.dice += dice
        return tuple(dice)
    taken = []
    for wanted in dice:
        if is_stable(wanted) and stable_left(state, box) > 0:
            taken.append(wanted)
        elif (substitute or not is_stable(wanted)) and unstable_left(state, box) > 0:
            taken.append(UNSTABLE[FACE[wanted]])
        else:
            continue
        state.player.dice.append(taken[-1])
    if taken != list(dice):
        table.foretell(Remark.SUPPLY_SHORT, dice=tuple(dice))
        table.tell(Happened.SUPPLY_SHORT, state.active, dice=tuple(dice))
    return tuple(taken)


def gain(table: Table, card: str, dice: Sequence[str]) -> None:
    if taken := take(table, dice):
        table.tell(Happened.GAINED, table.state.active, card=card, dice=taken)


def gain_chipis(table: Table, card: str, number: int) -> None:
    state = table.state
    if number:
        state.player.chipis += number
        state.turn.chipis += number
        table.tell(Happened.GAINED_CHIPIS, state.active, card=card, number=number)
