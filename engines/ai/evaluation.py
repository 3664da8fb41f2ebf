"""A small linear evaluation, whose weights are fitted by self-play."""

import math
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property
from importlib.resources import files
from operator import mul
from typing import ClassVar, Generic, TypeAlias, TypeVar

from msgspec import Struct, json

from engines.core.game import Game
from engines.core.options import Options

S = TypeVar("S")
C = TypeVar("C")

Terms: TypeAlias = dict[str, float]
"""An estimate in points, by the features that make it up."""
Curve: TypeAlias = tuple[float, float, float]
"""A figure at the start, the middle and the end of a game, with straight lines between."""

RESULT = "result"
"""The only term of a game that is over."""
WEIGHTS_FILE = "weights.json"


class Weights(Struct, frozen=True, forbid_unknown_fields=True):
    features: dict[str, Curve]
    error: Curve
    """The standard deviation of the estimate from the end result."""


def blend(elapsed: float) -> Curve:
    """The share that each point of a curve has in its value at this moment."""
    early, late = max(0.0, 1 - 2 * elapsed), max(0.0, 2 * elapsed - 1)
    return early, 1 - early - late, late


def on_curve(curve: Curve, elapsed: float) -> float:
    return sum(share * point for share, point in zip(blend(elapsed), curve, strict=True))


def at_moment(curves: Mapping[str, Curve], elapsed: float) -> dict[str, float]:
    early, middle, late = blend(elapsed)
    return {name: early * a + middle * b + late * c for name, (a, b, c) in curves.items()}


class Evaluation(ABC, Generic[S, C]):
    """An estimator of final scores. With rivals, only the differences between them matter."""

    game: Game[S, C]
    names: ClassVar[Sequence[str]]
    """The name of every feature."""
    practice: ClassVar[Sequence[tuple[int, Options]]]
    """The player counts and options that self-play goes round."""
    practice_games = 1000
    decay = 0.8
    """The λ of TD(λ), from one settled moment to the next. At 1 only the end result counts."""

    def __init__(self, weights: dict[str, Weights] | None = None) -> None:
        """With `hard`'s weights, unless others are given."""
        self._given = weights

    @abstractmethod
    def features(self, state: S, box: C, contender: int) -> Mapping[str, float]:
        """A contender's features, from the components' values and never their names."""

    @abstractmethod
    def elapsed(self, state: S, box: C) -> float:
        """How much of the game has been played, from 0 to 1."""

    @abstractmethod
    def contenders(self, state: S) -> int:
        """The number of seats, plus one for any rival that the rules play."""

    def is_settled(self, state: S) -> bool:
        """Whether this moment between two steps is one for which the weights are fitted."""
        return True

    def mode(self, state: S) -> str:
        """The key of the set of weights that applies to this state."""
        return "alone" if self.contenders(state) == 1 else "rivals"

    def result(self, state: S, box: C) -> list[float] | None:
        """Each contender's final score, once the game is over."""
        if (outcome := self.game.outcome(state, box)) is None:
            return None
        automaton = self.game.automaton_score(state, box)
        scores = [*outcome.scores, *([] if automaton is None else [sum(automaton.values())])]
        return [float(score) for score in scores[: self.contenders(state)]]

    @cached_property
    def weights(self) -> dict[str, Weights]:
        if self._given is not None:
            return self._given
        data = files(f"engines.{self.game.id}.ai").joinpath(WEIGHTS_FILE).read_bytes()
        return json.decode(data, type=dict[str, Weights])

    def weights_at(self, state: S, box: C) -> dict[str, float]:
        """A feature that is newer than the weights counts for nothing until they are refitted."""
        curves = self.weights[self.mode(state)].features
        return defaultdict(float, at_moment(curves, self.elapsed(state, box)))

    def estimates(self, state: S, box: C) -> list[Terms]:
        """Each contender's estimated final score, term by term."""
        if (result := self.result(state, box)) is not None:
            return [{RESULT: score} for score in result]
        weights = self.weights_at(state, box)
        return [
            {name: weights[name] * size for name, size in self.features(state, box, who).items()}
            for who in range(self.contenders(state))
        ]

    def totals(self, state: S, box: C, viewer: int) -> list[float]:
        """Each contender's estimated final score, as far as the viewer can tell."""
        return [sum(terms.values()) for terms in self.estimates(state, box)]

    def lead(self, state: S, box: C, seat: int) -> float:
        """The seat's estimate less its rivals', of whom the likeliest winners count most."""
        return self.lead_among(self.totals(state, box, seat), state, box, seat)

    def lead_among(self, totals: Sequence[float], state: S, box: C, seat: int) -> float:
        rivals = [*totals[:seat], *totals[seat + 1 :]]
        if len(rivals) < 2:
            return totals[seat] - sum(rivals)
        return totals[seat] - sum(map(mul, self._odds(rivals, state, box), rivals))

    def _odds(self, totals: Sequence[float], state: S, box: C) -> list[float]:
        error = on_curve(self.weights[self.mode(state)].error, self.elapsed(state, box))
        odds = [math.exp((total - max(totals)) / error) for total in totals]
        return [each / sum(odds) for each in odds]
