"""Par, which is what a computer level makes of a deal in the player's seat, and medals from it."""

from collections.abc import Callable, Mapping
from enum import IntEnum
from statistics import median_low
from typing import NamedTuple, TypeAlias

from engines.core.match import Match
from engines.scenarios.opponents import Opponents, untimed_bot
from engines.scenarios.scenario import Measure, Scenario

RUNS = 3
"""The games from which the app works a par out."""
MEDAL_LEVELS = ("easy", "normal", "hard")
"""The fewest whose pars set medals."""

Pars: TypeAlias = Mapping[str, int]
"""By level."""


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Targets(NamedTuple):
    bronze: int
    silver: int
    gold: int

    @classmethod
    def of(cls, pars: Pars) -> "Targets":
        """`easy`'s par, `normal`'s and the best. A tie lowers a target, so each can be reached."""
        gold = max(pars.values())
        low, middle = sorted((pars["easy"], pars["normal"]))
        silver = min(middle, gold - 1)
        return cls(min(low, silver - 1), silver, gold)

    def medal_for(self, figure: int | None) -> Medal:
        return Medal(0 if figure is None else sum(figure >= target for target in self))


def targets_in(scenario: Scenario | None, pars: Pars) -> Targets | None:
    """None where no medals are given, or until the pars that set them are known."""
    is_known = scenario is not None and scenario.has_medals and pars.keys() >= set(MEDAL_LEVELS)
    return Targets.of(pars) if is_known else None


def played_by(match: Match, scenario: Scenario | None, level: str, seed: int) -> Match:
    """Play the match out, with a bot in the seat of its one person."""
    seat, bot = person_in(match), untimed_bot(level, seed)
    opponents = Opponents(match, scenario)
    assert seat is not None
    while match.decision is not None:
        move = opponents.move()
        if move is None or move.aside_of is None:
            move = bot.interject(match, seat) or move or bot.choose(match)
        match.play(move)
    return match


def par_of(deal: Callable[[], Match], scenario: Scenario | None, level: str) -> int:
    """The middle result of `RUNS` games."""
    measure = Measure.SCORE if scenario is None else scenario.measure
    games = (played_by(deal(), scenario, level, run) for run in range(RUNS))
    return median_low(figure_of(match, measure) for match in games)


def figure_of(match: Match, measure: Measure) -> int:
    seat = person_in(match)
    assert match.result is not None and seat is not None
    return measure.of(match.result.scores, seat)


def person_in(match: Match) -> int | None:
    """The seat of the only person at the table."""
    people = [number for number, seat in enumerate(match.seats) if seat.is_human]
    return people[0] if len(people) == 1 else None
