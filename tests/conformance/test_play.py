"""Every game ends, plays what it offers, refuses the rest and can say all of it in words."""

import re
from operator import itemgetter

import pytest
from msgspec.structs import replace

from engines import IllegalMove, Move
from engines.core import internals
from engines.core.chance import Chance
from tests import support
from tests.scene import refusal

LONGEST_LIST = 250
FOREIGN_MOVES = 25
RAW = re.compile(r"\w_\w|[a-z]:\w|[a-z]-\d|[{}\[\]<>]|\b(None(?! of)|True|False)\b|  |^\s|\s$|^$")


def assert_worded(texts):
    raw = {text for text in set(texts) if RAW.search(text)}
    assert not raw, f"ids or unfilled blanks show in {sorted(raw)[:8]}"


def test_a_random_game_ends_with_every_piece_accounted_for(played):
    match, result = played.match, played.match.result
    assert support.audit(match) == []
    assert match.decision is None
    assert len(result.scores) == len(match.seats)
    assert set(result.winners) <= set(played.seats)
    assert not any(match.asides(seat) for seat in played.seats)
    assert refusal(match, played.moves[-1]) == "The game is over."


def test_lists_are_short_and_repeat_no_move(played):
    lists = [decision.moves for decision in played.decisions]
    lists += [match.asides(seat) for _, match in played.stops() for seat in played.seats]
    for moves in lists:
        assert len(set(moves)) == len(moves) <= LONGEST_LIST, moves[:5]


def test_every_offered_move_plays(played):
    for _, match in played.stops():
        for move in support.all_moves(match):
            branch = support.twin(match)
            branch.play(move)
            assert support.audit(branch) == [], move


def test_other_moves_are_refused_in_words_and_change_nothing(played):
    chance = Chance(0)
    refusals = internals.setup_of(played.match).wording.refusals
    for _, match in played.stops():
        before, offered = support.snapshot(match), support.all_moves(match)
        elsewhere = [chance.pick(chance.pick(played.decisions).moves) for _ in range(FOREIGN_MOVES)]
        for move in set(elsewhere) - set(offered):
            assert_worded([match.why_not(move)])
            reason = _reason(match, move)
            assert reason is None or reason.kind in refusals
            assert reason is None or internals.why_not(match, move).kind == reason.kind
            assert type(match.why_not(move)) is str
        near = chance.pick(offered)
        mangled = [replace(near, target=move.target) for move in elsewhere[:5]]
        mangled += [replace(near, piece="?"), replace(near, amount=-99), replace(near, aside_of=0)]
        for move in {*elsewhere, *mangled, Move("?"), None} - set(offered):
            with pytest.raises(IllegalMove, match=r"\w"):
                match.play(move)
        assert support.snapshot(match) == before


def _reason(match, move):
    """What the rules say themselves. The match would word a missing phrase as a general refusal."""
    why_not = support.question_of(match).why_not
    try:
        return why_not(move) if why_not and move.aside_of is None else None
    except (LookupError, ValueError):
        return None


def test_everything_reads_as_words(played):
    match = played.match
    assert_worded(decision.prompt for decision in played.decisions)
    assert_worded(played.labels)
    for _, stop in played.stops():
        assert_worded(map(stop.label, support.all_moves(stop)))
        assert_worded([internals.progress(stop).text])
    for event in support.events(match):
        readers = (None, *event.witnesses[:1])
        entries = (internals.entry_for(match, event, seat) for seat in readers)
        assert_worded(entry.text for entry in entries if entry is not None)
    assert_worded([match.result.reason, internals.progress(match).text])
    names = internals.setup_of(match).wording.score_lines
    assert_worded(names[line] for sheet in internals.score_sheet(match) for line in sheet)


@pytest.mark.parametrize("place", [0, -1], ids=["first", "last"])
def test_always_playing_the_same_end_of_the_list_ends_the_game(game, place):
    for players in itemgetter(0, -1)(game.info.player_counts):
        match = support.new_match(game, players)
        support.play_to_end(match, lambda match: match.decision.moves[place])
        assert support.audit(match) == []
