"""A recorded game for each way that each game can end."""

import pytest

import engines
from engines.core import internals
from engines.scenarios.notation import parse
from tests import recording

RECORDED = [
    pytest.param(game, path, ending, id=f"{game}-{path.stem}")
    for game in engines.games()
    for path, ending in recording.files(game).items()
]


@pytest.mark.parametrize("game", engines.games())
def test_every_ending_is_recorded(game):
    assert set(recording.files(game).values()) == set(recording.endings(game))


@pytest.mark.parametrize(("game", "path", "ending"), RECORDED)
def test_a_recorded_game_replays_to_its_result(game, path, ending):
    recorded = recording.read(path)
    match = recorded.new_match(game)
    for move in map(parse, recorded.moves):
        # The table takes a view at every event, in the middle of a step.
        internals.play_watched(match, move, lambda _: match.view(0))
    assert (match.result, recording.ending_of(match)) == (recorded.result, ending)
    totals = [sum(sheet.values()) for sheet in internals.score_sheet(match)]
    assert tuple(totals) == recorded.result.scores


def test_a_new_recording_replays():
    recorded = recording.record("john_company", "failed", ["random"] * 3, {"draft": True})
    match, moves = recorded.new_match("john_company"), [*map(parse, recorded.moves)]
    for move in moves:
        match.play(move)
    assert match.result == recorded.result
    assert any(move.aside_of is not None for move in moves)
