"""Resource Collection, and tolls against a search of every set of routes."""

from itertools import combinations

import pytest

from engines.core.chance import Chance
from engines.nomad_city import previews
from engines.nomad_city.state import Step
from engines.nomad_city.tolls import Roads
from tests.nomad_city.scenes import BOX, Scene


def joined(board, city, routes):
    sites = {city}
    while more := [r for r in routes if sites & set(board.routes[r].sites)]:
        sites.update(site for route in more for site in board.routes[route].sites)
        routes = [route for route in routes if route not in more]
    return sites


def brute_force(board, influence, highways, city, sites):
    """The fewest tolls that join the sites, and the fewest of those that can go to opponents."""
    free = [route for route in board.routes if 0 in influence[route] or route in highways]
    tolled = [route for route in board.routes if route not in free]
    for count in range(len(tolled) + 1):
        enough = [
            paid
            for paid in combinations(tolled, count)
            if joined(board, city, [*free, *paid]).issuperset(sites)
        ]
        if enough:
            return count, min(sum(bool(influence[route]) for route in paid) for paid in enough)
    raise AssertionError("the map is not connected")


def random_map(board, chance):
    influence, highways = dict.fromkeys(board.spaces, ()), []
    for key, route in board.routes.items():
        if chance.below(12) == 0:
            highways.append(key)
        else:
            influence[key] = tuple(chance.below(3) for _ in range(chance.below(route.spaces + 1)))
    sites = list(board.sites)
    return (
        influence,
        highways,
        chance.pick(sites),
        [chance.draw(sites) for _ in range(chance.roll(7))],
    )


@pytest.mark.parametrize("players", [3, 4])
def test_tolls_equal_a_brute_force_search(players):
    board, chance, seen = BOX.boards[players], Chance(players), set()
    for _ in range(100):
        influence, highways, city, sites = random_map(board, chance)
        roads = Roads(board, influence, highways, 0, city, 2)
        for haul in (roads.network(sites), roads.path(sites[0])):
            tolls, to_rivals = brute_force(board, influence, highways, city, haul.sites)
            assert haul.toll == 2 * tolls
            assert sum(leg.payee is not None for leg in haul.legs) == to_rivals
            assert joined(board, city, [leg.route for leg in haul.legs]).issuperset(haul.sites)
            seen.add(tolls)
    assert seen >= set(range(6))


def rulebook_example(gold):
    scene = Scene().dock(0, "D-03", "oriron_rich_area").give(gold=gold)
    scene.deposit("B-03", "large_orirock_field").deposit("E-01", "risky_mission")
    return scene.put(0, "B-03", "E-01").at(Step.COLLECT).start()


def test_a_forked_route_is_paid_once():
    scene = rulebook_example(gold=2)
    assert scene.match.label(scene.offered("confirm")[0]).endswith("for 2 Gold")
    assert scene.play("confirm").stock() == {"orirock": 1, "shard": 1, "oriron": 1}


def test_a_player_may_keep_the_toll_and_collect_less():
    scene = rulebook_example(gold=2).play("skip", "B-03").play("skip", "E-01").play("confirm")
    assert scene.stock() == {"oriron": 1, "gold": 2}


def test_a_site_whose_toll_cannot_be_paid_is_not_proposed():
    assert rulebook_example(gold=1).play("confirm").stock() == {"oriron": 1, "gold": 1}


def free_oriron(**how):
    return Scene(**how).dock(0, "D-03", "oriron_rich_area").at(Step.COLLECT)


def test_a_free_site_may_be_left_so_that_elysium_names_its_resource():
    scene = free_oriron().give(orirock=1, shard=5).start()
    assert scene.told("collected", "sites")[0] == ("D-03",), "a tie for the fewest is enough"
    scene = free_oriron().give(shard=5).start()
    scene.play("skip", "D-03").play("confirm").idle(lambda: scene.state.step is Step.SELECT)
    scene.idle(lambda: scene.decider == 0).play("select", "elysium").to_own_turn()
    assert scene.reveal("strategy").play("gain", "oriron").stock() == {"shard": 5, "oriron": 4}


@pytest.mark.parametrize(
    ("scene", "asked"),
    [
        (lambda: free_oriron(), True),
        (lambda: free_oriron().give(oriron=1), False),
        (lambda: free_oriron(round=8), False),
        (lambda: free_oriron().discarded("elysium"), False),
        (lambda: free_oriron().discarded("elysium").character("texas"), True),
    ],
    ids=["at hand", "not the fewest", "last round", "discarded", "about to return"],
)
def test_a_free_collection_is_asked_about_only_if_it_could_steer_elysium(scene, asked):
    assert scene().start().actors("collected")[:1] == ([] if asked else [0])


def test_a_player_may_ask_to_choose_every_collection_and_way():
    scene = Scene().give(gold=4, orirock=5, shard=9, oriron=5).put(0, "route_C2").start()
    assert scene.match.asides(1) == ()
    scene.play("ask_always", aside_of=0).play("explore", target="C-02")
    assert scene.prompt == "path" and scene.offered("travel")
    scene.play("confirm").idle(lambda: (scene.prompt, scene.decider) == ("collect", 0))
    before = scene.stock()
    assert scene.play("skip", "B-02").play("skip", "C-02").play("confirm").stock() == before
    scene.to_own_turn().play("ask_if_needed", aside_of=0)
    assert not scene.view.players[0].always_asked


def test_a_site_yields_once_and_a_double_marker_yields_two():
    scene = Scene(round=5).dock(0, "F-02", "haven_amid_danger").put(0, "F-02", "F-02")
    assert scene.at(Step.COLLECT).play("confirm").stock() == {"orirock": 2}


def test_tolls_received_cannot_be_spent_in_the_same_collection():
    scene = Scene().give(gold=2).put(0, "C-02").put(1, "route_C2", "A-02")
    scene.at(Step.COLLECT).play("confirm").idle(lambda: scene.state.step is Step.SELECT)
    assert (scene.actors("collected")[1], scene.told("collected", "sites")[1]) == (1, ("A-01",))
    assert scene.player(1).stock["gold"] == 2


def test_a_highway_is_free_to_all():
    scene = Scene(module=True).deposit("C-02", "oriron_rich_area").put(0, "C-02")
    scene.state.highways.append("route_C2")
    scene.at(Step.COLLECT).play("confirm")
    assert scene.told("collected", "sites")[0] == ("B-02", "C-02")


@pytest.mark.parametrize(("round", "sites"), [(7, ("B-02",)), (8, ("B-02", "D-01"))])
def test_a_site_that_costs_more_than_it_yields_is_proposed_only_at_the_end(round, sites):
    scene = Scene(round=round).give(gold=20).deposit("D-01", "risky_mission").put(0, "D-01")
    assert previews.proposal(scene.at(Step.COLLECT).start().view, BOX).sites == sites


def test_a_route_that_serves_no_chosen_site_is_not_paid_for():
    scene = Scene().give(gold=4).put(0, "C-02").put(1, "route_B1").at(Step.COLLECT)
    scene.play("travel", "route_B1").play("confirm")
    assert (scene.player().stock["gold"], scene.player(1).stock["gold"]) == (2, 0)
