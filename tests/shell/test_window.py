import sys
import zipfile

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QFileOpenEvent, QImage
from PySide6.QtWidgets import QFileDialog, QMainWindow

import engines
from desktop.games.registry import covers
from desktop.shell import app
from desktop.shell.menus import Menus
from engines import BoardroomError
from engines.core.position import Position
from tests.bridge.saved import full_disk, moves_made, saved_game
from tests.shell.gestures import click, press, reply, sheets


@pytest.fixture
def game(window):
    window.play(engines.new_match("compania", 1, seed=4))
    return window.game


def move(game):
    game.session.play([game.session.match.decision.moves[0]])


def pick_file(window, path):
    (dialog,) = [dialog for dialog in window.findChildren(QFileDialog) if dialog.isVisible()]
    dialog.setFocus()
    dialog.selectFile(str(path))
    dialog.accept()


def test_a_game_that_was_quit_halfway_resumes_from_the_library(window, game, open_window):
    for _ in range(3):
        move(game)
    press(window, "Ctrl+Q")
    assert not window.isVisible()
    later = open_window()
    click(later.library.cards[0])
    assert later.game.session.match.view(0) == game.session.match.view(0)
    assert sheets(later) == []


def test_the_games_shortcuts_come_and_go_with_it(window, game):
    own = {*game.screen.edit_actions, *game.screen.view_actions}
    menu = window.menus.hamburger
    (folded,) = (action.menu() for action in menu.actions() if action.menu())
    assert own <= set(window.actions()) & {*menu.actions(), *folded.actions()}
    assert menu.sizeHint().height() < window.height() - game.screen.ribbon.height()
    keys = [key.toString() for action in window.actions() for key in action.shortcuts()]
    assert len(keys) == len(set(keys))
    press(window, "Ctrl+W")
    assert (window.page, window.game) == (window.library, None)
    assert not own & set(window.actions())
    assert not window.menus.save_as.isEnabled()


def test_save_as_and_open(window, game, tmp_path):
    move(game)
    press(window, "Ctrl+Shift+S")
    pick_file(window, tmp_path / "friday")
    move(game)
    press(window, "Ctrl+O")
    pick_file(window, tmp_path / "friday.boardroom")
    assert "continues as a copy" in reply(window, "OK")
    assert moves_made(window.game.session.match) == 1
    assert moves_made(engines.load(game.autosave.slot.path)) == 2


def test_a_file_that_does_not_open_leaves_the_game_on_the_table(window, game, tmp_path):
    window.open(tmp_path / "missing.boardroom")
    assert "missing.boardroom" in reply(window, "OK")
    assert window.game is game


def test_a_damaged_save_offers_its_last_good_generation(open_window):
    path = saved_game(moves=3)
    path.write_bytes(path.read_bytes()[:500])
    window = open_window()
    click(window.library.cards[0])
    assert "cut short" in reply(window, "Continue from there")
    assert moves_made(window.game.session.match) == 2
    assert path.stat().st_size == 500


def test_a_full_disk_keeps_the_game_and_guards_the_way_out(window, game):
    game.autosave.flush()
    with full_disk():
        move(game)
        move(game)
        game.autosave.flush()
        assert "No space left" in reply(window, "Play on")
        assert "not saved" in window.windowTitle()
        window.close()
        assert "are lost" in reply(window, "Stay")
        assert (window.game, window.isVisible()) == (game, True)
    window.close()
    assert moves_made(engines.load(game.autosave.slot.path)) == 2


def test_one_may_leave_an_unsaved_game_all_the_same(window, game):
    with full_disk():
        move(game)
        game.autosave.flush()
        reply(window, "Play on")
        window.close()
        reply(window, "Leave anyway")
    assert not window.isVisible()


def test_a_bug_in_the_rules_is_shown_and_the_game_kept(window, game, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(Position, "play", lambda *_: 1 / 0)
        move(game)
    assert "ZeroDivisionError" in reply(window, "OK")
    move(game)
    assert moves_made(game.session.match) == 1


@pytest.mark.qt_no_exception_capture
def test_an_uncaught_exception_is_shown_and_the_game_kept(qtbot, window, game, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    app.catch_faults(window)
    for _ in range(3):
        QTimer.singleShot(0, lambda: {}["<b>gear</b>"])
    qtbot.waitUntil(lambda: bool(sheets(window)))
    assert "KeyError: '<b>gear</b>'" in reply(window, "OK")
    assert (sheets(window), window.game) == ([], game)


def test_full_screen_and_the_help_sheets(window):
    press(window, "F11")
    assert window.isFullScreen()
    press(window, "F11", "F1")
    window.menus.about.trigger()
    assert not window.isFullScreen()
    assert [sheet.windowTitle().split()[0] for sheet in sheets(window)] == ["Controls", "Boardroom"]


def test_macos_gets_the_same_commands_in_a_menu_bar(qtbot):
    window = QMainWindow()
    qtbot.addWidget(window)
    menus = Menus(window, native_bar=True)
    titles = window.menuBar().actions()
    assert [title.text() for title in titles] == ["File", "Edit", "View", "Help"]
    in_bar = {action for title in titles for action in title.menu().actions()}
    assert in_bar == {action for action in menus.hamburger.actions() if not action.isSeparator()}


def test_a_screenshot_shows_that_seats_view_and_stores_nothing(qapp, home, tmp_path):
    match, pictures = engines.new_match("compania", 2, seed=1), []
    for seat in (0, None):
        app.screenshot(match, tmp_path / "table.png", seat, (1366, 768))
        pictures.append(QImage(tmp_path / "table.png"))
    assert pictures[0].size().toTuple() == (1366, 768)
    assert pictures[0] != pictures[1]
    assert list(home.iterdir()) == []


@pytest.mark.parametrize(
    ("name", "seat", "size", "cause"),
    [
        ("a.png", 2, (800, 600), "no seat 2"),
        ("a.png", 0, (0, 600), "1 to 8192 pixels"),
        ("a.doc", 0, (800, 600), "name it .png"),
        ("absent/a.png", 0, (800, 600), "Cannot write"),
    ],
)
def test_a_screenshot_that_cannot_be_made_says_why(qapp, tmp_path, name, seat, size, cause):
    with pytest.raises(BoardroomError, match=cause):
        app.screenshot(engines.new_match("compania", 2), tmp_path / name, seat, size)


def test_a_fault_offers_a_report_with_version_traceback_and_game(window, game, tmp_path):
    window.report_fault("It broke.", "Traceback: here")
    reply(window, "Save a report…")
    window.findChild(QFileDialog).fileSelected.emit(str(tmp_path / "report.zip"))
    with zipfile.ZipFile(tmp_path / "report.zip") as report:
        fault = report.read("fault.txt").decode()
        saved = engines.load(report.extract("game.boardroom", tmp_path))
    assert fault.startswith("Boardroom ") and fault.endswith("Traceback: here")
    assert saved.view(0) == game.session.match.view(0)


def test_a_save_handed_over_by_the_system_is_opened(window, tmp_path):
    engines.save(engines.new_match("compania", 2, seed=4), tmp_path / "sent.boardroom")
    opener = app.FileOpener(window)
    assert opener.eventFilter(window, QFileOpenEvent(str(tmp_path / "sent.boardroom")))
    assert len(window.game.session.seats) == 2


def test_a_foreword_is_shown_once_and_holds_the_game_meanwhile(open_window, monkeypatch):
    monkeypatch.setitem(covers(), "compania", covers()["compania"]._replace(foreword="Read me."))
    window = open_window()
    window.play(engines.new_match("compania", 1))
    assert window.game.session.paused
    assert reply(window, "OK") == "Read me."
    assert not window.game.session.paused
    window.play(engines.new_match("compania", 1))
    assert sheets(window) == []
