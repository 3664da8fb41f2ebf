"""A set that is being edited. Between two edits it may be unplayable, and then says why."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from copy import deepcopy
from dataclasses import dataclass
from itertools import count
from typing import Any

from msgspec import inspect

from engines.core.components import Key, Place, Source, decode_unchecked, faults_of, is_within
from engines.core.errors import ComponentError
from engines.core.mistakes import mistakes_in
from engines.sets import pictures, provenance, shapes
from engines.sets.provenance import Value
from engines.sets.shapes import Part

NAME = "The set"


@dataclass(frozen=True, eq=False)
class Origin:
    """One import of a whole set. Two of the same name are still two sets."""

    name: str


class Draft:
    def __init__(self, components: Any) -> None:
        self.components = components
        """As it last was when it could be played."""
        self.drawn = components
        """As it is, playable or not, but with the last good value wherever one is mistyped."""
        self.faults: list[str] = []
        self.shape = shapes.shape_of(type(components))
        self.data = shapes.plain(components)
        """Never changed in place: each edit makes another."""
        self.drawn_data = self.data
        """`drawn` as plain data."""
        self.origin = Origin("")
        self._past: list[tuple[Any, Origin]] = []
        self._future: list[tuple[Any, Origin]] = []
        self._values: dict[Key, tuple[Any, list[Value]]] = {}

    @property
    def problem(self) -> str:
        return f"{NAME}: {self.faults[0]}." if self.faults else ""

    @property
    def content(self) -> Any:
        """As plain data, which is equal for equal sets, playable or not."""
        return deepcopy(self.data) if self.faults else shapes.plain(self.components)

    @property
    def values(self) -> list[Value]:
        """Every printed value, with its source."""
        return [value for table in self.children(()) for value in self._values_of(table.key)]

    def values_within(self, place: Place) -> list[Value]:
        values = self._values_of(place[0]) if place else self.values
        return [value for value in values if is_within(value.place, place)]

    def stand_ins(self, *places: Place) -> list[Place]:
        values = (value for place in places for value in self.values_within(place))
        return [value.place for value in values if value.source == Source.STAND_IN]

    def nearest(self, text: str) -> Place:
        """As much as exists of the dotted place with which the text begins."""
        place: Place = ()
        for step in re.split("[ :,]", text, maxsplit=1)[0].split("."):
            keys = {str(part.key): part.key for part in self.children(place)}
            if step not in keys:
                break
            place = (*place, keys[step])
        return place

    def mistake_at(self, place: Place) -> str:
        """What to write, if something here is not of the kind that its field takes."""
        part = self.at(place)
        found = (
            mistakes_in(part.shape, part.value) if self.faults and part.value is not None else ()
        )
        return next((mistake.text for mistake in found), "")

    def at(self, place: Place) -> Part:
        return shapes.part_at(self.shape, self.data, place)

    def has(self, place: Place) -> bool:
        try:
            self.at(place)
        except KeyError:
            return False
        return True

    def children(self, place: Place) -> list[Part]:
        part = self.at(place)
        is_component = shapes.is_component(shapes.narrow(part.shape, part.value))
        hidden = shapes.PROVENANCE if is_component else () if place else shapes.HEADING
        return [p for p in shapes.parts(part.shape, part.value) if p.key not in hidden]

    def can_grow(self, place: Place) -> bool:
        part = self.at(place)
        shape = shapes.narrow(part.shape, part.value)
        fits = isinstance(part.value, dict if isinstance(shape, inspect.DictType) else list)
        return shapes.element(shape) is not None and (fits or part.value is None)

    def edit(
        self,
        changes: Mapping[Place, Any],
        guesses: Collection[Place] = (),
        confirms: Collection[Place] = (),
    ) -> None:
        """Make several changes as one step.

        What they alter is the owner's, as is all within `confirms`, unless it is within `guesses`.
        None takes a value away, and the position after a list's last adds to it.
        """
        data = deepcopy(self.data)
        for place, value in changes.items():
            self._put(data, place, shapes.plain(value))
        data = provenance.claimed(self.shape, self.data, pictures.following(self.data, data))
        stated = dict.fromkeys(confirms, Source.OWNER) | dict.fromkeys(guesses, Source.STAND_IN)
        sources = {
            value.place: source
            for value in provenance.values_in(self.shape, data, {place[0] for place in stated})
            for place, source in stated.items()
            if is_within(value.place, place)
        }
        self._adopt(provenance.with_sources(self.shape, data, sources) if sources else data)

    def set(self, place: Place, value: Any) -> None:
        if not self.has(place) or value != self.at(place).value:
            self.edit({place: value})

    def remove(self, place: Place) -> None:
        self.edit({place: None})

    def add(self, table: Place, like: Key | None = None, key: str = "") -> Key:
        """A new entry in a table or list: a copy of `like`, or a blank one. It is all stand-ins."""
        part = self.at(table)
        shape = shapes.narrow(part.shape, part.value)
        each, entries = shapes.element(shape), part.value or ()
        assert each is not None
        entry = shapes.blank(each) if like is None else deepcopy(part.value[like])
        new: Key = len(entries)
        if isinstance(shape, inspect.DictType):
            new = key or next((k for k in _keys(shape, like) if k not in entries), "")
            if not new or new in entries:
                raise ComponentError(f"There is already an entry called {new or like}.")
            if isinstance(entry, dict) and "name" in entry:
                entry["name"] = new.replace("_", " ").title()
        self.edit({(*table, new): entry}, guesses=[(*table, new)])
        return new

    def confirm(self, places: Iterable[Place], source: Source = Source.OWNER) -> None:
        """Say that these values are as printed, or give them another source."""
        self._adopt(provenance.with_sources(self.shape, self.data, dict.fromkeys(places, source)))

    def replace(self, content: Any, origin: Origin | None = None) -> None:
        """Put a whole set, or the `content` of a draft, in place of this one."""
        self._adopt(shapes.plain(content), origin)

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

    def _values_of(self, table: Key) -> list[Value]:
        data, known = self.data.get(table), self._values.get(table)
        if known is None or (known[0] is not data and known[0] != data):
            known = data, provenance.values_in(self.shape, self.data, [table])
        self._values[table] = data, known[1]
        return known[1]

    def _adopt(self, data: Any, origin: Origin | None = None) -> None:
        if data != self.data or origin is not None:
            self._past.append((self.data, self.origin))
            self._future.clear()
            self.data, self.origin = data, origin or self.origin
            self._judge()

    def _step(self, source: list[tuple[Any, Origin]], target: list[tuple[Any, Origin]]) -> None:
        if source:
            target.append((self.data, self.origin))
            self.data, self.origin = source.pop()
            self._judge()

    def _put(self, data: Any, place: Place, value: Any) -> None:
        """The defaults on the way are written out, so that there is something to change."""
        holder = data
        for depth, key in enumerate(place[:-1], 1):
            part = shapes.part_at(self.shape, data, place[:depth])
            inner = part.value if isinstance(part.value, dict | list) else shapes.blank(part.shape)
            holder[key] = inner
            holder = inner
        last: Any = place[-1]
        if isinstance(holder, list):
            holder[last : last + 1] = [] if value is None else [value]
        elif value is None:
            holder.pop(last, None)
        else:
            holder[last] = value

    def _judge(self) -> None:
        try:
            self.drawn = decode_unchecked(self.data, type(self.components), NAME)
        except ComponentError as error:
            mistakes = list(mistakes_in(self.shape, self.data))
            first = str(error).removeprefix(f"{NAME}: ").removesuffix(".")
            self.faults = [*map(str, mistakes)] or [first]
            self._draw_around([mistake.place for mistake in mistakes])
            return
        self.faults, self.drawn_data = faults_of(self.drawn), self.data
        if not self.faults:
            self.components = self.drawn

    def _draw_around(self, mistyped: list[Place]) -> None:
        """Let the drawing follow every other edit, with the last good values at these places."""
        data, last = deepcopy(self.data), self.drawn_data
        with suppress(ComponentError, LookupError):
            for place in filter(None, mistyped):
                if place[:-1] and shapes.is_one_value(self.at(place[:-1]).shape):
                    place = place[:-1]
                good = shapes.blank(self.at(place).shape)
                with suppress(KeyError):
                    good = shapes.part_at(self.shape, last, place).value
                self._put(data, place, good)
            self.drawn, self.drawn_data = decode_unchecked(data, type(self.components), NAME), data


def _keys(shape: inspect.DictType, like: Key | None) -> Iterator[str]:
    if listed := shapes.words(shape.key_type):
        return map(str, listed)
    return (f"{like or 'new'}{'_copy' * copies}" for copies in count())
