"""What the table says before a player gives something up, and that it is true for that player."""

import pytest

from desktop.table.sight import Sight
from engines.core.events import Event
from engines.core.moves import PASS
from engines.john_company.foresight.votes import turning
from engines.john_company.game import GAME
from engines.john_company.names import Failure, Law, Phase
from engines.john_company.state import Bill, Step
from engines.john_company.vocabulary import Account
from engines.john_company.wording import JohnCompanyWording
from tests import cases, support
from tests.john_company import scenes
from tests.john_company.crown_scenes import CROWN, court, fleets
from tests.john_company.test_table import seated
from tests.john_company.test_table_foresight import buttons, piece_of, written
from tests.scene import foresee, offered, play
from tests.table.positions import layout_at_rest, presenter_of


def slip(match, *move, **parts):
    return " ".join(foresee(match, offered(match, *move, **parts)[0]).sentences)


def test_the_main_button_leaves_no_dividend_unpaid(qapp):
    def paying(balance):
        state = scenes.board(chairman=0)
        scenes.shares(state, 4, 2, 0)
        state.balance, state.standing = balance, len(scenes.BOX.tracks.expectations)
        return buttons(scenes.stage(state, Phase.REVENUE, Step.DIVIDENDS))

    assert paying(12) == {"Pay 1 dividend": (True, "")}
    assert paying(14) == {"Pay 1 dividend": (False, "")}


def test_a_vote_that_costs_points_warns_only_while_it_can_be_turned(qapp):
    match = cases.load("solo42-no-fill-button")
    play(match, "fill")
    while support.prompt_of(match) != "dividends":
        match.play(PASS)
    play(match, "pay_dividends", amount=1)
    play(match, "board_give_cash")
    play(match, "board_take_luxury")
    while support.prompt_of(match) != "vote":
        match.play(PASS)
    assert "(−3)" in slip(match, "finish")
    assert buttons(match)["Cast no more votes"][1] == (
        "As it stands the law passes, which costs you up to 3 VP. "
        "You could still defeat it with 10 votes, for £9."
    )
    board = match.view(0).board
    board.families[0].cash = 8
    assert turning(GAME, board, scenes.BOX, 0) is None
    play(match, "vote_against", "cash", amount=10)
    assert not buttons(match)["Cast no more votes"][1]


@pytest.mark.parametrize("players", [1, 3])
def test_either_verdict_on_any_law_can_be_weighed_from_a_view(players):
    state = scenes.board(players, cash=9)
    board = scenes.family_turn(state).view(None).board
    family = (board.prime_minister + 1) % players
    for law in Law:
        board.bill = Bill(law=law, support=-1, policy=board.policy)
        turn = turning(GAME, board, scenes.BOX, family)
        assert turn is None or (turn.votes, turn.passes) == (1, False)
    assert board.laws == state.laws


def last_call(card, *levels):
    state = scenes.board(chairman=1)
    scenes.give(state, 0, card)
    return seated(scenes.stage(state, Phase.FAMILY), *levels)


def test_a_last_call_tells_a_lone_player_whether_the_card_is_in_hand(qapp):
    without = layout_at_rest(last_call("company_fraud", "human", "normal", "normal"))
    assert without.prompt == "A rival may hold The Prime Minister's Ear. You do not, so continue."
    assert written(without, "advice").startswith("You hold no such card")
    holding = layout_at_rest(last_call("the_prime_ministers_ear", "human", "normal", "normal"))
    assert written(holding, "advice").startswith("You hold The Prime Minister's Ear. Click")
    assert (
        len({piece_of(it, "called the_prime_ministers_ear").face for it in (without, holding)}) == 2
    )


def test_a_last_call_on_a_shared_screen_is_the_same_whatever_is_held(qapp):
    def shared(card):
        match = last_call(card, "human", "human", "normal")
        sight = Sight(match.view(None), 0, None, support.question_of(match).prompt, [PASS])
        layout = presenter_of(match).layout(sight)
        return written(layout, "advice"), layout.prompt, layout.pieces

    said = shared("company_fraud")
    assert said[0].startswith("Whoever holds")
    assert said == shared("the_prime_ministers_ear")


def test_a_promised_pick_is_told_on_the_slip_and_the_sheet(qapp):
    match = cases.load("four7-t2")
    assert "Jade holds Amber's Season pick promise" in slip(match, "retire")
    assert written(layout_at_rest(match), "promised picks") == "Amber's pick is promised to Jade."


def crown_trading(treasury):
    state = court("stag", president_madras=CROWN)
    fleets(state, south=1)
    state.offices["president_madras"].treasury = treasury
    return scenes.operate(state, "president_madras")


def test_a_favor_of_dice_gives_the_odds_without_it_and_with_it(qapp):
    match = crown_trading(9)
    step = written(layout_at_rest(match), "step 0")
    assert step == "Spend £6 to trade in Madras (6 dice, 91%)"
    more = slip(match, "trade_dice", amount=1)
    assert "Its Trade now: 6 dice: 91% success" in more
    assert "With the favor: 7 dice: 94% success" in more


def test_a_panel_says_you_and_which_workshops_are_invested(qapp):
    match = cases.load("1813-fails")
    layout = layout_at_rest(match)
    panel = piece_of(layout, "family:0")
    assert panel.face.role == "You · PM"
    assert "worth no VP on failure: 4 workshops" in panel.detail.text
    assert slip(match, "pass") == "Every Commander stays in place."


def test_a_clause_that_would_not_fit_a_panel_is_counted_instead():
    def recap(*homes):
        enlisted = [Event("writer_enlisted", 0, {"presidency": home}) for home in homes]
        return list(JohnCompanyWording(scenes.BOX, ["Amber"]).recap(enlisted))

    assert recap("madras") == ["enlisted 1 writer in Madras"]
    assert recap("madras", "bombay", "bengal") == ["enlisted 3 writers"]


def test_the_forecast_under_the_verdict_counts_the_failure_card():
    state = scenes.board()
    state.standing, state.failure, state.prime_minister = 0, Failure.PARLIAMENT_EXPOSED, 1
    state.phase = Phase.FINAL_SCORING
    for own in state.families:
        own.final[Account.POWER] = 0
    assert GAME.forecast(state, scenes.BOX, 0).totals == (0, -2, 0)
    state.families[1].final[Account.BLAME] = -2
    assert GAME.forecast(state, scenes.BOX, 0).totals == (0, -2, 0)
