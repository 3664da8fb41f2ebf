import subprocess
import sys
from datetime import date, datetime

import pytest
from PySide6.QtWidgets import QApplication

import engines
from desktop.games import registry
from desktop.shell.library.all_saves import AllSaves
from desktop.shell.library.save_cards import when
from desktop.shell.page.screen import GamePage
from tests.bridge.saved import saved_game
from tests.shell.gestures import click, press, reply


def test_each_cover_agrees_with_its_rules():
    for game_id, info in engines.games().items():
        cover, counts = registry.covers()[game_id], info.player_counts
        assert (cover.id, cover.title) == (game_id, info.title.partition(":")[0])
        assert cover.players == (counts[0], counts[-1])


def test_the_library_opens_without_any_games_rules_or_table(pytestconfig):
    saved_game()
    script = (
        "import sys; from desktop.shell import app;"
        "qt = app.application(); app.Window().grab();"
        "print([name for name in sys.modules if 'compania' in name])"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], cwd=pytestconfig.rootpath)
    assert loaded.decode().strip() == "['desktop.games.compania', 'desktop.games.compania.cover']"


def test_each_box_opens_the_page_of_its_game(window):
    for box in window.library.boxes:
        click(box)
        assert isinstance(window.page, GamePage)
        assert window.page.cover is box.cover
        window.show_library()


def test_the_arrow_keys_walk_the_shelf_and_the_cards(open_window):
    saved_game()
    newest = saved_game()
    window = open_window()
    library = window.library
    press(window, "Left", "Right", "Right")
    assert [box.lit for box in library.boxes] == [False, False, True, False, False]
    press(window, "Down")
    assert window.focusWidget() is library.cards[1]
    press(window, "Left", "Return")
    assert window.game.autosave.is_kept_in(newest)


def test_all_saved_games_deletes_after_asking_and_resumes(open_window):
    older, newer = saved_game(), saved_game()
    window = open_window()
    click(window.library.all_saves)
    assert isinstance(window.page, AllSaves)
    press(window, "Del")
    reply(window, "Keep it")
    assert newer.exists()
    click(window.page.delete)
    reply(window, "Delete")
    assert not newer.exists()
    assert [card.game.path for card in window.library.cards if card.game] == [older]
    click(window.page.resume)
    assert window.game.autosave.is_kept_in(older)


def test_a_larger_window_shows_more_games_and_the_arrows_reach_them(open_window):
    for _ in range(9):
        saved_game(moves=0)
    window = open_window()
    shown = []
    for size in ((1024, 540), (1920, 1080), (2560, 1080), (1600, 1200)):
        window.resize(*size)
        QApplication.processEvents()
        shown.append(sum(card.isVisible() for card in window.library.cards))
    assert shown == [3, 4, 5, 9]
    press(window, "Right", "Down", "Down")
    assert window.focusWidget() is window.library.cards[5]
    press(window, "Down", "Down")
    assert window.focusWidget() is window.library.cards[8]


@pytest.mark.parametrize(
    ("moment", "words"),
    [
        (datetime(2025, 3, 20, 0, 1), "Today"),
        (datetime(2025, 3, 19, 23, 59), "Yesterday"),
        (datetime(2025, 3, 18), "Tuesday"),
        (datetime(2025, 3, 13), "Last week"),
        (datetime(2025, 3, 6), "6 Mar"),
        (datetime(2025, 3, 22), "22 Mar"),
        (datetime(2024, 12, 25), "25 Dec 2024"),
    ],
)
def test_dates_are_told_as_people_tell_them(moment, words):
    assert when(moment, date(2025, 3, 20)) == words
