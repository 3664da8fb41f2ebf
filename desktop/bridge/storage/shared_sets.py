"""Adds a set that has been passed on to the player's own, without replacing any."""

import re
import unicodedata
from contextlib import suppress
from pathlib import Path

from msgspec import structs

from desktop.bridge.storage import own_sets
from desktop.bridge.storage.own_sets import LONGEST_NAME, STANDARD, UNFIT_FOR_A_FILE, folded
from desktop.bridge.storage.set_files import SetFiles, free_name
from engines.core.errors import ComponentError
from engines.sets.documents import as_toml
from engines.sets.files import SUFFIXES, SetFile

UNNAMED = "Shared set"
ENDINGS = re.compile(rf"({'|'.join(map(re.escape, (*SUFFIXES, '.zip')))}| ?\(\d{{1,2}}\))+$", re.I)
"""Suffixes, and the numbers that a browser gives to further downloads."""


def add(found: SetFile, path: Path) -> str:
    """Keep the set and its pictures, and give the set's name."""
    components = own_sets.taken_in(found)
    if not (name := twin_of(found)):
        name = name_for(found, path)
        SetFiles(found.game.id).save(name, components, is_another=True)
    return name


def twin_of(found: SetFile) -> str:
    """The name of an own set that is the same, down to the order of its cards, if there is one."""
    pictures, text = found.components.pictures, as_toml(found.components)
    for name in own_sets.names(found.game.id):
        with suppress(ComponentError):
            own = own_sets.load(found.game.id, name)
            if (
                own.pictures == pictures
                and as_toml(structs.replace(own, pictures=pictures)) == text
            ):
                return name
    return ""


def name_for(found: SetFile, path: Path) -> str:
    """A name after the file's, which no set or draft of the game has."""
    stem = unicodedata.normalize("NFC", ENDINGS.sub("", path.name))
    letters = "".join(letter if letter.isprintable() else " " for letter in stem)
    name = " ".join(UNFIT_FOR_A_FILE.sub(" ", letters).split())[:LONGEST_NAME].strip(". ")
    is_fit = name and folded(name) != folded(STANDARD) and not UNFIT_FOR_A_FILE.search(name)
    return free_name(found.game.id, name if is_fit else UNNAMED)
