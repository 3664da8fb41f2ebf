"""The parameters that tell one level of play from another. Worth is in victory points."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Params:
    pound: float = 0.62
    """The worth of the first pound, to a family with somewhere to spend it."""
    patience: float = 1.0
    """The worth of income to come, against cash in hand."""
    prudence: float = 1.0
    """How much of its coming upkeep, and of the risk of dismissal, it bears in mind."""
    ambition: float = 1.0
    """The worth of a pensioner to come, against what one is likely to bring."""
    crowding: float = 0.8
    """How many more writers it expects in each Presidency, for each turn to come."""
    power: float = 1.0
    """How much of the award for power it bears in mind."""
    prestige: float = 2.2
    """The worth of a pick in a London Season."""
    cube: float = 1.2
    """The worth of a first promise cube, while there are turns to use it in."""
    spite: float = 0.7
    """The worth of a loss to the leading rivals, against a gain of its own."""
    margin: float = 0.15
    """The least gain for which it accepts a deal."""
    offers: int = 2
    """The most deals that it opens in a turn."""
    wrecks: bool = True
    """Whether it will work toward a failure of the Company that it would win by."""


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
"""Lives for the day: underrates income, offices and upkeep, and minds neither power nor rivals."""
