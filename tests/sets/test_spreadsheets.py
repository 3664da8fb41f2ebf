import csv
import io

import pytest
from msgspec.structs import replace

from engines.core.errors import ComponentError
from engines.registry import GAME_IDS, find_game
from engines.sets import files, shapes
from engines.sets.changes import Change, Verb, changes_between
from engines.sets.code_pages import CODE_PAGES, NotUnicode
from engines.sets.documents import as_toml
from engines.sets.spreadsheets import as_csv, read_csv, tables_of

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
def read(tmp_path):
    def read(content, box=BOX, code_page=""):
        path = tmp_path / "cards.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return read_csv(box, path, code_page=code_page)

    return read


@pytest.fixture
def load(read):
    """With removal, so that a row that was overlooked shows."""
    return lambda content: read(content).applied(remove=True)


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_set_and_table_comes_back_as_it_went(tmp_path, game):
    box, path = find_game(game).components, tmp_path / "set"
    path.write_bytes(as_toml(box))
    assert files.read(path, find_game)[1] == box
    for table in tables_of(type(box)):
        path.write_bytes(as_csv(box, table))
        rows = read_csv(box, path, table)
        assert (rows.applied(), rows.listings[0].place, rows.ignored) == (box, (table,), [])
        assert rows.changes(remove=True) == []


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


NAMES = {
    "cp1252": "Pâtisserie",
    "mac_roman": "Bäckerei",
    "cp850": "Panadería",
    "cp1250": "Pekařství",
    "cp1251": "Пекарня",
    "cp932": "ソフト表",
    "gb18030": "玩具店",
    "cp950": "許功蓋",
    "cp949": "빵집",
    "cp1253": "Φούρνος",
    "cp1254": "Fırın",
    "cp1255": "מאפייה",
    "cp1256": "مخبز",
    "cp1257": "Kepyklėlė",
    "cp1258": "Bánh đa",
    "cp874": "ร้านขนม",
}


@pytest.mark.parametrize("code_page", CODE_PAGES)
def test_a_code_page_is_never_guessed_and_reads_once_it_is_named(read, code_page):
    name, line = NAMES[code_page], [row[0] for row in ROWS].index("bakery") + 1
    data = edited("bakery", name=name).encode(code_page)
    with pytest.raises(NotUnicode, match=f"cards.csv is not UTF-8 text, at line {line}") as met:
        read(data)
    ((number, shown),) = met.value.lines_in(code_page).items()
    assert (number, shown.split(",")[1]) == (line, name)
    assert read(data, code_page=code_page).applied().buildings["bakery"].name == name


def test_a_last_letter_that_could_begin_utf_8_is_not_taken_for_a_cut(read):
    with pytest.raises(NotUnicode, match="at line 2"):
        read("id,name\nbakery,Café".encode("cp1252"))


def test_a_damaged_unicode_file_is_not_offered_a_code_page(read):
    with pytest.raises(ComponentError, match="is cut short") as met:
        read(CLEAN.encode("utf-16")[:-1])
    assert not isinstance(met.value, NotUnicode)


def test_a_partial_sheet_removes_nothing_unless_asked_to(read):
    rows = read(written(ROWS[:26]))
    assert (rows.applied(), rows.changes()) == (BOX, [])
    assert list(rows.applied(remove=True).buildings) == [row[0] for row in ROWS[1:26]]
    assert rows.changes(remove=True) == [Change("Remove", "Buildings", r[1]) for r in ROWS[26:]]


def test_what_is_added_and_changed_is_listed(read):
    first, bakery = ROWS[1], BOX.buildings["bakery"]
    added = read(written([ROWS[0], ["mill", "Mill", *first[2:]], first]))
    assert added.changes() == [Change(Verb.ADD, "Buildings", "Mill")]
    assert list(added.applied().buildings) == ["mill", *BOX.buildings]
    assert read("id,copies\nbakery,9").changes() == [
        Change(Verb.CHANGE, "Buildings", "Bakery", (f"Copies: {bakery.copies} → 9",))
    ]


def test_a_list_is_matched_by_id_however_its_rows_are_sorted_or_numbered(read):
    box = find_game("john_company").components
    headings, *rows = csv.reader(io.StringIO(as_csv(box, "prizes").decode("utf-8-sig")))
    sheet = written([headings, *([f"{row[0]}.0", *row[1:]] for row in reversed(rows))])
    assert read(sheet, box).applied() == box


def test_two_whole_sets_are_compared_table_by_table():
    after = shapes.plain(BOX)
    after["limits"]["starting_dice"] = 9
    del after["buildings"]["bakery"]
    assert changes_between(type(BOX), shapes.plain(BOX), after) == [
        Change(Verb.REMOVE, "Buildings", "Bakery"),
        Change(Verb.CHANGE, "Limits", "", (f"Starting dice: {BOX.limits.starting_dice} → 9",)),
    ]


def test_a_column_that_is_left_out_keeps_its_values(load):
    rows = [["id", "revenue"], *([key, card.revenue] for key, card in BOX.buildings.items())]
    rows[1][1] += 1
    first = BOX.buildings[rows[1][0]]
    changed = replace(
        first, revenue=first.revenue + 1, sources=first.sources | {"revenue": "owner"}
    )
    assert load(written(rows)).buildings[rows[1][0]] == changed


@pytest.mark.parametrize(
    ("cells", "message"),
    [
        ({"copies": "many"}, 'copies: "many" is not a number; write a whole number from 1'),
        ({"copies": "2.5"}, 'copies: "2.5" is not a whole number'),
        ({"copies": "1,000"}, 'copies: "1,000" is not a whole number in plain digits'),
        ({"copies": "0"}, "copies: 0 is too small"),
        ({"frame": "round"}, 'frame: "round" is not allowed here; write .*transaction'),
        ({"cost": "{ machines = }"}, 'cost: .* write it like { machines = .*"cost machines"'),
        ({"cost": "{ gold = 1 }"}, 'cost: there is no field "gold" here'),
        ({"id": ""}, "id: it is empty"),
        ({"id": ROWS[1][0]}, 'id: ".*" is already in row 2'),
    ],
)
def test_a_wrong_value_names_file_row_and_field(load, cells, message):
    with pytest.raises(ComponentError, match=f"^cards.csv, row 4, {message}"):
        load(edited(ROWS[3][0], **cells))


def test_every_wrong_cell_is_named_at_once(read):
    with pytest.raises(ComponentError) as met:
        read("id,copies,cost machines\nbakery,few,-1\n,2,2\ntheatre,2,2\ncastle,2,x")
    places = ["2, copies", "2, cost machines", "3, id", "5, cost machines"]
    assert [it.split(":")[0] for it in met.value.mistakes] == [
        f"cards.csv, row {it}" for it in places
    ]


def test_a_list_is_read_in_plain_words_unless_they_are_ambiguous(read):
    box = find_game("pampero").components
    back = read('id,icons\na1_2,"Residential 2, industrial 1"\na1_3,resort 2', box).applied()
    assert back.contracts["a1_2"].icons == (("residential", 2), ("industrial", 1))
    assert back.contracts["a1_3"].icons == (("resort", 2),)
    with pytest.raises(ComponentError, match=r'like "residential \d.* own column, such as "icons'):
        read("id,icons\na1_2,resort 2 commercial", box)


def test_a_total_is_listed_as_the_editor_shows_it(read):
    card = BOX.buildings["bakery"]
    (change,) = read(f"id,revenue\nbakery,{card.revenue + 1}").changes()
    coin = card.revenue - card.extension
    assert change.fields == (f"Middle coin: {coin} → {coin + 1}",)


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
            "row 1, kopies: there is no such field; the nearest is copies",
        ),
        (written([ROWS[0], [*ROWS[1], "7"]]), 'row 2: "7" stands under no heading'),
        (b"PK\x03\x04\x14\0\x81\x8d", "is not text"),
        (b"x" * (2**21 + 1), "too large: the limit is 2 MB"),
    ],
    ids=lambda value: "",
)
def test_a_file_that_is_no_table_is_named(load, content, message):
    with pytest.raises(ComponentError, match=f"^cards.csv.* {message}"):
        load(content)


@pytest.mark.parametrize("name", ["=1+1", "+cmd", "-2", "@SUM(A1)", "'=quoted", "'Tis", "＝A1"])
def test_exported_text_is_never_a_formula_and_reads_back_unchanged(read, load, name):
    buildings = BOX.buildings | {"bakery": replace(BOX.buildings["bakery"], name=name)}
    box = replace(BOX, buildings=buildings)
    exported = as_csv(box, "buildings")
    cells = [cell for row in csv.reader(io.StringIO(exported.decode())) for cell in row]
    assert [cell for cell in cells if cell.startswith(tuple("=+-@＝"))] == []
    assert read(exported, box).applied() == box
    assert load(exported).buildings["bakery"].name == name


def test_a_set_in_other_letter_case_reads_the_same(tmp_path):
    text = as_toml(BOX).decode().replace("copies =", "Copies =").replace('"area"', '"AREA"')
    text = text.replace('game = "compania"', 'Game = "Compania"').replace('"gain"', '"Gain"')
    (tmp_path / "set.toml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert files.read(tmp_path / "set.toml", find_game)[1] == BOX


@pytest.mark.parametrize("word", ["WAHR", "VRAI", "VERDADERO", "ИСТИНА", "Yes"])
def test_true_is_read_in_the_spreadsheets_language(read, word):
    assert not BOX.buildings["bakery"].advanced
    assert read(f"id;advanced\nbakery;{word}").applied().buildings["bakery"].advanced


def test_plain_columns_read_like_toml_cells(read):
    plain = read("id,cost machines,cost electricity,cost crystal\nbakery,4,,1").applied()
    assert plain == read('id,cost\nbakery,"{ machines = 4, crystal = 1 }"').applied() != BOX
    with pytest.raises(ComponentError, match='row 2, cost machines: "cost" says otherwise'):
        read("id,cost,cost machines\nbakery,{ machines = 4 },3")
