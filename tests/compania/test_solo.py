"""The solo manual: steps A to G, the characters and the targets."""

import pytest

from engines import Move
from engines.compania.state import Step
from tests import support
from tests.compania.scenes import BOX, at, begin, cubes, holdings, position, run, send
from tests.scene import pieces, refusal
from tests.support import events, prompt_of, state_of


def saboteurs(match):
    board = state_of(match).board
    return {space: area.cubes[1] for space, area in board.items() if area.cubes[1]}


def points(match):
    return match.view(0).solo.points


def opening(round=1, rolls=(), **own):
    return at(Step.OPEN_ROUND, 1, round=round - 1, rolls=rolls, **own)


def with_points(number, character="mechanic", **own):
    state = position(Step.OPEN_AREA, 1, options={"character": character}, **own)
    state.players[0].ledger.points = number
    return begin(state)


def test_a_one_of_two_tiles_is_placed_and_the_other_discarded():
    match = opening()
    first, second = pieces(match, "develop")
    state = state_of(run(match, f"develop {second}"))
    assert (state.board["1"].tile, state.solo.tile_discards) == (second, [first])


def test_a_in_round_8_the_last_tile_is_joined_by_one_of_the_discards():
    match = support.new_match("compania", 1)
    support.play_until(
        match, lambda match: (state_of(match).round, prompt_of(match)) == (7, "plan")
    )
    [last], discards = state_of(match).tiles, list(state_of(match).solo.tile_discards)
    first, second = pieces(support.play_to_prompt(match, "develop"), "develop")
    assert first == last and second in discards


@pytest.mark.parametrize(("round", "dice"), list(enumerate([3, 3, 3, 4, 4, 4, 5, 5, 5], 1)))
def test_b_each_column_with_a_tile_has_a_die(round, dice):
    match = run(opening(round, [1] * 5), "develop")
    assert saboteurs(match) == dict.fromkeys("AD147"[:dice], 2)


@pytest.mark.parametrize(
    ("face", "placed"),
    list(enumerate(["AA", "BB", "CC", "AB", "AC", "BC"], 1)),
)
def test_b_the_placement_table(face, placed):
    match = run(opening(1, [face, 1, 3]), "develop")
    assert saboteurs(match) == {"D": 2} | {space: placed.count(space) for space in placed}


def test_b_to_f_the_manuals_example():
    match = run(opening(1, [1, 4, 3, 6, 5, 1]), "develop")
    assert saboteurs(match) == {"A": 2, "D": 1, "E": 1}
    send(match, A=2, E=2, _1=1)
    assert events(match, "points_counted")[0].facts == {"points": 2}
    assert {space: cubes(match, space) for space in "ADE1"} == {
        "A": [(2, 0), (2, 0)],
        "D": [(0, 0), (1, 1)],
        "E": [(2, 0), (0, 1)],
        "1": [(0, 1), (2, 0)],
    }
    assert events(match, "points_confirmed")[0].facts == {"won": 1, "lost": 1, "points": 2}
    assert points(match) == 2


def revealed(on_f, rolls=(1, 1, 3)):
    """The second roll misses F unless `rolls` says otherwise."""
    state = position(Step.REVEAL, 1)
    state.board["F"].cubes = list(on_f)
    return begin(state, rolls)


@pytest.mark.parametrize(("there", "split"), [(1, (1, 0)), (2, (1, 1)), (3, (1, 2)), (5, (2, 3))])
def test_e_unopposed_saboteurs_put_half_on_the_gear(there, split):
    assert cubes(revealed((0, there)), "F")[1] == split


def test_e_opposed_saboteurs_all_go_on_the_gear():
    assert cubes(revealed((1, 5)), "F") == [(0, 1), (5, 0)]


@pytest.mark.parametrize(("on_f", "expected"), [((3, 2), 2), ((2, 2), 1), ((1, 2), 0), ((2, 0), 0)])
def test_c_and_f_count_cubes_from_earlier_rounds(on_f, expected):
    assert points(revealed(on_f)) == expected


@pytest.mark.parametrize(("own", "expected"), [(3, 1), (2, 0), (1, 0)])
def test_d_and_f_latecomers_count_only_in_f_and_points_stay_at_0_or_more(own, expected):
    match = revealed((own, 0), rolls=(1, 3, 3))
    assert events(match, "points_confirmed")[0].facts["points"] == expected


@pytest.mark.parametrize(
    ("good", "price", "expected"),
    [
        ("machines", 1, "1M"),
        ("electricity", 1, "1E"),
        ("kilogold", 1, "1kG"),
        ("crystal", 2, "1C"),
        ("cards", 2, "1card"),
        ("shipyard", 3, "1die"),
        ("labor", 3, "1worker"),
    ],
)
def test_g_prices(good, price, expected):
    match = run(with_points(5), f"gain {good}")
    assert (points(match), holdings(match)) == (5 - price, expected)


def test_g_comes_before_the_areas_and_nothing_is_carried_over():
    match = with_points(2, sole="A")
    assert refusal(match, Move("gain", "labor", amount=1)) == "That costs 3 points; you have 2."
    assert pieces(match, "use") == []
    assert (points(run(match, "decline")), pieces(match, "use")) == (0, ["A"])


# The price, any answer, what is gained in round 5, and the areas that are then counted.
CHARACTERS = {
    "mechanic": (3, "", "2M 2E", (0, 0)),
    "jeweler": (3, "", "2C", (0, 0)),
    "architect": (2, "discard", "1card", (0, 0)),
    "banker": (2, "", "5kG", (0, 0)),
    "admiral": (4, "", "1die 1worker", (0, 0)),
    "surveyor": (2, "", "", (1, 0)),
}


def test_every_character_has_a_test():
    assert CHARACTERS.keys() == BOX.characters.keys()


@pytest.mark.parametrize("character", CHARACTERS)
def test_character(character):
    price, script, expected, areas = CHARACTERS[character]
    match = with_points(9, character, round=5)
    assert pieces(match, "character") == [character]
    run(run(match, "character"), script)
    player = match.view(0).players[0]
    assert (points(match), holdings(match)) == (9 - price, expected)
    assert (player.controlled, player.solely) == areas


def test_sailove_cannot_reroll_the_saboteurs():
    match = run(opening(company="sailove"), "develop, confirm")
    assert (prompt_of(match), match.view(0).solo.saboteur_rolls) == ("company", 2)


@pytest.mark.parametrize(
    ("options", "target"),
    [
        ({"advanced": False}, 500),
        ({"advanced": True}, 600),
        ({"advanced": False, "target": 600}, 600),
        ({"advanced": True, "target": 500}, 500),
        ({"advanced": False, "target": 300}, 300),
        ({"advanced": True, "target": 400}, 400),
    ],
)
def test_the_target_must_be_passed_and_not_just_met(options, target):
    for score, winners in ((target, ()), (target + 1, (0,))):
        result = at(Step.SCORE, 1, round=9, options=options, has=f"{score - 4}kG").result
        assert (result.scores, result.winners) == ((score,), winners)
