"""A whole game for each way to end, replayed to its exact result."""

import json

import pytest

from engines import Move
from engines.pampero.game import GAME
from engines.pampero.vocabulary import Ending
from tests import support
from tests.pampero.recording import RECORDED, ending_of


@pytest.mark.parametrize("ending", Ending)
def test_a_recorded_game_ends_as_it_did(ending):
    game = json.loads(RECORDED.read_text())[ending]
    match = support.new_match(GAME, game["players"], game["seed"])
    for move in game["moves"]:
        verb, piece, target, amount = move.split("|")
        match.play(Move(verb, piece, target, int(amount)))
    result = match.result
    assert ending_of(match) == ending
    assert [list(result.scores), list(result.winners)] == [game["scores"], game["winners"]]
    assert result.reason == game["reason"]
