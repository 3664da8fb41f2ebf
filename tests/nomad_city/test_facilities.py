import pytest

from tests.nomad_city.scenes import BOX, Scene, card

# Points, the resource cost (Orirock, Shard, Oriron, Pure, Gold) and the Gold cost.
PRINTED = {
    "administrative_district": (3, (3, 3, 3, 0, 0), 30),
    "auxiliary_energy_facility": (1, (2, 2, 3, 0, 0), 23),
    "federal_council_office": (0, (4, 2, 0, 0, 0), 17),
    "makeshift_engineering_camp": (-1, (2, 1, 0, 0, 0), 8),
    "logistics_hub": (2, (0, 0, 0, 1, 2), 24),
    "urbanized_area": (1, (3, 0, 2, 0, 0), 16),
    "trade_district": (0, (1, 0, 1, 0, 0), 6),
    "originium_refinery": (0, (1, 1, 1, 0, 0), 10),
    "oriron_smelter": (1, (2, 2, 1, 0, 0), 15),
    "orirock_purification_plant": (0, (1, 1, 1, 0, 0), 10),
    "industrial_district": (2, (4, 3, 0, 0, 2), 24),
    "high_performance_power_facility": (0, (0, 4, 2, 0, 0), 20),
    "mining_shovel": (0, (0, 2, 1, 0, 0), 10),
    "mercenary_hq": (1, (2, 0, 2, 0, 4), 18),
    "escort_dispatch_center": (0, (2, 2, 2, 0, 0), 18),
    "vehicle_depot": (0, (1, 2, 0, 0, 0), 9),
    "corporation_office": (1, (3, 1, 3, 0, 0), 23),
}


def building(kind, scene=None, cell=0):
    scene = (scene or Scene(module=True)).styles().give(gold=BOX.facilities[kind].gold_cost)
    if card(kind) not in scene.state.market:
        scene.offer(card(kind))
    return scene.build(card(kind), cell)


@pytest.mark.parametrize("kind", [k for k, each in BOX.facilities.items() if not each.set_aside])
def test_each_facility_costs_its_resources_or_its_gold_and_scores(kind):
    points, resources, gold = PRINTED[kind]
    cost = dict(zip(["orirock", "shard", "oriron", "pure", "gold"], resources, strict=True))
    for price, stock in (("resources", cost), ("gold", {"gold": gold})):
        scene = Scene(module=True).offer(card(kind)).give(**stock)
        other = "gold" if price == "resources" else "resources"
        assert "short of" in scene.refusal("build", card(kind), other)
        assert scene.play("build", card(kind), price).stock() == {}
        assert scene.play("lay").player().stock["points"] == points


@pytest.mark.parametrize(
    ("kind", "stock"),
    [
        ("administrative_district", {"points": 3}),
        ("originium_refinery", {"shard": 6}),
        ("oriron_smelter", {"oriron": 4, "points": 1}),
        ("orirock_purification_plant", {"orirock": 7}),
    ],
)
def test_plain_entry_effects(kind, stock):
    assert building(kind).stock() == stock


def test_auxiliary_energy_facility_repeats_a_neighbour_that_is_not_multicoloured():
    refinery, smelter = card("originium_refinery"), card("oriron_smelter")
    scene = Scene().built({3: refinery, 5: smelter, 0: card("orirock_purification_plant")})
    building("auxiliary_energy_facility", scene, cell=4)
    assert scene.named("copy", "piece") == {refinery, smelter}
    assert scene.play("copy", smelter).stock() == {"oriron": 4, "points": 1}


def test_the_latest_federal_council_office_takes_the_first_player_marker():
    assert building("federal_council_office").to_next_round().state.first == 0
    scene = Scene(first=2).offer("federal_council_office-1", "federal_council_office-2")
    building("federal_council_office", scene.give(1, gold=17)).build("federal_council_office-2")
    assert scene.to_next_round().state.first == 1
    assert scene.to_next_round().state.first == 2


def test_makeshift_engineering_camp_builds_again_at_the_usual_cost():
    refinery = card("originium_refinery")
    scene = Scene().offer(card("makeshift_engineering_camp"), refinery).give(gold=10)
    building("makeshift_engineering_camp", scene)
    assert scene.offered("decline")
    assert scene.build(refinery, 1).stock() == {"shard": 6, "points": -1}


def test_logistics_hub_may_add_an_extension_hub():
    scene = building("logistics_hub")
    assert {BOX.cards[key].colour for key in scene.pieces("lay")} == {
        "blue",
        "yellow",
        "red",
    }
    scene.play("lay", card("extension_hub", "red"), "cell:5")
    assert (scene.stock(), len(scene.state.set_aside)) == ({"points": 1}, 2)
    assert building("logistics_hub").play("decline").stock() == {"points": 2}


@pytest.mark.parametrize(("cell", "gold"), [(0, 8), (4, 12)])
def test_urbanized_area_counts_the_towers_neighbours(cell, gold):
    scene = Scene().built({6: "red", 8: "red", 9: "red"})
    assert building("urbanized_area", scene, cell).stock() == {"gold": gold, "points": 1}


def test_trade_district_sells_any_amounts():
    scene = building("trade_district", Scene().give(orirock=5, shard=1, oriron=2, pure=1))
    for good, amount in (("orirock", 2), ("shard", 1), ("oriron", 2), ("pure", 1)):
        scene.play("sell", good, amount=amount)
    assert scene.play("finish").stock() == {"orirock": 3, "gold": 6 + 3 + 8 + 15}


def test_industrial_district_is_cheaper_for_each_plain_colour():
    key = card("industrial_district")
    scene = Scene().offer(key).built({0: "red", 1: "red", 2: "blue"})
    scene.give(orirock=4, shard=3, gold=2).play("build", key, "resources")
    assert scene.stock() == {"orirock": 2}


def test_high_performance_power_facility_moves_the_city_and_marks_the_route():
    scene = building("high_performance_power_facility", Scene().put(1, "route_B1", "A-02"))
    scene.play("drive", target="A-02")
    assert (scene.held(), scene.held(1), scene.stock()) == (["B-02", "route_B1"], [], {})


def test_mining_shovel_takes_five_in_any_mix():
    scene = building("mining_shovel").play("gain", "oriron", amount=3)
    assert {move.amount for move in scene.offered("gain")} == {1, 2}
    assert scene.play("gain", "shard", amount=2).stock() == {"oriron": 3, "shard": 2}


def test_mercenary_hq_replaces_or_places():
    scene = building("mercenary_hq", Scene().put(1, "route_A1")).option(0)
    assert (scene.held(), scene.held(1), scene.decider) == (["route_A1"], [], 1)
    scene = building("mercenary_hq", Scene().put(1, "route_A1")).option(1).place("route_F1")
    assert (scene.held(), scene.held(1), scene.decider) == (["route_F1"], ["route_A1"], 1)


def test_escort_dispatch_center_places_two():
    scene = building("escort_dispatch_center").place("route_A1", "B-02")
    assert (scene.held(), scene.decider) == (["B-02", "route_A1"], 1)


def test_vehicle_depot_removes_then_moves_or_explores():
    scene = building("vehicle_depot", Scene().put(1, "route_A1").put(0, "route_B1")).option(0)
    scene.play("remove", "route_A1:1")
    assert not scene.offered("decline")
    assert (scene.move("route_B1", "route_A1").held(), scene.held(1)) == (["route_A1"], [])
    scene = building("vehicle_depot", Scene().give(gold=2).next_event("risky_mission")).option(1)
    scene.play("explore", target="C-02").play("confirm").option(1)
    assert (scene.held(), scene.stock()) == (["C-02"], {"shard": 4})


def test_corporation_office_triggers_an_effect_and_advances_nothing():
    scene = building("corporation_office", Scene(module=True).corporations(fusen_bank=1))
    assert (scene.stock(), scene.player().levels) == ({"gold": 8, "points": 1}, {"fusen_bank": 1})
