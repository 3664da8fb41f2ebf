import csv
import io

import pytest
from msgspec.structs import replace

from engines.core.errors import ComponentError
from engines.registry import GAME_IDS, find_game
from engines.sets.documents import as_toml, read_set
from engines.sets.spreadsheets import as_csv, tables_of, with_csv

BOX = find_game("compania").components
CLEAN = as_csv(BOX, "buildings").decode("utf-8-sig")
ROWS = list(csv.reader(io.StringIO(CLEAN)))


def written(rows, delimiter=","):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows)
    return text.getvalue()


def edited(key, **cells):
    rows = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS]
    return written((row | cells if row["id"] == key else row).values() for row in rows)


@pytest.fixture
def load(tmp_path):
    def load(content, box=BOX):
        path = tmp_path / "cards.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return with_csv(box, path)[0]

    return load


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_set_and_table_comes_back_as_it_went(tmp_path, game):
    box, path = find_game(game).components, tmp_path / "set"
    path.write_bytes(as_toml(box))
    assert read_set(path, find_game)[1] == box
    for table in tables_of(type(box)):
        path.write_bytes(as_csv(box, table))
        assert with_csv(box, path, table) == (box, table, [])


@pytest.mark.parametrize(
    "saved",
    [
        CLEAN.encode("utf-8-sig"),
        CLEAN.encode("utf-16"),
        CLEAN.replace("\r\n", "\n"),
        CLEAN.replace("\r\n", "\r"),
        written(ROWS, ";"),
        "sep=;\r\n" + written(ROWS, ";"),
        written(ROWS, "\t"),
        written([["My cards, as printed"], [], *ROWS]),
        written(row for each in ROWS for row in (each, [], [""] * len(each))),
        written([*row, "", ""] for row in ROWS),
        written([*row, "remarks" if row is ROWS[0] else "mine"] for row in ROWS),
        written([f"{cell}.0E+00" if cell.isdigit() else cell for cell in row] for row in ROWS),
        CLEAN.replace("Toy Shop", "Toy\N{NO-BREAK SPACE}Shop\0"),
        written(row[::-1] for row in ROWS),
        written([f" {cell} " for cell in row] for row in ROWS),
        written([[cell.replace("_", " ").title() for cell in ROWS[0]], *ROWS[1:]]),
        written([c if n == 1 else c.upper() for n, c in enumerate(row)] for row in ROWS),
        written([f"{cell},0" if cell.isdigit() else cell for cell in row] for row in ROWS),
    ],
    ids=lambda saved: "",
)
def test_a_file_as_people_save_it_reads_like_a_clean_one(load, saved):
    assert load(saved) == BOX


def test_a_name_survives_excels_western_code_page(load):
    box = load(edited("bakery", name="Pâtisserie").encode("cp1252"))
    assert box.buildings["bakery"].name == "Pâtisserie"


def test_a_column_that_is_left_out_keeps_its_values(load):
    rows = [["id", "revenue"], *([key, card.revenue] for key, card in BOX.buildings.items())]
    rows[1][1] += 1
    first = BOX.buildings[rows[1][0]]
    assert load(written(rows)).buildings[rows[1][0]] == replace(first, revenue=first.revenue + 1)


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"copies": "many"}, "copies: Expected `int`, got `str`"),
        ({"copies": "2.5"}, "copies: Expected `int`, got `str`"),
        ({"copies": "1,000"}, "copies: Expected `int`, got `str`"),
        ({"copies": "0"}, "copies: Expected `int` >= 1"),
        ({"frame": "round"}, "frame: Invalid enum value 'round'"),
        ({"cost": "{ machines = }"}, "cost: write it like"),
        ({"cost": "{ gold = 1 }"}, "cost: Object contains unknown field `gold`"),
        ({"id": ""}, "id: it is empty"),
        ({"id": ROWS[1][0]}, "id: '.*' is already in row 2"),
    ],
)
def test_a_wrong_value_names_file_row_and_field(load, cells, message):
    with pytest.raises(ComponentError, match=f"^cards.csv, row 4, {message}"):
        load(edited(ROWS[3][0], **cells))


def test_a_value_that_breaks_the_games_constraints_names_its_row(load):
    with pytest.raises(ComponentError, match=f"^cards.csv, row 4: .*{ROWS[3][0]}"):
        load(edited(ROWS[3][0], extension="99"))


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "has no row of headings"),
        (written(ROWS[:1]), "has no rows under its headings"),
        (
            CLEAN.replace("copies", "kopies", 1),
            "row 1, kopies: there is no such field. Is it copies",
        ),
        (written([ROWS[0], [*ROWS[1], "7"]]), "row 2: '7' stands under no heading"),
        (b"PK\x03\x04\x81\x8d", "is not text"),
        (b"x" * (2**21 + 1), "too large: the limit is 2 MB"),
    ],
    ids=lambda value: "",
)
def test_a_file_that_is_no_table_is_named(load, content, message):
    with pytest.raises(ComponentError, match=f"^cards.csv.* {message}"):
        load(content)


@pytest.mark.parametrize("name", ["=1+1", "+cmd", "-2", "@SUM(A1)", "'=quoted", "'Tis", "＝A1"])
def test_exported_text_is_never_a_formula_and_reads_back_unchanged(load, name):
    buildings = BOX.buildings | {"bakery": replace(BOX.buildings["bakery"], name=name)}
    box = replace(BOX, buildings=buildings)
    exported = as_csv(box, "buildings")
    cells = [cell for row in csv.reader(io.StringIO(exported.decode())) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@＝"))] == []
    assert load(exported) == box


def test_a_set_in_other_letter_case_reads_the_same(tmp_path):
    text = as_toml(BOX).decode().replace("copies =", "Copies =").replace('"area"', '"AREA"')
    text = text.replace('game = "compania"', 'Game = "Compania"').replace('"gain"', '"Gain"')
    (tmp_path / "set.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_set(tmp_path / "set.toml", find_game)[1] == BOX
