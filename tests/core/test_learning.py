from functools import partial

import numpy as np
import pytest
from msgspec import json

import engines
from engines.ai.evaluation import Weights
from engines.ai.master import Generation, shipped_generation
from tests.core.test_training import purses
from training import duel, imitation, learn, practice, regression
from training.duel import Deal
from training.practice import Option, Search
from training.workspace import Workspace


def judged(gain, seed, most=400):
    random, deals = np.random.default_rng(seed), []
    while (verdict := duel.verdict(deals, most)) is None:
        margin = random.normal(gain)
        deals.append(Deal(margin, np.sign(margin) / 2))
    return verdict, len(deals)


def test_a_duel_stops_early_once_it_is_clear():
    for gain, is_better in ((0.6, True), (-0.6, False)):
        verdict, deals = judged(gain, 1)
        assert verdict is is_better and deals < 50


def test_an_equal_challenger_is_seldom_kept():
    assert sum(judged(0, seed, 60)[0] for seed in range(40)) <= 6


def test_a_challenger_that_scores_more_but_wins_less_is_dropped():
    assert duel.verdict([Deal(3 + n % 2, -0.1) for n in range(20)], 20) is False


def test_the_policy_learns_what_the_search_finds_it_to_misprice():
    random = np.random.default_rng(0)

    def option(elapsed):
        rating, farm, tower = random.normal(), *random.integers(2, size=2)
        gain = rating + 2 * farm * (elapsed == 0) + random.normal(scale=0.5)
        return Option(rating, {"farm": farm, "tower": tower}, gain)

    searches = [Search(it, [option(it) for _ in range(4)]) for it in (0, 0.5, 1) * 400]
    leanings = imitation.fit(searches)
    assert leanings["farm"] == pytest.approx((2, 0, 0), abs=0.25)
    assert leanings["tower"] == pytest.approx((0, 0, 0), abs=0.15)


def test_the_policy_is_not_taught_what_its_rating_already_counts():
    def option(farms):
        return Option(2.0 * farms, {"farm": farms}, 2.0 * farms)

    leanings = imitation.fit([Search(0.5, [option(0), option(1), option(2)])] * 300)
    assert leanings["farm"] == pytest.approx((0, 0, 0), abs=0.05)


def test_a_feature_that_is_all_but_absent_early_gets_no_wild_weight_there():
    games = [*map(purses, range(100))]
    for game in games:
        game.features[..., 3] *= 1e-5
    weights, _ = regression.fit(["coins", "noise"], games, 1)
    assert abs(weights.features["noise"][0]) < 1


def test_a_deal_alone_compares_the_two_scores():
    normal, random = (partial(engines.bot, level) for level in ("normal", "random"))
    assert duel.play_deal("colony", 1, {}, 1, normal, random).margin > 5


def test_old_weights_give_way_to_as_many_games_as_they_count_for():
    old, games = Weights({"coins": (3, 3, 3)}, (1, 1, 1)), [*map(purses, range(300))]
    fits = [
        regression.fit(["coins", "noise"], games, 1, regression.Prior(old, n)) for n in (1, 1e5)
    ]
    assert [it.features["coins"][1] for it, _ in fits] == pytest.approx([1, 3], abs=0.25)


@pytest.fixture(scope="module")
def practised():
    return practice.play("colony", shipped_generation("colony"), 30, 0)


@pytest.fixture
def loop(tmp_path, monkeypatch, practised):
    """Makes a loop that notes its games, and whose challengers have the gain given."""

    def make(gain, stop_after=None):
        def play(kind, number):
            if len(played) == stop_after:
                raise KeyboardInterrupt
            played.append((kind, number))

        def deal(*arguments):
            play("deal", arguments[-1])
            return Deal(gain + arguments[-1] % 2 / 10, gain)

        played = []
        monkeypatch.setattr(practice, "play", lambda *it: play("game", it[-1]) or practised)
        monkeypatch.setattr(learn, "play_deal", deal)
        workspace, file = Workspace(tmp_path / "work"), tmp_path / "master.json"
        return learn.Loop("colony", workspace, file, 5, 5, 4, 30, 1), played

    return make


def test_practice_records_the_games_course_and_its_searches(practised):
    assert len(practised.course) > 10
    assert any(option.traits for search in practised.searches for option in search.options)


def test_a_challenger_that_wins_becomes_the_champion(loop):
    teacher, _ = loop(gain=1)
    teacher.play_round()
    champion = json.decode(teacher.file.read_bytes(), type=Generation)
    shipped = shipped_generation("colony")
    assert champion.number == shipped.number + 2
    assert champion.weights != shipped.weights and champion.leanings != shipped.leanings


def test_a_challenger_that_loses_changes_nothing(loop):
    teacher, played = loop(gain=-1)
    teacher.play_round()
    assert len(played) == 5 + 2 * 4 and not teacher.file.exists()


@pytest.mark.parametrize("stop_after", [3, 7])
def test_a_stopped_loop_goes_on_without_playing_anything_twice(loop, stop_after):
    stopped, before = loop(1, stop_after)
    with pytest.raises(KeyboardInterrupt):
        stopped.play_round()
    resumed, after = loop(1)
    resumed.play_round()
    assert len({*before, *after}) == len(before + after) == 5 + 2 * 4
    assert len(resumed.workspace.rounds) == 1
