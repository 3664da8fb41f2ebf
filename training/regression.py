"""Ridge regression on TD(λ) returns."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from engines.ai.evaluation import Curve, Evaluation, Weights, blend
from training.self_play import Course

SWEEPS = 8
RIDGE = 0.002
"""The penalty for each row, on features scaled to one."""
STIFFNESS = 2.0
"""The penalty on a difference between neighbouring points of a curve, beside that on a point."""
BENDS = np.array([[1, -1, 0], [-1, 2, -1], [0, -1, 1]])
HELD_OUT = 5
"""One game in so many is kept back, to measure the error."""

Array = NDArray[np.float64]


class Sample(NamedTuple):
    """One game. With rivals, each figure is taken from the mean over the contenders."""

    features: Array
    """By moment, contender, and feature at each point of its curve."""
    shares: Array
    """By moment and point of the curve."""
    result: Array


class Prior(NamedTuple):
    """Weights that a fit stays near, as far as its games do not speak against them."""

    weights: Weights
    games: float
    """The number of games that they count as."""


def samples(evaluation: Evaluation[Any, Any], courses: Iterable[Course]) -> dict[str, list[Sample]]:
    """By mode."""
    box, names = evaluation.game.components, evaluation.names
    found = defaultdict(list)
    for course in courses:
        *states, last = map(evaluation.game.state_decoder.decode, course)
        if not states:
            continue
        contenders = range(evaluation.contenders(last))
        tables = [[evaluation.features(state, box, who) for who in contenders] for state in states]
        sizes = np.array([[[it.get(name, 0) for name in names] for it in row] for row in tables])
        shares = np.array([blend(evaluation.elapsed(state, box)) for state in states])
        result = np.array(evaluation.result(last, box))
        if len(contenders) > 1:
            sizes, result = sizes - sizes.mean(1, keepdims=True), result - result.mean()
        features = (sizes[..., None] * shares[:, None, None]).reshape(*sizes.shape[:2], -1)
        found[evaluation.mode(last)].append(Sample(features, shares, result))
    return found


def fit(
    names: Sequence[str], games: Sequence[Sample], decay: float, prior: Prior | None = None
) -> tuple[Weights, float]:
    """The weights, and the share of the variance in games held out that such a fit explains."""
    unseen = games[::HELD_OUT]
    trial = _solve(names, [game for n, game in enumerate(games) if n % HELD_OUT], decay, prior)
    misses = np.concatenate([((it.features @ trial - it.result) ** 2).mean(1) for it in unseen])
    shares = np.concatenate([game.shares for game in unseen])
    error = np.sqrt(misses @ shares / shares.sum(0))
    results = np.concatenate([np.tile(game.result, len(game.shares)) for game in unseen])
    curves = map(as_curve, _solve(names, games, decay, prior).reshape(len(names), -1))
    weights = Weights(dict(zip(names, curves, strict=True)), as_curve(error))
    return weights, float(1 - misses.mean() / results.var())


def _solve(
    names: Sequence[str], games: Sequence[Sample], decay: float, prior: Prior | None
) -> Array:
    rows = np.concatenate([game.features.reshape(-1, game.features.shape[-1]) for game in games])
    known = {} if prior is None else prior.weights.features
    weights = start = np.array([known.get(name, (0.0, 0.0, 0.0)) for name in names]).ravel()
    strength = RIDGE if prior is None else prior.games / len(games)
    inverse = np.linalg.inv(rows.T @ rows + strength * len(rows) * _penalty(rows))
    for sweep in range(SWEEPS if decay < 1 else 1):
        returns = [_returns(game, weights, decay if sweep else 1).ravel() for game in games]
        weights = start + inverse @ (rows.T @ (np.concatenate(returns) - rows @ start))
    return weights


def _penalty(rows: Array) -> Array:
    """On a curve's size and on its bends.

    A feature has one scale for its whole curve. Else a point at which it is nearly always 0, such
    as the start for a threat to win, would be free to take any weight.
    """
    points = len(BENDS)
    squares = (rows**2).mean(0).reshape(-1, points).mean(1) + 1e-9
    return np.kron(np.diag(squares), np.eye(points) + STIFFNESS * BENDS).astype(np.float64)


def _returns(game: Sample, weights: Array, decay: float) -> Array:
    """What each moment led to: the later estimates, each counting `decay` times the last."""
    estimates = game.features @ weights
    returns = np.empty_like(estimates)
    returns[-1] = game.result
    for moment in reversed(range(len(returns) - 1)):
        returns[moment] = decay * returns[moment + 1] + (1 - decay) * estimates[moment + 1]
    return returns


def as_curve(points: Array) -> Curve:
    early, middle, late = (round(float(point), 4) for point in points)
    return early, middle, late
