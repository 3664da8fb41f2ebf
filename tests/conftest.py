import gc
import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")
pytest.register_assert_rewrite("tests.scene", "tests.support", "tests.table.mouse")


def pytest_collection_finish():
    # The games that the tests share are many objects, which each full collection would walk.
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The test's own data and config folder, which its subprocesses inherit."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BOARDROOM_HOME", str(folder))
    # Where Qt's file dialog remembers its folders.
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.getbasetemp() / "config"))
    # Where Linux keeps the trash.
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("data")))
    return folder


@pytest.fixture(autouse=True)
def no_wait_for_the_disk(monkeypatch):
    """Only a power cut would tell the difference. A test of syncing puts in its own `fsync`."""
    monkeypatch.setattr(os, "fsync", lambda handle: None)


@pytest.fixture
def in_process(monkeypatch):
    from tests.shell.workers import answer_in_process

    return answer_in_process(monkeypatch)


@pytest.fixture
def blank_pieces(monkeypatch):
    """For tests that never look at the table's pixels. Each face's `paint` still runs, once."""
    from PySide6.QtGui import QPixmap

    from desktop.table.view import camera
    from desktop.table.view.sprites import PixmapCache
    from tests.table.inspection import lines_of

    def get(cache, face, resolution):
        lines_of(face, cache.text_size)
        return QPixmap()

    monkeypatch.setattr(PixmapCache, "get", get)
    monkeypatch.setattr(camera, "paint_wood", lambda canvas, box: None)


@pytest.fixture
def unwritten_saves(monkeypatch):
    """For long games that nobody resumes. Every position is still encoded."""
    from desktop.bridge.storage.slots import Slot

    monkeypatch.setattr(Slot, "write", lambda slot, data: None)


@pytest.fixture
def open_window(qtbot, monkeypatch):
    from desktop.bridge.workers.pars import ParFinder
    from desktop.shell.window import Window

    # Every ending would otherwise play six more games.
    monkeypatch.setattr(ParFinder, "start", lambda finder: None)

    def open_window(size=(1366, 768)):
        window = Window()
        qtbot.addWidget(window, before_close_func=Window.put_away)
        window.resize(*size)
        # Most tests leave the library at once, so its painting waits for the next events.
        window.setUpdatesEnabled(False)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        window.setUpdatesEnabled(True)
        return window

    return open_window


@pytest.fixture
def window(open_window):
    from desktop.games.registry import SHELF
    from desktop.shell.settings import SettingsFile

    SettingsFile().change(animation_speed="instant", forewords_read=tuple(SHELF))
    return open_window()


@pytest.fixture
def sit_down(window, blank_pieces):
    """Open a match in the window, and give the mouse that plays it. The pieces are not drawn."""
    from tests.table.mouse import Mouse

    def sit_down(match):
        window.play(match)
        return Mouse(window.game.screen).wait()

    return sit_down
