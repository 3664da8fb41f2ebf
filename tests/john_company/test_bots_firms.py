"""The computer families under Deregulation."""

import engines
from engines.arena import Series, play_out
from engines.john_company import ids
from engines.john_company.firms.state import Firm
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step, Task
from tests import support
from tests.john_company import scenes
from tests.john_company.scenes import give
from tests.john_company.test_bots import choice, play_on, trading


def deregulated():
    state = trading()
    state.laws.append(Law.DEREGULATION)
    state.turn = 2
    return state


def test_it_founds_a_firm_fits_its_ship_and_sails_for_an_open_port():
    state = deregulated()
    state.closed = ["bombay_south", "bengal_south"]
    give(state, 0, "workshop_1", "workshop_2", "atlas")
    firm = play_on(scenes.stage(state, Phase.FIRMS)).firms[0]
    assert (firm.ships, firm.strategy) == (["atlas"], "south")
    assert firm.bid >= 3


def test_it_founds_no_firm_without_a_ship():
    state = deregulated()
    give(state, 0, "workshop_1")
    assert play_on(scenes.stage(state, Phase.FIRMS)).firms == {}


def test_a_firm_keeps_a_bid_in_hand_until_the_last_turn():
    kept = {}
    for turn in (2, 5):
        state = deregulated()
        state.turn = turn
        give(state, 0, "atlas")
        state.firms[0] = Firm(
            shares=[0], london=0, india=12, value=3, ships=["atlas"], strategy="east", owed=0
        )
        state.firms[0].announced = state.firms[0].revealed = True
        match = scenes.stage(state, Phase.REVENUE, Task(Step.FIRM_DIVIDENDS, family=0))
        kept[turn] = play_on(match).firms[0].london
    assert kept[2] >= 3
    assert kept[5] == 0


def test_it_rescues_a_good_firm():
    state = deregulated()
    state.turn = 5
    give(state, 0, "atlas", "workshop_1")
    state.firms[0] = Firm(shares=[0, 0, 0], london=4, value=6, ships=["atlas"], strategy="hobnob")
    match = scenes.stage(state, Phase.REVENUE, Task(Step.FIRM_EXPENSES, family=0))
    assert (choice(match).verb, choice(match).piece) == ("invest", ids.card("workshop_1"))


def test_the_vote_to_deregulate_follows_its_holdings():
    state = trading()
    state.scenario, state.turn, state.debt = "1758", 5, 8
    scenes.shares(state, 0, 8, 0)
    give(state, 0, "workshop_1", "workshop_2", "atlas")
    give(state, 1, "rotten_borough_1")
    match, sides = scenes.stage(state, Phase.SPECIAL_SESSION), {}
    while not scenes.at_rest(match):
        move = engines.bot("normal", 1).choose(match)
        sides.setdefault(match.decision.seat, move.verb)
        match.play(move)
    assert (sides[0], sides[1]) == ("vote_for", "vote_against")


def test_it_plays_a_whole_game_of_1813():
    series = Series("john_company", ["normal", "easy", "normal"], options={"scenario": "1813"})

    def a_firm_trades(number):
        match, bots = series.set_up(number)
        play_out(match, bots)
        assert match.result is not None
        return support.events(match, "firm_filled")

    # A game may end before any firm's check has succeeded.
    assert any(map(a_firm_trades, range(1, 4)))
