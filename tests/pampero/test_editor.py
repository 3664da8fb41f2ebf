"""The boards in the editor, other than the maps, and the marks on the cards."""

import pytest

from desktop.games.pampero.catalogue import Catalogue
from desktop.games.pampero.editor.bonuses import BonusPage
from desktop.games.pampero.editor.grid.page import GridPage
from desktop.games.pampero.editor.mat import MatPage
from desktop.games.pampero.editor.solar import SolarPage
from desktop.table.editing.drawing import Drawing, marks_of
from desktop.table.editing.tools import Click, Refused
from engines.core.components import Source, is_within
from engines.pampero.effects import Cost, Market
from engines.sets.draft import Draft
from tests.pampero.scenes import BOX

pytestmark = pytest.mark.usefixtures("qapp")
PAGES = (MatPage, GridPage, BonusPage, SolarPage)


class Editing:
    def __init__(self, kind):
        self.kind, self.draft = kind, Draft(BOX)

    @property
    def box(self):
        return self.draft.drawn

    @property
    def page(self):
        return self.kind(self.box)

    @property
    def handles(self):
        drawing = Drawing((), None)
        self.page.lay(drawing)
        return drawing.handles

    def handle(self, *place):
        return next(it for it in self.handles if it.place == place)

    def click(self, *place):
        return Click(self.handle(*place).box.centre, place)

    def do(self, edit):
        self.draft.edit(edit.changes, edit.guesses)

    def use(self, label, *clicks):
        tool = next(it for it in self.page.tools(()) if it.label == label)
        self.do(tool.act(clicks) or tool.finish(clicks))

    def press(self, label):
        self.do(next(it for it in self.page.commands() if it.label == label).act())

    def complaints(self):
        return [*self.draft.faults, *self.box.flaws(), *self.page.flaws()]


def test_every_mark_on_a_card_names_one_of_its_values():
    draft = Draft(BOX)
    for item in Catalogue(BOX).gallery():
        paths = [path for path, _ in marks_of(item.detail.face)]
        assert paths and all(draft.has((*item.place.split("."), *it)) for it in paths), item.place


@pytest.mark.parametrize("kind", PAGES)
def test_every_value_of_a_board_has_a_handle(kind):
    editing = Editing(kind)
    places = {handle.place for handle in editing.handles}
    assert all(map(editing.draft.has, places))
    for value in editing.draft.values:
        if any(is_within(value.place, part) for part in kind.places):
            assert any(is_within(value.place, place) for place in places), value.place


def test_a_half_made_set_is_drawn():
    draft = Draft(BOX)
    draft.edit(
        {
            ("mat", "rows"): {"top": [[]]},
            ("mat", "batteries"): {},
            ("grid", "cells"): {},
            ("grid", "chains", 0, "track"): "solar",
            ("bonus_kinds",): {},
            ("bonus_board", "B"): None,
            ("atlas", "solar", "solar_space_1"): None,
            ("atlas", "time"): [9, 1, 1],
        }
    )
    assert draft.drawn.grid.cells == {}
    for kind in PAGES:
        drawing = Drawing((), None)
        kind(draft.drawn).lay(drawing)
        assert drawing.handles and [marks_of(piece.face) for piece in drawing.pieces]
    assert "grid.lines.0 names 'cell_1a', which does not exist" in draft.faults
    assert any(it.startswith("grid.chains.0") for it in draft.faults)


def test_a_new_space_or_tab_of_the_mat_is_a_stand_in_until_it_is_typed():
    editing = Editing(MatPage)
    editing.draft.confirm(value.place for value in editing.draft.values if value.place[0] == "mat")
    editing.press("Add a top space")
    editing.use("Tab", editing.click("mat", "rows", "top", 0))
    mat = editing.box.mat
    assert ["".join(tab.zone for tab in tabs) for tabs in mat.rows["top"]] == ["AB"] * 5
    sources = [mat.source_of("rows", "top", *it, "value") for it in ((0, 0), (0, 1), (4, 0))]
    assert sources == [Source.OWNER, Source.STAND_IN, Source.STAND_IN]
    editing.do(editing.handle("mat", "rows", "bottom", 0, 0).removed())
    assert editing.box.mat.rows["bottom"] == BOX.mat.rows["bottom"][1:]
    assert editing.complaints() == []


def test_a_transformer_is_removed_with_its_lines_and_drawn_in_again():
    editing = Editing(GridPage)
    there = editing.click("grid", "cells", "cell_5b").at
    editing.do(editing.handle("grid", "cells", "cell_5b").removed())
    grid = editing.box.grid
    assert [it for it, _ in grid.routes["cell_6b"]] == ["cell_6c"]
    assert {grid.source_of("lines", n) for n in range(len(grid.lines))} == {Source.STAND_IN}
    editing.use("Transformer", Click(there))
    assert editing.complaints() == [
        "grid.cells.cell_5_1 cannot be reached from an entry: draw a line to it"
    ]
    new, left, right = (editing.click("grid", "cells", f"cell_{it}") for it in ("5_1", "4b", "6b"))
    editing.use("Grey line", left, new, right, right)
    assert editing.box.grid.routes["cell_5_1"] == [("cell_4b", ""), ("cell_6b", "")]
    assert (editing.box.grid.cells["cell_5_1"].at, editing.complaints()) == ((4.5, 1), [])
    editing.use("Network line", right, editing.click("grid", "cells", "cell_6c"))
    assert editing.box.grid.networks["network_8"].cost == Cost(energy=1)
    assert editing.box.grid.source_of("networks", "network_8", "cost") is Source.STAND_IN
    assert editing.complaints() == []


def test_a_dragged_transformer_takes_the_column_of_its_tower():
    editing = Editing(GridPage)
    editing.do(editing.handle("grid", "cells", "cell_1c").moved(editing.page.face.cell((3.5, 1.9))))
    assert editing.box.grid.cells["cell_1c"].column == 4
    assert "grid.cells.cell_4c lies on grid.cells.cell_1c: drag them apart" in editing.complaints()


def test_icons_and_green_columns_go_where_the_tracks_are_clicked():
    editing = Editing(GridPage)
    at = editing.page.face.income
    editing.press("Clear the icons")
    editing.use("Market icon", Click(at(Market.RESORT, 14)), Click(at(Market.REMOTE, 2)))
    for column in (3, 13, 5, 3):
        editing.use("Green column", Click(at(Market.RESORT, column)))
    grid = editing.box.grid
    assert (grid.chained, grid.green_columns) == ({("resort", 14): "remote"}, (13, 5))
    editing.do(editing.handle("grid", "towers", 6).removed())
    grid = editing.box.grid
    assert (grid.chains, grid.green_columns, len(grid.cells)) == ((), (5,), 23)
    assert editing.complaints() == []


def test_bonus_tiles_and_slots_are_swapped_and_copied():
    editing = Editing(BonusPage)
    first, last = ("bonus_board", "A", "tiles", 0), ("bonus_board", "A", "tiles", 11)
    editing.do(editing.handle(*first).moved(editing.click(*last).at))
    editing.use("Copy", editing.click("bonus_kinds", "surge"), editing.click(*first[:3], 2))
    tiles = editing.box.bonus_board["A"].tiles
    assert (tiles[0], tiles[2], tiles[11]) == ("commerce", "surge", "housing")
    editing.do(
        editing.handle("bonus_kinds", "surge").moved(editing.click("bonus_kinds", "depot").at)
    )
    assert [editing.box.bonus_kinds[it].slot for it in ("surge", "depot")] == [(1, 1), (0, 1)]
    sources = [editing.box.bonus_kinds[it].source_of("slot") for it in ("surge", "depot")]
    sources += [editing.box.bonus_board["A"].source_of("tiles", it) for it in (11, 0)]
    assert sources == [Source.OWNER, Source.STAND_IN] * 2
    with pytest.raises(Refused):
        editing.use("Copy", editing.click(*first), editing.click("bonus_board", "A", "printed", 0))


def test_solar_spaces_stay_in_line_and_scorings_apart():
    editing = Editing(SolarPage)
    one, two, three = (editing.click("atlas", "solar", f"solar_space_{n}") for n in (1, 2, 3))
    editing.do(editing.handle(*two.place).removed())
    assert editing.box.atlas.solar["solar_space_3"].after == "solar_space_1"
    editing.use("Solar space", two)
    assert editing.box.atlas.solar["solar_space_2"] == BOX.atlas.solar["solar_space_2"]
    editing.use("Line", two, three)
    assert editing.box.atlas.solar == BOX.atlas.solar
    with pytest.raises(Refused, match="loop"):
        editing.use("Line", three, one)
    editing.do(editing.handle("atlas", "time", 0).moved(editing.click("atlas", "time", 2).at))
    assert (editing.box.atlas.time, editing.complaints()) == ((4, 6, 8), [])


def test_each_income_is_clicked_and_removed_by_itself():
    editing = Editing(GridPage)
    editing.page.lay(drawing := Drawing((), None))
    y = editing.handle("grid", "towers", 0, "incomes", 0).box.centre[1]
    hit = [drawing.handles_at((x, y))[0].place for x in editing.page.face.columns]
    assert [editing.draft.at(place).value for place in hit] == list(BOX.grid.incomes)
    assert set(hit) <= {value.place for value in editing.draft.values}
    editing.do(editing.handle(*hit[-2]).removed())
    assert editing.box.grid.towers[-1].incomes == (17,)
    with pytest.raises(Refused):
        editing.handle(*hit[-2]).removed()


def test_a_price_between_two_rows_covers_no_transformer():
    editing = Editing(GridPage)
    cells = [it.box for it in editing.handles if it.place[1] == "cells"]
    between = [key for key, network in BOX.grid.networks.items() if network.at[1] % 1]
    prices = [editing.handle("grid", "networks", key).box for key in between]
    assert prices and not any(price.overlap(cell) for price in prices for cell in cells)


def test_the_solar_spaces_stay_put_when_a_row_and_a_column_are_added():
    editing, place = Editing(SolarPage), ("atlas", "solar", "solar_space_12")
    before = editing.handle(*place).box
    editing.draft.edit({("atlas", "solar", "far"): {"at": [9, 4]}})
    assert "far" in editing.box.atlas.solar and editing.handle(*place).box == before
