"""Any small edit is refused by name, or else the set is played, hinted and drawn."""

import pytest

from desktop.shell.check.report import flaws_of
from engines.registry import GAME_IDS, find_game
from tests.sets.edits import edited_set, findings

pytestmark = pytest.mark.parametrize("game", GAME_IDS)


def test_the_standard_set_has_no_flaw(qapp, game):
    assert flaws_of(find_game(game).components) == []


def test_an_edit_is_refused_by_name_or_played(qapp, game):
    components, kept, unnamed = edited_set(game, seed=1, count=30)
    assert unnamed == []
    assert len(kept) >= 5
    assert findings(components, seed=1, normal_every=3) == [], kept
