"""One table of a set as CSV, with a row for each card and a column for each field."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import inspect

from engines.core.components import decode_components
from engines.core.errors import ComponentError
from engines.sets import shapes
from engines.sets.changes import Change, entry_changes
from engines.sets.code_pages import read_owners_text
from engines.sets.documents import as_text, from_text

ID = "id"
DELIMITERS = ",;\t|"
WHOLE_NUMBER = re.compile(r"^(\d+)[.,]0+$")
"""An id that a spreadsheet has given decimals."""
FORMULA = re.compile(r"\s*[=+\-@'＝＋－＠]|[\t\r\n]")
"""How text begins that a spreadsheet would run, or that would lose the quote that guards it."""


@dataclass(frozen=True)
class TableImport:
    """A file's rows, read against one table of a set. `remove` drops the entries that it lacks."""

    name: str
    base: Any
    table: str
    entries: dict[str, Any]
    rows: dict[str, int]
    ignored: list[str]
    """The columns that are the reader's own, such as remarks."""

    @property
    def absent(self) -> list[str]:
        return [key for key in self._old if key not in self.entries]

    def changes(self, remove: bool = False) -> list[Change]:
        shape = tables_of(type(self.base))[self.table]
        olds, news = (
            {key: shapes.Part(key, shape, entry) for key, entry in entries.items()}
            for entries in (self._old, self._merged(remove))
        )
        return entry_changes(self.table, olds, news)

    def applied(self, remove: bool = False) -> Any:
        """The set after the import, or a `ComponentError` if it could not be played."""
        data, merged = shapes.plain(self.base), self._merged(remove)
        is_list = isinstance(data.get(self.table), list)
        data[self.table] = list(merged.values()) if is_list else merged
        try:
            return decode_components(data, type(self.base), self.name)
        except ComponentError as error:
            named = re.search(rf"\b{self.table}\.([^\s.:,]+)", str(error))
            rows = {str(n) if is_list else key: self.rows.get(key) for n, key in enumerate(merged)}
            row = f", row {rows[named[1]]}" if named and rows.get(named[1]) else ""
            raise ComponentError(str(error).replace(self.name, self.name + row, 1)) from None

    def problem(self, remove: bool = False) -> str:
        try:
            self.applied(remove)
        except ComponentError as error:
            return str(error)
        return ""

    @property
    def _old(self) -> dict[str, Any]:
        return _by_id(shapes.plain(self.base).get(self.table, {}))

    def _merged(self, remove: bool) -> dict[str, Any]:
        """Sorting the rows moves nothing. A new entry goes before the next known row, or last."""
        old, run = self._old, []
        led_by: dict[str, list[str]] = {}
        for key in self.entries:
            run.append(key)
            if key in old:
                led_by[key], run = run, []
        order = [each for key in old for each in led_by.get(key, [] if remove else [key])]
        known = old | self.entries
        return {key: known[key] for key in (*order, *run)}


class _Sheet(NamedTuple):
    table: str
    columns: list[str]
    rows: list[tuple[int, list[str]]]
    """Each with its number, as a spreadsheet counts."""


def tables_of(kind: type[Any]) -> dict[str, inspect.StructType]:
    """The tables whose entries are components, with the shape of an entry."""
    whole, found = shapes.shape_of(kind), {}
    assert isinstance(whole, inspect.StructType)
    for field in whole.fields:
        entry = shapes.element(shapes.narrow(field.type, None))
        if isinstance(entry, inspect.StructType) and shapes.is_component(entry):
            found[field.encode_name] = entry
    return found


def as_csv(components: Any, table: str) -> bytes:
    """With a byte order mark, without which Excel misreads anything but ASCII."""
    entry = tables_of(type(components))[table]
    names = sorted((f.encode_name for f in entry.fields), key=lambda n: n in shapes.PROVENANCE)
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([ID, *(name for name in names if name != ID)])
    for key, values in _by_id(shapes.plain(components).get(table, {})).items():
        cells = [values.get(ID, key), *(values.get(name) for name in names if name != ID)]
        writer.writerow(map(_guarded, cells))
    return text.getvalue().encode("utf-8-sig")


def read_csv(components: Any, path: Path, expected: str = "", code_page: str = "") -> TableImport:
    """Read rows for one table. A column that is left out keeps its values.

    The headings tell which table it is; `expected` settles a tie.
    """
    tables, data = tables_of(type(components)), shapes.plain(components)
    sheet = _find_sheet(read_owners_text(path, code_page), tables, expected, path.name)
    old, entries = _by_id(data.get(sheet.table, {})), {}
    rows: dict[str, int] = {}
    for number, cells in sheet.rows:
        place = f"{path.name}, row {number}"
        key, entry = _entry(tables[sheet.table], sheet.columns, cells, old, place)
        if key in entries:
            raise ComponentError(f"{place}, {ID}: {key!r} is already in row {rows[key]}.")
        entries[key], rows[key] = entry, number
    if not entries:
        raise ComponentError(f"{path.name} has no rows under its headings.")
    ignored = _strangers(sheet.columns, tables[sheet.table])
    read = TableImport(path.name, components, sheet.table, entries, rows, ignored)
    if (problem := read.problem()) and read.problem(remove=True):
        raise ComponentError(problem)
    return read


def _by_id(table: dict[str, Any] | list[Any]) -> dict[str, Any]:
    if isinstance(table, dict):
        return table
    return {str(entry.get(ID, number)): entry for number, entry in enumerate(table, 1)}


def _guarded(value: Any) -> str:
    text = as_text(value)
    return f"'{text}" if isinstance(value, str) and FORMULA.match(text) else text


def _unguarded(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell, 1) else cell


def _find_sheet(
    text: str, tables: dict[str, inspect.StructType], expected: str, name: str
) -> _Sheet:
    """The first row with a cell `id` holds the headings. Whatever is above it is a title."""
    for delimiter in DELIMITERS:
        rows = _rows(text, delimiter, name)
        for number, cells in rows:
            headings = [shapes.fold(cell) for cell in cells]
            if ID in headings and sum(map(bool, headings)) > 1:
                table = _table_with(headings, tables, expected, f"{name}, row {number}")
                return _Sheet(table, headings, list(rows))
    raise ComponentError(f"{name} has no row of headings with the column {ID} and another.")


def _rows(text: str, delimiter: str, name: str) -> Iterator[tuple[int, list[str]]]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            if any(cell.strip() for cell in cells):
                yield number, cells
    except csv.Error as error:
        raise ComponentError(f"{name}, line {reader.line_num}: {error}.") from None


def _table_with(
    headings: list[str], tables: dict[str, inspect.StructType], expected: str, place: str
) -> str:
    def misfit(table: str) -> tuple[int, bool, int]:
        return (
            len(_strangers(headings, tables[table])),
            table != expected,
            len(tables[table].fields),
        )

    table = min(tables, key=misfit)
    missing = [f.encode_name for f in tables[table].fields if f.encode_name not in headings]
    for heading in _strangers(headings, tables[table]):
        for meant in get_close_matches(heading, missing, n=1):
            raise ComponentError(f"{place}, {heading}: there is no such field. Is it {meant}?")
    for heading in headings:
        if heading and headings.count(heading) > 1:
            raise ComponentError(f"{place}, {heading}: there are two such columns.")
    return table


def _strangers(headings: list[str], entry: inspect.StructType) -> list[str]:
    known = {"", ID, *(field.encode_name for field in entry.fields)}
    return [heading for heading in headings if heading not in known]


def _entry(
    shape: inspect.StructType, columns: list[str], cells: list[str], old: dict[str, Any], place: str
) -> tuple[str, dict[str, Any]]:
    for column, cell in enumerate(cells):
        if cell.strip() and not "".join(columns[column : column + 1]):
            raise ComponentError(f"{place}: {cell.strip()!r} stands under no heading.")
    padded = [*map(_unguarded, cells), *[""] * len(columns)]
    given = dict(zip(columns, padded, strict=False))
    if not given[ID]:
        raise ComponentError(f"{place}, {ID}: it is empty.")
    meant = shapes.fold(WHOLE_NUMBER.sub(r"\1", given[ID]))
    alike = (key for key in old if shapes.fold(key) == meant)
    key = given[ID] = given[ID] if given[ID] in old else next(alike, given[ID])
    entry = dict(old.get(key, {}))
    for field in shape.fields:
        if (name := field.encode_name) in given:
            try:
                entry[name] = from_text(field.type, given[name])
            except ComponentError as error:
                raise ComponentError(f"{place}, {name}: {error}.") from None
            if entry[name] is None:
                del entry[name]
    entry = shapes.tidy(shape, entry)
    try:
        msgspec.convert(entry, shape.cls, str_keys=True)
    except msgspec.ValidationError as error:
        problem, _, field_name = str(error).partition(" - at `$.")
        where = f"{place}, {field_name.rstrip('`')}" if field_name else place
        raise ComponentError(f"{where}: {problem}.") from None
    return key, entry
