"""run.py's decisions, with the commands that it would run recorded instead."""

import ast
import os
import platform
import runpy
import sys
import sysconfig
import tomllib
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet

import run

ROOT = Path(run.__file__).parent
spec = spec_from_file_location("checkout", ROOT / "packaging" / "checkout.py")
checkout = module_from_spec(spec)
spec.loader.exec_module(checkout)

linux = pytest.mark.skipif(sys.platform != "linux", reason="system packages are a Linux matter")


@pytest.fixture
def commands(tmp_path, monkeypatch):
    """An empty checkout on a machine where every command succeeds."""
    ran = []

    def call(command, quiet=False):
        ran.append(" ".join(command))
        if "venv" in command:
            checkout.PYTHON.parent.mkdir(exist_ok=True)
            checkout.PYTHON.touch()
            (checkout.VENV / "installed").unlink(missing_ok=True)
        return True

    (tmp_path / "pyproject.toml").write_text("one")
    monkeypatch.setattr(checkout, "ROOT", tmp_path)
    monkeypatch.setattr(checkout, "VENV", tmp_path / ".venv")
    monkeypatch.setattr(checkout, "PYTHON", tmp_path / ".venv" / "python")
    monkeypatch.setattr(checkout, "call", call)
    monkeypatch.setattr(checkout, "loads", lambda library: True)
    monkeypatch.setattr(checkout, "hand_over", lambda words: ran.append(" ".join(words)) or 0)
    monkeypatch.chdir(tmp_path)
    return ran


def installs(commands):
    return [command.split()[-1] for command in commands if "pip install" in command]


def machine(monkeypatch, missing, programs, user):
    monkeypatch.setattr(checkout, "loads", lambda library: library not in missing)
    monkeypatch.setattr(checkout.shutil, "which", lambda program: program in programs)
    monkeypatch.setattr(os, "geteuid", lambda: user)


def test_it_installs_only_when_something_is_missing_or_changed(commands):
    for words in ([], ["games"], ["test"], [], ["test"]):
        checkout.main(words)
    assert installs(commands) == [".", ".[dev]"]
    (checkout.ROOT / "pyproject.toml").write_text("two")
    checkout.main([])
    assert installs(commands) == [".", ".[dev]", "."]
    assert sum("-m venv" in command for command in commands) == 1


def test_a_moved_checkout_gets_a_new_environment(commands):
    checkout.main([])
    (checkout.VENV / "made-for").write_text("elsewhere")
    checkout.main([])
    assert installs(commands) == [".", "."]


def test_a_failed_install_is_tried_again(commands, monkeypatch):
    with monkeypatch.context() as offline:
        call = checkout.call
        offline.setattr(checkout, "call", lambda command: call(command) and "pip" not in command)
        with pytest.raises(SystemExit, match="Installing the dependencies failed"):
            checkout.main([])
    checkout.main([])
    assert installs(commands) == [".", "."]


def test_arguments_are_passed_on(commands):
    checkout.main(["inspect", "test"])
    assert commands[-1].endswith("-m desktop inspect test")
    checkout.main(["test", "-k", "undo"])
    assert commands[-1].startswith("-m pytest -n auto") and commands[-1].endswith("-k undo")


@linux
@pytest.mark.parametrize(("user", "prefix"), [(0, ""), (1000, "sudo -n ")])
def test_missing_libraries_are_installed_where_allowed(commands, monkeypatch, user, prefix):
    machine(monkeypatch, ["libEGL.so.1", "libxcb-cursor.so.0"], ["apt-get", "sudo"], user)
    install = f"{prefix}apt-get install -y --no-install-recommends libegl1"
    checkout.provide_libraries(on_screen=False)
    assert commands[-1] == install
    checkout.provide_libraries(on_screen=True)
    assert commands[-1] == f"{install} libxcb-cursor0"


@linux
def test_otherwise_the_command_is_printed(commands, monkeypatch):
    machine(monkeypatch, ["libEGL.so.1"], ["dnf"], user=1000)
    with pytest.raises(SystemExit, match=r"\n  sudo dnf install -y libglvnd-egl$"):
        checkout.main([])
    assert commands == []


def told(monkeypatch, python=(3, 11, 7), system="linux-x86_64", **facts):
    """What run.py says to such a Python, or else the script that it goes on to."""
    started = []
    with monkeypatch.context() as other:
        other.setattr(runpy, "run_path", lambda path, run_name: started.append(Path(path).name))
        other.setattr(platform, "python_implementation", lambda: facts.get("kind", "CPython"))
        other.setattr(platform, "libc_ver", lambda: facts.get("libc", ("glibc", "2.34")))
        other.setattr(platform, "release", lambda: facts.get("darwin"))
        other.setattr(sysconfig, "get_platform", lambda: system)
        other.setattr(sysconfig, "get_config_var", facts.get)
        other.setattr(sys, "maxsize", 2 ** (facts.get("bits", 64) - 1) - 1)
        other.setattr(sys, "version_info", python)
        try:
            run.main()
        except SystemExit as refusal:
            return refusal.code
    return started[0]


MAC = "macosx-10.13-universal2"


@pytest.mark.parametrize(
    ("facts", "words"),
    [
        ({"python": (3, 10, 2)}, "Python 3.11 to 3.15; this is Python 3.10.2."),
        ({"python": (3, 16, 0)}, "Python 3.11 to 3.15; this is Python 3.16.0."),
        ({"kind": "PyPy"}, "from python.org; this is PyPy."),
        ({"Py_GIL_DISABLED": 1}, "this is the free-threaded build."),
        ({"system": "win32", "bits": 32}, "a 64-bit Python"),
        ({"system": "mingw_x86_64_ucrt_gnu"}, "this is one for mingw"),
        ({"libc": ("", "")}, "without glibc"),
        ({"libc": ("glibc", "2.4")}, "glibc 2.34 or newer"),
        ({"system": "linux-aarch64", "libc": ("glibc", "2.36")}, "glibc 2.39 or newer"),
        ({"system": MAC, "darwin": "21.6.0"}, "macOS 13 or newer"),
        ({"system": MAC, "darwin": "22.6.0", "python": (3, 15, 1)}, "3.11 to 3.14 on macOS 13"),
    ],
)
def test_a_python_that_cannot_work_is_told_so_in_one_line(monkeypatch, facts, words):
    (line,) = told(monkeypatch, **facts).splitlines()
    assert line.startswith("Boardroom needs ") and words in line


def test_the_others_go_on_to_the_set_up(monkeypatch):
    for facts in (
        {"python": (3, 15, 1)},
        {"system": "win-arm64"},
        {"system": MAC, "darwin": "22.1.0"},
        {"system": MAC, "darwin": "23.0.0", "python": (3, 15, 1)},
    ):
        assert told(monkeypatch, **facts) == "checkout.py"


def test_run_py_has_no_syntax_that_would_stop_python_2():
    source = (ROOT / "run.py").read_text("ascii")
    newer = ast.JoinedStr, ast.AnnAssign, ast.NamedExpr, ast.Starred, ast.Match
    for node in ast.walk(ast.parse(source)):
        assert not isinstance(node, newer)
        assert not any(
            getattr(node, part, None) for part in ("annotation", "returns", "kwonlyargs")
        )


@pytest.mark.parametrize("minor", range(9, 18))
def test_each_python_that_is_let_in_gets_one_qt_and_one_heif_reader(monkeypatch, minor):
    toml = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
    is_let_in = told(monkeypatch, (3, minor, 0)) == "checkout.py"
    assert is_let_in == (f"3.{minor}" in SpecifierSet(toml["project"]["requires-python"]))

    def chosen(lines, word, machine="AMD64"):
        here = {"python_version": f"3.{minor}", "platform_machine": machine}
        (one,) = (
            it for it in map(Requirement, lines) if word in it.name and it.marker.evaluate(here)
        )
        return one

    needed = toml["project"]["dependencies"]
    for lines in (needed, toml["build-system"]["requires"]):
        assert chosen(lines, "PySide6").specifier == ("==6.11.3" if minor < 15 else "==6.12.1")
    assert chosen(needed, "heif").name == ("pi-heif" if minor < 15 else "pillow-heif")
    assert chosen(needed, "heif", "ARM64").name == "pillow-heif"
