"""run.py's decisions, with the commands that it would run recorded instead."""

import os
import sys

import pytest

import run

linux = pytest.mark.skipif(sys.platform != "linux", reason="system packages are a Linux matter")


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """An empty checkout on a machine where every command succeeds."""
    ran = []

    def call(command, quiet=False):
        ran.append(" ".join(command))
        if "venv" in command:
            run.PYTHON.parent.mkdir(exist_ok=True)
            run.PYTHON.touch()
            (run.VENV / "installed").unlink(missing_ok=True)
        return True

    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(run, "ROOT", tmp_path)
    monkeypatch.setattr(run, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(run, "PYTHON", tmp_path / ".venv" / "python")
    monkeypatch.setattr(run, "call", call)
    monkeypatch.setattr(run, "loads", lambda library: True)
    monkeypatch.setattr(run, "hand_over", lambda words: ran.append(" ".join(words)) or 0)
    monkeypatch.chdir(tmp_path)
    return ran


def installs(commands):
    return [command.split()[-1] for command in commands if "pip install" in command]


def machine(monkeypatch, missing, programs, user):
    monkeypatch.setattr(run, "loads", lambda library: library not in missing)
    monkeypatch.setattr(run.shutil, "which", lambda program: program in programs)
    monkeypatch.setattr(os, "geteuid", lambda: user)


def test_it_installs_only_when_something_is_missing_or_changed(commands):
    for words in ([], ["games"], ["test"], [], ["test"]):
        run.main(words)
    assert installs(commands) == [".", ".[dev]"]
    (run.ROOT / "pyproject.toml").write_text("two")
    run.main([])
    assert installs(commands) == [".", ".[dev]", "."]
    assert sum("-m venv" in command for command in commands) == 1


def test_a_moved_checkout_gets_a_new_environment(commands):
    run.main([])
    (run.VENV / "made-for").write_text("elsewhere")
    run.main([])
    assert installs(commands) == [".", "."]


def test_a_failed_install_is_tried_again(commands, monkeypatch):
    with monkeypatch.context() as offline:
        call = run.call
        offline.setattr(run, "call", lambda command: call(command) and "pip" not in command)
        with pytest.raises(SystemExit, match="Installing the dependencies failed"):
            run.main([])
    run.main([])
    assert installs(commands) == [".", "."]


def test_arguments_are_passed_on(commands):
    run.main(["inspect", "test"])
    assert commands[-1].endswith("-m desktop inspect test")
    run.main(["test", "-k", "undo"])
    assert commands[-1].startswith("-m pytest -n auto") and commands[-1].endswith("-k undo")


def test_an_old_python_is_told_so(commands, monkeypatch):
    with monkeypatch.context() as old, pytest.raises(SystemExit, match=r"this is Python 3\.9\.2"):
        old.setattr(sys, "version_info", (3, 9, 2))
        run.main([])
    assert commands == []


@linux
@pytest.mark.parametrize(("user", "prefix"), [(0, ""), (1000, "sudo -n ")])
def test_missing_libraries_are_installed_where_allowed(commands, monkeypatch, user, prefix):
    machine(monkeypatch, ["libEGL.so.1", "libxcb-cursor.so.0"], ["apt-get", "sudo"], user)
    install = f"{prefix}apt-get install -y --no-install-recommends libegl1"
    run.provide_libraries(on_screen=False)
    assert commands[-1] == install
    run.provide_libraries(on_screen=True)
    assert commands[-1] == f"{install} libxcb-cursor0"


@linux
def test_otherwise_the_command_is_printed(commands, monkeypatch):
    machine(monkeypatch, ["libEGL.so.1"], ["dnf"], user=1000)
    with pytest.raises(SystemExit, match=r"\n  sudo dnf install -y libglvnd-egl$"):
        run.main([])
    assert commands == []
