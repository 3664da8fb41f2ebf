"""How one set differs from another, for showing an import before it is made."""

from collections import Counter
from collections.abc import Callable, Iterator
from enum import StrEnum
from functools import partial
from typing import Any, NamedTuple

from msgspec import inspect

from engines.core.components import Key, Place, Source, is_within
from engines.core.wording import counted
from engines.sets import provenance, shapes
from engines.sets.documents import in_words
from engines.sets.pictures import GUIDE
from engines.sets.shapes import Part, Shape
from engines.sets.tables import is_split, is_table, joined, title_at


class Verb(StrEnum):
    REMOVE = "Remove"
    ADD = "Add"
    CHANGE = "Change"


class Change(NamedTuple):
    verb: Verb
    table: str
    """Its title."""
    entry: str
    """Its name, or else its key. Empty for a table of plain values."""
    fields: tuple[str, ...] = ()
    """Each as `Copies: 2 → 3`."""


class _NewSource(NamedTuple):
    told: str
    is_implied: bool
    """It goes without saying that a changed value becomes the owner's."""


def changes_between(kind: type[Any], before: Any, after: Any) -> list[Change]:
    """Of two sets as plain data. Removals come first, and the entries of lists go by position."""
    whole, found = shapes.shape_of(kind), list[Change]()
    title = partial(title_at, whole, after)
    for old, new in zip(shapes.parts(whole, before), shapes.parts(whole, after), strict=True):
        if old.value == new.value:
            continue
        if new.key == "pictures":
            found += _picture_changes(whole, before, after)
        else:
            sources = _new_sources(whole, before, after, new.key)
            found += _changes(old, new, (new.key,), sources, title)
    return sorted(found, key=lambda change: list(Verb).index(change.verb))


def entry_name(key: Key, entry: Any) -> str:
    name = entry.get("name") if isinstance(entry, dict) else None
    if isinstance(name, str) and name:
        return name
    return str(key + 1) if isinstance(key, int) else key


def _changes(
    old: Part,
    new: Part,
    place: Place,
    sources: dict[Place, _NewSource],
    title: Callable[[Place], str],
) -> Iterator[Change]:
    table, olds, news = title(place), _parts(old), _parts(new)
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
        yield from _changes(olds[key], news[key], (*place, key), sources, title)
    if inner:
        old = old._replace(value=old.value | {key: news[key].value for key in inner})
    if fields := (*_differences(old, new), *_told(sources, place)):
        yield Change(Verb.CHANGE, table, "", fields)


def _picture_changes(whole: Shape, before: Any, after: Any) -> Iterator[Change]:
    old, new = before.get("pictures", {}), after.get("pictures", {})
    for place in old | new:
        if old.get(place) != new.get(place):
            verb = Verb.ADD if place not in old else Verb.CHANGE if place in new else Verb.REMOVE
            yield Change(
                verb, "Pictures", _pictured(whole, after if place in new else before, place)
            )


def _pictured(whole: Shape, data: Any, place: str) -> str:
    """The card or the board at a dotted place."""
    part, titles = Part("", whole, data), list[str]()
    for step in place.removeprefix(GUIDE).split("."):
        inner = {str(key): it for key, it in _parts(part).items()}
        part = inner.get(step, Part(step, whole, None))
        name = part.value.get("name") if isinstance(part.value, dict) else None
        titles = [name] if name else [*titles, shapes.title_of(part.key, part.shape)]
    return joined(titles)


def _new_sources(whole: Shape, before: Any, after: Any, table: Key) -> dict[Place, _NewSource]:
    old = {value.place: value for value in provenance.values_in(whole, before, [table])}
    return {
        new.place: _NewSource(
            " → ".join("yours" if it.source == Source.OWNER else it.source for it in (was, new)),
            new.source == Source.OWNER and new.content != was.content,
        )
        for new in provenance.values_in(whole, after, [table])
        if (was := old.get(new.place)) and was.source != new.source
    }


def _told(sources: dict[Place, _NewSource], whole: Place) -> list[str]:
    """Takes the changes of source within a place out of `sources`, so that each is told once."""
    found = [sources.pop(place) for place in list(sources) if is_within(place, whole)]
    if all(it.is_implied for it in found):
        return []
    counts = Counter(it.told for it in found)
    return [f"The source of {counted(n, 'value')}: {change}" for change, n in counts.items()]


def _parts(whole: Part) -> dict[Key, Part]:
    """As the editor's form has them: without sources, and a total less what it includes."""
    is_component = shapes.is_component(shapes.narrow(whole.shape, whole.value))
    hidden = shapes.PROVENANCE if is_component else ()
    parts = {it.key: it for it in shapes.parts(whole.shape, whole.value) if it.key not in hidden}
    for key, part in parts.items():
        included = parts.get(shapes.legend(part.shape).includes)
        if included and type(included.value) is type(part.value) is int:
            parts[key] = part._replace(value=part.value - included.value)
    return parts


def _differences(old: Part, new: Part, titles: tuple[str, ...] = ()) -> Iterator[str]:
    if old.value == new.value:
        return
    olds, news = _parts(old), _parts(new)
    is_alike = shapes.narrow(old.shape, old.value) is shapes.narrow(new.shape, new.value)
    if is_alike and olds and news and (isinstance(new.value, dict) or len(olds) == len(news)):
        for key, part in (olds | news).items():
            nothing, path = part._replace(value=None), (*titles, _title(new, part))
            yield from _differences(olds.get(key, nothing), news.get(key, nothing), path)
    else:
        values = f"{_shown(old)} → {_shown(new)}"
        yield f"{joined(titles)}: {values}" if titles else values


def _title(whole: Part, part: Part) -> str:
    """The entries of a list share their legend, so only their keys tell them apart."""
    is_entry = shapes.element(shapes.narrow(whole.shape, whole.value)) is not None
    return shapes.title_of(part.key, None if is_entry else part.shape)


def _shown(whole: Part, is_inner: bool = False) -> str:
    meant, parts = shapes.narrow(whole.shape, whole.value), _parts(whole).values()
    if isinstance(whole.value, dict):
        items = [str(tag).replace("_", " ")] if (tag := getattr(meant, "tag", None)) else []
        items += [f"{_title(whole, it).lower()} {_shown(it, True)}" for it in parts if it.value]
    elif isinstance(meant, inspect.TupleType) and parts and shapes.words(meant.item_types[0]):
        return " ".join(_shown(it, True) for it in parts)
    elif parts:
        items = [_shown(it, True) for it in parts]
    else:
        text = in_words(whole.value)
        return text.replace("_", " ") if shapes.words(whole.shape) else text
    text = ", ".join(items) or in_words(None)
    return f"({text})" if is_inner and items[1:] else text
