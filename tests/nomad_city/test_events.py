import pytest

from tests.nomad_city.scenes import BOX, Scene

# Marker, then each option. Letters: orirock, shard, iron, pure, gold, victory points.
PRINTED = {
    "neutral_quarry": "1o: 3s | 2i 2g",
    "clearing_the_nest": "1i: 7g | 3s",
    "exposed_deposit": "1s: 4o | 3s",
    "rich_strata": "1o: 4o | 3s",
    "mining_settlement": "1s: 3s | 7g",
    "abandoned_pit": "1s: 2i 2g | 4o",
    "large_orirock_field": "1o: 5o | 4g 1v",
    "caves_and_ruins": "1o: 5o | 10g",
    "wastelander_village": "1o: 3o 1i | 4s",
    "rusthammer_territory": "1s: * | 10g | 4s",
    "information_exchange": "1s: * | 1o 3s | 3i",
    "risky_mission": "1s: 3i | 4s",
    "oriron_mining_rights": "1i: 3o 1i | 13g",
    "hostile_ecosystem": "1i: 3i | 2o 1v",
    "oriron_rich_area": "1i: 3i | 2s 5g",
    "deserted_mine": "1s: 3i | 4s",
    "haven_amid_danger": "2o: 6s | 7o | *",
    "rift_vein": "1p: 1i 1p | 3o 3s",
    "mining_platform_wreckage": "1i: 4i 5g | 4o 3s",
    "highly_polluted_environment": "2o: 2o 2s 2i | 18g | 1p 4g",
    "deep_deposit": "1p: 1o 1p | 3s 2i | 18g",
    "geological_treasure": "1p: 1s 1p | 3o 3i",
    "caves_and_ruins_module": "1o: 5o | 10g | *",
    "mining_platform_wreckage_module": "1i: * | 4o 3s | 4i 5g",
}
LETTERS = dict(zip("osipgv", ["orirock", "shard", "oriron", "pure", "gold", "points"], strict=True))
SITES = {"green": "C-01", "yellow": "C-02", "red": "F-02"}


def goods(text):
    return {LETTERS[lot[-1]]: int(lot[:-1]) for lot in text.split()}


def exploring(event):
    scene = Scene(4, module=True, round=4).put(0, "route_C2", "route_R7", "route_E1")
    return scene.next_event(event), SITES[BOX.events[event].terrain]


def drawn(event, **stock):
    scene, site = exploring(event)
    return scene.corporations(fusen_bank=0, hydebro=0).give(**stock).play("explore", target=site)


@pytest.mark.parametrize("event", BOX.events)
def test_each_event_marks_its_site_and_pays_one_option(event):
    marker, _, options = PRINTED[event].partition(": ")
    assert len(BOX.events[event].options) == len(options.split(" | "))
    for index, option in enumerate(options.split(" | ")):
        if option != "*":
            scene, site = drawn(event).option(index), SITES[BOX.events[event].terrain]
            assert (scene.stock(), scene.view.deposits[site]) == (goods(option), goods(marker))
            assert site in scene.held()


@pytest.mark.parametrize(
    ("event", "index", "theirs"),
    [("oriron_mining_rights", 1, {"oriron": 1}), ("deep_deposit", 2, {"gold": 3})],
)
def test_some_options_pay_the_opponents_too(event, index, theirs):
    scene = drawn(event).option(index)
    assert [scene.stock(seat) for seat in (1, 2, 3)] == [theirs] * 3


def test_rusthammer_territory_sells_a_placement():
    poor = drawn("rusthammer_territory", gold=3)
    assert "short of 1 Gold" in poor.refusal("option", "rusthammer_territory", "", 0)
    scene = drawn("rusthammer_territory", gold=4).option(0).place("route_G1")
    assert scene.stock() == {} and {"route_G1", "C-02"} <= set(scene.held())


def test_information_exchange_places_on_a_route_at_the_site():
    scene = drawn("information_exchange").option(0)
    assert scene.named("place") == {"route_C1", "route_C2"}
    assert "a route that touches" in scene.refusal("place", "supply", "C-02")


def test_haven_amid_danger_places_on_or_beside_the_site():
    scene = drawn("haven_amid_danger").option(2)
    assert scene.named("place") == {"F-02", "route_D2", "route_E1", "route_F2", "route_R5"}
    assert scene.place("F-02").held().count("F-02") == 2 and scene.stock() == {"gold": 6}


def test_the_modules_caves_and_ruins_buys_a_level():
    scene = drawn("caves_and_ruins_module", oriron=1).option(2).play("advance", "fusen_bank")
    assert (scene.stock(), scene.player().levels["fusen_bank"]) == ({}, 1)


def test_the_modules_wreckage_costs_a_point_even_below_zero():
    scene = drawn("mining_platform_wreckage_module").option(0).play("advance", "fusen_bank")
    assert scene.stock() == {"points": -1, "gold": 8}


@pytest.mark.parametrize(
    ("event", "may"), [("rusthammer_territory", True), ("risky_mission", False)]
)
def test_an_option_with_a_price_may_be_picked_and_not_paid_for(event, may):
    scene = Scene().give(gold=30).next_event(event).start()
    sites = BOX.boards[3].sites
    site = next(s for s in scene.named("explore") if sites[s].terrain is BOX.events[event].terrain)
    before = scene.play("explore", target=site).play("confirm").stock()
    assert bool(scene.offered("decline")) == may
    if may:
        assert (scene.play("decline").stock(), scene.held()) == (before, [site])
