"""The computer families in their offices and their own affairs."""

import engines
from engines.arena import next_move
from engines.john_company import ids
from engines.john_company.ai import choices
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step
from engines.john_company.vocabulary import Prompt
from tests.john_company import scenes
from tests.john_company.scenes import board, give
from tests.scene import now


def choice(match, level="normal"):
    return engines.bot(level, 1).choose(match)


def play_on(match):
    bots = [engines.bot("normal", seat) for seat in range(len(match.seats))]
    while not scenes.at_rest(match):
        match.play(next_move(match, bots))
    return now(match)


def trading(**holders):
    presidents = {"president_bombay": 0, "president_madras": 1, "president_bengal": 2}
    state = board(**{"chairman": 0, "manager_of_shipping": 1} | presidents | holders)
    state.seas = {sea: ["company"] * 3 for sea in state.seas}
    scenes.shares(state, 1, 1, 1)
    return state


def test_the_chairman_borrows_to_fund_every_president():
    state = trading()
    state.balance = 0
    for office in state.offices.values():
        office.treasury = 0
    state = play_on(scenes.operate(state, "chairman"))
    assert all(state.offices[f"president_{it}"].treasury >= 4 for it in state.presidencies)


def test_the_director_opens_a_closed_home_port():
    state = trading(director_of_trade=0)
    state.closed, state.offices["director_of_trade"].treasury = ["bengal_south", "maratha_east"], 4
    state = play_on(scenes.operate(state, "director_of_trade", dice=[1] * 4))
    assert "bengal_south" not in state.closed


def test_ships_go_where_they_can_trade():
    state = trading()
    state.closed = ["bombay_south", "madras_north"]
    state.offices["president_bengal"].treasury = 7
    assert choice(scenes.operate(state, "manager_of_shipping")).target == ids.sea("east")


def test_a_president_rolls_enough_dice_and_keeps_the_rest():
    state = trading()
    state.offices["president_madras"].treasury = 20
    state = play_on(scenes.operate(state, "president_madras", dice=[1] * 9))
    assert len(state.filled) == 3
    assert 12 <= state.offices["president_madras"].treasury <= 17


def test_the_last_retirements_buy_the_most_points():
    state = trading()
    state.turn, state.families[0].cash, state.families[0].pensioners = 5, 28, 2
    match = scenes.stage(state, Phase.FINAL_SCORING, scenes.Task(Step.RETIRE, family=0))
    prizes = play_on(match).families[0].prizes
    assert sum(scenes.BOX.prizes[it].vp for it in prizes) == 16


def test_it_refuses_nepotism_that_costs_it_the_post():
    state = trading(director_of_trade=0, president_bengal=None)
    state.presidencies["bengal"].writers = [0, 1]
    assert play_on(scenes.hiring(state, "president_bengal")).offices["president_bengal"].holder == 1


def test_it_votes_down_a_tax_on_its_own_enterprises():
    state = trading()
    state.policy = 9
    give(state, 1, "workshop_1", "workshop_2", "workshop_3")
    state.families[1].cash = 5
    match = scenes.voting(state, Law.INDUSTRY_SUBSIDY, policy=10)
    assert match.decision.seat == 1
    assert choice(match).verb == "vote_against"


def test_it_rerolls_its_own_failed_trade_but_not_a_success():
    for dice, played in (((3, 3, 3, 3), True), ((1, 3, 3, 3), False)):
        state = trading()
        give(state, 0, "mercantile_connection")
        match = scenes.madras_trade(state, treasury=4, dice=dice)
        assert (engines.bot("normal", 1).interject(match, 0) is not None) == played


def test_a_cash_promise_waits_until_it_can_be_paid_in_full():
    for cash, called in ((1, False), (2, True)):
        state = trading()
        state.families[2].cash = cash
        scenes.lend(state, "cash", 2, 1)
        aside = engines.bot("normal", 1).interject(scenes.family_turn(state), 1)
        assert (aside is not None) == called


def test_only_normal_lets_the_company_fail_when_that_wins_the_game():
    state = trading(chairman=1, president_bombay=1, president_madras=0)
    state.turn, state.standing, state.balance = 5, 1, 20
    scenes.shares(state, 0, 5, 4)
    give(state, 0, "workshop_1", "workshop_2", "luxury_1")
    state.families[1].cash = state.families[2].cash = 20
    state.offices["president_madras"].treasury = 6
    match = scenes.operate(state, "president_madras")
    assert (choice(match).verb, choice(match, "easy").verb) == ("finish", "trade")


def test_an_unknown_question_gets_the_harmless_answer(monkeypatch):
    monkeypatch.delitem(choices.APPRAISERS, Prompt.PRESIDE)
    monkeypatch.delitem(choices.APPRAISERS, Prompt.FAMILY_ACTION)
    assert choice(scenes.operate(trading(), "president_madras")).verb == "finish"
    match = scenes.family_turn(trading())
    assert choice(match) in match.decision.moves
