"""The map with its sites and routes, region control, and the Event decks."""

from desktop.games.nomad_city import formulas
from desktop.games.nomad_city.atlas import Atlas
from desktop.games.nomad_city.faces import board as faces
from desktop.games.nomad_city.faces.marks import tag
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table.geometry import NOWHERE
from desktop.table.layout import Detail, Face
from desktop.table.paint import theme
from desktop.table.presenter import stand_in_note
from desktop.table.sketch import Pieces
from engines.core.wording import counted, listed
from engines.nomad_city.board import Terrain
from engines.nomad_city.goods import GOLD, Goods
from engines.nomad_city.vocabulary import Happened
from engines.nomad_city.wording import describe

ROADS, PLATES, CUBES, CITIES, TAGS = 1, 3, 5, 7, 9
"""The layers of the map."""


def lay_board(sketch: NomadSketch) -> None:
    """Call it after the gestures on the map are known."""
    with sketch.placed(sketch.regions.on_map):
        _lay_map(sketch)
        _lay_regions(sketch)
        _lay_event_decks(sketch)
        _point_out_event(sketch)


def lay_land(pieces: Pieces, atlas: Atlas) -> None:
    roads = tuple(
        (atlas.board.region_of[route], road)
        for route, arms in atlas.roads.items()
        for road in arms.values()
    )
    land = faces.Land(*atlas.frame.size, atlas.land, roads, board=atlas.backdrop)
    pieces.lay("land", land, atlas.frame, -1, enlarges=True)


def site_plate(atlas: Atlas, key: str, goods: Goods | None = None, closed: bool = False) -> Face:
    """With the `goods` that it yields, once it is explored."""
    site = atlas.board.sites[key]
    deposit = None if goods is None else tuple(lot for lot in goods.items() if lot[1])
    size = atlas.plates[key].size
    return faces.SitePlate(*size, key, site.region, site.terrain, site.spaces, deposit, closed)


def route_plate(atlas: Atlas, key: str, paved: bool = False) -> Face:
    route = atlas.board.routes[key]
    return faces.RoutePlate(*atlas.plates[key].size, route.region, route.spaces, paved)


def region_plaque(atlas: Atlas) -> Face:
    return faces.Plaque(*atlas.region_strip.size, "Regions", atlas.region_strip.w - 96)


def event_plaque(atlas: Atlas) -> Face:
    return faces.Plaque(*atlas.event_decks.size, "Events", 110)


def _lay_map(sketch: NomadSketch) -> None:
    atlas, view = sketch.atlas, sketch.view
    lay_land(sketch, atlas)
    for route in view.highways:
        for site, road in atlas.roads[route].items():
            highway = faces.Highway(road)
            sketch.lay(f"highway {route} {site}", highway, highway.bounds, ROADS - 0.5)
    # An enlargement would hide what a click previews.
    clicked = {g.piece for g in sketch.gestures if not g.target and (g.moves or g.draft)}
    for place, plate in atlas.plates.items():
        face, detail = (_site if place in atlas.board.sites else _route)(sketch, place)
        told = None if place in clicked else detail
        sketch.lay(place, face, plate, PLATES, name=place, detail=told, pops=True)
    remark = (
        "next round"
        if view.round + 1 == view.red_zone_opens
        else f"from round {view.red_zone_opens}"
    )
    remark = "now open" if view.red_zone_open else remark
    if atlas.sign is not NOWHERE:
        sign = faces.RedZoneSign(*atlas.sign.size, remark, sketch.regions.is_photo)
        sketch.lay("red zone", sign, atlas.sign, pops=True)


def _holders(sketch: NomadSketch, place: str) -> str:
    owners = sketch.view.influence[place]
    return f"Influence: {listed(sketch.seats[seat].name for seat in owners)}." if owners else ""


def _site(sketch: NomadSketch, key: str) -> tuple[Face, Detail]:
    view, site, rules = sketch.view, sketch.atlas.board.sites[key], sketch.components.rules
    goods = view.deposits.get(key)
    closed = site.terrain is Terrain.RED and not view.red_zone_open
    face = site_plate(sketch.atlas, key, goods, closed)
    lines = [
        f"Unexplored: a {site.terrain} event."
        if goods is None
        else f"Yields {describe.goods(goods)}."
    ]
    if closed:
        lines.append(f"Closed until round {view.red_zone_opens}.")
    if key == rules.bonus_site and not view.round:
        bonus = f"A city that starts here gains {describe.goods(rules.bonus)}."
        lines.append("With two players nobody starts here." if sketch.is_duel else bonus)
    return face, Detail(f"Mining site {key}", " ".join([*lines, _holders(sketch, key)]).strip())


def _route(sketch: NomadSketch, key: str) -> tuple[Face, Detail]:
    route, paved = sketch.atlas.board.routes[key], key in sketch.view.highways
    text = f"Joins {listed(route.sites)}. {_holders(sketch, key)}".strip()
    title = f"{'Highway' if paved else 'Route'} in region {route.region}"
    return route_plate(sketch.atlas, key, paved), Detail(title, text)


def _lay_regions(sketch: NomadSketch) -> None:
    view, components = sketch.view, sketch.components
    sketch.lay("regions", region_plaque(sketch.atlas), sketch.atlas.region_strip, PLATES)
    note = stand_in_note(components.maps[components.seatings[len(sketch.seats)].map])
    for key, region in view.regions.items():
        place, leader = sketch.atlas.chips[key], region.controller
        colour = "" if leader is None else sketch.colour(leader)
        standing = zip(sketch.seats, region.strength, strict=True)
        text = (
            f"{', '.join(f'{seat.name} {strength}' for seat, strength in standing)}.\n"
            f"{'Nobody' if leader is None else sketch.seats[leader].name} controls it. "
            f"A city counts as {components.rules.city_influence} influence."
        )
        detail = Detail(f"Region {key}: {counted(region.points, 'point')}", text, None, note)
        chip = faces.RegionChip(*place.size, key, region.points, colour)
        sketch.lay(f"region {key}", chip, place, CUBES, detail=detail, pops=True)
        if sketch.sight.told("region") == key:
            sketch.ring("scored region", place, TAGS)


def _lay_event_decks(sketch: NomadSketch) -> None:
    place, decks = sketch.atlas.event_decks, sketch.view.event_decks
    left = listed(f"{cards} {terrain}" for terrain, cards in decks.items())
    detail = Detail("Event decks", f"{left} left. A new site draws a card of its own colour.")
    sketch.lay("events", event_plaque(sketch.atlas), place, PLATES, detail=detail)
    for index, (terrain, cards) in enumerate(decks.items()):
        deck = faces.EventDeck(29, 35, terrain, cards)
        sketch.put(f"events {terrain}", deck, place.at(96 + 38 * index, 23), CUBES, pops=True)


def _point_out_event(sketch: NomadSketch) -> None:
    """Show where on the map the thing that is being told happens."""
    event, atlas = sketch.sight.event, sketch.atlas
    if event is None:
        return
    place, sites, gold = map(sketch.sight.told, ("place", "sites", "gold"))
    if isinstance(place, str):
        sketch.ring(f"news at {place}", atlas.plates[place], PLATES + 1)
        if isinstance(gold, int) and event.seat is not None:
            toll = tag((*formulas.lot(GOLD, gold), " toll"), theme.BRASS_LIGHT)
            home = sketch.home_of(event.seat)
            sketch.put(f"toll {place}", toll, atlas.tags[place], TAGS, home=home)
    if event.kind == Happened.COLLECTED and isinstance(sites, tuple):
        for site in map(str, sites):
            haul = tag(("+", *formulas.goods(sketch.view.deposits[site])), theme.BRASS_LIGHT)
            home = sketch.regions.on_map.point(atlas.disc(site))
            sketch.put(f"haul {event.seat} {site}", haul, atlas.tags[site], TAGS, home=home)
