import os
import shutil

import pytest

import engines
from desktop.bridge.storage.archive import SAVED_GAME, SavedGames
from desktop.bridge.storage.autosave import open_save
from engines import SaveError
from engines.core import saves
from tests.bridge.saved import saved_game
from tests.support import play_to_end


@pytest.fixture
def saved(qapp):
    return SavedGames()


def games_in(saved):
    saved.refresh()
    return [saved.index(row).data(SAVED_GAME) for row in range(saved.rowCount())]


def test_games_are_listed_newest_first_and_finished_ones_are_not_to_continue(saved, qtmodeltester):
    assert games_in(saved) == []
    over = saved_game(0, play_to_end(engines.new_match("compania", 2, seed=1)))
    paths = [over, saved_game(), saved_game()]
    for age, path in enumerate(paths):
        os.utime(path, (0, 1e9 - age))
    assert [game.path for game in games_in(saved)] == paths
    assert [game.path for game in saved.unfinished(4)] == paths[1:]
    qtmodeltester.check(saved)


def test_only_the_saves_on_show_are_read(saved, monkeypatch):
    path, read, summarize = saved_game(), [], saves.summarize
    for number in range(200):
        shutil.copy(path, path.with_stem(f"copy-{number}"))
    monkeypatch.setattr(saves, "summarize", lambda path: read.append(path) or summarize(path))
    for _ in range(2):
        saved.refresh()
        saved.unfinished(4)
    assert (saved.rowCount(), len(read)) == (201, 4)


def test_a_damaged_save_is_listed_as_its_last_good_generation(saved):
    saved_game().write_text("")
    (game,) = games_in(saved)
    assert "is empty" in game.problem
    assert game.summary.game == "compania"


def test_deleting_takes_every_generation_but_spares_an_open_game(saved):
    path = saved_game()
    (game,) = games_in(saved)
    in_play = open_save(path)
    with pytest.raises(SaveError, match="open in another window"):
        saved.delete(game)
    assert path.exists()
    in_play.close()
    saved.delete(game)
    assert (saved.rowCount(), list(path.parent.iterdir())) == (0, [])
