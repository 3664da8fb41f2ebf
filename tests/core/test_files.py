import errno
import itertools
import os
import stat
import subprocess
import sys
from pathlib import Path

import pytest

from engines import SaveError
from engines.core import files
from engines.core.files import DRAFT, generation
from engines.core.saves import write

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions and links")


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game"


def contents(folder):
    return {file.name: file.read_bytes() for file in folder.iterdir()}


def test_generations_keep_the_last_few_writes(path):
    for data in (b"a", b"b", b"c", b"d"):
        write(data, path, generations=2)
    assert contents(path.parent) == {"game": b"d", "game.1": b"c", "game.2": b"b"}
    assert generation(path, 2).read_bytes() == b"b"


@pytest.mark.parametrize("room", [0, 1])
def test_a_full_disk_costs_neither_the_file_nor_a_generation(path, monkeypatch, room):
    for data in (b"a", b"b", b"c"):
        write(data, path, generations=2)
    before, syncs = contents(path.parent), []

    def fsync(handle):
        syncs.append(handle)
        if len(syncs) > room:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(os, "fsync", fsync)
    with pytest.raises(SaveError, match=r"Cannot write .*game: No space left on device\.$"):
        write(b"d", path, generations=2)
    assert contents(path.parent) == before


def refuse_renames(monkeypatch, refused):
    """As Windows does while a scanner has the file open. `refused` says which tries, from 0."""
    tries, replace = itertools.count(), os.replace

    def scanned(source, target):
        if refused(next(tries)):
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", scanned)
    monkeypatch.setattr(files, "RENAME_PAUSES", (0, 0, 0))


@pytest.mark.parametrize("which", range(3))
def test_a_rename_that_is_refused_for_a_moment_is_tried_again(path, monkeypatch, which):
    for data in (b"a", b"b", b"c"):
        write(data, path, generations=2)
    refuse_renames(monkeypatch, lambda attempt: attempt in (which, which + 1))
    write(b"d", path, generations=2)
    assert contents(path.parent) == {"game": b"d", "game.1": b"c", "game.2": b"b"}


def test_a_rename_that_stays_refused_is_reported(path, monkeypatch):
    write(b"a", path)
    refuse_renames(monkeypatch, lambda attempt: True)
    with pytest.raises(SaveError, match="Access is denied"):
        write(b"b", path)
    assert contents(path.parent) == {"game": b"a"}


KILLED = """
import os, pathlib, sys
from engines.core.saves import write
left, replace = [None] * int(sys.argv[2]), os.replace
os.replace = lambda *paths: (left.pop(), replace(*paths)) if left else os._exit(9)
write(b"d", pathlib.Path(sys.argv[1]), generations=2)
"""


@pytest.mark.parametrize("renames", range(3))
def test_a_kill_at_any_moment_leaves_the_old_file_and_a_draft_that_is_swept(path, renames):
    for data in (b"a", b"b", b"c"):
        write(data, path, generations=2)
    command = [sys.executable, "-c", KILLED, path, str(renames)]
    assert subprocess.run(command, cwd=Path(__file__).parents[2]).returncode == 9
    assert path.read_bytes() == b"c"

    write(b"e", path, generations=2)
    young = list(path.parent.glob(f"*{DRAFT}"))
    assert young, "a young draft may be another window's"
    for draft in young:
        os.utime(draft, (0, 0))
    write(b"f", path, generations=2)
    assert contents(path.parent) == {"game": b"f", "game.1": b"e", "game.2": b"c"}


@posix
def test_a_new_file_follows_the_umask_and_an_old_one_keeps_its_mode(path):
    plain = path.with_name("plain")
    plain.touch()
    write(b"a", path)
    assert path.stat().st_mode == plain.stat().st_mode
    path.chmod(0o640)
    write(b"b", path, generations=1)
    assert {stat.S_IMODE(p.stat().st_mode) for p in (path, generation(path, 1))} == {0o640}


@posix
def test_a_link_is_written_through(path):
    link = path.with_name("link")
    link.symlink_to(path)
    write(b"a", link)
    assert link.is_symlink() and path.read_bytes() == b"a"


def test_a_read_only_file_is_left_alone(path, monkeypatch):
    path.write_bytes(b"a")
    monkeypatch.setattr(os, "access", lambda *_: False)  # The tests may run as root.
    with pytest.raises(SaveError, match="It is read-only"):
        write(b"b", path)
    assert path.read_bytes() == b"a"


@pytest.mark.parametrize("name", [".", "missing/game", "a\0b", "x" * 300])
def test_an_impossible_path_is_refused(tmp_path, name):
    with pytest.raises(SaveError, match="Cannot write"):
        write(b"a", tmp_path / name)
    assert contents(tmp_path) == {}
