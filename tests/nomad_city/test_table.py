"""The map and the city, played by mouse."""

import pytest

from engines.nomad_city.state import Step
from tests.nomad_city.scenes import Scene, card


@pytest.fixture
def play(sit_down):
    def play(scene):
        mouse = sit_down(scene.start().match)
        mouse.lift_curtain()
        return mouse

    return play


def piece(mouse, id):
    return next(piece for piece in mouse.layout.pieces if piece.id == id)


def drawn(mouse, prefix):
    """What is in the scene, previews included, by the rest of its id."""
    pieces = (item.piece for item in mouse.view.table.items() if hasattr(item, "piece"))
    return {p.id.removeprefix(prefix): p.face for p in pieces if p.id.startswith(prefix)}


def payees(mouse):
    return {route: tag.content[-1].strip() for route, tag in drawn(mouse, "payee ").items()}


def test_influence_is_dragged_from_the_supply_to_a_lit_space(play):
    scene = Scene().put(1, "route_B1")
    mouse = play(scene)
    mouse.click("supply")
    assert "route_A1" in mouse.lit and not {"route_B1", "C-03"} & mouse.lit
    mouse.click("route_B1")
    assert mouse.sentence == "There is no free space on route A-02/B-02."
    mouse.drag("supply", "route_A1")
    assert scene.held() == ["route_A1"]


def test_each_move_of_a_redeployment_is_one_drag(play):
    scene = Scene().put(0, "route_A1", "route_B1").put(1, "route_F1")
    mouse = play(scene)
    mouse.click("route_F1:1")
    assert mouse.sentence == "That is not influence that you may move."
    mouse.drag("route_A1:0", "route_C1")
    mouse.wait().drag("route_B1:0", "route_C2")
    assert scene.held() == ["route_C1", "route_C2"]


def test_a_picked_action_lights_only_its_own_targets_and_takes_a_click(play):
    scene = Scene().give(gold=30, shard=3)
    mouse = play(scene)
    mouse.click("action special")
    assert "no City Style" in mouse.sentence
    mouse.click("action drive")
    assert mouse.lit == {"city", "A-02", "B-03", "C-01", "C-02"}
    mouse.click("supply")
    assert "picked another action" in mouse.sentence
    mouse.click("C-02")
    assert scene.player().city == "C-02"


def test_dragging_the_city_shows_the_influence_that_it_would_clear(play):
    scene = Scene().give(shard=3).deposit("C-02").put(1, "route_C2").put(0, "route_C2")
    mouse = play(scene)
    mouse.drag("city", "F-01")
    assert mouse.sentence == "Your city can move only to a site one route from B-02."
    mouse.click("city")
    mouse.hover("C-02")
    assert list(drawn(mouse, "going ")) == ["route_C2 0"]
    mouse.click("C-02")
    assert (scene.player().city, scene.held(1)) == ("C-02", [])


def test_a_choice_of_two_routes_shows_both_and_the_destination(play):
    scene = Scene().give(shard=3).put(1, "route_B2", "route_C2")
    mouse = play(scene)
    mouse.drag("city", "C-01")
    assert {key.split()[0] for key in drawn(mouse.wait(), "trail ")} == {"route_B2", "route_C2"}
    assert drawn(mouse, "destination")
    mouse.click("route_B2")
    assert scene.held(1) == ["route_C2"]


def test_hovering_over_a_site_shows_the_cheapest_path_and_who_is_paid(play):
    mouse = play(Scene().give(gold=4).put(1, "route_C2"))
    mouse.hover("C-03")
    assert mouse.sentence == "Explore C-03 for 4 Gold: 2 to Cobalt and 2 to the bank."
    assert payees(mouse) == {"route_C2": "Cobalt", "route_C1": "Bank"}
    assert set(drawn(mouse, "trail route_C2 ")) == {"B-02", "C-02"}
    assert piece(mouse, "toll to C-03").face.gold == 4
    mouse.click("F-01")
    assert mouse.sentence == "The Red Zone is closed until round 5."


def test_another_way_pays_somebody_else(play):
    scene = Scene().give(gold=2).put(1, "route_C2").put(2, "route_C2")
    mouse = play(scene)
    mouse.click("C-02")
    assert payees(mouse.wait()) == {"route_C2": "Cobalt"}
    mouse.press("Another way (1 of 2)")
    assert payees(mouse) == {"route_C2": "Vermilion"}
    mouse.press("Explore")
    assert (scene.stock(1), scene.stock(2)) == ({}, {"gold": 2})
    mouse.wait().click("option 0")
    assert scene.held() == ["C-02"]


def test_clicking_a_route_takes_the_path_over_it(play):
    scene = Scene().give(gold=4).put(1, "route_B1")
    mouse = play(scene)
    mouse.click("B-03")
    assert payees(mouse.wait()) == {"route_C2": "Bank"}
    mouse.click("route_B1")
    mouse.wait().click("route_A2")
    assert payees(mouse.wait()) == {"route_B1": "Cobalt", "route_A2": "Bank"}
    mouse.press("Explore")
    assert scene.stock(1) == {"gold": 2}


def collecting(gold):
    return (
        Scene()
        .give(gold=gold)
        .deposit("F-03", "mining_platform_wreckage")
        .put(0, "C-02", "F-03")
        .at(Step.COLLECT)
    )


def ticked(mouse):
    return {site for site, tick in drawn(mouse, "taken ").items() if tick.ticked}


def test_a_collection_comes_proposed_and_can_be_changed(play):
    scene = collecting(gold=20)
    mouse = play(scene)
    assert (ticked(mouse), payees(mouse)) == ({"B-02", "C-02"}, {"route_C2": "Bank"})
    mouse.click("F-03")
    mouse.click("C-02")
    assert ticked(mouse) == {"B-02", "F-03"}
    mouse.press("Collect")
    assert set(scene.told("collected", "sites")[0]) == {"B-02", "F-03"}
    assert scene.stock()["gold"] == 12


def test_a_collection_that_costs_too_much_cannot_be_confirmed(play):
    mouse = play(collecting(gold=2))
    mouse.click("F-03")
    assert mouse.sentence == "These tolls come to 8 Gold, and you have 2. Leave a site out."
    assert not any(gesture.primary for gesture in mouse.gestures)
    mouse.press("As proposed")
    mouse.drag("C-02", "rule out")
    assert ticked(mouse.wait()) == {"B-02"}


def test_a_chosen_route_that_serves_no_site_holds_no_gold(play):
    scene = collecting(gold=2)
    mouse = play(scene)
    mouse.click("route_B1")
    mouse.wait().click("C-02")
    mouse.press("Collect")
    assert set(scene.told("collected", "sites")[0]) == {"B-02", "C-02"}
    assert scene.told("toll_to_bank", "place") == ["route_C2"]


def test_a_second_click_takes_back_a_route_and_those_after_it(play):
    scene = collecting(gold=20)
    mouse = play(scene)
    for route in ("route_B2", "route_B1", "route_A2", "route_B1"):
        mouse.wait().click(route)
    assert list(drawn(mouse.wait(), "insisted ")) == ["route_B2"]
    mouse.press("Start again")
    assert scene.view.journey.payees == {}


def test_a_site_that_was_ruled_out_comes_back_by_a_click(play):
    scene = collecting(gold=2)
    mouse = play(scene)
    mouse.drag("C-02", "rule out")
    mouse.wait().click("C-02")
    mouse.press("Collect")
    assert set(scene.told("collected", "sites")[0]) == {"B-02", "C-02"}


def test_a_facility_is_built_by_one_drag_and_shows_what_it_would_complete(play):
    depot = card("industrial_district")
    scene = Scene().styles("supply_relay_station").offer(depot).give(gold=24)
    mouse = play(scene)
    assert piece(mouse, "cell:4").face.completing and not piece(mouse, "cell:0").face.completing
    mouse.click(depot)
    mouse.hover("cell:4")
    assert mouse.sentence.endswith("for 24 Gold, completing Supply Relay Station.")
    assert set(drawn(mouse, "completion ")) == {"4", "6", "8", "10"}
    mouse.click("cell:4")
    assert set(drawn(mouse.wait(), "ready ")) == {"4", "7"}
    mouse.click("declare supply_relay_station")
    assert sorted(scene.player().used) == [4, 7]


def test_paying_first_shows_the_new_market_card_before_the_space_is_chosen(play):
    district = card("industrial_district")
    scene = Scene().offer(district, card("administrative_district")).give(gold=24)
    mouse = play(scene)
    mouse.click(card("administrative_district"))
    assert "you are short of" in mouse.sentence
    mouse.click(f"{district} for gold")
    assert set(scene.state.market) <= set(drawn(mouse.wait(), "card "))
    mouse.click("cell:0")
    assert scene.player().cells[0] == district


def test_the_player_chooses_among_the_sets_that_meet_a_style(play):
    scene = Scene().styles("supply_relay_station").built({4: "yellow", 6: "yellow"})
    mouse = play(scene)
    mouse.click("declare supply_relay_station")
    mouse.press("Others (1 of 2)")
    mouse.press("Declare")
    assert sorted(scene.player().used) == [6, 7]


def test_region_control_follows_the_influence(play):
    mouse = play(Scene().put(1, "route_F1"))
    assert [piece(mouse, f"region {r}").face.controller for r in "ABDF"] == [
        "cobalt",
        "",
        "",
        "cobalt",
    ]
    mouse.drag("supply", "route_B1")
    mouse.wait().lift_curtain()
    assert piece(mouse, "region B").face.controller == "amber"


def test_passing_with_an_action_left_asks_first(play):
    scene = Scene()
    mouse = play(scene)
    mouse.press("Pass")
    assert (mouse.sentence, scene.decider) == ("You could still take a main action.", 0)
    mouse.press("Pass anyway")
    assert scene.decider == 1


def test_a_free_site_is_left_after_ticking_the_box_on_the_map(play):
    scene = Scene().give(orirock=5, shard=9, oriron=5)
    scene.state.queue, scene.state.first = [0], 0
    mouse = play(scene)
    mouse.click("standing order")
    assert piece(mouse.wait(), "standing order tick").face.ticked
    mouse.drag("supply", "route_A1")
    before = scene.stock()
    mouse.wait().click("B-02")
    mouse.wait().press("Collect")
    assert (scene.told("collected", "sites")[0], scene.stock()) == ((), before)


@pytest.mark.parametrize(
    ("verb", "reason"),
    [
        ("lift", "You have no influence that can move."),
        ("build", "There is no facility that you can pay for and lay."),
        ("drive", "you are short of"),
    ],
)
def test_a_closed_action_gives_the_rules_reason(play, verb, reason):
    mouse = play(Scene())
    mouse.click(f"action {verb}")
    assert reason in mouse.sentence
