"""The owner's scans and photos. A set holds only their names, so a save does too."""

from pathlib import Path

from desktop.bridge.storage import own_sets
from desktop.bridge.storage.folders import pictures_folder
from engines.sets.pictures import name_for


def path_of(name: str) -> Path:
    return pictures_folder() / name


def keep(data: bytes) -> str:
    """Store a JPEG or a PNG, and give the name by which a set refers to it."""
    name = name_for(data)
    own_sets.store(path_of(name), data)
    return name
