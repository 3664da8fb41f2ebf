"""The computer seats' styles and variety, and the wins that none of them may miss."""

import pytest

import engines
from engines.arena import play_out
from engines.core.styles import Style
from engines.nomad_city.game import GAME
from tests.nomad_city.scenes import card, duel, turn_of

LEVELS = ("easy", "normal", "hard", "master")
STYLES = engines.styles(GAME.id)


def opening_verb(scene, level, style):
    return turn_of(scene, engines.bot(level, 1, 20, STYLES[style]))[0].verb


def a_refinery_for_sale():
    return duel(5, card("originium_refinery")).styles().give(orirock=1, shard=1, oriron=1)


def two_placements_to_hand():
    return duel(5).give(gold=2).declared("military_industrial_zone", 2)


def a_rival_to_replace():
    return duel(2).give(gold=2).declared("mobilization_support_system").put(1, "route_F1")


@pytest.mark.parametrize(
    ("style", "scene", "habit", "otherwise"),
    [
        ("builder", a_refinery_for_sale, "build", "place"),
        ("prospector", two_placements_to_hand, "explore", "special"),
        ("raider", a_rival_to_replace, "special", "explore"),
    ],
)
def test_a_style_shows_its_habit(style, scene, habit, otherwise):
    assert opening_verb(scene(), "normal", style) == habit
    assert opening_verb(scene(), "normal", "plain") == otherwise


@pytest.mark.parametrize("level", LEVELS)
def test_the_wanderer_drives_at_every_level(level):
    assert opening_verb(duel(2).give(shard=3, gold=2), level, "wanderer") == "drive"
    assert opening_verb(duel(2).give(shard=3, gold=2), level, "plain") == "explore"


def test_the_tollkeeper_takes_a_route_before_a_site():
    def placed(style):
        scene = duel(5).deposit("C-02", "risky_mission").deposit("B-03").deposit("C-01")
        return turn_of(scene.put(0, "route_C2"), engines.bot("normal", 1, 20, STYLES[style]))[0]

    assert placed("tollkeeper").target.startswith("route")
    assert not placed("plain").target.startswith("route")


@pytest.mark.parametrize("level", LEVELS)
def test_a_seat_can_be_made_to_save_its_facilities_for_level_two(level):
    def declared(leanings):
        scene = duel(2).built({3: "red", 6: "yellow", 4: "blue"})
        turn_of(scene, engines.bot(level, 1, 20, Style("keen", "Keen", "", leanings)))
        return scene.player().styles

    assert declared({}) and not declared({"level_two": 1, "spoilt": -4})


@pytest.mark.parametrize("level", LEVELS)
def test_seeds_vary_the_play(level):
    def opening(seed):
        scene = duel(8)
        scene.state.queue = [0, 1]
        return tuple(turn_of(scene, engines.bot(level, seed, 150)))

    assert len({opening(seed) for seed in range(4)}) > 1
    assert opening(1) == opening(1)


@pytest.mark.parametrize(("level", "style"), [*zip(LEVELS * 2, STYLES, strict=False)])
def test_a_win_that_takes_two_moves_together_is_played(level, style):
    """The seat wins only by drawing level in region E, where one move alone gains nothing."""
    scene = duel(8).put(0, "route_B1", "route_B2").give(points=14)
    for route in (
        "C1",
        "C2",
        "C2",
        "D1",
        "D1",
        "D2",
        "E1",
        "E1",
        "F1",
        "F2",
        "F3",
        "R1",
        "R2",
        "R3",
    ):
        scene.put(1, f"route_{route}")
    scene.state.queue = [0]
    match = scene.start().match
    play_out(match, [engines.bot(level, 1, 200, STYLES[style]), engines.bot("easy", 1)])
    assert match.result.scores == (17, 16)
