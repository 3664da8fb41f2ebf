"""Whose each value is after an import. A file may be older than the set that it is read into."""

from collections.abc import Iterator, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from engines.core.components import Place, Source, decode_unchecked, dotted, parse_toml
from engines.sets import provenance, shapes
from engines.sets.documents import in_words
from engines.sets.provenance import Value
from engines.sets.spreadsheets.rows import Reading

GONE = in_words(None)
"""The content of a value of the standard set that the owner had taken out."""


class Record(NamedTuple):
    """A value as it was when a workbook was written."""

    content: str
    source: str


def standard_of(components: Any) -> Any:
    """The game's own set as plain data, which nobody may change."""
    return _standard(components.__class__, components.game)


@cache
def _standard(kind: Any, game: str) -> Any:
    text = files(f"engines.{game}").joinpath("components.toml").read_text("utf-8")
    return shapes.plain(decode_unchecked(parse_toml(text, game), kind, game))


def records_of(components: Any) -> Iterator[tuple[str, Record]]:
    """The values that differ from the standard set's, in content or in source."""
    shape = shapes.shape_of(type(components))
    own = by_place(shape, shapes.plain(components))
    usual = by_place(shape, standard_of(components))
    for place, value in usual.items():
        if place not in own:
            content = value.content if value.is_default else None
            own[place] = value._replace(content=content, source=Source.OWNER.value)
    for place, value in own.items():
        if not _is_same(value, usual.get(place)) or value.source != usual[place].source:
            yield dotted(place), Record(in_words(value.content), value.source)


def settled(base: Any, reading: Reading, records: Mapping[str, Record] | None) -> Any:
    """The set that was read, in which changed and confirmed values have become the owner's."""
    shape, stated = reading.shape, reading.data
    marked = {it[0] for it in reading.confirmed} | {it.partition(".")[0] for it in records or ()}
    tables = {key for key in stated if key in marked or stated[key] != base.get(key)}
    if not tables:
        return stated
    claimed = provenance.claimed(shape, base, stated)
    old, usual, said = (by_place(shape, it, tables) for it in (base, reading.standard, stated))
    restored = set(_restored(base, reading))

    def source_of(value: Value) -> str:
        place, component = value.place, value.place[: value.depth]
        was, standard = old.get(place), usual.get(place)
        is_kept, is_standard = _is_same(value, was), _is_same(value, standard)
        is_owners = is_kept and old[place].source == Source.OWNER
        is_restated = _statement(base, component) != _statement(stated, component)
        record = None if records is None else records.get(dotted(place))
        if record and record.content.split() == in_words(value.content).split() and not is_owners:
            return record.source
        if is_standard and not is_kept:
            if is_under(place, restored):
                is_said = is_restated and is_under(place, reading.sourced)
                return (said.get(place, value) if is_said else usual[place]).source
            if records is not None and record is None:
                return usual[place].source
        # A value that is not the standard set's cannot have its source, whatever an old file says.
        is_stale = value.source in (Source.STAND_IN, standard and standard.source)
        if is_restated and is_stale and not is_standard and (is_owners or not is_kept):
            return Source.OWNER
        return value.source

    sources = {}
    for value in provenance.values_in(shape, claimed, tables):
        source = source_of(value)
        if source == Source.STAND_IN and is_under(value.place, reading.confirmed):
            source = Source.OWNER
        if source != value.source:
            sources[value.place] = source
    return provenance.with_sources(shape, claimed, sources)


def _restored(base: Any, reading: Reading) -> Iterator[Place]:
    """The entries of the standard set that come back, or whose rows undo every change."""
    for listing in reading.listings:
        for key in listing.given:
            place = (*listing.place, key)
            was, now, usual = (
                shapes.value_at(it, place) for it in (base, reading.data, reading.standard)
            )
            if usual is not None and (was is None or bare(now) == bare(usual)):
                yield place


def bare(entry: Any) -> Any:
    if isinstance(entry, dict):
        return {key: bare(value) for key, value in entry.items() if key not in shapes.PROVENANCE}
    return list(map(bare, entry)) if isinstance(entry, list) else entry


def _statement(data: Any, component: Place) -> list[Any]:
    return [shapes.value_at(data, (*component, key)) for key in shapes.PROVENANCE]


def by_place(shape: shapes.Shape, data: Any, tables: Any = None) -> dict[Place, Value]:
    return {value.place: value for value in provenance.values_in(shape, data, tables)}


def _is_same(value: Value, other: Value | None) -> bool:
    return other is not None and other.content == value.content


def is_under(place: Place, wholes: set[Place]) -> bool:
    return any(place[:length] in wholes for length in range(1, len(place) + 1))
