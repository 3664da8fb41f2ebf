import re
from datetime import date
from functools import cache
from io import BytesIO
from random import Random
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from openpyxl import Workbook, load_workbook

from engines.core.errors import ComponentError
from engines.registry import GAME_IDS, find_game
from engines.sets import files, shapes
from engines.sets.changes import Change, Verb
from engines.sets.draft import Draft
from engines.sets.spreadsheets import as_workbook, game_of_workbook, read_workbook, xlsx_reader

COMPANIA, COLONY, PAMPERO = (find_game(it).components for it in ("compania", "colony", "pampero"))
SHEET = "xl/worksheets/sheet1.xml"
HEADINGS = ["id", "name", "copies", "cost machines", "advanced"]
ROWS = [HEADINGS, ["bakery", "Mill", 3, 4, "yes"], ["theatre", "Stage", 3, 5, "no"]]
TEXTS = (
    "=1+1",
    "007",
    "1-2",
    "2020-01-02",
    "#N/A",
    "TRUE",
    "'Tis",
    "a\x0bb",
    " 遊園地 ",
    "(empty)",
)


@cache
def exported(game):
    return as_workbook(find_game(game).components)


def made(sheets, merged=(), hidden=False):
    book, file = Workbook(), BytesIO()
    for name, rows in (sheets if isinstance(sheets, dict) else {"Buildings": sheets}).items():
        sheet = book.create_sheet(name, len(book.sheetnames) - 1)
        sheet.sheet_state = "hidden" if hidden else "visible"
        for row in rows:
            sheet.append(row)
        for cells in merged:
            sheet.merge_cells(cells)
    book.save(file)
    return file.getvalue()


def rezipped(data, change):
    file = BytesIO()
    with ZipFile(BytesIO(data)) as old, ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as new:
        for name, part in change({name: old.read(name) for name in old.namelist()}).items():
            new.writestr(name, part)
    return file.getvalue()


def with_xml(data, old, new):
    return rezipped(data, lambda parts: parts | {SHEET: re.sub(old, new, parts[SHEET], count=1)})


def with_cell(value):
    return made([HEADINGS, ["bakery", "Mill", value]])


@pytest.fixture
def read(tmp_path):
    def read(data, box=COMPANIA):
        (tmp_path / "box.xlsx").write_bytes(data if isinstance(data, bytes) else made(data))
        return read_workbook(box, tmp_path / "box.xlsx")

    return read


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_set_comes_back_as_it_went(read, game):
    box = find_game(game).components
    back = read(exported(game), box)
    assert (back.applied(remove=True), back.ignored) == (box, [])


def test_an_own_set_keeps_its_texts_sources_and_pictures(read, tmp_path):
    draft = Draft(COLONY)
    keys = list(COLONY.cards)
    draft.edit({("cards", key, "name"): text for key, text in zip(keys, TEXTS, strict=False)})
    draft.edit({("pictures",): {f"cards.{keys[0]}": "0" * 32 + ".png"}})
    draft.confirm([value.place for value in draft.values if value.source == "stand-in"][::3])
    data = as_workbook(draft.components)
    assert read(data, draft.components).applied() == draft.components
    assert game_of_workbook(tmp_path / "box.xlsx") == "colony"
    elsewhere = Draft(read(data, COLONY).applied())
    names = [elsewhere.components.cards[key].name for key in keys[: len(TEXTS)]]
    assert names == [" ".join(text.split()) for text in TEXTS]
    sources = {value.place: value.source for value in draft.values}
    assert all(
        sources[it.place] == it.source for it in elsewhere.values if it.place[1] in keys[10:]
    )


def rule_of(sheet, heading):
    cell = next(it for it in sheet[1] if it.value == heading).offset(row=1)
    return next(it for it in sheet.data_validations.dataValidation if cell.coordinate in it.sqref)


def test_a_sheet_has_plain_cells_lists_prompts_and_tints():
    book = load_workbook(BytesIO(exported("colony")))
    sheet, lists = book["Cards"], book["Lists"]
    headings = [cell.value for cell in sheet[1]]
    assert {"id", "as printed", "basic ability do", "cost faces 1"} <= set(headings)
    assert not [it for row in sheet.values for it in row if str(it).startswith(("[", "{"))]
    offered = lists[
        rule_of(sheet, "basic ability do").formula1.removeprefix("Lists!").replace("$", "")
    ]
    assert {"store", "gamble"} <= {cell.value for (cell,) in offered}
    assert rule_of(sheet, "copies").prompt.startswith("Write a whole number")
    column = headings.index("basic points")
    for key, row in zip(COLONY.cards, sheet.iter_rows(min_row=2), strict=True):
        if row[column].value:
            is_stand_in = COLONY.cards[key].basic.source_of("points") == "stand-in"
            assert (row[column].fill.fill_type == "solid") == is_stand_in


def test_a_sheet_leads_with_what_is_used_and_speaks_as_the_editor_does():
    sheet = load_workbook(BytesIO(exported("compania")))["Buildings"]
    columns = {heading: any(values) for heading, *values in zip(*sheet.values, strict=True)}
    assert (list(columns)[:3], sheet.freeze_panes) == (["name", "id", "as printed"], "B2")
    used = list(columns.values())[3:]
    assert used == sorted(used, reverse=True) and not all(used)
    assert "cost crystal" in columns and "cost kilogold" not in columns
    copies, revenue = rule_of(sheet, "copies"), rule_of(sheet, "revenue")
    assert (copies.type, copies.formula1, copies.showErrorMessage) == ("whole", "1", True)
    assert revenue.promptTitle == "Middle coin + Bottom coin" and "sum" in revenue.prompt


@pytest.mark.parametrize(
    "saved",
    [
        lambda: made(ROWS),
        lambda: made(
            [HEADINGS, ["bakery", "Mill", "3", 4.0, True], ["THEATRE", "Stage", 3, " 5", 0]]
        ),
        lambda: made(
            [["My box"], [], HEADINGS, ROWS[2], ["Shops"], [], ROWS[1]], ["A1:E1", "A5:E5"]
        ),
        lambda: made(ROWS, ["C2:C3"], hidden=True),
        lambda: made({"Gebäude": [row[::-1] for row in ROWS], "Notes": [["Buy", "sleeves"]]}),
        lambda: made({"Old": [HEADINGS, ["bakery", "X", 1]], "buildings": ROWS}),
        lambda: made([[*HEADINGS, "Checked on"], [*ROWS[1], date(2020, 1, 2)], ROWS[2]]),
        lambda: made([["ID", "Name", "Copies", "cost.machines", "Advanced"], *ROWS[1:]]),
        lambda: with_xml(made(ROWS), rb"<v>3</v>", b"<f>0.3*10</f><v>2.9999999999999996</v>"),
        lambda: with_xml(
            made(ROWS), b"</sheetData>", b'<row r="9" ht="9"/>' * 200_000 + b"</sheetData>"
        ),
        lambda: with_xml(made(ROWS), rb'ref="A1:E3"', b'ref="A1:XFD1048576"'),
    ],
)
def test_a_workbook_as_people_save_it_reads_like_a_clean_one(read, saved):
    expected = Draft(COMPANIA)
    for key, name, copies, machines, advanced in ROWS[1:]:
        card = ("buildings", key)
        fields = {"name": name, "copies": copies, "advanced": advanced == "yes"}
        changes = {(*card, field): value for field, value in fields.items()}
        expected.edit(changes | {(*card, "cost", "machines"): machines})
    assert read(saved()).applied() == expected.components


@pytest.mark.parametrize(
    ("saved", "message"),
    [
        (lambda: with_cell("lots"), r'"Buildings", cell C2 \(copies\): "lots" is not a number'),
        (lambda: with_cell(None), "cell C2 .*it is empty; write a whole number"),
        (lambda: with_cell(date(2020, 1, 2)), "cell C2 .*turned this into a date"),
        (lambda: with_cell("=1+2"), "cell C2 .*formula has no stored result"),
        (lambda: with_cell("#REF!"), "cell C2 .*shows the error #REF!"),
        (lambda: made(ROWS, ["C2:D2"]), r"cell D2 .*merged with other columns \(C2:D2\)"),
        (
            lambda: made([["id", "cost machins"], ["bakery", 1]]),
            "cell B1 .*nearest is cost machines",
        ),
        (lambda: made([["id", "name"], ["mill", "Mill"]]), 'row 2: "copies" is missing; add a col'),
        (lambda: made([["id", "extension"], ["bakery", 99]]), "row 2: buildings.bakery"),
        (lambda: made([["name"], ["Mill"]]), '"Buildings" has no row of headings'),
        (lambda: made({"Limits": [["field", "value"], ["dice", "x"]]}), r"cell B2 \(dice\)"),
        (lambda: made({"A": ROWS, "B": ROWS}), 'same table as "A". Name the right one "Buildings"'),
        (lambda: made({"Notes": [["Buy", "sleeves"]]}), "has no sheet of this game"),
        (lambda: exported("colony"), "is a set for Colony, not for Compania"),
        (lambda: b"id,name\nbakery,Mill", "is not a workbook. If it is CSV"),
        (lambda: b"\xd0\xcf\x11\xe0", "old format"),
        (lambda: b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le"), "password"),
        (lambda: rezipped(made(ROWS), lambda _: {"content.xml": b""}), "OpenDocument"),
        (lambda: made(ROWS)[:-40], "damaged or cut short"),
    ],
)
def test_a_message_names_file_sheet_cell_and_cause(read, saved, message):
    with pytest.raises(ComponentError, match=f"^box.xlsx.*{message}"):
        read(saved())


@pytest.mark.parametrize(
    "limit", ["LARGEST_FILE", "LARGEST_UNPACKED", "LARGEST_CONTENT", "MOST_CELLS", "MOST_ROWS"]
)
def test_a_workbook_past_a_limit_is_refused(read, monkeypatch, limit):
    monkeypatch.setattr(xlsx_reader, limit, 2)
    with pytest.raises(ComponentError, match="too large: the limit is"):
        read(ROWS)


def test_another_kind_of_effect_takes_its_own_columns(read):
    key = next(
        key
        for key, tile in shapes.plain(COMPANIA)["tiles"].items()
        if tile["action"]["do"] == "gain"
    )
    headings = ["id", "action do", "action on", "action goods crystal"]
    action = read({"Tiles": [headings, [key, "discount", "build"]]}).applied().tiles[key].action
    assert shapes.plain(action)["do"] == "discount"
    with pytest.raises(ComponentError, match=r"cell D2 .*discount has no such value; empty this"):
        read({"Tiles": [headings, [key, "discount", "build", 2]]})


def test_a_list_grows_by_added_columns_whatever_its_parts_were_called(read):
    headings = ["id", "icons 1 sort", "icons 1 size", "icons 9 sort", "icons 9 size"]
    back = read({"Contracts": [headings, ["a1_3", "resort", 1, "commercial", 2]]}, PAMPERO)
    assert back.applied().contracts["a1_3"].icons == (("resort", 1), ("commercial", 2))


@pytest.mark.parametrize("name", ["Map for 3 or 4 sites", "Large side sites"])
def test_a_nested_table_has_its_own_rows_and_its_changes_are_listed(read, name):
    key, site = next(iter(PAMPERO.large_side.sites.items()))
    back = read({name: [["id", "at x"], [key, 0.25]]}, PAMPERO)
    assert back.applied().large_side.sites[key].at == (0.25, site.at[1])
    assert back.changes() == [
        Change(Verb.CHANGE, "Map for 3 or 4 sites", key, (f"Place x: {site.at[0]:.0f} → 0.25",))
    ]
    assert len(back.absent) == len(PAMPERO.large_side.sites) - 1
    tab = PAMPERO.mat.rows["top"][1][0]
    back = read({"Mat rows top": [["id", "value 1 value"], [2, tab.value + 1]]}, PAMPERO)
    told = f"1 zone value: {tab.value} → {tab.value + 1}"
    assert back.changes() == [Change(Verb.CHANGE, "Company mat rows top", "2", (told,))]


def test_a_card_that_comes_back_has_the_standard_sources(read):
    draft = Draft(COLONY)
    key = list(COLONY.cards)[-1]
    draft.remove(("cards", key))
    back = read(exported("colony"), draft.drawn).applied()
    assert Draft(back).values == Draft(COLONY).values


def test_a_damaged_workbook_is_read_or_refused_in_words(read):
    sound, refusals = made(ROWS), 0
    for seed in range(24):
        random = Random(seed)

        def spliced(data, random=random):
            start, noise = (
                random.randrange(len(data)),
                random.choice([b"", b"9", b'"', b"<", b"-1"]),
            )
            return data[:start] + noise + data[start + random.choice([0, 1, 1, 40]) :]

        def damaged(parts, random=random):
            name = random.choice([*parts, *[SHEET] * 9])
            return parts | {name: spliced(parts[name])}

        try:
            assert (
                read(rezipped(sound, damaged) if seed % 4 else spliced(sound)).applied().buildings
            )
        except ComponentError as error:
            assert re.fullmatch(r"box\.xlsx.*[.?]", str(error)), seed
            refusals += 1
    assert 0 < refusals < 24


def test_a_list_ends_where_the_workbook_ends_it_though_the_standard_one_is_longer(tmp_path):
    draft, path = Draft(find_game("pampero").components), tmp_path / "short.xlsx"
    junctions = draft.components.small_side.junctions
    lines = {
        key: [{"spaces": it.spaces[:1]} for it in each.lines] for key, each in junctions.items()
    }
    draft.edit({("small_side", "junctions", key, "lines"): it for key, it in lines.items()})
    assert max(len(it.spaces) for each in junctions.values() for it in each.lines) == 4
    path.write_bytes(as_workbook(draft.components))
    read = files.read(path, find_game).components
    assert read.small_side.junctions == draft.components.small_side.junctions
