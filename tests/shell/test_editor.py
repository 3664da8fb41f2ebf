import shutil
from random import Random

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import engines
from desktop.bridge.storage import own_sets
from desktop.bridge.storage.set_files import SetFiles
from desktop.shell.setup.screen import NewGame
from engines.core import internals
from engines.registry import GAME_IDS, find_game
from engines.sets import shapes
from tests.shell.editing import Owner
from tests.shell.fumbling import fumble
from tests.shell.gestures import click, press, reply, sheets

BOX = find_game("compania").components
DICE = ("limits", "starting_dice")


@pytest.fixture
def editor(window):
    window.set_up("compania")
    click(window.page.edit)
    return window.page


def begin_typing(editor, place, text):
    editor.bench.open(place)
    QTest.keyClicks(QApplication.focusWidget(), text)


def type_in(editor, place, text):
    begin_typing(editor, place, text)
    QTest.keyClick(QApplication.focusWidget(), Qt.Key.Key_Return)
    QTest.qWait(1)
    QApplication.processEvents()


def words_under_card(editor):
    return next(it.face.text for it in editor.bench.view.drawing.pieces if it.id == "words")


def test_a_value_is_clicked_on_the_card_and_typed_over(editor):
    owner, place = Owner(editor), ("buildings", "bakery", "extension")
    owner.turn_to("Buildings")
    owner.click(("buildings", "bakery"), place)
    assert owner.field == place
    owner.enter("9")
    assert "adds 9 to its host" in words_under_card(editor)
    marks = {row.line.place: row.mark.source for row in editor.bench.form.rows}
    assert [at for at, source in marks.items() if source == "owner"] == [place]


def test_an_empty_value_is_added_from_its_groups_menu(editor):
    owner = Owner(editor)
    editor.bench.open(("buildings", "bakery", "copies"))
    owner.press("Ctrl+I")
    menu = QApplication.activePopupWidget()
    menu.close()
    next(action for action in menu.actions() if action.text() == "Condition").trigger()
    assert owner.field[:3] == ("buildings", "bakery", "only_if")


def test_a_good_that_other_costs_have_is_one_arrow_away(editor):
    owner = Owner(editor)
    editor.bench.open(("buildings", "bakery", "cost", "electricity"))
    owner.press("Down")
    owner.enter("4")
    assert "4 Crystal" in words_under_card(editor)


def test_an_edited_set_changes_play_and_travels_inside_the_save(window, editor, home, tmp_path):
    type_in(editor, DICE, "5")
    click(editor.save)
    click(editor.back)
    assert window.page.sets.currentText() == "My box"
    window.page.seating.count.choose(1)
    click(window.page.start)
    window.save_as(tmp_path / "copy.boardroom")
    shutil.rmtree(home / "sets")
    match = engines.load(tmp_path / "copy.boardroom")
    assert match.view(0).players[0].dice == 5
    assert internals.setup_of(match).components.limits.source_of("starting_dice") == "owner"


def test_an_unplayable_set_says_why_until_undone(editor):
    type_in(editor, DICE, "lots")
    assert 'Starting dice: "lots" is not a number' in editor.status.text()
    assert (Owner(editor).field, editor.bench.form.current.mark.source) == (DICE, "mistyped")
    assert (editor.save.text(), editor.check.isEnabled()) == ("Keep a draft", False)
    click(editor.undo)
    assert (editor.save.text(), editor.check.isEnabled()) == ("Save the set", True)
    assert not editor.keeper.has_changes


def test_undo_redo_and_save_have_keys_and_buttons(window, editor):
    def dice():
        return editor.draft.components.limits.starting_dice

    type_in(editor, DICE, "5")
    for redo in ("Ctrl+Shift+Z", "Ctrl+Y"):
        press(window, "Ctrl+Z")
        assert dice() == BOX.limits.starting_dice
        press(window, redo)
        assert dice() == 5
    click(editor.undo)
    click(editor.redo)
    press(window, "Ctrl+S")
    assert own_sets.load("compania", "My box").limits.starting_dice == 5
    assert editor.edit_actions[0] in window.menus.hamburger.actions()
    click(editor.back)
    assert "&Undo" not in [action.text() for action in window.menus.hamburger.actions()]


@pytest.mark.parametrize("way", ["close", "Ctrl+W", "Ctrl+N", "Ctrl+Q", "Done", "Ctrl+S"])
def test_what_is_being_typed_is_kept_however_the_cell_is_left(window, editor, way):
    begin_typing(editor, DICE, "5")
    ways = {"close": window.close, "Done": editor.back.click}
    ways.get(way, lambda: press(window, way))()
    if way == "Ctrl+S":
        QTest.qWait(1)
        assert editor.status.text().startswith("Saved as My box.")
    else:
        reply(window, "Save")
    assert own_sets.load("compania", "My box").limits.starting_dice == 5


def test_what_is_being_typed_is_kept_when_another_card_is_picked(editor):
    begin_typing(editor, ("buildings", "bakery", "copies"), "7")
    Owner(editor).click(("buildings", "theatre"))
    assert editor.draft.components.buildings["bakery"].copies == 7
    assert editor.bench.inspector.names.currentText() == "Theatre"


@pytest.mark.parametrize("text", ["{ machines = ", "1979-01-01", "[inf]", ""])
def test_text_that_is_no_value_stays_in_its_field(editor, text):
    begin_typing(editor, DICE, "x")
    Owner(editor).press("Backspace")
    Owner(editor).enter(text)
    assert editor.bench.form.row_at(DICE).field.line.text() == text
    assert "write a whole number" in editor.status.text()


def test_a_released_draft_with_half_typed_text_for_a_group_is_mended(window):
    content, cost = shapes.plain(BOX) | {"format": 1}, ("buildings", "bakery", "cost")
    content["buildings"]["bakery"]["cost"] = "{ machines = "
    SetFiles("compania").keep_draft("Old", content)
    window.show_editor("compania", "Old")
    window.page.bench.open(cost)
    assert QApplication.focusWidget().text() == "{ machines = "
    type_in(window.page, cost, "{ machines = 7 }")
    assert window.page.draft.components.buildings["bakery"].cost.machines == 7


def test_a_released_draft_with_text_in_place_of_a_whole_card_opens(window):
    content = shapes.plain(find_game("pampero").components) | {"format": 1}
    content["action_cards"]["chemist"] = "oops"
    SetFiles("pampero").keep_draft("Old", content)
    window.show_editor("pampero", "Old")
    Owner(window.page).turn_to("Action cards")
    assert window.page.bench.form.rows and window.page.draft.content == content


def test_a_card_is_added_given_another_effect_and_removed(editor):
    editor.bench.select(("tiles", "mega_factory"))
    click(editor.bench.stage.copy)
    type_in(editor, ("tiles", "mega_factory_copy", "action"), "disc")
    assert words_under_card(editor).endswith("costs 1 resource less.")
    click(editor.bench.stage.remove)
    assert editor.draft.components.tiles == BOX.tiles


def test_leaving_with_changes_asks_first(window, editor):
    type_in(editor, DICE, "4")
    window.close()
    reply(window, "Stay")
    click(editor.back)
    reply(window, "Save")
    assert isinstance(window.page, NewGame)
    assert own_sets.load("compania", "My box").limits.starting_dice == 4


def test_a_table_goes_out_to_a_spreadsheet_and_comes_back(window, editor, tmp_path):
    path = tmp_path / "cards.csv"
    editor.exchange.export_file(".csv", path, "buildings")
    path.write_bytes(path.read_bytes().replace(b"Bakery", b"Patisserie"))
    editor.exchange.import_file(path)
    assert not editor.keeper.has_changes
    assert "add none, change 1 and remove none" in reply(window, "Import")
    assert editor.draft.components.buildings["bakery"].name == "Patisserie"
    editor.draft.set(("buildings", "theatre", "copies"), 3)
    editor.exchange.import_file(path)
    (sheet,) = sheets(window)
    assert "change none and remove none. It keeps 1 value of yours" in sheet.text
    sheet.overwrite.click()
    assert "It replaces 1 value of yours." in reply(window, "Import")
    assert editor.draft.components.buildings["theatre"].copies == 2


@pytest.mark.parametrize(("remove", "left"), [(False, 41), (True, 25)])
def test_a_partial_sheet_removes_only_if_asked_to(window, editor, tmp_path, remove, left):
    path = tmp_path / "cards.csv"
    editor.exchange.export_file(".csv", path, "buildings")
    path.write_bytes(b"\n".join(path.read_bytes().splitlines()[:26]))
    editor.exchange.import_file(path)
    (sheet,) = sheets(window)
    if remove:
        sheet.remove.click()
    assert sheet.rows.topLevelItemCount() == 41 - left
    assert f"will hold {left}." in reply(window, "Import")
    assert len(editor.draft.components.buildings) == left


@pytest.mark.parametrize(
    ("table", "accept"), [("buildings", "Import"), ("", "Replace the whole set")]
)
def test_the_owner_picks_an_encoding_after_seeing_it(window, editor, tmp_path, table, accept):
    path = tmp_path / ("cards.csv" if table else "set.toml")
    editor.exchange.export_file(path.suffix, path, table)
    path.write_bytes(path.read_text("utf-8-sig").replace("Bakery", "遊園地").encode("shift_jis"))
    editor.exchange.import_file(path)
    (sheet,) = sheets(window)
    QTest.keyClick(sheet.encodings, Qt.Key.Key_Return)
    assert sheets(window) == [sheet]
    for name, shown, fits in (("874", "cannot be in Thai", False), ("JIS", "遊園地", True)):
        sheet.encodings.setCurrentItem(*sheet.encodings.findItems(name, Qt.MatchFlag.MatchContains))
        assert shown in sheet.lines.toPlainText()
        assert sheet.buttons["Continue"].isEnabled() == fits
    assert "is not UTF-8 text" in reply(window, "Continue")
    reply(window, accept)
    assert editor.draft.components.buildings["bakery"].name == "遊園地"


def test_a_wrong_file_changes_nothing(window, editor, tmp_path):
    (tmp_path / "cards.csv").write_text("id;copies\nbakery;some\ntheatre;0\n")
    editor.exchange.import_file(tmp_path / "cards.csv")
    assert sheets(window)[0].windowTitle() == "Nothing was imported"
    places = [line.split(":")[0] for line in reply(window, "OK").splitlines()]
    assert places == ["cards.csv, row 2, copies", "cards.csv, row 3, copies"]
    assert not editor.keeper.has_changes


@pytest.mark.parametrize("name", ["", "../up", "a/b", "NUL", "aux.old", "Standard set"])
def test_a_name_that_would_not_do_is_refused(editor, home, name):
    editor.name.setText(name)
    click(editor.save)
    assert editor.status.text().startswith("Give the set a name of its own")
    assert list(home.rglob("*.toml")) == []


def test_a_damaged_set_is_named_on_the_new_game_screen(window, home):
    SetFiles("compania").save("Mine", BOX)
    (home / "sets" / "compania" / "Mine.toml").write_text("game = ")
    window.set_up("compania", "Mine")
    assert window.page.refusal.text().startswith("Mine.toml is not valid TOML")


def test_a_set_is_tried_out_in_another_process(editor, qtbot):
    click(editor.check)
    qtbot.waitUntil(lambda: "ended in order" in editor.status.text(), timeout=200_000)
    assert "mean score" in editor.status.text()


@pytest.mark.parametrize("game", GAME_IDS)
def test_the_values_of_every_page_have_fields(window, game):
    window.show_editor(game, "")
    bench = window.page.bench
    for page in bench.scene.pages:
        values = [it for place in page.places for it in bench.draft.values_within(place)]
        for value in values[-1:]:
            bench.open(value.place)
            assert bench.form.current.line.value_place == value.place
    assert all(any(it.holds(v.place) for it in bench.scene.pages) for v in bench.draft.values)


def test_whatever_is_done_at_random_undo_leads_back_to_the_set(window):
    window.show_editor("pampero", "")
    editor, owner, random = window.page, Owner(window.page), Random(3)
    for _ in range(20):
        fumble(owner, random)
    assert editor.keeper.has_changes
    while editor.draft.can_undo:
        editor.draft.undo()
    assert not editor.keeper.has_changes


def test_undo_turns_to_what_it_takes_back(editor):
    type_in(editor, DICE, "5")
    Owner(editor).turn_to("Buildings")
    click(editor.undo)
    assert (editor.bench.page.title, editor.bench.place) == ("Limits", DICE)


def test_the_two_coins_of_a_building_are_typed_as_they_are_printed(editor):
    def coins():
        bakery = editor.draft.components.buildings["bakery"]
        return bakery.main, bakery.extension, bakery.source_of("revenue")

    type_in(editor, ("buildings", "bakery", "extension"), "7")
    assert coins() == (2, 7, "stand-in")
    type_in(editor, ("buildings", "bakery", "revenue"), "4")
    assert coins() == (4, 7, "owner")


def test_a_mistyped_stand_in_stays_one_and_is_shown_from_the_list(window, editor):
    copies = ("buildings", "bakery", "copies")
    type_in(editor, copies, "abc")
    assert [value.source for value in editor.draft.values_within(copies)] == ["stand-in"]
    Owner(editor).turn_to("Limits")
    click(editor.mend)
    assert sheets(window)[0].list.item(0).text().startswith('Buildings › Bakery › Copies: "abc"')
    reply(window, "Show me")
    QTest.qWait(1)
    Owner(editor).enter("3")
    assert (editor.draft.faults, editor.draft.values_within(copies)[0].source) == ([], "owner")


def test_the_set_that_was_saved_last_is_played_and_edited_next(window, editor, open_window):
    type_in(editor, DICE, "5")
    click(editor.save)
    later = open_window()
    later.show_page("compania")
    assert later.page.play.accessibleDescription().endswith(", on My box")
    click(later.page.own_box)
    assert later.page.draft.components.limits.starting_dice == 5
    own_sets.path_of("compania", "My box").unlink()
    later.show_page("compania")
    assert "My box" not in later.page.play.accessibleDescription()
