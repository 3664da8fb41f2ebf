"""Each of the 10 blackmail cards, and how they stay secret."""

import pytest

from engines.core.moves import PASS
from engines.john_company import previews
from engines.john_company.common import holdings
from engines.john_company.game import GAME
from engines.john_company.names import Phase
from engines.john_company.state import Elephant, Step
from tests.john_company.scenes import (
    BOX,
    at_rest,
    blackmail,
    board,
    cash,
    control,
    family_turn,
    give,
    hiring,
    madras_deploy,
    madras_trade,
    may_blackmail,
    past_the_call,
    picking,
    points,
    retiring,
    shares,
    stage,
)
from tests.scene import asked, named, now, offered, play


def holding(card, family=1, **more):
    state = board(**more)
    give(state, family, card)
    return state


def test_the_prime_ministers_ear():
    match = stage(holding("the_prime_ministers_ear"), Phase.FAMILY)
    blackmail(match, 1, "the_prime_ministers_ear")
    assert len(offered(match, "swap")) == 3
    play(match, "swap", "marker:manufacturing", "marker:share")
    assert now(match).power == ["social", "manufacturing", "shipping", "share"]
    assert asked(match) == ("family_action", 0)
    match = past_the_call(stage(holding("the_prime_ministers_ear"), Phase.FAMILY))
    play(match, "enlist_officer")
    assert not may_blackmail(match, 1)


@pytest.mark.parametrize(("balance", "taken"), [(30, 10), (7, 7)])
def test_company_fraud(balance, taken):
    state = holding("company_fraud", president_bombay=1, president_madras=1)
    state.balance = balance
    match = stage(state, Phase.REVENUE, Step.OPEN_REVENUE, dice=(2, 5))
    blackmail(match, 1, "company_fraud")
    assert (now(match).balance, cash(match), at_rest(match)) == (
        balance - taken,
        [0, taken, 0],
        True,
    )


def test_letters_of_introduction():
    state = holding("letters_of_introduction", 0, cash=11)
    give(state, 1, "lord_highgate")
    give(state, 2, "william_collins")
    match = retiring(state)
    assert not offered(match, "retire", target="prize:3")
    blackmail(match, 0, "letters_of_introduction")
    play(match, "retire", target="prize:3", amount=11)
    assert points(match)[0] == 8


def test_letters_of_introduction_cannot_be_foiled_in_final_scoring():
    state = holding("letters_of_introduction", 0, cash=2)
    give(state, 1, "man_on_the_inside", "lord_highgate")
    state.families[0].pensioners = 1
    match = stage(state, Phase.FINAL_SCORING)
    assert [move.verb for seat in range(3) for move in match.asides(seat)] == ["play"]
    blackmail(match, 0, "letters_of_introduction")
    assert offered(match, "retire", target="prize:1", amount=2)


OFFICES = {"chairman": 0, "military_affairs": 2, "president_bengal": 2}


def test_scandal_on_leadenhall_street():
    match = picking(board(**OFFICES), "scandal_on_leadenhall_street", family=1)
    play(match, "take")
    blackmail(match, 1, "scandal_on_leadenhall_street")
    assert named(match, "accuse", "piece") == {"holder:chairman:0", "holder:military_affairs:2"}
    play(match, "accuse", "holder:chairman:0")
    state = now(match)
    assert (holdings.shares_of(state, 0), state.families[0].pensioners) == (0, 0)


def test_scandal_in_india():
    state = holding("scandal_in_india", **OFFICES)
    control(state, "madras", governor=0)
    assert not may_blackmail(family_turn(state), 1)
    match = stage(state, Phase.PARLIAMENT)
    blackmail(match, 1, "scandal_in_india")
    assert named(match, "accuse", "piece") == {
        "holder:president_bengal:2",
        "holder:governor_madras:0",
    }
    play(match, "accuse", "holder:president_bengal:2")
    assert now(match).offices["president_bengal"].holder is None


@pytest.mark.parametrize("family", [0, 1])
def test_hiring_preference(family):
    state = holding("hiring_preference", family, chairman=0)
    state.presidencies["bombay"].writers = [0, 1, 2]
    match = hiring(state, "manager_of_shipping")
    if family != 0:
        past_the_call(match)
    play(match, "hire", "writer:bombay:0")
    blackmail(match, family, "hiring_preference")
    assert now(match).offices["manager_of_shipping"].holder == family


def test_hiring_preference_needs_a_candidate_and_can_win_the_chair():
    state = holding("hiring_preference")
    shares(state, 3, 0, 1)
    assert not may_blackmail(stage(state, Phase.HIRING), 1)
    shares(state, 3, 1, 1)
    match = stage(state, Phase.HIRING, Step.ELECT)
    blackmail(match, 1, "hiring_preference")
    assert now(match).offices["chairman"].holder == 1


def test_envoy_to_the_mughals():
    state = holding("envoy_to_the_mughals")
    state.closed = ["mysore_south"]
    control(state, "bengal")
    match = family_turn(state)
    blackmail(match, 1, "envoy_to_the_mughals")
    places = named(match, "lead_elephant")
    assert {"region:bengal", "border:punjab:delhi", "border:delhi:bengal"} <= places
    assert not {"border:punjab:bombay", "border:delhi:punjab", "region:mysore"} & places
    play(match, "lead_elephant", target="border:mysore:madras")
    assert (now(match).elephant, cash(match)) == (Elephant("mysore", "madras"), [0, 3, 0])
    assert not may_blackmail(stage(state, Phase.PARLIAMENT), 1)


def test_mercantile_connection():
    match = madras_trade(holding("mercantile_connection"), dice=(1, 1, 1, 5))
    blackmail(match, 1, "mercantile_connection")
    assert now(match).check.faces == [5]
    assert (now(match).offices["president_madras"].holder, now(match).filled) == (None, {})


def test_a_single_die_halves_to_a_plain_failure():
    match = madras_trade(holding("mercantile_connection", 0), treasury=1, dice=[6])
    blackmail(match, 0, "mercantile_connection")
    assert (previews.check_result(now(match)), now(match).offices["president_madras"].holder) == (
        "failure",
        0,
    )


def test_diplomatic_connection():
    match = madras_deploy(holding("diplomatic_connection"), dice=(6, 6, 2))
    blackmail(match, 1, "diplomatic_connection")
    assert now(match).regions["madras"].presidency == "madras"


def test_man_on_the_inside():
    state = holding("mercantile_connection")
    give(state, 2, "man_on_the_inside")
    match = madras_trade(state, writers=[0, 1])
    assert not may_blackmail(match, 2)
    blackmail(match, 1, "mercantile_connection")
    assert asked(match) == ("after_blackmail", 1)
    blackmail(match, 2, "man_on_the_inside")
    assert asked(match) == ("fill", 0)
    assert [(it.holder, it.played) for it in now(match).secrets] == [(2, True), (2, True)]
    assert match.view(0).families[2].power == 2


def test_the_pause_after_a_roll_is_alike_whatever_the_card():
    matches = [madras_trade(holding(card)) for card in ("mercantile_connection", "company_fraud")]
    for match in matches:
        assert (asked(match), match.decision.moves) == (("after_check", 0), (PASS,))
    assert matches[0].view(0) == matches[1].view(0)
    assert matches[0].log(0) == matches[1].log(0)


def test_there_is_no_pause_when_nobody_could_react():
    assert asked(madras_trade(board(), writers=[0, 1])) == ("fill", 0)
    state = holding("mercantile_connection")
    give(state, 2, "company_fraud")
    state.secrets[0].played = True
    assert asked(madras_trade(state, writers=[0, 1])) == ("fill", 0)


def test_facedown_power_shows_only_to_those_who_know():
    state = holding("scandal_in_india")
    assert [GAME.view(state, BOX, seat).families[1].power for seat in (0, 1, None)] == [0, 2, 0]
    assert stage(state, Phase.FINAL_SCORING).view(None).families[1].power == 2
