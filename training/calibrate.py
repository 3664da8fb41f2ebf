"""Fit the curves by which the coach turns estimated scores into chances.

Run `python -m training.calibrate GAME` whenever `master`'s evaluation has changed.
"""

import argparse
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

import numpy as np

from engines.ai.coach.chances import (
    CHANCES_FILE,
    Calibration,
    Chances,
    Contest,
    shipped_calibrations,
)
from engines.ai.coach.coach import coach_for
from engines.ai.coach.course import settled_states
from engines.ai.evaluation import Curve, blend
from engines.core.chance import Chance
from engines.core.internals import position_of
from engines.registry import GAME_IDS
from training.master_games import TABLES, master_game
from training.output import ai_folder, as_json
from training.processes import mapper_for

SEED = 1_000_033
"""No figure is measured on it."""
GAMES = 210
SMOOTHING = 0.3
"""The pull of a curve's neighbouring points on each other, beside the weight of one game."""
LEAST_SHARPNESS = 0.25
"""As a share of the curve's mean. A point is never worth nothing."""
HARDER = (1.1, 1.2, 1.3, 1.4)
"""A solo game is also scored against higher targets, since `master` seldom misses the real one."""
ROUNDS = 25


class Sample(NamedTuple):
    elapsed: float
    totals: Sequence[float]
    edges: Sequence[bool]
    results: Sequence[float]
    weight: float
    """Those of one game add up to 1."""


def samples_of(game: str, folder: Path | None, number: int) -> tuple[Contest, list[Sample]]:
    match = master_game(game, SEED, folder, number)
    end = position_of(match)
    assert end.outcome is not None
    states = [state for _, state in settled_states(match)]
    chances, samples = Chances(coach_for(game), states[0], end.components), []
    viewers = Chance(SEED, number)
    for state in states:
        totals = chances.totals(state, viewer := viewers.below(chances.seats))
        edges = [chances.has_edge(who, viewer) for who in range(len(totals))]
        results = [chances.result(end.outcome, who) for who in range(len(totals))]
        elapsed = chances.elapsed(state)
        samples.append(Sample(elapsed, totals, edges, results, 1 / len(states)))
    if chances.target is not None:
        score = end.outcome.scores[0]
        samples += [_against(it * chances.target, score, each) for it in HARDER for each in samples]
    return chances.contest, samples


def _against(target: float, score: int, sample: Sample) -> Sample:
    results = score > target, score <= target
    return sample._replace(totals=(sample.totals[0], target), results=results)


def fit(contest: Contest, samples: Sequence[Sample]) -> Calibration:
    """A multinomial logistic regression, by Newton's method."""
    if contest is Contest.NOTHING:
        return _fit_scores(samples)
    scale = float(np.mean([np.ptp(it.totals) for it in samples]))
    designs = [_design(it, scale) for it in samples]
    steps = np.diff(np.eye(3), axis=0)
    penalty = SMOOTHING * np.kron(np.eye(2), steps.T @ steps) + 0.01 * np.eye(6)
    fitted = np.zeros(6)
    for _ in range(ROUNDS):
        slope, bend = -penalty @ fitted, penalty.copy()
        for sample, design in zip(samples, designs, strict=True):
            odds = np.exp((logs := design @ fitted) - logs.max())
            odds /= odds.sum()
            slope += sample.weight * design.T @ (np.array(sample.results) - odds)
            bend += sample.weight * design.T @ (np.diag(odds) - np.outer(odds, odds)) @ design
        fitted += np.linalg.solve(bend, slope)
    sharpness = np.maximum(fitted[:3], LEAST_SHARPNESS * fitted[:3].mean()) / scale
    return Calibration(_curve(sharpness), _curve(fitted[3:]))


def _design(sample: Sample, scale: float) -> np.ndarray:
    totals = (np.array(sample.totals) - np.mean(sample.totals)) / scale
    shares = blend(sample.elapsed)
    return np.hstack([np.outer(totals, shares), np.outer(sample.edges, shares)])


def _fit_scores(samples: Sequence[Sample]) -> Calibration:
    shares = np.array([blend(it.elapsed) for it in samples])
    misses = np.array([it.results[0] - it.totals[0] for it in samples])
    return Calibration((1, 1, 1), _curve(np.linalg.lstsq(shares, misses, rcond=None)[0]))


def _curve(points: np.ndarray) -> Curve:
    early, middle, late = (round(float(it), 4) + 0.0 for it in points)
    return early, middle, late


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=GAME_IDS)
    parser.add_argument("--games", type=int, default=GAMES)
    parser.add_argument("--players", type=int, nargs="+", help="refit from these tables alone")
    parser.add_argument("--keep", type=Path, help="a folder in which the games are kept")
    parser.add_argument("--jobs", type=int)
    arguments = parser.parse_args()
    samples = defaultdict[Contest, list[Sample]](list)
    tables, counts = TABLES[arguments.game], arguments.players
    numbers = [
        n for n in range(arguments.games) if not counts or tables[n % len(tables)][0] in counts
    ]
    with mapper_for(arguments.jobs) as mapper:
        for contest, found in mapper(partial(samples_of, arguments.game, arguments.keep), numbers):
            samples[contest] += found
    kept = shipped_calibrations(arguments.game) if counts else {}
    fitted = kept | {contest: fit(contest, found) for contest, found in samples.items()}
    text = as_json(dict(sorted(fitted.items())))
    (ai_folder(arguments.game) / CHANCES_FILE).write_text(text, "utf-8")
    print(text)


if __name__ == "__main__":
    main()
