"""Pledges: what keeps, breaks and ends each kind, and which are worth nothing."""

import pytest

from engines import Move
from engines.john_company import ids
from engines.john_company.common import ledger
from engines.john_company.game import GAME
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step
from engines.john_company.wording import ledger as wording
from tests import support
from tests.john_company.scenes import (
    BOX,
    at_rest,
    board,
    cash,
    family_turn,
    give,
    hiring,
    madras_trade,
    operate,
    shares,
    stage,
    strike,
    voting,
    write_terms,
)
from tests.scene import asked, foresee, now, play, refusal, told, verbs

BENGAL, MADRAS = "office:president_bengal", "office:president_madras"
FUND_BENGAL = "owe:fund:president_bengal"
LAST_TURN = 5


def owing(state, item, amount=1, *, family=0, to=1):
    ledger.enter(state, BOX, family, to, item, amount)
    return state


def verdicts(match):
    return [it.verdict for it in now(match).past_pledges]


def play_all(match, moves):
    for move in moves:
        play(match, *move)
    return match


def chairmans_turn(item, amount=1, *, balance=5, debt=0):
    state = board(chairman=0, president_bengal=1)
    state.balance, state.debt = balance, debt
    return operate(owing(state, item, amount), "chairman")


def allocate(office, amount):
    return "allocate", None, office, amount


def test_a_pledge_is_entered_on_signing_and_moves_nothing():
    match = family_turn(board(cash=3, chairman=0))
    strike(match, 1, 0, gives={"cash": 2}, gets={FUND_BENGAL: 3})
    strike(match, 1, 0, gets={FUND_BENGAL: 1})
    (owed,) = match.view(2).board.ledger
    assert (owed.family, owed.to, owed.item, owed.left, owed.last_turn) == (0, 1, FUND_BENGAL, 4, 2)
    assert cash(match) == [5, 1, 3]


@pytest.mark.parametrize(
    ("moves", "debt", "after"),
    [
        ([allocate(BENGAL, 3)], 0, []),
        ([allocate(BENGAL, 3), allocate(MADRAS, 1), allocate(BENGAL, 1)], 0, ["kept"]),
        ([allocate(MADRAS, 5)], 0, []),
        ([allocate(MADRAS, 5), ("borrow",), allocate(BENGAL, 4)], 0, ["kept"]),
        ([allocate(MADRAS, 5), ("finish",)], 0, ["broken"]),
        ([allocate(MADRAS, 1)], BOX.tracks.debt, []),
        ([allocate(MADRAS, 2)], BOX.tracks.debt, ["broken"]),
    ],
)
def test_funding_is_broken_only_once_it_is_out_of_reach(moves, debt, after):
    assert verdicts(play_all(chairmans_turn(FUND_BENGAL, 4, debt=debt), moves)) == after


def test_a_chairman_who_gives_all_there_is_owes_the_rest_next_turn():
    match = chairmans_turn(FUND_BENGAL, 7, debt=BOX.tracks.debt)
    play(match, *allocate(BENGAL, 5))
    assert at_rest(match) and [it.left for it in now(match).ledger] == [2]


@pytest.mark.parametrize(("last", "verdict"), [("finish", "kept"), ("borrow", "broken")])
def test_no_debt(last, verdict):
    match = play_all(chairmans_turn("owe:no_debt"), [allocate(MADRAS, 5), (last,)])
    assert verdicts(match) == [verdict]
    assert told(match, f"pledge_{verdict}") == [{"to": 1, "pledge": ("owe:no_debt", 1)}]


@pytest.mark.parametrize(
    ("balance", "paid", "after"),
    [(9, 2, ["kept"]), (9, 1, ["broken"]), (5, 1, []), (5, 0, ["broken"]), (2, None, [])],
)
def test_dividends_are_owed_as_far_as_the_balance_goes(balance, paid, after):
    state = board(chairman=0)
    shares(state, 0, 2, 0)
    state.balance = balance
    match = stage(owing(state, "owe:dividends", 2), Phase.REVENUE, Step.DIVIDENDS)
    if paid is not None:
        play(match, "pay_dividends", amount=paid)
    assert verdicts(match) == after


@pytest.mark.parametrize(
    ("writers", "hired", "after"),
    [([1, 2], 1, ["kept"]), ([1, 2], 2, ["broken"]), ([0, 2], 2, []), ([1], None, [])],
)
def test_a_hire_is_owed_only_in_a_contest(writers, hired, after):
    state = board(chairman=0)
    state.presidencies["bombay"].writers = writers
    match = hiring(owing(state, "owe:hire"), "manager_of_shipping")
    if hired is not None:
        play(match, "hire", ids.writer("bombay", hired))
    assert at_rest(match) and verdicts(match) == after


@pytest.mark.parametrize(
    ("treasury", "ships", "after"),
    [
        (3, ["atlas"], ["kept"]),
        (3, ["york"], ["broken"]),
        (6, ["york"], []),
        (6, ["york", "atlas"], ["kept"]),
        (2, ["extra"], []),
    ],
)
def test_fitting_a_ship(treasury, ships, after):
    state = board(manager_of_shipping=0)
    state.offices["manager_of_shipping"].treasury = treasury
    give(state, 1, "atlas")
    give(state, 2, "york")
    match = operate(owing(state, "owe:fit"), "manager_of_shipping")
    for ship in ships:
        play(match, "launch", ids.ship("unfitted", ship))
    assert verdicts(match) == after


@pytest.mark.parametrize(
    ("writers", "placed", "verdict"),
    [
        ([0, 1], None, "kept"),
        ([0, 0, 1], None, "broken"),
        ([0, 0, 1], [0, 1], "kept"),
        ([0, 0, 1], [0, 0], "broken"),
    ],
)
def test_a_writer_may_be_placed_on_any_order_of_the_trade(writers, placed, verdict):
    match = madras_trade(owing(board(), "owe:writer"), writers=writers)
    if placed is None:
        play(match, "fill_all")
    for family in placed or ():
        play(match, "fill", ids.writer("madras", family))
    assert verdicts(match) == [verdict]


@pytest.mark.parametrize(
    ("to", "answer", "after"), [(0, "yes", ["kept"]), (0, "no", ["broken"]), (2, "no", [])]
)
def test_consent_is_still_asked_and_is_owed_only_to_its_buyer(to, answer, after):
    state = board(chairman=0)
    state.presidencies["bombay"].writers = [0, 1]
    match = hiring(owing(state, "owe:consent", family=1, to=to), "manager_of_shipping")
    play(match, "hire", "writer:bombay:0")
    assert asked(match) == ("allow_nepotism", 1)
    play(match, answer)
    assert verdicts(match) == after


def election():
    state = board(cash=1)
    shares(state, 2, 2, 3)
    return state


def ballots(match, *candidates):
    for it in candidates:
        play(match, "abstain") if it is None else play(match, "support", target=ids.family(it))


@pytest.mark.parametrize(
    ("cast", "verdict"),
    [((1, 1), "kept"), ((0,), "broken"), ((None,), "broken"), ((1, None, 2, 2), "broken")],
)
def test_support_must_last_the_election(cast, verdict):
    match = stage(owing(election(), "owe:support"), Phase.HIRING, Step.ELECT, Step.BONUSES)
    ballots(match, *cast)
    assert verdicts(match) == [verdict]


def test_a_bought_ballot_is_a_pledge_not_to_change_it():
    match = stage(election(), Phase.HIRING, Step.ELECT)
    strike(match, 1, 0, gives={"cash": 1}, term=("support", None, "family:1"))
    ballots(match, None, 2, 2)
    assert (verdicts(match), now(match).offices["chairman"].holder) == (["broken"], 2)


def a_vote(item=None):
    """Family 1 is to vote, with £3 and a workshop."""
    state = board(cash=3)
    give(state, 1, "workshop_1")
    if item is not None:
        owing(state, item, 3, family=1, to=0)
    match = voting(state, Law.TREASURE_REFORM)
    play(match, "finish")
    return match


def votes(side, number):
    return f"vote_{side}", "cash", None, number


FINISH = ("finish",)


@pytest.mark.parametrize(("side", "other"), [("for", "against"), ("against", "for")])
def test_votes_are_kept_only_when_the_count_is_over(side, other):
    match = a_vote(f"owe:votes_{side}")
    assert verdicts(play_all(support.twin(match), [votes(other, 1)])) == ["broken"]
    assert verdicts(play_all(support.twin(match), [votes(side, 2), FINISH])) == ["broken"]
    play_all(match, [(f"vote_{side}", "card:workshop_1"), votes(side, 1), FINISH, FINISH])
    assert verdicts(match) == []
    play(match, "resolve")
    assert verdicts(match) == ["kept"]


def test_a_bought_vote_can_be_reversed_in_a_later_round():
    match = a_vote()
    strike(match, 0, 1, gives={"cash": 1}, term=[votes("for", 1), FINISH])
    assert asked(match) == ("vote", 2)
    play_all(match, [FINISH, ("vote_again",), FINISH, votes("against", 1)])
    assert told(match, "pledge_broken") == [{"to": 0, "pledge": ("owe:votes_for", 1)}]


def test_a_bought_vote_that_stands_adds_nothing_to_a_record():
    match = a_vote()
    strike(match, 0, 1, gives={"cash": 1}, term=[votes("for", 1), FINISH])
    play_all(match, [FINISH, ("resolve",)])
    assert (now(match).ledger, verdicts(match), told(match, "pledge_kept")) == ([], [], [])


def test_a_minister_who_sells_votes_and_then_closes_the_vote_breaks_the_pledge():
    match = play_all(a_vote(), [votes("for", 1), FINISH, FINISH])
    strike(match, 0, 1, gives={"owe:votes_for": 2})
    assert verdicts(play_all(support.twin(match), [("vote_again",)])) == []
    assert verdicts(play_all(match, [("resolve",)])) == ["broken"]


def test_votes_that_were_pledged_and_are_then_bought_are_owed_once():
    match = a_vote("owe:votes_for")
    strike(match, 0, 1, gives={"cash": 1}, term=[votes("for", 3), FINISH])
    assert verdicts(play_all(match, [FINISH, ("resolve",)])) == ["kept"]


def test_votes_lapse_with_the_law_if_no_turn_comes():
    match = play_all(a_vote(), [votes("for", 1), FINISH, FINISH])
    strike(match, 0, 1, gets={"owe:votes_for": 1})
    play(match, "resolve")
    assert verdicts(match) == ["lapsed"]


@pytest.mark.parametrize("duty", [it for it in ledger.OCCASIONS if it != "repay"])
@pytest.mark.parametrize(("turn", "after"), [(2, []), (3, ["lapsed"])])
def test_a_pledge_lapses_after_the_next_turn(duty, turn, after):
    state = owing(board(), FUND_BENGAL if duty == "fund" else ids.obligation(duty))
    state.turn = turn
    assert verdicts(family_turn(state)) == after


def test_the_ledger_is_closed_with_the_game():
    match = stage(owing(board(), "owe:repay", 4), Phase.FINAL_SCORING, Step.SCORE_FIRMS)
    assert (now(match).ledger, verdicts(match)) == ([], ["lapsed"])


def end_of_turn(state):
    return stage(state, Phase.UPKEEP, Step.REFRESH)


@pytest.mark.parametrize(
    ("purse", "answer", "after", "verdict"),
    [
        (5, "repay", [1, 9, 5], "kept"),
        (5, "no", [5, 5, 5], "broken"),
        (3, "repay", [0, 6, 3], "broken"),
        (0, "no", [0, 0, 0], "broken"),
    ],
)
def test_a_loan_falls_due_at_the_end_of_the_turn(purse, answer, after, verdict):
    match = end_of_turn(owing(board(cash=purse), "owe:repay", 4))
    assert asked(match) == ("repay", 0) and ("repay" in verbs(match)) == bool(purse)
    play(match, answer)
    assert (cash(match), verdicts(match)) == (after, [verdict])


def test_a_debtor_may_borrow_to_repay_and_the_new_loan_waits_a_turn():
    state = owing(board(), "owe:repay", 4)
    state.families[2].cash = 4
    match = end_of_turn(state)
    strike(match, 0, 2, gives={"owe:repay": 5}, gets={"cash": 4})
    play(match, "repay", amount=4)
    assert at_rest(match) and (cash(match), verdicts(match)) == ([0, 4, 0], ["kept"])
    assert [(it.to, it.left, it.last_turn) for it in now(match).ledger] == [(2, 5, 2)]


def test_each_creditor_is_answered_apart():
    match = end_of_turn(owing(owing(board(cash=3), "owe:repay", 2), "owe:repay", 1, to=2))
    play_all(match, [("no",), ("repay",)])
    assert (cash(match), verdicts(match)) == ([2, 3, 4], ["broken", "kept"])


def why_not_pledge(match, item, giver=0, taker=1):
    play(match, "deal", target=ids.family(taker), aside_of=giver)
    return refusal(match, Move("add", item, ids.family(giver), 1))


NOT_IN_OFFICE = "Amber does not hold the office that decides that."
TOO_LATE = "The game ends before that could fall due."


@pytest.mark.parametrize(
    ("item", "holders", "reason"),
    [
        (FUND_BENGAL, {}, NOT_IN_OFFICE),
        ("owe:no_debt", {"chairman": 1}, NOT_IN_OFFICE),
        ("owe:dividends", {}, NOT_IN_OFFICE),
        ("owe:hire", {"president_bengal": 0}, NOT_IN_OFFICE),
        ("owe:fit", {}, NOT_IN_OFFICE),
        ("owe:writer", {}, NOT_IN_OFFICE),
        ("owe:fit", {"manager_of_shipping": 0}, "Cobalt has no ship that waits to be fitted."),
        ("owe:writer", {"president_bengal": 0}, "Cobalt has no writer in that Presidency."),
        ("owe:votes_for", {}, "Amber has no votes to cast, and no cash to buy any."),
        ("owe:support", {}, "Amber has no share"),
    ],
)
def test_a_pledge_that_is_worth_nothing_is_refused(item, holders, reason):
    assert why_not_pledge(family_turn(board(**holders)), item).startswith(reason)


@pytest.mark.parametrize("item", [FUND_BENGAL, "owe:no_debt", "owe:hire", "owe:support"])
def test_nothing_is_pledged_for_a_turn_that_never_comes(item):
    state = board(chairman=0, president_madras=1)
    shares(state, 1, 1, 0)
    state.turn, state.offices["president_madras"].treasury = LAST_TURN, 1
    state.seas["south"] = ["company"]
    assert why_not_pledge(operate(state, "president_madras"), item) == TOO_LATE


@pytest.mark.parametrize("item", ["owe:hire", "owe:support"])
def test_in_the_last_turn_a_post_must_be_vacant_to_be_pledged(item):
    state = board(**dict.fromkeys(board().offices, 0))
    shares(state, 1, 1, 0)
    state.turn = LAST_TURN
    assert why_not_pledge(family_turn(state), item) == TOO_LATE


def test_no_loan_is_made_in_the_last_upkeep():
    state = owing(board(cash=1), "owe:repay")
    state.turn = LAST_TURN
    state.ledger[0].last_turn = LAST_TURN
    assert why_not_pledge(end_of_turn(state), "owe:repay") == TOO_LATE


@pytest.mark.parametrize("item", ["owe:consent", "owe:votes_for"])
def test_a_pledge_is_not_sold_twice_to_one_family(item):
    match = family_turn(owing(board(cash=1), item))
    assert why_not_pledge(match, item) == "Amber has pledged that already."


def test_votes_that_could_not_be_cast_are_refused():
    match = a_vote("owe:votes_for")
    assert "Prime Minister" in why_not_pledge(family_turn(board(cash=1)), "owe:votes_against")
    assert "had its turn" in why_not_pledge(support.twin(match), "owe:votes_for")
    assert "pledged" in why_not_pledge(match, "owe:votes_against", giver=1, taker=2)
    write_terms(match, 1, {"owe:votes_for": 5})
    assert refusal(match, Move("add", "owe:votes_for", "family:1", 1))


def test_a_preview_tells_of_a_breach_and_an_undo_takes_it_back():
    match = chairmans_turn("owe:no_debt")
    borrow = Move("borrow", amount=5)
    assert any("to take no more Debt" in it for it in foresee(match, borrow).remarks)
    assert verdicts(match) == []
    match.play(borrow)
    match.undo(0)
    assert (verdicts(match), len(now(match).ledger)) == ([], 1)


def test_a_pledge_says_when_the_business_under_way_is_its_occasion():
    def status(match, item, family=0):
        state = owing(now(match), item, family=family)
        return wording.status(GAME.wording(BOX, [*"ABCD"]), state, state.ledger[-1])

    ballot = stage(election(), Phase.HIRING, Step.ELECT)
    assert status(ballot, "owe:support").startswith("Due now, in this election")
    assert status(ballot, "owe:hire").startswith("Due at the next hire")
    state = board(4, director_of_trade=0)
    state.presidencies["madras"].writers = [1, 2]
    hire = hiring(state, "president_madras")
    assert status(hire, "owe:hire") == "Due now, in this hire."
    assert status(hire, "owe:hire", family=2).startswith("Due at the next hire")
    assert status(hire, "owe:support").startswith("Due at the next election")
    budget = operate(board(4, chairman=0, president_bengal=1), "chairman")
    assert status(budget, FUND_BENGAL) == "Due now, in this turn of the Chairman's."
    assert status(a_vote(), "owe:votes_for") == "Due now, in this vote."
