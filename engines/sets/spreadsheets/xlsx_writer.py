"""Lays a set out as a workbook: a guide, a sheet for each table, and the lists that they offer."""

import re
import textwrap
from collections.abc import Iterable, Sequence
from io import BytesIO
from typing import Any

from msgspec import inspect
from openpyxl import Workbook
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.worksheet.datavalidation import DataValidation
from openpyxl.worksheet.worksheet import Worksheet

from engines.core.components import LARGEST_NUMBER, Place, Source
from engines.core.mistakes import wanted
from engines.core.wording import capitalised
from engines.sets import provenance, shapes
from engines.sets.spreadsheets import workbooks
from engines.sets.spreadsheets.columns import EMPTY, Columns, Slot
from engines.sets.spreadsheets.sheets import AS_PRINTED, FIELD, ID, MEANING, VALUE, letters
from engines.sets.spreadsheets.sources import records_of
from engines.sets.tables import Table, joined, tables_in

ADVICE = (
    "Each sheet is one table of the game. Change its values to those in your box, save the file "
    "as .xlsx, and import it in the set editor, which lists the changes before it makes them.",
    "A yellow cell is a stand-in: we made it up, because the printed value is not public.",
    "A value that you change becomes yours. If the rest of its row matches your box too, "
    f'choose yes under "{AS_PRINTED}".',
    "Pick a cell to see what to write in it. An empty cell means none, or the usual value.",
    "To add a card, copy a row and give it a new id. To remove one, delete its row, and tick the "
    "box for removal when you import. Sorting the rows changes nothing.",
    "Columns that no row uses yet come last. A list has numbered columns: for more, add a column "
    "with the next number in its heading.",
    "You may delete sheets and columns, whose values then stay as they are, and add your own.",
    f'Pictures are not in this file. Leave the sheets "{workbooks.SOURCES}" and '
    f'"{workbooks.LISTS}" as they are.',
)
CONFIRM = "Choose yes if all of this row is as printed in your box."
YES_NO = ("yes", "no")
TEXT, SPARE_ROWS, LONGEST_PROMPT, LONGEST_TITLE = "@", 200, 255, 32
NARROWEST, WIDEST, WIDEST_FROZEN = 9, 44, 24
TIP_WIDTH = 50
NAME: Place = ("name",)
STAND_IN, HEADING = PatternFill("solid", "FFF2B3"), PatternFill("solid", "DDE3EA")
BOLD, WRAPPED = Font("Calibri", 11, bold=True), Alignment(wrap_text=True, vertical="top")
CLIPPED = Alignment(wrap_text=False, shrink_to_fit=True)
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
        names = workbooks.sheet_names(self.shape, self.data)
        for table in tables_in(self.shape, self.data):
            lay_out = self._entries if table.entry else self._values
            lay_out(self.book.create_sheet(names[table.place]), table)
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
        columns = Columns(table)
        cells = {key: columns.cells_of(entry) for key, entry in table.entries.items()}
        used = {path for given in cells.values() for path in given}
        paths = sorted(columns.paths, key=lambda path: (path != NAME, path not in used))
        # Only the first column is frozen, so it is the one by which a person knows the row.
        lead = int(NAME in used)
        headings = list(map(columns.heading, paths))
        headings[lead:lead] = ID, AS_PRINTED
        rows = [list(map(given.get, paths)) for given in cells.values()]
        for key, values in zip(cells, rows, strict=True):
            values[lead:lead] = key + 1 if isinstance(key, int) else key, None
        _fill(sheet, headings, rows)
        last, mark = len(rows) + 1 + SPARE_ROWS, letters(lead + 1)
        self._offer(sheet, f"{mark}2:{mark}{last}", AS_PRINTED, CONFIRM, YES_NO)
        first, ids = (sheet.column_dimensions[letters(it)] for it in (0, lead))
        ids.width = NARROWEST if lead else ids.width
        first.width = min(first.width, WIDEST_FROZEN)
        if not table.is_numbered:
            ids.number_format = TEXT
        for n, path in enumerate(paths):
            column = n if n < lead else n + 2
            letter, place = letters(column), (*table.place, next(iter(cells), ""), *path)
            self._guide_cells(sheet, f"{letter}2:{letter}{last}", columns, path, place)
            if _takes_text(columns.slot.at(path)):
                sheet.column_dimensions[letter].number_format = TEXT
            for row, (key, given) in enumerate(cells.items(), 2):
                if self._is_stand_in((*table.place, key, *path), path in given):
                    sheet.cell(row, column + 1).fill = STAND_IN
        for row in range(2, len(rows) + 2) if lead else ():
            sheet.cell(row, lead + 1).alignment = CLIPPED
        sheet.freeze_panes = "B2"
        sheet.auto_filter.ref = f"A1:{letters(len(headings) - 1)}{len(rows) + 1}"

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
        title = _title(columns.slot, path) or columns.heading(path)
        rule = self._offer(sheet, cells, title, prompt, words or ids, is_closed=bool(words))
        numbers = [it for it in scalars if isinstance(it, inspect.IntType | inspect.FloatType)]
        if numbers and len(numbers) == len(slot.options):
            _require_number(rule, numbers, advice)

    def _offer(
        self,
        sheet: Worksheet,
        cells: str,
        title: str,
        prompt: str,
        words: Sequence[Any],
        is_closed: bool = True,
    ) -> DataValidation:
        """The words stand on a sheet of their own, since a list within a rule is too short."""
        rule = DataValidation(sqref=cells, allow_blank=True, showInputMessage=True)
        rule.promptTitle = _cut(capitalised(title), LONGEST_TITLE)
        # LibreOffice breaks no line of a tip by itself.
        rule.prompt = textwrap.fill(_cut(prompt, LONGEST_PROMPT), TIP_WIDTH, break_on_hyphens=False)
        if words := tuple(dict.fromkeys(words)):
            letter = letters(self.lists.setdefault(words, len(self.lists)))
            rule.type = "list"
            rule.formula1 = f"{workbooks.LISTS}!${letter}$2:${letter}${len(words) + 1}"
            rule.showErrorMessage, rule.error = is_closed, "Choose one of the words in the list."
        sheet.add_data_validation(rule)
        return rule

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


def _require_number(
    rule: DataValidation, kinds: Sequence[inspect.IntType | inspect.FloatType], advice: str
) -> None:
    rule.type = "whole" if all(isinstance(it, inspect.IntType) for it in kinds) else "decimal"
    rule.operator = "between"
    rule.formula1 = str(min(-LARGEST_NUMBER if it.ge is None else it.ge for it in kinds))
    rule.formula2 = str(max(LARGEST_NUMBER if it.le is None else it.le for it in kinds))
    rule.showErrorMessage, rule.error = True, _cut(advice, LONGEST_PROMPT)


def _takes_text(slot: Slot) -> bool:
    return any(isinstance(option, inspect.StrType) for option in slot.options)


def _title(whole: Slot, path: Place) -> str:
    """The editor's, or as much of its end as a tip can show."""
    titles = whole.titles_for(path)
    if included := _included(whole, path):
        return f"{titles[-1]} + {included}"
    endings = (joined(titles[start:]) for start in range(len(titles)))
    return next((it for it in endings if len(it) <= LONGEST_TITLE), joined(titles[-1:]))


def _included(whole: Slot, path: Place) -> str:
    """The title of the value that this total includes, if it is one."""
    names = (shapes.legend(shape).includes for shape in whole.at(path).shapes)
    return next((whole.titles_for((*path[:-1], it))[-1] for it in names if it), "")


def _legend(whole: Slot, path: Place) -> str:
    """That of the value or, failing that, of the nearest thing that holds it."""
    if included := _included(whole, path):
        rest = whole.titles_for(path)[-1]
        return f'Here it is the sum of "{rest}" and "{included}". The editor shows the two apart.'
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
