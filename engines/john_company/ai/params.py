"""The parameters that tell one level of play from another. Worth is in victory points."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Params:
    pound: float = 0.62
    """The worth of the first pound, to a family with somewhere to spend it."""
    patience: float = 1.0
    """The worth of income to come, against cash in hand."""
    prudence: float = 1.0
    """The share of the coming upkeep, and of the risk of dismissal, that is taken into account."""
    ambition: float = 1.0
    """The worth of a pensioner to come, against what one is likely to bring."""
    crowding: float = 0.8
    """The writers expected to join each Presidency in each turn to come."""
    power: float = 1.0
    """The share of the award for power that is taken into account."""
    prestige: float = 2.2
    """The worth of a pick in a London Season."""
    cube: float = 1.2
    """The worth of a first promise cube, while there are turns to use it in."""
    spite: float = 0.7
    """The worth of a loss to the leading rivals, against a gain of its own."""
    margin: float = 0.15
    """The least gain for which a deal is accepted."""
    offers: int = 3
    """The most deals that the family opens in a turn."""
    largest_lot: int = 1
    """The most cards and shares in a trade that it proposes."""
    haggles: bool = False
    """Whether it asks once for a better price when the first would do."""
    honor: float = 1.0
    """What it costs the family to break a pledge, with about a turn still to come."""
    wrecks: bool = True
    """Whether the family works toward a failure of the Company that it would win by."""
    foresight: float = 0.0
    """The share of a dividend's worth that is found by forecasting the Company anew."""


EXPERT = Params()

BEGINNER = Params(
    patience=0.5,
    prudence=0.3,
    ambition=0.3,
    power=0.0,
    prestige=0.5,
    spite=0.0,
    offers=1,
    wrecks=False,
)
"""`easy`'s parameters, which underrate income, offices and upkeep and ignore power and rivals."""

FORESIGHT = Params(
    patience=0.95,
    prudence=0.7,
    ambition=1.05,
    offers=4,
    largest_lot=3,
    haggles=True,
    foresight=0.7,
)
"""`master`'s parameters."""
