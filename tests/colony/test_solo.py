"""The solo game and its shrinking supply."""

import pytest

from engines.colony.state import Phase
from engines.colony.view import Supply
from engines.colony.vocabulary import Prompt
from tests.colony.scenes import seat, solo


def test_one_die_is_kept_and_two_leave_the_game():
    table = solo(seat(), rolls=[1, 2, 3], phase=Phase.PREPARE)
    assert table.view.supply.turns == 13
    table.play("take", "s2")
    assert (table.dice(), table.view.supply) == (
        "s2",
        Supply(stable=27, unstable=12, boxed=2, turns=13),
    )


def test_a_tracker_comes_out_of_the_supply():
    assert solo(seat("prize_safe", trackers=[3])).view.supply.stable == 29


def test_unstable_dice_stand_in_for_stable_ones_until_they_run_out_too():
    table = solo(seat("gmo_farm+ fiber_mill+ protein_lab+", "u1 " * 11), boxed=29).play("produce")
    assert table[0].dice == ("s2", *["u1"] * 11, "u5")
    assert len(table.told("supply_short")) == 2


@pytest.mark.parametrize("kind", ["pirate", "robber", "swindler", "trading_gate"])
def test_attack_and_trade_cards_only_score(kind):
    table = solo(seat(kind, "s1"))
    assert ("only scores" in table.refusal("use", kind), table[0].points) == (True, 1)


def test_stored_dice_can_be_given_up_for_another_turn():
    table = solo(seat("time_lock_vault", "s1 s2 s3"), boxed=26).end_turn().play("settle")
    assert table.prompt == Prompt.REPLENISH
    assert table.play("drop", "s1").play("drop", "s3").view.round == 2
    assert "s2" in table[0].dice


def test_the_player_may_stop_instead():
    table = solo(seat("stockpile", "s1 s1"), boxed=26).end_turn().play("retire")
    assert table.match.result.scores == (1,)


def test_no_score_ends_the_solo_game():
    assert solo(seat("fallout_shelter " * 7)).end_turn().match.result is None
