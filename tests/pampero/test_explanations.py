"""The table accounts for its figures, and offers nothing that is not there."""

import pytest

from desktop.games.pampero import places
from engines import Move
from engines.core.events import note
from engines.pampero.rules import year
from engines.pampero.vocabulary import Happened
from engines.pampero.wording import PamperoWording, describe
from tests.pampero.scenes import (
    BOX,
    before_scoring,
    build,
    fulfilled,
    hold,
    opening,
    own_bonus,
    start,
    take,
)
from tests.pampero.test_table import with_a_choice_of_tower_and_line
from tests.scene import foresee, offered, play
from tests.table.positions import layout_at_rest

pytestmark = pytest.mark.usefixtures("qapp")


def pieces(match, drawer=""):
    return {it.id: it for it in layout_at_rest(match, {"drawer": drawer}).pieces}


def row(match, words):
    laid = pieces(match, places.SCORING).values()
    return next(it for it in laid if words in getattr(it.face, "words", ""))


def test_a_zones_contracts_are_said_to_be_the_standard_ones():
    said = {describe.award(it) for tile in BOX.scoring_tiles.values() for it in tile.top}
    assert "gain $4 per zone B standard contract" in said


def test_a_foreign_market_card_shows_its_price_less_the_discount():
    state = opening()
    own_bonus(state, "free_trade")
    card = state.displays["brazil"][0]
    printed, laid = BOX.market_cards[card].batteries, pieces(start(state), places.MARKETS)
    face, detail = laid[f"card {card}"].face, laid[f"card {card}"].detail
    assert face.batteries == detail.face.batteries == printed - 1
    assert detail.text.startswith(f"Spend {printed - 1} batter")
    assert f"Without discounts it takes {printed}." in detail.text


def test_a_player_with_no_tower_in_the_sector_is_not_offered_their_own():
    state = opening(3)
    state.companies[0].towers.clear()
    build(state, "A1")
    hold(state, energy=3)
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    play(match, "fulfil", "a2_3", "cell_1a")
    assert layout_at_rest(match).prompt == "Whose tower will you use? Pay its owner."


def test_a_network_line_is_itemised_and_the_way_to_choose_it_is_explained():
    match = start(with_a_choice_of_tower_and_line())
    (other,) = [it for it in layout_at_rest(match).gestures if it.label.startswith("Other")]
    assert other.remark.endswith("to be asked which tower or line it uses.")
    play(match, "play", "contract_card", "top:A")
    play(match, "fulfil", "a2_3", "cell_1b")
    said = foresee(match, offered(match, "connect")[0], Move("pay", "5:0:0", "bank"))
    assert said.remarks[0] == (
        "The price is $5 for the zone, 1 energy for the contract and 1 energy for the network line."
    )


def test_a_loan_is_explained_as_the_tab_and_an_income():
    state = opening()
    hold(state, resort=2)
    match = start(state)
    said = foresee(match, offered(match, "play", "capital_card")[0])
    parts = "The loan is the tab's $5 and $2 for the highest income in the slot's band."
    assert (said.gives, said.remarks[:-1]) == ("$7", (parts,))


@pytest.mark.parametrize("years_left", [1, 2])
def test_turn_order_is_promised_only_if_there_is_a_next_year(years_left):
    state = opening()
    state.scorings = 2
    for company in state.companies:
        company.time = year.marks(state, BOX)[-1] - years_left
    match = start(state)
    said = " ".join(foresee(match, Move("take_battery")).sentences)
    for text in (said, pieces(match)["take_battery"].detail.text):
        assert ("next year" in text) == (years_left > 1)


def test_during_a_scoring_the_year_that_has_ended_is_not_counted():
    state = opening()
    before_scoring(state, 1)
    take(state, "astronomer")
    for company in state.companies:
        company.time = year.marks(state, BOX)[-1] - 1
    faces = [it.face for it in pieces(start(state), places.SCORING).values()]
    heads = [it.remark for it in faces if hasattr(it, "colours")]
    assert heads == ["over", "under way", "next year"]


def test_the_scoring_drawer_marks_a_tie_and_a_crown_in_hand():
    state = opening()
    state.scorings, state.scoring_tiles[2] = 2, "reserves"
    tied = row(start(state.copy()), "most wind farms")
    assert tied.face.tied == (0, 1)
    assert "Amber and Cobalt are tied on 1, so nobody would be paid." in tied.detail.text
    take(state, "lobbyist", who=1)
    crowned = row(start(state), "most wind farms")
    assert (crowned.face.figures, crowned.face.tied) == ((("1", 0), ("3*", 15)), ())
    assert crowned.detail.text.endswith(
        "Cobalt's count includes 2 for the Lobbyist, a crown that is still in hand."
    )


def hover(state, piece):
    return pieces(start(state))[piece].detail.text


def test_a_forked_line_is_said_to_count_once():
    state = opening()
    tile = state.junctions["b2_junction_1"]
    remote, standard = (f"contract {state.contracts[it]}" for it in ("b2_remote_2", "b2_space_1"))
    assert "It opens the first red line" in hover(state, remote)
    fulfilled(state, 1, cell_1a="b2_remote_1")
    assert hover(state, f"connection {tile}").endswith(
        "One is open now. The line that forks to 4 contracts counts as only one."
    )
    assert "is open already, so it does not win" in hover(state, remote)
    assert "and so wins that tile" in hover(state, standard)


def test_a_link_across_a_border_says_which_tower_it_lacks():
    state = opening()
    build(state, "A2")
    hold(state, energy=5)
    tile, other = state.contracts["a2_space_5"], BOX.contracts[state.contracts["a3_space_1"]]
    assert "towers in both A2 and A3" in hover(state, f"contract {tile}")
    assert "towers in both" not in hover(state, "contract a2_1")
    match = start(state)
    play(match, "play", "contract_card", "top:A")
    said = foresee(match, Move("fulfil", tile, "cell_1a"), Move("pay", "5:0:0", "bank"))
    assert (
        f"{other.name} is linked but cannot follow, for Amber has no tower in A3." in said.remarks
    )


def test_the_next_order_allows_for_the_discs_step_at_the_end_of_the_year():
    state = opening()
    state.batteries, state.companies[0].batteries = 0, state.batteries + 1
    state.companies[0].moved_up = state.companies[1].moved_up = True
    match = start(state)
    assert year.next_order(state) == [0, 1]
    text = pieces(match)["order"].detail.text
    assert "Cobalt, then Amber." in text and "arrived last" in text
    while match.view(0).state.year == 1:
        play(match, "take_battery")
    assert match.view(0).state.order == [1, 0]


def test_a_choice_of_tower_mentions_batteries_where_the_card_takes_them():
    state = opening()
    take(state, "account_manager")
    match = start(state)
    play(match, "play", "account_manager", "top:A")
    play(match, "fulfil", "a2_3", "cell_1a")
    assert layout_at_rest(match).prompt == (
        "Pay money or batteries to the bank for your own tower, or a rival for theirs."
    )


def test_icons_that_move_no_marker_are_explained():
    assert "It has no arrow for residential income." in describe.contract(BOX.contracts["a2_4"])
    assert "no arrow" not in describe.contract(BOX.contracts["a2_3"])
    assert "belongs to no zone" in describe.contract(BOX.contracts["remote_1"])
    assert "on its rim" in describe.connection_tile(BOX.connection_tiles["ranch_line"])
    assert "at its top right" in describe.market_card(BOX.market_cards["la_plata"])


def test_a_transformer_is_named_by_where_it_lies():
    names = {key: PamperoWording(BOX, ()).cell(key) for key in BOX.grid.cells}
    assert names["cell_2d"] == "the bottom transformer of column 2"
    assert names["cell_2b"] == "the top right transformer of column 2"
    assert len(set(names.values())) == len(names)


@pytest.mark.parametrize(("count", "words"), [(1, "1 battery"), (2, "2 batteries")])
def test_a_score_says_how_many_things_it_was_for(count, words):
    wording = PamperoWording(BOX, ("Ann", "Bo"))
    scored = note(Happened.SCORED, company=0, line=("reserves", False, 0), count=count, money=4)
    assert wording.say(wording.events, scored) == f"Ann scores $4 for {words}."
