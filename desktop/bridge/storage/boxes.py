"""Sets as they are passed on: in box files, with their pictures."""

from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from desktop.bridge.storage import own_sets, pictures
from engines.core.errors import ComponentError
from engines.core.files import read_bytes
from engines.core.wording import counted, listed
from engines.sets import box_files, files
from engines.sets.pictures import name_for

SUFFIX = box_files.SUFFIX
MOST_NAMED = 5


def write_box(path: Path, components: Any, at_hand: Mapping[str, bytes] | None = None) -> str:
    """Write a set with its pictures, `at_hand` or stored, and say which were left out, if any."""
    found = dict(at_hand or {})
    for name in set(components.pictures.values()) - found.keys():
        with suppress(ComponentError):
            data = read_bytes(pictures.path_of(name), box_files.LARGEST_BOX, ComponentError)
            if name_for(data) == name:
                found[name] = data
    own_sets.write(path, files.as_box(components, found, path.name))
    missing = [place for place, name in components.pictures.items() if name not in found]
    if not missing:
        return ""
    others = [counted(len(missing) - MOST_NAMED, "other")] * (len(missing) > MOST_NAMED)
    return (
        f"{path.name} lacks {counted(len(missing), 'picture')} that this computer does not have: "
        f"{listed([*missing[:MOST_NAMED], *others])}."
    )


def read_box(game_id: str, path: Path) -> Any:
    """Read a set for this game, and store its pictures."""
    return own_sets.read(game_id, path)
