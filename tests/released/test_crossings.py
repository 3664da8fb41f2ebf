"""Games that an earlier release played across a rule that has since changed.

Each file holds a save, its result, and how many moves that release offered at each decision.
"""

import gzip
from pathlib import Path

import pytest
from msgspec import json

import engines
from desktop.bridge.timeline import Timeline
from desktop.bridge.workers import transcripts
from engines.ai.coach import course
from engines.core import internals
from engines.core.position import Position
from tests import support

FOLDER = Path(__file__).with_name("crossings")


@pytest.fixture(params=sorted(FOLDER.glob("*.gz")), ids=lambda path: path.name.partition(".")[0])
def kept(request):
    return json.decode(gzip.decompress(request.param.read_bytes()))


@pytest.fixture
def match(kept, tmp_path):
    (tmp_path / "game.boardroom").write_text(kept["save"], "utf-8")
    match = engines.load(tmp_path / "game.boardroom")
    assert match.notice is None
    return match


def test_its_moves_still_tell_the_same_story_and_had_the_same_alternatives(kept, match):
    setup, history, told = internals.setup_of(match), internals.history_of(match), []
    first = history.chapters[0]
    again = Position(setup.game, setup.components, first, history.answers, told, first.version)
    assert json.encode(told) == json.encode(history.events)
    assert again.state == support.state_of(match)
    result = match.result
    assert (result and [list(result.scores), list(result.winners)]) == kept["result"]
    timeline, offered = Timeline(match), []
    for move in range(timeline.length):
        timeline.go_to(move)
        offered.append(sum(it.aside_of is None for it in timeline.decision(0).moves))
    assert offered == kept["offered"]


def test_it_goes_on_by_todays_rules_and_is_reviewed_and_rewound_across_the_change(match, tmp_path):
    change = len(internals.history_of(match).decisions())
    if match.result is not None:
        if not change:
            pytest.skip("this game ended with no decision to go back to")
        change //= 2
        match.rewind(change)
    engines.save(support.play_to_end(match), tmp_path / "game.boardroom")
    again = engines.load(tmp_path / "game.boardroom")
    assert (again.notice, again.result, support.audit(again)) == (None, match.result, [])
    position = internals.position_of(again)
    assert position.table.version == position.table.game.version
    *_, (last, answer) = course.replay(transcripts.unpack(transcripts.pack(again)))
    assert (answer, last.outcome) == (None, position.outcome)
    for move in (change, change // 2, 0):
        support.twin(again).rewind(move)
