"""Keeps what the owner has put into a set from being undone by a file that is older than it."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec import inspect

from engines.core.components import Key, Place, Source, dotted
from engines.sets import provenance, shapes
from engines.sets.documents import in_words
from engines.sets.provenance import Value
from engines.sets.shapes import Shape
from engines.sets.spreadsheets.rows import Listing, Reading
from engines.sets.spreadsheets.sources import GONE, Record, bare, by_place, is_under


class Merger:
    """Of the set, `mine`, and the set with all of the file taken, `theirs`.

    The owner's value stays wherever nobody has touched the file's. A workbook records what it was
    written with. In any other file, a value is untouched if it is the standard set's.
    """

    def __init__(
        self, mine: Any, theirs: Any, reading: Reading, records: Mapping[str, Record] | None
    ) -> None:
        self._reading, self._shape = reading, reading.shape
        self._tables = {
            key for key in theirs if theirs[key] != mine.get(key) != reading.standard.get(key)
        }
        self._mine, self._theirs, self._usual = map(self._values, (mine, theirs, reading.standard))
        own = [place for place, it in self._mine.items() if it.source == Source.OWNER]
        self._owned = _wholes(map(dotted, [*own, *self._usual.keys() - self._mine.keys()]))
        self._recorded = _wholes(records or ())
        self._touched = _wholes(self._claims() if records is None else self._edits(records))
        self._listed = {listing.place for listing in reading.listings}
        self._kept: set[Place] = set()
        self._merged = self._merge(self._shape, (), mine, theirs, reading.standard)

    @property
    def data(self) -> Any:
        sources = {}
        for place, value in self._values(self._merged).items():
            mine, theirs = (
                it.source if it and it.content == value.content else None
                for it in (self._mine.get(place), self._theirs.get(place))
            )
            is_kept = mine == Source.OWNER or is_under(place, self._kept)
            if mine and not self._is_vouched_for(place):
                is_kept |= theirs == Source.OWNER
            source = (mine if is_kept else theirs) or Source.OWNER
            if source != value.source:
                sources[place] = source
        return provenance.with_sources(self._shape, self._merged, sources)

    @property
    def listings(self) -> list[Listing]:
        """Without the rows that stay out."""
        found = []
        for place, old, given in self._reading.listings:
            new = [key for key in given if key not in old and (*place, key) not in self._kept]
            keys = {key: key for key in old} | {
                key: n if isinstance(key, int) else key for n, key in enumerate(new, len(old))
            }
            if shapes.value_at(self._merged, place) is not None:
                found.append(Listing(place, old, [keys[key] for key in given if key in keys]))
        return found

    def count_kept(self, data: Any) -> int:
        """In how many values the merged set differs from the one with all of the file."""
        merged, theirs = (
            {
                place: (it.content, it.source)
                for place, it in values.items()
                if not it.is_default or it.source == Source.STAND_IN
            }
            for values in (self._values(data), self._theirs)
        )
        places = [it for it in merged | theirs if merged.get(it) != theirs.get(it)]
        unprinted = set(map(dotted, self._kept)) - _wholes(map(dotted, places))
        return len(places) + len(unprinted)

    def _values(self, data: Any) -> dict[Place, Value]:
        return by_place(self._shape, data, self._tables)

    def _is_vouched_for(self, place: Place) -> bool:
        """A value that merely moved within a list seems new, but nobody has confirmed it."""
        is_marked = any(
            is_under(place, it) for it in (self._reading.confirmed, self._reading.sourced)
        )
        return is_marked or dotted(place) in self._recorded

    def _claims(self) -> list[str]:
        """The values that the file's own rows call the owner's."""
        return [
            dotted(place)
            for place, value in self._values(self._reading.data).items()
            if value.source == Source.OWNER and is_under(place, self._reading.attributed)
        ]

    def _edits(self, records: Mapping[str, Record]) -> list[str]:
        """The values that are no longer as the workbook was written."""
        then, now = (
            {dotted(place): in_words(it.content) for place, it in values.items()}
            for values in (self._usual, self._theirs)
        )
        then |= {place: record.content for place, record in records.items()}
        values = (*self._usual.values(), *self._theirs.values(), *self._mine.values())
        empty = {dotted(it.place): in_words(it.content) for it in values if it.is_default}

        def words(held: dict[str, str], place: str) -> list[str]:
            text = held.get(place, GONE)
            return (GONE if text == empty.get(place) else text).split()

        return [place for place in then | now if words(then, place) != words(now, place)]

    def _merge(self, shape: Shape, place: Place, mine: Any, theirs: Any, usual: Any) -> Any:
        if mine == theirs or (place and place[0] not in self._tables):
            return theirs
        if not self._goes_by_parts(shape, place, mine, theirs, usual):
            if bare(mine) != bare(theirs) and self._stays(shape, place, mine, theirs, usual):
                self._kept.add(place)
                return mine
            return theirs
        meant = shapes.narrow(shape, theirs)
        mines, others, usuals = (
            {it.key: it for it in shapes.parts(shape, side) if shapes.narrow(shape, side) is meant}
            for side in (mine, theirs, usual)
        )
        merged: dict[Key, Any] = {}
        for key, part in (others | mines).items():
            sides = [it[key].value if key in it else None for it in (mines, others, usuals)]
            if key in shapes.PROVENANCE and shapes.is_component(meant):
                value = sides[1 if mine == usual else 0]
            else:
                value = self._merge(part.shape, (*place, key), *sides)
            if value is not None:
                merged[key] = value
        if isinstance(theirs, list):
            return list(merged.values())
        if not isinstance(meant, inspect.StructType):
            return merged
        defaults = {it.encode_name: shapes.default_of(it) for it in meant.fields}
        tag = {meant.tag_field: meant.tag} if meant.tag_field else {}
        return tag | {k: it for k, it in merged.items() if k in theirs or it != defaults[str(k)]}

    def _goes_by_parts(
        self, shape: Shape, place: Place, mine: Any, theirs: Any, usual: Any
    ) -> bool:
        if isinstance(mine, dict) and isinstance(theirs, dict):
            return shapes.narrow(shape, mine) is shapes.narrow(shape, theirs)
        if not (isinstance(mine, list) and isinstance(theirs, list)):
            return False
        # Once an entry is taken out of a list, the positions no longer tell which is which.
        is_aligned = min(len(mine), len(theirs)) >= len(usual or ())
        return place in self._listed or (is_aligned and not shapes.is_one_value(shape, theirs))

    def _stays(self, shape: Shape, place: Place, mine: Any, theirs: Any, usual: Any) -> bool:
        is_card = shapes.is_component(shapes.narrow(shape, theirs)) and isinstance(place[-1], str)
        name = dotted(place)
        if (mine is None and is_card) or name in self._touched:
            return False
        if is_under(place, self._reading.confirmed):
            return False
        return bare(theirs) == bare(usual) or (name in self._recorded and name in self._owned)


def _wholes(places: Iterable[str]) -> set[str]:
    """These dotted places, and all that hold them."""
    paths = (place.split(".") for place in places)
    return {".".join(path[:length]) for path in paths for length in range(1, len(path) + 1)}
