"""Nothing is destroyed by one click or without a way back, and what is stored is shown truly."""

import os
import shutil
from types import SimpleNamespace

import pytest
from PySide6.QtWidgets import QLabel

import engines
from desktop.bridge.storage import autosave, results, trash
from desktop.bridge.storage.folders import games_folder, trash_folder
from desktop.bridge.storage.kept_file import KeptFileError
from desktop.shell.game.log import REWIND
from desktop.shell.settings import SettingsFile
from engines import Seat
from engines.core import saves
from engines.core.seats import seats_for
from engines.scenarios.catalogue import first_game_of
from tests import support
from tests.bridge.saved import full_disk, saved_game
from tests.shell.gestures import click, press, reply, sheets


def library():
    return {
        path: support.moves_of(engines.load(path)) for path in games_folder().glob("*.boardroom")
    }


def at_the_last_move(window):
    whole = support.play_to_end(engines.new_match("colony", 2, seed=2))
    *moves, last = support.moves_of(whole)
    match = engines.new_match("colony", 2, seed=2)
    for move in moves:
        match.play(move)
    window.play(match)
    window.game.autosave.flush()
    return window.game, last


@pytest.fixture
def rewound(window):
    """The file of a finished game that has just been rewound from its log, and its bytes."""
    game, last = at_the_last_move(window)
    game.session.play([last])
    game.autosave.flush()
    path = game.autosave.slot.path
    whole = path.read_bytes()
    press(window, "Ctrl+R")
    game.screen.log.list.setCurrentIndex(game.screen.log.lines.index(12, 0))
    click(game.screen.log.buttons[REWIND])
    return path, whole


def recorded():
    return list(results.records_of("colony").values())


def test_a_rewind_keeps_the_line_that_it_leaves_and_its_result(window, rewound):
    path, whole = rewound
    (ending,) = recorded()
    assert "kept in your library" in reply(window, "Play on from here")
    game = window.game
    support.play_until(game.session.match, lambda match: len(support.moves_of(match)) > 20)
    game.session.play(game.session.match.decision.moves[:1])
    game.autosave.flush()
    assert path.read_bytes() == whole and len(library()) == 2
    game.screen.return_action.trigger()
    assert window.game.autosave.is_kept_in(path) and window.game.session.result is not None
    assert len(library()) == 2 and recorded() == [ending]


def test_a_rewind_can_be_taken_back_at_once(window, rewound):
    path, whole = rewound
    reply(window, "Return to it")
    assert window.game.autosave.is_kept_in(path) and sheets(window) == []
    assert (list(library()), path.read_bytes()) == ([path], whole)


def test_a_line_that_is_not_on_disk_is_not_rewound_unasked(window):
    game, last = at_the_last_move(window)
    with full_disk():
        game.session.play([last])
        game.autosave.flush()
        reply(window, "Play on")
        game.screen.rewind_requested.emit(3)
        assert "are lost" in reply(window, "Stay")
    assert game.session.result is not None


def test_a_game_finished_on_a_full_disk_is_recorded_once_there_is_room(window, qtbot, monkeypatch):
    monkeypatch.setattr(autosave, "RETRY_MS", 20)
    game, last = at_the_last_move(window)
    with full_disk():
        game.session.play([last])
        qtbot.waitUntil(lambda: bool(sheets(window)))
        assert recorded() == []
    qtbot.waitUntil(lambda: not sheets(window))
    assert [it.scores for it in recorded()] == [game.session.result.scores]


def test_a_result_that_cannot_be_written_guards_the_way_out(window, home):
    (home / "results").write_text("in the way")
    game, last = at_the_last_move(window)
    game.session.play([last])
    game.autosave.flush()
    assert "result could not be recorded" in reply(window, "Play on")
    window.show_library()
    reply(window, "Stay")
    (home / "results").unlink()
    window.show_library()
    assert len(recorded()) == 1


def test_a_finished_game_from_elsewhere_is_not_counted(window, tmp_path):
    engines.save(support.play_to_end(engines.new_match("colony", 2, seed=2)), tmp_path / "theirs")
    window.open(tmp_path / "theirs")
    window.game.autosave.flush()
    assert len(library()) == 1 and recorded() == []


def remove_system_trash(monkeypatch):
    monkeypatch.setattr(trash, "QFile", lambda path: SimpleNamespace(moveToTrash=lambda: False))


@pytest.mark.parametrize("has_trash", [True, False])
def test_a_deleted_game_is_restored_whole(window, monkeypatch, has_trash):
    if not has_trash:
        remove_system_trash(monkeypatch)
    saved_game()
    files = {path: path.read_bytes() for path in games_folder().iterdir()}
    window.show_all_saves()
    page = window.page
    click(page.delete)
    reply(window, "Delete")
    assert list(games_folder().iterdir()) == []
    assert has_trash or str(trash_folder()) in page.whereabouts.text()
    click(page.restore)
    assert {path: path.read_bytes() for path in games_folder().iterdir()} == files
    assert (window.saved.rowCount(), page.restore.isVisible()) == (1, False)


def test_a_game_that_no_trash_will_take_is_not_deleted(window, monkeypatch):
    remove_system_trash(monkeypatch)
    trash_folder().write_text("in the way")
    path = saved_game()
    window.show_all_saves()
    click(window.page.delete)
    reply(window, "Delete")
    assert "Cannot delete" in reply(window, "OK")
    assert list(library()) == [path]


def test_settings_that_could_not_be_written_are_written_later():
    settings = SettingsFile()
    settings.change(thinking_time=5)
    with full_disk():
        with pytest.raises(KeptFileError, match="No space left"):
            settings.change(text_size="large")
        settings.change(reduced_motion=True)
    settings.flush()
    later = SettingsFile()
    later.load()
    assert later.settings == settings.settings
    assert (later.settings.text_size, later.settings.reduced_motion) == ("large", True)


def test_an_unfinished_game_is_found_behind_any_number_of_finished_ones(open_window, monkeypatch):
    waiting = saved_game()
    os.utime(waiting, (0, 1e9))
    over = saved_game(0, support.play_to_end(engines.new_match("compania", 2, seed=1)))
    for number in range(60):
        shutil.copy(over, over.with_stem(f"copy-{number}"))
    read, summarize = [], saves.summarize
    monkeypatch.setattr(saves, "summarize", lambda path: read.append(path) or summarize(path))
    assert [card.game.path for card in open_window().library.cards if card.game] == [waiting]
    assert read == [waiting]


def test_a_name_cannot_make_a_game_look_finished():
    seats = [Seat('"finished":true', "amber")]
    assert not saves.says_finished(saved_game(0, engines.new_match("compania", 1, seats=seats)))


def test_namesakes_at_one_table_keep_their_own_statistics(window):
    seats = [Seat("Sam", seat.colour) for seat in seats_for(["human"] * 2)]
    match = support.play_to_end(engines.new_match("colony", 2, seed=2, seats=seats))
    results.keep(match, "colony-a")
    window.show_statistics()
    names = ["Sam (amber)", "Sam (cobalt)"]
    rows = [(row[0], row[3], row[5]) for row in window.page.results.rows]
    assert rows == [(name, "1", str(n)) for name, n in zip(names, match.result.scores, strict=True)]
    assert sorted(window.page.dice) == names


def test_one_name_typed_two_ways_is_refused(window):
    window.set_up("colony")
    for row, name in zip(window.page.seating.rows, ("Zoë", "ZOE\u0308"), strict=False):
        row.name.setText(name)
    click(window.page.start)
    assert window.game is None and "Two seats are called" in window.page.refusal.text()


def test_each_guided_game_keeps_its_guide_also_when_rewound(window):
    paths = []
    for _ in range(2):
        window.begin("compania", first_game_of("compania"))
        click(window.game.screen.tutor.card.next_button)
        paths.append(window.game.autosave.slot.path)
    window.open(paths[0])
    game = window.game
    assert game.autosave.is_guided and len(game.screen.tutor.reading.read) == 1
    game.session.play(game.session.match.decision.moves[:1])
    game.screen.rewind_requested.emit(0)
    reply(window, "Play on from here")
    branch = game.autosave.slot.path
    window.show_library()
    window.open(branch)
    assert branch not in paths and window.game.autosave.is_guided


def test_a_visit_to_the_editor_keeps_what_was_entered_for_the_new_game(window):
    window.set_up("compania")
    window.page.seating.count.choose(4)
    window.page.seating.rows[1].name.setText("Zoe")
    window.page.seed.setText("4242")
    entered = window.page.choice()
    click(window.page.edit)
    click(window.page.back)
    assert window.page.choice() == entered


def test_removing_a_card_shows_its_neighbour_and_undo_shows_it_again(window):
    window.show_editor("compania", "")
    bench = window.page.bench
    first, second = [("tiles", part.key) for part in bench.draft.children(("tiles",))][:2]
    bench.turn_to([page.title for page in bench.scene.pages].index("Tiles"), second)
    click(bench.stage.remove)
    assert bench.place == first
    click(window.page.undo)
    assert bench.place == second


def test_a_first_game_opened_from_a_file_gets_one_whole_message(open_window, tmp_path):
    engines.save(engines.new_match("john_company", 3, seed=1), tmp_path / "sent.boardroom")
    window = open_window()
    window.open(tmp_path / "sent.boardroom")
    (message,) = sheets(window)
    shown = " ".join(label.text() for label in message.findChildren(QLabel))
    assert "continues as a copy" in shown and window.game.cover.foreword in shown
