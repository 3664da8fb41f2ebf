"""Trade cards: offers, answers, counter-offers and muting."""

import pytest

from engines.colony.vocabulary import Prompt
from tests.colony.scenes import scene, seat
from tests.scene import play


def opened(card="hospitality_suite", dice="s1 s3 u4", warehouse="s1 s5", **how):
    return scene(seat(card, dice), seat(warehouse=warehouse), **how).use(card.rstrip("+"))


@pytest.mark.parametrize(
    ("card", "own", "theirs"),
    [
        ("hospitality_suite", "s1 s2 s5 u4", "s1 s2 s3"),
        ("hospitality_suite+", "s1 s5 s6 u4", "s1 s3 s6"),
        ("guest_quarters", "s1 s5 s6 u4", "s1 s3 s4"),
        ("guest_quarters+", "s1 s4 s5 s6 u4", "s1 s2 s3"),
        ("trading_gate", "s1 s5 u4", "s1 s3"),
        ("trading_gate+", "s1 s5 u4", "s1 s3"),
    ],
)
def test_an_accepted_trade_swaps_dice_and_pays_its_reward(card, own, theirs):
    table = opened(card, rolls=[6, 4, 2]).offer("s3", "s5")
    assert table.match.decision.prompt == "Amber offers 1 Protein for your 1 Fiber."
    assert (table.play("accept").dice(), table.warehouse(1)) == (own, theirs)
    assert table.card(card.rstrip("+")).used


def test_an_offer_needs_unlike_stable_dice_on_both_sides():
    table = opened().play("give", "s1")
    assert "at least one die" in table.refusal("propose")
    assert "both sides" in table.refusal("request", "s1", "seat.1")
    assert "Unstable" in table.refusal("give", "u4", "seat.1")
    assert "no such die" in table.refusal("request", "s6", "seat.1")
    alike = scene(seat("trading_gate", "s1"), seat(warehouse="s1 s1"))
    assert "Nobody can trade" in alike.refusal("use", "trading_gate")


def test_a_trade_has_one_partner():
    table = scene(seat("trading_gate", "s1"), seat(warehouse="s2"), seat(warehouse="s3"))
    table.use("trading_gate").play("request", "s3")
    assert "one other player" in table.refusal("request", "s2", "seat.1")


def test_an_offer_that_is_emptied_again_may_go_to_somebody_else():
    table = scene(seat("trading_gate", "s1"), seat(warehouse="s2"), seat(warehouse="s3"))
    table.use("trading_gate").play("request", "s3").play("give", "s1").play("withdraw", "s3")
    assert table.pieces("request") == ["s3"]
    assert table.play("withdraw", "s1").pieces("request") == ["s2", "s3"]


def test_an_emptied_counter_offer_is_still_for_the_active_player():
    table = opened().offer("s3", "s5").play("counter").play("give", "s5").play("withdraw", "s5")
    assert (table.view.offer.maker, table.view.offer.other) == (1, 0)


def test_a_declined_offer_leaves_the_card_ready_however_often():
    table = opened().offer("s3", "s5").play("decline")
    for gives, takes in (("s3", "s1"), ("s1", "s5"), ("s1 s3", "s5"), ("s3", "s1 s5")):
        table.use("hospitality_suite").offer(gives, takes).play("decline")
    assert (table.dice(), table.warehouse(1)) == ("s1 s3 u4", "s1 s5")
    assert not table.card("hospitality_suite").used
    assert table.use("hospitality_suite").offer("s3", "s5").play("accept").told("traded")


@pytest.mark.parametrize(
    ("answer", "own", "theirs"),
    [("accept", "s2 s5 u4", "s1 s1 s2 s3"), ("decline", "s1 s3 u4", "s1 s5")],
)
def test_a_counter_offer_goes_back_to_the_active_player(answer, own, theirs):
    table = opened().offer("s3", "s5").play("counter").offer("s5", "s1 s3", to=0)
    assert (table.prompt, table.decider) == (Prompt.ANSWER_COUNTER, 0)
    assert (table.play(answer).dice(), table.warehouse(1)) == (own, theirs)


def test_a_partner_without_room_gives_dice_up():
    table = opened(warehouse="s5 " * 6).offer("s1 s3", "s5").play("accept")
    assert table.play("drop", "s5").play("drop", "s1").warehouse(1) == "s2 s3 s5 s5 s5 s5"


def test_muting_shuts_offers_out_until_it_is_lifted():
    table = opened().offer("s3", "s5").play("mute")
    assert (table[1].muted, table.pieces("use")) == ((0,), [])
    assert table.match.asides(1) == ()
    play(table.pass_to(1).match, "unmute", aside_of=1)
    assert table[1].muted == ()
    play(table.match, "mute", aside_of=1)
    assert "Nobody can trade" in table.pass_to(0).refusal("use", "hospitality_suite")


@pytest.mark.parametrize(("card", "stolen"), [("trading_gate", 1), ("trading_gate+", 0)])
def test_a_trading_gate_wards_off_attacks_before_any_defense(card, stolen):
    trader, pirate = seat(card, "s1 s1"), seat("pirate pirate", warehouse="s2")
    table = scene(trader, pirate, rolls=[1, 1, 1, 5, 5]).use("trading_gate")
    table.offer("s1", "s2").play("accept").pass_to(1).use("pirate").use("pirate")
    if stolen:
        table.play("steal", "s2")
    assert (len(table.told("warded_off")), len(table.told("stole"))) == (2 - stolen, stolen)
    assert table.pass_to(0)[0].guard == "none"
