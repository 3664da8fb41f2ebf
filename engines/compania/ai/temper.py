"""`hard`'s style, which bends with the round and with what its company is short of."""

from functools import cache
from importlib.resources import files
from math import exp, tanh
from typing import Any, NamedTuple, TypeAlias

from msgspec import json

from engines.compania.ai.choices import expected_stock
from engines.compania.ai.style import EXPERT, Style
from engines.compania.components import Components
from engines.compania.goods import Goods
from engines.compania.layout import ROUNDS
from engines.compania.state import State

TEMPER_FILE = "temper.json"
HARVEST = 1.2
"""The units that a die should bring."""
BUILT = 0.7
"""The share of a hand that will be built."""
PLENTY = 12
"""So many spare units are a glut, and so many lacking a famine."""


class Trait(NamedTuple):
    usual: float
    late: float = 0
    """The logarithm of the factor by which it rises from mid-game to the last round."""
    rich: float = 0
    """Likewise, from just enough resources to a glut."""


Temper: TypeAlias = dict[str, Trait]
"""By the fields of `Style`."""


@cache
def tempers() -> dict[str, Temper]:
    """For a seat that is "alone", and for one with "rivals"."""
    data = files(__package__).joinpath(TEMPER_FILE).read_bytes()
    return json.decode(data, type=dict[str, Temper])


def style_for(temper: Temper, state: State, box: Components, seat: int) -> Style:
    late = 2 * max(0, state.round - 1) / (ROUNDS - 1) - 1
    rich = tanh(_spare_units(state, box, seat) / PLENTY)
    traits: dict[str, Any] = {
        name: trait.usual * exp(trait.late * late + trait.rich * rich)
        for name, trait in temper.items()
    }
    return Style(**traits)


def _spare_units(state: State, box: Components, seat: int) -> float:
    """The resources that this round should leave, once the buildings run and the hand is built."""
    player = state.players[seat]

    def units(goods: Goods) -> float:
        return goods.machines + goods.electricity + goods.crystal * EXPERT.crystal

    spare = units(Goods(*expected_stock(state, box, seat)))
    if not state.revealed:
        spare += HARVEST * player.dice
    spare -= BUILT * sum(units(box.cards[card].cost) for card in player.hand)
    return spare - sum(units(box.totals(it.cards).costs[0]) for it in player.stacks if not it.used)
