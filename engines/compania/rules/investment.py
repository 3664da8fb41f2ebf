"""Investment: one new or changed ability a round."""

from functools import cache

from engines.compania.components import Components, Level
from engines.compania.effects import Moment, Trigger
from engines.compania.ids import CUBE, read_slot, slot
from engines.compania.layout import ROUNDS
from engines.compania.rules.abilities import fire, is_sure
from engines.compania.rules.asking import NOT_ON_OFFER
from engines.compania.rules.gains import times_counted
from engines.compania.state import Player, State, Table
from engines.compania.vocabulary import Account, Happened, Refusal, Remark, Verb
from engines.core.events import Note, note
from engines.core.moves import Move

OUTSIDE_THE_COMPANY_PHASE = (Moment.PLANNING, Moment.AREA_END, Moment.ROUND_END)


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
    if table.is_previewed:
        table.foretell(Remark.ABILITY_BOUGHT, slot=move.target)
        _foretell_yield(table, seat, tile, level)
        if (held := player.investments.get(tile)) is not None:
            table.foretell(Remark.ABILITY_GIVEN_UP, level=held, slot=slot(tile, held))
            _foretell_yield(table, seat, tile, held)
    player.investments[tile] = level
    player.ledger.invested = True
    table.tell(Happened.INVESTED, seat, origin=tile, level=level, kilogold=price)
    await fire(table, seat, Moment.INVEST)


def _foretell_yield(table: Table, seat: int, tile: str, level: Level) -> None:
    """What an ability has yet to give this round, unless that is up to the player or a die."""
    effect = table.components.investments[tile].abilities[level].effect
    if not isinstance(effect, Trigger) or effect.when not in OUTSIDE_THE_COMPANY_PHASE:
        return
    if table.state.round == ROUNDS:
        table.foretell(Remark.NEVER_AGAIN, level=level)
    elif effect.when is not Moment.ROUND_END:
        table.foretell(Remark.WOULD_GIVE_NOTHING, level=level)
    elif not (effect.pay or effect.rolls):
        gain = effect.gain
        times = times_counted(table, seat, gain.per) if is_sure(table, seat, effect) else 0
        times = min(times, gain.cap or times)
        if not times:
            table.foretell(Remark.WOULD_GIVE_NOTHING, level=level)
        elif gain.mixed and times > 1:
            goods, lots = gain.goods.fact, gain.one_of.fact
            table.foretell(
                Remark.WOULD_GIVE_OFTEN, level=level, goods=goods, lots=lots, times=times
            )
        else:
            goods, lots = (gain.goods * times).fact, (gain.one_of * times).fact
            table.foretell(Remark.WOULD_GIVE, level=level, goods=goods, lots=lots)
