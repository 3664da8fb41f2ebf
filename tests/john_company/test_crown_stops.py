"""When play stops for the Crown, and whom it asks."""

import pytest

from engines.core import internals
from engines.john_company.names import Phase
from engines.john_company.state import Step, Task
from tests.john_company.crown_scenes import (
    CROWN,
    ME,
    affected,
    at_stop,
    chairing,
    court,
    earns,
    fleets,
    go,
    pays,
    plan,
    staff,
)
from tests.john_company.scenes import at_rest, cash, give, operate, stage, strike
from tests.scene import asked, now, play, told


def test_a_stop_shows_the_plan_that_is_then_played_with_its_reasons():
    match = chairing(court(chairman=CROWN, cubes=0))
    meant = plan(match, "allocate")
    assert [move.verb for move in match.decision.moves] == ["pass"]
    assert any(offer.cubes == -1 for offer in now(match).crown.stop.offers)
    go(match)
    assert told(match, "allocated", "amount") == [move.amount for move in meant]
    entry = next(it for it in match.log(ME) if it.kind == "allocated")
    assert (entry.seat, entry.text) == (None, "The Crown gives £4 to the President of Bengal.")
    why = internals.setup_of(match).wording.why(entry.facts)
    assert why.startswith("As the Bull it funds each Presidency with an open home port")
    assert why.endswith("arrows broke the tie. The order is Bengal, Madras, Bombay.")


def after_an_envoy(money):
    state = court(director_of_trade=CROWN, cubes=0, cash=money)
    state.closed = ["punjab", "hyderabad"]
    staff(state, madras=[ME])
    match = operate(state, "director_of_trade", dice=(1, 1, 1))
    play(match, "pass")
    return match


def test_play_stops_for_a_player_who_can_raise_the_price_on_its_family_board():
    assert not affected(after_an_envoy(2))
    match = after_an_envoy(3)
    assert affected(match)
    earns(match, 2, "board_give_cash", aside=True)
    pays(match, 1, "director_pick_order")
    assert go(match).closed == ["punjab"]


@pytest.mark.parametrize(("balance", "stops"), [(2, False), (3, True)])
def test_its_family_board_is_still_open_once_the_dividends_are_paid(balance, stops):
    state = court(chairman=ME)
    state.balance = balance
    match = stage(state, Phase.REVENUE, Step.DIVIDENDS)
    play(match, "pay_dividends", amount=balance)
    assert at_stop(match) == stops
    if stops:
        earns(match, 2, "board_give_cash")
        assert cash(match) == [0, 3]


def test_its_family_board_closes_with_the_companys_failure():
    state = court(chairman=ME)
    give(state, ME, "luxury_1")
    state.standing = 0
    assert at_rest(stage(state, Phase.REVENUE, Step.DIVIDENDS))


def test_a_player_who_is_dealt_cubes_at_a_stop_may_spend_them_there():
    state = court(players=2, chairman=2)
    state.crown.cubes = [4, 0, 8]
    match = chairing(state)
    assert asked(match) == ("crown_stop", 0)
    strike(match, 0, 1, gives={"cubes": 1})
    play(match, "pass")
    pays(match, 1, "chairman_direct_funds", family=1)


def hiring(*writers):
    state = court(chairman=CROWN, director_of_trade=CROWN, president_madras=None, cubes=0)
    staff(state, madras=writers, bengal=[CROWN], bombay=[])
    return stage(state, Phase.HIRING, Task(Step.HIRE, "president_madras"))


def test_a_hire_affects_a_player_with_a_candidate_even_without_cubes():
    assert affected(hiring(ME, CROWN))


@pytest.mark.parametrize("step", [Step.NEW_SHARES, Step.DIVIDENDS])
def test_a_sale_of_shares_and_cubes_to_be_earned_affect_a_player(step):
    state = court(chairman=CROWN, cubes=0, cash=3)
    state.families[ME].shares = 1
    assert affected(stage(state, Phase.REVENUE, step))


def trading(writers=(), cubes=0, treasury=6, balance=40):
    state = court(president_madras=CROWN, cubes=cubes, cash=0)
    state.offices["president_madras"].treasury, state.balance = treasury, balance
    state.families[ME].shares = 1
    fleets(state, south=1)
    staff(state, madras=writers)
    return operate(state, "president_madras")


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        ({"cubes": 6}, False),
        ({"writers": [ME]}, True),
        ({"cubes": 6, "treasury": 1}, True),
        ({"cubes": 0, "treasury": 1}, False),
    ],
)
def test_a_trade_affects_its_writers_and_a_shareholder_who_could_bring_it_about(position, expected):
    assert affected(trading(**position)) == expected
