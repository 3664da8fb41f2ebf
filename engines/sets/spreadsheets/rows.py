"""Finds which table a sheet holds, and reads its rows into a set."""

import re
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches
from typing import Any, NamedTuple

from msgspec import inspect

from engines.core.components import Key, Place
from engines.core.errors import ComponentError
from engines.core.mistakes import mistakes_in_key, quoted
from engines.sets import shapes
from engines.sets.documents import SWITCHES
from engines.sets.shapes import Shape, fold
from engines.sets.spreadsheets.columns import Columns
from engines.sets.spreadsheets.entries import entry_from
from engines.sets.spreadsheets.sheets import (
    AS_PRINTED,
    FIELD,
    ID,
    VALUE,
    Cell,
    Sheet,
    mistakes_of,
)
from engines.sets.tables import Table

WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0+$")
"""An id that a spreadsheet has given decimals."""
MOST_STRANGERS = 100
CONFIRMATIONS = (AS_PRINTED, f"all {AS_PRINTED}", f"same {AS_PRINTED}")


class Fit(NamedTuple):
    """How well a sheet suits a table."""

    table: Table
    known: int
    strangers: int
    shared_ids: float
    """The share of all ids, the sheet's and the table's, that both have."""


class Listing(NamedTuple):
    """The keys of a table's entries: those it had, and those that the rows give, in their order."""

    place: Place
    old: list[Key]
    given: list[Key]


@dataclass
class Reading:
    """A set as sheets are read into it. No entry has moved yet: new ones come last."""

    shape: Shape
    data: Any
    standard: Any
    listings: list[Listing] = field(default_factory=list)
    rows: dict[Place, str] = field(default_factory=dict)
    """Where in the file each entry or single value stood."""
    confirmed: set[Place] = field(default_factory=set)
    """What the owner has marked as printed."""
    sourced: set[Place] = field(default_factory=set)
    """The entries whose rows give a source."""
    attributed: set[Place] = field(default_factory=set)
    """Those of them whose rows have `sources` too, and so say whose each value is."""
    ignored: list[str] = field(default_factory=list)
    mistakes: list[str] = field(default_factory=list)
    """Reading goes on after a wrong cell, so that all can be mended at once."""

    def read(self, sheet: Sheet, table: Table) -> None:
        with self._noting_mistakes():
            if sheet.headings is None or (sheet.column(ID) is None) != (table.entry is None):
                needed = f"the column {ID} and another" if table.entry else f"{FIELD} and {VALUE}"
                raise ComponentError(f"{sheet.where} has no row of headings with {needed}.")
            for stray in sheet.strays():
                with self._noting_mistakes():
                    raise stray.error(
                        f"{quoted(stray.text)} stands under no heading; "
                        "move it, or give its column a heading such as remarks"
                    )
            value = self._entries(sheet, table) if table.entry else self._values(sheet, table)
            if value != table.value:
                self.data = _with(self.shape, self.data, table.place, value)

    @contextmanager
    def _noting_mistakes(self) -> Iterator[None]:
        try:
            yield
        except ComponentError as error:
            self.mistakes += mistakes_of(error)

    def _entries(self, sheet: Sheet, table: Table) -> Any:
        columns, entries = Columns(table), table.entries
        paths = self._paths(sheet, columns, _column_headings(sheet))
        listing, numbers = Listing(table.place, list(entries), []), dict[str, int]()
        keys, id_column = {_id_of(key): key for key in entries}, sheet.column(ID)
        spellings, mark = _spellings(table), _confirming_column(sheet)
        for row in sheet.body:
            cells = {path: sheet.cell(row, column) for column, path in paths.items()}
            id_cell = sheet.cell(row, id_column)
            if not id_cell.content and not any(cell.content for cell in cells.values()):
                continue
            with self._noting_mistakes():
                name = _read_id(id_cell, table, spellings)
                if name in numbers:
                    raise id_cell.error(f"{quoted(name)} is already in row {numbers[name]}")
                key = keys.get(name, len(entries) if table.is_numbered else name)
                place, where = (*table.place, key), sheet.row_where(row)
                numbers[name], self.rows[place] = row.number, where
                if self._is_ticked(sheet.cell(row, mark)):
                    self.confirmed.add(place)
                old = entries[key] if key in entries else self._standard_sources(columns, place)
                entries[key] = entry_from(columns, old, cells, where)
                listing.given.append(key)
                if ("source",) in cells and cells["source",].text:
                    self.sourced.add(place)
                    if ("sources",) in cells:
                        self.attributed.add(place)
        self.listings.append(listing)
        return list(entries.values()) if table.is_numbered else entries

    def _values(self, sheet: Sheet, table: Table) -> Any:
        columns, mark, column = Columns(table), _confirming_column(sheet), sheet.column(VALUE)
        cells, unmarked, marked = {}, set(), set()
        for n, path in self._paths(sheet, columns, _row_headings(sheet)).items():
            row, place = sheet.body[n], (*table.place, *path)
            cells[path] = sheet.cell(row, column, columns.heading(path))
            self.rows[place] = cells[path].where
            if self._is_ticked(sheet.cell(row, mark)):
                marked |= {place, place[:-1]} if isinstance(place[-1], int) else {place}
            elif cells[path].content:
                unmarked.add(place[:-1])
        # A list of numbers may be one value, which is confirmed only as a whole.
        self.confirmed |= marked - unmarked
        return entry_from(columns, table.value, cells, sheet.where)

    def _paths(self, sheet: Sheet, columns: Columns, headings: dict[int, Cell]) -> dict[int, Place]:
        named = columns.paths_named([cell.text for cell in headings.values()])
        if named.count(None) > MOST_STRANGERS:
            raise ComponentError(f"{sheet.where} has more than {MOST_STRANGERS} unknown headings.")
        paths: dict[int, Place] = {}
        for (n, cell), path in zip(headings.items(), named, strict=True):
            if path is None:
                with self._noting_mistakes():
                    _refuse_misspelling(cell, columns, [it for it in named if it])
                self.ignored.append(f"{cell.text} (in {sheet.name})" if sheet.name else cell.text)
            elif path in paths.values():
                raise cell.error(
                    f"there are two such {'columns' if columns.table.entry else 'rows'}"
                )
            else:
                paths[n] = path
        return paths

    def _is_ticked(self, cell: Cell) -> bool:
        with self._noting_mistakes():
            if cell.text and cell.text.casefold() not in SWITCHES:
                advice = "write yes, or leave it empty"
                raise cell.error(f"{quoted(cell.text)} is neither yes nor no; {advice}")
        return SWITCHES.get(cell.content.casefold(), False)

    def _standard_sources(self, columns: Columns, place: Place) -> Any:
        """An entry that comes back has its old sources, unless its row gives others."""
        usual = shapes.value_at(self.standard, place)
        if usual is None or not shapes.is_component(shapes.narrow(columns.shape, usual)):
            return None
        return {key: usual[key] for key in shapes.PROVENANCE if key in usual}


def fits(sheet: Sheet, tables: Sequence[Table]) -> Iterator[Fit]:
    column = sheet.column(ID)
    cells = _row_headings(sheet) if column is None else _column_headings(sheet)
    headings = [cell.content for cell in cells.values()]
    ids = set() if column is None else {_folded_id(it.cells.get(column, "")) for it in sheet.body}
    for table in tables:
        if (table.entry is None) == (column is None):
            strangers = Columns(table).paths_named(headings).count(None)
            own = {_folded_id(_id_of(key)) for key in table.entries}
            shared = len(ids & own) / len(ids | own) if ids else 0
            yield Fit(table, len(headings) - strangers, strangers, shared)


def _with(shape: Shape, data: Any, place: Place, value: Any) -> Any:
    """A copy with this value, which shares the rest with the original."""
    if not place:
        return value
    part, copy = shapes.part_at(shape, data, place[:1]), data.copy()
    copy[place[0]] = _with(part.shape, part.value, place[1:], value)
    return copy


def _column_headings(sheet: Sheet) -> dict[int, Cell]:
    row, own = sheet.headings, {ID, *map(fold, CONFIRMATIONS)}
    if row is None:
        return {}
    return {n: sheet.cell(row, n) for n, text in row.cells.items() if fold(text) not in own}


def _row_headings(sheet: Sheet) -> dict[int, Cell]:
    field_column, value_column = sheet.column(FIELD), sheet.column(VALUE)
    return {
        n: sheet.cell(row, field_column)
        for n, row in enumerate(sheet.body)
        if field_column in row.cells or value_column in row.cells
    }


def _confirming_column(sheet: Sheet) -> int | None:
    return next((n for n in map(sheet.column, CONFIRMATIONS) if n is not None), None)


def _refuse_misspelling(cell: Cell, columns: Columns, given: Sequence[Place]) -> None:
    """A heading that is nearly a missing one is no column of the owner's own."""
    if not cell.text:
        raise cell.error("it is empty; write the name of the value beside it")
    taken = {path[:length] for path in given for length in range(1, len(path) + 1)}
    missing = [it for it in columns.paths if it and it not in taken and it[:1] not in given]
    fields = {columns.heading(it[:1]) for it in missing if it[:1] not in taken}
    others = {*map(columns.heading, missing), *shapes.PROVENANCE, AS_PRINTED}
    written = fold(cell.text).replace("_", " ")
    near = get_close_matches(written, others, 1, 0.85) or get_close_matches(written, fields, 1)
    for meant in near:
        raise cell.error(f"there is no such field; the nearest is {meant}")


def _id_of(key: Key) -> str:
    return str(key + 1) if isinstance(key, int) else key


def _folded_id(text: str) -> str:
    return fold(WHOLE_NUMBER.sub(r"\1", text))


def _spellings(table: Table) -> dict[str, str]:
    listed = shapes.words(table.shape.key_type) if isinstance(table.shape, inspect.DictType) else []
    ids = [*map(str, listed), *map(_id_of, table.entries)]
    return {_folded_id(it): it for it in reversed(ids)} | {it: it for it in ids}


def _read_id(cell: Cell, table: Table, spellings: dict[str, str]) -> str:
    if not cell.text:
        advice = (
            "the row's number, or a new one" if table.is_numbered else "a short name of its own"
        )
        raise cell.error(f"it is empty; write {advice}")
    name = spellings.get(cell.text) or spellings.get(_folded_id(cell.text)) or cell.text
    if isinstance(table.shape, inspect.DictType):
        for mistake in mistakes_in_key(table.shape.key_type, name):
            raise cell.error(mistake.text)
    return name
