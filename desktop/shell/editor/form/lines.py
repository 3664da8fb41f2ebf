"""Which lines a form has. They follow from the set's types, so no game writes one."""

import re
from collections.abc import Collection, Iterator
from enum import Enum, auto
from typing import Any, NamedTuple

from msgspec import inspect

from engines.core.components import Key, Place, is_within
from engines.sets import shapes
from engines.sets.draft import Draft
from engines.sets.shapes import Part, Shape

DOTTED = re.compile(r"(?<![\w'\"])[a-z_]+(\.[\w-]+)*")
FEW_FIELDS = 5
"""A group with no more than these shows even its empty ones."""


class Role(Enum):
    VALUE = auto()
    KIND = auto()
    """The choice of an effect's kind, which heads that effect's values."""
    GROUP = auto()


class Line(NamedTuple):
    role: Role
    place: Place
    title: str
    depth: int
    shape: Shape
    value: Any
    is_removable: bool = False
    can_grow: bool = False
    unset: tuple[Part, ...] = ()
    """The group's fields that have no line, and can be given one."""
    included: int = 0
    """How much of the stored total is another field's, and is left out of `value`."""

    @property
    def value_place(self) -> Place:
        """Where the set's sources know it."""
        meant = shapes.narrow(self.shape, self.value)
        tag_field = getattr(meant, "tag_field", None) if self.role is Role.KIND else None
        return (*self.place, tag_field) if tag_field else self.place


def lines_of(draft: Draft, root: Place, title: str, wanted: Collection[Place]) -> list[Line]:
    """An empty field has a line only if it is `wanted`, or in a small group."""
    way = [draft.at(root[:length]) for length in range(1, len(root) + 1)]
    if any(_is_traced(part.shape) for part in way):
        return []
    return list(_lines(draft, root, way[-1], title, 0, False, wanted))


def name_of(draft: Draft, place: Place) -> str:
    """What to call an entry: by its name, or else by where it is."""
    part = draft.at(place)
    name = part.value.get("name") if isinstance(part.value, dict) else None
    if isinstance(name, str) and name:
        return name
    if isinstance(place[-1], int) and not shapes.legend(part.shape).title:
        return f"{name_of(draft, place[:-1])} {place[-1] + 1}"
    if str(place[-1]).isdecimal() and not shapes.legend(part.shape).title:
        return f"{name_of(draft, place[:-1])} {place[-1]}"
    return shapes.title_of(place[-1], part.shape)


def in_words(draft: Draft, finding: str) -> str:
    """With each dotted place as the editor labels it."""

    def words(found: re.Match[str]) -> str:
        place = draft.nearest(found[0])
        if not place or not ("." in found[0] or found.start() == 0):
            return found[0]
        ends = [n for n in range(1, len(place) + 1) if n == len(place) or isinstance(place[n], str)]
        return " › ".join(name_of(draft, place[:end]) for end in ends)

    return DOTTED.sub(words, finding)


def _is_traced(shape: Shape) -> bool:
    """Whether it is only a matter of drawing, which nobody would type."""
    return shapes.legend(shape).is_drawn and not shapes.legend(shape).is_printed


def _lines(
    draft: Draft,
    place: Place,
    part: Part,
    title: str,
    depth: int,
    is_removable: bool,
    wanted: Collection[Place],
) -> Iterator[Line]:
    shape, value = part.shape, part.value
    meant = shapes.narrow(shape, value)
    line = Line(Role.GROUP, place, title, depth, shape, value, is_removable)
    if shapes.is_one_value(shape, value) or not isinstance(value, dict | list | None):
        yield _without_included(draft, line._replace(role=Role.VALUE))
        return
    children = [it for it in draft.children(place) if not _is_traced(it.shape)]
    if allowed := shapes.legend(shape).only:
        children = [it for it in children if it.key in allowed or it.value]
    empty = _empty_fields(meant, children)
    is_small = len(children) <= FEW_FIELDS and all(shapes.is_scalar(it.shape) for it in empty)
    if empty and all(type(it.value) is int for it in children):
        wanted = [*wanted, *_used_alike(draft, place)]
    unset = [
        it
        for it in empty
        if not is_small and not any(is_within(at, (*place, it.key)) for at in wanted)
    ]
    grows = draft.can_grow(place)
    role = Role.KIND if shapes.has_kinds(shape) else Role.GROUP
    yield line._replace(role=role, can_grow=grows or value is None, unset=tuple(unset))
    for child in children:
        if child not in unset:
            may_go = grows or (
                is_optional_field(meant, child.key) and isinstance(child.value, dict)
            )
            name = shapes.title_of(child.key, child.shape)
            yield from _lines(draft, (*place, child.key), child, name, depth + 1, may_go, wanted)


def _without_included(draft: Draft, line: Line) -> Line:
    if not (field := shapes.legend(line.shape).includes):
        return line
    included = draft.at((*line.place[:-1], field)).value
    if not (isinstance(line.value, int) and isinstance(included, int)):
        return line
    return line._replace(value=max(0, line.value - included), included=included)


def _used_alike(draft: Draft, bundle: Place) -> set[Place]:
    """The goods that other cards have in this bundle, which the printed card may have too."""
    others = (value.place for value in draft.values_within(bundle[:1]))
    return {(*bundle, place[-1]) for place in others if bundle[2:] and place[2:-1] == bundle[2:]}


def _empty_fields(shape: Shape, children: list[Part]) -> list[Part]:
    fields = shape.fields if isinstance(shape, inspect.StructType) else ()
    defaults = {it.encode_name: shapes.default_of(it) for it in fields if not it.required}
    return [it for it in children if it.key in defaults and _is_nothing(it.value, defaults[it.key])]


def _is_nothing(value: Any, default: Any) -> bool:
    """A default such as "once" or 1 says something, so it keeps its line."""
    is_empty = not (any(value.values()) if isinstance(value, dict) else value)
    return bool(value == default) and is_empty


def is_optional_field(shape: Shape, key: Key) -> bool:
    fields = shape.fields if isinstance(shape, inspect.StructType) else ()
    return any(it.encode_name == key and not it.required for it in fields)
