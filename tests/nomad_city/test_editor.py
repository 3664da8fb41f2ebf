"""The boards and cards as pages of the editor."""

import pytest
from PySide6.QtCore import QBuffer
from PySide6.QtGui import QColor, QImage, QPainter, QPicture

from desktop.games.nomad_city import formulas
from desktop.games.nomad_city.atlas import MAP, Atlas
from desktop.games.nomad_city.catalogue import Catalogue
from desktop.games.nomad_city.editor import boards
from desktop.games.nomad_city.editor.map import MapBoard
from desktop.games.nomad_city.editor.map_edits import MapEdits
from desktop.shell.check.report import flaws_of
from desktop.table.editing.drawing import Drawing, followed, marks_of
from desktop.table.editing.tools import Click
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.formula import Icon
from desktop.table.scans import Scans
from desktop.table.view.sprites import render
from engines.core.components import Source
from engines.nomad_city.board import Terrain
from engines.nomad_city.wording import describe
from engines.sets.draft import Draft
from tests.nomad_city.scenes import BOX, Scene, edited
from tests.shell.editing import Owner
from tests.table.positions import layout_at_rest

pytestmark = pytest.mark.usefixtures("qapp")

SMALL_MAP = "maps", "three_player"
SITES, ROUTES, REGIONS = ((*SMALL_MAP, table) for table in ("sites", "routes", "regions"))


def drawings_of(components):
    for board in boards(components):
        board.lay(drawing := Drawing((), None))
        yield drawing


def make(draft, edit):
    draft.edit(edit.changes, edit.guesses)
    return draft.drawn.maps["three_player"]


def test_every_card_has_marks_and_every_mark_and_handle_names_a_value():
    draft = Draft(BOX)
    for item in Catalogue(BOX).gallery():
        marks = marks_of(item.detail.face)
        assert len(marks) > 2, item.place
        for path, _ in marks:
            assert draft.has(followed(tuple(item.place.split(".")), path)), (item.place, path)
    places = {handle.place for drawing in drawings_of(BOX) for handle in drawing.handles}
    assert all(map(draft.has, places))
    for value in draft.values:
        if value.place[0] in ("maps", "city", "corporations", "departments"):
            assert any(value.place[:length] in places for length in range(1, 5)), value.place


def test_a_map_is_drawn_by_hand(window):
    window.show_editor("nomad_city", "")
    owner, draft = Owner(window.page), window.page.draft
    owner.turn_to("Map for 2 or 3 players")
    owner.choose(owner.bench.stage.more, "Clear")
    owner.take("Green site")
    owner.click((*REGIONS, "B"), (200, 200), (450, 200), (*REGIONS, "A"), (700, 200))
    owner.press("Y")
    owner.click((450, 550))
    assert "no routes join" in draft.problem
    owner.press("L")
    owner.click(*((*SITES, key) for key in ("B-01", "B-02")))
    owner.press("Return")
    owner.click(*((*SITES, key) for key in ("B-02", "A-01")))
    owner.press("Return", "B")
    owner.click((*ROUTES, "route_R1"), (*SITES, "A-02"))
    owner.press("Esc")
    owner.drag((*SITES, "A-02"), (600, 450))

    drawn = draft.components.maps["three_player"]
    assert (draft.faults, flaws_of(draft.components)) == ([], [])
    assert [it.terrain for it in drawn.sites.values()] == ["green"] * 3 + ["yellow"]
    assert {key: route.sites for key, route in drawn.routes.items()} == {
        "route_B1": ("B-01", "B-02"),
        "route_R1": ("B-02", "A-01", "A-02"),
    }
    assert Atlas("", drawn).plates["A-02"].centre == pytest.approx((600, 450), abs=4)
    assert drawn.source_of("sites", "A-02", "terrain") is Source.OWNER
    assert drawn.source_of("sites", "A-02", "spaces") is Source.STAND_IN

    owner.turn_to("City board")
    owner.drag(("city", "tower_cell"), (170, 120))
    owner.choose(owner.bench.stage.more, "Add a column")
    owner.turn_to("Corporations")
    owner.take("Add a level")
    owner.click(("corporations", "hydebro", "name"))
    box = draft.components
    assert (box.city.tower_cell, box.city.columns) == (0, 4)
    assert len(box.corporations["hydebro"].levels) == 6


def test_what_is_removed_or_renamed_takes_its_routes_along():
    draft, edits = Draft(BOX), MapEdits(BOX, "three_player")
    routes = make(draft, edits.remove_site("A-02")).routes
    assert routes["route_A2"].sites == ("A-03", "B-03") and "route_A1" not in routes
    assert draft.faults == []
    draft.undo()
    assert "F-02" not in make(draft, edits.remove_region("F")).routes["route_D2"].sites
    assert draft.faults == []

    draft = Draft(BOX)
    make(draft, edits.add_site(Terrain.RED, (*REGIONS, "F"), [Click((480, 60))]))
    draft.edit({(*SITES, "F-04", "region"): "E", (*SITES, "C-03", "region"): "E"})
    drawn = make(draft, MapEdits(draft.drawn, "three_player").name_sites())
    assert drawn.routes["route_C1"].sites == ("C-02", "E-04")
    assert drawn.source_of("sites", "E-05", "spaces") is Source.STAND_IN


@pytest.mark.parametrize(
    ("changes", "flaw"),
    [
        ({"sites.A-01.x": 3}, "sites.A-01: it lies off the map"),
        ({"sites.A-01.x": 0.86, "sites.A-01.y": 0.46}, "sites.A-01: it overlaps sites.A-02"),
        ({"event_decks": [0.5, 0.47]}, "sites.D-03: it overlaps event_decks"),
    ],
)
def test_what_would_be_hidden_is_named(changes, flaw):
    draft = edited({f"maps.three_player.{key}": value for key, value in changes.items()})
    assert any(it.startswith(f"maps.three_player.{flaw}") for it in flaws_of(draft.components))


def test_a_half_made_set_is_drawn():
    draft = edited(
        {
            "maps.three_player.sites": {},
            "maps.four_player.regions": {},
            "city.tower": "nothing",
            "city.tower_cell": 99,
            "facilities.mercenary_hq.copies": {},
            "styles.pioneer_outpost.pattern": [],
            "styles.garrison_district.pattern": [[["red"]], [[], ["blue"]]],
            "departments.defense": {"name": "", "rewards": {}, "source": "owner"},
            "characters.texas.strategy.effects.0.goods": {},
        }
    )
    items = list(Catalogue(draft.drawn).gallery())
    assert len(items) == len(list(Catalogue(BOX).gallery()))
    faces = {item.detail.face for item in items}
    faces |= {it.face for drawing in drawings_of(draft.drawn) for it in drawing.pieces}
    assert not any(render(face, 0.05).isNull() for face in faces)
    assert "facilities.mercenary_hq.copies: there is no card" in " ".join(flaws_of(draft.drawn))


@pytest.mark.parametrize("room", [(1920, 1400), (2700, 950)])
def test_on_a_photo_everything_stands_where_the_editor_put_it(room):
    name, photo, image = "maps.three_player", QBuffer(), QImage(4, 3, QImage.Format.Format_RGB32)
    image.fill(QColor("lime"))
    image.save(photo, "PNG")
    box = edited({"pictures": {name: f"{0:032}.png"}, f"{name}.event_decks": [0.5, 0.1]}).components
    layout = layout_at_rest(Scene(box=box).start().match, room=room)
    pieces = {it.id: it for it in Scans(boards={name: photo.data().data()}).dress(layout).pieces}
    land, atlas = pieces["land"], Atlas("three_player", box.maps["three_player"])
    assert land.face.size == MAP
    assert render(land.face, 0.1).toImage().pixelColor(15, 12) == QColor("lime")
    for id, shares in (("C-03", (0.19, 0.88)), ("events", (0.5, 0.1))):
        x, y = atlas.point(*shares)
        assert pieces[id].at == pytest.approx(land.box.at(x * land.scale, y * land.scale))


@pytest.mark.parametrize("name", BOX.maps)
def test_a_click_on_a_sites_disc_means_the_site(name):
    board = MapBoard(BOX, name)
    board.lay(drawing := Drawing((), None))
    for key in BOX.maps[name].sites:
        assert drawing.handles_at(board.atlas.disc(key))[0].place[:4] == (
            "maps",
            name,
            "sites",
            key,
        )


def test_a_new_site_joins_the_nearest_region_whichever_site_was_selected():
    edits = MapEdits(BOX, "four_player")
    x, y = edits.atlas.disc("G-01")
    edit = edits.add_site(Terrain.RED, (*edits.sites, "C-01"), [Click((x, y - 45))])
    assert edit.changes[edit.select].region == "G"


def test_a_renamed_facility_is_called_so_by_the_cards_that_name_it():
    names = {"facilities.extension_hub.name": "Annex", f"facilities.{BOX.city.tower}.name": "Keep"}
    box = edited(names).components
    assert "a spare Annex " in describe.facility(box, box.facilities["logistics_hub"])
    assert "beside your Keep." in describe.facility(box, box.facilities["urbanized_area"])


class CoinFinder(Canvas):
    def __init__(self, painter):
        super().__init__(painter)
        self.coins, self.at = [], None

    def icon(self, name, centre, *_):
        is_coin = name.endswith("gold_blank")
        self.at = self.painter.transform().map(*map(float, centre)) if is_coin else None

    def text(self, box, words, *_):
        if self.at:
            self.coins.append((self.at, int(words)))
        self.at = None

    def _picture(self, *_): ...


def test_each_figure_of_an_events_reward_is_marked_where_it_is_drawn():
    draft, coins = Draft(BOX), 0
    for key, (face, _) in Catalogue(BOX).events.items():
        picture = QPicture()
        with QPainter(picture) as painter:
            face.paint(finder := CoinFinder(painter))
        for at, amount in finder.coins:
            hit = [(box.w * box.h, path) for path, box in marks_of(face) if box.holds(at)]
            if (path := min(hit)[1])[0] == "options":
                assert (path[-1], draft.at(("events", key, *path)).value) == ("gold", amount)
                coins += 1
    assert coins > 10
    for effects in BOX.abilities.values():
        icons = [it for it in formulas.effects(effects) if isinstance(it, Icon)]
        assert len(list(formulas.paths(effects))) == len(icons)
