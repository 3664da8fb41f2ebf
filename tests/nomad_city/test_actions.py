"""The main actions on the map, and the course of a turn and a round."""

from engines.nomad_city.rules.reach import open_places, why_not_occupy
from tests.nomad_city.scenes import BOX, Scene, card


def test_deploy_needs_a_free_space_on_a_route_or_an_explored_site_without_a_rival_city():
    scene = Scene().put(1, "route_A1")
    assert "no free space" in scene.refusal("place", "supply", "route_A1")
    assert "not been explored" in scene.refusal("place", "supply", "C-02")
    assert "docked at A-01" in scene.refusal("place", "supply", "A-01")
    allowed = [p for p in scene.state.influence if not why_not_occupy(scene.state, BOX, 0, p)]
    assert set(allowed) == set(open_places(scene.state, BOX, 0)) == scene.named("place")
    scene.place("B-02")
    assert (scene.held(), scene.player().markers, scene.decider) == (["B-02"], 28, 1)


def test_without_markers_nothing_is_placed_or_declared_but_exploring_is_legal():
    scene = Scene().built({6: "red"}).put(0, "route_C2").next_event("risky_mission")
    scene.player().markers = 0
    assert "no markers" in scene.refusal("place", "supply", "B-02")
    assert "no markers" in scene.refusal("declare", "military_industrial_zone", "cells:6+7")
    assert scene.play("explore", target="C-02").option(0).held() == ["route_C2"]


def test_redeploy_makes_up_to_two_moves_even_with_one_marker():
    scene = Scene().put(0, "route_A1").put(1, "route_B1")
    assert "may move" in scene.refusal("lift", "route_B1:1")
    scene.move("route_A1", "route_F1").move("route_F1", "route_E2")
    assert (scene.held(), scene.decider) == (["route_E2"], 1)
    scene = Scene().put(0, "route_A1").move("route_A1", "route_F1").play("decline")
    assert (scene.held(), scene.decider) == (["route_F1"], 1)


def test_explore_pays_the_opponent_of_the_players_choice():
    for payee in (1, 2):
        scene = Scene().give(gold=2).put(1, "route_C2").put(2, "route_C2")
        scene.next_event("risky_mission").play("explore", target="C-02")
        scene.play("travel", "route_C2", f"seat:{payee}").play("confirm").option(0)
        assert (scene.stock(), scene.stock(payee), scene.stock(3 - payee)) == (
            {"oriron": 3},
            {"gold": 2},
            {},
        )
        assert scene.held() == ["C-02"] and scene.view.deposits["C-02"] == {"shard": 1}


def test_explore_pays_the_bank_for_empty_routes_and_nothing_for_ones_own():
    scene = Scene().give(gold=3).put(0, "route_C2").put(1, "route_C2")
    assert "toll to D-01 is 4 Gold, and you have 3" in scene.refusal("explore", "", "D-01")
    assert "explored already" in scene.refusal("explore", "", "A-01")
    scene.play("explore", target="C-03").play("confirm")
    assert scene.told("toll_to_bank") == [{"place": "route_C1", "gold": 2}]
    assert scene.actors("toll_to_bank") == [0]
    assert (scene.stock(), scene.stock(1)) == ({"gold": 1}, {})


def test_a_path_never_leads_where_the_gold_runs_out():
    scene = Scene().give(gold=2).play("explore", target="C-02")
    assert scene.named("travel", "piece") == {"route_C2"}
    assert "outward" in scene.refusal("travel", "route_F1")


def test_city_movement_clears_the_route_explores_and_marks_the_site_left():
    scene = Scene().give(shard=3).put(1, "route_C2").put(2, "route_C2").next_event("risky_mission")
    scene.play("drive", target="C-02").option(0)
    assert (scene.player().city, scene.held(), scene.stock()) == ("C-02", ["B-02"], {"oriron": 3})
    assert [scene.player(seat).markers for seat in (1, 2)] == [29, 29]
    assert (scene.stock(1), scene.stock(2)) == ({}, {})


def test_city_movement_clears_only_opponents_on_the_chosen_route_and_the_site():
    scene = Scene().give(shard=3).put(1, "route_B2", "route_C2", "C-01").put(0, "route_B2", "C-01")
    scene.play("drive", target="C-01")
    assert scene.named("via", "piece") == {"route_B2", "route_C2"}
    scene.play("via", "route_B2")
    assert (scene.held(), scene.held(1)) == (["B-02", "C-01", "route_B2"], ["route_C2"])


def test_city_movement_is_refused_with_its_reason():
    scene = Scene().give(shard=2)
    assert "one route from B-02" in scene.refusal("drive", "city", "D-01")
    assert "docked at B-01" in scene.refusal("drive", "city", "B-01")
    assert "short of 1 Originium Shard" in scene.refusal("drive", "city", "C-02")


def test_b01_pays_nothing_to_a_city_that_arrives_later():
    scene = Scene(2).give(shard=3).deposit("B-01").play("drive", target="B-01")
    assert scene.stock() == {}


def test_quick_actions_come_before_and_after_the_one_main_action():
    scene = Scene().character("elysium").built({6: "red"}).reveal("strategy").play("gain")
    assert "used this round's Character" in scene.refusal("reveal", "character", "tactic")
    scene.place("B-02")
    assert "taken your main action" in scene.refusal("place", "supply", "route_A1")
    assert scene.play("declare").decider == 1


def test_a_round_has_two_turns_and_passes_the_first_player_marker():
    scene = Scene(first=0).start().to_next_round()
    assert scene.actors("passed") == [0, 1, 2, 0, 1, 2]
    assert (scene.state.first, scene.decider, scene.prompt) == (1, 1, "select")


def test_the_market_is_refilled_before_the_card_is_laid():
    key = card("industrial_district")
    scene = Scene().offer(key).give(gold=24).play("build", key, "gold")
    assert len(scene.view.market) == 6 and key not in scene.view.market
    assert scene.told("bought") == [{"card": key, "slot": 0}]
    assert scene.actors("bought") == [0]
    assert "holds a facility" in scene.refusal("lay", key, "cell:7")
    assert len(scene.offered("lay")) == 11


def test_the_market_shrinks_when_the_deck_runs_out():
    key = card("industrial_district")
    scene = Scene().offer(key).give(gold=24)
    scene.state.deck.clear()
    assert len(scene.build(key).state.market) == 5


def test_a_full_city_and_a_second_unique_facility_are_refused():
    first, second = "administrative_district-1", "administrative_district-2"
    scene = Scene().built({0: first}).offer(second).give(gold=30)
    assert "Unique" in scene.refusal("build", second, "gold")
    colours = ["red", "yellow", "blue"] * 4
    scene = Scene().offer(second).give(gold=30)
    scene.built({cell: colours[cell] for cell in range(12) if cell != 7})
    assert "full" in scene.refusal("build", second, "gold")
