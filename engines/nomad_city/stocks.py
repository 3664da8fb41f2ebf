"""All that a move can cost or give, as counts."""

from collections import Counter
from enum import auto

from engines.core.forecast import Sheets
from engines.core.moves import IdEnum
from engines.nomad_city.components import Components
from engines.nomad_city.goods import GOLD, POINTS
from engines.nomad_city.ids import part_id
from engines.nomad_city.rules import scoring
from engines.nomad_city.rules.journeys import yields_of
from engines.nomad_city.state import Player, State


class Stock(IdEnum):
    """The kinds of stock. A key is an `ids.part_id` of the kind and the thing that is counted."""

    GOODS = auto()  # Good
    MARKERS = auto()
    LOADED = auto()  # character
    FACILITY = auto()  # facility card
    LEVEL = auto()  # corporation
    CONTROL = auto()  # region
    INFLUENCE = auto()  # region
    YIELD = auto()  # Good
    PASSAGE = auto()  # route


NETTED = (Stock.MARKERS, Stock.CONTROL, Stock.INFLUENCE, Stock.YIELD, Stock.PASSAGE)
"""What one move may take away and give back, as a city does that leaves influence behind."""


def stocks(state: State, box: Components) -> Sheets:
    held = [_holdings(player, box) for player in state.players]
    for region, strength in scoring.strengths(state, box).items():
        if (leader := scoring.controller(strength)) is not None:
            held[leader][part_id(Stock.CONTROL, region)] = 1
        for counts, influence in zip(held, strength, strict=True):
            counts[part_id(Stock.INFLUENCE, region)] = influence
    for seat, counts in enumerate(held):
        for goods in yields_of(state, box, seat).values():
            counts.update({part_id(Stock.YIELD, good): amount for good, amount in goods.items()})
        for route in box.boards[len(held)].routes:
            if seat in state.influence[route] or route in state.highways:
                counts[part_id(Stock.PASSAGE, route)] = 1
    return tuple(map(dict, held))


def _holdings(player: Player, box: Components) -> Counter[str]:
    goods = player.stock.copy()
    goods[GOLD] += player.tolls_due
    goods[POINTS] += scoring.points_in_hand(player, box)
    counts = Counter({part_id(Stock.GOODS, good): amount for good, amount in goods.items()})
    # Every corporation takes a marker from every player, so that is no price of choosing one.
    counts[Stock.MARKERS] = player.markers + len(player.levels)
    counts.update({part_id(Stock.LOADED, card): n for card, n in player.cards.loaded.items()})
    counts.update(part_id(Stock.FACILITY, card) for card in (*player.cells, player.holding) if card)
    counts.update({part_id(Stock.LEVEL, key): level for key, level in player.levels.items()})
    return counts
