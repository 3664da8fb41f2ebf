"""Every level of every corporation and department."""

import pytest

from tests.nomad_city.scenes import BOX, Scene, card

ARRIVAL_POINTS = {
    "blacksteel": (0, 0, 1, 0, 1),
    "hydebro": (0, 0, 1, 0, 2),
    "raythean": (0, 1, 0, 1, 0),
    "rim_billiton": (0, 0, 1, 0, 2),
    "fusen_bank": (0, 0, 0, 0, 3),
    "mama_johns": (0, 0, 0, 0, 3),
}
EFFECT_LEVELS = {
    "blacksteel": (1, 2, 4),
    "hydebro": (1, 2, 4),
    "raythean": (1, 3, 5),
    "rim_billiton": (1, 2, 4),
    "fusen_bank": (1, 3, 4),
    "mama_johns": (2, 3, 4),
    "rhine_lab": (1,),
    "rhodes_island": (1, 2, 4),
}


def table(players=3):
    return Scene(players, module=True).styles()


def trigger(corporation, level, scene=None, department=None, at=None):
    """Through a Corporation Office, whose price and point are made to cancel out."""
    office = card("corporation_office")
    scene = (scene or table()).give(gold=23, points=-1)
    if office not in scene.state.market:
        scene.offer(office)
    # A second unlocked effect, so that the choice is always asked.
    other = "raythean" if corporation == "fusen_bank" else "fusen_bank"
    scene.corporations(department, **{corporation: at or level, other: 1}).build(office, 11)
    return scene.play("trigger", f"{corporation}:{level}") if level else scene


def arrive(corporation, level, scene=None, department=None):
    """Through Młynar's Tactic, whose resources are made to cancel out."""
    scene = (scene or table()).corporations(department, **{corporation: level - 1})
    return scene.character("mlynar").reveal("tactic")


def net(scene):
    """The stock without Młynar's resources."""
    gifts = {"orirock": 1, "shard": 1, "oriron": 1}
    stock = {good: n - gifts.get(good, 0) for good, n in scene.player().stock.items()}
    return {good: amount for good, amount in stock.items() if amount}


@pytest.mark.parametrize("corporation", ARRIVAL_POINTS)
def test_arriving_pays_points_and_never_an_effect(corporation):
    for level, points in enumerate(ARRIVAL_POINTS[corporation], 1):
        scene = arrive(corporation, level)
        assert (scene.player().levels[corporation], scene.prompt) == (level, "turn")
        assert net(scene) == ({"points": points} if points else {})


@pytest.mark.parametrize("corporation", BOX.corporations)
def test_the_effects_at_or_below_ones_level_are_unlocked(corporation):
    for level in range(1, 6):
        rich = table().give(orirock=9, shard=9, gold=30).discarded("texas")
        rich.corporations("defense", **{corporation: level}).character("closure")
        unlocked = {f"{corporation}:{at}" for at in EFFECT_LEVELS[corporation] if at <= level}
        rich.reveal("strategy")
        unasked = set(rich.told("triggered", "origin"))
        assert rich.named("trigger", "piece") | unasked == unlocked


@pytest.mark.parametrize(
    ("corporation", "level", "before", "after"),
    [
        ("hydebro", 1, {}, {"orirock": 4}),
        ("hydebro", 2, {"orirock": 2}, {"gold": 15}),
        ("raythean", 1, {}, {"shard": 3}),
        ("rim_billiton", 1, {}, {"orirock": 1, "shard": 1, "oriron": 1}),
        ("fusen_bank", 1, {}, {"gold": 8}),
        ("mama_johns", 2, {}, {"points": -1, "gold": 20}),
        ("mama_johns", 3, {}, {"points": 1}),
        ("mama_johns", 4, {"gold": 25}, {"points": 3}),
    ],
)
def test_effects_that_only_trade(corporation, level, before, after):
    assert trigger(corporation, level, table().give(**before)).stock() == after


def test_a_conditional_effect_may_go_unpaid():
    scene = trigger("hydebro", 0, at=2)
    assert "short of 2 Orirock" in scene.refusal("trigger", "hydebro:2")
    assert "unlocked" in scene.refusal("trigger", "hydebro:4")
    assert scene.play("decline").stock() == {}
    assert not trigger("hydebro", 0, at=1).offered("decline")


def test_blacksteel_1_places_or_removes():
    assert trigger("blacksteel", 1).option(0).place("route_A1").held() == ["route_A1"]
    assert trigger("blacksteel", 1, table().put(1, "route_A1")).option(1).held(1) == []


def test_blacksteel_2_redeploys():
    scene = trigger("blacksteel", 2, table().put(0, "route_A1"))
    assert scene.offered("decline")
    scene.move("route_A1", "route_B1").move("route_B1", "route_F1")
    assert (scene.held(), scene.decider) == (["route_F1"], 1)


def test_blacksteel_4_places_or_removes_twice():
    scene = trigger("blacksteel", 4, table().put(1, "route_A1"))
    scene.option(1).option(0).place("route_A1")
    assert (scene.held(), scene.held(1), scene.decider) == (["route_A1"], [], 1)


def test_hydebro_4_deals_a_new_market_and_builds_for_free():
    scene = trigger("hydebro", 4, table().give(orirock=6))
    assert len(scene.told("dealt")) == 1 + 6
    assert scene.named("build", "piece") == set(scene.state.market) and scene.offered("decline")
    assert scene.play("build", target="free").stock() == {}


def test_raythean_3_builds_and_an_office_may_trigger_it_again():
    second, refinery = card("corporation_office", "red"), card("originium_refinery")
    scene = table().offer(card("corporation_office"), second, refinery).give(shard=4, gold=33)
    trigger("raythean", 3, scene).build(second, 0).play("trigger", "raythean:3").build(refinery, 1)
    assert scene.stock() == {"shard": 6, "points": 1}


def test_raythean_5_builds_from_the_deck_and_shuffles_it_either_way():
    def looking():
        scene = table().offer(card("corporation_office")).give(gold=30)
        scene.state.buried.append(scene.state.deck.pop())
        return trigger("raythean", 5, scene)

    assert looking().play("decline").state.buried == []
    scene = looking()
    key = card("administrative_district")
    assert scene.build(key).stock() == {"points": 3} and key not in scene.state.deck


def test_rim_billiton_2_replaces_on_a_site():
    scene = trigger("rim_billiton", 2, table().give(gold=4).put(1, "route_A1", "C-02"))
    assert (scene.held(), scene.held(1), scene.stock()) == (["C-02"], ["route_A1"], {})


def test_rim_billiton_4_collects_alone_and_pays_at_once():
    scene = table().dock(0, "B-02", "rich_strata").deposit("C-02", "risky_mission")
    trigger("rim_billiton", 4, scene.put(0, "C-02").put(1, "route_C2").give(gold=2)).play("confirm")
    assert (scene.stock(), scene.stock(1)) == (
        {"orirock": 1, "shard": 1, "points": -1},
        {"gold": 2},
    )
    assert scene.to_next_round().player().stock["orirock"] == 2


def test_fusen_bank_3_pays_everybody():
    scene = trigger("fusen_bank", 3)
    assert [scene.stock(seat) for seat in range(3)] == [{"gold": 20}, {"gold": 4}, {"gold": 4}]


def test_fusen_bank_4_takes_a_point():
    scene = trigger("fusen_bank", 4).play("undercut", target="seat:2")
    assert [scene.stock(seat) for seat in range(3)] == [{"points": 1}, {}, {"points": -1}]


@pytest.mark.parametrize(("level", "stock"), [(1, {}), (2, {"shard": 3}), (3, {"points": 1})])
def test_rhine_lab_1_switches_department_and_pays_only_the_switcher(level, stock):
    scene = trigger("rhine_lab", 1, department="defense", at=level)
    assert scene.named("activate", "piece") == {"engineering", "structural"}
    scene.play("activate", "structural")
    assert (scene.state.department, scene.stock(), scene.stock(1)) == ("structural", stock, {})


@pytest.mark.parametrize(
    ("department", "level", "before", "after"),
    [
        ("defense", 1, {}, {}),
        ("engineering", 2, {}, {"orirock": 3}),
        ("engineering", 3, {}, {"oriron": 2}),
        ("defense", 2, {}, {"gold": 7}),
        ("defense", 5, {"gold": 25}, {"pure": 3}),
        ("structural", 2, {}, {"shard": 3}),
        ("structural", 3, {}, {"points": 1}),
        ("structural", 4, {"shard": 3}, {"pure": 1}),
    ],
)
def test_department_rewards_that_only_trade(department, level, before, after):
    scene = arrive("rhine_lab", level, table().give(**before), department)
    assert net(scene.play("accept") if before else scene) == after


def test_engineering_4_builds():
    key = card("originium_refinery")
    scene = arrive("rhine_lab", 4, table().offer(key).give(orirock=3, gold=10), "engineering")
    assert net(scene.play("accept").build(key)) == {"shard": 6}


def test_engineering_5_builds_a_modest_facility_for_free():
    cheap, dear = card("auxiliary_energy_facility"), card("logistics_hub")
    scene = arrive("rhine_lab", 5, table().offer(cheap, dear).give(pure=1), "engineering")
    assert "up to 23 Gold" in scene.play("accept").refusal("build", dear, "free")
    assert net(scene.build(cheap, price="free")) == {"points": 1}


def test_defense_3_places_one_or_moves_two():
    def paid():
        scene = table().give(gold=3).put(0, "route_A1")
        return arrive("rhine_lab", 3, scene, "defense").play("accept")

    assert paid().option(0).place("route_B1").held() == ["route_A1", "route_B1"]
    scene = paid().option(1).move("route_A1", "route_B1").move("route_B1", "route_F1")
    assert (scene.held(), net(scene)) == (["route_F1"], {})


def test_defense_4_places_or_removes_twice():
    scene = arrive("rhine_lab", 4, table().give(gold=12).put(1, "route_A1"), "defense")
    scene.play("accept").option(1).option(0).place("route_B1")
    assert (scene.held(), scene.held(1), net(scene)) == (["route_B1"], [], {})


def test_structural_5_drops_back_to_level_4():
    scene = arrive("rhine_lab", 5, table().give(shard=3), "structural").play("accept")
    assert (scene.player().levels["rhine_lab"], net(scene)) == (4, {"pure": 1})


def test_rhodes_island_1_advances_elsewhere():
    assert trigger("rhodes_island", 1).player().levels == {"rhodes_island": 1, "fusen_bank": 2}


def test_rhodes_island_2_places_on_a_route_and_counts_it():
    scene = trigger("rhodes_island", 2, table().put(0, "route_C2", "route_C2", "B-02"))
    assert "B-02" not in scene.named("place")
    assert scene.place("route_A1").stock() == {"gold": 3}


def test_rhodes_island_4_swaps_the_hand_for_a_discard():
    assert "discard pile" in trigger("rhodes_island", 0, at=4).refusal("trigger", "rhodes_island:4")
    scene = trigger("rhodes_island", 4, table().discarded("texas", "cannot"))
    scene.play("retrieve", "texas")
    assert (scene.cards.hand, len(scene.cards.discards)) == (["texas"], 6)
    assert scene.stock() == {"gold": 10}


@pytest.mark.parametrize("level", [3, 5])
@pytest.mark.parametrize(("players", "drawn"), [(2, 3), (3, 2)])
def test_operator_dispatch_swaps_a_character_for_an_operator(level, players, drawn):
    scene = arrive("rhodes_island", level, table(players).discarded("texas"))
    assert len(scene.offered("recruit")) == drawn
    operator = min(scene.named("recruit", "piece"))
    scene.play("recruit", operator)
    at_hand = {"cannot", "elysium", "liskarm", "mountain", "texas", "tin_man"}
    assert scene.named("box", "piece") == at_hand
    scene.play("box", "texas")
    assert operator in scene.cards.hand and len(scene.state.operators) == 7
    assert scene.match.view(1).players[0].cards.boxed == ("texas",)


def test_operator_dispatch_may_be_a_point_instead():
    scene = arrive("rhodes_island", 3).play("decline")
    assert (net(scene), len(scene.state.operators)) == ({"points": 1}, 8)


def test_a_boxed_liskarm_still_costs_an_influence():
    scene = table().corporations(rhodes_island=1).declared("large_corporate_park")
    scene.character("liskarm").reveal("strategy").place("route_A1", "route_B1")
    scene.play("special").play("recruit").play("box", "liskarm")
    assert len(scene.to_next_round().held()) == 1
