"""The parameters of the computer players. Values are in points."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Params:
    action: float = 1.8
    """What an ordinary main action is worth."""
    influence: float = 1.3
    """The value of one influence, where the map has not been looked at."""
    resource: float = 0.3
    """What a much-needed common resource is worth beyond its leftover value."""
    appetite: float = 1.3
    """How many of each common resource a player can put to use in a turn."""
    income: float = 0.7
    """The value of a resource still to be collected, against one in hand."""
    volatility: float = 0.23
    """How far a lead in a region may swing in a turn."""
    regions_from: int = 0
    """The first round in which regions get their full weight."""
    rivalry: float = 1.0
    """How much an opponent's loss counts as a gain."""
    patience: float = 0.8
    """The chance of finding each facility that a pattern still lacks."""
    foresight: float = 0.9
    """The share of a special action's or a corporation's later gains that is counted now."""
    times_characters: bool = True


EXPERT = Params()

BEGINNER = Params(
    income=0.35, regions_from=5, rivalry=0.5, patience=0.0, foresight=0.0, times_characters=False
)
"""Plays for what it can see: it builds without a pattern in mind, wakes up to the regions late,
pays the others little heed, and uses each Character the moment that it does any good."""
