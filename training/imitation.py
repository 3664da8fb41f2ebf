"""Fits the leanings under which the heuristic policy agrees best with the search."""

from collections.abc import Sequence

import numpy as np
from sklearn.linear_model import Ridge

from engines.ai.evaluation import Curve, blend
from training.practice import Search
from training.regression import Array, as_curve

RIDGE = 30
"""The penalty on a leaning, in options that show its trait and no gain from it."""
LEAST_TRUST = 0.5
"""The least that a point of the heuristic's is taken to be worth, or noise would be magnified."""


def fit(searches: Sequence[Search]) -> dict[str, Curve]:
    """Regress on the traits what the rating misses of each option's gain, within each search.

    The rating's slope is settled first. Fitted together with traits that can stand in for it, it
    would come out near 0, and the leanings would count over again what the rating has counted.
    """
    names = sorted({name for it in searches for option in it.options for name in option.traits})
    if not names:
        return {}
    table = np.concatenate([_rows(search, names) for search in searches])
    ratings, rows, gains = table[:, 0], table[:, 1:-1], table[:, -1]
    trust = max(LEAST_TRUST, float(ratings @ gains / (ratings @ ratings + 1e-9)))
    scale = np.sqrt((rows**2).sum(0) / np.maximum(1, np.count_nonzero(rows, axis=0))) + 1e-6
    model = Ridge(alpha=RIDGE, fit_intercept=False).fit(rows / scale, gains / trust - ratings)
    leanings = (model.coef_ / scale).reshape(len(names), -1)
    return dict(zip(names, map(as_curve, leanings), strict=True))


def _rows(search: Search, names: Sequence[str]) -> Array:
    """Each option's rating, traits and gain, less the mean of the options."""
    sizes = np.array([[it.traits.get(name, 0) for name in names] for it in search.options])
    traits = np.kron(sizes, blend(search.elapsed))
    ratings, gains = np.array([(it.rating, it.gain) for it in search.options]).T
    rows = np.column_stack([ratings, traits, gains])
    return np.asarray(rows - rows.mean(0))
