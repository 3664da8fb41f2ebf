"""Component sets: TOML files in which every value says where it came from."""

import codecs
import tomllib
from collections import Counter
from enum import StrEnum
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from engines.core.errors import ComponentError
from engines.core.files import read_limited

C = TypeVar("C")

FORMAT = 1
LARGEST_SET = 2 * 1024 * 1024


class Source(StrEnum):
    RULEBOOK = "rulebook"
    PUBLIC = "public"
    STAND_IN = "stand-in"


class Sourced(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A component. `source` holds for each of its values that `sources` does not name."""

    source: Source
    sources: dict[str, Source] = {}

    def source_of(self, field: str) -> Source:
        return self.sources.get(field, self.source)

    def printed_fields(self) -> list[str]:
        """The fields that hold a value, as opposed to a default that means "none"."""
        return [
            field.name
            for field in msgspec.structs.fields(self)
            if field.name not in Sourced.__struct_fields__
            and (field.name in self.sources or _is_set(getattr(self, field.name), field))
        ]

    def stand_ins(self) -> list[str]:
        return [name for name in self.printed_fields() if self.source_of(name) is Source.STAND_IN]


class ComponentSet(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True):
    """A game's whole box. A subclass raises `ValueError` from `check` if it cannot be played."""

    game: str
    format: int

    def __post_init__(self) -> None:
        for place, component in components_in(self):
            for field in component.sources.keys() - component.__struct_fields__:
                raise ValueError(f"{place}.sources names {field!r}, which is not one of its fields")
        self.check()

    def check(self) -> None: ...


def _is_set(value: object, field: msgspec.structs.FieldInfo) -> bool:
    makes_default = field.default_factory is not msgspec.NODEFAULT
    return bool(value != (field.default_factory() if makes_default else field.default))


def components_in(value: object, place: str = "") -> list[tuple[str, Sourced]]:
    """Every component within `value`, with its dotted place in the file."""
    children: list[tuple[object, object]] = []
    if isinstance(value, Struct):
        children = [(field, getattr(value, field)) for field in value.__struct_fields__]
    elif isinstance(value, dict):
        children = list(value.items())
    elif isinstance(value, list | tuple):
        children = list(enumerate(value))
    found = [(place, value)] if isinstance(value, Sourced) else []
    for key, child in children:
        found += components_in(child, f"{place}.{key}" if place else str(key))
    return found


def count_sources(components: object) -> Counter[Source]:
    return Counter(
        component.source_of(field)
        for _, component in components_in(components)
        for field in component.printed_fields()
    )


def read_toml(path: Path) -> dict[str, Any]:
    """Read a file as editors really save it: UTF-8 or UTF-16, with or without a mark."""
    data = read_limited(path, LARGEST_SET, ComponentError)
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode("utf-16" if wide else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise ComponentError(f"{path.name}, line {line}: not UTF-8; save it as UTF-8.") from None
    return parse_toml(text.replace("\r\n", "\n").replace("\r", "\n"), path.name)


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ComponentError(f"{name} is not valid TOML: {error}.") from None


def decode_components(data: dict[str, Any], kind: type[C], name: str) -> C:
    version = data.get("format")
    if isinstance(version, int) and version > FORMAT:
        raise ComponentError(f"{name} is in format {version}; this Boardroom reads up to {FORMAT}.")
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise ComponentError(f"{name}: {_with_keys(str(error), data, kind)}.") from None


def _with_keys(message: str, data: dict[str, Any], kind: type[Any]) -> str:
    """msgspec writes `[...]` for a table's key. Find the entry that fails alone, and name it."""
    problem, _, place = message.partition(" - at `$.")
    section, gap, rest = place.partition("[...]")
    if not place:
        return message
    if gap and isinstance(data.get(section), dict):
        field = next(f for f in msgspec.structs.fields(kind) if f.encode_name == section)
        for key, entry in data[section].items():
            try:
                msgspec.convert({key: entry}, field.type, str_keys=True)
            except msgspec.ValidationError:
                place = f"{section}.{key}{rest}"
                break
    return f"{place.rstrip('`')}: {problem}"
