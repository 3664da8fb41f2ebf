"""The reasons that a family may give, and the one that a computer family picks."""

import pytest

from engines import bot
from engines.john_company import ids
from engines.john_company.names import Law, Phase, Verdict
from engines.john_company.state import Obligation, Step
from tests import support
from tests.john_company.scenes import (
    board,
    family_turn,
    give,
    hiring,
    offer,
    operate,
    pass_the_stops,
    retiring,
    shares,
    stage,
    take_up,
    voting,
    write_terms,
)
from tests.scene import now, offered, play

MADRAS = "president_madras"
HIRE_COBALT = ("hire", ids.writer("madras", 1))


def said(match, verb):
    labels = (match.label(it) for it in offered(match, verb) if it.piece)
    return [label.partition("“")[2].removesuffix("”") for label in labels]


def answer(match):
    """What `normal` does and says, up to the end of its answer."""
    seat, player = match.decision.seat, bot("normal", 0)
    while match.decision.seat == seat and support.prompt_of(match) in ("reply", "terms", "term"):
        match.play(player.choose(match))
    entry = next(it for it in reversed(match.log(None)) if it.seat == seat and "reason" in it.facts)
    return entry.kind, entry.text.partition("“")[2].removesuffix("”")


def madras_for_sale(ships=3, cash=5):
    state = board(4, cash=cash, director_of_trade=0)
    state.seas["south"], state.presidencies["madras"].writers = ["company"] * ships, [1, 2]
    return state


def bidding_for_madras(state, price=2):
    match = hiring(state, MADRAS)
    offer(match, 1, 0, gives={"cash": price}, term=HIRE_COBALT)
    take_up(match, 1)
    return match


def broke_pledges(state, family, to, broken, kept=0):
    state.past_pledges = [
        Obligation(
            family=family, to=to, item="owe:consent", amount=1, left=1, last_turn=1, verdict=it
        )
        for it in [Verdict.BROKEN] * broken + [Verdict.KEPT] * kept
    ]


@pytest.mark.parametrize(
    ("ships", "laws", "verb", "sentence"),
    [
        (3, (), "decline", "Madras has 3 ships, so its President can earn £3 a turn."),
        (1, (), "decline", "Madras has 1 ship, so its President can earn £1 a turn."),
        (0, (), "accept", "As things stand, the President of Madras can earn nothing."),
        (
            3,
            (Law.TRADE_REGULATIONS,),
            "accept",
            "As things stand, the President of Madras can earn nothing.",
        ),
    ],
)
def test_the_worth_of_a_presidency_follows_its_ships_and_the_laws(ships, laws, verb, sentence):
    state = madras_for_sale(ships)
    state.laws = list(laws)
    match = bidding_for_madras(state)
    on_madras = {it: [s for s in said(match, it) if "Madras" in s] for it in ("accept", "decline")}
    assert on_madras == {"accept": [], "decline": [], verb: [sentence]}


def test_a_want_of_cash_is_given_only_by_one_who_has_it():
    state = madras_for_sale(cash=3)
    assert not any("upkeep" in it for it in said(bidding_for_madras(state), "accept"))
    state = madras_for_sale(cash=3)
    state.families[0].prizes = [2, 3]
    match = bidding_for_madras(state)
    assert said(match, "accept")[0] == "My upkeep is £5 and I hold £3."
    assert not any("upkeep" in it for it in said(match, "decline"))


def test_pensioners_and_a_shipyard():
    state = board(cash=6)
    give(state, 0, "atlas")
    state.seas["west"], state.turn = ["atlas"], 3
    match = retiring(state, pensioners=2)
    play(match, "deal", target="family:1", aside_of=0)
    write_terms(match, 0, {"card:atlas": 1})
    write_terms(match, 1, {"cash": 2})
    assert {
        "I have 2 pensioners and £6, and the £8 prize is worth 4 VP.",
        "The shipyard of the Atlas would pay £1 in each of 3 turns.",
    } <= set(said(match, "offer"))


def test_dividends():
    state = board(cash=5, chairman=0)
    shares(state, 0, 4, 0)
    state.balance = 20
    match = stage(state, Phase.REVENUE, Step.DIVIDENDS)
    offer(match, 1, 0, gives={"cash": 1}, term=("pay_dividends", None, None, 2))
    take_up(match, 1)
    assert said(match, "decline")[:2] == [
        "2 dividends would pay you £8 and me £2.",
        "Paying 2 dividends leaves £10 for next turn's offices.",
    ]


def test_debt_and_funds():
    state = board(cash=5, chairman=0, president_bengal=1)
    state.debt, state.offices["president_bengal"].treasury = 4, 0
    state.seas["east"] = ["company"] * 2
    match = operate(state, "chairman")
    term = [("borrow",), ("allocate", None, "office:president_bengal", 2)]
    offer(match, 1, 0, gives={"cash": 1}, term=term)
    take_up(match, 1)
    assert "With £2, Bengal could roll 2 dice: 56%." in said(match, "accept")
    assert "A fifth Debt raises expenses to £10." in said(match, "decline")


def test_votes():
    state = board(cash=5)
    give(state, 0, "workshop_1", "atlas")
    match = voting(state, Law.SHIP_SUBSIDY)
    now(match).bill.support = -2
    offer(match, 1, 0, gives={"cash": 1}, term=("vote_for", "all"))
    take_up(match, 1)
    assert {
        "3 votes would turn the law from −2 to +1.",
        "The law stands at −2 and I have 3 votes.",
    } <= set(said(match, "decline"))


def test_a_loan_to_one_who_owes_and_has_broken_faith():
    state = board(cash=5)
    broke_pledges(state, 0, 2, broken=2, kept=1)
    state.ledger = [Obligation(family=0, to=2, item="owe:repay", amount=7, left=7, last_turn=1)]
    match = family_turn(state)
    offer(match, 0, 1, gives={"owe:repay": 4}, gets={"cash": 3})
    assert "That is £4 back on a loan of £3." in said(match, "accept")
    assert {"You already owe £7.", "You have broken 2 of 3 pledges."} <= set(said(match, "decline"))
    assert answer(match)[1] == "You already owe £7."


def test_facedown_blackmail_changes_no_reason():
    lists = []
    for cards in ((), ("company_fraud", "scandal_in_india")):
        state = board(cash=5)
        give(state, 0, "luxury_1", "luxury_2", *cards)
        give(state, 1, "luxury_3")
        match = family_turn(state)
        offer(match, 0, 1, gives={"card:luxury_1": 1}, gets={"cash": 3})
        lists.append(said(match, "accept") + said(match, "decline"))
    assert lists[0] == lists[1]
    assert any("power" in it for it in lists[0])


def test_an_offer_recalls_the_price_that_was_refused():
    match = family_turn(board(cash=5))
    offer(match, 0, 1, gives={"cash": 2}, gets={"promise:cash:1": 1})
    play(match, "decline", "")
    play(match, "deal", target="family:1", aside_of=0)
    write_terms(match, 0, {"cash": 3})
    write_terms(match, 1, {"promise:cash:1": 1})
    play(match, "offer", "turned_down:price=2")
    assert match.log(None)[-1].text.endswith("“You turned this down at £2.”")
    assert "You have moved from £2 to £3." in said(match, "accept")
    assert now(support.twin(match)).deal.reason == "turned_down:price=2"


def test_a_counter_can_only_say_why_it_wants_more():
    match = bidding_for_madras(madras_for_sale(ships=0, cash=9))
    assert "As things stand, the President of Madras can earn nothing." in said(match, "accept")
    objections = said(match, "decline")
    play(match, "counter")
    write_terms(match, 1, {"cash": 1})
    assert said(match, "offer") == [*objections, "That takes my cash from £9 to £12."]


def test_a_seller_learns_why_nobody_bids():
    state = madras_for_sale()
    state.families[1].cash = 0
    match = hiring(state, MADRAS)
    play(match, "ask_for_bids", aside_of=0)
    assert said(match, "pass")[:2] == ["I have no cash to bid with.", "You show 2 power to my 0."]
    play(match, "pass", "")
    play(match, "pass", "")
    match.play(bot("normal", 0).choose(match))
    assert [it.text for it in match.log(None) if it.kind == "no_bid"] == [
        "Cobalt makes no bid.",
        "Vermilion makes no bid.",
        "Jade makes no bid. “I have no candidate for President of Madras.”",
    ]


def test_a_computer_seller_names_the_better_bid():
    match = hiring(madras_for_sale(cash=9), MADRAS)
    offer(match, 2, 0, gives={"cash": 6}, term=("hire", ids.writer("madras", 2)))
    pass_the_stops(match)
    offer(match, 1, 0, gives={"cash": 1}, term=HIRE_COBALT)
    take_up(match, 1)
    assert answer(match)[1] == "Vermilion's bid includes £6."


def test_a_computer_family_that_is_short_of_upkeep_says_so():
    state = madras_for_sale(cash=9)
    state.families[0].prizes, state.families[0].cash = [2, 3], 0
    match = bidding_for_madras(state, price=6)
    assert answer(match) == ("deal_struck", "My upkeep is £5 and I hold nothing.")


def test_a_computer_family_names_what_it_is_asked_to_give_up():
    state = board(cash=9)
    give(state, 1, "luxury_1")
    state.families[1].cash = 3
    match = family_turn(state)
    offer(match, 0, 1, gives={"cash": 1}, gets={"card:luxury_1": 1})
    assert answer(match) == ("countered", "That luxury would score 2 VP.")
