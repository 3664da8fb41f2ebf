"""The log says who pays or gives what to whom, what binds and what is only pledged."""

from itertools import pairwise

import pytest

from engines.core.events import Event
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.common.telling import as_facts
from engines.john_company.wording import JohnCompanyWording
from tests import support
from tests.john_company.scenes import (
    BOX,
    board,
    family_turn,
    give,
    hiring,
    offer,
    operate,
    strike,
    take_up,
    write_terms,
)
from tests.scene import play, recaps_for

WORDS = JohnCompanyWording(BOX, ["Amber", "Cobalt", "Plum"])


def last_line(match, kind):
    return [it.text for it in match.log(None) if it.kind == kind][-1]


def test_a_bid_for_several_allocations_and_its_acceptance():
    match = operate(board(cash=5, chairman=0, president_bengal=1), "chairman")
    bengal = ("allocate", None, "office:president_bengal", 2)
    strike(match, 1, 0, gives={"cash": 2, "owe:consent": 1}, term=[("borrow",), bengal, bengal])
    assert last_line(match, "bid_made") == (
        "Cobalt bids, offering to pay Amber £2 and pledge to give Amber the next consent if Amber "
        "will take 1 Debt and allocate £4 to Bengal."
    )
    assert last_line(match, "deal_struck") == (
        "Amber accepts: Cobalt pays Amber £2 and pledges to give Amber the next consent; "
        "Amber must take 1 Debt and allocate £4 to Bengal."
    )


def nepotism():
    state = board(cash=5, director_of_trade=0)
    state.presidencies["madras"].writers = [0, 1]
    match = hiring(state, "president_madras")
    play(match, "hire", ids.writer("madras", 0))
    return match


def test_a_consent_for_sale_and_its_refusal():
    match = nepotism()
    offer(match, 1, 0, gets={"cash": 2}, term=("yes",))
    play(match, "decline", "")
    assert last_line(match, "offered") == (
        "Cobalt offers to consent to Amber's own candidate as President of Madras if Amber will "
        "pay Cobalt £2."
    )
    assert last_line(match, "declined") == "Amber declines to pay Cobalt £2."


def test_a_counter_says_what_changed():
    state = board(cash=5)
    give(state, 0, "luxury_1")
    match = family_turn(state)
    offer(match, 0, 1, gives={"cash": 1, "owe:consent": 1}, gets={"promise:cash:1": 1})
    play(match, "counter")
    write_terms(match, 0, {"cash": 2, "card:luxury_1": 1})
    play(match, "remove", "owe:consent")
    play(match, "offer", "")
    assert last_line(match, "countered") == (
        "Cobalt counters: Amber would pay Cobalt £3 instead of £1, would no longer pledge to give "
        "Cobalt the next consent and would instead give a luxury to Cobalt. The rest stands."
    )


def test_a_counter_with_another_binding_term():
    match = operate(board(cash=5, chairman=0), "chairman")
    offer(match, 1, 0, gives={"cash": 2}, term=("allocate", None, "office:president_bengal", 4))
    take_up(match, 1)
    for move in (("counter",), ("unbind",), ("bind",)):
        play(match, *move)
    play(match, "allocate", None, "office:president_bengal", 2)
    play(match, "offer", "")
    assert last_line(match, "countered") == (
        "Amber counters: Amber would allocate £2 to Bengal rather than allocate £4 to Bengal. "
        "The rest stands."
    )


@pytest.mark.parametrize(
    ("kind", "facts", "line"),
    [
        (
            "offered",
            {"gets": ("cash", 2), "term": (0, "allow_debt", "yes", "", "", 0)},
            "Amber offers to consent to one more Debt if Plum will pay Amber £2.",
        ),
        (
            "countered",
            {"gives": ("share", 1), "gets": ("cash", 5), "reason": "wants_more"},
            "Amber counters, and offers to give 1 share to Plum if Plum will pay Amber £5. "
            "“It is worth more to me than that.”",
        ),
        (
            "deal_struck",
            {"gives": ("pledge:consent", 1), "gets": ("cash", 1)},
            "Amber accepts: Plum pays Amber £1, and Amber gives a binding pledge of consent to "
            "Plum.",
        ),
        (
            "offered",
            {"gets": ("cash", 1)},
            "Amber asks Plum to pay Amber £1, for nothing in return.",
        ),
        ("declined", {"gets": ("cash", 3)}, "Amber declines Plum's offer of £3."),
    ],
)
def test_the_deals_of_an_older_game(kind, facts, line):
    plain = {"other": 2, "gives": (), "gets": (), "term": None, "reason": "", "invested": ()}
    assert WORDS.entry(Event(kind, 0, plain | facts)).text == line


@pytest.mark.parametrize(
    ("at_hand", "moves", "plan"),
    [
        (
            "allocate",
            [
                *[Move("borrow", amount=5)] * 2,
                *[Move("allocate", "balance", "office:president_bengal", 3)] * 2,
                Move("allocate", "balance", "office:manager_of_shipping", 4),
                Move("finish"),
            ],
            "take 2 Debt, and allocate £6 to Bengal and £4 to Shipping",
        ),
        (
            "vote",
            [Move("vote_for", "all", amount=3), Move("vote_for", "cash", amount=2), Move("finish")],
            "cast 5 votes for the law (2 bought)",
        ),
        ("command", [Move("finish")], "stand the Army down"),
    ],
)
def test_a_plan_in_brief(at_hand, moves, plan):
    event = Event("plan_announced", 2, {"moves": as_facts(at_hand, moves)})
    assert WORDS.entry(event).text == f"Plum plans to {plan}."


@pytest.mark.parametrize(
    ("family", "line"),
    [
        (2, "Plum takes command of the Army of Bengal."),
        (0, "Plum gives Amber command of the Army of Bengal."),
    ],
)
def test_nobody_gives_themselves_a_command(family, line):
    assert WORDS.entry(Event("appointed", 2, {"army": "bengal", "family": family})).text == line


def test_a_broken_pledge_is_news_and_goes_with_the_deed_that_broke_it():
    state = board(cash=5, director_of_trade=0)
    state.presidencies["madras"].writers = [1, 2]
    match = hiring(state, "president_madras")
    strike(match, 1, 0, gives={"cash": 1}, gets={"owe:hire": 1})
    play(match, "hire", ids.writer("madras", 2))
    assert last_line(match, "pledge_broken") == (
        "Amber breaks a pledge made to Cobalt: to hire Cobalt's candidate."
    )
    assert recaps_for(match, 1)[0].deeds[0] == "broke a pledge to Cobalt"
    events = support.events(match)
    pairs = pairwise(events)
    assert [(it.kind, WORDS.begins_action(before, it)) for before, it in pairs][-4:] == [
        ("bid_made", False),
        ("deal_struck", False),
        ("pledge_broken", True),
        ("hired", False),
    ]
