"""How Characters come and go, and the seven starting Characters."""

from engines.nomad_city.state import Step
from tests.nomad_city.scenes import Scene


def holding(key, **named):
    return Scene(module=True, **named).character(key)


def test_only_the_first_player_may_use_both_sides_in_either_order():
    scene = holding("texas", first=0).give(gold=3).reveal("tactic").play("accept")
    assert scene.prompt == "other_side"
    assert scene.play("accept").play("bury").stock() == {"gold": 12}
    scene = holding("tin_man").reveal("strategy")
    assert (scene.prompt, scene.cards.discards) == ("turn", ["tin_man"])


def test_an_unused_character_comes_back_with_the_discards():
    scene = Scene().discarded("texas", "cannot").character("liskarm").start().to_next_round()
    assert (len(scene.cards.hand), scene.cards.discards) == (5, [])


def test_a_used_character_stays_discarded_until_the_hand_is_empty():
    scene = Scene().discarded("texas").character("tin_man").reveal("strategy").to_next_round()
    assert scene.cards.discards == ["texas", "tin_man"]
    scene = Scene().discarded("cannot", "elysium", "liskarm", "texas", "tin_man").at(Step.SELECT)
    assert len(scene.start().offered("select")) == 5


def test_liskarm_places_two_and_loses_any_one_at_the_end_of_the_round():
    scene = holding("liskarm").put(0, "route_F1").reveal("strategy").place("route_A1", "route_B1")
    scene.idle(lambda: scene.prompt == "remove_own")
    assert scene.play("remove", "route_F1:0").held() == ["route_A1", "route_B1"]


def test_liskarm_loses_one_even_if_she_placed_none():
    scene = holding("liskarm").put(0, "route_F1")
    scene.player().markers = 0
    assert scene.reveal("strategy").to_next_round().held() == []


def test_liskarms_tactic_needs_its_gold_and_may_be_declined():
    poor = holding("liskarm").put(1, "route_A1").give(gold=2).reveal("tactic")
    assert (poor.prompt, poor.stock(), poor.held(1)) == ("turn", {"gold": 2}, ["route_A1"])
    scene = holding("liskarm").put(1, "route_A1").give(gold=3).reveal("tactic").play("decline")
    assert (scene.stock(), scene.held(1)) == ({"gold": 3}, ["route_A1"])


def test_replacing_beside_an_opponents_city_only_removes():
    for place, mine in (("route_A1", ["route_A1"]), ("A-01", [])):
        scene = holding("liskarm").put(1, place).give(gold=3).reveal("tactic").play("accept")
        assert (scene.stock(), scene.held(), scene.held(1)) == ({}, mine, [])


def test_elysium_tops_up_the_scarcest_resource():
    scene = holding("elysium").give(orirock=1, shard=1, oriron=2).reveal("strategy")
    assert scene.named("gain", "piece") == {"orirock", "shard"}
    assert scene.play("gain", "shard").player().stock["shard"] == 5


def test_elysium_moves_the_city_only_to_its_own_influence():
    scene = holding("elysium").give(shard=3).reveal("tactic")
    assert (scene.prompt, scene.stock()) == ("turn", {"shard": 3})
    scene = holding("elysium").give(shard=3).put(0, "A-02", "D-01").reveal("tactic").play("accept")
    assert (scene.player().city, scene.stock(), scene.prompt) == ("A-02", {}, "turn")
    assert "B-02" in scene.held()


def test_texas_buries_a_facility_which_is_drawn_last():
    for left, returns in ((0, True), (1, False)):
        scene = holding("texas")
        key = scene.state.market[2]
        del scene.state.deck[left:]
        scene.reveal("strategy").play("bury", key)
        assert (scene.stock(), len(scene.state.market)) == ({"gold": 12}, 6)
        assert (key in scene.state.market) == returns


def test_texas_removes_one_and_moves_twice():
    scene = holding("texas").give(gold=3).put(1, "route_A1").put(0, "route_B1", "route_F1")
    scene.reveal("tactic").play("accept").play("remove", "route_A1:1")
    scene.move("route_B1", "route_A1").move("route_F1", "route_F2")
    assert (scene.held(), scene.held(1), scene.stock()) == (["route_A1", "route_F2"], [], {})


def test_cannot_sells_what_the_player_likes():
    scene = holding("cannot").give(oriron=3, pure=1).reveal("strategy")
    scene.play("sell", "oriron", amount=2).play("sell", "pure").play("finish")
    assert scene.stock() == {"oriron": 1, "gold": 23}


def test_cannot_makes_everybody_sell():
    scene = holding("cannot").give(shard=1).give(1, shard=4, oriron=1).reveal("tactic")
    scene.play("requisition", "shard")
    assert (scene.stock(), scene.stock(1)) == ({"gold": 2, "points": 1}, {"gold": 8, "oriron": 1})


def test_tin_man_offers_two_separate_purchases():
    for answers, stock in [
        (("accept", "accept"), {"pure": 2}),
        (("accept", "decline"), {"pure": 1, "gold": 15}),
        (("decline", "accept"), {"pure": 1, "gold": 12}),
    ]:
        scene = holding("tin_man").give(gold=27).reveal("strategy")
        assert scene.play(answers[0]).play(answers[1]).stock() == stock | {"points": 1}


def test_tin_man_pays_for_each_card_taken_back_but_not_for_himself():
    scene = holding("tin_man").discarded("texas", "cannot").put(0, "route_A1").reveal("tactic")
    scene.option(0).option(1).move("route_A1", "route_F1")
    assert (scene.stock(), scene.held(), scene.prompt) == ({"gold": 5}, ["route_F1"], "turn")
    assert scene.cards.discards == ["tin_man"] and {"texas", "cannot"} <= set(scene.cards.hand)


def test_mountain_builds_a_highway_and_compensates_each_loser_once():
    scene = holding("mountain").put(1, "route_C2", "route_C2").reveal("strategy")
    scene.play("pave", target="route_C2")
    assert [scene.stock(seat) for seat in range(3)] == [{"points": 1}, {"points": 1}, {}]
    assert scene.held(1) == [] and "C-02" in scene.named("explore")
    assert "highway" in scene.refusal("place", "supply", "route_C2")
    own = holding("mountain").put(0, "route_A1").reveal("strategy").play("pave", target="route_A1")
    assert own.stock() == {"points": 2}


def test_mountain_advances_and_triggers_the_same_corporation():
    scene = holding("mountain").corporations(hydebro=1, fusen_bank=0).give(gold=2).reveal("tactic")
    scene.play("accept").play("advance", "fusen_bank")
    assert (scene.stock(), scene.player().levels["fusen_bank"]) == ({"gold": 8}, 1)


def test_mlynar_advances_everybody_himself_first_then_triggers_any_corporation():
    scene = holding("mlynar").corporations(raythean=1, fusen_bank=1)
    scene.player(2).levels["raythean"] = 1
    scene.reveal("strategy").play("advance", "raythean").play("trigger", "fusen_bank:1")
    assert (scene.actors("advanced"), scene.told("advanced", "level")) == ([0, 1, 2], [2, 1, 2])
    assert (scene.stock(), scene.stock(2)) == ({"points": 1, "gold": 8}, {"points": 1})


def test_mlynar_lobbies_for_a_level_and_resources():
    scene = holding("mlynar").corporations(raythean=5, fusen_bank=0, hydebro=0).reveal("tactic")
    assert "no higher level" in scene.refusal("advance", "raythean")
    scene.play("advance", "hydebro")
    assert scene.stock() == {"orirock": 1, "shard": 1, "oriron": 1}
    assert scene.player().levels["hydebro"] == 1
