"""Where things stand on a map: plates, roads, docks, and clear ground for tags."""

import math
from collections.abc import Iterable
from itertools import combinations
from operator import mul
from typing import NamedTuple

from desktop.table.geometry import NOWHERE, Box, Point, Size, clamp
from engines.nomad_city.board import Board, Map

MAP = (958, 732)
"""The least size of a map with its frame, in its own units."""
SPACE = 25
"""From one influence space to the next."""
DISC = 52
CITY = 58
TAG = (100, 28)
BEND = 0.12
SIGN = (104, 46)
RED_ZONE_SIGNS = {"four_player": (0.315, 0.615), "three_player": (0.43, 0.555)}
"""Where the sign stands on a map that does not say."""
CHIP = 70


class Road(NamedTuple):
    """A curve from a site to the spaces of one of its routes."""

    start: Point
    control: Point
    end: Point

    def at(self, share: float) -> Point:
        weights = (1 - share) ** 2, 2 * share * (1 - share), share**2
        x, y = (sum(map(mul, weights, axis)) for axis in zip(*self, strict=True))
        return x, y

    def reversed(self) -> "Road":
        return Road(self.end, self.control, self.start)


def backdrop_of(name: str) -> str:
    """Where a set's `pictures` hold the photo of a map."""
    return f"maps.{name}"


def plate_size(spaces: int) -> Size:
    """Of a site."""
    return DISC + 3 + SPACE * spaces, DISC


class Atlas:
    def __init__(self, name: str, printed: Map, size: Size = MAP) -> None:
        self.backdrop = backdrop_of(name)
        board = self.board = Board(printed)
        self.frame = Box(0, 0, *size)
        land = self.land = self.frame.inset(7)
        self.standing_order = self._moved(Box(*land.at(10, 10), 258, 40), printed.standing_order)
        decks = Box(land.right - 208, land.y + 10, 198, 48)
        self.event_decks = self._moved(decks, printed.event_decks)
        width = min(90 + CHIP * len(board.regions), land.w - 16)
        strip = Box(land.x + 8, land.bottom - 44, width, 38)
        self.region_strip = self._moved(strip, printed.region_strip)
        count = len(board.regions)
        chips = self.region_strip.inset(6, 5).columns(81, ...)[1].grid(count, count, 3)
        self.chips = dict(zip(board.regions, chips, strict=True))
        self.plates = {
            key: Box.around(self.point(site.x, site.y), *plate_size(site.spaces))
            for key, site in board.sites.items()
        } | {
            key: Box.around(self.point(route.x, route.y), 27 + SPACE * route.spaces, 32)
            for key, route in board.routes.items()
        }
        self.roads = {route: self._roads(route) for route in board.routes}
        """By route, then by site."""
        spot = printed.red_zone_sign or RED_ZONE_SIGNS.get(name)
        self.sign = Box.around(self.point(*spot), *SIGN) if spot and board.red_zone else NOWHERE
        self.notices = self.standing_order, self.event_decks, self.region_strip, self.sign
        self._taken = [*self.plates.values(), *self.notices]
        self.docks = {site: self._dock(site) for site in board.sites}
        self.tags = {site: self._beside(self.plates[site]) for site in board.sites}
        for route in board.routes:
            self.tags[route] = self._beside(self.plates[route])
            self._taken.append(Box.around(self.tags[route], *TAG))

    def point(self, across: float, down: float) -> Point:
        """The point at these shares of the land's width and height."""
        return self.land.at(self.land.w * across, self.land.h * down)

    def shares(self, point: Point) -> Point:
        """As a set gives the point, or the nearest one on the land."""
        across, down = (
            (point[0] - self.land.x) / self.land.w,
            (point[1] - self.land.y) / self.land.h,
        )
        return round(clamp(across, 0, 1), 3), round(clamp(down, 0, 1), 3)

    def _moved(self, usual: Box, spot: Point | None) -> Box:
        return Box.around(self.point(*spot), *usual.size) if spot else usual

    def disc(self, site: str) -> Point:
        return self.plates[site].at(DISC / 2, DISC / 2)

    def space(self, place: str, index: int) -> Point:
        plate = self.plates[place]
        x = plate.right - 4 - SPACE * (self.board.spaces[place] - index - 0.5)
        return x, plate.y + (35 if place in self.board.sites else 16)

    def _roads(self, route: str) -> dict[str, Road]:
        """The two sites that lie most nearly opposite share one sweep; the others branch off."""
        hub = complex(*self.plates[route].centre)
        sites = filter(self.board.sites.__contains__, self.board.routes[route].sites)
        ends = {site: complex(*self.plates[site].centre) - 10 for site in sites}
        if len(ends) < 2:
            return {}
        ways = {site: (end - hub) / (abs(end - hub) or 1) for site, end in ends.items()}
        first, second = min(combinations(ends, 2), key=lambda p: abs(ways[p[0]] + ways[p[1]]))
        sweep = ways[first] - ways[second]
        sweep /= abs(sweep) or 1
        roads = {}
        for site, end in ends.items():
            way = {first: sweep, second: -sweep}.get(site, ways[site] * complex(1, 2 * BEND))
            control = hub + way * abs(end - hub) / 2
            roads[site] = Road(*((point.real, point.imag) for point in (end, control, hub)))
        return roads

    def _dock(self, site: str) -> Point:
        plate = self.plates[site]
        offsets = ((24, -23), (6, -20), (-22, 14), (70, -28), (plate.w + 27, 16), (26, 76))
        return self._clearest(
            plate, (plate.at(*offset) for offset in offsets), (CITY - 6, CITY - 16)
        )

    def _beside(self, plate: Box) -> Point:
        across, down = (plate.w + TAG[0]) / 2 + 2, (plate.h + TAG[1]) / 2 + 2
        offsets: list[Point] = [(x, y) for x in (0, -36, 36) for y in (-down, down)]
        offsets += [(-across, 0), (across, 0)]
        return self._clearest(plate, (plate.moved(*offset).centre for offset in offsets), TAG)

    def _clearest(self, plate: Box, points: Iterable[Point], size: Size) -> Point:
        """The first of the points by a plate at which something of this size hides least."""
        near = list(filter(plate.inset(-TAG[0] - 4).overlap, self._taken))

        def hidden(point: Point) -> int:
            box = Box.around(point, *size)
            outside = math.prod(size) - box.overlap(self.land)
            return round(outside + sum(map(box.overlap, near)))

        return min(points, key=hidden)
