"""What the trials say of each action's chance, and whether they can tell two actions apart."""

import math
from collections.abc import Sequence
from statistics import fmean, variance
from typing import Any, NamedTuple

from engines.ai.coach.chances import Chances, Contest
from engines.ai.coach.trials import Trial

UNSEEN, UNSEEN_IN_POINTS = 0.5, 4.0
"""What a turn of events may do that no trial has met. It is about as rare as one trial in all."""


class Estimate(NamedTuple):
    """A chance from 0 to 1, or an expected score, and the range that the trials leave open."""

    value: float
    low: float
    high: float


class Amount(NamedTuple):
    """Points that have been measured in trials."""

    points: float = 0.0
    error: float = 0.0
    """Their standard error."""

    @classmethod
    def of(cls, samples: Sequence[float]) -> "Amount":
        return cls(fmean(samples), _error(samples))

    @classmethod
    def total(cls, parts: Sequence["Amount"]) -> "Amount":
        return cls(sum(it.points for it in parts), math.hypot(*(it.error for it in parts)))


class Showing:
    """One action's trials, beside those of the action that `master` chose.

    The chosen action's trials set the level. While the game goes on, another action's chance
    differs by its mean gain as the coach judges it, which is far steadier than its own level.
    """

    def __init__(
        self,
        chances: Chances[Any, Any],
        trials: Sequence[Trial[Any, Any]],
        chosen: Sequence[Trial[Any, Any]],
        is_sure: bool,
        blur: float,
    ) -> None:
        self.trials, self.is_sure, self._blur = trials, is_sure, blur
        self._is_score = chances.contest is Contest.NOTHING
        pairs = list(zip(trials, chosen, strict=True))
        self._gains = {
            number: own.lead - other.lead
            for number, (own, other) in enumerate(pairs)
            if own.outcome is None and other.outcome is None
        }
        gain = fmean(self._gains.values()) if self._gains else 0.0
        self._values, self._slope = list[float](), 0.0
        for number, (own, other) in enumerate(pairs):
            if own.outcome is not None:
                value = self._doubted(chances.result(own.outcome, own.seat))
            elif number in self._gains:
                level = chances.of(other.state, own.seat)[own.seat]
                value = self._doubted(chances.shifted(level, other.state, gain - other.bias))
                self._slope += chances.slope(value, other.state) / len(pairs)
            else:
                value = self._doubted(chances.of(own.state, own.seat)[own.seat])
            self._values.append(value)
        self.value = fmean(self._values)
        self.lead = fmean(it.lead for it in trials)

    @property
    def rank(self) -> tuple[float, ...]:
        """Of like chances, a win in hand comes first."""
        return round(self.value, 9), self._is_won, self._wins, self.lead

    @property
    def is_always_won(self) -> bool:
        return self._wins == len(self.trials)

    @property
    def _wins(self) -> int:
        ended = (it for it in self.trials if it.outcome and it.seat in it.outcome.winners)
        return 0 if self._is_score else len(list(ended))

    @property
    def _is_won(self) -> bool:
        """At once, and in every fork."""
        return self.is_always_won and all(it.is_immediate for it in self.trials)

    @property
    def estimate(self) -> Estimate:
        if self.is_sure:
            return Estimate(self.value, self.value, self.value)
        count = len(self.trials)
        noise = math.hypot(_error(self._values), self._slope * _error(list(self._gains.values())))
        ended = 1 - len(self._gains) / count
        unseen, most = (UNSEEN_IN_POINTS, math.inf) if self._is_score else (UNSEEN * (1 + ended), 1)
        reach = math.hypot(_student(count) * noise, unseen / count, self._slope * self._blur)
        return Estimate(self.value, max(0.0, self.value - reach), min(most, self.value + reach))

    def lead_over(self, other: "Showing") -> Amount:
        return Amount.of([a.lead - b.lead for a, b in zip(self.trials, other.trials, strict=True)])

    def is_close_to(self, other: "Showing") -> bool:
        """Whether the gap between them is within the noise of the trials and the judge's blur."""
        gap, count = abs(self.value - other.value), len(self.trials)
        if self._is_won or other._is_won:
            return False
        if self.is_sure and other.is_sure:
            return not gap
        if gap < 1e-9:
            lead = self.lead_over(other)
            return abs(lead.points) <= _student(count) * lead.error + self._blur
        slope = max(self._slope, other._slope)
        values = [a - b for a, b in zip(self._values, other._values, strict=True)]
        gains = [it - other._gains[n] for n, it in self._gains.items() if n in other._gains]
        noise = math.hypot(_error(values), slope * _error(gains))
        return gap <= _student(count) * noise + slope * self._blur

    def _doubted(self, value: float) -> float:
        """No number of trials makes a certainty."""
        if self.is_sure or self._is_score:
            return value
        doubt = 1 / (8 * len(self.trials))
        return min(1 - doubt, max(doubt, value))


def _error(values: Sequence[float]) -> float:
    return math.sqrt(variance(values) / len(values)) if len(values) > 1 else 0.0


def _student(count: int) -> float:
    """Nearly the standard errors that hold 95% of the means of so many trials."""
    return 2 + 3 / max(1, count - 1)
