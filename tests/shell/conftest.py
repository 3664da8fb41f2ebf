import pytest

from desktop.shell.settings import SettingsFile
from desktop.shell.window import Window


@pytest.fixture
def open_window(qtbot):
    def open_window(size=(1366, 768)):
        window = Window()
        qtbot.addWidget(window, before_close_func=Window.put_away)
        window.resize(*size)
        with qtbot.waitActive(window):
            window.show()
            window.activateWindow()
        return window

    return open_window


@pytest.fixture
def window(open_window):
    SettingsFile().change(animation_speed="instant")
    return open_window()
