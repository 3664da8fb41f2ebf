"""What a spreadsheet will do to a set, with or without the entries that it does not list."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

from msgspec import ValidationError, convert

from engines.core.components import (
    Key,
    Place,
    Source,
    decode_components,
    dotted,
    is_within,
)
from engines.core.errors import ComponentError
from engines.sets import provenance, shapes
from engines.sets.changes import Change, Verb, changes_between, entry_name
from engines.sets.spreadsheets.merging import Merger
from engines.sets.spreadsheets.rows import Listing, Reading
from engines.sets.spreadsheets.sheets import mistakes_of, refusal
from engines.sets.spreadsheets.sources import Record, by_place, settled, standard_of
from engines.sets.tables import title_at


def begin(components: Any) -> Reading:
    shape = shapes.shape_of(type(components))
    return Reading(shape, shapes.plain(components), standard_of(components))


def finish(
    name: str, base: Any, reading: Reading, records: Mapping[str, Record] | None = None
) -> "Import":
    """Raises `ComponentError` for wrong cells, or if no way of taking the file can be played."""
    if reading.mistakes:
        raise refusal(reading.mistakes)
    # Written as the set itself would write it, so that a default is not taken for a change.
    with suppress(ValidationError):
        reading.data = shapes.plain(convert(reading.data, type(base), str_keys=True))
    before = shapes.plain(base)
    data = settled(before, reading, records)
    read = whole = Import(name, base, data, reading.listings, reading.rows, reading.ignored)
    merger = Merger(before, data, reading, records)
    if kept := merger.count_kept(merged := merger.data):
        read = replace(whole, data=merged, listings=merger.listings, kept=kept, overwriting=whole)
    if all(it.problem(remove) for it in (read, whole) for remove in (False, True)):
        read.applied()
    return read


@dataclass(frozen=True)
class Import:
    """A file, read against a set. `remove` drops the entries that its tables lack."""

    name: str
    base: Any
    data: Any
    """With every entry where it was, and the new ones last."""
    listings: list[Listing]
    rows: Mapping[Place, str]
    ignored: list[str]
    """The sheets and columns that are the owner's own, such as remarks."""
    kept: int = 0
    """How many of the owner's values stay, because nobody has touched them in the file."""
    overwriting: "Import | None" = None
    """The same import without that care, if any are kept."""

    @property
    def replaced(self) -> int:
        """How many of the owner's values give way to the file's."""
        shape, before = shapes.shape_of(type(self.base)), shapes.plain(self.base)
        tables = [key for key in before if before[key] != self.data.get(key)]
        old, new = (by_place(shape, it, tables) for it in (before, self.data))
        return sum(
            place not in new or (new[place].content, new[place].source) != (it.content, it.source)
            for place, it in old.items()
            if it.source == Source.OWNER and not it.is_default
        )

    @property
    def absent(self) -> list[Place]:
        return [(*it.place, key) for it in self.listings for key in it.old if key not in it.given]

    def size_of(self, listing: Listing, remove: bool = False) -> int:
        return len(_order(listing, remove))

    def title_of(self, table: Place) -> str:
        return title_at(shapes.shape_of(type(self.base)), self.data, table)

    def changes(self, remove: bool = False) -> list[Change]:
        removals = [
            Change(
                Verb.REMOVE,
                self.title_of(place[:-1]),
                entry_name(place[-1], shapes.value_at(self.data, place)),
            )
            for place in (self.absent if remove else ())
        ]
        return removals + changes_between(type(self.base), shapes.plain(self.base), self.data)

    def applied(self, remove: bool = False) -> Any:
        """The set after the import, or a `ComponentError` if it could not be played."""
        data, rows = shapes.plain(self.data), {dotted(place): it for place, it in self.rows.items()}
        for listing in sorted(self.listings, key=lambda it: -len(it.place)):
            order = _order(listing, remove)
            if order != list(dict.fromkeys([*listing.old, *listing.given])):
                data = self._arranged(data, listing.place, order)
                rows = _renumbered(rows, listing.place, order)
        try:
            return decode_components(data, type(self.base), self.name)
        except ComponentError as error:
            faults = (it.removeprefix(f"{self.name}: ") for it in mistakes_of(error))
            raise refusal([f"{_row_named(it, rows) or self.name}: {it}" for it in faults]) from None

    def problem(self, remove: bool = False) -> str:
        try:
            self.applied(remove)
        except ComponentError as error:
            return str(error)
        return ""

    def _arranged(self, data: Any, place: Place, order: list[Key]) -> Any:
        """Sources and pictures go by position in a list, so they move with their entries."""
        shape, depth, table = (
            shapes.shape_of(type(self.base)),
            len(place),
            shapes.value_at(data, place),
        )
        if isinstance(table, dict):
            shapes.value_at(data, place[:-1])[place[-1]] = {key: table[key] for key in order}
            return data
        sources = {
            (*place, order.index(it.place[depth]), *it.place[depth + 1 :]): it.source
            for it in provenance.values_in(shape, data, place[:1])
            if it.depth <= depth < len(it.place) and is_within(it.place, place)
            if it.place[depth] in order
        }
        table[:] = [table[key] for key in order]
        data["pictures"] = _renumbered(data.get("pictures", {}), place, order)
        return provenance.with_sources(shape, data, sources)


def _order(listing: Listing, remove: bool) -> list[Key]:
    """Sorting the rows moves nothing. A new entry goes before the next known row, or last."""
    old, run = set(listing.old), []
    led_by: dict[Key, list[Key]] = {}
    for key in listing.given:
        run.append(key)
        if key in old:
            led_by[key], run = run, []
    return [it for key in listing.old for it in led_by.get(key, [] if remove else [key])] + run


def _renumbered(by_place: Mapping[str, str], table: Place, order: list[Key]) -> dict[str, str]:
    if any(isinstance(key, str) for key in order):
        return dict(by_place)
    lead, numbers = f"{dotted(table)}.", {str(old): str(new) for new, old in enumerate(order)}
    moved = {}
    for place, value in by_place.items():
        key, dot, rest = place.removeprefix(lead).partition(".")
        if not place.startswith(lead):
            moved[place] = value
        elif key in numbers:
            moved[f"{lead}{numbers[key]}{dot}{rest}"] = value
    return moved


def _row_named(problem: str, rows: Mapping[str, str]) -> str:
    """Where the first entry stands that a message names."""
    for place in (problem.partition(":")[0], *re.findall(r"\w+(?:\.[\w-]+)+", problem)):
        while place and place not in rows:
            place = place.rpartition(".")[0]
        if place:
            return rows[place]
    return ""
