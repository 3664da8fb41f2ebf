"""The Scavenge phase."""

from engines.colony.abilities import Gamble
from engines.colony.dice import UNSTABLE, distinct
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.rules import storage, supply
from engines.colony.rules.asking import one_of
from engines.colony.state import Phase, State, Table
from engines.colony.vocabulary import Happened, Prompt, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


async def scavenge(table: Table) -> None:
    state = table.state
    chipis = await _turn_in_chipis(table)
    table.foretell(Remark.SCAVENGES, number=SCAVENGE_DICE)
    if chipis:
        table.foretell(Remark.ROLLS_UNSTABLE, number=chipis)
    state.draft = supply.stable(supply.roll(table, SCAVENGE_DICE))
    unstable = tuple(UNSTABLE[face] for face in supply.roll(table, chipis))
    state.player.dice += unstable
    dice = (*state.draft, *unstable)
    table.tell(Happened.SCAVENGED, state.active, dice=dice, chipis=chipis)
    _settle_bets(table)
    for seat in drafters(state):
        await _draft(table, seat)
    if state.draft:
        boxed, state.draft = tuple(state.draft), []
        state.boxed += len(boxed)
        table.tell(Happened.BOXED, state.active, dice=boxed)
    state.phase = Phase.ACTIVATE


def drafters(state: State) -> list[int]:
    """Who takes each of the scavenged dice."""
    picks = 1 if state.solo else SCAVENGE_DICE
    return [(state.active + pick) % len(state.players) for pick in range(picks)]


async def _turn_in_chipis(table: Table) -> int:
    state, limits = table.state, table.components.limits
    most = min(state.player.chipis, limits.chipis_a_turn)
    if state.solo:
        most = min(most, limits.solo_unstable)
    if not most:
        return 0

    def why_not(move: Move) -> Note | None:
        too_many = move.verb == Verb.ROLL and move.amount > most
        return note(Refusal.TOO_MANY_CHIPIS, number=most) if too_many else None

    moves = [Move(Verb.ROLL, amount=number) for number in range(most, -1, -1)]
    move = await one_of(table, state.active, note(Prompt.CHIPIS, number=most), moves, why_not)
    state.player.chipis -= move.amount
    return move.amount


def _settle_bets(table: Table) -> None:
    state = table.state
    for den, _ in state.player.able_to(Gamble, table.components):
        stakes, den.dice = den.dice, ()
        if matches := [die for die in state.draft if die in stakes]:
            state.player.dice += stakes
            won = supply.take(table, matches, substitute=False)
            table.tell(Happened.WON_BET, state.active, card=den.id, dice=won)
        elif stakes:
            table.tell(Happened.LOST_BET, state.active, card=den.id, dice=stakes)


async def _draft(table: Table, seat: int) -> None:
    state = table.state
    moves = [Move(Verb.TAKE, die) for die in distinct(state.draft)]
    die = (await one_of(table, seat, note(Prompt.DRAFT), moves)).piece
    state.draft.remove(die)
    if seat == state.active:
        state.player.dice.append(die)
    else:
        storage.shelve(state.players[seat], table.components, [die])
    table.tell(Happened.DRAFTED, seat, dice=(die,))
    if seat != state.active:
        await storage.make_room(table, seat)
