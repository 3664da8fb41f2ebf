"""One table of a set as CSV, with a row for each card and a column for each field."""

import csv
import io
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from msgspec import inspect

from engines.core.components import dotted
from engines.core.errors import ComponentError
from engines.core.wording import listed
from engines.sets import shapes
from engines.sets.code_pages import read_owners_text
from engines.sets.documents import as_text
from engines.sets.spreadsheets import imports
from engines.sets.spreadsheets.rows import Fit, fits
from engines.sets.spreadsheets.sheets import ID, MOST_COLUMNS, MOST_ROWS, Row, Sheet
from engines.sets.tables import Table, name_of, tables_in

DELIMITERS = ",;\t|"
FORMULA = re.compile(r"\s*[=+\-@'＝＋－＠]|[\t\r\n]")
"""How text begins that a spreadsheet would run, or that would lose the quote that guards it."""


def tables_of(kind: type[Any]) -> dict[str, inspect.StructType]:
    """The tables whose entries are components, with the shape of an entry."""
    whole, found = shapes.shape_of(kind), {}
    assert isinstance(whole, inspect.StructType)
    for field in whole.fields:
        each = shapes.element(shapes.narrow(field.type, None))
        entry = each and shapes.narrow(each, None)
        if isinstance(entry, inspect.StructType) and shapes.is_component(entry):
            found[field.encode_name] = entry
    return found


def as_csv(components: Any, table: str) -> bytes:
    """With a byte order mark, without which Excel misreads anything but ASCII."""
    entry = tables_of(type(components))[table]
    names = sorted((f.encode_name for f in entry.fields), key=lambda n: n in shapes.PROVENANCE)
    entries = shapes.plain(components).get(table, {})
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow([ID, *names])
    for key, values in entries.items() if isinstance(entries, dict) else enumerate(entries, 1):
        writer.writerow(map(_guarded, [key, *map(values.get, names)]))
    return text.getvalue().encode("utf-8-sig")


def read_csv(
    components: Any, path: Path, expected: str = "", code_page: str = ""
) -> imports.Import:
    """Read rows for one table. A column that is left out keeps its values.

    The headings tell which table it is; `expected`, a dotted place, settles a tie.
    """
    sheet, reading = _sheet(read_owners_text(path, code_page), path.name), imports.begin(components)
    if not sheet.body:
        raise ComponentError(f"{path.name} has no rows under its headings.")
    tables = list(tables_in(reading.shape, reading.data))
    reading.read(sheet, _table_for(sheet, tables, expected, path.stem))
    return imports.finish(path.name, components, reading)


def _guarded(value: Any) -> str:
    text = as_text(value)
    return f"'{text}" if isinstance(value, str) and FORMULA.match(text) else text


def _unguarded(cell: str) -> str:
    cell = cell.strip()
    return cell[1:] if cell.startswith("'") and FORMULA.match(cell, 1) else cell


def _sheet(text: str, name: str) -> Sheet:
    problem = ComponentError(f"{name} has no row of headings with the column {ID} and another.")
    for delimiter in DELIMITERS:
        try:
            sheet = Sheet(name, "", list(_rows(text, delimiter, name)))
        except ComponentError as error:
            problem = error
        else:
            if sheet.headings:
                return sheet
    raise problem


def _rows(text: str, delimiter: str, name: str) -> Iterator[Row]:
    reader = csv.reader(io.StringIO(text, newline=None), delimiter=delimiter, skipinitialspace=True)
    count = 0
    try:
        for number, cells in enumerate(reader, 1):
            filled = {column: _unguarded(cell) for column, cell in enumerate(cells) if cell.strip()}
            count += bool(filled)
            if count > MOST_ROWS or len(filled) > MOST_COLUMNS:
                limit = f"{MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns"
                raise ComponentError(f"{name} is too large: the limit is {limit}.")
            if filled:
                yield Row(number, filled)
    except csv.Error as error:
        raise ComponentError(f"{name}, line {reader.line_num}: {error}.") from None


def _table_for(sheet: Sheet, tables: list[Table], expected: str, stem: str) -> Table:
    def misfit(fit: Fit) -> tuple[Any, ...]:
        place, entry = fit.table.place, shapes.narrow(fit.table.entry or fit.table.shape, None)
        return (
            fit.strangers,
            not shapes.fold(stem.replace(".", " ")).endswith(shapes.fold(name_of(place)))
            or len(place) == 1,
            not f"{dotted(place)}.".startswith(f"{expected}."),
            -fit.shared_ids,
            len(place),
            len(getattr(entry, "fields", ())),
        )

    best, *others = sorted(fits(sheet, tables), key=misfit)
    alike = [it for it in others if misfit(it) == misfit(best) and len(it.table.place) > 1]
    if alike and best.known:
        names = listed((f'"{name_of(it.table.place)}.csv"' for it in (best, *alike)), "or")
        raise ComponentError(f"{sheet.file} suits several tables. Name it {names}.")
    return best.table
