"""Drawing a map of one's own, by mouse."""

import pytest
from PIL import Image

from desktop.games.pampero.editor.map.page import MapPage
from desktop.shell.check.rehearsal import Rehearsal
from desktop.shell.check.report import check_set, flaws_of
from engines.api import new_match_with
from engines.core import internals
from engines.pampero.rules import bulldozers
from engines.registry import find_game
from engines.sets.draft import Draft
from tests.shell.editing import Owner

BOX = find_game("pampero").components
SIDE = "small_side"
SECTORS = {
    key: [(x, y), (x + 200, y), (x + 200, y + 220), (x, y + 220)]
    for key, (y, x) in zip(
        BOX.atlas.sectors, [(y, x) for y in (310, 530) for x in (30, 230, 430)], strict=True
    )
}


@pytest.fixture
def owner(window):
    window.show_editor("pampero", "")
    return Owner(window.page)


def side(owner):
    return owner.editor.draft.drawn.small_side


def test_a_map_is_drawn_over_a_photo_and_played_on(owner, window, qtbot, tmp_path):
    draft, photo = owner.editor.draft, tmp_path / "board.jpg"
    Image.new("RGB", (90, 87), "orange").save(photo)
    owner.lay_photo(photo)
    owner.choose(owner.bench.stage.more, "Clear the map")
    owner.take("Sector")
    for corners in SECTORS.values():
        owner.click(*corners, corners[0])
    for tool, y in (("Tower site", 340), ("Wind site", 400), ("Mixed site", 460)):
        owner.take(tool)
        owner.click((60, y), (260, y))
    assert "2 players need 2 starting tower sites, and have none" in draft.problem
    owner.press("A")
    owner.click(*[(x, y) for x in (60, 260) for y in (340, 400, 460)])
    owner.press("C")
    owner.click((150, 360), (350, 360), (150, 480))
    owner.press("N")
    owner.click((190, 420))
    owner.press("E")
    owner.click((190, 420), (150, 360))
    owner.drag((190, 420), (150, 480))
    owner.press("L")
    owner.click((150, 360), (350, 360))

    drawn = draft.components.small_side
    assert (draft.faults, owner.bench.scene.findings) == ([], [])
    box, large = draft.components, BOX.large_side
    assert box.borders(drawn, "A2") == ("A1", "A3", "B2")
    for sector in SECTORS:
        assert box.borders(box.large_side, sector) == BOX.borders(large, sector)
    assert {it.source for it in draft.values_within(("large_side",))} == {"stand-in"}
    assert {it.source for it in draft.values_within(("atlas", "sectors"))} == {"owner"}
    tiles = [{space.tile for space in it.spaces.values()} - {""} for it in (drawn, large)]
    assert not tiles[0] & tiles[1]
    assert tiles[0] | tiles[1] == {key for key, tile in box.contracts.items() if tile.zone}
    assert drawn.links == (("a1_contract_1", "a2_contract_1"),)
    assert drawn.junctions_of.keys() == {"a1_contract_1", "a1_contract_2"}
    left = {it.place[1:] for it in draft.values_within((SIDE,)) if it.source == "stand-in"}
    assert {it for it in left if it[0] != "parking"} == {
        ("spaces", k, "energy") for k in drawn.spaces
    }
    assert check_set(draft.components, [Rehearsal(2, {}, 1, 5, draw_every=50)]).findings == []

    owner.push(owner.editor.save)
    window.play(new_match_with(draft.components, "pampero", 2, 1, None, None))
    view = window.game.screen.view
    qtbot.waitUntil(
        lambda: "map" in view.table.pieces and bool(view.table.pieces["map"].piece.face.photo)
    )


def test_a_dragged_contract_joins_its_new_sector_and_takes_a_tile_of_that_zone(owner):
    key = next(key for key, it in side(owner).spaces.items() if it.tile and it.sector == "A2")
    owner.drag((SIDE, "spaces", key), (600, 520))
    space = side(owner).spaces[key]
    assert space.at == pytest.approx((600, 520), abs=3)
    assert (space.sector, owner.editor.draft.drawn.contracts[space.tile].zone) == ("B2", "B")


def test_a_site_that_is_dragged_into_the_sea_stays_where_it_was(owner):
    owner.drag((SIDE, "sites", "a1_site_1"), (880, 700))
    assert side(owner) == BOX.small_side
    assert "in no sector" in owner.editor.status.text()


def test_a_removed_contract_takes_its_link_and_lines_along(owner):
    key = next(key for key in side(owner).linked if key in side(owner).junctions_of)
    owner.click((SIDE, "spaces", key))
    owner.press("Del")
    assert key not in {*side(owner).spaces, *side(owner).linked, *side(owner).junctions_of}
    assert owner.editor.draft.faults == []


def test_the_check_names_each_misplaced_thing(qapp):
    draft, sites = Draft(BOX), (SIDE, "sites")
    draft.edit(
        {
            (*sites, "a1_site_1", "at"): [700, 60],
            (*sites, "a1_site_2", "at"): [560, 560],
            (*sites, "a1_site_3", "at"): [560, 560],
            (*sites, "a2_site_1", "at"): [5000, -40],
            ("atlas", "sectors", "A1", "borders"): ["A2", "A3", "C"],
        }
    )
    assert {
        "atlas.sectors.A1 borders C, but C does not border A1",
        "small_side.sites.a1_site_1 lies under the Time panel",
        "small_side.sites.a1_site_2 lies outside its sector, A1",
        "small_side.sites.a1_site_3 lies outside its sector, A1",
        "small_side.sites.a1_site_2 lies on the same spot as a1_site_3",
        "small_side.sites.a2_site_1 lies off the map",
    } <= set(flaws_of(draft.components))


def test_a_copy_of_the_other_side_is_nobodys_printed_values(qapp):
    draft = Draft(BOX)
    draft.confirm(value.place for value in draft.values)
    edit = MapPage(draft.drawn, SIDE).commands()[1].act()
    draft.edit(edit.changes, edit.guesses)
    assert draft.components.small_side.sites == BOX.large_side.sites
    assert draft.components.small_side.parking == BOX.small_side.parking
    ours = {it.place[1] for it in draft.values_within((SIDE,)) if it.source != "stand-in"}
    assert ours == {"parking"}


def test_each_map_keeps_its_own_borders_through_every_tool(owner):
    def borders(name):
        box = owner.editor.draft.drawn
        return box.borders(getattr(box, name), "A1")

    a1, c = (260, 180), (330, 750)
    owner.take("Border")
    owner.click(a1, c)
    assert (borders(SIDE), borders("large_side")) == (("A2", "A3", "C"), ("A2", "A3"))
    owner.turn_to("Map for 3 or 4")
    owner.take("Border")
    owner.click(a1, (600, 520))
    assert (borders(SIDE), borders("large_side")) == (("A2", "A3", "C"), ("A2", "A3", "B2"))
    owner.take("Select")
    owner.click(("large_side", "borders", "C"))
    owner.push(owner.bench.stage.remove)
    assert (borders(SIDE), borders("large_side")) == (("A2", "A3"), ("A2", "A3", "B2"))
    assert owner.bench.scene.findings == []


def test_bulldozers_go_by_the_borders_of_the_map_in_play():
    draft = Draft(BOX)
    draft.set((SIDE, "borders"), {})
    state = internals.position_of(
        new_match_with(draft.components, "pampero", 2, 1, None, None)
    ).state
    assert bulldozers._reach(state, draft.components, "a1_site_1") == ("A1",)
    assert bulldozers._reach(state, BOX, "a1_site_1") == ("A1", "A2", "A3")
