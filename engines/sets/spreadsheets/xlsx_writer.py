"""Lays a set out as a workbook: a guide, a sheet for each table, and the lists that they offer."""

import re
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any

from msgspec import inspect
from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from engines.core.components import Place, Source
from engines.core.mistakes import wanted
from engines.core.wording import capitalised
from engines.sets import provenance, shapes
from engines.sets.spreadsheets import workbooks
from engines.sets.spreadsheets.columns import EMPTY, Columns, Slot
from engines.sets.spreadsheets.sheets import AS_PRINTED, FIELD, ID, MEANING, VALUE, letters
from engines.sets.spreadsheets.sources import records_of
from engines.sets.tables import Table, tables_in

ADVICE = (
    "Each sheet is one table of the game. Change its values to those in your box, save the file "
    "as .xlsx, and import it in the set editor, which lists the changes before it makes them.",
    "A yellow cell is a stand-in: we made it up, because the printed value is not public.",
    "A value that you change becomes yours. If the rest of its row matches your box too, "
    f'choose yes under "{AS_PRINTED}".',
    "Pick a cell to see what to write in it. An empty cell means none, or the usual value.",
    "To add a card, copy a row and give it a new id. To remove one, delete its row, and tick the "
    "box for removal when you import. Sorting the rows changes nothing.",
    "A list has numbered columns. For more, add a column with the next number in its heading.",
    "You may delete sheets and columns, whose values then stay as they are, and add your own.",
    f'Pictures are not in this file. Leave the sheets "{workbooks.SOURCES}" and '
    f'"{workbooks.LISTS}" as they are.',
)
CONFIRM = "Choose yes if all of this row is as printed in your box."
YES_NO = ("yes", "no")
TEXT, SPARE_ROWS, LONGEST_PROMPT, LONGEST_TITLE = "@", 200, 255, 32
NARROWEST, WIDEST = 9, 44
STAND_IN, HEADING = PatternFill("solid", "FFF2B3"), PatternFill("solid", "DDE3EA")
BOLD, WRAPPED = Font(bold=True), Alignment(wrap_text=True, vertical="top")
NOT_XML = re.compile("[\x00-\x08\x0b-\x1f\ufffe\uffff]")


def write(components: Any) -> bytes:
    return _Writer(components).written()


class _Writer:
    def __init__(self, components: Any) -> None:
        self.components, self.data = components, shapes.plain(components)
        self.shape = shapes.shape_of(type(components))
        values = provenance.values_in(self.shape, self.data)
        self.stand_ins = {value.place for value in values if value.source == Source.STAND_IN}
        self.book = Workbook()
        self.lists: dict[tuple[Any, ...], int] = {}

    def written(self) -> bytes:
        self._guide(self.book.worksheets[0])
        tables = list(tables_in(self.shape, self.data))
        for table, name in zip(tables, workbooks.sheet_names(tables).values(), strict=True):
            lay_out = self._entries if table.entry else self._values
            lay_out(self.book.create_sheet(name), table)
        records = [(place, *record) for place, record in records_of(self.components)]
        _fill(self.book.create_sheet(workbooks.SOURCES), workbooks.SOURCE_HEADINGS, records)
        sheet = self.book.create_sheet(workbooks.LISTS)
        _put(sheet, 1, 0, workbooks.WORDS_OF).font = BOLD
        for words, column in self.lists.items():
            sheet.column_dimensions[letters(column)].width = _width(words)
            for row, word in enumerate(words, 2):
                _put(sheet, row, column, word)
        file = BytesIO()
        self.book.save(file)
        return file.getvalue()

    def _guide(self, sheet: Worksheet) -> None:
        sheet.title = workbooks.GUIDE
        sheet.column_dimensions["B"].width = 100
        _put(sheet, 1, 0, workbooks.GAME).font = BOLD
        _put(sheet, 1, 1, shapes.title_of(self.components.game).title()).font = BOLD
        for row, sentence in enumerate(ADVICE, 3):
            _put(sheet, row, 1, sentence).alignment = WRAPPED
            sheet.row_dimensions[row].height = 34
        sheet["B4"].fill = STAND_IN

    def _entries(self, sheet: Worksheet, table: Table) -> None:
        columns, rows = Columns(table), []
        paths, lead = columns.paths, [ID, AS_PRINTED]
        cells = {key: columns.cells_of(entry) for key, entry in table.entries.items()}
        for key, given in cells.items():
            rows.append([key + 1 if isinstance(key, int) else key, None, *map(given.get, paths)])
        _fill(sheet, [*lead, *map(columns.heading, paths)], rows)
        last = len(rows) + 1 + SPARE_ROWS
        self._offer(sheet, f"B2:B{last}", AS_PRINTED, CONFIRM, YES_NO)
        if not table.is_numbered:
            sheet.column_dimensions["A"].number_format = TEXT
        for column, path in enumerate(paths, len(lead)):
            letter, place = letters(column), (*table.place, next(iter(cells), ""), *path)
            self._guide_cells(sheet, f"{letter}2:{letter}{last}", columns, path, place)
            if _takes_text(columns.slot.at(path)):
                sheet.column_dimensions[letter].number_format = TEXT
            for row, (key, given) in enumerate(cells.items(), 2):
                if self._is_stand_in((*table.place, key, *path), path in given):
                    sheet.cell(row, column + 1).fill = STAND_IN
        sheet.freeze_panes = "D2" if paths[:1] == [("name",)] else "C2"
        sheet.auto_filter.ref = f"A1:{letters(len(lead) + len(paths) - 1)}{len(rows) + 1}"

    def _values(self, sheet: Worksheet, table: Table) -> None:
        columns = Columns(table)
        given = columns.cells_of(table.value)
        rows = [
            (columns.heading(path), given.get(path), None, _legend(columns.slot, path) or None)
            for path in columns.paths
        ]
        _fill(sheet, (FIELD, VALUE, AS_PRINTED, MEANING), rows)
        sheet.column_dimensions["D"].width = 2 * WIDEST
        self._offer(sheet, f"C2:C{len(rows) + 1}", AS_PRINTED, CONFIRM, YES_NO)
        for row, path in enumerate(columns.paths, 2):
            place, cell = (*table.place, *path), sheet.cell(row, 2)
            self._guide_cells(sheet, cell.coordinate, columns, path, place)
            if _takes_text(columns.slot.at(path)):
                cell.number_format = TEXT
            if self._is_stand_in(place, path in given):
                cell.fill = STAND_IN

    def _guide_cells(
        self, sheet: Worksheet, cells: str, columns: Columns, path: Place, place: Place
    ) -> None:
        slot = columns.slot.at(path)
        scalars = [it for it in slot.options if shapes.is_scalar(it)]
        listed = [
            YES_NO if isinstance(it, inspect.BoolType) else shapes.words(it) for it in scalars
        ]
        words = [word for each in listed for word in each] if all(listed) else []
        ids = [it for shape in slot.shapes for it in shapes.ids_among(shape, self.data, place)]
        if not scalars:
            advice = f"{EMPTY} stands for one that holds nothing."
        elif words or ids:
            advice = "Choose from the list."
        else:
            advice = f"Write {', or '.join(dict.fromkeys(map(wanted, scalars)))}."
        prompt = f"{advice} {_legend(columns.slot, path)}".strip()
        self._offer(
            sheet, cells, columns.heading(path), prompt, words or ids, is_closed=bool(words)
        )

    def _offer(
        self,
        sheet: Worksheet,
        cells: str,
        title: str,
        prompt: str,
        words: Sequence[Any],
        is_closed: bool = True,
    ) -> None:
        """The words stand on a sheet of their own, since a list within a rule is too short."""
        rule = DataValidation(sqref=cells, allow_blank=True, showInputMessage=True)
        rule.promptTitle = _cut(capitalised(title), LONGEST_TITLE)
        rule.prompt = _cut(prompt, LONGEST_PROMPT)
        if words := tuple(dict.fromkeys(words)):
            letter = letters(self.lists.setdefault(words, len(self.lists)))
            rule.type = "list"
            rule.formula1 = f"{workbooks.LISTS}!${letter}$2:${letter}${len(words) + 1}"
            rule.showErrorMessage, rule.error = is_closed, "Choose one of the words in the list."
        sheet.add_data_validation(rule)

    def _is_stand_in(self, place: Place, is_filled: bool) -> bool:
        lengths = range(1 if is_filled else len(place), len(place) + 1)
        return any(place[:length] in self.stand_ins for length in lengths)


def _fill(sheet: Worksheet, headings: Sequence[str], rows: Sequence[Sequence[Any]]) -> None:
    for column, heading in enumerate(headings):
        cell = _put(sheet, 1, column, heading)
        cell.font, cell.fill, cell.alignment = BOLD, HEADING, WRAPPED
        values = {n: row[column] for n, row in enumerate(rows, 2) if row[column] is not None}
        for number, value in values.items():
            _put(sheet, number, column, value)
        sheet.column_dimensions[letters(column)].width = _width(
            [*heading.split(), *values.values()]
        )
    sheet.row_dimensions[1].height = 15 * min(6, max(len(it.split()) for it in headings)) + 4
    sheet.freeze_panes = "A2"


def _put(sheet: Worksheet, row: int, column: int, value: Any) -> Any:
    cell: Any = sheet.cell(row, column + 1)
    if isinstance(value, bool):
        value = YES_NO[not value]
    if isinstance(value, str):
        cell.value = NOT_XML.sub(lambda found: f"_x{ord(found[0]):04X}_", value)
        # openpyxl would take "=1+1" for a formula and "#N/A" for an error.
        cell.data_type = "s"
        if len(value) <= LONGEST_PROMPT:  # Excel shows longer text in this format as ####.
            cell.number_format = TEXT
    else:
        cell.value = value
    return cell


def _takes_text(slot: Slot) -> bool:
    return any(isinstance(option, inspect.StrType) for option in slot.options)


def _legend(whole: Slot, path: Place) -> str:
    """That of the value or, failing that, of the nearest thing that holds it."""
    for length in range(len(path), 0, -1):
        texts = {shapes.legend(shape).text for shape in whole.at(path[:length]).shapes}
        if len(texts) == 1 and (text := texts.pop()):
            return text
    return ""


def _width(values: Iterable[Any]) -> int:
    return min(WIDEST, max(NARROWEST, *(len(str(value)) + 3 for value in values)))


def _cut(text: str, length: int) -> str:
    text = NOT_XML.sub(" ", text)
    return text if len(text) <= length else f"{text[: length - 1]}…"
