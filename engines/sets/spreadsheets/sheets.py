"""A sheet of text in rows and columns, whichever kind of file it came from."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engines.core.errors import ComponentError, WrongValues
from engines.sets.shapes import fold

ID, FIELD, VALUE, AS_PRINTED, MEANING = "id", "field", "value", "as printed", "meaning"
MOST_ROWS, MOST_COLUMNS = 10_000, 2_000


class Unreadable(str):
    """In place of a cell's text, why it has none that can be trusted."""


class Merged(Unreadable):
    """A cell that is covered by one to its left."""


class Cell(NamedTuple):
    content: str
    where: str

    @property
    def text(self) -> str:
        if isinstance(self.content, Unreadable):
            raise self.error(self.content)
        return self.content

    def error(self, problem: str) -> ComponentError:
        return ComponentError(f"{self.where}: {problem}.")


class Row(NamedTuple):
    number: int
    cells: Mapping[int, str]
    """Those that are not blank, by their columns from 0."""


@dataclass(frozen=True)
class Sheet:
    file: str
    name: str
    """Empty for a CSV file, whose cells have no addresses."""
    rows: Sequence[Row]

    @property
    def where(self) -> str:
        return f'{self.file}, sheet "{self.name}"' if self.name else self.file

    @cached_property
    def headings(self) -> Row | None:
        """The first row with a cell `id` and another, or with `field` and `value`."""
        for row in self.rows:
            words = {fold(text) for text in row.cells.values() if not isinstance(text, Merged)}
            if (ID in words and len(words) > 1) or {FIELD, VALUE} <= words:
                return row
        return None

    @cached_property
    def body(self) -> list[Row]:
        """The rows under the headings, but for titles across the columns and repeated headings."""
        if (headings := self.headings) is None:
            return []
        return [
            row
            for row in self.rows
            if row.number > headings.number and row.cells != headings.cells and not _is_title(row)
        ]

    def column(self, heading: str) -> int | None:
        cells = self.headings.cells if self.headings else {}
        found = [n for n, text in cells.items() if fold(text) == fold(heading)]
        if self.headings and found[1:]:
            raise self.cell(self.headings, found[1]).error("there are two such columns")
        return found[0] if found else None

    def cell(self, row: Row, column: int | None, heading: str = "") -> Cell:
        """A column that the sheet lacks is blank."""
        if column is None:
            return Cell("", self.row_where(row))
        if not heading and self.headings:
            heading = self.headings.cells.get(column, "")
            heading = "" if isinstance(heading, Unreadable) else heading
        if self.name:
            where = f"{self.where}, cell {letters(column)}{row.number}"
            where += f" ({heading})" if heading else ""
        else:
            where = self.row_where(row) + (f", {heading}" if heading else "")
        return Cell(row.cells.get(column, ""), where)

    def row_where(self, row: Row) -> str:
        return f"{self.where}, row {row.number}"

    def strays(self) -> Iterator[Cell]:
        """A value beside the table may be one that has slipped, so it is not passed over."""
        headed = self.headings.cells if self.headings else {}
        for row in self.body:
            for column in row.cells.keys() - headed.keys():
                yield self.cell(row, column)


def refusal(mistakes: Sequence[str]) -> WrongValues:
    return WrongValues(f"{mistakes[0]}.", list(dict.fromkeys(mistakes)))


def mistakes_of(error: ComponentError) -> list[str]:
    """Each without its full stop."""
    several = error.mistakes if isinstance(error, WrongValues) else []
    return several or [str(error).removesuffix(".")]


def letters(column: int) -> str:
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def _is_title(row: Row) -> bool:
    return len(row.cells) > 1 and sum(not isinstance(it, Merged) for it in row.cells.values()) == 1
