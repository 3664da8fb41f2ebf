"""The map with its sites and routes, region control, and the Event decks."""

from desktop.games.nomad_city import formulas, regions
from desktop.games.nomad_city.atlas import on_map
from desktop.games.nomad_city.faces import board as faces
from desktop.games.nomad_city.faces.marks import Ring, Tag
from desktop.games.nomad_city.sketch import NomadSketch
from desktop.table import theme
from desktop.table.geometry import Box
from desktop.table.layout import Detail, Face
from desktop.table.presenter import stand_in_note
from engines.core.wording import counted, listed
from engines.nomad_city.board import Terrain
from engines.nomad_city.goods import GOLD
from engines.nomad_city.vocabulary import Happened
from engines.nomad_city.wording import describe

ROADS, PLATES, CUBES, CITIES, TAGS = 1, 3, 5, 7, 9
"""The layers of the map."""
CHIP = 70
RED_ZONE_SIGNS = {"four_player": (0.315, 0.615), "three_player": (0.43, 0.555)}


def lay_board(sketch: NomadSketch) -> None:
    """Call it after the gestures on the map are known."""
    atlas, view = sketch.atlas, sketch.view
    roads = tuple(
        (atlas.board.region_of[route], road)
        for route, arms in atlas.roads.items()
        for road in arms.values()
    )
    sketch.lay("land", faces.Land(roads), regions.BOARD, -1)
    for route in view.highways:
        for site, road in atlas.roads[route].items():
            highway = faces.Highway(road)
            sketch.lay(f"highway {route} {site}", highway, highway.bounds, ROADS - 0.5)
    # An enlargement would hide what a click previews.
    clicked = {g.piece for g in sketch.gestures if not g.target and (g.moves or g.draft)}
    for place, plate in atlas.plates.items():
        face, detail = (_site if place in atlas.board.sites else _route)(sketch, place, plate)
        told = None if place in clicked else detail
        sketch.lay(place, face, plate, PLATES, name=place, detail=told, pops=True)
    remark = "now open" if view.red_zone_open else f"from round {view.red_zone_opens}"
    if sign := RED_ZONE_SIGNS.get(sketch.components.seatings[len(sketch.seats)].map):
        sketch.put("red zone", faces.RedZoneSign(remark), on_map(*sign), pops=True)
    _lay_regions(sketch)
    _lay_event_decks(sketch)
    _point_out_event(sketch)


def _holders(sketch: NomadSketch, place: str) -> str:
    owners = sketch.view.influence[place]
    return f"Influence: {listed(sketch.seats[seat].name for seat in owners)}." if owners else ""


def _site(sketch: NomadSketch, key: str, plate: Box) -> tuple[Face, Detail]:
    view, site, rules = sketch.view, sketch.atlas.board.sites[key], sketch.components.rules
    goods = view.deposits.get(key)
    closed = site.terrain is Terrain.RED and not view.red_zone_open
    deposit = next(((formulas.GOODS[good], n) for good, n in (goods or {}).items()), None)
    face = faces.SitePlate(
        *plate.size, key, site.region, site.terrain, site.spaces, deposit, closed
    )
    lines = [
        f"Yields {describe.goods(goods)}." if goods else f"Unexplored: a {site.terrain} event."
    ]
    if closed:
        lines.append(f"Closed until round {view.red_zone_opens}.")
    if key == rules.bonus_site and not view.round:
        lines.append(f"A city that starts here gains {describe.goods(rules.bonus)}.")
    return face, Detail(f"Mining site {key}", " ".join([*lines, _holders(sketch, key)]).strip())


def _route(sketch: NomadSketch, key: str, plate: Box) -> tuple[Face, Detail]:
    route, paved = sketch.atlas.board.routes[key], key in sketch.view.highways
    text = f"Joins {listed(route.sites)}. {_holders(sketch, key)}".strip()
    title = f"{'Highway' if paved else 'Route'} in region {route.region}"
    return faces.RoutePlate(*plate.size, route.region, route.spaces, paved), Detail(title, text)


def _lay_regions(sketch: NomadSketch) -> None:
    view, components = sketch.view, sketch.components
    strip = regions.REGION_STRIP._replace(w=90 + CHIP * len(view.regions))
    sketch.lay("regions", faces.Plaque(*strip.size, "Regions"), strip, PLATES)
    note = stand_in_note(components.maps[components.seatings[len(sketch.seats)].map])
    for index, (key, region) in enumerate(view.regions.items()):
        leader = region.controller
        colour = "" if leader is None else sketch.colour(leader)
        standing = zip(sketch.seats, region.strength, strict=True)
        text = (
            f"{', '.join(f'{seat.name} {strength}' for seat, strength in standing)}.\n"
            f"{'Nobody' if leader is None else sketch.seats[leader].name} controls it. "
            f"A city counts as {components.rules.city_influence} influence."
        )
        detail = Detail(f"Region {key}: {counted(region.points, 'point')}", text, None, note)
        place = Box(strip.x + 87 + CHIP * index, strip.y + 5, CHIP - 3, 28)
        chip = faces.RegionChip(*place.size, key, region.points, colour)
        sketch.lay(f"region {key}", chip, place, CUBES, detail=detail, pops=True)
        if sketch.sight.event and sketch.sight.event.facts.get("region") == key:
            sketch.lay("scored region", Ring(*place.size, 14, theme.BRASS_LIGHT), place, TAGS)


def _lay_event_decks(sketch: NomadSketch) -> None:
    place, decks = regions.EVENT_DECKS, sketch.view.event_decks
    left = listed(f"{cards} {terrain}" for terrain, cards in decks.items())
    detail = Detail("Event decks", f"{left} left. A new site draws a card of its own colour.")
    sketch.lay("events", faces.Plaque(*place.size, "Events"), place, PLATES, detail=detail)
    for index, (terrain, cards) in enumerate(decks.items()):
        deck = faces.EventDeck(29, 35, terrain, cards)
        sketch.put(f"events {terrain}", deck, place.at(96 + 38 * index, 23), CUBES, pops=True)


def _point_out_event(sketch: NomadSketch) -> None:
    """Show where on the map the thing that is being told happens."""
    event, atlas = sketch.sight.event, sketch.atlas
    if event is None:
        return
    place, sites, gold = (event.facts.get(fact) for fact in ("place", "sites", "gold"))
    if isinstance(place, str):
        plate = atlas.plates[place]
        ring = Ring(*plate.size, 16, theme.BRASS_LIGHT)
        sketch.lay(f"news at {place}", ring, plate, PLATES + 1)
        if isinstance(gold, int) and event.seat is not None:
            toll = Tag((*formulas.lot(GOLD, gold), " toll"), theme.BRASS_LIGHT)
            sketch.put(
                f"toll {place}", toll, atlas.tags[place], TAGS, home=sketch.home_of(event.seat)
            )
    if event.kind == Happened.COLLECTED and isinstance(sites, tuple):
        for site in map(str, sites):
            haul = Tag(("+", *formulas.goods(sketch.view.deposits[site])), theme.BRASS_LIGHT)
            sketch.put(
                f"haul {event.seat} {site}", haul, atlas.tags[site], TAGS, home=atlas.disc(site)
            )
