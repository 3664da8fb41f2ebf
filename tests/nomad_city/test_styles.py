import pytest

from tests.nomad_city.scenes import BOX, Scene, card

B, Y, R = "blue", "yellow", "red"
STAIRS_A = {0: B, 3: R, 4: B, 6: Y, 7: Y, 8: R}
STAIRS_B = {0: Y, 3: R, 4: Y, 6: B, 7: B, 8: R}
PRINTED = {
    "military_industrial_zone": (2, {0: Y, 1: R}),
    "supply_relay_station": (2, {0: R, 1: Y}),
    "mobilization_support_system": (3, {0: Y, 1: Y, 2: R}),
    "composite_power_system": (3, {0: Y, 3: R, 4: Y}),
    "originium_industrial_hub": (6, STAIRS_A),
    "efficient_mobility_management_system": (7, STAIRS_B),
    "urban_expansion_zone": (5, {1: Y, 3: B, 4: B, 5: R}),
    "pioneer_outpost": (2, {1: Y, 3: B}),
    "core_commercial_district": (3, {0: B, 1: B, 2: R}),
    "large_corporate_park": (3, {0: B, 3: R, 4: B}),
    "garrison_district": (6, STAIRS_A),
    "pioneer_command_hub": (7, STAIRS_B),
}


def city(style, cells):
    """The multicoloured tower stays in its cell, and stands for any colour."""
    built = {cell: colour for cell, colour in cells.items() if cell != 7}
    return Scene(module=True).styles(style).built(built).start()


def spelled(cells):
    return "cells:" + "+".join(map(str, sorted(cells)))


def special(style, markers=1):
    return Scene(module=True).styles().declared(style, markers)


@pytest.mark.parametrize("style", BOX.styles)
def test_each_style_is_declared_once_with_its_pattern(style):
    points, cells = PRINTED[style]
    scene = city(style, cells).play("declare", style, spelled(cells))
    player = scene.player()
    assert (player.stock["points"], player.markers, player.used) == (points, 28, sorted(cells))
    assert "unused facilities" in scene.refusal("declare", style, spelled(cells))


def test_a_pattern_may_be_turned_but_not_mirrored():
    turned, mirrored = {0: B, 3: B, 4: Y, 6: R}, {0: R, 3: B, 4: Y, 6: B}
    assert spelled(turned) in city("urban_expansion_zone", turned).named("declare")
    assert spelled(mirrored) not in city("urban_expansion_zone", mirrored).named("declare")


def test_supply_relay_station_pays_at_every_declaration():
    scene = city("supply_relay_station", {0: B, 1: Y, 9: R, 10: Y})
    scene.play("declare", target="cells:0+1").play("declare", target="cells:9+10")
    assert scene.stock() == {"orirock": 2, "shard": 2, "oriron": 2, "points": 4}
    assert "no special action" in scene.refusal("special", "supply_relay_station")


def test_a_level_one_action_comes_back_each_round():
    style = "mobilization_support_system"
    assert "not declared" in Scene().refusal("special", style)
    scene = special(style).put(1, "route_A1").play("special", style)
    assert (scene.held(), scene.held(1)) == (["route_A1"], [])
    assert "this round" in scene.to_own_turn().refusal("special", style)
    assert scene.to_next_round().to_own_turn().offered("special")


def test_a_level_two_action_has_two_uses_whatever_the_markers():
    style = "originium_industrial_hub"
    scene = special(style, markers=2).give(gold=18).start()
    for left in (1, 0):
        scene.play("special", style)
        assert scene.view.players[0].styles[style].uses_left == left
        scene.to_next_round().to_own_turn()
    assert "none left" in scene.refusal("special", style)


def test_a_barring_action_and_a_character_never_share_a_turn():
    style = "originium_industrial_hub"
    scene = special(style).character("tin_man").give(gold=6).reveal("strategy")
    assert "cannot share a turn" in scene.refusal("special", style)
    assert scene.play("finish").to_own_turn().offered("special")
    scene = special(style).character("tin_man").give(gold=6).play("special", style)
    assert "bars Characters" in scene.refusal("reveal", "character", "strategy")
    assert scene.play("finish").to_own_turn().offered("reveal")


@pytest.mark.parametrize(("markers", "placed"), [(1, 1), (2, 2), (4, 3)])
def test_military_industrial_zone(markers, placed):
    scene = special("military_industrial_zone", markers).play("special")
    scene.idle(lambda: scene.decider == 1)
    assert len(scene.held()) == placed


def test_composite_power_system():
    style = "composite_power_system"
    assert "short of" in special(style).give(shard=1, orirock=2).refusal("special", style)
    scene = special(style).give(shard=1, orirock=2, oriron=2).deposit("A-02").play("special")
    assert [move.amount for move in scene.offered("pay")] == [1, 2]
    scene.play("pay", amount=1).play("drive", target="A-02")
    assert (scene.stock(), scene.held()) == ({"oriron": 1}, ["B-02", "route_B1"])


def test_originium_industrial_hub_gives_two_main_actions_special_or_not():
    scene = special("originium_industrial_hub").declared("military_industrial_zone").give(gold=6)
    scene.play("special", "originium_industrial_hub").place("route_A1")
    scene.play("special", "military_industrial_zone").place("route_B1")
    assert (scene.held(), scene.stock(), scene.decider) == (["route_A1", "route_B1"], {}, 1)


def test_efficient_mobility_management_system():
    scene = special("efficient_mobility_management_system").give(shard=3)
    scene.deposit("A-02").deposit("A-03").play("special")
    scene.play("drive", target="A-02").play("drive", target="A-03")
    assert (scene.player().city, scene.held(), scene.stock()) == ("A-03", ["A-02", "B-02"], {})


def test_urban_expansion_zone_builds_from_the_deck():
    key = card("originium_refinery", "yellow")
    scene = special("urban_expansion_zone").offer().give(gold=10)
    scene.state.deck.remove(key)
    scene.state.buried.append(key)
    market = list(scene.state.market)
    assert not scene.play("special").named("build", "piece") & set(market)
    scene.build(key)
    assert (scene.stock(), scene.state.market) == ({"shard": 6, "points": -1}, market)


def test_pioneer_outpost():
    scene = special("pioneer_outpost", markers=2).play("special")
    assert scene.held() == ["B-02", "B-02"]
    scene.move("B-02", "route_F1").move("B-02", "route_F2")
    assert (scene.held(), scene.decider) == (["route_F1", "route_F2"], 1)


def test_core_commercial_district():
    style = "core_commercial_district"
    scene = special(style).declared("military_industrial_zone").play("special", style).option(0)
    assert "cannot be a special" in scene.refusal("special", "military_industrial_zone")
    scene.place("route_A1")
    assert (scene.stock(), scene.held(), scene.decider) == ({"gold": 4}, ["route_A1"], 1)


def test_large_corporate_park_takes_each_levels_reward():
    scene = special("large_corporate_park").corporations(raythean=1, hydebro=0).play("special")
    scene.play("advance", "raythean")
    assert (scene.player().levels, scene.stock()) == ({"raythean": 3, "hydebro": 0}, {"points": 1})


def test_garrison_district_chooses_twice_with_repeats():
    def garrison():
        scene = special("garrison_district").put(1, "route_A1", "route_B1")
        return scene.give(orirock=2, oriron=1).play("special")

    scene = garrison().option(1).place("route_F1").option(1).place("route_F2")
    assert (scene.held(), scene.player().stock["shard"]) == (["route_F1", "route_F2"], 2)
    scene = garrison().option(0).play("replace", "route_A1:1")
    assert not scene.offered("option", amount=0)
    scene.option(2).play("remove", "route_B1:1")
    assert (scene.held(), scene.held(1), scene.stock()) == (["route_A1"], [], {"oriron": 2})


def test_pioneer_command_hub_gives_a_plain_action_and_both_sides():
    scene = special("pioneer_command_hub").declared("military_industrial_zone").character("tin_man")
    scene.play("special", "pioneer_command_hub")
    assert "cannot be a special" in scene.refusal("special", "military_industrial_zone")
    assert scene.reveal("strategy").prompt == "other_side"
    assert scene.play("accept").place("route_A1").decider == 1
