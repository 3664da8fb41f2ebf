"""Component sets: TOML files in which every value says where it came from."""

import re
import tomllib
from collections import Counter
from collections.abc import Callable, Iterator
from copy import deepcopy
from enum import StrEnum
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import Struct

from engines.core.errors import ComponentError

C = TypeVar("C")

FORMAT = 1
LARGEST_SET = 2 * 1024 * 1024
LARGEST_NUMBER = 100_000


class Source(StrEnum):
    RULEBOOK = "rulebook"
    PUBLIC = "public"
    STAND_IN = "stand-in"
    OWNER = "owner"
    """The source of a value typed in by somebody who has the box."""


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
            for field in _fields_of(type(self))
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
        for place, value in _values_in(self):
            if isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER:
                raise ValueError(f"{place} is out of range: the limit is {LARGEST_NUMBER:,}")
            if isinstance(value, Sourced):
                for field in sorted(value.sources.keys() - value.__struct_fields__):
                    raise ValueError(f"{place}.sources names {field!r}, which is not a field there")
        self.check()

    def check(self) -> None: ...


# msgspec evaluates a class's annotations anew each time that it is asked.
_fields_of: Callable[[Any], tuple[msgspec.structs.FieldInfo, ...]] = cache(msgspec.structs.fields)


def _is_set(value: object, field: msgspec.structs.FieldInfo) -> bool:
    makes_default = field.default_factory is not msgspec.NODEFAULT
    return bool(value != (field.default_factory() if makes_default else field.default))


def components_in(value: object) -> list[tuple[str, Sourced]]:
    """Every component within `value`, with its dotted place in the file."""
    return [(place, found) for place, found in _values_in(value) if isinstance(found, Sourced)]


def _values_in(value: object, place: str = "") -> Iterator[tuple[str, object]]:
    yield place, value
    children: list[tuple[object, object]] = []
    if isinstance(value, Struct):
        children = [(field, getattr(value, field)) for field in value.__struct_fields__]
    elif isinstance(value, dict):
        children = list(value.items())
    elif isinstance(value, list | tuple):
        children = list(enumerate(value))
    for key, child in children:
        yield from _values_in(child, f"{place}.{key}" if place else str(key))


def count_sources(components: object) -> Counter[Source]:
    return Counter(
        component.source_of(field)
        for _, component in components_in(components)
        for field in component.printed_fields()
    )


def parse_toml(text: str, name: str) -> dict[str, Any]:
    try:
        return tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        raise ComponentError(f"{name} is not valid TOML: {error}.") from None


def game_of(data: dict[str, Any], name: str) -> str:
    game = data.get("game")
    if not isinstance(game, str):
        raise ComponentError(f'{name} is not a component set: it has no line `game = "..."`.')
    return game


def decode_components(data: dict[str, Any], kind: type[C], name: str) -> C:
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise ComponentError(f"{name} needs the line `format = {FORMAT}` above its first table.")
    if version > FORMAT:
        raise ComponentError(f"{name} is in format {version}; this Boardroom reads up to {FORMAT}.")
    try:
        return msgspec.convert(data, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise ComponentError(f"{name}: {_with_keys(str(error), data, kind)}.") from None
    except Exception as error:
        # A game's `check` stumbled over the values before it could judge them.
        raise ComponentError(f"{name} cannot be played: its check met {error!r}.") from error


def _with_keys(message: str, data: dict[str, Any], kind: type[Any]) -> str:
    """Name the table entry at fault in an error message, where msgspec writes only `[...]`."""
    problem, _, place = message.rpartition(" - at `")
    if not problem or not place.startswith("$."):
        return message.rstrip(".")
    trial = node = deepcopy(data)
    named = []
    for step in re.findall(r"\[\.\.\.\]|[^.\[\]`]+", place[2:]):
        if step == "[...]":
            for key, entry in list(node.items()):
                node.clear()
                node[key] = entry
                if _problem_in(trial, kind) == message:
                    break
            step = key
        named.append(step)
        node = node[int(step)] if isinstance(node, list) else node.get(step, {})
    return f"{'.'.join(named)}: {problem}"


def _problem_in(data: dict[str, Any], kind: type[Any]) -> str | None:
    try:
        msgspec.convert(data, kind, str_keys=True)
    except Exception as error:
        return str(error)
    return None
