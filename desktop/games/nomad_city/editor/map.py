"""A side of the game board."""

from collections.abc import Iterator, Sequence
from functools import cached_property, partial
from itertools import combinations
from typing import NamedTuple

from desktop.games.nomad_city import board as table
from desktop.games.nomad_city.atlas import MAP, RED_ZONE_SIGNS, Atlas, backdrop_of, plate_size
from desktop.games.nomad_city.editor.map_edits import USUAL_SPACES, MapEdits
from desktop.games.nomad_city.faces.board import RedZoneSign, RegionChip, SitePlate
from desktop.games.nomad_city.journeys import standing_order_plaque
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Command, Tool
from desktop.table.geometry import NOWHERE, Box
from desktop.table.layout import Face
from engines.core.components import Place, dotted
from engines.core.wording import listed
from engines.nomad_city.board import Terrain
from engines.nomad_city.components import Components

GRAZE = 6
"""So far may one thing reach over another's edge without hiding anything."""
ROAD_STEPS = 6


class Sign(NamedTuple):
    """One of the table's own notices on the map."""

    title: str
    face: Face
    box: Box


class MapBoard(Board[Components]):
    size = MAP
    hint = "Drag a site, a route's spaces or a sign. Click one to change it, or press Delete."
    plays_on_photo = True

    def __init__(self, components: Components, name: str) -> None:
        super().__init__(components)
        self.name, self.place = name, ("maps", name)
        self.places, self.backdrop = (self.place,), backdrop_of(name)
        self.players = sorted(n for n, it in components.seatings.items() if it.map == name)
        counts = listed(map(str, self.players), "or")
        self.title = f"Map for {counts} players" if self.players else f"Unused map {name}"

    @cached_property
    def edits(self) -> MapEdits:
        return MapEdits(self.components, self.name)

    @property
    def atlas(self) -> Atlas:
        return self.edits.atlas

    def lay(self, drawing: Drawing) -> None:
        atlas, edits = self.atlas, self.edits
        table.lay_land(drawing, atlas)
        for key in atlas.board.sites:
            place = *edits.sites, key
            drawing.show_at(
                place,
                table.site_plate(atlas, key),
                atlas.plates[key].centre,
                table.PLATES,
                title=f"Site {key}",
                moved=partial(edits.move, place),
                removed=partial(edits.remove_site, key),
            )
        for key in atlas.board.routes:
            self._lay_route(drawing, key)
        for field, (title, face, box) in self._signs().items():
            spot = *self.place, field
            moved = partial(edits.move_sign, spot)
            drawing.show_at(spot, face, box.centre, table.PLATES - 1, title=title, moved=moved)
        for key, box in atlas.chips.items():
            drawing.show_at(
                (*edits.regions, key),
                RegionChip(*box.size, key, atlas.board.regions[key], ""),
                box.centre,
                table.CUBES,
                title=f"Points for region {key}",
                removed=partial(edits.remove_region, key),
            )

    def _lay_route(self, drawing: Drawing, key: str) -> None:
        atlas, place = self.atlas, (*self.edits.routes, key)
        title = f"Route {'/'.join(atlas.board.routes[key].sites)}"
        removed = partial(self.edits.remove_route, key)
        drawing.show_at(
            place,
            table.route_plate(atlas, key),
            atlas.plates[key].centre,
            table.PLATES,
            title=title,
            moved=partial(self.edits.move, place),
            removed=removed,
        )
        for road in atlas.roads[key].values():
            points = [road.at(step / ROAD_STEPS) for step in range(ROAD_STEPS + 1)]
            drawing.line(place, points, title=title, removed=removed)

    def _signs(self) -> dict[str, Sign]:
        """By the field that places each."""
        atlas = self.atlas
        signs = {
            "region_strip": Sign(
                "Strip of regions", table.region_plaque(atlas), atlas.region_strip
            ),
            "event_decks": Sign("Event decks", table.event_plaque(atlas), atlas.event_decks),
            "standing_order": Sign(
                "Toll switch", standing_order_plaque(atlas), atlas.standing_order
            ),
        }
        if atlas.sign is not NOWHERE:
            sign = RedZoneSign(*atlas.sign.size, "when it opens", is_backed=True)
            signs["red_zone_sign"] = Sign("Red Zone sign", sign, atlas.sign)
        return signs

    def tools(self, selected: Place) -> Sequence[Tool]:
        edits = self.edits
        tools = [
            Tool(
                f"{terrain.title()} site",
                terrain[0].upper(),
                "Click where it lies. It joins the nearest region, or one picked in the strip.",
                partial(edits.add_site, terrain, selected),
                SitePlate(*plate_size(USUAL_SPACES), "", "", terrain, USUAL_SPACES, None, False),
            )
            for terrain in Terrain
        ]
        tools += (
            Tool(
                "Route",
                "L",
                "Click each site that the route joins, then press Enter.",
                lambda clicks: None,
                on=(edits.sites,),
                finish=edits.add_route,
            ),
            Tool(
                "Branch",
                "B",
                "Click a route and a site, to join them or to part them.",
                edits.branch,
                on=(edits.sites, edits.routes),
            ),
        )
        if self.name not in RED_ZONE_SIGNS:
            place = *self.place, "red_zone_sign"
            hint = "Click where the sign goes that says when the Red Zone opens."
            tools.append(
                Tool("Red Zone sign", "S", hint, lambda it: edits.move_sign(place, it[0].at))
            )
        return tools

    def commands(self) -> Sequence[Command]:
        edits = self.edits
        return [
            Command("Add a region", "It takes the next free letter.", edits.add_region),
            Command("Name sites", "Rename each site whose region has changed.", edits.name_sites),
            Command("Clear", "Take off every site and route, to draw your own.", edits.clear),
            Command("Copy map", "Add another map like this one.", edits.copy_map)
            if self.players
            else Command("Remove map", "No number of players uses it.", edits.remove_map),
        ]

    def flaws(self) -> Iterator[str]:
        atlas, edits = self.atlas, self.edits
        boxes: dict[Place, Box] = {
            (*(edits.sites if key in atlas.board.sites else edits.routes), key): plate
            for key, plate in atlas.plates.items()
        }
        boxes |= {(*self.place, field): sign.box for field, sign in self._signs().items()}
        for place, box in boxes.items():
            inner = box.inset(GRAZE)
            if inner.overlap(atlas.frame) < inner.w * inner.h - 1:
                yield f"{dotted(place)}: it lies off the map; bring it within 0 to 1 each way"
        for one, other in combinations(boxes, 2):
            if boxes[one].inset(GRAZE).overlap(boxes[other]):
                yield f"{dotted(one)}: it overlaps {dotted(other[2:])}; drag them apart"
