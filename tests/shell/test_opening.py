from pathlib import Path

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QMimeData, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDragMoveEvent, QDropEvent
from PySide6.QtWidgets import QApplication

import engines
from desktop.bridge.storage import own_sets, pictures, shared_sets
from desktop.shell.editor.screen import Editor
from desktop.shell.opening import ADD, USE
from desktop.shell.setup.screen import NewGame
from engines.registry import find_game
from engines.sets.documents import as_toml
from engines.sets.files import SetFile
from tests.bridge.saved import full_disk
from tests.sets.shared import BOX, GAME, PICTURES, SET, STANDARD
from tests.shell.gestures import reply, sheets

Action = Qt.DropAction


def drop(widget, *things):
    """Drag files or links onto a widget as the system does, and say whether they were taken."""
    window, data = widget.window(), QMimeData()
    data.setUrls([QUrl.fromLocalFile(it) if isinstance(it, Path) else QUrl(it) for it in things])
    at = widget.mapTo(window, widget.rect().center())
    drag = Action.CopyAction | Action.MoveAction, data, Qt.LeftButton, Qt.ShiftModifier
    for kind in (QDragEnterEvent, QDragMoveEvent, QDropEvent):
        event = kind(at, *drag)
        QApplication.sendEvent(window.windowHandle(), event)
        if not event.isAccepted():
            return False
    QApplication.processEvents()
    return event.dropAction() == Action.CopyAction


@pytest.fixture
def box(tmp_path):
    path = tmp_path / "Ana’s box (1).boardroom-box"
    path.write_bytes(BOX)
    return path


def test_a_dropped_box_is_added_once_and_chosen(window, box):
    assert drop(window.library, box)
    assert not drop(window.library, box), "a sheet is up"
    text = reply(window, "Cancel")
    assert "1 from an owner" in text and "It has 2 pictures.\n" in text
    assert own_sets.names(GAME) == [] and not pictures.path_of("").exists()
    drop(window.library, box)
    reply(window, ADD)
    assert (window.page.sets.currentText(), window.page.components) == ("Ana’s box", SET)
    assert {name: pictures.path_of(name).read_bytes() for name in PICTURES} == PICTURES

    window.page.seed.setText("12")
    assert drop(window.page.seed, box)
    assert "already, as “Ana’s box”" in reply(window, USE)
    assert window.page.seed.text() == "12"
    box.with_suffix(".toml").write_bytes(as_toml(STANDARD))
    drop(window.page, box.with_suffix(".toml"))
    reply(window, ADD)
    assert window.page.sets.currentText() == "Ana’s box 2"
    assert [own_sets.load(GAME, name) for name in own_sets.names(GAME)] == [SET, STANDARD]


def test_a_drop_reaches_past_the_table_and_asks_once_before_moves_are_lost(window, box, tmp_path):
    engines.save(engines.new_match(GAME, 1, seed=4), tmp_path / "renamed.json")
    assert drop(window.library, tmp_path / "renamed.json")
    reply(window, "OK")
    game = window.game
    with full_disk():
        game.session.play([game.session.match.decision.moves[0]])
        game.autosave.flush()
        for sheet in sheets(window):
            sheet.reject()
        assert drop(game.screen, box)
        reply(window, ADD)
        assert window.game is game and "moves since the last save" in sheets(window)[0].text
    reply(window, "Leave anyway")
    assert isinstance(window.page, NewGame) and sheets(window) == []


def test_unsaved_work_in_the_editor_is_asked_about_before_a_box_is_added(window, box):
    window.show_editor(GAME, "")
    editor = window.page
    editor.draft.set(("limits", "starting_dice"), 2)
    for answer, page, names in (("Stay", Editor, []), ("Discard them", NewGame, ["Ana’s box"])):
        assert drop(editor, box)
        reply(window, ADD)
        reply(window, answer)
        assert isinstance(window.page, page) and own_sets.names(GAME) == names
    assert sheets(window) == []


def test_anything_else_gets_a_sentence(window, box, tmp_path):
    (tmp_path / "card.jpg").write_bytes(b"\xff\xd8")
    (tmp_path / "cut.zip").write_bytes(BOX[:999])
    for things, words in (
        ([tmp_path / "card.jpg"], "card.jpg is neither a save"),
        ([tmp_path / "cut.zip"], "cut.zip is damaged"),
        ([tmp_path], "is a folder"),
        ([box, box], "Drop one"),
        (["https://example.invalid/mine.zip"], "Save the file on this computer"),
    ):
        assert drop(window.library, *things)
        assert words in reply(window, "OK")
    assert window.page is window.library


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("Mine.BOARDROOM-BOX (2).zip", "Mine"),
        ("Edition 1.2 (2021).toml", "Edition 1.2 (2021)"),
        ('..a<b>: "c"?..zip', "a b c"),
        ("Cafe\u0301\udcff.zip", "Café"),
        ("x" * 39 + ". y.zip", "x" * 39),
        ("con.zip", "Shared set"),
        ("standard SET.zip", "Shared set"),
        (".boardroom-box", "Shared set"),
    ],
)
def test_any_file_name_gives_a_name_that_will_do(file, name):
    found = SetFile(find_game(GAME), SET, {})
    assert shared_sets.add(found, Path(file)) == name
    assert own_sets.names(GAME) == [name]


def test_a_set_with_its_cards_in_another_order_is_another_set():
    turned = replace(SET, buildings=dict(reversed(SET.buildings.items())))
    added = [shared_sets.add(SetFile(find_game(GAME), it, {}), Path("a")) for it in (SET, turned)]
    assert added == ["a", "a 2"]
