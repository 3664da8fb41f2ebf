"""Spending points: the solo points of step G, and those of New Town and Casino City."""

from engines.compania.components import Components
from engines.compania.effects import Points, Presence
from engines.compania.goods import Good, Goods
from engines.compania.rules.asking import DECLINE, NOT_ON_OFFER
from engines.compania.rules.gains import Bonuses, give, reward
from engines.compania.state import State, Table
from engines.compania.vocabulary import Happened, Prompt, Refusal, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


async def spend_points(
    table: Table,
    seat: int,
    prices: Goods,
    bonuses: Bonuses | None = None,
    character: str | None = None,
) -> None:
    """Buy one thing at a time. Points that are left over are lost."""
    ledger = table.state.players[seat].ledger
    menu = {Move(Verb.GAIN, good, amount=1): price for good, price in prices.lots}
    if character is not None:
        menu[Move(Verb.CHARACTER, character)] = table.components.characters[character].points

    def why_not(move: Move) -> Note | None:
        if move not in menu:
            return NOT_ON_OFFER
        if menu[move] > ledger.points:
            return note(Refusal.TOO_FEW_POINTS, price=menu[move], points=ledger.points)
        return None

    while ledger.points:
        move = await table.choose(
            seat,
            note(Prompt.SPEND, points=ledger.points),
            lambda: [*(move for move in menu if why_not(move) is None), DECLINE],
            why_not,
        )
        if move == DECLINE:
            break
        ledger.points -= menu[move]
        if move.verb == Verb.GAIN:
            give(table, seat, Good(move.piece), move.amount, bonuses)
        else:
            await _use_character(table, seat, move.piece)
    ledger.points = 0


def prices_now(state: State, box: Components) -> Goods:
    """The prices at which the acting seat spends its points."""
    active = state.player.ledger.active
    action = None if active is None else box.tiles[state.board[active].tile].action
    return action.prices if isinstance(action, Points) else box.solo.prices


def claim(table: Table, seat: int, presence: Presence) -> None:
    """Count further areas for the rest of the round."""
    ledger = table.state.players[seat].ledger
    ledger.controlled += presence.controlled
    ledger.solely += presence.solely
    table.tell(Happened.CLAIMED, seat, areas=(presence.controlled, presence.solely))


async def _use_character(table: Table, seat: int, character: str) -> None:
    effect = table.components.characters[character].effect
    table.tell(Happened.CHARACTER_USED, seat, character=character)
    if isinstance(effect, Presence):
        claim(table, seat, effect)
    else:
        await reward(table, seat, effect)
