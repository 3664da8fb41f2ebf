"""The ways in which a game ends."""

import pytest

import engines
from engines.colony.vocabulary import Ending
from tests import support
from tests.colony.scenes import idle, scene, seat


@pytest.mark.parametrize(
    ("players", "ending", "rounds"), [(1, Ending.SUPPLY, 14), (2, Ending.STANDSTILL, 10)]
)
def test_how_long_a_game_lasts_in_which_nothing_is_built(players, ending, rounds):
    view = support.play_to_end(engines.new_match("colony", players, 0), idle).view(None)
    assert (view.ending, view.round) == (ending, rounds)


@pytest.mark.parametrize(("players", "target"), [(2, 20), (3, 16), (4, 15)])
def test_the_target_depends_on_the_number_of_players(players, target):
    for points, winners in ((target - 1, None), (target, (0,))):
        rich = seat("fallout_shelter " * 4 + "uranium_mine " * ((points - 10) // 2))
        rich[0].extend(["upgrade+"] * (points % 2))
        result = scene(rich, *[seat()] * (players - 1)).end_turn().match.result
        assert (result and result.winners) == winners


def test_a_growing_paragon_holds_a_deadlock_off():
    stuck = {"lacks": "construction upgrade"}
    table = scene(seat("fort_antonia", trackers=[5], **stuck), seat(**stuck)).pass_to(0).end_turn()
    assert (table.view.ending, table.match.result.scores) == (Ending.DEADLOCK, (6, 0))
