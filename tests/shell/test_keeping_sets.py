"""Nothing that is done in the editor loses a set, a draft or another window's work."""

import errno
import unicodedata
from types import SimpleNamespace

import pytest
from msgspec.structs import replace

from desktop.bridge.storage import own_sets, set_files, trash
from desktop.bridge.storage.set_files import SetFiles
from desktop.shell.setup.screen import NewGame
from engines.core.errors import ComponentError
from engines.sets.documents import as_toml
from tests.shell.gestures import click, reply, sheets
from tests.shell.test_editor import BOX, DICE, type_in

GAME = "compania"


def with_dice(dice):
    return replace(BOX, limits=replace(BOX.limits, starting_dice=dice))


def saved():
    return {name: own_sets.load(GAME, name).limits.starting_dice for name in own_sets.names(GAME)}


def edit(window, name):
    window.show_editor(GAME, name)
    return window.page


@pytest.fixture
def trashed(home, monkeypatch):
    """On a system without a trash of its own, so that the test can look into ours."""
    monkeypatch.setattr(trash, "QFile", lambda path: SimpleNamespace(moveToTrash=lambda: False))
    return lambda: sorted(home.glob("deleted/**/*.*"))


@pytest.fixture
def editor(window):
    SetFiles(GAME).save("Café", with_dice(4))
    return edit(window, "Café")


def test_a_set_is_saved_again_without_a_question(window, editor):
    for dice in (5, 3):
        type_in(editor, DICE, str(dice))
        click(editor.save)
        assert (saved(), sheets(window)) == ({"Café": dice}, [])


def test_a_deleted_set_is_restored_with_the_unsaved_work_still_there(window, editor):
    type_in(editor, DICE, "5")
    click(editor.delete)
    reply(window, "Delete")
    assert saved() == {}
    assert reply(window, "Restore").startswith("Café.toml is now in ")
    assert saved() == {"Café": 4}
    click(editor.save)
    assert saved() == {"Café": 5}


def test_a_deleted_set_and_its_unsaved_work_are_both_in_the_trash(window, editor, home, trashed):
    type_in(editor, DICE, "5")
    click(editor.delete)
    reply(window, "Delete")
    assert str(home / "deleted") in reply(window, "OK")
    assert [path.name for path in trashed()] == ["Café.json", "Café.toml"]
    assert window.page.sets.count() == 1


@pytest.mark.parametrize(
    ("answer", "sets", "in_trash"),
    [
        ("Cancel", {"Café": 3}, []),
        ("Keep both", {"Café": 3, "Café 2": 5}, []),
        ("Replace", {"Café": 5}, [3]),
    ],
)
def test_another_windows_edit_is_never_lost(window, editor, trashed, answer, sets, in_trash):
    other = SetFiles(GAME)
    other.open_set("Café")
    other.save("Café", with_dice(3))
    type_in(editor, DICE, "5")
    click(editor.save)
    assert "changed elsewhere" in reply(window, answer)
    assert saved() == sets
    assert [own_sets.read(GAME, path).limits.starting_dice for path in trashed()] == in_trash


@pytest.mark.parametrize("name", ["Café", "CAFÉ", unicodedata.normalize("NFD", "café")])
def test_a_set_of_the_same_name_is_replaced_only_on_request(window, trashed, name):
    editor = edit(window, "")
    SetFiles(GAME).save("Café", with_dice(4))
    editor.name.setText(name)
    click(editor.save)
    assert saved() == {"Café": 4}
    assert "already a set called Café" in reply(window, "Replace")
    assert saved() == {name: BOX.limits.starting_dice}
    assert [path.name for path in trashed()] == ["Café.toml"]


def test_a_replacement_that_cannot_be_written_puts_the_old_set_back(monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, "No space left on device")

    SetFiles(GAME).save("Mine", with_dice(4))
    monkeypatch.setattr(own_sets, "write_atomically", full)
    with pytest.raises(ComponentError, match="No space left"):
        SetFiles(GAME).replace("Mine", BOX)
    assert saved() == {"Mine": 4}


def test_an_imported_set_of_the_same_name_is_another_set(window, editor, tmp_path):
    (tmp_path / "Café.toml").write_bytes(as_toml(with_dice(5)))
    editor.exchange.import_file(tmp_path / "Café.toml")
    reply(window, "Replace the whole set")
    click(editor.save)
    reply(window, "Keep both")
    assert saved() == {"Café": 4, "Café 2": 5}


def test_a_second_import_of_one_name_is_another_set_too(window, editor, tmp_path):
    for dice in (5, 3):
        (tmp_path / "Theirs.toml").write_bytes(as_toml(with_dice(dice)))
        editor.exchange.import_file(tmp_path / "Theirs.toml")
        reply(window, "Replace the whole set")
        click(editor.save)
    reply(window, "Cancel")
    assert saved() == {"Café": 4, "Theirs": 5}


def test_undoing_an_import_brings_back_the_work_and_the_name(window, editor, tmp_path):
    type_in(editor, DICE, "3")
    (tmp_path / "Theirs.toml").write_bytes(as_toml(with_dice(5)))
    editor.exchange.import_file(tmp_path / "Theirs.toml")
    reply(window, "Replace the whole set")
    assert editor.name.text() == "Theirs"
    click(editor.undo)
    click(editor.save)
    assert saved() == {"Café": 3}


def test_a_draft_is_found_after_a_restart_and_is_not_playable_until_mended(window, open_window):
    editor = edit(window, "")
    type_in(editor, ("buildings", "bakery", "copies"), "7")
    type_in(editor, DICE, "lots")
    window.close()
    reply(window, "Keep a draft")
    assert not window.isVisible()

    later = open_window()
    later.set_up(GAME)
    assert later.page.sets.count() == 1
    assert later.page.drafts.isVisible()
    later.page.drafts.menu().actions()[0].trigger()
    editor = later.page
    assert editor.draft.at(DICE).value == "lots"
    assert not editor.keeper.has_changes
    type_in(editor, DICE, "5")
    click(editor.save)
    click(editor.back)
    assert later.page.components.buildings["bakery"].copies == 7
    assert not later.page.drafts.isVisible()


def test_a_draft_leaves_its_set_playable_and_is_deleted_apart_from_it(window, editor):
    type_in(editor, DICE, "lots")
    click(editor.save)
    click(editor.back)
    assert window.page.components.limits.starting_dice == 4
    click(window.page.edit)
    assert window.page.draft.at(DICE).value == "lots"
    click(window.page.delete)
    reply(window, "Delete")
    reply(window, "OK")
    assert (saved(), set_files.draft_names(GAME)) == ({"Café": 4}, [])


def test_a_draft_does_not_hide_that_its_set_has_changed_since(window, editor):
    type_in(editor, DICE, "lots")
    click(editor.save)
    SetFiles(GAME).replace("Café", with_dice(3))
    editor = edit(window, "Café")
    type_in(editor, DICE, "5")
    click(editor.save)
    assert "changed elsewhere" in reply(window, "Cancel")


def test_two_windows_keep_their_drafts_apart():
    first, second = SetFiles(GAME), SetFiles(GAME)
    first.keep_draft("Mine", {"by": 1})
    second.open_draft("Mine")
    first.keep_draft("Mine", {"by": 2})
    second.keep_draft("Mine", {"by": 3})
    kept = {name: SetFiles(GAME).open_draft(name) for name in set_files.draft_names(GAME)}
    assert kept == {"Mine": {"by": 2}, "Mine 2": {"by": 3}}


@pytest.mark.parametrize(
    ("text", "cause"), [('{"format": 1, "con', "is damaged"), ('{"format": 2}', "newer")]
)
def test_a_draft_that_cannot_be_read_is_named_and_left_alone(window, home, text, cause):
    path = home / "sets" / GAME / "drafts" / "My box.json"
    path.parent.mkdir(parents=True)
    path.write_text(text)
    editor = edit(window, "My box")
    assert cause in editor.status.text()
    editor.name.setText("My box")
    type_in(editor, DICE, "lots")
    click(editor.save)
    assert (path.read_text(), editor.name.text()) == (text, "My box 2")


def test_discarded_changes_can_be_fetched_from_the_trash(window, editor, home, trashed):
    type_in(editor, DICE, "5")
    click(editor.back)
    reply(window, "Discard them")
    assert isinstance(window.page, NewGame)
    assert (saved(), set_files.draft_names(GAME)) == ({"Café": 4}, [])
    (path,) = trashed()
    path.rename(home / "sets" / GAME / "drafts" / path.name)
    assert edit(window, path.stem).draft.at(DICE).value == 5


def test_unsaved_work_outlives_a_crash_but_not_a_save(window, editor, open_window):
    type_in(editor, DICE, "5")
    assert editor.keeper.backup.isActive()
    editor.keeper.backup.timeout.emit()
    later = open_window()
    assert "never saved" in edit(later, "Café").status.text()
    assert edit(later, "Café (unsaved)").draft.at(DICE).value == 5
    assert later.page.name.text() == "Café"
    click(editor.save)
    assert (saved(), set_files.draft_names(GAME)) == ({"Café": 5}, [])
