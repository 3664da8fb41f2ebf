"""Where things lie on the table, in rooms of every shape."""

from itertools import combinations

import pytest

import engines
from desktop.games.nomad_city.atlas import MAP, Atlas
from desktop.games.nomad_city.faces.board import MobileCity
from desktop.games.nomad_city.faces.cards import CHARACTER
from desktop.games.nomad_city.regions import TALL, WIDE, NomadRegions
from desktop.table.geometry import Box
from desktop.table.layout import Piece
from desktop.table.sight import Sight
from tests import cases
from tests.nomad_city.scenes import BOX, Scene
from tests.table.inspection import faults_of, lines_on
from tests.table.positions import layout_at_rest, presenter_of

SMALL, SQUARE, LONG = (1920, 950), (1920, 1307), (2560, 950)
EXTREMES = (1920, TALL - 1), (1920, TALL), (1920, 1400), (WIDE - 1, 950), (WIDE, 950), (2700, 950)
ROOMS = SMALL, SQUARE, LONG, *EXTREMES

every_seating = pytest.mark.parametrize("players", [2, 3, 4])
either_game = pytest.mark.parametrize("corporations", [False, True])


def pieces_of(match, room):
    return {piece.id: piece for piece in layout_at_rest(match, room=room).pieces}


@every_seating
@either_game
def test_the_regions_lie_apart_and_on_the_table(players, corporations):
    for room in ROOMS:
        regions = NomadRegions.of(Box(0, 0, *room), players, corporations)
        named = {**regions.named, **dict(enumerate(regions.panels))}
        del named["table"], named["city_and_styles"]
        boxes = {name: box for name, box in named.items() if box.w > 0}
        assert not [(a, b) for a, b in combinations(boxes, 2) if boxes[a].overlap(boxes[b])], room
        assert all(regions.table.holds((it.right, it.bottom)) for it in boxes.values()), room
        assert regions.on_map.scale >= 1, room


@every_seating
@either_game
def test_influence_by_region_is_on_every_table(qapp, players, corporations):
    match = engines.new_match("nomad_city", players, options={"corporations": corporations})
    for room in ROOMS:
        table = pieces_of(match, room)["region table"]
        assert len(table.face.rows) == players and table.box.h >= 21 * (players + 1), room


def test_four_players_see_their_influence_by_region_late_in_the_game(qapp):
    match = cases.load("nomad_city_late4")
    table = pieces_of(match, SMALL)["region table"]
    rows = "ABCDEFGR", "00433044", "30001404", "04300400", "50054100"
    assert "".join(line.text for line in lines_on(table, 1)) == "".join(rows)


@pytest.mark.parametrize("room", [SMALL, SQUARE, LONG])
def test_four_piles_of_markers_lie_beside_a_styles_text(qapp, room):
    pieces = pieces_of(cases.load("nomad_city_late4"), room)
    key = "military_industrial_zone"
    markers = [piece for id, piece in pieces.items() if id.startswith(f"{key} ")]
    lines = lines_on(pieces[key], 1)
    assert [pieces[f"{key} {seat} count"].face.text for seat in range(4)] == ["2", "2", "3", "3"]
    assert "per marker" in [line.text for line in lines]
    assert max(line.ink.right for line in lines) < min(marker.box.x for marker in markers)
    assert not any(a.box.inset(0.1).overlap(b.box) for a, b in combinations(markers, 2))


@pytest.mark.parametrize("room", [SQUARE, LONG])
def test_extra_room_goes_to_the_map_the_rivals_and_a_log(qapp, room):
    match = cases.load("nomad_city_late4")
    small, large = pieces_of(match, SMALL), pieces_of(match, room)
    for id in ("land", "1 plan", "character 1 liskarm"):
        assert large[id].box.w > small[id].box.w * 1.1, id
    assert "log" in large and "log" not in small


@pytest.mark.parametrize("players", [3, 4])
def test_no_plate_on_a_map_hides_another(players):
    plates = Atlas("", BOX.maps[BOX.seatings[players].map], MAP).plates
    pairs = combinations(plates, 2)
    assert [(a, b) for a, b in pairs if plates[a].inset(6).overlap(plates[b])] == []


@pytest.mark.parametrize("players", [3, 4])
@pytest.mark.parametrize("room", [SMALL, SQUARE, LONG])
def test_a_city_covers_no_words_wherever_it_docks(qapp, players, room):
    layout = layout_at_rest(engines.new_match("nomad_city", players), room=room)
    regions = NomadRegions.of(layout.bounds, players)
    name = BOX.seatings[players].map
    atlas = Atlas(name, BOX.maps[name], regions.map_size)
    for site, dock in atlas.docks.items():
        assert not any(notice.overlap(Box.around(dock, 40)) for notice in atlas.notices), site
        layout.pieces.append(Piece(site, MobileCity("amber"), dock, 7).placed(regions.on_map))
    assert faults_of(layout) == []


def test_a_rivals_revealed_character_is_large_only_while_nothing_is_asked(qapp):
    scene = Scene().start()
    scene.state.players[1].cards.revealed = "texas"
    asked = layout_at_rest(scene.match)
    assert asked.place_of("seat:1").holds(asked.place_of("character 1 texas").centre)
    watching = presenter_of(scene.match).layout(Sight(scene.match.view(0), 0))
    assert watching.place_of("character 1 texas").size == CHARACTER
