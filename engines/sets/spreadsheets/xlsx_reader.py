"""Reads the cells of an .xlsx file as text, within limits."""

import re
import warnings
from collections.abc import Iterator
from datetime import date, time, timedelta
from io import BytesIO
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from openpyxl.reader.excel import ExcelReader
from openpyxl.styles.stylesheet import apply_stylesheet
from openpyxl.worksheet._reader import FORMULA_TAG, VALUE_TAG, WorkSheetParser

from engines.core.errors import ComponentError
from engines.core.files import read_bytes
from engines.sets.spreadsheets.sheets import MOST_COLUMNS, MOST_ROWS, Merged, Row, Sheet, Unreadable

LARGEST_FILE, LARGEST_UNPACKED = 20 * 2**20, 100 * 2**20
LARGEST_CONTENT = 8 * 2**20
"""Of XML in all, once the empty rows and cells are taken out."""
MOST_SHEETS, MOST_CELLS = 200, 100_000
ZIP_START, OLE_START = b"PK", b"\xd0\xcf\x11\xe0"
SAVE_AS = "Save it as an Excel workbook (.xlsx)"
EMPTY_CELL, EMPTY_ROW = rb'<c r="[^<>]*/>', rb"<row [^<>]*(?:/>|></row>)"
CONTROL = re.compile(r"_x(00[01][0-9A-Fa-f]|FFF[EF])_")
"""How a workbook holds a character that XML cannot."""

DATE = Unreadable(
    "the spreadsheet has turned this into a date or a time; "
    "format the cell as Text, and type the value again"
)
NO_RESULT = Unreadable(
    "its formula has no stored result; save the file from a spreadsheet, or type the value"
)


class _Parser(WorkSheetParser):
    """openpyxl's streaming parser. Its worksheets would make a cell of every gap and merger."""

    def parse_cell(self, element: Any) -> dict[str, Any]:
        cell: dict[str, Any] = super().parse_cell(element)
        is_text = element.get("t") == "str" and element.find(VALUE_TAG) is not None
        if cell["value"] is None and not is_text and element.find(FORMULA_TAG) is not None:
            cell["value"] = NO_RESULT
        elif cell["data_type"] == "e":
            cell["value"] = Unreadable(
                f"it shows the error {cell['value']}; type the value instead"
            )
        return cell


def read_sheets(path: Path) -> list[Sheet]:
    data = read_bytes(path, LARGEST_FILE, ComponentError)
    if not data.startswith(ZIP_START):
        raise ComponentError(f"{path.name} {_what_else(data)}.")
    try:
        with warnings.catch_warnings(action="ignore"):
            return list(_Book(data, path.name).sheets())
    except ComponentError:
        raise
    except Exception:
        # openpyxl raises whatever its parsing of a damaged part happens to meet.
        raise ComponentError(
            f"{path.name} is damaged or cut short. Open it in a spreadsheet, and save it again."
        ) from None


def _what_else(data: bytes) -> str:
    if not data.strip():
        return "is empty"
    if not data.startswith(OLE_START):
        return f"is not a workbook. If it is CSV, let its name end in .csv. Otherwise: {SAVE_AS}"
    if "EncryptedPackage".encode("utf-16-le") in data:
        return "is protected by a password. Save a copy without one"
    return f"is in Excel's old format, .xls. {SAVE_AS}"


class _Book:
    def __init__(self, data: bytes, name: str) -> None:
        self.data, self.name = data, name
        self.content = self.cells = 0

    def sheets(self) -> Iterator[Sheet]:
        reader: Any = ExcelReader(BytesIO(self.data), read_only=True, keep_links=False)
        self._examine(reader.archive)
        reader.read_manifest()
        reader.read_strings()
        reader.read_workbook()
        book = reader.wb
        apply_stylesheet(reader.archive, book)
        found = list(reader.parser.find_sheets())
        self._limit(len(found), MOST_SHEETS, f"{MOST_SHEETS} sheets")
        for sheet, relation in found:
            xml = re.sub(
                EMPTY_ROW, b"", re.sub(EMPTY_CELL, b"", reader.archive.read(relation.target))
            )
            self._count_content(len(xml))
            parser = _Parser(
                BytesIO(xml), reader.shared_strings, True, book.epoch, book._date_formats
            )
            yield Sheet(self.name, sheet.name, self._rows(parser, sheet.name))

    def _examine(self, archive: ZipFile) -> None:
        names = archive.namelist()
        if any(entry.flag_bits & 1 for entry in archive.infolist()):
            raise ComponentError(
                f"{self.name} is protected by a password. Save a copy without one."
            )
        if (
            "[Content_Types].xml" not in names
            or "xl/workbook.bin" in names
            or "word/document.xml" in names
        ):
            kind = "an OpenDocument file" if "content.xml" in names else "not an .xlsx workbook"
            raise ComponentError(f"{self.name} is {kind}. {SAVE_AS}.")
        unpacked = sum(entry.file_size for entry in archive.infolist())
        self._limit(unpacked, LARGEST_UNPACKED, f"{LARGEST_UNPACKED // 2**20} MB unpacked")
        for entry in archive.infolist():
            if entry.filename.endswith((".xml", ".rels")) and "worksheets/" not in entry.filename:
                self._count_content(entry.file_size)

    def _rows(self, parser: _Parser, sheet: str) -> list[Row]:
        rows: dict[int, dict[int, str]] = {}
        for _, cells in parser.parse():
            for cell in cells:
                if text := _text_of(cell["value"]):
                    rows.setdefault(cell["row"], {})[cell["column"] - 1] = text
                    self._count_cells(1)
        width = max((max(cells) + 1 for cells in rows.values()), default=0)
        for merger in parser.merged_cells.mergeCell if parser.merged_cells else ():
            self._spread(rows, merger, width)
        limit = f'{MOST_ROWS:,} rows and {MOST_COLUMNS:,} columns, which the sheet "{sheet}" passes'
        self._limit(len(rows), MOST_ROWS, limit)
        self._limit(max(map(len, rows.values()), default=0), MOST_COLUMNS, limit)
        return [Row(number, rows[number]) for number in sorted(rows)]

    def _spread(self, rows: dict[int, dict[int, str]], merger: Any, width: int) -> None:
        """A value that is merged down its column holds for each row. Across, it is ambiguous."""
        first = merger.min_col - 1
        if (text := rows.get(merger.min_row, {}).get(first)) is None:
            return
        covered = Merged(f"it is merged with other columns ({merger.coord}); unmerge them")
        cells = dict.fromkeys(range(first, min(merger.max_col, width)), covered) | {first: text}
        for number in range(merger.min_row, min(merger.max_row, merger.min_row + MOST_ROWS) + 1):
            if number in rows:
                self._count_cells(len(cells))
                rows[number] |= cells

    def _count_content(self, size: int) -> None:
        self.content += size
        self._limit(self.content, LARGEST_CONTENT, f"{LARGEST_CONTENT // 2**20} MB of content")

    def _count_cells(self, cells: int) -> None:
        self.cells += cells
        self._limit(self.cells, MOST_CELLS, "100,000 filled cells")

    def _limit(self, amount: int, most: int, limit: str) -> None:
        if amount > most:
            raise ComponentError(f"{self.name} is too large: the limit is {limit}.")


def _text_of(value: object) -> str:
    if value is None or isinstance(value, Unreadable):
        return value or ""
    if isinstance(value, date | time | timedelta):
        return DATE
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, float):
        return f"{value:.15g}"
    return CONTROL.sub(lambda found: chr(int(found[1], 16)), str(value)).strip()
