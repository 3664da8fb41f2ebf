"""Whose each value is after a spreadsheet has been read."""

import pytest

from engines.core.errors import ComponentError
from engines.registry import find_game
from engines.sets.draft import Draft
from engines.sets.spreadsheets import as_csv, as_workbook, read_csv, read_workbook

BOX = find_game("compania").components
THEATRE = ("buildings", "theatre")
EXPORT = as_csv(BOX, "buildings").decode("utf-8-sig")


@pytest.fixture
def load(tmp_path):
    def load(text, box=BOX, remove=False):
        (tmp_path / "cards.csv").write_text(text, "utf-8")
        return read_csv(box, tmp_path / "cards.csv").applied(remove)

    return load


def owners(box):
    return [value.place for value in Draft(box).values if value.source == "owner"]


def with_copies(copies):
    return EXPORT.replace("theatre,Theatre,2,", f"theatre,Theatre,{copies},")


def test_only_a_changed_value_becomes_the_owners_however_often_the_file_is_read(load):
    once = load(with_copies(3))
    assert owners(once) == [(*THEATRE, "copies")]
    assert load(with_copies(3), once) == once
    assert owners(load(with_copies(4), once)) == [(*THEATRE, "copies")]


def test_a_row_that_restores_a_standard_entry_is_not_the_owners(load):
    draft = Draft(BOX)
    draft.remove(THEATRE)
    assert load(EXPORT, draft.components) == BOX
    assert load("id,copies\ntheatre,2", load(with_copies(3))) == BOX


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
    assert owners(read_workbook(draft.components, path).applied()) == [first.place]


def test_sources_move_with_the_entries_of_a_list(load):
    draft = Draft(find_game("pampero").components)
    draft.confirm([("grid", "chains", 2, "column")])
    chains = draft.components.grid.chains
    rows = "".join(f"{n},{chain.advances}\n" for n, chain in enumerate(chains[1:], 2))
    after = load(f"id,advances\n{rows}", draft.components, remove=True)
    assert after.grid.chains == chains[1:]
    assert owners(after) == [("grid", "chains", 1, "column")]
