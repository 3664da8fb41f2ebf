"""The player's own component sets, each a TOML file named after it."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path
from typing import Any

from desktop.bridge.storage.folders import pictures_folder, sets_folder
from engines.core.errors import ComponentError
from engines.core.files import cause_of, write_atomically
from engines.registry import find_game
from engines.sets import files

STANDARD = "Standard set"
LONGEST_NAME = 40
WINDOWS_DEVICE = r"^(con|prn|aux|nul|con(in|out)\$|(com|lpt)[\d¹²³]) *(\.|$)"
UNFIT_FOR_A_FILE = re.compile(r'[<>:"/\\|?*\x00-\x1f]|^\.|\.$|' + WINDOWS_DEVICE, re.I)


def names(game_id: str) -> list[str]:
    return sorted((path.stem for path in sets_folder(game_id).glob("*.toml")), key=str.casefold)


def load(game_id: str, name: str) -> Any:
    return read(game_id, path_of(game_id, name))


def read(game_id: str, path: Path, code_page: str = "") -> Any:
    """Read a set from any of its kinds of file, and store the pictures that came with it."""
    return taken_in(files.read(path, find_game, game_id, code_page))


def taken_in(found: files.SetFile) -> Any:
    """The set, once its pictures are stored."""
    for name, data in found.pictures.items():
        store(pictures_folder() / name, data)
    return found.components


def store(path: Path, data: bytes) -> None:
    """Write a file in the data folder, where the folders above it may not exist yet."""
    with suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
    write(path, data)


def write(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        raise ComponentError(f"Cannot write {path}: {cause_of(error)}.") from None


def folded(name: str) -> str:
    """A key that is equal for two names that some file system, or a reader, would take for one."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).upper().casefold())


def path_of(game_id: str, name: str) -> Path:
    """A stored set keeps its name, even one that another system would refuse."""
    is_unfit = UNFIT_FOR_A_FILE.search(name) and name not in names(game_id)
    if not 0 < len(name) <= LONGEST_NAME or name == STANDARD or is_unfit:
        raise ComponentError(
            f"Give the set a name of its own, of up to {LONGEST_NAME} characters, that would do "
            'for a file: none of < > : " / \\ | ? *.'
        )
    return sets_folder(game_id) / f"{name}.toml"
