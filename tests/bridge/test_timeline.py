from random import Random

import pytest

import engines
from desktop.bridge.timeline import Timeline
from desktop.bridge.workers import transcripts
from engines.core import internals
from engines.registry import GAME_IDS
from tests import support


def kinds_in(log):
    """The screen joins a Chairman's gifts to one office into one line."""
    return [entry.kind for entry in log if entry.kind != "allocated"]


@pytest.mark.parametrize("game", GAME_IDS)
def test_any_move_looks_as_it_did_in_whatever_order_it_is_sought(game):
    match, pick, seen = engines.new_match(game, 3, 1), support.at_random(1, asides=8), {}
    history = internals.history_of(match)
    moves = 0
    while match.decision is not None:
        if moves % 23 < 2:
            seen[moves] = match.view(1), kinds_in(match.log(1))
        match.play(pick(match))
        moves += 1
    timeline, before = Timeline(match), support.snapshot(match)
    assert timeline.length == moves == len(history.decisions())
    for move in Random(0).sample(list(seen), min(len(seen), 12)):
        timeline.go_to(move)
        snapshot = timeline.snapshot(1)
        assert (snapshot.view, kinds_in(snapshot.log)) == seen[move]
        assert timeline.branch().view(1) == snapshot.view
    assert support.snapshot(match) == before
    sent = transcripts.unpack(transcripts.pack(match))
    assert (sent.result, internals.history_of(sent)) == (match.result, history)


def test_a_game_that_is_not_over_is_never_sent_whole():
    with pytest.raises(ValueError, match="keeps its secrets"):
        transcripts.pack(engines.new_match("compania", 2, 1))
