"""Sets other than the standard one: what is refused, what is played, and how they are edited."""

import re

import pytest
from msgspec.structs import replace

from desktop.games.john_company import catalogue
from desktop.games.john_company.board import usual_places
from desktop.games.john_company.board.atlas import Atlas
from desktop.games.john_company.editor import boards
from desktop.games.john_company.editor.map_edits import MapEdits
from desktop.games.john_company.presenter import PRESENTER
from desktop.shell.check.rehearsal import opening
from desktop.shell.check.report import flaws_of
from desktop.table.editing.drawing import Drawing, followed, marks_of
from desktop.table.editing.tools import Refused
from engines.ai.bots import Bot
from engines.api import new_match_with
from engines.core.components import decode_components, parse_toml
from engines.core.seats import HUMAN, seats_for
from engines.john_company.components import Components
from engines.john_company.names import Law, Phase
from engines.john_company.rules import revenue
from engines.john_company.wording import JohnCompanyWording
from engines.registry import find_game
from engines.sets import shapes
from engines.sets.draft import Draft
from tests.shell.editing import Owner
from tests.table.inspection import lines_of

GAME = find_game("john_company")
BOX = GAME.components
pytestmark = pytest.mark.usefixtures("qapp")


def retyped(pattern, typed):
    text = re.sub(pattern, typed, GAME.components_text)
    return decode_components(parse_toml(text, "mine.toml"), Components, "mine.toml")


def edited(changes):
    draft = Draft(BOX)
    draft.edit(changes)
    return draft


def on_the_map(draft, name, *arguments):
    edit = getattr(MapEdits(draft.drawn, Atlas(draft.drawn)), name)(*arguments)
    draft.edit(edit.changes, edit.guesses)
    assert draft.faults == []
    return draft.components


def table_of(box):
    layout = PRESENTER(box, seats_for([HUMAN] * 3)).layout(opening(box, 3))
    return {piece.id: piece for piece in layout.pieces}


def on_chart(table, id):
    chart = table["chart"].box
    return round(table[id].at[0] - chart.x), round(table[id].at[1] - chart.y)


def test_every_mark_and_handle_names_a_value():
    draft, drawing = Draft(BOX), Drawing(("regions", "delhi"), None)
    for board in boards(BOX):
        board.lay(drawing)
    handles = (it for it in drawing.handles if it.place[0] != "panels")
    places = [place for it in handles for place in it.also or [it.place]]
    for item in catalogue.gallery(BOX):
        place = [int(it) if len(it) < 3 else it for it in item.place.split(".")]
        marks = marks_of(item.detail.face)
        assert marks, item.place
        places += [followed(tuple(place), path) for path, _ in marks]
    assert [place for place in places if not draft.has(place)] == []


def test_the_bots_play_when_every_prize_is_free():
    box = replace(BOX, prizes=tuple(replace(it, cost=0) for it in BOX.prizes))
    match = new_match_with(box, box.game, 3, 1, {"scenario": "1813"}, None)
    for level in ("normal", "easy", "hard", "master"):
        assert Bot(level, 1, 4).choose(match) in match.decision.moves


def test_no_balance_is_sought_for_ever_when_the_calico_acts_take_it_all():
    board = opening(BOX, 3).view.board
    board.laws, board.standing, board.phase = [Law.CALICO_ACTS], 1, Phase.COMPANY_OPERATION
    due = revenue.expenses(board, BOX).total + BOX.tracks.expectations[0]
    assert revenue.balance_to_survive(board, retyped("per = 7", "per = 2")) == 2 * due - 1
    assert revenue.balance_to_survive(board, retyped("per = 7", "per = 1")) is None
    board.phase = Phase.BONUSES
    assert revenue.is_sure_to_fail(board, retyped("per = 7", "per = 1"))


@pytest.mark.parametrize(
    ("old", "new", "order", "words"),
    [
        ("bengal_north", "calcutta", "calcutta", "the £5 Calcutta order in Bengal"),
        ("bengal_north", "7", "7", "the £5 7 order in Bengal"),
        ("bengal", "the_delta", "the_delta_north", "the £5 order in north Bengal"),
    ],
)
def test_what_is_renamed_keeps_its_place_and_its_connections(old, new, order, words):
    box = retyped(old, new)
    table = table_of(box)
    assert flaws_of(box) == []
    assert on_chart(table, f"order:{order}") == usual_places.ORDERS["bengal_north"]
    assert {it.control for it in table["chart"].face.links} == {*usual_places.BENDS.values()}
    assert JohnCompanyWording(box, ["A", "B", "C"]).thing(f"order:{order}") == words


def test_an_order_without_a_place_stands_in_its_region():
    order = BOX.orders["punjab"]
    added = {f"new_{it}": replace(order, region=it, connections=()) for it in BOX.regions}
    box = replace(BOX, orders=BOX.orders | added)
    table = table_of(box)
    assert flaws_of(box) == []
    for region in BOX.regions:
        assert on_chart(table, f"order:new_{region}") in usual_places.SPARE_ORDERS[region]


@pytest.mark.parametrize(
    ("place", "value", "begins"),
    [
        ("supply.family_members", 3, "supply.family_members: there are 3"),
        ("supply.tower_levels", 3, "supply.tower_levels: there are 3"),
        ("enterprises.foundry.count", 2, "enterprises.foundry.count"),
        ("enterprises.luxury.prestige", True, "enterprises.luxury.prestige"),
        ("scenarios.1758.debt", 9, "scenarios.1758.debt"),
        ("scenarios.1758.controlled", {}, "scenarios.1758.offices: 'governor_bengal' cannot"),
        ("scenarios.1710.elephant", ["punjab", "madras"], "scenarios.1710.elephant"),
        ("presidencies.bombay.sea_at", [900, 500], "presidencies.bombay.sea_at: it is on one"),
        ("orders.punjab.at", [5000, 80], "orders.punjab: it is off the board"),
        ("orders.bengal_south.at", [860, 200], "orders.bengal_south: it stands north"),
        ("tracks.debt", 40, "tracks.debt: its 41 spaces"),
    ],
)
def test_a_slip_loads_and_is_named(place, value, begins):
    draft = edited({tuple(place.split(".")): value})
    assert draft.faults == []
    assert flaws_of(draft.components)[0].startswith(begins)


@pytest.mark.parametrize("table", ["regions", "orders", "presidencies", "prizes", "enterprises"])
def test_a_half_made_set_is_drawn_and_its_faults_are_told(table):
    draft = edited({(table,): [] if table == "prizes" else {}})
    assert any(table in fault for fault in draft.drawn.faults())
    for board in boards(draft.drawn):
        board.lay(drawing := Drawing((), None))
        assert drawing.handles and all(": " in flaw for flaw in board.flaws())


def test_many_windows_are_counted():
    box = edited({("prizes", 4, "windows"): 9}).components
    assert "× 9" in [line.text for line in lines_of(catalogue.prize(box, 4).face)]


def test_the_northernmost_order_follows_the_drawing():
    draft = Draft(BOX)
    box = on_the_map(draft, "move_order", "bengal_south", (860, 200))
    assert box.orders_in["bengal"] == ("bengal_south", "bengal_north")
    assert {it.source for it in draft.values_within(("orders",))} == {"public"}
    box = on_the_map(draft, "usual_places")
    assert box == BOX and box.orders_in == BOX.orders_in


def test_a_removal_takes_along_what_refers_to_it():
    draft = Draft(BOX)
    assert "punjab" not in on_the_map(draft, "remove_order", "punjab").scenarios["1710"].closed
    with pytest.raises(Refused, match="home port"):
        on_the_map(draft, "remove_order", "bengal_south")
    on_the_map(draft, "add_region", (770, 470))
    box = on_the_map(draft, "add_border", "region_1", "madras")
    assert box.regions["region_1"].neighbours == ("maratha", "madras")
    assert box.regions["maratha"].neighbours[:3] == ("bengal", "region_1", "hyderabad")
    box = on_the_map(draft, "remove_region", "region_1")
    assert box.regions["maratha"].neighbours == BOX.regions["maratha"].neighbours
    assert flaws_of(box) == []


def test_the_map_is_edited_by_mouse_and_the_table_follows(window):
    window.show_editor("john_company", "")
    owner = Owner(window.page)
    draft = owner.bench.draft
    owner.drag(("orders", "hyderabad"), (680, 470))
    owner.drag(("regions", "bengal"), (1020, 240))
    owner.click(Atlas(BOX).curve("delhi_north", "punjab").at(0.5))
    owner.press("Delete")
    owner.take("Order")
    owner.click((860, 205))
    owner.take("Connection")
    owner.click(("orders", "bengal_1"), ("orders", "bengal_north"))
    box, table = draft.components, table_of(draft.components)
    assert (draft.faults, flaws_of(box)) == ([], [])
    assert box.orders["punjab"].connections == ("bombay_north",)
    assert box.orders["bengal_1"].connections == ("bengal_north",)
    assert box.orders["bengal_1"].stand_ins() == ["region", "value", "refilled_value"]
    assert on_chart(table, "order:hyderabad") == pytest.approx((680, 470), abs=4)
    assert on_chart(table, "region:bengal") == pytest.approx((1020, 240), abs=4)
    assert len(table["chart"].face.links) == len(usual_places.BENDS)
    for _ in range(5):
        owner.press("Ctrl+Z")
    assert draft.components == BOX


@pytest.mark.parametrize(
    ("order", "to", "region", "remark"),
    [
        ("bombay_east", (540, 360), "maratha", "It now lies in Maratha."),
        ("maratha_west", (470, 350), "maratha", ""),
        (
            "bombay_south",
            (540, 360),
            "bombay",
            "It still belongs to Bombay, as it is the home port.",
        ),
        (
            "hyderabad",
            (540, 360),
            "hyderabad",
            "It still belongs to Hyderabad, which has no other order.",
        ),
    ],
)
def test_a_dragged_order_joins_the_region_where_it_lands(order, to, region, remark):
    draft = Draft(BOX)
    assert MapEdits(BOX, Atlas(BOX)).move_order(order, to).remark == remark
    assert on_the_map(draft, "move_order", order, to).orders[order].region == region


def test_policies_seas_and_offices_are_picked_from_lists():
    draft = Draft(BOX)
    draft.set(("presidencies", "madras", "sea"), "cape")

    def offered(*place):
        return shapes.ids_among(draft.at(place).shape, draft.data, place)

    assert {law.policy for law in BOX.laws.values()} - {""} == {
        *offered("laws", "calico_acts", "policy")
    }
    assert {*offered("setup_cards", 49, "shipyards", 0)} == {"west", "cape", "east", "unfitted"}
    assert offered("setup_cards", 0, "office") == list(BOX.offices)
