"""The Player Button, which settles what lies between two players."""

import pytest

from engines.john_company.firms.state import Firm
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step
from tests import support
from tests.john_company.crown_scenes import court, fleets, go, moved, pays, staff
from tests.john_company.scenes import give, hiring, operate, shares, stage, strike
from tests.scene import asked, now, play, told

CROWN = 2


def two_players(button, climate="bull", **arrangement):
    state = court(climate, players=2, **arrangement)
    state.crown.button = button
    return state


def test_it_overrules_the_other_player_for_good_and_passes():
    state = two_players(0, "lion", director_of_trade=CROWN)
    state.closed = ["punjab"]
    match = operate(state, "director_of_trade", dice=(3, 3))
    pays(match, 1, "director_set_spend", "", "", 1, family=1)
    pays(match, 1, "director_set_spend", "", "", 2, family=0)
    assert (now(match).crown.cubes, now(match).crown.button) == ([3, 4, 5], 1)
    go(match)
    assert told(match, "checked", "dice") == [2]


@pytest.mark.parametrize(("contested", "chairman", "button"), [(True, 0, 1), (False, 1, 0)])
def test_it_passes_when_both_want_the_chair(contested, chairman, button):
    state = two_players(0)
    shares(state, 1, 1, 3)
    match = stage(state, Phase.HIRING, Step.ELECT)
    pays(match, 3, "hiring_buy_chair", family=1)
    if contested:
        pays(match, 3, "hiring_buy_chair", family=0)
    state = go(match)
    assert (state.offices["chairman"].holder, state.crown.button) == (chairman, button)
    assert state.crown.cubes[1 - chairman] == 4


def test_it_has_first_pick_of_what_is_scarce():
    state = two_players(1, "bear")
    shares(state, 0, 0, 1)
    assert asked(stage(state, Phase.FAMILY, Step.NEW_SHARES)) == ("crown_stop", 1)


@pytest.mark.parametrize(("answer", "button"), [("yes", 0), ("no", 1)])
def test_it_passes_when_both_want_the_last_of_something(answer, button):
    state = two_players(1, "bear")
    shares(state, 0, 0, 1)
    match = stage(state, Phase.FAMILY, Step.NEW_SHARES)
    play(match, "hiring_take_share")
    assert asked(match) == ("dispute", 0)
    play(match, answer)
    assert (now(match).families[1].shares, now(match).crown.button) == (1, button)


def test_there_is_no_dispute_while_there_is_enough_for_both():
    state = two_players(1, "bear")
    shares(state, 0, 0, 2)
    match = stage(state, Phase.FAMILY, Step.NEW_SHARES)
    play(match, "hiring_take_share")
    assert asked(match)[0] == "crown_stop"


def test_it_and_the_cubes_can_be_dealt():
    match = stage(two_players(0), Phase.BONUSES)
    strike(match, 0, 1, gives={"button": 1}, gets={"cubes": 2})
    assert (now(match).crown.cubes, now(match).crown.button) == ([6, 2, 4], 1)
    assert [move.target for move in match.asides(0) if move.verb == "deal"] == ["family:1"]


@pytest.mark.parametrize(("bengal", "hired", "button"), [([1], 1, 0), ([0, 1], 0, 1)])
def test_it_settles_a_hire_only_after_the_arrows(bengal, hired, button):
    state = two_players(0, chairman=CROWN)
    staff(state, bombay=[0], bengal=bengal)
    state = go(hiring(state, "manager_of_shipping"))
    assert (state.offices["manager_of_shipping"].holder, state.crown.button) == (hired, button)


def test_it_settles_a_hire_from_the_officers_in_training():
    state = two_players(1, chairman=CROWN)
    state.trainees = [0, 1]
    assert go(hiring(state, "military_affairs")).trainees == [0]


def test_it_breaks_a_deadlock_in_which_the_crown_has_no_share():
    state = two_players(1)
    shares(state, 1, 1, 0)
    state.chair_marker = CROWN
    match = stage(state, Phase.HIRING, Step.ELECT)
    while support.prompt_of(match) == "elect":
        play(match, "support", target=f"family:{match.decision.seat}")
    assert (now(match).chair_marker, now(match).crown.button) == (1, 0)


def test_it_settles_whose_officer_moves():
    state = two_players(1, military_affairs=CROWN, president_bombay=0, president_madras=CROWN)
    state.presidencies["bombay"].regiments, state.presidencies["bombay"].officers = 0, [0, 1]
    moves = moved(operate(state, "military_affairs"))
    assert moves == ["officer:bombay:1 > madras", "officer:bombay:0 > madras"]


def test_it_places_the_players_writers_in_turn():
    state = two_players(1, president_madras=CROWN)
    fleets(state, south=4)
    staff(state, madras=[0, 0, 1, 1, CROWN])
    state.offices["president_madras"].treasury = 6
    state = go(operate(state, "president_madras", (1,) * 6))
    assert [fill.writer for fill in state.filled.values()] == [CROWN, 1, 0, 1]


def test_it_settles_which_firm_trades_first():
    state = two_players(1, chairman=CROWN, laws=[Law.DEREGULATION])
    for family, ship in enumerate(("atlas", "york")):
        give(state, family, ship)
        state.firms[family] = Firm(shares=[family], london=0, ships=[ship], strategy="south", bid=1)
    match = operate(state, "president_madras", (1, 1))
    go(match)
    assert (asked(match), now(match).crown.button) == (("firm_fill", 1), 0)


@pytest.mark.parametrize(("manager", "button"), [(0, 1), (1, 0)])
def test_an_investment_in_the_only_firm_passes_it_only_from_the_manager(manager, button):
    state = two_players(0, "lion", laws=[Law.DEREGULATION])
    shares(state, 0, 0, 3)
    state.firms[manager] = Firm(shares=[manager], london=0)
    state = go(stage(state, Phase.FIRMS, Step.CROWN_INVESTS))
    assert (state.firms[manager].shares, state.crown.button) == ([manager, CROWN], button)
