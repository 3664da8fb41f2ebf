import json
import plistlib
import shutil
import struct
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
import shiboken6

PACKAGING = Path(__file__).parent.parent / "packaging"
CPU = {"x86_64": 0x01000007, "arm64": 0x0100000C}


@pytest.fixture(autouse=True)
def scripts(monkeypatch):
    monkeypatch.syspath_prepend(PACKAGING)


@pytest.fixture
def licences():
    return import_module("licences")


def write(path, text=""):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def install(site, name, files, licence=None):
    about = f"{name}-1.0.dist-info"
    write(site / about / "METADATA", f"Name: {name}\nVersion: 1.0\n")
    for file in files:
        write(site / file)
    if licence:
        files = [*files, f"{about}/licenses/LICENSE"]
        write(site / files[-1], licence)
    write(site / about / "RECORD", "".join(f"{file},,\n" for file in files))


@pytest.fixture
def ship(licences, tmp_path, monkeypatch):
    """Ships files from a made-up Python, and gives the licence texts for each of them."""
    monkeypatch.setenv("PATH", "")

    def ship(*files, spelt=str):
        contents = licences.Contents(
            python=spelt(tmp_path),
            site=spelt(tmp_path / "site"),
            standard_library=spelt(tmp_path / "Lib"),
            files=[
                licences.File(path.removeprefix("site/"), spelt(tmp_path / path), kind)
                for path, kind in files
            ],
        )
        licences.write_notices(tmp_path / "app", contents)
        folder = tmp_path / "app" / "licences"
        lines = (line.split(": ") for line in (folder / "CONTENTS.txt").read_text().splitlines())
        return {
            file: "".join((folder / name).read_text("utf-8") for name in names.split(", "))
            for file, names in lines
        }

    return ship


def test_a_wheel_gives_its_modules_its_licence(ship, tmp_path):
    install(tmp_path / "site", "dice", ["dice.py"], "Roll freely.")
    install(tmp_path / "site", "unshipped", ["unshipped.py"], "Other terms.")
    assert ship(("site/dice.py", "PYMODULE")) == {"dice.py": "Roll freely."}
    assert not list((tmp_path / "app" / "licences").glob("unshipped*"))


def test_every_file_without_a_licence_is_named_and_stops_the_build(ship, tmp_path):
    install(tmp_path / "site", "bare", ["bare.py"])
    with pytest.raises(SystemExit, match=r"(?s)bare\.py.*stray\.dll.*Lib/sqlite3\.dll"):
        ship(("site/bare.py", "PYMODULE"), ("stray.dll", "BINARY"), ("Lib/sqlite3.dll", "BINARY"))


def test_a_wheel_covers_only_the_libraries_that_its_licence_names(ship, tmp_path):
    named, unnamed = "libs/libpng16-1d1b.so.16", "libs/libx265-0a1b.so.2"
    install(tmp_path / "site", "pictures", [named, unnamed], "Ours, and LIBPNG.")
    assert ship((f"site/{named}", "BINARY")) == {named: "Ours, and LIBPNG."}
    with pytest.raises(SystemExit, match="libx265"):
        ship((f"site/{unnamed}", "BINARY"))


@pytest.mark.skipif(sys.platform == "win32", reason="Wine's paths are read on Linux.")
def test_a_conda_library_is_found_by_the_path_that_wine_gives(ship, tmp_path):
    write(tmp_path / "cache" / "info" / "licenses" / "COPYING", "Query freely.")
    record = {"name": "db", "version": "3", "files": ["bin/db.dll"]}
    record["extracted_package_dir"] = str(tmp_path / "cache")
    write(tmp_path / "conda-meta" / "db-3.json", json.dumps(record))
    shipped = ship(("bin/DB.dll", "BINARY"), spelt=lambda path: f"Z:{path}".replace("/", "\\"))
    assert shipped == {"bin/DB.dll": "Query freely."}


@pytest.mark.parametrize(
    ("file", "words"),
    [
        ("PySide6/Qt/lib/libicuuc.so.73", "Unicode, Inc."),
        ("Lib/_hashlib.pyd", "Apache License"),
        ("Lib/_ctypes.cpython-311-darwin.so", "Anthony Green"),
        ("_cffi_backend.cp311-win_amd64.pyd", "Anthony Green"),
        ("Lib/pyexpat.pyd", "Expat maintainers"),
        ("python311.dll", "Jean-loup Gailly"),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", "The FreeType Project"),
    ],
)
def test_code_inside_another_file_has_its_own_licence(ship, file, words):
    assert words in ship((file, "EXTENSION"))[file]


def test_the_index_names_exactly_the_kept_texts(licences):
    named = {text for group in licences.INDEX["kept"] for text in group["texts"]}
    assert named == {path.stem for path in licences.KEPT.glob("*.txt")}


def test_a_command_is_tried_again_and_its_arguments_are_never_shown(monkeypatch, capfd):
    workshop = import_module("workshop")
    monkeypatch.setattr(workshop, "RETRY_SECONDS", 0)
    statuses = [16, 16, 0, 1, 1, 0]
    monkeypatch.setattr(subprocess, "call", lambda *_, **__: statuses.pop(0))
    workshop.run("hdiutil", tries=6)
    with pytest.raises(SystemExit, match="xcrun failed with status 1") as failure:
        workshop.run("xcrun", "--password", "sesame", tries=2)
    assert statuses == [0]
    assert "sesame" not in str(failure.value) + "".join(capfd.readouterr())


@pytest.mark.skipif(sys.platform != "linux" or not shutil.which("objdump"), reason="Needs objdump.")
def test_the_linux_app_needs_the_newest_glibc_and_only_the_libraries_that_it_lacks(tmp_path):
    requirements = import_module("for_linux").requirements
    folder = Path(shiboken6.__file__).parent
    (library,) = folder.glob("libshiboken6*")
    shutil.copy(folder / "Shiboken.abi3.so", tmp_path)
    write(tmp_path / "notes.txt", "GLIBC_2.99")
    assert {library.name, "libc.so.6"} <= requirements(tmp_path)[1]

    (tmp_path / library.name).write_bytes(library.read_bytes().replace(b"C_2.14\0", b"C_2.77\0"))
    glibc, lacking = requirements(tmp_path)
    assert glibc == "2.77"
    assert library.name not in lacking


def mach_o(architecture, major, minor, old_style=False):
    version = major << 16 | minor << 8
    fields = (0x24, 16, version, 0) if old_style else (0x32, 24, 1, version, 0, 0)
    command = struct.pack(f"<{len(fields)}I", *fields)
    return struct.pack("<8I", 0xFEEDFACF, CPU[architecture], 0, 8, 1, len(command), 0, 0) + command


def universal(**parts):
    table = [struct.pack(">5I", CPU[name], 0, 64 * n, 64, 6) for n, name in enumerate(parts, 1)]
    header = struct.pack(">2I", 0xCAFEBABE, len(parts)) + b"".join(table)
    return b"".join(block.ljust(64, b"\0") for block in (header, *parts.values()))


def test_the_mac_app_asks_for_the_newest_system_that_a_binary_needs(tmp_path):
    pytest.importorskip("macholib")
    for_macos = import_module("for_macos")
    plist = write(tmp_path / "Contents" / "Info.plist")
    plist.write_bytes(plistlib.dumps({"CFBundleName": "Boardroom"}))
    for name, intel, arm in [("a", (10, 15, True), (11, 0)), ("b", (10, 9, True), (15, 2))]:
        both = universal(x86_64=mach_o("x86_64", *intel), arm64=mach_o("arm64", *arm))
        (tmp_path / name).write_bytes(both)
    for architecture, expected in [("x86_64", "10.15"), ("arm64", "15.2")]:
        for_macos.state_minimum(tmp_path, architecture)
        stated = {"CFBundleName": "Boardroom", "LSMinimumSystemVersion": expected}
        assert plistlib.loads(plist.read_bytes()) == stated

    (tmp_path / "thin").write_bytes(mach_o("arm64", 11, 0))
    with pytest.raises(SystemExit, match="thin is not built for macOS on x86_64"):
        for_macos.state_minimum(tmp_path, "x86_64")
