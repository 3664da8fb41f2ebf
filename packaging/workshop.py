"""What the builds for all systems share: folders, icons and the PyInstaller run."""

import shutil
import subprocess
import sys
import time
import tomllib
from collections.abc import Mapping
from pathlib import Path

from PIL import Image
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage, QPainter
from PySide6.QtSvg import QSvgRenderer

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD, DIST = ROOT / "build", ROOT / "dist"
ICONS = BUILD / "icons"
LOGO = ROOT / "assets" / "icons" / "boardroom.svg"
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
VERSION: str = PROJECT["version"]
RETRY_SECONDS = 5


def run(*command: str | Path, env: Mapping[str, str] | None = None, tries: int = 1) -> None:
    for attempt in range(tries):
        time.sleep(attempt * RETRY_SECONDS)
        status = subprocess.call(command, cwd=ROOT, env=env, stdin=subprocess.DEVNULL)
        if not status:
            return
    # Only the program is named, since its arguments may hold a password.
    sys.exit(f"{Path(command[0]).name} failed with status {status}, for the reason above.")


def need(program: str, advice: str) -> str:
    return shutil.which(program) or sys.exit(f"This build needs {program}. {advice}")


def fresh(folder: Path) -> Path:
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def recipe(system: str) -> list[str]:
    """Python's arguments to freeze the app into build/SYSTEM/. Relative paths suit wine too."""
    places = ["--distpath", f"build/{system}", "--workpath", f"build/{system}-work"]
    return ["-m", "PyInstaller", "-y", "--log-level", "WARN", *places, "packaging/boardroom.spec"]


def draw_icons() -> None:
    image = QImage(1024, 1024, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        QSvgRenderer(str(LOGO)).render(painter)
    image.save(str(fresh(ICONS) / "large.png"))
    with Image.open(ICONS / "large.png") as logo:
        logo.save(ICONS / "boardroom.ico")
        logo.save(ICONS / "boardroom.icns")
        logo.resize((256, 256), Image.Resampling.LANCZOS).save(ICONS / "boardroom.png")
