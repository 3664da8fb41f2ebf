"""A file that says what went wrong, for the player to keep or pass on. Nothing is sent."""

import io
import platform
import zipfile
from importlib import metadata
from pathlib import Path

import PySide6

from engines import Match, SaveError
from engines.core import saves
from engines.core.files import cause_of, write_atomically


def version() -> str:
    try:
        return metadata.version("boardroom")
    except metadata.PackageNotFoundError:
        return "(not installed)"


def write_report(path: Path, account: str, match: Match | None) -> None:
    facts = [
        f"Boardroom {version()}",
        f"Python {platform.python_version()}, PySide6 {PySide6.__version__}",
        platform.platform(),
        "",
        account,
    ]
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as report:
        if match is not None:
            try:
                report.writestr(f"game{saves.SUFFIX}", saves.encode(match))
            except Exception as error:
                facts.append(f"The game could not be saved: {error!r}")
        report.writestr("fault.txt", "\n".join(facts).encode(errors="replace"))
    try:
        write_atomically(path, packed.getvalue())
    except (OSError, ValueError) as error:
        raise SaveError(f"Cannot write {path}: {cause_of(error)}.") from None
