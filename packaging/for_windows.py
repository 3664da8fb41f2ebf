"""A per-user NSIS installer: built on Windows, or on Linux through wine."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from licences import File, frozen, write_notices
from workshop import (
    BUILD,
    DIST,
    HERE,
    ICONS,
    PROJECT,
    ROOT,
    VERSION,
    fresh,
    need,
    recipe,
    run,
)

APT = "On Debian: apt-get install nsis wine wine64 binutils-mingw-w64-x86-64"
PYTHON, PREFIX = BUILD / "windows-python", BUILD / "wine"
SITE = PYTHON / "Lib" / "site-packages"
# pip judges a dependency's conditions by the system that it runs on, so these are named.
PYINSTALLER = ("pyinstaller", "pefile", "pywin32-ctypes")


def build() -> list[Path]:
    if sys.platform == "win32":
        makensis = need("makensis", "Install NSIS, and put its folder on the PATH.")
        run(sys.executable, *recipe("windows"))
    else:
        makensis = need("makensis", APT)
        _freeze_under_wine()
    app, installer = BUILD / "windows" / "boardroom", DIST / f"Boardroom-{VERSION}-setup.exe"
    contents = frozen("windows")
    contents.files.append(File("uninstall.exe", "NSIS", "EXECUTABLE"))
    write_notices(app, contents)
    names = {"VERSION": VERSION, "APP": app, "ICON": ICONS / "boardroom.ico", "OUT": installer}
    defines = [f"-D{name}={value}" for name, value in names.items()]
    run(makensis, "-V2", *defines, HERE / "windows" / "installer.nsi")
    return [installer]


def _freeze_under_wine() -> None:
    need("wine", APT)
    path = ";".join(f"Z:{folder}" for folder in (PYTHON, PYTHON / "Library" / "bin"))
    env = os.environ | {
        "WINEPREFIX": str(PREFIX),
        "WINEPATH": path.replace("/", "\\"),
        "WINEDLLOVERRIDES": "mscoree,mshtml=",
        "WINEDEBUG": "-all,err+module",
    }
    if not PYTHON.exists():
        _fetch(PYTHON, "python=3.11")
        # Windows would take `lib` and `Lib` for one folder.
        shutil.rmtree(PYTHON / "lib", ignore_errors=True)
    pip = (sys.executable, "-m", "pip", "install", "--quiet", "--upgrade", "--target", SITE)
    wheels = ("--platform", "win_amd64", "--python-version", "3.11", "--only-binary=:all:")
    run(*pip, *wheels, *PROJECT["dependencies"], *PYINSTALLER)
    about = f"Metadata-Version: 2.1\nName: boardroom\nVersion: {VERSION}\n"
    (fresh(SITE / "boardroom.dist-info") / "METADATA").write_text(about, "utf-8")
    if not PREFIX.exists():
        run("wineboot", "-i", env=env)
        run("wine", "winecfg", "-v", "win10", env=env)
        _lend_wine_icu()
    command = ["wine", str(PYTHON / "python.exe"), *recipe("windows")]
    # Through a pipe: under wine, Python dies if its output is a file.
    result = subprocess.run(command, cwd=ROOT, env=env, input="", capture_output=True, text=True)
    print(result.stdout, result.stderr, file=sys.stderr)
    if result.returncode:
        sys.exit("PyInstaller failed under wine, for the reason above.")


def _fetch(folder: Path, *packages: str) -> None:
    micromamba = need("micromamba", "It fetches Python for Windows from conda-forge.")
    source = ("--platform", "win-64", "-c", "conda-forge")
    run(micromamba, "create", "-y", "-q", "-p", folder, *source, *packages)


def _lend_wine_icu() -> None:
    """Qt needs the icuuc.dll of Windows itself, which wine lacks. This one is never shipped."""
    icu, system = BUILD / "icu", PREFIX / "drive_c" / "windows" / "system32"
    _fetch(icu, "--no-deps", "icu")
    (real,) = (icu / "Library" / "bin").glob("icuuc[0-9]*.dll")
    version = real.stem.removeprefix("icuuc")
    imported = re.findall(rb"ucnv_\w+", (SITE / "PySide6" / "Qt6Core.dll").read_bytes())
    names = sorted({name.decode() for name in imported})
    exports = "".join(f"{name} = {real.stem}.{name}_{version}\n" for name in names)
    (icu / "icuuc.def").write_text(f"EXPORTS\n{exports}", "utf-8")
    linker = need("x86_64-w64-mingw32-ld", APT)
    run(linker, "--shared", "-e", "0", "-o", system / "icuuc.dll", icu / "icuuc.def")
    for library in (real, real.with_stem(f"icudt{version}")):
        shutil.copy(library, system)
