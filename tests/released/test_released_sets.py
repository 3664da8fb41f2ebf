"""Sets, as each release wrote them, open whole."""

from pathlib import Path

import pytest

from engines.registry import find_game
from engines.sets import files

FOLDER = Path(__file__).parent / "sets"


@pytest.mark.parametrize("name", ["colony-v1.toml", "colony-v2.xlsx"])
def test_an_owners_value_is_still_there_and_still_theirs(name):
    cards = files.read(FOLDER / name, find_game).components.cards
    side = cards["tweaker"].basic
    assert (side.points, side.source_of("points"), len(cards)) == (3, "owner", 38)


def test_a_box_keeps_its_drawn_maps_and_its_picture():
    found = files.read(FOLDER / "pampero-v2.boardroom-box", find_game)
    small, large = found.components.small_side, found.components.large_side
    assert (len(small.outlines), len(small.panels), len(small.sites)) == (6, 6, 28)
    assert (large.borders["A1"], small.source_of("sites", "a1_site_1")) == (("A2", "A3"), "owner")
    assert list(found.pictures) == [found.components.pictures["small_side"]]
