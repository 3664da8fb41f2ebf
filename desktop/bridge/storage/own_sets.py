"""The player's own component sets, each a TOML file named after it."""

import re
import unicodedata
from pathlib import Path
from typing import Any

import engines
from desktop.bridge.storage.folders import sets_folder
from engines.core.errors import ComponentError
from engines.core.files import cause_of, write_atomically
from engines.registry import find_game
from engines.sets.documents import read_set

STANDARD = "Standard set"
LONGEST_NAME = 40
UNFIT_FOR_A_FILE = re.compile(
    r'[<>:"/\\|?*\x00-\x1f]|^\.|\.$|^(con|prn|aux|nul|com\d|lpt\d)$', re.I
)


def names(game_id: str) -> list[str]:
    return sorted((path.stem for path in sets_folder(game_id).glob("*.toml")), key=str.casefold)


def load(game_id: str, name: str) -> Any:
    return read(game_id, path_of(game_id, name))


def read(game_id: str, path: Path, code_page: str = "") -> Any:
    try:
        game, components = read_set(path, find_game, code_page)
    except engines.SetupError as error:
        raise ComponentError(f"{path.name}: {error}") from None
    if game.id != game_id:
        wanted = find_game(game_id).info.title
        raise ComponentError(f"{path.name} is a set for {game.info.title}, not for {wanted}.")
    return components


def write(path: Path, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except (OSError, ValueError) as error:
        raise ComponentError(f"Cannot write {path}: {cause_of(error)}.") from None


def folded(name: str) -> str:
    """A key that is equal for two names that some file system, or a reader, would take for one."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).upper().casefold())


def path_of(game_id: str, name: str) -> Path:
    if not 0 < len(name) <= LONGEST_NAME or name == STANDARD or UNFIT_FOR_A_FILE.search(name):
        raise ComponentError(
            f"Give the set a name of its own, of up to {LONGEST_NAME} characters, that would do "
            'for a file: none of < > : " / \\ | ? *.'
        )
    return sets_folder(game_id) / f"{name}.toml"
