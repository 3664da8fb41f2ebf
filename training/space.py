"""A game's bot parameters, as a space that the tuner can move in."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import exp, inf
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

import engines
from engines.ai.bots import evaluation_of
from engines.ai.policy import Policy
from engines.arena import play_out
from engines.core.chance import Chance
from engines.core.options import Options
from training.duel import TrialBot

P = TypeVar("P")
Array: TypeAlias = NDArray[np.float64]

SEED = 2_000_003
"""No ladder is played on it."""


class Space(ABC, Generic[P]):
    """The origin is the shipped parameters, and a unit along any axis is one trial's reach."""

    game: ClassVar[str]
    usual_players: ClassVar[int] = 2
    clear_win: ClassVar[float]
    """A greater margin counts for no more."""
    budget: ClassVar[int] = 200
    file: ClassVar[Path | None] = None
    """Where the game reads these parameters, if they are not written in its code."""

    def __init__(self, players: int) -> None:
        self.players = players

    @property
    @abstractmethod
    def size(self) -> int:
        """The number of axes."""

    @abstractmethod
    def params(self, point: Array) -> P: ...

    @abstractmethod
    def policy(self, params: P) -> Policy[Any, Any]: ...

    def document(self, params: P) -> object:
        """What is written out."""
        return params

    def options(self, number: int) -> Options:
        """The games go round the options on which the evaluation is fitted."""
        practice = evaluation_of(self.game).practice
        mixes = [options for players, options in practice if players == self.players] or [{}]
        return mixes[number % len(mixes)]

    def play(self, seats: Sequence[P], number: int) -> Sequence[int]:
        """The scores of the game of that number."""
        seeds = Chance(Chance(SEED + 1, number).next_seed())
        match = engines.new_match(self.game, len(seats), seeds.next_seed(), self.options(number))
        play_out(match, [TrialBot(self.policy(it), seeds.next_seed(), self.budget) for it in seats])
        if match.result is None:
            raise RuntimeError(f"game {number} never ends with the parameters {seats}")
        return match.result.scores


class FlatSpace(Space[dict[str, float]]):
    """Named positive numbers, each of which moves by its logarithm."""

    shipped: ClassVar[Mapping[str, float]]
    usual_reach: ClassVar[float] = 0.25
    reaches: ClassVar[Mapping[str, float]] = {}
    """For the parameters that do not have the usual."""
    ceilings: ClassVar[Mapping[str, float]] = {}

    @property
    def size(self) -> int:
        return len(self.shipped)

    def params(self, point: Array) -> dict[str, float]:
        values = {}
        for (name, value), step in zip(self.shipped.items(), point.tolist(), strict=True):
            moved = value * exp(step * self.reaches.get(name, self.usual_reach))
            values[name] = round(min(moved, self.ceilings.get(name, inf)), 3)
        return values
