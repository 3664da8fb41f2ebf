"""The offscreen platform's one screen is 800 pixels square, so a bare widget is the window."""

import struct

import pytest
from PySide6.QtCore import QRect, QSize
from PySide6.QtWidgets import QApplication, QWidget

import engines
from desktop.shell import app
from desktop.shell.settings import SettingsFile
from desktop.shell.window import Window
from desktop.shell.window_geometry import WindowGeometry, geometry_file
from tests.bridge.saved import full_disk

PLACE = QRect(120, 90, 500, 400)


@pytest.fixture
def launch(qtbot):
    def launch(kind=QWidget):
        window = kind()
        qtbot.addWidget(window)
        WindowGeometry(window).show()
        QApplication.processEvents()
        return window

    return launch


@pytest.fixture
def closed_at_place(launch):
    window = launch()
    window.showNormal()
    window.setGeometry(PLACE)
    QApplication.processEvents()
    window.close()
    return geometry_file().read_bytes()


def is_on_screen(window):
    """Allowing for the border by which the offscreen platform shifts a window."""
    room = QApplication.primaryScreen().availableGeometry()
    return room.adjusted(0, 0, 2, 2).contains(window.geometry())


def test_the_first_window_fills_a_small_screen_and_is_no_larger(launch):
    window = launch(Window)
    assert QApplication.primaryScreen().availableSize() == QSize(800, 800)
    assert window.isMaximized() and window.width() <= 800
    window.showNormal()
    QApplication.processEvents()
    assert is_on_screen(window)


def test_the_window_reopens_where_it_was(launch, closed_at_place):
    window = launch()
    assert (window.geometry(), window.isMaximized()) == (PLACE, False)


def test_a_maximised_window_reopens_so_and_remembers_its_other_size(launch, closed_at_place):
    window = launch()
    window.showMaximized()
    QApplication.processEvents()
    window.close()
    window = launch()
    assert window.isMaximized()
    window.showNormal()
    QApplication.processEvents()
    assert window.size() == PLACE.size()


def test_a_window_from_a_larger_monitor_that_is_gone_comes_back(launch, closed_at_place):
    window = launch()
    window.setGeometry(3000, 200, 2400, 1300)
    QApplication.processEvents()
    window.close()
    assert geometry_file().read_bytes() != closed_at_place
    assert is_on_screen(launch())


def test_a_damaged_geometry_costs_nothing_else(launch, closed_at_place):
    SettingsFile().change(text_size="large")
    settings, sound = SettingsFile().path.read_bytes(), closed_at_place
    damaged = [b"", b"\xff" * 66, sound * 100, *(sound[:n] for n in range(4, len(sound), 9))]
    for at in range(8, len(sound), 2):
        damaged += [sound[:at] + bad + sound[at + 2 :] for bad in (b"\x7f\xff", b"\x80\x00")]
    for data in damaged:
        geometry_file().write_bytes(data)
        window = launch()
        assert is_on_screen(window), data
        window.close()
    assert SettingsFile().path.read_bytes() == settings


def test_a_full_disk_does_not_keep_the_window_open(launch, closed_at_place):
    window = launch()
    window.resize(300, 300)
    with full_disk():
        assert window.close()
    assert geometry_file().read_bytes() == closed_at_place


def test_a_screenshot_neither_reads_nor_writes_the_geometry(closed_at_place, tmp_path):
    out = tmp_path / "table.png"
    app.screenshot(engines.new_match("compania", 1, 1), out, size=(1100, 620))
    assert struct.unpack(">II", out.read_bytes()[16:24]) == (1100, 620)
    assert geometry_file().read_bytes() == closed_at_place
