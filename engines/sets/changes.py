"""How one set differs from another, for showing an import before it is made."""

from collections.abc import Iterator
from enum import StrEnum
from typing import Any, NamedTuple

from engines.core.components import Key
from engines.sets import shapes
from engines.sets.documents import as_text
from engines.sets.shapes import Part


class Verb(StrEnum):
    REMOVE = "Remove"
    ADD = "Add"
    CHANGE = "Change"


class Change(NamedTuple):
    verb: Verb
    table: str
    entry: str
    """Its name, or else its key. Empty for a table of plain values."""
    fields: tuple[str, ...] = ()
    """Each as `copies: 2 → 3`."""


def changes_between(kind: type[Any], before: Any, after: Any) -> list[Change]:
    """Of two sets as plain data. Removals come first, and the entries of lists go by position."""
    whole, found = shapes.shape_of(kind), []
    for old, new in zip(shapes.parts(whole, before), shapes.parts(whole, after), strict=True):
        table, olds, news = str(new.key), _parts(old), _parts(new)
        is_growing = shapes.element(shapes.narrow(new.shape, new.value)) is not None
        if is_growing and all(isinstance(part.value, dict) for part in news.values()):
            found += entry_changes(table, olds, news)
        elif fields := tuple(_differences(old, new)):
            found.append(Change(Verb.CHANGE, table, "", fields))
    return sorted(found, key=lambda change: list(Verb).index(change.verb))


def entry_changes(table: str, olds: dict[Any, Part], news: dict[Any, Part]) -> list[Change]:
    found = [Change(Verb.REMOVE, table, _name(old)) for key, old in olds.items() if key not in news]
    found += [Change(Verb.ADD, table, _name(new)) for key, new in news.items() if key not in olds]
    for key, old in olds.items():
        if key in news and (fields := tuple(_differences(old, news[key]))):
            found.append(Change(Verb.CHANGE, table, _name(old), fields))
    return found


def _parts(whole: Part) -> dict[Key, Part]:
    return {part.key: part for part in shapes.parts(whole.shape, whole.value)}


def _name(entry: Part) -> str:
    name = entry.value.get("name") if isinstance(entry.value, dict) else None
    return name if isinstance(name, str) and name else _key_text(entry.key)


def _key_text(key: Key) -> str:
    return str(key + 1) if isinstance(key, int) else key


def _differences(old: Part, new: Part, path: tuple[str, ...] = ()) -> Iterator[str]:
    if old.value == new.value:
        return
    olds, news = _parts(old), _parts(new)
    is_alike = shapes.narrow(old.shape, old.value) is shapes.narrow(new.shape, new.value)
    if is_alike and olds and olds.keys() == news.keys():
        for key in olds:
            yield from _differences(olds[key], news[key], (*path, _key_text(key)))
    else:
        values = " → ".join(as_text(part.value) or "nothing" for part in (old, new))
        yield f"{'.'.join(path)}: {values}" if path else values
