"""Positions that `master` gets right only by its evaluation, or only by its search."""

from msgspec.structs import replace

import engines
from engines.ai.master import shipped_generation
from engines.arena import play_out
from engines.nomad_city.ai.master import Master
from engines.nomad_city.game import GAME
from tests import support
from tests.nomad_city.scenes import card, duel, turn_of
from training.duel import TrialBot


def master(budget, zeroed=False):
    generation = shipped_generation(GAME.id)
    if zeroed:
        weights = {mode: replace(it, features={}) for mode, it in generation.weights.items()}
        generation = replace(generation, weights=weights)
    return TrialBot(Master(generation), 1, budget, variety=0)


def test_it_adds_a_third_marker_before_it_takes_the_action_that_counts_them():
    def placed(bot):
        scene = duel(3).declared("military_industrial_zone", 2).built({0: "red", 1: "yellow"})
        turn_of(scene, bot)
        return len(scene.held())

    assert placed(master(1)) == 3
    assert placed(master(1, zeroed=True)) < 3


def test_it_finishes_a_level_two_pattern():
    def declared(bot):
        scene = duel(8, card("mercenary_hq")).styles("originium_industrial_hub").give(gold=18)
        scene.state.queue = [0, 1]
        turn_of(scene.built({3: "blue", 6: "red", 9: "yellow", 10: "yellow"}), bot)
        return list(scene.player().styles)

    assert declared(master(1)) == ["originium_industrial_hub"]
    assert declared(master(1, zeroed=True)) == []


def test_it_keeps_out_of_the_way_of_a_city_that_has_the_last_word():
    def placed(bot):
        scene = duel(8).dock(1, "F-02").put(1, "route_E1").put(0, "route_E2").give(1, shard=3)
        scene.state.queue = [0, 1]
        return turn_of(scene, bot)[0].target

    assert placed(master(1)) == "route_E2"
    assert placed(master(200)) != "route_E2"


def test_it_plays_a_whole_game_of_three_with_the_module_on_the_least_budget():
    match = support.new_match(GAME, 3, 5, {"corporations": True})
    play_out(match, [master(1), engines.bot("random", 1), engines.bot("random", 2)])
    assert support.audit(match) == [] and match.result.winners == (0,)
