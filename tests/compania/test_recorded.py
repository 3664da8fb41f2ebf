"""A recorded game for each way that the game can end."""

import pytest

import engines
from engines.compania.vocabulary import Ending
from engines.core import internals
from tests import support
from tests.compania.recording import ending_of, notation, read


@pytest.mark.parametrize("ending", Ending)
def test_a_recorded_game_replays_to_its_result(ending):
    game = read(ending)
    match = engines.new_match("compania", len(game.scores), game.seed, game.options)
    for words in game.moves:
        match.play({notation(move): move for move in support.all_moves(match)}[words])
    result = match.result
    assert (result.scores, result.winners) == (game.scores, game.winners)
    assert (ending_of(match), result.reason) == (ending, game.reason)
    assert tuple(sum(sheet.values()) for sheet in internals.score_sheet(match)) == game.scores
