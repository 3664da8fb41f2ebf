import pytest
from PySide6.QtCore import QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from desktop.shell.library import save_cards
from desktop.shell.settings import TEXT_SIZES
from desktop.shell.widgets.controls import Scroller
from desktop.shell.widgets.style import LEAST_ROOM, scale_for
from desktop.shell.window import SMALLEST
from tests.shell import screens
from tests.shell.layout_faults import faults_of
from tests.shell.screens import READING, SCREENS

SIZES = [(1024, 540), (1366, 768), (1600, 1200), (1920, 1080), (2560, 1080)]


def resize(window, size):
    window.resize(*size)
    # A restyle, the layouts that follow from it and a sheet's fitting each take a turn.
    for _ in range(4):
        QApplication.processEvents()


def faults_by_size(window, root, sizes=SIZES):
    found = {}
    for size in sizes:
        resize(window, size)
        found[size] = faults_of(root)
    return {size: faults for size, faults in found.items() if faults}


@pytest.fixture
def window(window):
    """Not repainted, which would take most of the time."""
    window.setUpdatesEnabled(False)
    return window


@pytest.mark.parametrize("name", SCREENS)
def test_a_screen_fits_every_window(window, name):
    assert faults_by_size(window, SCREENS[name](window)) == {}


@pytest.mark.parametrize("name", READING)
def test_what_follows_the_text_size_fits_every_window(window, name):
    root = READING[name](window)
    assert faults_by_size(window, root, SIZES[:1]) == {}
    window.set_text_size(TEXT_SIZES["largest"])
    assert faults_by_size(window, root) == {}


@pytest.mark.parametrize(
    ("plant", "fault"),
    [
        (lambda page: page.start.move(2000, 0), "“Start the game” is out of reach"),
        (
            lambda page: page.start.move(
                page.refusal.mapTo(page.start.parent(), page.refusal.pos())
            ),
            "“Start the game” overlap",
        ),
        (lambda page: page.back.resize(50, 30), "“Back” is cut"),
        (lambda page: page.refusal.setFixedHeight(20), "QLabel “The file cannot be read"),
        (lambda page: page.seating.rows[0].name.resize(120, 30), "“Name of seat 1” is cut"),
        (lambda page: page.seed.setStyleSheet("font-size: 9px"), "“Seed” is too small"),
        (lambda page: page.seating.move(0, 30), "and “Setting the table for John Company” overlap"),
        (lambda page: setattr(page, "stand_ins", "Words " * 200), "Word” is cut"),
    ],
)
def test_a_planted_fault_is_found(window, plant, fault):
    page = screens.refused_game(window)
    resize(window, SIZES[0])
    plant(page)
    assert any(fault in found for found in faults_of(page))


def test_a_name_cut_short_in_a_list_is_found(window, monkeypatch):
    monkeypatch.setattr(save_cards, "SEAT_WIDTH", 90)
    faults = faults_by_size(window, screens.all_saves(window), SIZES[:1])
    assert any(fault.endswith("…” is cut.") for fault in faults[SIZES[0]])


@pytest.mark.parametrize("name", ["library", "all saves"])
def test_the_longest_status_fits_a_saved_game(window, monkeypatch, name):
    status = "Rewound: Turn 8 of 8, Vote to Deregulate"
    monkeypatch.setattr(save_cards, "status_of", lambda game: status if game.summary else "")
    assert faults_by_size(window, SCREENS[name](window), SIZES[:2]) == {}


def test_the_scale_always_leaves_the_least_room():
    for width in range(SMALLEST.width(), 4000, 13):
        for height in range(SMALLEST.height(), 2400, 31):
            scale = scale_for(QSize(width, height))
            assert width / scale >= LEAST_ROOM[0] and height / scale >= LEAST_ROOM[1]


def test_the_keyboard_scrolls_a_sheet_that_is_too_long(window):
    resize(window, SIZES[0])
    sheet = READING["fault"](window)
    body = sheet.findChild(Scroller)
    sheet.focusNextChild()
    QTest.keySequence(sheet.focusWidget(), "PgDown")
    assert body.verticalScrollBar().value() > 0
