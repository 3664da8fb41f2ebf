"""The set that comes with the game, and sets that an owner gets wrong."""

from collections import Counter
from itertools import combinations

import pytest

from engines.core.components import decode_components, parse_toml
from engines.core.errors import ComponentError
from engines.pampero.components import Components
from engines.pampero.wording import describe
from tests.conformance.test_play import assert_worded
from tests.pampero.scenes import BOX, GAME, opening
from tests.support import opening_state


def test_the_box_has_the_rulebooks_counts():
    assert Counter(tile.zone or tile.kind for tile in BOX.contracts.values()) == {
        "A": 15,
        "B": 10,
        "C": 6,
        "remote": 10,
        "solar": 31,
    }
    assert [len(cards) for cards in BOX.decks.values()] == [18, 18, 9, 9]
    assert [len(area.tiles) for area in BOX.bonus_board.values()] == [12, 12, 12]
    zones = Counter("".join(tile.zones) for tile in BOX.connection_tiles.values())
    assert zones == {"": 1, "A": 6, "BC": 6}
    stacks = Counter((tile.stack, tile.introductory) for tile in BOX.scoring_tiles.values())
    assert stacks == {("I", False): 9, ("II", False): 9, ("I", True): 1, ("II", True): 1}
    columns = Counter(cell.column for cell in BOX.grid.cells.values())
    assert list(columns.values()) == [3, 4, 6, 3, 3, 4, 4]
    assert (len(BOX.grid.networks), len(BOX.grid.loans), len(BOX.large_side.spaces)) == (7, 4, 41)


def test_every_transformer_can_be_reached():
    reached = ["cell_1a"]
    for cell in reached:
        reached += {other for other, _ in BOX.grid.routes[cell]} - set(reached)
    assert len(reached) == 27


@pytest.mark.parametrize("side", [BOX.small_side, BOX.large_side], ids=["small", "large"])
def test_no_two_pieces_on_the_map_overlap(side):
    round_ones = [*side.sites.items(), *side.junctions.items()]
    boxes = [(key, *place.at, 40, 40) for key, place in round_ones]
    boxes += [(key, *space.at, 60, 44) for key, space in side.spaces.items()]
    for (one, x, y, wide, high), (other, x2, y2, wide2, high2) in combinations(boxes, 2):
        assert abs(x - x2) >= (wide + wide2) / 2 or abs(y - y2) >= (high + high2) / 2, (one, other)


def test_only_the_preset_lays_the_bonuses_out_alike():
    for preset in (True, False):
        one, other = (opening_state(GAME, 2, seed, {"preset_bonuses": preset}) for seed in (1, 2))
        assert (one.bonus_board == other.bonus_board) == preset
        for space, tile in one.bonus_board.items():
            assert BOX.bonus_spaces[space].zone is BOX.bonus_tiles[tile].zone


def test_the_end_game_tiles_come_one_from_each_stack():
    for introductory in (True, False):
        keys = opening(introductory_scoring=introductory).scoring_tiles
        tiles = [BOX.scoring_tiles[key] for key in keys]
        assert [tile.stack for tile in tiles[2:]] == ["I", "II"]
        assert [tile.introductory for tile in tiles] == [introductory] * 2 + [False] * 2
        assert len(set(keys)) == 4


def test_every_component_is_described():
    groups = [
        (describe.action_card, BOX.action_cards.values()),
        (describe.scoring_card, BOX.scoring_cards.values()),
        (describe.scoring_tile, BOX.scoring_tiles.values()),
        (describe.contract, BOX.contracts.values()),
        (describe.connection_tile, BOX.connection_tiles.values()),
        (describe.market_card, BOX.market_cards.values()),
        (describe.bonus_kind, BOX.bonus_kinds.values()),
        (describe.tower, BOX.grid.towers),
    ]
    texts = [words(component) for words, components in groups for component in components]
    assert_worded(texts)
    assert not [text for text in texts if "nothing" in text]
    assert describe.market_card(BOX.market_cards["buenos_aires"]).startswith(
        "Spend 5 batteries to collect residential income twice and resort income twice."
    )


def test_made_up_values_are_marked():
    assert describe.footnote(BOX.contracts["a2_1"]) == describe.STAND_IN
    assert describe.footnote(BOX.scoring_tiles["introductory_1"]) == ""
    assert describe.footnote(BOX.connection_tiles["starting_connection"]) == ""


@pytest.mark.parametrize(
    ("place", "value", "complaint"),
    [
        ("atlas.time", [3, 4, 8], "at least 2 after the last"),
        ("atlas.sectors.C.borders", ["D"], "names 'D', which does not exist"),
        ("atlas.sectors", {}, "atlas.sectors is empty"),
        ("bonus_kinds", {}, "A.tiles.0 names 'housing', which is not among bonus_kinds"),
        ("mat.batteries", {"A": 1}, "each of the zones"),
        ("mat.rows.top", [], "needs spaces"),
        ("grid.lines", [["cell_1a", "cell_9z"]], "names 'cell_9z'"),
        ("grid.cells.cell_7a.column", 8, "has no tower"),
        ("grid.cells.cell_1a.bonus", {"connection": True}, "only an action card"),
        ("small_side.links", [["a2_space_1", "b1_space_1"]], "in one zone"),
        ("small_side.spaces.a2_space_1.tile", "c_3", "no standard contract of that zone"),
        ("large_side.sites.a2_site_1.start", False, "need 4 starting tower sites"),
        ("contracts.solar_1.icons", [["solar", 1]], "no income track"),
        ("contracts.remote_1.costs", [], "remote contracts have costs"),
        ("market_cards.parana.country", "action", "argentina or brazil"),
        ("bonus_board.A.tiles", ["housing"], "12 tiles"),
        ("bonus_kinds.housing.effect", {"advance": ["solar"]}, "no income track"),
        ("scoring_tiles.reach.top", [{"money": 3}], "needs `per`"),
        ("limits.starting_batteries", 7, "more than limits.batteries_per_player"),
    ],
)
def test_a_faulty_set_is_refused_with_the_cause(place, value, complaint):
    data = node = parse_toml(GAME.components_text, "mine.toml")
    *path, last = place.split(".")
    for step in path:
        node = node[step]
    node[last] = value
    with pytest.raises(ComponentError, match=complaint):
        decode_components(data, Components, "mine.toml")
