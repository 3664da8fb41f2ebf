"""Attack and Defense cards."""

import pytest

import engines
from engines.colony.abilities import Guard
from engines.colony.vocabulary import Prompt
from tests.colony.scenes import Scene, cost_of, position, scene, seat

VICTIM = seat(warehouse="s2 s6")


@pytest.mark.parametrize(
    ("card", "face"), [*(("pirate", f) for f in (2, 3, 4)), *(("pirate+", f) for f in (1, 2, 3, 4))]
)
def test_a_pirates_victim_chooses_the_die(card, face):
    table = scene(seat(card), VICTIM, rolls=[face]).use("pirate")
    assert (table.prompt, table.decider) == (Prompt.SURRENDER, 1)
    assert (table.play("give", "s2").dice(), table.warehouse(1)) == ("s2", "s6")


@pytest.mark.parametrize("card", ["pirate", "pirate+"])
def test_on_a_five_the_pirate_picks_victim_and_die(card):
    table = scene(seat(card), VICTIM, seat(), VICTIM, rolls=[5]).use("pirate")
    table.play("attack", target="seat.3").play("steal", "s6")
    assert (table.dice(), table.warehouse(1), table.warehouse(3)) == ("s6", "s2 s6", "s2")


def test_a_pirate_may_miss_an_empty_warehouse_sooner_than_feed_a_fence():
    others = seat("chain_link_fence", warehouse="s2"), seat("barricade")
    table = scene(seat("pirate"), *others, rolls=[3]).use("pirate")
    labels = [table.match.label(move) for move in table.match.decision.moves]
    assert labels == ["Attack Cobalt", "Miss Vermilion, whose Warehouse is empty"]
    for level in ("easy", "normal"):
        assert engines.bot(level, 0).choose(table.match).target == "seat.1"
    assert len(table.play("attack", target="seat.2").told("missed")) == 1
    assert (table.warehouse(1), table.card("barricade", 2).used) == ("s2", False)


@pytest.mark.parametrize(("card", "haul"), [("pirate", "s6 s6"), ("pirate+", "s6 s6 s6")])
def test_on_a_six_the_pirate_finds_uranium_and_attacks_nobody(card, haul):
    table = scene(seat(card), seat("barricade", warehouse="s1"), rolls=[6]).use("pirate")
    assert (table.dice(), table.card("barricade", 1).used) == (haul, False)


def test_on_a_one_the_basic_pirate_is_lost():
    table = scene(seat("pirate"), VICTIM, rolls=[1]).use("pirate")
    assert (table.dice(), table[0].score, table.end_turn()[0].score) == ("", 1, 0)


@pytest.mark.parametrize(
    ("card", "rolls", "loot"),
    [("robber", [2], "s2 s2"), ("robber+", [2, 6], "s2 s2 s6"), ("robber+", [2, 2], "s2 s2 s2")],
)
def test_a_robber_takes_the_rolled_faces_from_everybody(card, rolls, loot):
    others = VICTIM, seat(warehouse="s2 s2 s2"), seat("barricade", warehouse="s1")
    table = scene(seat(card), *others, rolls=rolls).use("robber")
    assert (table.dice(), table.card("barricade", 3).used) == (loot, False)


def test_an_upgraded_robber_is_one_attack():
    table = scene(seat("robber+"), seat("barricade", warehouse="s2 s6"), rolls=[2, 6])
    assert table.use("robber").warehouse(1) == "s2 s6"


def test_a_swindler_swaps_unlike_stable_dice():
    table = scene(seat("swindler", "s1 s3 s6 u4"), VICTIM).use("swindler").play("steal", "s6")
    assert table.pieces("give") == ["s1", "s3"]
    assert (table.play("give", "s1").dice(), table.warehouse(1)) == ("s3 s6 s6 u4", "s1 s2")
    assert "needs a stable die" in scene(seat("swindler", "u1"), VICTIM).refusal("use", "swindler")


@pytest.mark.parametrize(("verb", "left"), [("finish", "s1 s1 s2"), ("steal", "s1 s1 s1")])
def test_an_upgraded_swindler_swaps_one_or_two(verb, left):
    table = scene(seat("swindler+", "s1 s1"), seat(warehouse="s1 s2 s6")).use("swindler")
    assert table.play("steal", "s6").pieces("steal") == ["s2"]
    assert table.play(verb).warehouse(1) == left


def raided(defense, rolls=(2, 2), **how):
    table = scene(seat("pirate pirate"), seat(defense, warehouse="s1", **how), rolls=rolls)
    return table.use("pirate")


@pytest.mark.parametrize("card", ["barricade", "barricade+"])
def test_a_barricade_stops_one_attack_of_a_turn(card):
    table = raided(card)
    assert table.dice() == ""
    assert table.use("pirate").dice() == "s1"


@pytest.mark.parametrize(("card", "blocks"), [("barricade", 1), ("barricade+", 2)])
def test_only_an_upgraded_barricade_stands_again_for_the_next_opponent(card, blocks):
    seats = seat("robber"), seat("robber"), seat(card, warehouse="s2")
    table = scene(*seats, rolls=[2, 1, 1, 1, 2]).use("robber").pass_to(1).use("robber")
    assert len(table.told("blocked")) == blocks
    assert not table.pass_to(0).card("barricade", 2).used


@pytest.mark.parametrize(
    ("side", "face", "left"), [("", 2, ""), ("", 3, "s1 s3"), ("+", 1, ""), ("+", 2, "s1 s2")]
)
def test_a_fence_that_holds_keeps_its_die(side, face, left):
    table = raided("chain_link_fence" + side, rolls=[2, face])
    assert (table.warehouse(1), table.card("chain_link_fence", 1).used) == (left, True)


@pytest.mark.parametrize("card", ["force_field", "force_field+"])
@pytest.mark.parametrize(("before", "after", "left"), [(4, 3, "s1"), (1, 0, "s1"), (0, 0, "")])
def test_a_force_field_wears_out(card, before, after, left):
    table = raided(card, trackers=[before])
    assert (table.card("force_field", 1).tracker, table.warehouse(1)) == (after, left)


def test_a_force_field_is_rolled_when_built_and_six_when_upgraded():
    table = scene(seat(dice=cost_of("force_field")), stacks="force_field", rolls=[4])
    card = table.build("force_field").card("force_field")
    assert (card.tracker, card.points) == (4, 1)
    table = scene(seat("force_field", "s1 s2 s3 s4", trackers=[2])).upgrade("force_field")
    assert table.card("force_field").tracker == 6


@pytest.mark.parametrize(("side", "dice"), [("", ("s4",)), ("+", ("s4", "s5"))])
def test_a_production_shield_stops_nothing_but_pays(side, dice):
    table = raided("production_shield" + side, rolls=[2, *[4, 5][: len(dice)], 1, 1, 1])
    assert (table.dice(), table.card("production_shield", 1).dice) == ("s1", dice)
    table.pass_to(1).play("produce")
    assert (table[1].dice, table.card("production_shield", 1).dice) == (("s1", "s1", *dice), ())


def test_the_defender_must_choose_one_of_unlike_defenses():
    table = raided("production_shield barricade")
    assert (table.prompt, table.decider, len(table.match.decision.moves)) == (Prompt.DEFEND, 1, 2)
    assert table.play("defend", "barricade").dice() == ""
    assert not table.card("production_shield", 1).used
    assert raided("barricade barricade").prompt == Prompt.ACTIVATE


@pytest.mark.parametrize(("idle", "dice"), [("force_field", ()), ("production_shield", ("s4",))])
def test_a_defense_that_does_nothing_may_be_chosen_to_save_another(idle, dice):
    state = position(seat("pirate pirate"), seat(f"barricade {idle}", warehouse="s1 s1"))
    state.players[1].cards[-1].dice = dice
    table = Scene(state, rolls=[2, 2]).use("pirate")
    assert table.match.label(table.match.decision.moves[1]).startswith("Let the attack through")
    assert engines.bot("normal", 0).choose(table.match).piece.startswith("barricade")
    assert (table.play("defend", idle).dice(), table.card(idle, 1).dice) == ("s1", dice)
    assert (table.use("pirate").dice(), len(table.told("blocked"))) == ("s1", 1)


def test_a_warded_attack_uses_up_no_defense():
    assert not raided("barricade", guard=Guard.FIRST_ATTACK).card("barricade", 1).used
