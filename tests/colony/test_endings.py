"""A whole game for each way to end, replayed from its seed to the exact scores."""

import pytest

from engines.colony.game import GAME
from engines.colony.vocabulary import END_TURN, Ending, Verb
from tests import support
from tests.colony.tables import scene, seat


def habit(*wishes):
    """Plays the first wish on offer, each a verb or a verb and a card, and else the first move."""

    def pick(match):
        moves = match.decision.moves
        for wish in wishes:
            for move in moves:
                if f"{move.verb} {move.piece}".startswith(wish):
                    return move
        return END_TURN if END_TURN in moves else moves[0]

    return pick


BUSY = habit(Verb.PRODUCE, Verb.BUILD, Verb.UPGRADE)
IDLE = habit()


def played(players, pick, seed=0):
    match = support.play_to_end(support.new_match(GAME, players, seed), pick)
    view = match.view(None)
    return view.ending, view.round, match.result.scores, match.result.winners


def test_a_race_to_the_target():
    assert played(3, BUSY) == (Ending.TARGET, 11, (14, 11, 16), (2,))


def test_a_solo_game_lasts_fourteen_turns_at_most():
    assert played(1, IDLE) == (Ending.SUPPLY, 14, (1,), (0,))
    assert played(1, BUSY) == (Ending.SUPPLY, 14, (11,), (0,))


def test_ten_rounds_without_progress_end_in_a_standstill():
    assert played(2, IDLE) == (Ending.STANDSTILL, 10, (1, 1), (0, 1))


def test_a_game_in_which_nobody_can_score_is_deadlocked():
    assert played(2, support.at_random(84), seed=84) == (Ending.DEADLOCK, 17, (5, 0), (0,))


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
