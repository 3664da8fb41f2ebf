"""A map as the editor shows it, with a handle on everything."""

from functools import partial
from itertools import pairwise

from desktop.games.pampero import map_pieces
from desktop.games.pampero.catalogue import Catalogue
from desktop.games.pampero.editor.map import sectors, things
from desktop.games.pampero.editor.map.survey import SECTORS, Survey, title_of
from desktop.games.pampero.faces import board as faces
from desktop.games.pampero.faces.pieces import WHITE, WIRE
from desktop.games.pampero.faces.tiles import CONTRACT, ConnectionTile, PrintedSpace
from desktop.games.pampero.formulas import MARKETS
from desktop.games.pampero.map_pieces import midway
from desktop.games.pampero.panels import USUAL, panel_on, parking_spots
from desktop.table.editing.drawing import Drawing, HandleOptions
from desktop.table.editing.tools import Edit
from desktop.table.geometry import Box, Point, clamp, rounded
from desktop.table.layout import Face, Piece
from desktop.table.paint import theme
from desktop.table.parts.labels import Pill, Tone
from engines.core.components import Place
from engines.pampero.effects import Cost, Market
from engines.pampero.map_validation import SEATS
from engines.pampero.maps import Panel
from engines.pampero.wording import describe

REMOTE_SPACE = PrintedSpace(*CONTRACT.size, ((MARKETS[Market.REMOTE],),), theme.INK)
JUNCTION = ConnectionTile(((),), ())
START = Pill("start", Tone(theme.BRASS_LIGHT, theme.INK, theme.INK), 18)
FOR_MORE = Tone(theme.NIGHT, theme.BRASS_LIGHT, theme.BRASS_LIGHT)
CORNER, FORK = (
    Pill("", Tone(WHITE, theme.INK, theme.INK), 11),
    Pill("", Tone(WIRE, WHITE, WHITE), 13),
)


def lay_map(survey: Survey, drawing: Drawing) -> None:
    drawing.lay("map", map_pieces.map_face(survey.components, survey.side), faces.MAP)
    for lay in _sectors, _sites, _spaces, _couples, _junctions, _panels:
        lay(survey, drawing)


def _set_point(place: Place, to: Point) -> Edit:
    return Edit({place: rounded(to)})


def _removal(place: Place) -> Edit:
    return Edit({place: None})


def _on_map(survey: Survey, table: str, key: str, title: str) -> HandleOptions:
    return {
        "title": title,
        "moved": partial(things.move, survey, table, key),
        "removed": lambda: Edit(things.without(survey, [(table, key)])),
    }


def _sectors(survey: Survey, drawing: Drawing) -> None:
    for key, outline in survey.outlines.items():
        place, title = (*survey.sector_table, key), f"Sector {key}"
        also = () if survey.sector_table == SECTORS else ((*SECTORS, key, "zone"),)
        drawing.area(
            place, outline, title=title, also=also, removed=partial(sectors.remove, survey, key)
        )
        if (at := survey.side.labels.get(key)) is not None:
            moved = partial(_set_point, survey.place("labels", key))
            drawing.spot(place, faces.label_box(key, at), title=title, moved=moved)
        for corner in outline if drawing.is_selected(place) else ():
            moved = partial(sectors.move_corner, survey, corner)
            drawing.show_at(place, CORNER, corner, 12, title=title, moved=moved)


def _sites(survey: Survey, drawing: Drawing) -> None:
    for key, site in survey.side.sites.items():
        title = describe.sentence(describe.site(site))[:-1] if site.takes else "Site"
        piece = Piece(f"site {key}", faces.Site(site.takes), site.at, 2)
        drawing.show(survey.place("sites", key), piece, **_on_map(survey, "sites", key, title))
        if site.start:
            drawing.put(f"start {key}", START, piece.box.at(21, 42), 9)
        _mark_players(survey, drawing, piece, site.players)


def _spaces(survey: Survey, drawing: Drawing) -> None:
    contracts = Catalogue(survey.components).contracts
    for key, space in survey.side.spaces.items():
        place, is_known = survey.place("spaces", key), space.tile in contracts
        face: Face = contracts[space.tile][0] if is_known else REMOTE_SPACE
        piece = Piece(f"space {key}", face, space.at, 4)
        title = f"{'Contract' if space.tile else 'Remote contract'} in {space.sector}"
        title += ", tile of both maps" * (is_known and space.tile in survey.other.tiles)
        how = _on_map(survey, "spaces", key, title)
        how["piece"], how["also"] = piece.id, (("contracts", space.tile),) * is_known
        drawing.pieces.append(piece)
        drawing.spot(place, piece.box, **how)
        if space.tile:
            tag = map_pieces.price_tag(key, space.at, [Cost(0, space.energy)])
            drawing.show((*place, "energy"), tag)
        _mark_players(survey, drawing, piece, space.players)


def _mark_players(survey: Survey, drawing: Drawing, piece: Piece, players: int) -> None:
    if players >= max(3, SEATS[survey.name]):
        at = piece.box.at(piece.box.w, 4)
        drawing.put(f"players {piece.id}", Pill(str(players), FOR_MORE, 18), at, 9)


def _couples(survey: Survey, drawing: Drawing) -> None:
    spaces = survey.side.spaces
    for table, title in (("links", "Link"), ("pairs", "Pair")):
        for number, couple in enumerate(getattr(survey.side, table)):
            place, ends = survey.place(table, number), [spaces[k].at for k in couple if k in spaces]
            how = HandleOptions(title=title, removed=partial(_removal, place))
            if len(ends) == 2 and table == "links":
                drawing.line(place, ends, **how)
            elif len(ends) == 2:
                drawing.show_at(place, map_pieces.EITHER, midway(*ends), 9.5, **how)


def _junctions(survey: Survey, drawing: Drawing) -> None:
    spaces = survey.side.spaces
    for key, junction in survey.side.junctions.items():
        place = survey.place("junctions", key)
        piece = Piece(f"junction {key}", JUNCTION, junction.at, 7, scale=map_pieces.JUNCTION_SCALE)
        title = f"Connection space in {junction.sector}"
        drawing.show(place, piece, **_on_map(survey, "junctions", key, title))
        for number, line in enumerate(junction.lines):
            at = (*place, "lines", number)
            for space in (space for space in line.spaces if space in spaces):
                path = [junction.at, *([line.fork] if line.fork else []), spaces[space].at]
                for ends in pairwise(path):
                    drawing.pieces.append(map_pieces.wire(f"wire {len(drawing.pieces)}", *ends))
                cut = {(*place, "lines"): things.lines_without(junction.lines, [space])}
                drawing.line(at, path, title="Red line", removed=partial(Edit, cut))
            if line.fork:
                moved = partial(_set_point, (*at, "fork"))
                drawing.show_at(at, FORK, line.fork, 3, title="Red line", moved=moved)


def _panels(survey: Survey, drawing: Drawing) -> None:
    box, side, seats = survey.components, survey.side, SEATS[survey.name]
    panels: dict[Panel, Face] = {
        Panel.TIME: faces.TimeTrack(*USUAL[Panel.TIME].size, "Time", "", box.atlas.time),
        Panel.TURN_ORDER: faces.OrderTrack(*USUAL[Panel.TURN_ORDER].size, seats),
        Panel.NEXT_SCORING: faces.Inset(*USUAL[Panel.NEXT_SCORING].size, "Next scoring"),
        Panel.UTILITY_AREA: map_pieces.UTILITY_AREA,
        Panel.PARKING: map_pieces.PARKING,
        Panel.SUPPLY: map_pieces.battery_supply(seats * box.limits.batteries_per_player),
    }
    for panel, face in panels.items():
        place = survey.place("panels", panel.value)
        drawing.show(
            place,
            Piece(panel, face, panel_on(side, panel).centre, 10),
            title=f"{title_of(panel)} panel",
            moved=partial(_move_panel, place, USUAL[panel]),
            also={Panel.PARKING: (survey.place("parking"),), Panel.TIME: (("atlas", "time"),)}.get(
                panel, ()
            ),
        )
    for key, at in parking_spots(side).items():
        place, face = survey.place("parking", key), map_pieces.parking_spot(side, side.parking[key])
        drawing.show_at(place, face, at, 11, title="Parking spot", removed=partial(_removal, place))


def _move_panel(place: Place, panel: Box, to: Point) -> Edit:
    room = faces.MAP.inset(panel.w / 2 + 6, panel.h / 2 + 6)
    at = clamp(to[0], room.x, room.right), clamp(to[1], room.y, room.bottom)
    return _set_point(place, at)
