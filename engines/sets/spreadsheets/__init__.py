"""A set as a spreadsheet: one table as CSV, or all of them as an Excel workbook."""

from engines.sets.spreadsheets.csv_files import as_csv, read_csv, tables_of
from engines.sets.spreadsheets.imports import Import
from engines.sets.spreadsheets.sheets import mistakes_of
from engines.sets.spreadsheets.workbooks import (
    as_workbook,
    game_of_workbook,
    is_workbook,
    read_workbook,
)

__all__ = [
    "Import",
    "as_csv",
    "as_workbook",
    "game_of_workbook",
    "is_workbook",
    "mistakes_of",
    "read_csv",
    "read_workbook",
    "tables_of",
]
