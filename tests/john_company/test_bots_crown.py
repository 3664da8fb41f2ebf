"""A computer family in a player's seat, against the Crown."""

import pytest

from engines.arena import Series, next_move
from engines.john_company.crown.cubes import FAVORS
from tests import support


@pytest.mark.parametrize(
    ("seats", "options"),
    [
        (["normal"], {"difficulty": "easy", "draft": True}),
        (["easy"], {"difficulty": "expert"}),
        (["normal", "normal"], {"draft": True}),
    ],
)
def test_it_plays_a_whole_game_and_asks_favors(seats, options):
    match, bots = Series("john_company", seats, options=options).set_up(1)
    favors = 0
    while match.result is None:
        move = next_move(match, bots)
        favors += move.verb in FAVORS
        match.play(move)
    assert favors > 0
    assert support.audit(match) == []
