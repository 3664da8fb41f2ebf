"""Where each single value of a set came from, and how that changes when the set is edited.

Everything here works on plain data, so that it holds for a draft that cannot be played yet.
"""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from msgspec import inspect

from engines.core.components import Place, Source, dotted, source_within
from engines.sets import shapes
from engines.sets.lineage import Lineage
from engines.sets.shapes import Shape


class Value(NamedTuple):
    """A number, a word or a flat list of them, or the kind of an effect."""

    place: Place
    content: Any
    source: str
    depth: int
    """The length of the place of the component that holds it."""
    is_default: bool = False
    """It counts only because the component's `sources` name it."""


class _Holder(NamedTuple):
    depth: int
    source: str
    sources: Mapping[str, Any]

    def names(self, place: Place) -> bool:
        return bool(self.sources) and dotted(place[self.depth :]) in self.sources

    def value(self, place: Place, content: Any, is_default: bool = False) -> Value:
        source = source_within(place[self.depth :], self.source, self.sources)
        return Value(place, content, str(source), self.depth, is_default)


def values_in(shape: Shape, data: Any, tables: Collection[Any] | None = None) -> list[Value]:
    """Every printed value of a set, or of some of its tables, in the order of the file."""
    return [
        value
        for table in shapes.parts(shape, data)
        if table.key not in shapes.HEADING and (tables is None or table.key in tables)
        for value in _walk(table.shape, table.value, (table.key,), None)
    ]


def count_sources(components: object) -> Counter[str]:
    values = values_in(shapes.shape_of(type(components)), shapes.plain(components))
    return Counter(value.source for value in values)


def claimed(shape: Shape, before: Any, after: Any) -> Any:
    """A copy of `after` in which each new or changed value, and no other, has become the owner's.

    A value keeps its source when it moves within a list. Where `after` itself gives a value
    another source than it had, as a spreadsheet may, that stands.
    """
    tables = [key for key in after if after[key] != before.get(key)]
    old = {value.place: value for value in values_in(shape, before, tables)}
    lineage, sources = Lineage(before, after), {}
    for value in values_in(shape, after, tables):
        component = value.place[: value.depth]
        was, now = lineage.pair(component)
        if was == now:
            continue
        earlier = old.get(lineage.old_place(value.place))
        source = earlier.source if earlier and earlier.content == value.content else Source.OWNER
        is_restated = isinstance(was, dict) and _statement(was) != _statement(now)
        if is_restated and earlier is not None and value.source != earlier.source:
            source = value.source
        sources[value.place] = source
    return with_sources(shape, after, sources)


def with_sources(shape: Shape, data: Any, sources: Mapping[Place, str]) -> Any:
    """A copy in which these values have these sources."""
    data, by_component = deepcopy(data), defaultdict(list)
    for value in values_in(shape, data, {place[0] for place in sources}):
        by_component[value.place[: value.depth]].append(value)
    for place, values in by_component.items():
        if any(value.place in sources for value in values):
            changed = [it._replace(source=str(sources.get(it.place, it.source))) for it in values]
            _state(shapes.part_at(shape, data, place).value, changed)
    return data


def _walk(shape: Shape, data: Any, place: Place, holder: _Holder | None) -> Iterator[Value]:
    meant = shapes.narrow(shape, data)
    if not shapes.legend(shape).is_printed:
        return
    if isinstance(meant, inspect.StructType) and isinstance(data, dict):
        if holder is not None and meant.tag_field and shapes.has_kinds(shape):
            yield holder.value((*place, meant.tag_field), meant.tag)
        yield from _walk_fields(meant, data, place, holder)
    elif not shapes.is_one_value(shape, data) and (parts := shapes.parts(shape, data)):
        for part in parts:
            yield from _walk(part.shape, part.value, (*place, part.key), holder)
    elif holder is not None:
        yield holder.value(place, data)


def _walk_fields(
    shape: inspect.StructType, data: dict[str, Any], place: Place, holder: _Holder | None
) -> Iterator[Value]:
    if is_component := shapes.is_component(shape):
        holder = _Holder(len(place), *_statement(data))
    for field in shape.fields:
        name, default = field.encode_name, shapes.default_of(field)
        if is_component and name in shapes.PROVENANCE:
            continue
        if field.required or data.get(name, default) != default:
            yield from _walk(field.type, data.get(name), (*place, name), holder)
        elif holder and holder.names((*place, name)) and shapes.legend(field.type).is_printed:
            yield holder.value((*place, name), default, is_default=True)


def _statement(component: dict[str, Any]) -> tuple[str, Mapping[str, Any]]:
    sources = component.get("sources")
    return component.get("source", Source.OWNER), sources if isinstance(sources, dict) else {}


def _state(component: dict[str, Any], values: list[Value]) -> None:
    """Write the values' sources into their component, in few words."""
    depth = values[0].depth
    kinds = {value.source for value in values}
    source = min(kinds) if len(kinds) == 1 else str(_statement(component)[0])
    sources = dict(_exceptions(values, depth, source))
    for value in values:
        if value.is_default and value.source == Source.STAND_IN:
            sources[dotted(value.place[depth:])] = value.source
    component["source"] = source
    component.pop("sources", None)
    if sources:
        component["sources"] = sources


def _exceptions(values: list[Value], level: int, inherited: str) -> Iterator[tuple[str, str]]:
    groups = defaultdict(list)
    for value in values:
        groups[value.place[: level + 1]].append(value)
    for place, group in groups.items():
        counts = Counter(value.source for value in group)
        # A field stays a stand-in until all of it is not, so that the table's footnotes are true.
        usual = str(Source.STAND_IN) if Source.STAND_IN in counts else counts.most_common(1)[0][0]
        if usual != inherited:
            yield dotted(place[group[0].depth :]), usual
        if len(counts) > 1:
            yield from _exceptions(group, level + 1, usual)
