import os

import pytest

os.environ["QT_QPA_PLATFORM"] = "offscreen"
os.environ.setdefault("QT_NO_GUI_THREADPOOL", "1")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """The test's own data and config folder, which its subprocesses inherit."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("BOARDROOM_HOME", str(folder))
    # Where Qt's file dialog remembers its folders.
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path_factory.getbasetemp() / "config"))
    return folder
