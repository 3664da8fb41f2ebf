"""Sets as they are passed on: in box files, with their pictures."""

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


def write_box(path: Path, components: Any) -> str:
    """Write a set with its pictures, and say which of them were left out, if any."""
    data, remark = as_box(components, path.name)
    own_sets.write(path, data)
    return remark


def as_box(components: Any, name: str) -> tuple[bytes, str]:
    found = stored_pictures(components)
    data = files.as_box(components, found, name)
    missing = [place for place, picture in components.pictures.items() if picture not in found]
    if not missing:
        return data, ""
    others = [counted(len(missing) - MOST_NAMED, "other")] * (len(missing) > MOST_NAMED)
    return data, (
        f"{name} lacks {counted(len(missing), 'picture')} that this computer does not have: "
        f"{listed([*missing[:MOST_NAMED], *others])}."
    )


def stored_pictures(components: Any) -> dict[str, bytes]:
    """Those of a set's pictures that this computer has, undamaged."""
    found = {}
    for name in set(components.pictures.values()):
        with suppress(ComponentError):
            data = read_bytes(pictures.path_of(name), box_files.LARGEST_BOX, ComponentError)
            if name_for(data) == name:
                found[name] = data
    return found
