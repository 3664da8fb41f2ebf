"""A set as a person lays it out: tables of entries, and lists of single values."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import inspect

from engines.core.components import Key, Place
from engines.sets import shapes
from engines.sets.shapes import Shape


class Table(NamedTuple):
    place: Place
    shape: Shape
    value: Any
    apart: frozenset[str]
    """The fields, of the whole or of each entry, that are tables of their own."""

    @property
    def entry(self) -> Shape | None:
        """The shape of an entry. None for a table of single values, such as a game's limits."""
        return shapes.element(self.shape)

    @property
    def is_numbered(self) -> bool:
        return self.entry is not None and not isinstance(self.shape, inspect.DictType)

    @property
    def entries(self) -> dict[Key, Any]:
        return dict(enumerate(self.value) if self.is_numbered else self.value.items())


def tables_in(shape: Shape, value: Any, place: Place = ()) -> Iterator[Table]:
    """The tables of a set, each before those within it."""
    shape = shapes.narrow(shape, value)
    each = shapes.element(shape)
    if value is None:
        value = {} if each is None or isinstance(shape, inspect.DictType) else []
    parts = shapes.parts(shape, value)
    if each is None:
        parts = [
            it for it in parts if it.key not in (shapes.PROVENANCE if place else shapes.HEADING)
        ]
        inner = [it for it in parts if is_table(it.shape) or (not place and _is_struct(it.shape))]
        if len(inner) < len(parts):
            yield Table(place, shape, value, frozenset(str(it.key) for it in inner))
        for part in inner:
            yield from tables_in(part.shape, part.value, (*place, part.key))
    elif is_split(shape):
        for part in parts:
            yield from tables_in(part.shape, part.value, (*place, part.key))
    else:
        fields = getattr(shapes.narrow(each, None), "fields", ())
        apart = frozenset(field.encode_name for field in fields if _is_register(field.type))
        yield Table(place, shape, value, apart)
        for part in parts if apart else ():
            for it in shapes.parts(part.shape, part.value):
                if it.key in apart:
                    yield from tables_in(it.shape, it.value, (*place, part.key, it.key))


def is_table(shape: Shape) -> bool:
    """Whether this may grow, by entries that each hold several values."""
    each = shapes.element(shapes.narrow(shape, None))
    return each is not None and not shapes.is_scalar(each)


def is_split(shape: Shape) -> bool:
    """Whether this holds a few lists of lists, each of which is best seen as a table."""
    table = shapes.narrow(shape, None)
    if not isinstance(table, inspect.DictType) or not shapes.words(table.key_type):
        return False
    each = shapes.element(shapes.narrow(table.value_type, None))
    return each is not None and is_table(each)


def name_of(place: Place) -> str:
    """A place in words, such as "small side sites"."""
    steps = (str(key + 1) if isinstance(key, int) else key.replace("_", " ") for key in place)
    return " ".join(steps)


def title_at(shape: Shape, data: Any, place: Place) -> str:
    """A table as the editor calls it, such as "Map for 1 or 2 sites"."""
    return joined(titles_at(shape, data, place))


def titles_at(shape: Shape, data: Any, place: Place) -> list[str]:
    """One for each step, from the first that has a title. Those before it only group the data."""
    steps = []
    for key in place:
        _, shape, data = shapes.part_at(shape, {} if data is None else data, (key,))
        steps.append((key, shape))
    first = next((n for n, (_, it) in enumerate(steps) if shapes.legend(it).title), 0)
    return [shapes.title_of(*step) for step in steps[first:]]


def joined(titles: Sequence[str]) -> str:
    """As one phrase. A title such as "AI cards" keeps its capitals."""
    rest = (it if it[1:2].isupper() else it[:1].lower() + it[1:] for it in titles[1:])
    return " ".join([*titles[:1], *rest])


def _is_struct(shape: Shape) -> bool:
    return isinstance(shapes.narrow(shape, None), inspect.StructType)


def _is_register(shape: Shape) -> bool:
    """Whether this holds entries under ids of the owner's choice, which cannot be columns."""
    table = shapes.narrow(shape, None)
    return (
        isinstance(table, inspect.DictType)
        and isinstance(shapes.narrow(table.key_type, None), inspect.StrType)
        and _is_struct(table.value_type)
    )
