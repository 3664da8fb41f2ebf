"""A whole set as one Excel workbook. openpyxl is slow to import, so that waits until it is used."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import count
from pathlib import Path
from typing import Any

from engines.core.components import Place, Source
from engines.core.errors import ComponentError
from engines.core.mistakes import mistakes_in
from engines.core.wording import listed
from engines.sets import shapes
from engines.sets.shapes import Shape
from engines.sets.spreadsheets import imports
from engines.sets.spreadsheets.rows import Reading, fits
from engines.sets.spreadsheets.sheets import FIELD, VALUE, Sheet
from engines.sets.spreadsheets.sources import Record
from engines.sets.tables import Table, joined, name_of, tables_in, titles_at

SUFFIXES = (".xlsx", ".xlsm", ".xltx", ".xls", ".xlsb", ".ods", ".numbers")
"""Those that cannot be read get a message that says how to save them."""
GUIDE, SOURCES, LISTS = "Read me", "Sources", "Lists"
GAME, WORDS_OF = "Game", "Allowed words"
SOURCE_HEADINGS = FIELD, VALUE, "has the source"
LONGEST_NAME = 31


def is_workbook(path: Path) -> bool:
    return path.suffix.lower() in SUFFIXES


def as_workbook(components: Any) -> bytes:
    from engines.sets.spreadsheets.xlsx_writer import write

    return write(components)


def game_of_workbook(path: Path) -> str:
    if game := _game_named_in(_sheets(path)):
        return game
    raise ComponentError(
        f'{path.name} does not say which game it is for. On a sheet "{GUIDE}", write {GAME} in '
        "cell A1 and the game's id, such as pampero, in B1."
    )


def read_workbook(components: Any, path: Path) -> imports.Import:
    """Read any of a set's tables. A sheet or a column that is left out keeps its values."""
    sheets, reading = _sheets(path), imports.begin(components)
    if (game := _game_named_in(sheets)) not in ("", components.game):
        games = shapes.title_of(game).title(), shapes.title_of(components.game).title()
        raise ComponentError(f"{path.name} is a set for {games[0]}, not for {games[1]}.")
    recorded = [sheet for sheet in sheets if _is_record(sheet)]
    unread = [it for it in sheets if it.rows and not _is_record(it) and not _is_help(it)]
    done: set[Place] = set()
    # Reading a table may bring others, as a new map brings its sites.
    while pairs := _by_name(unread, reading, done) or _by_content(unread, reading, done):
        depth = min(len(table.place) for _, table in pairs)
        for sheet, table in pairs:
            if len(table.place) == depth:
                reading.read(sheet, table)
                done.add(table.place)
                unread = [it for it in unread if it is not sheet]
    if not done:
        names = list(sheet_names(reading.shape, reading.data).values())
        raise ComponentError(
            f"{path.name} has no sheet of this game, such as {listed(names[:3], 'or')}."
        )
    reading.ignored[:0] = [f"the sheet {sheet.name}" for sheet in unread]
    return imports.finish(
        path.name, components, reading, _records(recorded[0]) if recorded else None
    )


def sheet_names(shape: Shape, data: Any) -> dict[Place, str]:
    """As the editor calls the tables. A long name is only its last title, if no other has that."""
    titles = {it.place: titles_at(shape, data, it.place) for it in tables_in(shape, data)}
    endings = Counter(title for each in titles.values() for title in each[-1:])
    for place, each in titles.items():
        if len(joined(each)) > LONGEST_NAME and endings[each[-1]] == 1:
            titles[place] = each[-1:]
    return _allowed({place: joined(each) for place, each in titles.items()})


def _allowed(wishes: Mapping[Place, str]) -> dict[Place, str]:
    """Excel allows 31 characters, not all of them, and no two names that differ only in case."""
    names: dict[Place, str] = {}
    taken = {_folded(it) for it in (GUIDE, SOURCES, LISTS, "History")}
    for place, wish in wishes.items():
        words = re.sub(r"[\\/*?:\[\]'\x00-\x1f]", " ", wish or "Values")
        endings = (f" {n}" if n > 1 else "" for n in count(1))
        options = (words[: LONGEST_NAME - len(it)].strip() + it for it in endings)
        names[place] = next(it for it in options if _folded(it) not in taken)
        taken.add(_folded(names[place]))
    return names


def _sheets(path: Path) -> list[Sheet]:
    from engines.sets.spreadsheets.xlsx_reader import read_sheets

    return read_sheets(path)


def _by_name(
    sheets: Sequence[Sheet], reading: Reading, done: set[Place]
) -> list[tuple[Sheet, Table]]:
    """By its title or, failing that, by its place in the set, as in "Small side sites"."""
    tables = {it.place: it for it in tables_in(reading.shape, reading.data)}
    named = {_folded(sheet.name): sheet for sheet in reversed(sheets)}
    found: dict[Place, Sheet] = {}
    plain = _allowed({place: name_of(place) for place in tables})
    for place, name in (*sheet_names(reading.shape, reading.data).items(), *plain.items()):
        if place not in done and place not in found and _folded(name) in named:
            found[place] = named.pop(_folded(name))
    return [(found[place], table) for place, table in tables.items() if place in found]


def _by_content(
    sheets: Sequence[Sheet], reading: Reading, done: set[Place]
) -> list[tuple[Sheet, Table]]:
    """Renamed sheets. One that best suits a table that has been read is the owner's own copy."""
    tables, pairs = list(tables_in(reading.shape, reading.data)), dict[Place, tuple[Sheet, Table]]()
    titles = sheet_names(reading.shape, reading.data) if sheets else {}
    for sheet in sheets:
        suited = [it for it in _best_tables(sheet, tables, titles) if it.place not in done]
        if len(suited) > 1:
            names = listed((f'"{titles[it.place]}"' for it in suited), "or")
            raise ComponentError(f"{sheet.where} suits several tables. Name it {names}.")
        for table in suited:
            if table.place in pairs:
                raise ComponentError(
                    f'{sheet.where} holds the same table as "{pairs[table.place][0].name}". '
                    f'Name the right one "{titles[table.place]}".'
                )
            pairs[table.place] = sheet, table
    return list(pairs.values())


def _best_tables(
    sheet: Sheet, tables: Sequence[Table], titles: Mapping[Place, str]
) -> Iterator[Table]:
    def is_named(place: Place) -> bool:
        names = name_of(place), titles[place]
        return any(f"_{_folded(it)}_" in f"_{_folded(sheet.name)}_" for it in names)

    scores = [
        ((fit.known, is_named(fit.table.place), fit.shared_ids), fit.table)
        for fit in (fits(sheet, tables) if sheet.headings else ())
        if fit.known and fit.known >= fit.strangers
        if fit.shared_ids or fit.known > 1 or fit.table.entry is None or not fit.strangers
    ]
    best = max((score for score, _ in scores), default=None)
    return (table for score, table in scores if score == best)


def _game_named_in(sheets: Sequence[Sheet]) -> str:
    for sheet in sheets:
        for row in sheet.rows[:3] if sheet.headings is None else ():
            words = [shapes.fold(text) for text in row.cells.values()]
            if len(words) == 2 and words[0] == shapes.fold(GAME):
                return words[1]
    return ""


def _is_help(sheet: Sheet) -> bool:
    firsts = {shapes.fold(text) for row in sheet.rows[:3] for text in row.cells.values()}
    return shapes.fold(WORDS_OF) in firsts or bool(_game_named_in([sheet]))


def _is_record(sheet: Sheet) -> bool:
    words = set(map(shapes.fold, sheet.headings.cells.values())) if sheet.headings else set()
    return words >= set(map(shapes.fold, SOURCE_HEADINGS))


def _records(sheet: Sheet) -> dict[str, Record]:
    shape, records = shapes.shape_of(Source), {}
    columns = list(map(sheet.column, SOURCE_HEADINGS))
    for row in sheet.body:
        place, content, source = (sheet.cell(row, column) for column in columns)
        word = shapes.tidy(shape, source.text)
        for mistake in mistakes_in(shape, word):
            raise source.error(mistake.text)
        records[place.text] = Record(content.content, word)
    return records


def _folded(name: str) -> str:
    return shapes.fold(name.replace(".", " "))
