"""Prices, and what the table is told in advance."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engines.colony import planning, previews
from engines.colony.dice import FACE, is_stable, tally, without
from engines.colony.game import GAME
from engines.colony.prices import Price, acceptable, sensible, shortfall
from engines.colony.vocabulary import Prompt, Verb
from engines.core import internals
from engines.core.moves import Move
from tests import support
from tests.colony.scenes import BOX, scene, seat

PRICES = st.builds(
    Price, st.lists(st.integers(1, 6), max_size=3).map(tuple), st.integers(0, 3), st.integers(0, 2)
)
POOLS = st.lists(st.sampled_from(sorted(FACE)), max_size=9)


def pays(price, dice):
    faces = [FACE[die] for die in dice]
    return any(all(faces.count(f) >= want.count(f) for f in want) for want in price.readings)


@given(PRICES, POOLS)
@settings(max_examples=200, deadline=None, database=None)
def test_payments_agree_with_trying_every_handful(price, pool):
    handfuls = [dice for dice in combinations(pool, price.size) if pays(price, dice)]
    assert price.is_met_by(tally(pool), len(pool)) == bool(handfuls)
    assert acceptable(price, (), pool) == sorted({die for dice in handfuls for die in dice})
    missing, proposed = shortfall(price, pool), sensible(price, (), pool)
    assert (missing.size == 0) == (proposed is not None) == bool(handfuls)
    if handfuls:
        assert pays(price, proposed) and len(without(pool, proposed)) == len(pool) - price.size
        assert sum(map(is_stable, proposed)) == min(sum(map(is_stable, h)) for h in handfuls)
    added = [f"s{face}" for face in (*missing.readings[-1], *[1] * missing.any)]
    assert sensible(price, (), pool + added) is not None


def test_a_stack_says_what_one_more_card_adds():
    view = scene(seat("fallout_shelter fallout_shelter", "s4 u4 s4"), seat(warehouse="s6")).view
    assert [planning.points_added(view, BOX, seat, "fallout_shelter") for seat in (0, 1)] == [3, 1]
    assert shortfall(BOX.cards["fallout_shelter"].cost, ["s6"]) == Price(matching=4)


def test_the_rest_of_a_payment_is_what_settling_pays():
    table = scene(seat(dice="s1 u1 s2 u2 s3 s4")).play("upgrade", "upgrade").lay("s1")
    assert previews.proposed(table.view, BOX, Move(Verb.UPGRADE, "upgrade.0")) == ("u2", "s3", "s4")
    assert table.play("settle").dice() == "s2 u1"


def test_production_and_storing_are_foretold():
    table = scene(seat("gmo_farm fiber_mill+ experimental_generator stockpile", "s1 " * 6))
    assert previews.unproduced(table.view, BOX) == ("s5", "u2")
    assert previews.unproduced(table.play("produce").view, BOX) == ()
    assert previews.left_out(table.view, BOX) == ["s5"]
    table.end_turn().play("settle")
    assert table[0].warehouse == ("s1",) * 6


def test_every_previewed_gesture_plays():
    cards = "tweaker stabilizer+ trading_gate black_market reactivator gmo_farm"
    table = scene(seat(cards, "s1 s2 u2 s3 s4 u5 s6"), seat(warehouse="s1 s5"))
    match, view = table.use("supply_exchange", "s2 u2", "s2").play("produce").match, table.view
    actions = [m for m in match.decision.moves if m.verb not in (Verb.END_TURN, Verb.DISCARD)]
    assert {move.verb for move in actions} == {Verb.USE, Verb.REACTIVATE, Verb.BUILD, Verb.UPGRADE}
    for action in actions:
        opened = support.twin(match)
        opened.play(action)
        firsts = [*previews.by_hand(view, BOX, action).values()]
        firsts += previews.offer_openings(view, BOX, action)
        laying = [m for m in opened.decision.moves if m.verb in (Verb.PAY, Verb.GIVE, Verb.REQUEST)]
        assert firsts == [(action, move) for move in laying]
        clicked = support.twin(match)
        for move in (action, *previews.paying(view, BOX, action)):
            clicked.play(move)
        assert support.prompt_of(clicked) != Prompt.PAY


@pytest.mark.parametrize(
    ("cards", "die", "theirs", "reason"),
    [
        ("", "s1", "s2", "To offer Cobalt a die you need a Trade card that is ready."),
        ("trading_gate", "u3", "s2", "Unstable dice can be neither traded nor stored."),
        ("trading_gate", "s1", "", "You and Cobalt have no unlike stable dice to swap."),
    ],
)
def test_a_die_offered_in_vain_is_refused_with_the_cause(cards, die, theirs, reason):
    game = scene(seat(cards, "s1 u3"), seat(warehouse=theirs))
    assert game.refusal("give", die, "seat.1") == reason


def test_the_warehouse_says_when_it_is_filled():
    reason = scene(seat(dice="s1")).refusal("use", "warehouse")
    assert reason == "Your stable dice go to the Warehouse when you end your turn."


def test_a_refused_build_names_what_is_missing():
    match = scene(seat(dice="s4 s4")).match
    reason = match.why_not(Move(Verb.BUILD, "fallout_shelter"))
    assert reason == "You still need 2 Polymer Fabric and 1 Uranium."


@pytest.mark.parametrize(
    ("dice", "reason"),
    [
        ("s4 s4", "Even after production, you will still need 2 Polymer Fabric."),
        ("s4 s4 s4 s4", "Run your production first: it brings what is missing."),
    ],
)
def test_a_refusal_counts_the_production_still_to_come(dice, reason):
    assert scene(seat("uranium_mine", dice)).refusal("build", "fallout_shelter") == reason


def test_the_statistics_are_told_of_every_die_that_is_rolled():
    rolls = [1, 2, 3, 4, 5, 6]
    trader = seat("guest_quarters+ pirate transmogrifier", "s1 u3")
    table = scene(trader, seat("production_shield", warehouse="s5"), rolls=rolls)
    table.use("guest_quarters").offer("s1", "s5").play("accept")
    table.use("pirate").play("give", "s1").use("transmogrifier", "u3")
    told = [(e.seat, face) for e in support.events(table.match) for face in GAME.dice_in(e)]
    assert told == [(0, 1), (0, 2), (1, 3), (0, 4), (1, 5), (0, 6)]


def test_the_position_in_words_has_the_dice_the_cards_and_the_deal():
    table = scene(seat("trading_gate fort_antonia", "s1 u2", trackers=[3]), seat(warehouse="s5"))
    table.use("trading_gate").play("give", "s1")
    text = "\n".join(internals.position_in_words(table.match, 0))
    assert "In the play area: 1 Scrap Metal and 1 unstable GMO." in text
    assert "In the Warehouse, which holds 6: 1 Fiber." in text
    assert "Fort Antonia, 3 VP, tracker at 3" in text
    assert "In the deal on the table, Amber gives 1 Scrap Metal." in text
