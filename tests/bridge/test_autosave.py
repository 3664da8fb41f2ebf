import os
import subprocess
import sys
import time

import pytest

import engines
from desktop.bridge.storage import autosave as autosave_module
from desktop.bridge.storage.autosave import Autosave, UnreadableSave, open_save
from desktop.bridge.storage.slots import GENERATIONS, earlier_generations
from engines import SaveError
from engines.core import saves
from tests.bridge.saved import full_disk, moves_made, play_on, saved_game

pytestmark = pytest.mark.usefixtures("qapp")


def moves_in(path):
    return moves_made(engines.load(path))


def test_each_move_is_saved_in_order_with_earlier_generations(home):
    path = saved_game(moves=9)
    assert path.parent == home / "games"
    kept = [path, *earlier_generations(path)]
    assert [moves_in(file) for file in kept] == [9, 8, 7, 6, 5, 4]
    assert len(list(path.parent.iterdir())) == GENERATIONS + 1


def test_a_closed_game_resumes_in_its_own_slot():
    path = saved_game()
    resumed = open_save(path)
    play_on(resumed, 1)
    resumed.close()
    assert (resumed.remarks, moves_in(path)) == ([], 4)


def test_a_game_open_in_another_window_continues_as_a_copy():
    path = saved_game()
    first = open_save(path)
    # A lock that is merely old still holds.
    os.utime(f"{path}.lock", (0, 0))
    second = open_save(path)
    play_on(first, 1)
    play_on(second, 2)
    with pytest.raises(SaveError, match="open in another window"):
        second.save_as(path)
    first.close()
    second.close()
    assert "open in another window" in second.remarks[0]
    assert (moves_in(path), moves_in(second.slot.path)) == (4, 5)


def test_an_outside_file_continues_as_a_copy_and_is_never_written(tmp_path):
    original, outside = open_save(saved_game()), tmp_path / "friday.boardroom"
    original.save_as(outside)
    original.close()
    copy = open_save(outside)
    play_on(copy, 2)
    copy.close()
    assert "“friday.boardroom” stays as it is" in copy.remarks[0]
    assert (moves_in(outside), moves_in(copy.slot.path)) == (3, 5)
    assert list(tmp_path.iterdir()) == [outside]


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "cut short"),
        (lambda data: b"", "empty"),
        (lambda data: data.replace(b"Amber", b"Ember"), "damaged"),
        (lambda data: data.replace(b'"boardroom":3', b'"boardroom":99'), "newer Boardroom"),
        (lambda data: data + b" " * saves.LARGEST_SAVE, "the limit is 32 MB"),
    ],
)
def test_a_bad_file_is_explained_left_alone_and_recovered(spoil, cause):
    path = saved_game(moves=4)
    spoilt = spoil(path.read_bytes())
    path.write_bytes(spoilt)
    earlier_generations(path)[0].write_bytes(b"{")
    with pytest.raises(UnreadableSave, match=cause) as refusal:
        open_save(path)
    recovered = open_save(refusal.value.last_good)
    assert moves_made(recovered.match) == 2
    play_on(recovered, 1)
    recovered.close()
    assert path.read_bytes() == spoilt
    assert not path.with_name(f"{path.name}.lock").exists()


def test_what_loading_took_back_is_passed_on():
    match = engines.new_match("compania", 2)
    match.notice = "2 moves taken back."
    assert Autosave(match).remarks == ["2 moves taken back."]


def test_a_full_disk_is_reported_once_and_tried_until_there_is_room(qtbot, monkeypatch):
    monkeypatch.setattr(autosave_module, "RETRY_MS", 10)
    path = saved_game()
    game, failures = open_save(path), []
    game.failed.connect(failures.append)
    with full_disk():
        play_on(game, 3)
        assert "No space left" in game.flush()
        qtbot.wait(60)
        assert (len(failures), moves_in(path), len(earlier_generations(path))) == (1, 3, 3)
    qtbot.waitSignal(game.recovered).wait()
    game.close()
    assert (len(failures), moves_in(path)) == (1, 6)


def test_a_data_folder_that_cannot_be_made_is_reported(home):
    (home / "games").write_text("in the way")
    game = Autosave(engines.new_match("compania", 2))
    game.save()
    assert game.flush().startswith("Cannot write")
    (home / "games").unlink()
    assert game.flush() is None
    game.close()


PLAYER = """
import os, sys, time
from pathlib import Path
from PySide6.QtCore import QCoreApplication
from desktop.bridge.storage.autosave import open_save
from tests.bridge.saved import moves_made, play_on

fsync = os.fsync
os.fsync = lambda file: (time.sleep({disk_delay}), fsync(file))
app, game = QCoreApplication(), open_save(Path(sys.argv[1]))
while game.match.decision:
    play_on(game, 1)
    print(moves_made(game.match), flush=True)
time.sleep(60)
"""


@pytest.mark.parametrize(("disk_delay", "moment"), [(0, 0), (0, 0.013), (0, 0.04), (0.03, 0.05)])
def test_a_kill_loses_one_move_at_most_and_leaves_no_lock(disk_delay, moment, pytestconfig):
    path = saved_game()
    command = [sys.executable, "-c", PLAYER.format(disk_delay=disk_delay), path]
    with subprocess.Popen(command, stdout=subprocess.PIPE, cwd=pytestconfig.rootpath) as player:
        try:
            played = [player.stdout.readline() for _ in range(8)]
            beside = open_save(path)
            time.sleep(moment)
        finally:
            player.kill()
        played += player.stdout.readlines()
    assert "open in another window" in beside.remarks[0]
    resumed = open_save(path)
    resumed.close()
    assert (resumed.remarks, resumed.is_new) == ([], False)
    assert moves_made(resumed.match) >= int(played[-1]) - 1
