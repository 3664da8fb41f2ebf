"""All that a move can cost or give a seat, as counts."""

from engines.compania.components import Components
from engines.compania.effects import Count
from engines.compania.goods import RESOURCES, Good
from engines.compania.ids import slot
from engines.compania.rules.counts import count, extra_areas
from engines.compania.state import State
from engines.compania.vocabulary import Stock


def stocks(state: State, box: Components, seat: int) -> dict[str, int]:
    player, ledger = state.players[seat], state.players[seat].ledger
    controlled, solely = extra_areas(state, box, seat)
    return {
        Stock.BUILDINGS: len(player.stacks),
        Stock.EXTENSIONS: count(state, box, seat, Count.EXTENSIONS),
        **{slot(tile, level): 1 for tile, level in player.investments.items()},
        **{good: player.stock(good) for good in (*RESOURCES, Good.KILOGOLD)},
        Good.CARDS: len(player.hand),
        Good.SHIPYARD: player.dice,
        Good.LABOR: player.dice_sum,
        Stock.POINTS: ledger.points,
        Stock.CONTROLLED: controlled - solely,
        Stock.SOLELY: solely,
        Stock.BUILD_DISCOUNT: ledger.build_discount,
        Stock.REVENUE_DISCOUNT: ledger.revenue_discount,
        Stock.STRAY_CUBES: count(state, box, seat, Count.STRAY_CUBES),
    }
