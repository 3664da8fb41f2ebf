import pytest

import engines
from engines.arena import play_out
from engines.nomad_city.game import GAME
from tests import support
from tests.nomad_city.scenes import BOX, Scene, card


def take_turn(scene, level="normal"):
    bot, match = engines.bot(level, seed=1), scene.start().match
    support.play_until(match, lambda _: not match.decision or scene.decider != 0, bot.choose)
    return scene


def last_turn():
    scene = Scene(2, round=8).dock(0, "B-02").dock(1, "A-01")
    scene.state.queue = [0]
    return scene


@pytest.mark.parametrize("module", [False, True])
def test_both_levels_play_a_whole_game_and_beat_chance(module):
    match = support.new_match(GAME, 3, 5, {"corporations": module})
    play_out(match, [engines.bot(level, 1, budget=1) for level in ("normal", "easy", "random")])
    normal, easy, chance = match.result.scores
    assert support.audit(match) == [] and min(normal, easy) > chance


def test_normal_takes_a_region_with_its_last_action():
    scene = last_turn().put(1, "route_E1", "route_E2")
    assert take_turn(scene).view.regions["F"].controller == 0


def test_normal_lays_a_facility_to_complete_a_style_and_declares_it():
    scene = last_turn().styles("urban_expansion_zone").built({3: "blue", 4: "blue", 5: "red"})
    scene.offer(card("industrial_district")).give(gold=24)
    scene.state.market[1:] = []
    assert "urban_expansion_zone" in take_turn(scene).player().styles


def test_normal_reveals_a_character_first_when_that_pays_for_the_main_action():
    scene = last_turn().character("texas").offer(card("administrative_district")).give(gold=18)
    scene.player().markers = 0
    for site in BOX.boards[2].red_zone:
        scene.deposit(site)
    built = {BOX.cards[it].kind for it in take_turn(scene).player().cells if it}
    assert "administrative_district" in built


def test_normal_saves_a_character_for_the_last_word():
    scene = Scene(2, round=8).character("liskarm").put(1, "route_F1")
    assert take_turn(scene).cards.face_down == "liskarm"


def test_easy_uses_its_character_at_the_first_chance():
    scene = Scene(2, round=8).character("liskarm").put(1, "route_F1")
    assert take_turn(scene, "easy").cards.face_down is None
