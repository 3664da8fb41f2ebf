import pytest

from engines.core import internals
from engines.nomad_city.state import Step
from engines.nomad_city.vocabulary import Account
from tests.nomad_city.scenes import Scene


def last_moment():
    """Three cities in three regions that are worth 3 points each."""
    scene = Scene(round=8).dock(0, "D-01").dock(1, "A-01").dock(2, "C-01")
    scene.state.step, scene.state.queue = Step.SCORE, [0]
    return scene


def test_a_city_counts_as_two_influence():
    scene = last_moment().put(0, "D-01", "D-02").put(1, "D-02", "D-03", "route_D1").start()
    region = scene.view.regions["D"]
    assert (region.strength, region.controller) == ((4, 3, 0), 0)
    assert scene.match.result.scores == (3, 3, 3)


def test_a_tied_or_empty_region_scores_for_nobody():
    scene = last_moment().put(1, "D-02", "D-03", "route_F1").start()
    assert scene.match.result.scores == (0, 7, 3)


def test_each_leftover_resource_is_rounded_down_and_gold_scores_nothing():
    scene = last_moment().give(orirock=17, shard=16, oriron=11, pure=2, gold=99).start()
    assert scene.match.result.scores[0] == 3 + 1 + 2 + 1 + 2
    assert internals.score_sheet(scene.match)[0][Account.LEFTOVERS] == 6


@pytest.mark.parametrize(
    ("mine", "theirs", "winners", "reason"),
    [
        ({"points": 2}, {"points": 1, "gold": 9}, (0,), "most points"),
        ({"pure": 1}, {"points": 1, "gold": 1}, (1,), "more Gold"),
        ({"pure": 1}, {"points": 1}, (0,), "more Pure Originium"),
        ({"pure": 1}, {"pure": 1}, (0, 1), "are level"),
    ],
)
def test_each_way_to_win(mine, theirs, winners, reason):
    result = last_moment().give(0, **mine).give(1, **theirs).start().match.result
    assert result.winners == winners and reason in result.reason
