"""The habits that this table shares with the other games' tables."""

import pytest
from PySide6.QtCore import Qt

from desktop.games.john_company.sketch import OPEN
from desktop.table.regions import SMALLEST_ROOM
from engines.john_company.state import Office
from tests.john_company import scenes
from tests.john_company.test_table_cautions import writing
from tests.john_company.test_table_crowded import SCENES, dealing, played
from tests.john_company.test_table_foresight import buttons, piece_of
from tests.scene import asked, now, play
from tests.table.positions import layout_at_rest

LOOKING = {OPEN: ("family:1", "map")}


def directing(treasury):
    state = scenes.board()
    state.offices["director_of_trade"] = Office(holder=0, treasury=treasury)
    state.seas["west"] = ["company"]
    return scenes.operate(state, "director_of_trade", dice=[3] * 9)


def test_the_director_is_warned_only_of_an_envoy_that_is_likely_to_succeed(qapp):
    warning = "You could still send a Special Envoy for £3. The chance of success is 70%."
    assert buttons(directing(3))["Finish"] == (False, warning)
    assert buttons(directing(1))["Finish"] == (True, "")
    assert buttons(directing(0))["Finish"] == (True, "")


def test_a_governor_is_warned_only_before_the_first_roll(qapp):
    match = SCENES["administer"]()
    assert buttons(match)["Finish"][1].startswith("You could still administer for free.")
    assert buttons(played(match, ("administer",), ("recruit",)))["Finish"] == (False, "")


def test_the_governor_general_is_warned_of_not_governing(qapp):
    state = scenes.board()
    scenes.governor_general(state, 0)
    scenes.control(state, "bengal")
    _, warning = buttons(scenes.operate(state, "governor_general"))["Finish"]
    assert warning == "You could still govern for £3. The chance of success is 70%."


def test_an_officer_is_picked_up_before_it_is_placed(sit_down):
    mouse = sit_down(scenes.family_turn(scenes.board()))
    mouse.click("action enlist_officer")
    assert now(mouse.match).trainees == []
    assert mouse.lit == {"action enlist_officer", "training"}
    mouse.click("training")
    assert now(mouse.wait().match).trainees == [0]


def test_escape_drops_the_choice_of_a_term_and_keeps_the_other_terms(sit_down):
    match = dealing()
    written = now(match).deal
    mouse = sit_down(played(match, ("bind",)))
    mouse.type(Qt.Key.Key_Escape)
    assert asked(mouse.wait().match) == ("terms", 0)
    mouse.type(Qt.Key.Key_Escape)
    assert now(mouse.wait().match).deal == written


@pytest.mark.parametrize("prompt", ["terms", "reply"])
def test_escape_neither_walks_away_nor_answers(qapp, prompt):
    assert layout_at_rest(SCENES[prompt]()).way_back is None


def test_escape_brings_back_terms_that_were_put_aside(qapp):
    match = writing(scenes.board())
    [fold] = (it for it in layout_at_rest(match).gestures if it.piece == "fold")
    assert layout_at_rest(match, fold.draft).way_back.label == "Show"


def test_a_panel_says_what_a_click_does(qapp):
    def last_line(draft):
        return piece_of(layout_at_rest(directing(0), draft), "family:1").detail.text.split("\n")[-1]

    assert last_line({}) == "Click to see the cards."
    assert last_line(LOOKING) == "Click to put the cards away."


def test_a_move_closes_the_sheet_that_was_opened_for_a_look(sit_down):
    mouse = sit_down(directing(9))
    mouse.click("family:1")
    assert piece_of(mouse.wait().layout, "sheet")
    mouse.press("Spend £4 on an envoy")
    assert asked(mouse.wait().match) == ("direct", 0)
    assert "sheet" not in {it.id for it in mouse.layout.pieces}


def test_a_sheet_stays_open_while_terms_are_written(qapp):
    gestures = layout_at_rest(writing(scenes.board(cash=5), {"cash": 1}), LOOKING).gestures
    closing = {it.moves[0].verb for it in gestures if it.moves and OPEN in it.draft}
    assert "offer" in closing and not {"add", "remove"} & closing


def test_goods_keep_their_places_and_an_enterprise_tells_its_ability(qapp):
    def goods(layout):
        return {it.id: it.box for it in layout.pieces if it.id.startswith("kept")}

    state = scenes.board()
    scenes.give(state, 1, "shipbuilders", "workshop_1")
    state.power.reverse()
    match, id = writing(state), "kept 1 card:shipbuilders"
    before = goods(layout_at_rest(match))
    play(match, "add", "card:shipbuilders")
    layout = layout_at_rest(match)
    assert id in before and goods(layout) == before
    refusals = [it.refusal for it in layout.gestures if it.piece == id]
    assert refusals == ["That is already in the terms."]
    remarks = (it.text for piece in layout.pieces for it in getattr(piece.face, "remarks", ()))
    assert any("power. Earns £1 for each ship" in it for it in remarks)


def test_three_families_on_a_prize_leave_its_house_in_sight(qapp):
    state = scenes.board()
    for family in state.families:
        family.prizes = [0, 0]
    layout = layout_at_rest(scenes.family_turn(state))
    row = piece_of(layout, "prize:0").box
    retired = [it.box for it in layout.pieces if it.id.startswith("prize:0 ")]
    assert len(retired) == 3
    assert min(it.x for it in retired) >= row.x + 0.375 * row.w


def test_a_speech_covers_the_whole_of_a_short_log(qapp):
    match = scenes.family_turn(scenes.board(cash=5))
    scenes.strike(match, 0, 1, {"cash": 1})
    layout = layout_at_rest(match, room=SMALLEST_ROOM)
    [bubble] = (it.box for it in layout.pieces if it.is_fleeting)
    assert bubble == piece_of(layout, "log").box
