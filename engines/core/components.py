"""Component sets: TOML files in which every value says where it came from."""

import tomllib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from enum import StrEnum
from functools import cache
from typing import Annotated, Any, TypeAlias, TypeVar

import msgspec
from msgspec import Meta, Struct

from engines.core.errors import ComponentError, WrongValues
from engines.core.fields import legend_of
from engines.core.mistakes import explain

C = TypeVar("C")
Key: TypeAlias = str | int
Place: TypeAlias = tuple[Key, ...]
"""The way to a value, such as `("buildings", "bakery", "cost")`."""
PictureName: TypeAlias = Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\.(jpg|png)\Z")]
"""A picture is named after its content, so a name never comes to mean another picture."""

FORMAT = 2
LARGEST_SET = 2 * 1024 * 1024
LARGEST_NUMBER = 100_000


class Source(StrEnum):
    RULEBOOK = "rulebook"
    PUBLIC = "public"
    STAND_IN = "stand-in"
    OWNER = "owner"
    """The source of a value typed in or confirmed by somebody who has the box."""


def dotted(place: Iterable[Key]) -> str:
    return ".".join(map(str, place))


def is_within(place: Place, whole: Place) -> bool:
    return place[: len(whole)] == whole


def source_within(path: Sequence[Key], source: Any, sources: Mapping[str, Any]) -> Any:
    """The source of a component's value: that of the longest part of its path that is named."""
    named = (dotted(path[:length]) for length in range(len(path), 0, -1)) if sources else ()
    return next((sources[name] for name in named if name in sources), source)


class Sourced(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A component. `source` holds for each of its values that `sources` does not name."""

    source: Source
    sources: dict[str, Source] = {}
    """By field, or by the dotted path to a part of one."""

    def source_of(self, *path: Key) -> Source:
        return Source(source_within(path, self.source, self.sources))

    def stand_ins(self) -> list[str]:
        """The fields that hold a stand-in. A default that means "none" is no value."""
        named = {key.partition(".")[0] for key, it in self.sources.items() if it is Source.STAND_IN}
        return [
            field.name
            for field in _printed_fields(type(self))
            if field.name in named
            or (self.source_of(field.name) is Source.STAND_IN and _is_set(self, field))
        ]


class ComponentSet(
    Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, dict=True, omit_defaults=True
):
    """A game's whole box."""

    game: str
    format: int
    pictures: dict[str, PictureName] = {}
    """The owner's scans and photos, by the dotted place of the card or board that each shows."""

    def faults(self) -> Iterable[str]:
        """What the rules cannot play. Each begins with the dotted place of the entry at fault."""
        return ()

    def flaws(self) -> Iterable[str]:
        """What can be played but is surely a slip, worded like `faults`. The check reports it."""
        return ()


@cache
def _printed_fields(kind: Any) -> list[msgspec.structs.FieldInfo]:
    return [
        field
        for field in msgspec.structs.fields(kind)
        if field.name not in Sourced.__struct_fields__ and legend_of(field.type).is_printed
    ]


def _is_set(component: Sourced, field: msgspec.structs.FieldInfo) -> bool:
    makes_default = field.default_factory is not msgspec.NODEFAULT
    default = field.default_factory() if makes_default else field.default
    return bool(getattr(component, field.name) != default)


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
    """A set that can be played, or a `ComponentError` with its first fault."""
    components = decode_unchecked(data, kind, name)
    if faults := faults_of(components):
        raise WrongValues(f"{name}: {faults[0]}.", faults)
    return components


def decode_unchecked(data: dict[str, Any], kind: type[C], name: str) -> C:
    """A set whose values are each of the right kind, though the rules may be unable to play it."""
    version = data.get("format")
    if type(version) is not int or version < 1:
        raise ComponentError(f"{name} needs the line `format = {FORMAT}` above its first table.")
    if version > FORMAT:
        raise ComponentError(f"{name} is in format {version}; this Boardroom reads up to {FORMAT}.")
    try:
        # Each format has only added to the one before it.
        components = msgspec.convert(data | {"format": FORMAT}, kind, str_keys=True)
    except msgspec.ValidationError as error:
        raise ComponentError(f"{name}: {explain(str(error), data, kind)}.") from None
    for fault in _unfit_values(components):
        raise ComponentError(f"{name}: {fault}.")
    return components


def faults_of(components: Any) -> list[str]:
    found: list[str] = []
    try:
        for fault in components.faults():
            found.append(fault)
    except Exception as error:
        # A later test may stumble over what an earlier one has reported.
        return found or [f"its check met {error!r}"]
    return found


def plays_alike(one: ComponentSet, other: ComponentSet) -> bool:
    """Whether two sets differ in nothing but their pictures."""
    return msgspec.structs.replace(one, pictures=other.pictures) == other


def _unfit_values(components: object) -> Iterator[str]:
    for place, value in _values_in(components):
        if isinstance(value, int | float) and not abs(value) <= LARGEST_NUMBER:
            yield f"{place} is out of range: the limit is {LARGEST_NUMBER:,}"
        if isinstance(value, Sourced):
            for path in value.sources:
                if path.partition(".")[0] not in value.__struct_fields__:
                    yield f"{place}.sources names {path!r}, which is not a field there"
