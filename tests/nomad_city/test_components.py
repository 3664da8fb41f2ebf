"""An edited component set is refused with its cause."""

import pytest

from engines.core.components import decode_components, parse_toml
from engines.core.errors import ComponentError
from engines.nomad_city.components import Components
from engines.nomad_city.game import GAME


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('sites = ["A-01", "A-02"]', 'sites = ["A-01", "Z-09"]', "'Z-09', which is not a site"),
        ('A-01 = { region = "A"', 'A-01 = { region = "Q"', "'Q', which is not a region"),
        ('map = "four_player"', 'map = "moon"', "'moon', which is not a map"),
        ('terrain = "green"\nmarker', 'terrain = "red"\nmarker', "5 green events"),
        ("tower_cell = 7", "tower_cell = 12", "not on the City board"),
        ("funds = [{ gold = 10 }, ", "funds = [", "one entry for each player"),
        ('facility = "extension_hub"', 'facility = "shed"', "'shed', which is not a facility"),
        ('do = "bury"', 'do = "dance"', "dance"),
        ('do = "bury"', 'do = "drop_back"', "only a department"),
        ('do = "bury"', 'do = "load", markers = 2', "only a Persistent Tactic"),
        ("cost = { gold = 3 }", "cost = { gold = -3 }", "from 0 up"),
        ('[["yellow"], ["yellow"], ["red"]]]', "[]]", "rows of one length"),
        ("styles_drawn = [4, 2]", "styles_drawn = [4, 5]", "more styles of level 2"),
    ],
)
def test_a_fault_is_named(old, new, cause):
    assert old in GAME.components_text
    data = parse_toml(GAME.components_text.replace(old, new, 1), "edited.toml")
    with pytest.raises(ComponentError, match=cause):
        decode_components(data, Components, "edited.toml")
