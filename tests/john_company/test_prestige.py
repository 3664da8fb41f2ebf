"""Each of the 10 spouses and 10 prestige enterprises."""

import pytest

from engines import Move
from engines.john_company import ids
from engines.john_company.names import Action, Law, Phase
from tests.john_company.scenes import (
    at_rest,
    blackmail,
    board,
    cash,
    family_turn,
    give,
    lend,
    on_display,
    operate,
    picking,
    resolving,
    retiring,
    stage,
    strike,
    voting,
)
from tests.scene import asked, named, now, offered, play, refusal, verbs


def married(spouse, **more):
    state = board(cash=20, **more)
    give(state, 0, spouse)
    return state


def marry(state, spouse):
    match = picking(state, spouse)
    play(match, "take", ids.card(spouse))
    return match


@pytest.mark.parametrize(
    ("spouse", "vp", "power", "discount"),
    [
        ("mr_rochester", 2, 0, 2),
        ("esther_summerson", 2, 0, 1),
        ("john_thorpe", 2, 0, 2),
        ("violet_effingham", 3, 0, 1),
        ("joseph_sedley", 2, 0, 1),
        ("becky_sharp", 0, 2, 0),
        ("william_collins", 2, 0, 1),
        ("lady_glencora", 2, 0, 2),
        ("lord_highgate", 3, 0, 2),
        ("lady_newcome", 3, 0, 2),
    ],
)
def test_a_spouse_brings_points_power_and_a_discount(spouse, vp, power, discount):
    state = board(cash=20)
    give(state, 1, spouse)
    match = retiring(state, 1)
    assert (match.view(0).families[1].vp, match.view(0).families[1].power) == (vp, power)
    assert {move.amount for move in offered(match, "retire", target="prize:4")} == {
        20,
        20 - discount,
    }


def test_discounts_stack_and_serve_once_a_season():
    state = married("mr_rochester")
    give(state, 0, "william_collins")
    match = retiring(state, pensioners=3)
    assert {move.amount for move in offered(match, "retire", target="prize:1")} == {1, 2, 3, 4}
    play(match, "retire", target="prize:1", amount=2)
    assert {move.amount for move in offered(match, "retire", target="prize:1")} == {3, 4}
    assert now(match).families[0].retirements == [2]


def test_mr_rochester():
    match = family_turn(married("mr_rochester", laws=[Law.TENURE_LIMITS]))
    writer = Move("enlist_writer", "member", "writers:bombay")
    assert refusal(match, writer) == "Mr. Rochester will not allow it."
    play(match, "enlist_officer")
    match.play(writer)
    assert now(match).presidencies["bombay"].writers == [0]


def test_esther_summerson():
    state = board()
    give(state, 0, "company_fraud", "scandal_in_india", "hiring_preference")
    state.secrets[0].played = True
    match = marry(state, "esther_summerson")
    strike(match, 0, 1, gives={"secret:1": 1})
    play(match, "discard", "all")
    assert [secret.holder for secret in now(match).secrets] == [None, 1, None]
    play(match, "deal", target="family:0", aside_of=1)
    assert "will not allow" in refusal(match, Move("add", "secret:1", "family:1", 1))
    match = picking(married("esther_summerson"), "company_fraud", "foundry")
    assert named(match, "take", "piece") == {"card:foundry"}


def play_the_ear(match):
    power = match.view(0).families[0].power
    blackmail(match, 0, "the_prime_ministers_ear")
    play(match, "swap")
    assert at_rest(match)
    assert [it.holder for it in now(match).secrets] == [None]
    assert match.view(0).families[0].power == power - 2
    assert match.log(1)[-1].text == "Amber discards The Prime Minister's Ear."


def test_esther_summerson_discards_a_card_that_is_played_at_the_wedding():
    state = board()
    give(state, 0, "the_prime_ministers_ear")
    play_the_ear(marry(state, "esther_summerson"))


def test_esther_summerson_discards_a_played_card_that_becky_sharp_turned_up():
    state = married("esther_summerson")
    give(state, 0, "becky_sharp")
    on_display(state, "foundry")
    state.london_deck.remove("the_prime_ministers_ear")
    state.london_deck, state.london_discards = ["the_prime_ministers_ear"], state.london_deck
    match = picking(state)
    play(match, "take", "deck")
    play_the_ear(match)


def test_esther_summerson_discards_what_the_man_on_the_inside_brings():
    state = board()
    give(state, 0, "man_on_the_inside")
    give(state, 1, "the_prime_ministers_ear")
    match = marry(state, "esther_summerson")
    blackmail(match, 1, "the_prime_ministers_ear")
    blackmail(match, 0, "man_on_the_inside")
    assert [it.holder for it in now(match).secrets] == [None, None]


def test_john_thorpe():
    state = board(cash=9)
    give(state, 0, "workshop_1", "workshop_2", "foundry")
    match = marry(state, "john_thorpe")
    strike(match, 0, 2, gives={"card:workshop_1": 1})
    play(match, "discard", "all")
    assert [it.enterprises for it in now(match).families] == [["foundry"], [], ["workshop_1"]]
    assert "purchase_workshop" not in verbs(family_turn(now(match)))


def test_violet_effingham():
    state = board(cash=9)
    give(state, 0, "atlas")
    state.seas["west"] = ["atlas"]
    match = marry(state, "violet_effingham")
    play(match, "discard", "all")
    state = now(match)
    assert (state.families[0].enterprises, state.seas["west"]) == ([], ["atlas"])
    assert "purchase_shipyard" not in verbs(family_turn(state))
    match = family_turn(state, 1)
    play(match, "purchase_shipyard")
    assert now(match).families[1].enterprises == ["britannia"]


def test_joseph_sedley():
    state = board(cash=9, chairman=0)
    state.families[0].shares, state.exchange[4] = 1, 0
    match = marry(state, "joseph_sedley")
    assert (now(match).offices["chairman"].holder, now(match).exchange[4]) == (None, None)
    strike(match, 0, 1, gives={"share": 2})
    assert at_rest(match)
    assert [family.shares for family in now(match).families] == [0, 2, 0]
    assert "seek_share" not in verbs(family_turn(now(match)))


def test_becky_sharp():
    assert "Only Becky Sharp" in refusal(picking(board(), "foundry"), Move("take", "deck"))
    state = married("becky_sharp")
    on_display(state, "foundry")
    state.london_deck.remove("stock_broker")
    state.london_deck, state.london_discards = ["stock_broker"], state.london_deck
    match = picking(state)
    play(match, "take", "deck")
    assert now(match).families[0].enterprises == ["stock_broker"]
    assert now(match).display == ["card:foundry"]
    assert at_rest(picking(married("becky_sharp")))


def test_william_collins():
    match = family_turn(married("william_collins", laws=[Law.ARMY_SPENDING]))
    assert "enlist_officer" not in verbs(match)
    play(match, "purchase_luxury")
    play(match, "enlist_officer")
    assert now(match).trainees == [0]


def test_lady_glencora():
    state = board(cash=9)
    state.families[0].opportunity = Action.PURCHASE_LUXURY
    match = family_turn(now(marry(state, "lady_glencora")))
    play(match, "purchase_luxury")
    assert at_rest(match)
    assert now(match).families[0].opportunity is None


def test_lord_highgate():
    match = retiring(married("lord_highgate"))
    assert named(match, "retire") == {"prize:3", "prize:4"}


def test_lady_newcome():
    state = board()
    give(state, 0, "workshop_1", "workshop_2")
    lend(state, "enterprise_votes", 0, 1)
    match = marry(state, "lady_newcome")
    assert now(match).promises == {}
    assert "promise:enterprise_votes:0" not in match.view(0).families[0].promises
    strike(match, 0, 1, gives={"card:workshop_1": 1})
    assert [family.votes for family in match.view(0).families] == [0, 0, 0]
    next_turn = stage(now(match), Phase.UPKEEP)
    assert [family.votes for family in next_turn.view(0).families] == [0, 2, 0]


def test_shipbuilders():
    state = board(manager_of_shipping=0)
    give(state, 1, "shipbuilders", "atlas")
    state.offices["manager_of_shipping"].treasury = 10
    match = operate(state, "manager_of_shipping")
    for ship in ("atlas", "company", "extra"):
        play(match, "launch", ids.ship("unfitted", ship))
    assert cash(match) == [0, 2, 0]


def test_tax_collectors():
    state = board()
    give(state, 1, "tax_collectors")
    state.families[2].prizes = [2]
    match = voting(state, Law.COMPANY_AIDS_GOVERNMENT, policy=2)
    assert asked(match) == ("add_window_tax", 1)
    play(match, "yes")
    assert asked(match) == ("allow_window_tax", 0)
    play(match, "yes")
    assert match.decision.prompt.startswith("You are £2 short of your £2 tax")


def test_tax_collectors_in_opposition():
    state = board(cash=5)
    give(state, 1, "tax_collectors")
    state.families[2].prizes, state.opposition_leader = [2], 1
    match = resolving(state, Law.CALICO_ACTS, support=-1, policy=1)
    play(match, "turn_dial", target="policy:2")
    play(match, "yes")
    assert cash(match) == [5, 5, 3]


@pytest.mark.parametrize(
    ("card", "law", "votes"),
    [
        ("labour_newspaper", Law.CALICO_ACTS, 4),
        ("labour_newspaper", Law.ENVOY_TO_CHINA, 4),
        ("labour_newspaper", Law.TREASURE_REFORM, 0),
        ("social_magazine", Law.WINDOW_TAX_REPEAL, 4),
        ("social_magazine", Law.TREASURE_REFORM, 4),
        ("social_magazine", Law.CALICO_ACTS, 0),
        ("rotten_borough_1", Law.CALICO_ACTS, 3),
        ("rotten_borough_2", Law.TREASURE_REFORM, 3),
        ("rotten_borough_3", Law.ENVOY_TO_CHINA, 3),
    ],
)
def test_enterprises_that_vote(card, law, votes):
    state = board(cash=1)
    give(state, 0, card)
    match = voting(state, law)
    assert sum(move.amount for move in offered(match, "vote_for", ids.card(card))) == votes


def test_foundry():
    state = board(cash=5)
    give(state, 1, "foundry")
    match = family_turn(state)
    play(match, "purchase_workshop")
    assert cash(match) == [0, 6, 5]
    assert cash(resolving(now(match), Law.ARMY_SPENDING)) == [0, 12, 5]


def test_stock_broker():
    state = board(cash=1)
    give(state, 1, "stock_broker")
    assert named(family_turn(state, 1), "seek_share", "amount") == {1}
    for answer, exchange in (("yes", 0), ("no", None)):
        match = family_turn(state, 0)
        play(match, "seek_share", "card:stock_broker", "exchange:4")
        assert asked(match) == ("allow_broker", 1)
        play(match, answer)
        assert (now(match).exchange[4], "seek_share" in verbs(match)) == (exchange, False)


def test_scottish_castle():
    state = board()
    match = picking(state, "scottish_castle", family=1)
    play(match, "take")
    family = match.view(0).families[1]
    assert (family.power, family.windows, family.vp) == (3 + 2, 2, 0)
