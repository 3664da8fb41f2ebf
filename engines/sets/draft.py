"""A set that is being edited. Between two edits it may be unplayable, and then says why."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import dataclass
from itertools import count
from typing import Any, TypeAlias

from msgspec import inspect

from engines.core.components import Source, decode_components
from engines.core.errors import ComponentError
from engines.sets import shapes
from engines.sets.shapes import Key, Part

Place: TypeAlias = tuple[Key, ...]


@dataclass(frozen=True, eq=False)
class Origin:
    """One import of a whole set. Two of the same name are still two sets."""

    name: str


class Draft:
    def __init__(self, components: Any) -> None:
        self.components = components
        """As it last was when it could be played."""
        self.problem = ""
        self._data = shapes.plain(components)
        self.origin = Origin("")
        self._past: list[tuple[Any, Origin]] = []
        self._future: list[tuple[Any, Origin]] = []

    @property
    def content(self) -> Any:
        """As plain data, which is equal for equal sets, playable or not."""
        return deepcopy(self._data) if self.problem else shapes.plain(self.components)

    def at(self, place: Place) -> Part:
        part = Part("", shapes.shape_of(type(self.components)), self._data)
        for key in place:
            part = next(p for p in shapes.parts(part.shape, part.value) if p.key == key)
        return part

    def children(self, place: Place) -> list[Part]:
        part = self.at(place)
        hidden = shapes.PROVENANCE if self._is_component(place) else ()
        hidden = hidden if place else ("game", "format")
        return [p for p in shapes.parts(part.shape, part.value) if p.key not in hidden]

    def can_grow(self, place: Place) -> bool:
        part = self.at(place)
        shape = shapes.narrow(part.shape, part.value)
        fits = isinstance(part.value, dict if isinstance(shape, inspect.DictType) else list)
        return shapes.element(shape) is not None and (fits or part.value is None)

    def source_at(self, place: Place) -> str:
        """Of the field of the innermost component that holds this place."""
        if (depth := self._holder(place)) is None:
            return ""
        source = self.at(place[:depth]).value.get("source", "")
        return str(self._sources(place[:depth]).get(place[depth], source))

    def set(self, place: Place, value: Any) -> None:
        """None takes the value away. What is typed in counts as the owner's."""
        if value != self.at(place).value:
            self._remember()
            self._put(place, value)
            self._mark(place, Source.OWNER)
            self._judge()

    def set_source(self, place: Place, source: str) -> None:
        self._remember()
        self._mark(place, source)
        self._judge()

    def add(self, table: Place, like: Key | None = None, key: str = "") -> Key:
        """A new entry in a table or list: a copy of `like`, or a blank one."""
        part = self.at(table)
        shape = shapes.narrow(part.shape, part.value)
        each, entries = shapes.element(shape), deepcopy(part.value or shapes.blank(shape))
        assert each is not None
        entry = shapes.blank(each) if like is None else deepcopy(entries[like])
        new: Key = len(entries)
        if isinstance(shape, inspect.DictType):
            new = key or next((k for k in _keys(shape, like) if k not in entries), "")
            if not new or new in entries:
                raise ComponentError(f"There is already an entry called {new or like}.")
            entries[new] = entry
        else:
            entries.append(entry)
        self._remember()
        self._put(table, entries)
        self._mark(table, Source.OWNER)
        self._claim((*table, new))
        self._judge()
        return new

    def remove(self, place: Place) -> None:
        entries = deepcopy(self.at(place[:-1]).value)
        del entries[place[-1]]
        self.set(place[:-1], entries)

    def replace(self, content: Any, origin: Origin | None = None) -> None:
        """Put a whole set, or the `content` of a draft, in place of this one."""
        self._remember()
        self._data = shapes.plain(content)
        self.origin = self.origin if origin is None else origin
        self._judge()

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    @property
    def can_redo(self) -> bool:
        return bool(self._future)

    def undo(self) -> None:
        self._step(self._past, self._future)

    def redo(self) -> None:
        self._step(self._future, self._past)

    def _step(self, source: list[tuple[Any, Origin]], target: list[tuple[Any, Origin]]) -> None:
        if source:
            target.append((self._data, self.origin))
            self._data, self.origin = source.pop()
            self._judge()

    def _is_component(self, place: Place) -> bool:
        part = self.at(place)
        shape = shapes.narrow(part.shape, part.value)
        return isinstance(part.value, dict) and shapes.is_component(shape)

    def _holder(self, place: Place) -> int | None:
        return next((d for d in reversed(range(len(place))) if self._is_component(place[:d])), None)

    def _remember(self) -> None:
        self._past.append((deepcopy(self._data), self.origin))
        self._future.clear()

    def _put(self, place: Place, value: Any) -> None:
        """The defaults on the way are written out, so that there is something to change."""
        holder = self._data
        for depth in range(1, len(place)):
            inner = self.at(place[:depth]).value
            holder[place[depth - 1]] = inner
            holder = inner
        if value is None and isinstance(holder, dict):
            holder.pop(place[-1], None)
        else:
            holder[place[-1]] = value

    def _mark(self, place: Place, source: str) -> None:
        if (depth := self._holder(place)) is not None:
            marks = self._sources(place[:depth]) | {place[depth]: str(source)}
            self._put((*place[:depth], "sources"), marks)

    def _sources(self, component: Place) -> dict[Key, Any]:
        sources = self.at(component).value.get("sources")
        return sources if isinstance(sources, dict) else {}

    def _claim(self, place: Place) -> None:
        """A new component is wholly the owner's, and not to be mistaken for its model."""
        if self._is_component(place):
            entry = self.at(place).value
            entry.update(source=str(Source.OWNER), sources={})
            if "name" in entry and isinstance(place[-1], str):
                entry["name"] = place[-1].replace("_", " ").title()
        for part in self.children(place):
            self._claim((*place, part.key))

    def _judge(self) -> None:
        try:
            self.components = decode_components(self._data, type(self.components), "The set")
        except ComponentError as error:
            self.problem = str(error)
        else:
            self.problem = ""


def _keys(shape: inspect.DictType, like: Key | None) -> Iterator[str]:
    if listed := shapes.words(shape.key_type):
        return map(str, listed)
    return (f"{like or 'new'}{'_copy' * copies}" for copies in count())
