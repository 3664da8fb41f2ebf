"""How one set differs from another, for showing an import before it is made."""

from collections import Counter
from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from msgspec import inspect

from engines.core.components import Key, Place, Source, dotted, is_within
from engines.core.wording import counted
from engines.sets import provenance, shapes
from engines.sets.documents import in_words
from engines.sets.shapes import Part, Shape
from engines.sets.tables import is_split, is_table, name_of


class Verb(StrEnum):
    REMOVE = "Remove"
    ADD = "Add"
    CHANGE = "Change"


class Change(NamedTuple):
    verb: Verb
    table: str
    """Its dotted place."""
    entry: str
    """Its name, or else its key. Empty for a table of plain values."""
    fields: tuple[str, ...] = ()
    """Each as `copies: 2 → 3`."""


def changes_between(kind: type[Any], before: Any, after: Any) -> list[Change]:
    """Of two sets as plain data. Removals come first, and the entries of lists go by position."""
    whole, found = shapes.shape_of(kind), list[Change]()
    for old, new in zip(shapes.parts(whole, before), shapes.parts(whole, after), strict=True):
        if old.value == new.value:
            continue
        if new.key == "pictures":
            found += _picture_changes(old.value, new.value)
        else:
            found += _changes(old, new, (new.key,), _new_sources(whole, before, after, new.key))
    return sorted(found, key=lambda change: list(Verb).index(change.verb))


def entry_name(key: Key, entry: Any) -> str:
    name = entry.get("name") if isinstance(entry, dict) else None
    if isinstance(name, str) and name:
        return name
    return str(key + 1) if isinstance(key, int) else key


def _changes(old: Part, new: Part, place: Place, sources: dict[Place, str]) -> Iterator[Change]:
    table, olds, news = dotted(place), _parts(old), _parts(new)
    if is_table(new.shape) and not is_split(new.shape):
        for key, part in (olds | news).items():
            if key not in news or key not in olds:
                yield Change(
                    Verb.ADD if key in news else Verb.REMOVE, table, entry_name(key, part.value)
                )
            elif fields := (*_differences(olds[key], part), *_told(sources, (*place, key))):
                yield Change(Verb.CHANGE, table, entry_name(key, olds[key].value), fields)
        return
    inner = [key for key, part in news.items() if key in olds and is_table(part.shape)]
    for key in inner:
        yield from _changes(olds[key], news[key], (*place, key), sources)
    if inner:
        old = old._replace(value=old.value | {key: news[key].value for key in inner})
    if fields := (*_differences(old, new), *_told(sources, place)):
        yield Change(Verb.CHANGE, table, "", fields)


def _picture_changes(old: dict[str, str], new: dict[str, str]) -> Iterator[Change]:
    for place in old | new:
        if old.get(place) != new.get(place):
            verb = Verb.ADD if place not in old else Verb.CHANGE if place in new else Verb.REMOVE
            yield Change(verb, "pictures", place)


def _new_sources(whole: Shape, before: Any, after: Any, table: Key) -> dict[Place, str]:
    """For each value of which only the source changes, that change in words."""
    old = {value.place: value for value in provenance.values_in(whole, before, [table])}
    return {
        new.place: " → ".join(
            "yours" if it.source == Source.OWNER else it.source for it in (was, new)
        )
        for new in provenance.values_in(whole, after, [table])
        if (was := old.get(new.place)) and was.content == new.content and was.source != new.source
    }


def _told(sources: dict[Place, str], whole: Place) -> list[str]:
    """Takes the changes of source within a place out of `sources`, so that each is told once."""
    counts = Counter(sources.pop(place) for place in list(sources) if is_within(place, whole))
    return [f"the source of {counted(n, 'value')}: {change}" for change, n in counts.items()]


def _parts(whole: Part) -> dict[Key, Part]:
    is_component = shapes.is_component(shapes.narrow(whole.shape, whole.value))
    hidden = shapes.PROVENANCE if is_component else ()
    return {it.key: it for it in shapes.parts(whole.shape, whole.value) if it.key not in hidden}


def _differences(old: Part, new: Part, path: Place = ()) -> Iterator[str]:
    if old.value == new.value:
        return
    olds, news = _parts(old), _parts(new)
    is_alike = shapes.narrow(old.shape, old.value) is shapes.narrow(new.shape, new.value)
    if is_alike and olds and news and (isinstance(new.value, dict) or len(olds) == len(news)):
        is_pair = isinstance(shapes.narrow(new.shape, new.value), inspect.TupleType)
        for key, part in (olds | news).items():
            nothing = part._replace(value=None)
            step = (is_pair and shapes.legend(part.shape).title.lower()) or key
            yield from _differences(olds.get(key, nothing), news.get(key, nothing), (*path, step))
    else:
        values = f"{in_words(old.value)} → {in_words(new.value)}"
        yield f"{name_of(path)}: {values}" if path else values
