"""What the table is promised is what the rules then do."""

import pytest

from engines.core.chance import Chance
from engines.nomad_city import previews
from engines.nomad_city.game import GAME
from engines.nomad_city.tolls import Leg
from engines.nomad_city.wording import describe
from tests import support
from tests.conformance.test_play import assert_worded
from tests.nomad_city.scenes import BOX, Scene, card
from tests.scene import offered, play


def tolls_paid(match, since):
    told = [event for event in support.events(match)[since:] if event.kind.startswith("toll_to")]
    return {(e.facts["place"], e.facts["gold"], e.facts.get("payee")) for e in told}


def tolls_of(haul):
    return {(leg.route, leg.toll, leg.payee) for leg in haul.legs if leg.toll}


def moments(prompt, games=4):
    for seed in range(games):
        match = support.new_match(GAME, 2 + seed % 3, seed, {"corporations": bool(seed % 2)})
        pick = support.at_random(seed)
        while match.decision is not None:
            if support.prompt_of(match) == prompt:
                yield match, match.view(match.decision.seat)
            match.play(pick(match))


def test_the_cheapest_path_avoids_opponents_and_pays_the_one_behind():
    scene = Scene().give(gold=8).give(1, points=5).put(1, "route_C2").put(2, "route_C2").start()
    assert previews.path(scene.view, BOX, "C-01").legs == (Leg("route_B2", 2, None),)
    first, second = previews.paths(scene.view, BOX, "C-02")
    assert (first.legs, second.legs) == ((Leg("route_C2", 2, 2),), (Leg("route_C2", 2, 1),))
    assert [haul.toll for haul in previews.paths(scene.view, BOX, "B-03")] == [2, 2, 4, 6]


def test_every_previewed_path_plays_as_shown():
    chance, alternatives = Chance(0), 0
    for match, view in moments("turn"):
        gold = view.players[view.seat].stock["gold"]
        if sites := [move.target for move in offered(match, "explore")]:
            site = chance.pick(sites)
            hauls = previews.paths(view, BOX, site)
            assert hauls[0].toll == min(haul.toll for haul in hauls) <= gold
            for haul in (hauls[0], chance.pick(hauls)):
                twin = support.twin(match)
                play(twin, "explore", target=site)
                asked = twin.view(view.seat)
                for move in previews.settle_moves(asked, BOX, haul) if asked.journey else ():
                    twin.play(move)
                assert support.prompt_of(twin) == "event"
                assert tolls_paid(twin, len(support.events(match))) == tolls_of(haul)
                alternatives += haul != hauls[0]
    assert alternatives > 30


def test_every_previewed_collection_plays_as_shown():
    chance, changed = Chance(0), 0
    for match, view in moments("collect"):
        sites = [site for site in previews.yields(view) if chance.below(4)]
        hauls = [previews.proposal(view, BOX), previews.network(view, BOX, sites)]
        for haul in hauls:
            if haul.toll > view.players[view.seat].stock["gold"]:
                assert haul is not hauls[0]
                continue
            twin, since = support.twin(match), len(support.events(match))
            for move in previews.settle_moves(view, BOX, haul):
                twin.play(move)
            collected = next(e for e in support.events(twin)[since:] if e.kind == "collected")
            assert collected.facts["sites"] == haul.sites
            assert collected.facts["goods"][1::2] == tuple(previews.harvest(view, haul).values())
            assert tolls_paid(twin, since) == tolls_of(haul)
            changed += haul != hauls[0]
    assert changed > 30


def test_any_insisted_route_can_be_released():
    released = 0
    for prompt in ("path", "collect"):
        for match, view in moments(prompt, games=2):
            chosen = list(view.journey.payees)
            for index, route in enumerate(chosen[:3]):
                twin = support.twin(match)
                for move in previews.release_moves(view.journey, route):
                    twin.play(move)
                journey = twin.view(view.seat).journey
                assert list(journey.payees) == chosen[:index]
                assert journey.skipped == view.journey.skipped
                released += 1
    assert released > 30


def test_the_city_shows_what_is_declarable_and_what_a_card_would_complete():
    scene = Scene().styles("mobilization_support_system", "military_industrial_zone")
    view = scene.built({6: "yellow"}).start().view
    assert previews.declarable(view, BOX) == {"military_industrial_zone": ((6, 7),)}
    completed = previews.completed_by(view, BOX, card("vehicle_depot"))
    assert completed[8] == {
        "mobilization_support_system": ((6, 7, 8),),
        "military_industrial_zone": ((7, 8),),
    }
    assert completed[0] == {} and 7 not in completed


def test_quotes_say_what_is_missing():
    view = Scene().built({0: "red"}).give(orirock=1, shard=3, gold=24).start().view
    quotes = previews.quotes(view, BOX, card("industrial_district"))
    assert (quotes["resources"].missing, quotes["resources"].affordable) == ({"orirock": 2}, False)
    assert (quotes["gold"].cost, quotes["gold"].affordable) == ({"gold": 24}, True)


def test_a_city_move_shows_what_each_route_clears():
    view = Scene().put(1, "route_B2", "C-01").put(0, "route_C2").start().view
    assert previews.cleared(view, BOX, "C-01") == {
        "route_B2": [("route_B2", 1), ("C-01", 1)],
        "route_C2": [("C-01", 1)],
    }


def test_a_spectator_must_name_a_seat():
    view = Scene().start().match.view(None)
    with pytest.raises(ValueError, match="needs a seat"):
        previews.path(view, BOX, "A-02")
    assert previews.path(view, BOX, "A-02", seat=1).toll == 2


def test_every_card_is_described_in_words():
    texts = [describe.facility(BOX, each) for each in BOX.facilities.values() if each.entry]
    texts += [
        option for each in BOX.events.values() for option in describe.event_options(BOX, each)
    ]
    texts += [describe.style(BOX, each) for each in BOX.styles.values()]
    texts += [describe.character(BOX, each) for each in BOX.characters.values()]
    texts += [
        describe.level(BOX, level, number, department)
        for each in BOX.corporations.values()
        for number, level in enumerate(each.levels, 1)
        for department in (None, *BOX.departments)
    ]
    assert_worded(texts)
    assert "1 Originium Shard and 3 in any mix of Orirock and Oriron" in " ".join(texts)
