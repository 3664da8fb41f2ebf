"""Reads the files in a game's `scenarios` folder."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from typing import TypeVar

import msgspec

from engines.core.errors import SetupError

T = TypeVar("T")


def folder_of(game: str) -> Traversable:
    return files(f"engines.{game}") / "scenarios"


def read(file: Traversable, kind: type[T]) -> T:
    decode = msgspec.json.decode if file.name.endswith(".json") else msgspec.toml.decode
    try:
        return decode(file.read_bytes(), type=kind)
    except msgspec.DecodeError as error:
        raise SetupError(f"{file.name}: {error}.") from None
