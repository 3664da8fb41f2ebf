"""The Prepare phase."""

from engines.colony import odds
from engines.colony.abilities import Gamble, Guard, Track, Vault
from engines.colony.dice import HIGHEST, distinct
from engines.colony.layout import SCAVENGE_DICE
from engines.colony.rules import storage, supply
from engines.colony.rules.asking import one_of
from engines.colony.rules.building import set_tracker
from engines.colony.state import Phase, Table
from engines.colony.vocabulary import FINISH, RETIRE, Ending, Happened, Prompt, Remark, Verb
from engines.core.events import note
from engines.core.moves import Move


async def prepare(table: Table) -> None:
    state, box = table.state, table.components
    if state.solo and not await _replenish(table):
        state.phase, state.ending = Phase.GAME_OVER, Ending.SUPPLY
        return
    player = state.player
    if state.active == state.first:
        state.round += 1
    player.guard = Guard.NONE
    player.dice, player.warehouse = list(storage.in_store(player, box)), []
    for card, _ in player.able_to(Vault, box):
        card.dice = ()
    table.tell(Happened.TURN_BEGAN, state.active, round=state.round)
    for card, track in player.able_to(Track, box):
        if track.growth and card.tracker < HIGHEST:
            set_tracker(table, card, card.tracker + track.growth)
    await _stake(table)
    state.phase = Phase.SCAVENGE


async def _replenish(table: Table) -> bool:
    """Whether the solo player can scavenge again, giving up stored dice if need be."""
    box, player = table.components, table.state.player
    while short := supply.shortage(table.state, box):
        stored = storage.in_store(player, box)
        if len(stored) < short:
            return False
        moves = [*(Move(Verb.DROP, die) for die in distinct(stored)), RETIRE]
        move = await one_of(table, 0, note(Prompt.REPLENISH, number=short), moves)
        if move == RETIRE:
            return False
        if move.piece in player.warehouse:
            player.warehouse.remove(move.piece)
        else:
            vault = next(card for card, _ in player.able_to(Vault, box) if move.piece in card.dice)
            place = vault.dice.index(move.piece)
            vault.dice = vault.dice[:place] + vault.dice[place + 1 :]
        table.tell(Happened.DROPPED, 0, dice=(move.piece,))
    return True


async def _stake(table: Table) -> None:
    state = table.state
    player = state.player
    dens = player.able_to(Gamble, table.components)
    while player.dice and (open_dens := {c.id: c for c, den in dens if len(c.dice) < den.dice}):
        moves = [Move(Verb.STAKE, die, den) for den in open_dens for die in distinct(player.dice)]
        move = await one_of(table, state.active, note(Prompt.STAKE), [*moves, FINISH])
        if move == FINISH:
            table.foretell(Remark.NO_MORE_STAKES)
            return
        player.dice.remove(move.piece)
        den = open_dens[move.target]
        den.dice += (move.piece,)
        table.foretell(Remark.BET, odds=odds.of_any(len(set(den.dice)), SCAVENGE_DICE))
        table.tell(Happened.STAKED, state.active, card=move.target, dice=(move.piece,))
