"""Saves as released versions wrote them. They must open whole, for ever."""

import gzip

import pytest
from msgspec import json

import engines
from tests import support
from tests.released.record import FOLDER, facts, modes


def test_every_game_and_mode_has_one_in_todays_format():
    missing = [path.name for path, *_ in modes() if not path.exists()]
    assert missing == [], "run python -m tests.released.record"


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*.gz")), ids=lambda path: path.name)
def test_it_opens_whole_and_plays_to_the_end(path, tmp_path):
    kept = json.decode(gzip.decompress(path.read_bytes()))
    (tmp_path / "game.boardroom").write_text(kept["save"], "utf-8")
    match = engines.load(tmp_path / "game.boardroom")
    assert match.notice is None
    assert facts(match) == kept["facts"]
    assert all(entry.text for entry in match.log(0))
    assert support.audit(support.play_to_end(match)) == []
    match.rewind(kept["facts"]["moves"] // 2)
