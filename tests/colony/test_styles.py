"""Each style shows its habit where a plain seat would not, and seeds vary the play."""

import pytest

import engines
from engines.colony.vocabulary import END_TURN
from tests import support
from tests.colony.scenes import scene, seat

# A style's cards, its dice and its rival's cards, and then what it does with them.
HABITS = {
    "industrialist": (
        "fallout_shelter supply_exchange+ barricade+",
        "s1 s2 s3 s3 s4 s4 s4",
        "gmo_farm+ uranium_mine+",
        "fiber_mill",
    ),
    "survivalist": (
        "",
        "s1 s1 s1 s1 s4 s6",
        "gmo_farm+ gmo_farm+ fiber_mill barricade+ protein_lab+",
        "fallout_shelter",
    ),
    "salvager": (
        "barricade+ supply_exchange+",
        "s1 s2 s2 s3 s3 s4",
        "uranium_mine+ barricade+ gmo_farm",
        "a discard",
    ),
    "hoarder": (
        "upgrade+",
        "s1 s2 s3 s4 s5",
        "fiber_mill uranium_mine+ gmo_farm+ protein_lab+",
        "warehouse",
    ),
    "raider": (
        "",
        "s1 s1 s5 s5 s5",
        "uranium_mine+ uranium_mine+ fiber_mill barricade+ gmo_farm+",
        "pirate",
    ),
    "merchant": (
        "",
        "s3 s3 s3 s5 s5 s5 s6",
        "gmo_farm+ protein_lab+ uranium_mine+ barricade+",
        "hospitality_suite",
    ),
}
DEFENSES = (
    "barricade force_field production_shield stockpile infrastructure prize_safe fort_antonia"
)


def deeds(level, style, cards, dice, rival, seed=1, stacks=""):
    table = scene(seat(cards, dice), seat(rival), stacks=stacks)
    bot = engines.bot(level, seed, 60, engines.styles("colony")[style])
    while (move := bot.choose(table.match)) != END_TURN:
        table.match.play(move)
    turn = support.state_of(table.match).turn
    return (*turn.built, *turn.upgraded, *(["a discard"] if turn.discarded else []))


@pytest.mark.parametrize(
    ("level", "style"),
    [
        *(("normal", style) for style in engines.styles("colony") if style != "plain"),
        *(
            (level, style)
            for level in ("easy", "hard", "master")
            for style in ("raider", "merchant")
        ),
        ("easy", "salvager"),
    ],
)
def test_a_style_does_what_a_plain_seat_does_not(level, style):
    *position, habit = HABITS[style]
    assert habit in deeds(level, style, *position)
    assert habit not in deeds(level, "plain", *position)


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "master"])
def test_seeds_vary_the_choice_between_purchases_that_are_as_good(level):
    position = "fallout_shelter+ " * 3, "u3 u5 u5", "fallout_shelter+ " * 3
    assert len({deeds(level, "plain", *position, seed, DEFENSES) for seed in range(8)}) > 1
