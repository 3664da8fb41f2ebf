from tests.nomad_city.scenes import Scene, card


def holding(key, **named):
    return Scene(module=True, **named).styles().character(key)


def test_w_places_three_and_loses_two():
    scene = holding("w").reveal("strategy").place("route_A1", "route_B1", "route_F1")
    assert (len(scene.held()), scene.cards.discards) == (3, ["w"])
    assert len(scene.to_next_round().held()) == 1


def test_w_replaces_two_different_opponents_once():
    scene = holding("w").give(gold=4).put(0, "route_F2").put(1, "route_A1", "route_B1")
    scene.put(2, "route_F1").reveal("tactic").play("accept")
    assert "route_F2:0" not in scene.named("replace", "piece")
    scene.play("replace", "route_A1:1")
    assert (scene.held(1), scene.held(2), scene.stock()) == (["route_B1"], [], {})
    assert (len(scene.held()), scene.cards.boxed, scene.cards.discards) == (3, ["w"], [])


def test_a_once_tactic_boxes_the_card_but_its_end_phase_still_comes():
    scene = holding("w", first=0).reveal("tactic").play("accept")
    scene.place("route_A1", "route_B1", "route_F1")
    assert (scene.cards.boxed, len(scene.to_next_round().held())) == (["w"], 1)


def test_kaltsit_advances_twice_and_scores():
    scene = holding("kaltsit").corporations(blacksteel=2, hydebro=0).reveal("strategy")
    scene.play("advance", "blacksteel")
    assert (scene.player().levels["blacksteel"], scene.stock()) == (4, {"points": 2})


def test_kaltsit_triggers_each_effect_in_any_order():
    scene = holding("kaltsit").corporations(mama_johns=4, hydebro=1).give(gold=5).reveal("tactic")
    scene.play("consult", "mama_johns")
    assert scene.named("trigger", "piece") == {"mama_johns:2", "mama_johns:3"}
    assert not scene.offered("decline")
    for level in (2, 4):
        scene.play("trigger", f"mama_johns:{level}")
    assert (scene.stock(), scene.cards.boxed) == ({"points": 3}, ["kaltsit"])


def test_closure_supplies_and_triggers():
    scene = holding("closure").corporations(fusen_bank=1).reveal("strategy")
    assert scene.stock() == {"orirock": 1, "shard": 1, "oriron": 1, "gold": 8}


def test_closure_keeps_two_different_facilities_until_both_are_built():
    one, twin, other = "originium_refinery-1", "originium_refinery-2", card("oriron_smelter")
    scene = holding("closure").offer(one, twin, other).give(gold=25).give(1, gold=25)
    scene.reveal("tactic").play("reserve", one)
    assert len(scene.state.market) == 6 and "different names" in scene.refusal("reserve", twin)
    scene.play("reserve", other).build(one)
    assert scene.cards.in_play == ["closure"] and other not in scene.named("build", "piece")
    scene.to_own_turn().build(other, 1)
    assert (scene.cards.in_play, scene.cards.discards) == ([], ["closure"])


def test_dorothy_trades_two_influence_for_three():
    assert holding("dorothy").put(0, "route_A1").reveal("strategy").prompt == "turn"
    scene = holding("dorothy").put(0, "route_A1", "route_B1").reveal("strategy").play("accept")
    scene.play("remove").place("route_F1", "route_F2", "route_F3")
    assert scene.held() == ["route_F1", "route_F2", "route_F3"]


def test_dorothy_shelters_lost_influence_and_places_once_in_each_end_phase():
    scene = holding("dorothy").put(0, "route_A1").give(1, shard=3).deposit("A-02").reveal("tactic")
    assert [move.amount for move in scene.offered("load")] == [0, 1, 2, 3, 4]
    scene.play("load", amount=4).play("finish").play("drive", target="A-02")
    assert (scene.decider, scene.prompt) == (0, "shelter")
    assert scene.play("accept").cards.loaded == {"dorothy": 5}
    for loaded, placed in ((3, 1), (1, 2), (1, 2)):
        scene.to_next_round()
        assert (scene.cards.loaded["dorothy"], len(scene.held())) == (loaded, placed)
    assert scene.cards.in_play == ["dorothy"]


def test_silverash_makes_one_player_sell():
    scene = holding("silverash").give(1, oriron=3).give(2, oriron=3).reveal("strategy")
    assert scene.named("requisition") == {"seat:0", "seat:1", "seat:2"}
    scene.play("requisition", "oriron", "seat:1")
    assert [scene.stock(s) for s in range(3)] == [{"points": 1}, {"gold": 12}, {"oriron": 3}]


def test_silverash_removes_one_of_everybodys_and_places_two():
    scene = (
        holding("silverash").put(0, "route_A1").put(1, "route_B1", "route_F1").put(2, "route_F2")
    )
    scene.reveal("tactic").play("remove", "route_B1:1").play("remove", "route_F2:2")
    scene.place("route_E1", "route_E2")
    assert [scene.held(s) for s in range(3)] == [["route_E1", "route_E2"], ["route_F1"], []]
    assert scene.cards.boxed == ["silverash"]


def test_mudrock_builds_for_an_orirock_and_the_usual_cost():
    key = card("originium_refinery")
    scene = holding("mudrock").offer(key).give(orirock=1, gold=10).reveal("strategy").play("accept")
    assert (scene.build(key).stock(), scene.prompt) == ({"shard": 6}, "turn")


def test_mudrock_places_once_in_each_end_phase():
    scene = holding("mudrock").dock(0, "B-02", "clearing_the_nest").give(orirock=5).reveal("tactic")
    for orirock, placed in ((3, 1), (1, 2), (1, 2)):
        scene.to_next_round()
        assert (scene.player().stock["orirock"], len(scene.held())) == (orirock, placed)


def test_a_player_orders_their_own_end_phase_effects():
    scene = holding("mudrock").give(orirock=2).reveal("tactic").to_next_round()
    scene.idle(lambda: scene.decider == 0).play("select", "liskarm").to_own_turn()
    scene.reveal("strategy").idle(lambda: scene.prompt == "end_phase")
    assert scene.named("resolve", "piece") == {"mudrock:tactic", "liskarm:strategy"}


def test_passenger_takes_up_to_four_and_both_score():
    for has, left in ((3, {}), (6, {"shard": 2})):
        scene = holding("passenger").give(1, shard=has).reveal("strategy")
        scene.play("steal", "shard", "seat:1")
        assert scene.stock() == {"shard": min(has, 4), "points": 1}
        assert scene.stock(1) == left | {"points": 1}


def test_passengers_markers_stand_for_two_resources_in_a_payment():
    key = card("originium_refinery")
    scene = holding("passenger").offer(key).give(shard=1).deposit("A-02").reveal("tactic")
    scene.play("load", amount=3).play("build", key, "resources").play("substitute", "orirock")
    scene.play("lay")
    assert (scene.cards.loaded, scene.stock()) == ({"passenger": 1}, {"shard": 6})
    scene.to_own_turn().play("drive", target="A-02")
    assert scene.offered("decline")
    scene.play("substitute", "shard")
    assert (scene.stock(), scene.cards.discards) == ({"shard": 4}, ["passenger"])
    assert scene.player().markers == 28


def test_passengers_markers_pay_no_gold_and_never_a_third_resource():
    scene = holding("passenger").reveal("tactic").play("load", amount=5)
    assert not scene.offered("drive") and not scene.offered("explore")
    assert not scene.offered("build", target="gold")


def test_passenger_with_no_markers_is_discarded():
    scene = holding("passenger").reveal("tactic").play("load", amount=0)
    assert (scene.cards.in_play, scene.cards.discards) == ([], ["passenger"])


def test_eunectes_moves_opposing_influence_on_its_owners_terms():
    scene = holding("eunectes").put(1, "route_B1", "A-02").reveal("strategy")
    scene.play("drive", target="A-02")
    assert scene.decider == 0 and "A-01" in scene.named("drop")
    assert not {"A-02", "B-01"} & scene.named("drop")
    scene.play("drop", target="A-01").play("drop", target="route_F1")
    assert (scene.held(), scene.held(1), scene.stock()) == (["B-02"], ["A-01", "route_F1"], {})


def test_eunectes_scraps_facilities_and_gains_oriron():
    keys = ["originium_refinery-1", "originium_refinery-2", card("oriron_smelter")]
    scene = holding("eunectes").offer(*keys).reveal("tactic").play("scrap", keys[0])
    assert keys[1] not in scene.named("scrap", "piece")
    scene.play("scrap", keys[2])
    assert (scene.state.scrapped, scene.stock()) == ([keys[0], keys[2]], {"oriron": 3})
