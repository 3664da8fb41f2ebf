"""The best faces for a seat's dice, when each space has a fixed gain for each face."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple, TypeAlias

Plan: TypeAlias = dict[str, int]
"""The face of the die on each space."""
Gains: TypeAlias = Mapping[str, Sequence[float]]
"""What each space should bring, by the face of the die, with 0 for no die."""
Placed: TypeAlias = tuple[float, tuple[tuple[str, int], ...]]

NONE_PLACED: Placed = (0.0, ())


class Play(NamedTuple):
    """All of a seat's dice in a round."""

    own: Plan
    subsidiary: Plan

    @property
    def key(self) -> tuple[frozenset[tuple[str, int]], ...]:
        return tuple(frozenset(plan.items()) for plan in self)


def allot(gains: Gains, dice: int, workers: int) -> Plan:
    """Solve the knapsack. Workers run out first as a rule, so the dice are counted only if not."""
    choices = {space: _rising(worths[: workers + 1]) for space, worths in gains.items()}
    if 2 * dice > workers:
        best = [NONE_PLACED] * (workers + 1)
        for space, faces in choices.items():
            best = _with_die(best, best, space, faces)
        if len(best[-1][1]) <= dice:
            return dict(best[-1][1])
    by_dice = [[NONE_PLACED] * (workers + 1)] * (dice + 1)
    for space, faces in choices.items():
        for placed in range(dice, 0, -1):
            by_dice[placed] = _with_die(by_dice[placed], by_dice[placed - 1], space, faces)
    return dict(by_dice[-1][-1][1])


def gain_of(plan: Plan, gains: Gains) -> float:
    return sum(gains[space][face] - gains[space][0] for space, face in plan.items())


def _rising(worths: Sequence[float]) -> list[tuple[int, float]]:
    """Each face that brings more than every lower one, with its gain over no die."""
    faces, most = [], worths[0]
    for face, worth in enumerate(worths):
        if worth > most:
            faces.append((face, worth - worths[0]))
            most = worth
    return faces


def _with_die(
    best: list[Placed], before: list[Placed], space: str, faces: list[tuple[int, float]]
) -> list[Placed]:
    """The `best` for each number of workers, if a die on this space may join those `before`."""
    best = best.copy()
    for face, gain in faces:
        for sent in range(face, len(best)):
            total, plan = before[sent - face]
            if total + gain > best[sent][0]:
                best[sent] = (total + gain, (*plan, (space, face)))
    return best
