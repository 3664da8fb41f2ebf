"""The cards and boards in the editor, and sets with values that the standard one lacks."""

import pytest
from msgspec.structs import replace

from desktop.games.compania import catalogue, formulas
from desktop.games.compania.editor import boards
from desktop.games.compania.editor.main_board import MainBoard
from desktop.shell.check.rehearsal import Rehearsal, paint
from desktop.table.editing.drawing import Drawing, marks_of
from desktop.table.editing.tools import Refused
from engines.compania.ai.endgame import _bills
from engines.compania.game import GAME
from engines.compania.goods import Good, Goods
from engines.compania.rules.abilities import on_offer
from engines.compania.state import Step
from engines.compania.wording import footnotes
from engines.core.internals import position_of
from engines.core.moves import Move
from engines.sets import shapes
from engines.sets.draft import Draft
from tests import support
from tests.compania.scenes import BOX, position, run


def edited(changes):
    draft = Draft(BOX)
    draft.edit({tuple(place.split(".")): value for place, value in changes.items()})
    return draft


def begin(changes, state):
    draft = edited(changes)
    assert draft.faults == []
    options = {"advanced": True}
    return support.match_at(GAME, 3, state, options=options, components=draft.components)


def laid(board):
    drawing = Drawing((), None)
    board.lay(drawing)
    return drawing


def test_every_mark_names_a_value_and_every_stand_in_but_the_copies_is_marked(qapp):
    draft, marked = Draft(BOX), set()
    for place, detail in catalogue.gallery(BOX):
        marked |= {(*place.split("."), *path) for path, _ in marks_of(detail.face)}
    marked |= {handle.place for handle in laid(boards(BOX)[1]).handles}
    assert [place for place in marked if not draft.has(place)] == []
    ours = (value.place for value in draft.values if value.source == "stand-in")
    unmarked = {it[2] for it in ours if not any(it[:n] in marked for n in range(3, len(it) + 1))}
    assert unmarked == {"copies", "pay_one_of"}


def test_the_values_of_a_card_are_marked_side_by_side(qapp):
    marks = dict(marks_of(catalogue.card(BOX, "amusement_park-1")[0]))
    row = [marks[it] for it in (("running_cost", "machines"), ("running_cost", "crystal"))]
    assert row[0].right <= row[1].x < row[1].right < marks["revenue",].x
    assert marks["revenue",].bottom <= marks["extension",].y


def test_a_dragged_tile_changes_places_with_one_that_stays_a_stand_in(qapp):
    draft, drawing = Draft(BOX), laid(MainBoard(BOX))
    tiles = {handle.place[1]: handle for handle in drawing.handles if handle.moved}
    edit = tiles["shipyard"].moved(tiles["regional_power_plant"].box.centre)
    draft.edit(edit.changes, edit.guesses)
    moved, pushed = (draft.components.tiles[it] for it in ("shipyard", "regional_power_plant"))
    assert (moved.space, moved.source_of("space")) == ("B", "owner")
    assert (pushed.space, pushed.source_of("space")) == ("D", "stand-in")
    with pytest.raises(Refused, match="A to F"):
        tiles["shipyard"].moved((900, 100))


@pytest.mark.parametrize(
    "changes",
    [
        {"tiles": {}},
        {"tiles.mega_factory.space": "B"},
        {"solo.saboteurs": []},
        {"solo.saboteurs": [[3, 0, 0]] * 7},
    ],
)
def test_a_half_made_set_is_drawn(qapp, changes):
    draft = edited(changes)
    assert draft.faults
    for board in boards(draft.drawn):
        paint(laid(board).pieces, (), set())
    on_spaces = [it for it in laid(MainBoard(draft.drawn)).handles if it.moved]
    assert len(on_spaces) == sum(tile.space is not None for tile in draft.drawn.tiles.values())


def test_a_footnote_names_only_the_values_that_are_still_ours():
    draft = Draft(BOX)
    bakery = [it.place for it in draft.values if it.place[:2] == ("buildings", "bakery")]
    left = [("buildings", "bakery", "cost", "machines"), ("buildings", "bakery", "family")]
    draft.confirm(set(bakery) - set(left))
    draft.confirm([("investments", "crisis_room", "abilities", "beta", "price")])
    draft.confirm([("solo", "saboteurs", row, n) for row in (0, 2, 3, 5) for n in range(3)])
    draft.confirm([("solo", "saboteurs", 1, 0)])
    draft.confirm([("tiles", "mega_factory", "action", "do")])
    box = draft.components
    assert footnotes.of(box.buildings["bakery"]).endswith(": cost in Machines and icon.")
    assert footnotes.of(box.tiles["mega_factory"]).endswith(": part of the action.")
    assert footnotes.of_investment(box.investments["crisis_room"]).endswith(": price of α and γ.")
    assert footnotes.of_saboteurs(box.solo).endswith("for a roll of 2 or 5.")
    draft.confirm(left)
    bakery, tea_house = (draft.components.buildings[it] for it in ("bakery", "tea_house"))
    assert footnotes.of(bakery) == ""
    assert footnotes.of_stack(bakery, tea_house).endswith(": values of the Tea House under it.")


def test_all_faults_are_told_each_from_its_place():
    changes = {
        "tiles.shipyard.space": "A",
        "investments.crisis_room.phase": "set_up",
        "buildings.bakery.revenue": 1,
        "characters.banker": None,
    }
    assert [fault.partition(":")[0] for fault in edited(changes).faults] == [
        "characters.banker",
        "tiles.shipyard",
        "tiles",
        "investments.crisis_room",
        "buildings.bakery",
    ]


@pytest.mark.parametrize(
    ("changes", "place"),
    [
        ({"buildings.bakery.cost.crystal": 11}, "buildings.bakery"),
        ({"buildings.bakery.family": "house"}, "buildings.survey_office"),
        ({"buildings.military_fort.only_if.at_most": 2}, "buildings.military_fort"),
        ({"buildings.media_bureau.frame": "neither"}, "buildings.media_bureau"),
        ({"sponsors.shipyard": BOX.sponsors["laborer"]}, "sponsors.shipyard"),
    ],
)
def test_a_slip_that_the_rules_can_play_loads_and_is_reported(changes, place):
    draft = edited(changes)
    assert draft.faults == []
    assert next(iter(draft.components.flaws())).startswith(f"{place}: ")


def test_a_solo_game_in_which_points_buy_no_goods_is_played():
    draft = edited({"solo.prices": {}})
    assert draft.faults == []
    assert Rehearsal(1, {}, 0, normal_every=9).play(draft.components, set()).result is not None


def test_a_card_shows_and_tells_all_that_it_does():
    changes = {"buildings.bakery.yields.crystal": 1, "buildings.bakery.presence": {"solely": 1}}
    face, detail = catalogue.card(edited(changes).components, "bakery-1")
    assert {formulas.GOODS["crystal"], formulas.STAR_GEAR} <= set(formulas.whole(face.action))
    assert "also gives 1 Crystal" in detail.text


def test_a_planning_tile_tells_of_no_roll_unless_it_has_one():
    levels = (f"investments.speculation_brain.abilities.{it}" for it in ("alpha", "beta", "gamma"))
    box = edited({f"{level}.effect": {"do": "reinforce"} for level in levels}).components
    assert catalogue.investment(box, "speculation_brain").occasion == "In the Planning Phase"


def test_a_condition_that_holds_is_not_given_as_the_reason():
    state = position(Step.COMPANY, built=["military_fort-1"], sole="ABCDEF")
    match = begin({"buildings.military_fort.per": "crystal"}, state)
    reason = match.why_not(Move("revenue", "military_fort-1"))
    assert "would earn nothing" in reason


def test_each_of_two_abilities_with_a_price_asks_for_its_own():
    trade = {"do": "trigger", "when": "round_end", "pay": {"kilogold": 1}}
    effects = [trade | {"gain": {"goods": {good: 1}}} for good in ("machines", "crystal")]
    state = position(Step.WIND_DOWN, has="5kG", company="aerolin")
    match = run(begin({"companies.aerolin.effects": effects}, state), "decline")
    at = position_of(match)
    assert on_offer(at.components, {}, at.question.prompt).gain.goods == Goods(crystal=1)


def test_a_great_discount_leaves_each_bill_once():
    assert _bills(Goods(10, 10, 10), 29) == [Goods(0, 0, 1), Goods(0, 1, 0), Goods(1, 0, 0)]


@pytest.mark.parametrize("bundle", ["cost", "running_cost", "saves", "yields"])
def test_a_buildings_bundle_offers_just_the_goods_that_it_may_hold(bundle):
    place = "buildings", "bakery", bundle
    offered = shapes.legend(Draft(BOX).at(place).shape).only
    for good in Good:
        card = replace(BOX.buildings["bakery"], **{bundle: Goods.of(good)})
        box = replace(BOX, buildings=BOX.buildings | {"bakery": card})
        assert any(box.faults()) != (good in offered), good
