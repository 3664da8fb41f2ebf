"""The table accounts for its figures, and offers nothing that is not there."""

import pytest

from desktop.games.pampero import places
from engines import Move
from engines.pampero.rules import year
from engines.pampero.wording import describe
from tests.pampero.scenes import (
    BOX,
    before_scoring,
    build,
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
    assert (said.gives, said.remarks) == ("$7", (parts,))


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
