import json

import pytest

import engines
from desktop.bridge.storage import results
from engines.core.seats import seats_for
from tests import support


def finished(seed, *players):
    seats = seats_for(players or ["human"])
    match = engines.new_match("compania", len(seats), seed, seats=seats)
    return support.play_to_end(match, support.at_random(seed))


def solo_games():
    return results.best_solo_games(results.records_of("compania").values())


def best():
    return [record.scores[0] for record in solo_games()]


def test_solo_games_are_listed_best_first():
    matches = [finished(seed) for seed in range(3)]
    for number, match in enumerate(matches):
        results.keep(match, f"compania-{number}")
    assert best() == sorted((match.result.scores[0] for match in matches), reverse=True)


def test_a_game_that_is_ended_twice_counts_once_and_is_marked_as_rewound():
    match = finished(1)
    results.keep(match, "compania-a")
    match.rewind(20)
    results.keep(support.play_to_end(match), "compania-a")
    assert [record.marks for record in solo_games()] == [("rewound",)]


def test_a_record_of_the_first_format_counts_and_one_of_a_later_does_not(home):
    match, path = finished(1), home / "results" / "compania-a.json"
    results.keep(match, "compania-a")
    stored = json.loads(path.read_text())
    stored["seats"] = [{"name": "Amber", "colour": "amber", "player": "human"}]
    path.write_text(json.dumps(stored | {"format": 1}))
    assert best() == [match.result.scores[0]]
    path.write_text(json.dumps(stored | {"format": results.FORMAT + 1}))
    assert best() == []


def test_only_a_persons_finished_solo_games_count():
    results.keep(finished(1, "human", "human"), "compania-a")
    results.keep(finished(1, "random"), "compania-b")
    results.keep(engines.new_match("compania", 1), "compania-c")
    assert best() == []


@pytest.mark.parametrize("damage", [b"", b"{", b"[1]", b"\xff\x00", b'{"format": 2}'])
def test_a_damaged_record_is_skipped_and_left_alone(home, damage):
    results.keep(finished(1), "compania-a")
    damaged = home / "results" / "compania-b.json"
    damaged.write_bytes(damage)
    assert len(best()) == 1
    assert damaged.read_bytes() == damage


def test_a_folder_that_cannot_be_made_is_a_clear_error(home):
    (home / "results").write_text("in the way")
    with pytest.raises(engines.SaveError, match="The result could not be recorded: File exists"):
        results.keep(finished(1), "compania-a")
