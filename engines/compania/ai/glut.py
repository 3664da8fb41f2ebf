"""How a seat's prices bend with the resources that it has no use for."""

from dataclasses import replace
from math import exp, sqrt, tanh
from typing import Any

from engines.compania.ai import choices
from engines.compania.ai.params import EXPERT, Params, TunedParams
from engines.compania.components import Components
from engines.compania.goods import Goods
from engines.compania.layout import ROUNDS
from engines.compania.state import State

HARVEST = 1.2
"""The units that a die should bring."""
BUILT = 0.7
"""The share of a hand that will be built."""
PLENTY = 12
"""The spare units that count as a full glut, and the lacking ones that count as a famine."""
DEARER_CARDS, CHEAPER_RESOURCES = 1.1, 1.2
"""The logarithms of the factors by which a full glut moves the prices of `easy` and `normal`."""


def in_glut(params: Params, state: State, box: Components, seat: int) -> Params:
    """A seat with resources to spare wants cards to build, and no more resources."""
    glut = _richness(state, box, seat)
    if glut <= 0:
        return params
    cheaper = exp(-CHEAPER_RESOURCES * glut**2)
    return replace(
        params,
        draw=params.draw * exp(DEARER_CARDS * glut),
        running=params.running * sqrt(cheaper),
        unit=params.unit * cheaper,
        unit_per_round=params.unit_per_round * cheaper,
    )


def params_for(tuned: TunedParams, state: State, box: Components, seat: int) -> Params:
    late = 2 * max(0, state.round - 1) / (ROUNDS - 1) - 1
    rich = _richness(state, box, seat)
    values: dict[str, Any] = {
        name: schedule.usual * exp(schedule.late * late + schedule.rich * rich)
        for name, schedule in tuned.items()
    }
    return Params(**values)


def _richness(state: State, box: Components, seat: int) -> float:
    """From -1 to 1, what this round should leave once the buildings run and the hand is built."""
    player = state.players[seat]

    def units(goods: Goods) -> float:
        return goods.machines + goods.electricity + goods.crystal * EXPERT.crystal

    spare = units(Goods(*choices.expected_stock(state, box, seat)))
    if not state.revealed:
        spare += HARVEST * player.dice
    spare -= BUILT * sum(units(box.cards[card].cost) for card in player.hand)
    spare -= sum(units(box.totals(it.cards).costs[0]) for it in player.stacks if not it.used)
    return tanh(spare / PLENTY)
