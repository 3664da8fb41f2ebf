"""What a player is told of a move before making it."""

from engines.core.moves import Move
from engines.john_company.firms.state import Firm
from engines.john_company.foresight.vocabulary import Alert, Foretold, Remark, Stake, Stock
from engines.john_company.game import GAME
from engines.john_company.names import Law, Phase
from engines.john_company.state import Bill, Office, Step, Task
from tests import cases
from tests.john_company.crown_scenes import chairing, court
from tests.john_company.scenes import (
    board,
    family_turn,
    give,
    hiring,
    offer,
    operate,
    shares,
    stage,
    write_terms,
)
from tests.scene import foresee, now, offered, play

THREE_DICE = "3 dice: 70% success, 26% failure, 4% catastrophe."
FAILS = "This makes the Company fail, which ends the game."


def card(match, *move, **aside):
    return foresee(match, offered(match, *move, **aside)[0])


def test_every_stock_and_remark_has_words_of_its_own():
    kinds = [*Remark, *Alert, *Stake, *Foretold]
    assert sorted(GAME.wording.remarks) == sorted(kinds)
    assert set(GAME.wording.stocks) == set(Stock)


def test_a_purchase_gives_all_that_is_on_the_card():
    said = card(family_turn(board(cash=5)), "purchase_workshop")
    assert (said.costs, said.gives) == ("£5", "1 workshop, £1 a turn in bonuses and 2 votes a turn")
    assert said.scores == ("If the Company survives: still 3.", "If the Company fails: 3 → 4 (+1).")


def test_retiring_nobody_shows_the_points_that_it_throws_away():
    match = cases.load("four7-t2")
    assert card(match, "finish").scores[0] == "If the Company survives: 5 → 1 (−4)."
    assert card(match, "finish").remarks == ("This passes up a prize of 4 VP.",)
    assert card(match, "retire", target="prize:2").scores == ("Your forecast stays as it is.",)


def test_debt_shows_in_the_companys_stocks():
    said = card(operate(board(chairman=0), "chairman"), "borrow")
    assert said.others == ("The Company gets £5 of Balance, 1 Debt and £1 of running expenses.",)


def test_a_trade_gives_its_odds_and_takings_before_and_after_the_stake_is_chosen():
    state = board()
    state.offices["president_madras"] = Office(holder=0, treasury=3)
    state.seas["south"], state.presidencies["madras"].writers = ["company"] * 2, [1]
    match = operate(state, "president_madras", dice=(1, 1, 1))
    stakes = (
        "On a success the richest route now open, of 2 orders, brings the Company £9 and pays "
        "Amber £2 and Cobalt £1.",
        "A catastrophe costs Amber the office.",
    )
    opening = "You choose the stake next. With all £3:"
    assert card(match, "trade", "madras").remarks == (opening, THREE_DICE, *stakes)
    play(match, "trade", "madras")
    assert card(match, "spend", amount=3).remarks == (THREE_DICE, *stakes)
    play(match, "spend", amount=3)
    assert [own.cash for own in now(match).families] == [2, 1, 0]
    assert now(match).balance == state.balance + 9


def test_a_deploy_is_told_once_however_many_moves_lead_to_the_roll():
    state = board()
    army = state.presidencies["madras"]
    army.commander, army.officers, army.regiments = 0, [1], 3
    state.families[0].trophies = 3
    match = operate(state, "president_madras")
    [deploy] = offered(match, "deploy", target="region:madras")
    assert foresee(match, deploy).remarks[0].endswith("All of them make 4 against 1.")
    commit, roll = Move("commit", "all"), Move("roll", amount=3)
    assert foresee(match, deploy, commit, roll).remarks == (
        "Strength 4 against 1.",
        THREE_DICE,
        "A success wins Madras and 1 trophy.",
        "Its £9 of loot pays Amber £2 and Cobalt £2, if no officer falls.",
        "A catastrophe costs Amber the command and 2 trophies.",
        "Each officer falls on a 6. With 1, the chance of a loss is 17%.",
    )


def test_a_firms_bid_gives_its_chance_and_its_voyage():
    state = board(laws=[Law.DEREGULATION])
    give(state, 0, "atlas")
    state.firms[0] = Firm(shares=[0], london=3, ships=["atlas"])
    match = stage(state, Phase.FIRMS, Step.STRATEGIES)
    chance, voyage = card(match, "sail", target="sea:south", amount=2).remarks
    assert chance == "The bid of £2 is spent either way. Its chance is 56%."
    assert voyage.endswith("brings the firm £12 and leaves its value at 3.")


def test_refusing_royal_protection_says_when_it_fails_the_company():
    state = board(laws=[Law.ROYAL_PROTECTION], chairman=0)
    state.standing, state.balance, state.debt = 2, 0, 3
    match = stage(state, Phase.REVENUE, Step.EXPENSES)
    assert FAILS in card(match, "no").remarks
    assert FAILS not in card(match, "yes").remarks


def test_a_vote_on_impeachment_says_that_the_company_hangs_on_it():
    state, law = board(cash=2), Law.PUBLIC_DEMANDS_IMPEACHMENT
    state.law_deck.remove(law)
    state.standing, state.bill = 1, Bill(law=law, policy=2, support=-1, round=1)
    state.bill.cast_this_round = True
    match = stage(state, Phase.PARLIAMENT, Task(Step.VOTE), Step.CLOSE_ROUND, Step.RESOLVE)
    assert card(match, "vote_for", "cash", amount=1).remarks == (
        "The vote then stands at 0, at which the law passes.",
        "If this law fails, so does the Company.",
    )
    play(match, "finish")
    assert FAILS in card(match, "resolve").remarks


def test_a_deal_shows_what_changes_hands_to_both_sides():
    state = board(cash=4)
    shares(state, 0, 1, 0)
    match = family_turn(state)
    play(match, "deal", target="family:1", aside_of=0)
    write_terms(match, 0, {"cash": 3})
    write_terms(match, 1, {"share": 1})
    said = card(match, "offer")
    assert (said.proviso, said.costs) == ("If Cobalt agrees:", "£3")
    assert said.gives == "1 Company share and 1 power"
    play(match, "offer", "")
    said = card(match, "accept")
    assert (said.proviso, said.costs, said.gives) == ("", "1 Company share and 1 power", "£3")


def test_blackmail_bought_unseen_adds_no_power_to_the_preview():
    state = board(cash=1)
    give(state, 0, "the_prime_ministers_ear")
    match = family_turn(state)
    offer(match, 0, 1, gives={"secret:0": 1})
    assert card(match, "accept").gives == "1 facedown blackmail card"


def test_nepotism_shows_the_office_and_whose_consent_it_needs():
    state = board(chairman=0)
    state.presidencies["bombay"].writers = [0, 1, 2]
    said = card(hiring(state, "manager_of_shipping"), "hire", "writer:bombay:0")
    assert said.proviso == "If Cobalt and Vermilion agree:"
    assert (said.costs, said.gives) == ("1 writer in Bombay", "the office of Manager of Shipping")


def test_company_fraud_gives_its_range():
    state = board(chairman=0)
    state.balance = 7
    give(state, 0, "company_fraud")
    said = card(stage(state, Phase.REVENUE), "play", aside_of=0)
    assert said.remarks[-1] == "With 1 die it takes £2 to £7."


def test_a_favor_shows_its_price_and_the_change_in_the_crowns_plan():
    said = card(chairing(court(chairman=1)), "chairman_more_debt")
    assert said.costs == "1 promise cube"
    assert "The Crown's plan gains “Take one Debt to raise £5”" in " ".join(said.remarks)
