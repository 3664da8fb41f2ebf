"""Crowded tables at 1366x768."""

from itertools import combinations, pairwise

import pytest

from desktop.games.compania.faces.cards import CARD, Thumbnail
from engines.compania.state import Step
from tests import cases
from tests.compania.scenes import at, run
from tests.table.inspection import lines_of
from tests.table.positions import layout_at_rest, on_screen

LAPTOP = 1366, 768


def test_rivals_buildings_are_large_enough_to_see_and_show_their_extensions(qapp):
    match = cases.load("compania-six-r8")
    with on_screen(match) as resized:
        view = resized(LAPTOP).view
        pieces = {piece.id: piece for piece in view.layout_shown.pieces}
        levels = []
        for rival in match.view(0).players[1:]:
            for stack in rival.stacks:
                piece = pieces[f"rival {rival.seat} {stack.cards[0]}"]
                assert isinstance(piece.face, Thumbnail) and piece.box.h * view.fit >= 26
                levels.append(([it.text for it in lines_of(piece.face)], len(stack.cards) - 1))
    assert any(count for _, count in levels)
    assert all(written == [f"+{count}"] * bool(count) for written, count in levels)


def test_every_cube_on_an_investment_shows_and_its_holder_is_named(qapp):
    match = cases.load("compania-six-r8")
    with on_screen(match) as resized:
        pieces = resized(LAPTOP).view.layout_shown.pieces
    cubes = [piece for piece in pieces if " invests in " in piece.id]
    assert len(cubes) > 12
    # A cube fills six tenths of its picture.
    solid = [cube.box.inset(cube.box.w * 0.2) for cube in cubes]
    assert not any(one.overlap(other) for one, other in combinations(solid, 2))
    for cube in cubes:
        (ability,) = (it for it in pieces if it.name and it.detail and it.box.holds(cube.at))
        assert match.seats[int(cube.id[0])].name in ability.detail.text.splitlines()[-1]


def test_every_seat_has_its_forecast_and_every_rival_its_whole_recap(qapp):
    match = cases.load("compania-six-r8")
    faces = {piece.id: piece.face for piece in layout_at_rest(match).pieces}
    figures = [faces[f"forecast of {seat}"].figures for seat in range(6)]
    assert figures == ["67", "23", "29", "88", "61", "48"]
    assert all(faces[f"recap of {seat}"].text.endswith(" areas.") for seat in range(1, 6))
    assert faces["recap of 3"].text == "Earned 36 Kilogold and used 5 areas."


def test_a_rivals_building_and_investment_are_ringed_and_the_log_points_to_them(qapp):
    own = {"has": "2M 9kG", "hand": ["toy_shop-1"], "investments": ["eco_designer"]}
    match = run(at(Step.COMPANY, **own), "build, invest cube eco_designer:alpha, finish")
    layout = layout_at_rest(match)
    rings = {piece.id for piece in layout.pieces if piece.id.startswith("changed ")}
    assert rings == {"changed rival 0 toy_shop-1", "changed eco_designer:alpha"}
    places = [place for entry in match.log(1) for place in layout.places_named(entry)]
    assert len(places) == 2 and all(map(layout.place_of, places))


@pytest.mark.parametrize(
    ("step", "cards", "built", "shown"),
    [(Step.PLAN, 2, [], 0.99), (Step.COMPANY, 6, ["toy_shop-1", "bakery-1", "palace-1"], 0.7)],
)
def test_the_hand_spreads_into_the_room_that_is_free(qapp, step, cards, built, shown):
    hand = ["temple-1", "castle-1", "theatre-1", "sawmill-1", "brewery-1", "ironworks-1"][:cards]
    with on_screen(at(step, 2, hand=hand, built=built)) as resized:
        pieces = [it for it in resized(LAPTOP).view.layout_shown.pieces if it.name in hand]
    gaps = [(right.at[0] - left.at[0]) / left.scale for left, right in pairwise(pieces)]
    assert len(pieces) == cards and min(gaps) >= shown * CARD.w
