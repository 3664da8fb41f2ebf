"""From estimated scores to the chance of winning, by curves that are fitted to self-play."""

import math
from enum import StrEnum, auto
from functools import cache
from importlib.resources import files
from typing import Generic, TypeVar

from msgspec import Struct, json

from engines.ai.coach.coach import Coach
from engines.ai.evaluation import Curve, on_curve
from engines.core.game import Outcome

S = TypeVar("S")
C = TypeVar("C")

CHANCES_FILE = "chances.json"


class Contest(StrEnum):
    """What a seat plays against."""

    RIVALS = auto()
    AUTOMATON = auto()
    TARGET = auto()
    NOTHING = auto()
    """A solo game without a target, in which the expected score stands for the chance."""


class Calibration(Struct, frozen=True, forbid_unknown_fields=True):
    sharpness: Curve
    """What a point adds to the logarithm of a contender's odds."""
    edge: Curve
    """What is added for the contenders that `Chances.has_edge` names. Alone, it is in points."""


@cache
def shipped_calibrations(game: str) -> dict[Contest, Calibration]:
    data = files(f"engines.{game}.ai").joinpath(CHANCES_FILE).read_bytes()
    return json.decode(data, type=dict[Contest, Calibration])


class Chances(Generic[S, C]):
    """The chances in one game, at any of its settled moments."""

    def __init__(self, coach: Coach[S, C], state: S, box: C) -> None:
        self._coach, self._box, game = coach, box, coach.evaluation.game
        self.seats = len(game.scores(state, box))
        self.target = game.forecast(state, box, None).target
        if self.target is not None:
            self.contest = Contest.TARGET
        elif coach.evaluation.contenders(state) > self.seats:
            self.contest = Contest.AUTOMATON
        else:
            self.contest = Contest.RIVALS if self.seats > 1 else Contest.NOTHING

    def totals(self, state: S, viewer: int) -> list[float]:
        """The contenders' estimated final scores, and then any target."""
        totals = self._coach.totals(state, self._box, viewer)
        return totals if self.target is None else [*totals, self.target]

    def elapsed(self, state: S) -> float:
        return min(1.0, max(0.0, self._coach.evaluation.elapsed(state, self._box)))

    def sharpness(self, state: S) -> float:
        return on_curve(self._calibration.sharpness, self.elapsed(state))

    def has_edge(self, contender: int, viewer: int) -> bool:
        """An estimate may favour the seat that makes it, or the seats over what they play."""
        return contender == viewer if self.contest is Contest.RIVALS else contender < self.seats

    def of(self, state: S, viewer: int) -> list[float]:
        """Each contender's chance of winning, while the game goes on."""
        totals, sharpness = self.totals(state, viewer), self.sharpness(state)
        edge = on_curve(self._calibration.edge, self.elapsed(state))
        if self.contest is Contest.NOTHING:
            return [totals[0] + edge]
        logs = [sharpness * it + edge * self.has_edge(n, viewer) for n, it in enumerate(totals)]
        odds = [math.exp(it - max(logs)) for it in logs]
        return [it / sum(odds) for it in odds]

    def result(self, outcome: Outcome, contender: int) -> float:
        """What the chance has come to. A shared win is shared out."""
        if self.contest is Contest.NOTHING:
            return outcome.scores[contender]
        winners = outcome.winners or (self.seats,)
        return (contender in winners) / len(winners)

    def shifted(self, chance: float, state: S, points: float) -> float:
        """The chance of a seat that has so many points more."""
        if self.contest is Contest.NOTHING:
            return chance + points
        factor = math.exp(max(-30.0, min(30.0, self.sharpness(state) * points)))
        return chance * factor / (chance * factor + 1 - chance)

    def slope(self, chance: float, state: S) -> float:
        """What one point adds to such a chance."""
        is_score = self.contest is Contest.NOTHING
        return 1.0 if is_score else self.sharpness(state) * chance * (1 - chance)

    @property
    def _calibration(self) -> Calibration:
        return shipped_calibrations(self._coach.evaluation.game.id)[self.contest]
