"""Rounds of bids for a decision, and games that are stored in the middle of one."""

import gzip

import pytest
from msgspec import json

import engines
from engines import Move
from engines.core import internals
from engines.john_company import ids
from engines.john_company.common import sales
from engines.john_company.rules.deals import bidding
from tests import cases, support
from tests.john_company.crown_scenes import court
from tests.john_company.scenes import (
    board,
    cash,
    give,
    hiring,
    lend,
    offer,
    pass_the_stops,
    strike,
    take_up,
    write_terms,
)
from tests.released.test_crossings import FOLDER
from tests.scene import asked, foresee, now, offered, play, refusal, told, verbs

CROSSING = FOLDER / "john_company-v2-binding-pledges.json.gz"
OFFICE = "manager_of_shipping"


def candidates(state=None):
    """Family 0 hires, and families 1 and 2 have candidates."""
    state = state or board(4, cash=5, chairman=0)
    state.presidencies["bombay"].writers = [1, 2]
    return state


def a_hire(state=None):
    return hiring(state or candidates(), OFFICE)


def bid(match, family, pounds, **more):
    term = "hire", ids.writer("bombay", family)
    offer(match, family, 0, gives={"cash": pounds, **more}, term=term)


def two_bids(state=None):
    match = a_hire(state)
    bid(match, 1, 1)
    bid(match, 2, 2)
    return match


def standing(match):
    return [(it.opener, it.gives[it.opener].get("cash")) for it in sales.bids(now(match))]


def hired(match):
    return now(match).offices[OFFICE].holder


def test_those_with_a_stake_may_outbid_and_the_seller_sees_the_bids_together():
    match = a_hire()
    bid(match, 1, 1)
    assert (asked(match), cash(match)) == (("rival_bid", 2), [5] * 4)
    bid(match, 2, 2)
    assert pass_the_stops(match) == [1]
    assert (asked(match), standing(match)) == (("hire", 0), [(1, 1), (2, 2)])
    assert [it.target for it in offered(match, "answer", aside_of=0)] == ["family:1", "family:2"]
    take_up(match, 2)
    play(match, "accept", "")
    assert (hired(match), cash(match), now(match).sale) == (2, [7, 5, 3, 5], None)
    assert [it.seat for it in support.events(match, "bid_lapsed")] == [1]


def test_a_raise_replaces_the_bid_and_is_no_new_deal():
    match = two_bids()
    play(match, "bid")
    assert refusal(match, Move("offer"))
    write_terms(match, 1, {"cash": 2})
    play(match, "offer", "")
    assert (asked(match), standing(match)) == (("rival_bid", 2), [(2, 2), (1, 3)])
    assert len(told(match, "deal_opened")) == 2


def test_a_bid_can_be_withdrawn():
    match = two_bids()
    play(match, "bid")
    play(match, "withdraw")
    assert (standing(match), now(match).rebuffs) == ([(2, 2)], [])


def test_a_round_has_an_end():
    match = two_bids(candidates(board(4, cash=30, chairman=0)))
    while support.prompt_of(match) == "rival_bid":
        bidder = match.decision.seat
        play(match, "bid")
        write_terms(match, bidder, {"cash": 2})
        play(match, "offer", "")
    assert (asked(match), standing(match)) == (("hire", 0), [(2, 8), (1, 9)])


def test_the_sellers_own_move_makes_the_bids_lapse():
    match = two_bids()
    pass_the_stops(match)
    play(match, "hire", "writer:bombay:2")
    assert (hired(match), cash(match), len(told(match, "bid_lapsed"))) == (2, [5] * 4, 2)
    assert [(it.author, it.pays) for it in now(match).rebuffs] == [(1, 1), (2, 2)]


def test_a_declined_bidder_has_its_say_again_and_the_other_bid_stands():
    match = two_bids()
    take_up(match, 1)
    play(match, "decline", "")
    assert (asked(match), standing(match)) == (("rival_bid", 1), [(2, 2)])


def test_a_counter_to_a_bid_is_answered_at_once():
    match = two_bids()
    take_up(match, 1)
    play(match, "counter")
    write_terms(match, 1, {"cash": 3})
    play(match, "offer", "")
    assert asked(match) == ("reply", 1)
    play(match, "accept", "")
    assert (hired(match), cash(match)) == (1, [9, 1, 5, 5])


def test_a_call_for_bids_goes_to_everybody_once():
    match = a_hire()
    play(match, "ask_for_bids", aside_of=0)
    assert asked(match) == ("bids_asked", 1)
    assert pass_the_stops(match) == [1, 2, 3] == [it.seat for it in support.events(match, "no_bid")]
    assert refusal(match, Move("ask_for_bids", aside_of=0))
    assert refusal(match, Move("bid", aside_of=0))


def test_an_offer_of_goods_alone_is_answered_at_once():
    match = a_hire()
    offer(match, 1, 0, gives={"cash": 1}, gets={"promise:cash:0": 1})
    assert asked(match) == ("reply", 0)


def test_a_pledge_on_the_decision_is_a_bid_that_leaves_the_seller_free():
    match = a_hire()
    offer(match, 1, 0, gives={"cash": 1}, gets={"owe:hire": 1})
    assert standing(match) == [(1, 1)]
    take_up(match, 1)
    play(match, "accept", "")
    play(match, "hire", "writer:bombay:2")
    assert (hired(match), cash(match), len(told(match, "pledge_broken"))) == (2, [6, 4, 5, 5], 1)


def test_a_family_may_borrow_from_a_third_before_it_outbids():
    match = a_hire()
    bid(match, 1, 5)
    offer(match, 2, 3, gives={"owe:repay": 2}, gets={"cash": 1})
    play(match, "accept", "")
    assert asked(match) == ("rival_bid", 2)
    bid(match, 2, 6)
    assert standing(match) == [(1, 5), (2, 6)]


def test_a_bid_lapses_when_it_can_no_longer_be_paid():
    state = candidates()
    lend(state, "cash", 1, 3)
    match = a_hire(state)
    bid(match, 1, 4)
    bid(match, 2, 4)
    pass_the_stops(match)
    play(match, "call_in", aside_of=3)
    assert standing(match) == [(2, 4)]
    strike(match, 2, 3, gives={"cash": 2})
    assert standing(match) == []


def test_bids_outlast_blackmail_unless_it_makes_them_void():
    state = candidates()
    give(state, 2, "hiring_preference")
    give(state, 1, "company_fraud")
    match = a_hire(state)
    play(match, "pass")
    bid(match, 1, 1)
    bid(match, 2, 2)
    pass_the_stops(match)
    play(match, "play", aside_of=2)
    assert (support.prompt_of(match), told(match, "bid_lapsed")) == ("after_blackmail", [])
    play(match, "pass")
    assert standing(match) == [(2, 2)]


def test_a_bid_of_blackmail_shows_nobody_the_card():
    def seen(card):
        state = candidates()
        give(state, 1, card)
        match = a_hire(state)
        play(match, "pass")
        bid(match, 1, 1, **{"secret:0": 1})
        take_up(match, 1)
        preview = foresee(match, Move("accept"))
        play(match, "decline", "")
        return preview, [(match.view(seat), match.log(seat)) for seat in (None, 0, 2, 3)]

    assert seen("company_fraud") == seen("envoy_to_the_mughals")


def test_a_preview_of_accepting_one_bid_of_two():
    match = two_bids()
    pass_the_stops(match)
    preview = foresee(match, Move("answer", target="family:2", aside_of=0), Move("accept"))
    assert preview.gives == "£2" and standing(match) == [(1, 1), (2, 2)]


def test_a_bid_can_be_undone_until_a_rival_has_answered():
    match = a_hire()
    bid(match, 1, 1)
    match.undo(1)
    assert (asked(match), standing(match)) == (("terms", 1), [])
    play(match, "offer", "")
    bid(match, 2, 2)
    assert not match.can_undo(1)


def test_two_players_bid_between_themselves_and_the_crown_is_not_asked():
    state = court(players=2, cash=5, chairman=0)
    state.presidencies["bombay"].writers = [1, 2]
    match = a_hire(state)
    play(match, "ask_for_bids", aside_of=0)
    assert verbs(match) == {"pass", "bid"}
    bid(match, 1, 2)
    assert pass_the_stops(match) == []
    take_up(match, 1)
    play(match, "accept", "")
    assert (hired(match), cash(match)[:2]) == (1, [7, 3])


def test_a_soloist_has_nobody_to_bid():
    state = court(cash=5, chairman=0)
    state.presidencies["bombay"].writers = [0, 1]
    assert not {move.verb for move in a_hire(state).asides(0)} & {*bidding.VERBS}


def reloaded(match, folder):
    engines.save(match, folder / "game.boardroom")
    again = engines.load(folder / "game.boardroom")
    assert (again.notice, again.decision) == (None, match.decision)
    assert (now(again), again.log(None)) == (now(match), match.log(None))
    return again


def haggle(match):
    """Plays a sale that uses every aside, and pauses after each move."""
    seller = match.decision.seat
    script = [("announce", seller)] if offered(match, "announce", aside_of=seller) else []
    for verb, family in (*script, ("ask_for_bids", seller)):
        yield play(match, verb, aside_of=family)
        while support.prompt_of(match) == "announce":
            yield match.play(match.decision.moves[-1])
        while verb == "announce" and support.prompt_of(match) in bidding.STOPS:
            yield play(match, "pass")
    bidder = match.decision.seat
    for move in (("bid",), ("add", "owe:repay", ids.family(bidder)), ("bind",)):
        yield play(match, *move)
    yield match.play(match.decision.moves[0])
    yield play(match, "offer", "")
    while support.prompt_of(match) in bidding.STOPS:
        yield play(match, "pass")
    yield play(match, "answer", aside_of=seller)
    yield play(match, "accept", "")


def is_planned(match):
    question = support.question_of(match)
    return question.window and question.prompt.kind == "allocate"


def test_a_sale_is_saved_loaded_and_rewound_at_every_move(tmp_path):
    match = support.play_until(support.new_match("john_company", 3), is_planned)
    first, states = len(support.moves_of(match)), [match.view(None)]
    states += [reloaded(match, tmp_path).view(None) for _ in haggle(match)]
    assert len(now(match).ledger) == 1
    for number in reversed(range(len(states) - 1)):
        match.rewind(first + number)
        assert match.view(None) == states[number]


def version_2_in_a_vote(folder):
    kept = json.decode(gzip.decompress(CROSSING.read_bytes()))
    (folder / "old.boardroom").write_text(kept["save"], "utf-8")
    return engines.load(folder / "old.boardroom")


@pytest.mark.parametrize(
    ("version", "load"),
    [(1, lambda _: cases.load("hire-sold-without-auction")), (2, version_2_in_a_vote)],
)
def test_a_step_of_an_earlier_version_can_end_with_a_sale(version, load, tmp_path):
    match = load(tmp_path)
    assert internals.position_of(match).table.version == version
    first, before = len(support.moves_of(match)), match.view(None)
    list(haggle(match))
    again = reloaded(match, tmp_path)
    assert len(now(again).ledger) == 1
    last = len(support.moves_of(again)) - 1
    again.rewind(last)
    assert support.prompt_of(reloaded(again, tmp_path)) == "reply"
    again.rewind(first)
    assert reloaded(again, tmp_path).view(None) == before
