"""The parameters of the computer players. Prices are in Kilogold."""

from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import NamedTuple, TypeAlias

from msgspec import json

from engines.compania.layout import ROUNDS

PARAMS_FILE = "params.json"


@dataclass(frozen=True)
class Params:
    """The weights of a seat's valuations. The defaults were tuned by simulation."""

    horizon: int = ROUNDS
    """The number of rounds that the player looks ahead."""
    unit: float = 3.0
    """The price of a Machine or an Electricity that is kept for the last round."""
    unit_per_round: float = 0.38
    """The rise in `unit` for each round that is left."""
    crystal: float = 1.8
    """The price of a Crystal, in units."""
    glut: float = 0.88
    """The worth of each resource in stock, against the one before."""
    running: float = 3.6
    """What a unit of running cost is expected to cost in later rounds."""
    patience: float = 0.55
    """The worth of the best card in hand, against the profit of building it."""
    crowding: float = 0.7
    """The worth of each card in hand, against the next better one."""
    draw: float = 0.9
    """The worth of an unseen card, against the mean of the deck."""
    growth: float = 0.7
    """The worth of dice and workers, against the areas that they should win."""
    stray: float = 0.8
    """The worth of a cube that stays on the board, in units."""
    trust: float = 1.0
    """The share of an ability's expected gain that the player will pay for."""
    spite: float = 0.5
    """The worth of a loss to all rivals together, against a gain of its own."""
    pace: float = 1.0
    """A factor on the usual growth of the player's dice and workers."""
    success: float = 1.0
    """A factor on the areas that they usually win."""
    labor: float = 1.0
    """A factor by which workers are favoured over dice."""
    promise: float = 0.3
    """What buildings still to come should pay for an area, for each round that is left."""
    fading: float = 0.45
    """The mean worth of cards, dice and workers in later rounds, against their worth now."""
    discard: float = 0.55
    """What a discard takes from the worth of a draw, in cards."""
    saving: float = 0.0
    """The further worth of a resource that a card in hand is waiting for, in units."""
    surfeit: float = 0.0
    """How fast the cards that one round brings lose their worth."""
    point: float = 1.0
    """The worth of a point, against what it seems to buy."""
    minds_sponsors: bool = True


EXPERT = Params(labor=1.5)

BEGINNER = Params(horizon=5, patience=0.3, trust=0.6, spite=0, minds_sponsors=False)
"""Parameters that underrate growth, build the card at hand, invest timidly and forget sponsors."""


class Schedule(NamedTuple):
    """How one of `hard`'s parameters varies with the round and with the resources in stock."""

    usual: float
    late: float = 0
    """The logarithm of the factor by which it rises from mid-game to the last round."""
    rich: float = 0
    """The logarithm of the factor by which it rises from just enough resources to a glut."""


TunedParams: TypeAlias = dict[str, Schedule]
"""A schedule for each field of `Params` that self-play tunes."""


@cache
def shipped() -> dict[str, TunedParams]:
    """The shipped schedules for a seat that is "alone", and for one with "rivals"."""
    data = files(__package__).joinpath(PARAMS_FILE).read_bytes()
    return json.decode(data, type=dict[str, TunedParams])
