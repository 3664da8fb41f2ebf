import numpy as np
import pytest
from msgspec import json

from engines.ai.bots import evaluation_of
from engines.ai.evaluation import Weights, blend
from training import regression, self_play
from training.output import as_json


def purses(seed):
    """A game in which each coin is worth a point, and luck adds or takes more every round."""
    random = np.random.default_rng(seed)
    coins = random.normal(size=12).cumsum()
    shares = np.array([blend(moment / 10) for moment in range(11)])
    sizes = np.stack([coins[:-1], random.normal(size=11)], axis=1)
    features = (sizes[:, :, None] * shares[:, None]).reshape(11, 1, -1)
    return regression.Sample(features, shares, coins[-1:])


@pytest.mark.parametrize("decay", [0.6, 1])
def test_the_fit_finds_what_a_feature_is_worth_and_ignores_noise(decay):
    weights, explained = regression.fit(["coins", "noise"], [*map(purses, range(2000))], decay)
    assert weights.features["coins"] == pytest.approx((1, 1, 1), abs=0.1)
    assert weights.features["noise"] == pytest.approx((0, 0, 0), abs=0.15)
    assert weights.error[0] > weights.error[1] > weights.error[2]
    assert explained == pytest.approx(0.5, abs=0.1)


def test_self_play_gives_weights_that_can_be_read_back():
    evaluation = evaluation_of("colony")
    courses = [self_play.play("colony", "normal", 20, 0)] * regression.HELD_OUT
    ((mode, games),) = regression.samples(evaluation, courses).items()
    weights = {mode: regression.fit(evaluation.names, games, evaluation.decay)[0]}
    assert json.decode(as_json(weights), type=dict[str, Weights]) == weights
    assert set(weights[mode].features) == set(evaluation.weights[mode].features)
