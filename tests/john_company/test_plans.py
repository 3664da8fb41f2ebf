"""Plans that are announced, and binding terms of several moves."""

import pytest

from engines import Move
from engines.john_company.names import Law, Phase
from engines.john_company.state import Step
from tests import support
from tests.john_company.scenes import (
    at_rest,
    board,
    cash,
    give,
    hiring,
    offer,
    operate,
    pass_the_stops,
    proposing,
    shares,
    stage,
    strike,
    voting,
    write_terms,
)
from tests.scene import asked, foresee, now, offered, play, refusal, told, verbs

BENGAL, MADRAS = "office:president_bengal", "office:president_madras"
BORROW, FINISH = ("borrow",), ("finish",)
PLANNED_ANYWAY = "Amber means to do that anyway, and nobody bids against it."


def allocate(office, amount):
    return "allocate", None, office, amount


def announce(match, *moves):
    play(match, "announce", aside_of=match.decision.seat)
    for move in moves:
        play(match, *move)
    return pass_the_stops(match)


def planned(match):
    plan = now(match).plan
    return plan and [move.verb for move in plan.moves]


def chairmans_turn():
    state = board(cash=3, chairman=0, president_bengal=1)
    shares(state, 0, 2, 2)
    state.balance = 5
    return operate(state, "chairman")


def treasuries(match):
    return [now(match).offices[f"president_{it}"].treasury for it in ("bengal", "madras")]


def test_a_plan_changes_nothing_and_is_ticked_off_as_it_is_played():
    match = chairmans_turn()
    before = treasuries(match)
    assert 1 in announce(match, allocate(BENGAL, 2), allocate(MADRAS, 3), FINISH)
    assert (asked(match), treasuries(match), now(match).balance) == (("allocate", 0), before, 5)
    assert match.view(None).board.plan == now(match).plan
    play(match, *allocate(BENGAL, 2))
    assert planned(match) == ["allocate", "finish"]
    play(match, *allocate(MADRAS, 3))
    play(match, "finish")
    assert at_rest(match) and planned(match) is None


def test_any_other_move_gives_the_plan_up():
    match = chairmans_turn()
    announce(match, allocate(BENGAL, 5), FINISH)
    play(match, *allocate(BENGAL, 4))
    assert planned(match) is None
    match.undo(0)
    assert planned(match) == ["allocate", "finish"]


def test_a_plan_falls_with_the_consent_that_it_counted_on():
    match = chairmans_turn()
    announce(match, *[BORROW] * 4, allocate(BENGAL, 5), allocate(MADRAS, 20), FINISH)
    for move in (*[BORROW] * 4, ("no",), ("no",)):
        play(match, *move)
    assert (asked(match), planned(match)) == (("allocate", 0), None)


def test_a_plan_falls_when_its_means_are_dealt_away():
    match = voting(board(cash=2), Law.TREASURE_REFORM)
    announce(match, ("vote_for", "cash", None, 2))
    assert planned(match) == ["vote_for", "finish"]
    strike(match, 0, 1, gives={"cash": 1})
    assert planned(match) is None


def test_only_the_decider_announces_and_only_its_business():
    match = chairmans_turn()
    assert refusal(match, Move("announce", aside_of=1))
    match = stage(board(cash=5), Phase.FAMILY)
    assert not offered(match, "announce", aside_of=0)
    assert not offered(match, "ask_for_bids", aside_of=0)


def why_not_buy(match, gets=(), term=()):
    play(match, "bid", aside_of=1)
    write_terms(match, 1, {"cash": 1})
    write_terms(match, 0, dict(gets))
    for move in term:
        play(match, "bind")
        play(match, *move)
    return match.why_not(Move("offer"))


@pytest.mark.parametrize(
    ("wanted", "reason"),
    [
        ({"term": [allocate(BENGAL, 1), allocate(BENGAL, 2)]}, PLANNED_ANYWAY),
        ({"term": [allocate(BENGAL, 4)]}, None),
        ({"gets": {"owe:fund:president_bengal": 3}}, PLANNED_ANYWAY),
        ({"gets": {"owe:fund:president_bengal": 4}}, None),
        ({"gets": {"owe:no_debt": 1}}, PLANNED_ANYWAY),
        ({"gets": {"owe:no_debt": 1, "promise:cash:0": 1}}, None),
    ],
)
def test_what_has_been_announced_cannot_be_sold(wanted, reason):
    match = chairmans_turn()
    announce(match, allocate(BENGAL, 3), allocate(MADRAS, 2), FINISH)
    assert why_not_buy(match, **wanted) == reason


def a_hire():
    state = board(cash=3, chairman=0)
    state.presidencies["bombay"].writers = [1, 2]
    return hiring(state, "manager_of_shipping")


@pytest.mark.parametrize(("hired", "reason"), [(1, PLANNED_ANYWAY), (2, None)])
def test_an_announced_hire_cannot_be_sold_as_a_pledge(hired, reason):
    match = a_hire()
    announce(match, ("hire", f"writer:bombay:{hired}"))
    assert why_not_buy(match, gets={"owe:hire": 1}) == reason


def test_an_announced_hire_may_be_defended_against_a_bid():
    match = a_hire()
    announce(match, ("hire", "writer:bombay:1"))
    offer(match, 2, 0, gives={"cash": 1}, term=("hire", "writer:bombay:2"))
    pass_the_stops(match)
    assert why_not_buy(match, term=[("hire", "writer:bombay:1")]) is None


def managers_turn():
    state = board(cash=3, manager_of_shipping=0)
    state.offices["manager_of_shipping"].treasury = 5
    give(state, 1, "atlas")
    return operate(state, "manager_of_shipping")


def test_an_announced_fitting_cannot_be_sold_as_a_pledge():
    match = managers_turn()
    announce(match, ("launch", "ship:unfitted:atlas"), FINISH)
    assert why_not_buy(match, gets={"owe:fit": 1}) == PLANNED_ANYWAY


def test_a_term_may_cover_the_chairmans_whole_turn():
    match = chairmans_turn()
    bengal, madras = treasuries(match)
    term = [BORROW, allocate(BENGAL, 7), allocate(MADRAS, 3), FINISH]
    strike(match, 1, 0, gives={"cash": 2}, term=term)
    assert at_rest(match) and treasuries(match) == [bengal + 7, madras + 3]
    assert (now(match).debt, cash(match), planned(match)) == (1, [5, 1, 3], None)


def test_after_a_partial_term_the_decider_chooses_again():
    match = chairmans_turn()
    announce(match, allocate(MADRAS, 5), FINISH)
    strike(match, 1, 0, term=[allocate(BENGAL, 1), allocate(BENGAL, 2)])
    assert (asked(match), now(match).balance, planned(match)) == (("allocate", 0), 2, None)


def test_a_term_stops_at_anothers_consent_and_is_taken_back_from_its_end():
    match = chairmans_turn()
    why_not_buy(match, term=[BORROW] * 4)
    assert refusal(match, Move("bind"))
    play(match, "unbind")
    assert len(now(match).deal.moves) == 3 and "bind" in verbs(match)


def test_a_term_of_two_transfers():
    state = board(director_of_trade=0)
    state.presidencies["bombay"].writers = [1, 1]
    match = operate(state, "director_of_trade")
    term = [("transfer", "writer:bombay:1", f"writers:{it}") for it in ("madras", "bengal")]
    strike(match, 1, 0, term=term)
    assert [it.writers for it in now(match).presidencies.values()] == [[], [1], [1]]


def test_a_term_of_the_managers_whole_turn():
    match = managers_turn()
    term = [("launch", f"ship:unfitted:{it}", "sea:east") for it in ("atlas", "extra")]
    strike(match, 1, 0, term=term)
    assert at_rest(match) and now(match).seas["east"] == ["atlas", "extra"]


def test_a_term_of_a_transfer_and_an_assignment():
    state = board(military_affairs=0)
    state.presidencies["bombay"].officers, state.trainees = [1], [1]
    match = operate(state, "military_affairs")
    term = [("transfer", "officer:bombay:1", "army:bengal"), ("assign", None, "army:bengal")]
    strike(match, 1, 0, term=term)
    assert now(match).presidencies["bombay"].officers == now(match).trainees == []
    assert now(match).presidencies["bengal"].commander == 1


def test_a_term_of_a_trade_ends_at_its_roll():
    state = board(president_madras=0)
    state.offices["president_madras"].treasury, state.seas["south"] = 3, ["company"] * 2
    state.presidencies["madras"].writers = [0, 1]
    match = operate(state, "president_madras", dice=(1, 1))
    strike(match, 1, 0, term=[("trade", "madras"), ("spend", None, None, 2)])
    assert (asked(match), told(match, "declared", "cost")) == (("fill", 0), [2])


def test_a_term_of_an_alliance_and_a_deploy():
    state = board(president_madras=0)
    state.offices["president_madras"].treasury = 9
    state.presidencies["madras"].commander, state.presidencies["madras"].regiments = 0, 2
    match = operate(state, "president_madras")
    if offered(match, "call_on"):
        play(match, "call_on")
    strike(match, 1, 0, term=[("ally",), ("deploy", None, "region:madras")])
    assert now(match).operation.target == "madras"
    assert len(now(match).presidencies["madras"].alliances) == 1


def test_a_term_of_dividends_is_one_move():
    state = board(cash=1, chairman=0)
    shares(state, 0, 2, 0)
    state.balance = 9
    match = stage(state, Phase.REVENUE, Step.DIVIDENDS)
    why_not_buy(match, term=[("pay_dividends", None, None, 3)])
    assert refusal(match, Move("bind"))


def test_a_term_of_a_law_and_its_policy():
    state = board(cash=1)
    state.law_discards = [it for it in state.law_deck if it != Law.CALICO_ACTS]
    state.law_deck = [Law.CALICO_ACTS]
    dial = offered(proposing(board(), Law.CALICO_ACTS), "turn_dial")[-1]
    match = stage(state, Phase.PARLIAMENT)
    strike(match, 1, 0, term=[("select",), ("turn_dial", None, dial.target)])
    assert (now(match).bill.law, f"policy:{now(match).policy}") == (Law.CALICO_ACTS, dial.target)


def test_a_term_may_spend_the_cash_that_the_deal_brings():
    state = board()
    state.families[1].cash = 2
    give(state, 0, "workshop_1")
    match = voting(state, Law.TREASURE_REFORM)
    term = [("vote_for", "card:workshop_1"), ("vote_for", "cash", None, 2)]
    strike(match, 1, 0, gives={"cash": 2}, term=term)
    assert (told(match, "voted_for", "votes"), cash(match)) == ([2, 2], [0, 0, 0])


def test_a_preview_of_a_bid_plays_the_whole_term_and_changes_nothing():
    match = chairmans_turn()
    why_not_buy(match, term=[BORROW, BORROW, allocate(BENGAL, 4)])
    before = support.snapshot(match)
    preview = foresee(match, Move("offer"))
    assert preview.costs == "£1"
    assert "gets £10 of Balance" in preview.others[1]
    assert support.snapshot(match) == before
