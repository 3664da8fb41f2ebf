import pytest

import engines
from engines.core import internals
from engines.core.runner import step_ends
from engines.registry import GAME_IDS
from tests import support


@pytest.fixture(params=GAME_IDS)
def match(request):
    return engines.new_match(request.param, 3, seed=4)


def test_a_checkpoint_made_by_replay_is_the_one_that_would_have_been_kept(match):
    watched, pick, moves, kept = internals.position_of(match), support.at_random(1, 6), [], []
    while match.decision is not None and len(moves) < 120:
        kept.append(watched.checkpoint)
        moves.append(pick(match))
        match.play(moves[-1])
    for stop in range(5, len(moves), 23):
        again = engines.new_match(match.game, 3, seed=4)
        for move in moves[:stop]:
            again.play(move)
        assert internals.position_of(again).checkpoint == kept[stop]


def test_a_runner_plays_the_game_that_its_position_would(match):
    position = internals.position_of(match)
    stepwise, at_once, branch = position.runner(step_ends), position.runner(), position.branch()
    stops = 0
    while stepwise.outcome is None:
        stepwise.run(lambda question: question.moves[-1])
        stepwise.go_on()
        stops += 1
    ends = [it.run(lambda question: question.moves[-1]) for it in (at_once, branch)]
    assert stops > 10
    assert ends == [stepwise.state] * 2 != [position.state] * 2


def test_a_position_stops_before_the_step_that_it_is_told_to(match):
    position = internals.position_of(match)
    game = position.table.game
    branch = position.branch(until=lambda state: game.chapter(state) == 2)
    state = branch.run(lambda question: question.moves[-1])
    assert (branch.question, branch.outcome, game.chapter(state)) == (None, None, 2)
    assert game.state_decoder.decode(branch.checkpoint.state) == state
