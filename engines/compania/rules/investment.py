"""Investment: one new or changed ability a round."""

from functools import cache

from engines.compania.components import Components, Level
from engines.compania.effects import Moment
from engines.compania.ids import CUBE, read_slot, slot
from engines.compania.rules.abilities import fire
from engines.compania.rules.asking import NOT_ON_OFFER
from engines.compania.state import Player, State, Table
from engines.compania.vocabulary import Account, Happened, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move


@cache
def _move_to(tile: str, level: Level) -> Move:
    return Move(Verb.INVEST, CUBE, slot(tile, level))


def moves(state: State, box: Components, player: Player) -> list[Move]:
    if player.ledger.invested:
        return []
    return [
        _move_to(tile, level)
        for tile in state.investments
        for level, ability in box.investments[tile].abilities.items()
        if ability.price <= player.kilogold and player.investments.get(tile) is not level
    ]


def why_not(state: State, box: Components, player: Player, move: Move) -> Note | None:
    tile, level = read_slot(move.target)
    if tile not in state.investments:
        return NOT_ON_OFFER
    if player.ledger.invested:
        return note(Refusal.INVESTED_ALREADY)
    if player.investments.get(tile) is level:
        return note(Refusal.ABILITY_HELD)
    price = box.investments[tile].abilities[level].price
    if price > player.kilogold:
        return note(
            Refusal.CANNOT_INVEST, origin=tile, level=level, price=price, held=player.kilogold
        )
    return None


async def invest(table: Table, seat: int, move: Move) -> None:
    """Make an investment. The cube moves first, so only the new ability reacts to it."""
    player = table.state.players[seat]
    tile, level = read_slot(move.target)
    price = table.components.investments[tile].abilities[level].price
    player.book(Account.INVESTMENTS, -price)
    player.investments[tile] = level
    player.ledger.invested = True
    table.foretell(Remark.ABILITY_BOUGHT, slot=move.target)
    table.tell(Happened.INVESTED, seat, origin=tile, level=level, kilogold=price)
    await fire(table, seat, Moment.INVEST)
