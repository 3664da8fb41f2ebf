"""Whose each value is after a spreadsheet has been read."""

from functools import cache
from io import BytesIO

import pytest
from openpyxl import load_workbook

from engines.core.errors import ComponentError
from engines.registry import find_game
from engines.sets.draft import Draft
from engines.sets.spreadsheets import as_csv, as_workbook, read_csv, read_workbook

BOX = find_game("compania").components
THEATRE = ("buildings", "theatre")
EXPORT = as_csv(BOX, "buildings").decode("utf-8-sig")


@pytest.fixture
def read(tmp_path):
    def read(text, box=BOX):
        (tmp_path / "cards.csv").write_text(text, "utf-8")
        return read_csv(box, tmp_path / "cards.csv")

    return read


@pytest.fixture
def load(read):
    return lambda text, box=BOX, remove=False: read(text, box).applied(remove)


def owners(box):
    return [value.place for value in Draft(box).values if value.source == "owner"]


def with_copies(copies):
    return EXPORT.replace("theatre,Theatre,2,", f"theatre,Theatre,{copies},")


def test_only_a_changed_value_becomes_the_owners_however_often_the_file_is_read(load):
    once = load(with_copies(3))
    assert owners(once) == [(*THEATRE, "copies")]
    assert load(with_copies(3), once) == once
    assert owners(load(with_copies(4), once)) == [(*THEATRE, "copies")]


def test_a_row_that_restores_a_standard_entry_is_not_the_owners(read, load):
    draft = Draft(BOX)
    draft.remove(THEATRE)
    assert load(EXPORT, draft.components) == BOX
    assert read("id,copies\ntheatre,2", load(with_copies(3))).overwriting.applied() == BOX


def test_a_row_can_be_marked_as_printed(load):
    values = [it for it in Draft(BOX).values if it.place[:2] == ("buildings", "amusement_park")]
    stand_ins = [it.place for it in values if it.source == "stand-in" and not it.is_default]
    assert 0 < len(stand_ins) < len(values)
    assert owners(load("id,All as printed\namusement_park,x\ntheatre,")) == stand_ins
    assert load("id,as printed\namusement_park,FALSCH") == BOX
    with pytest.raises(ComponentError, match='"maybe" is neither yes nor no'):
        load("id,as printed\ntheatre,maybe")


def test_an_older_workbook_takes_away_no_confirmation_and_claims_no_stand_in(tmp_path):
    box, path = find_game("colony").components, tmp_path / "box.xlsx"
    path.write_bytes(as_workbook(box))
    draft = Draft(box)
    first, second = [
        it for it in draft.values if it.source == "stand-in" and type(it.content) is int
    ][:2]
    draft.confirm([first.place])
    draft.set(second.place, second.content + 1)
    back = read_workbook(draft.components, path)
    assert (back.applied(), back.kept) == (draft.components, 1)
    assert owners(back.overwriting.applied()) == [first.place]


@cache
def evening():
    """A value typed, one added, one taken out and one confirmed."""
    draft = Draft(BOX)
    draft.set((*THEATRE, "copies"), 3)
    draft.set((*THEATRE, "cost", "machines"), 1)
    draft.set((*THEATRE, "cost", "crystal"), 0)
    draft.confirm([(*THEATRE, "frame")])
    return draft.components


def test_an_older_csv_undoes_nothing_and_its_own_changes_are_taken(read):
    draft = Draft(evening())
    back = read(EXPORT, draft.components)
    assert (back.applied(), back.changes(), back.kept) == (draft.components, [], 4)
    assert (back.overwriting.applied(), back.overwriting.replaced) == (BOX, 3)
    assert "The source of 2 values: yours → stand-in" in back.overwriting.changes()[0].fields
    cost = 'Theatre,2,transaction,"{ electricity = '
    back = read(EXPORT.replace(f"{cost}2", f"{cost}4"), draft.components)
    draft.set((*THEATRE, "cost", "electricity"), 4)
    assert (back.applied(), back.kept, back.replaced) == (draft.components, 4, 0)


def test_a_value_that_is_changed_to_ours_or_marked_in_the_file_is_taken(read):
    box = evening()
    newer = as_csv(box, "buildings").decode("utf-8-sig").replace("Theatre,3,", "Theatre,2,")
    newer = "\n".join(it for it in newer.splitlines() if it.startswith(("id,", "theatre,")))
    for text in (newer, "id,copies,as printed\ntheatre,2,yes"):
        back = read(text, box)
        assert (back.applied().buildings["theatre"].copies, back.replaced) == (2, 1)


def test_a_workbook_gives_only_what_was_changed_in_it_since_it_was_written(tmp_path):
    draft, path = Draft(evening()), tmp_path / "box.xlsx"
    book = load_workbook(BytesIO(as_workbook(draft.components)))
    headings, *rows = book["Buildings"].rows
    row = next(it for it in rows if it[0].value == "Theatre")
    cells = {heading.value: cell for heading, cell in zip(headings, row, strict=True)}
    cells["cost crystal"].value, cells["cost machines"].value = 1, None
    book.save(path)
    draft.set((*THEATRE, "copies"), 4)
    back = read_workbook(draft.components, path)
    draft.edit({(*THEATRE, "cost", "crystal"): 1, (*THEATRE, "cost", "machines"): 0})
    assert (Draft(back.applied()).values, back.kept) == (draft.values, 1)


def test_what_was_taken_off_a_board_stays_off(read):
    draft = Draft(box := find_game("pampero").components)
    draft.remove(("grid", "chains", 0))
    chains = enumerate(box.grid.chains, 1)
    rows = "".join(f"{n},{it.track},{it.column},{it.advances}\n" for n, it in chains)
    back = read(f"id,track,column,advances\n{rows}", draft.components)
    assert back.applied(remove=True) == draft.components


def test_sources_move_with_the_entries_of_a_list(load):
    draft = Draft(find_game("pampero").components)
    draft.confirm([("grid", "chains", 2, "column")])
    chains = draft.components.grid.chains
    rows = "".join(f"{n},{chain.advances}\n" for n, chain in enumerate(chains[1:], 2))
    after = load(f"id,advances\n{rows}", draft.components, remove=True)
    assert after.grid.chains == chains[1:]
    assert owners(after) == [("grid", "chains", 1, "column")]
