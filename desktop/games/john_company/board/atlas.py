"""Where things stand on the chart of India: where the set says, or else where we would put them."""

import math
from collections.abc import Collection, Iterable, Iterator
from functools import cached_property
from itertools import chain
from statistics import fmean
from typing import NamedTuple

from desktop.games.john_company.board import usual_places as usual
from desktop.games.john_company.regions import CHART
from desktop.table.geometry import Box, Point
from engines.john_company.components import Components, Panel

BOARD = "india"
"""The name of the owner's photo of it."""
WHOLE = Box(0, 0, *CHART)
ORDER = 46
"""The width of an order."""
CURVE_STEPS = 8
SEARCH_STEP, NEAR_RINGS, SEARCH_RINGS = 12, 12, 40


class Curve(NamedTuple):
    """A connection between two orders."""

    start: Point
    control: Point
    end: Point

    def at(self, share: float) -> Point:
        near, far = between(self.start, self.control, share), between(self.control, self.end, share)
        return between(near, far, share)

    @property
    def points(self) -> list[Point]:
        return [self.at(step / CURVE_STEPS) for step in range(CURVE_STEPS + 1)]


def between(a: Point, b: Point, share: float = 0.5) -> Point:
    return a[0] + (b[0] - a[0]) * share, a[1] + (b[1] - a[1]) * share


def pair_of(one: str, other: str) -> tuple[str, str]:
    """The first of the two holds the place of what lies between them."""
    return min(one, other), max(one, other)


def tower_room(foot: Point) -> Box:
    """What a low tower and its region's name cover."""
    return Box(foot[0] - 55, foot[1] - 45, 110, 73)


class Atlas:
    """It has a place for every region, order and Presidency, even in a set that is half made."""

    def __init__(self, components: Components) -> None:
        self._box = components
        self._drawn_as = _matched(components.regions, usual.TOWERS)
        """The region of our chart that each of the set's stands on."""
        self.panels: dict[Panel, Box] = {
            name: _centred(box, components.panels.get(name)) for name, box in usual.PANELS.items()
        }

    @cached_property
    def presidencies(self) -> dict[str, Box]:
        slots, spare = _matched(self._box.presidencies, usual.PRESIDENCIES), "bengal"
        return {
            home: _centred(usual.PRESIDENCIES[slots.get(home, spare)], it.at)
            for home, it in self._box.presidencies.items()
        }

    @cached_property
    def seas(self) -> dict[str, Box]:
        slots, spare = _matched(self._box.seas, usual.SEAS), "east"
        return {
            it.sea: _centred(usual.SEAS[slots.get(it.sea, spare)], it.sea_at)
            for it in self._box.presidencies.values()
        }

    @cached_property
    def towers(self) -> dict[str, Point]:
        """The foot of each region's."""
        regions, orders = self._box.regions, self._box.orders
        given = {
            name: at
            for name, it in regions.items()
            if (at := it.at or usual.TOWERS.get(self._drawn_as.get(name, "")))
        }
        for name in (it for it in regions if it not in given):
            near = [at for it in orders.values() if it.region == name and (at := it.at)]
            near = near or [given[it] for it in regions[name].neighbours if it in given]
            others = [it.at or usual.ORDERS.get(order) for order, it in orders.items()]
            taken = [*self._covered(given), *(Box.around(at, ORDER) for at in others if at)]
            spots = (it for it in _spiral(_middle(near)) if _is_clear(tower_room(it), taken))
            given[name] = next(spots, _middle(near))
        return {name: given[name] for name in regions}

    @cached_property
    def orders(self) -> dict[str, Point]:
        orders = self._box.orders
        given = {
            name: at
            for name, it in orders.items()
            if (at := it.at or usual.ORDERS.get(self._usual_orders.get(name, "")))
        }
        for name in (it for it in orders if it not in given):
            given[name] = self._free_place(name, given)
        return {name: given[name] for name in orders}

    @cached_property
    def links(self) -> list[tuple[str, str]]:
        orders = self._box.orders
        pairs = (pair_of(name, it) for name in orders for it in orders[name].connections)
        return [(a, b) for a, b in dict.fromkeys(pairs) if a != b and a in orders and b in orders]

    def curve(self, one: str, other: str) -> Curve:
        return self._curve(*pair_of(one, other), self.orders)

    def border(self, one: str, other: str) -> Point:
        """Where the Elephant stands between two regions."""
        one, other = pair_of(one, other)
        drawn = pair_of(self._drawn_as.get(one, ""), self._drawn_as.get(other, ""))
        given = self._box.regions[one].borders.get(other) or usual.BORDERS.get(drawn)
        return given or between(self.towers[one], self.towers[other])

    def heart(self, region: str) -> Point:
        """Where the Elephant stands within a region."""
        (x, y), drawn = self.towers[region], self._drawn_as.get(region, "")
        return self._box.regions[region].elephant_at or usual.HEARTS.get(drawn, (x, y + 56))

    def region_at(self, point: Point) -> str:
        """The one whose tower or order is nearest. Our own chart has further known points."""
        land = [
            (region, at)
            for region, drawn in self._drawn_as.items()
            if BOARD not in self._box.pictures and self._box.regions[region].at is None
            for at in (usual.HEARTS[drawn], *usual.SPARE_ORDERS[drawn])
        ]
        return self._nearest(point, self.orders, land)

    @cached_property
    def _usual_orders(self) -> dict[str, str]:
        """The order of our chart that each stands on. A renamed one keeps its old place."""
        found: dict[str, str] = {}
        for region, drawn in self._drawn_as.items():
            own = [it for it in usual.ORDERS if it.partition("_")[0] == drawn]
            found |= _matched(self._box.orders_in[region], own)
        return found

    def _curve(self, one: str, other: str, orders: dict[str, Point]) -> Curve:
        start, end = orders[one], orders[other]
        if (middle := self._box.orders[one].bends.get(other)) is not None:
            return Curve(start, between(between(start, end), middle, 2), end)
        ends = pair_of(self._usual_orders.get(one, ""), self._usual_orders.get(other, ""))
        is_usual = ends in usual.BENDS and {start, end} == {usual.ORDERS[it] for it in ends}
        return Curve(start, usual.BENDS[ends] if is_usual else between(start, end), end)

    def _covered(self, towers: dict[str, Point]) -> list[Box]:
        boxes = (*self.panels.values(), *self.presidencies.values(), *self.seas.values())
        return [*boxes, *map(tower_room, towers.values())]

    def _nearest(
        self, point: Point, orders: dict[str, Point], land: Iterable[tuple[str, Point]] = ()
    ) -> str:
        marks = [
            *land,
            *self.towers.items(),
            *((self._box.orders[k].region, v) for k, v in orders.items()),
        ]
        known = (it for it in marks if it[0] in self._box.regions)
        return min(known, key=lambda it: math.dist(it[1], point), default=("", point))[0]

    def _free_place(self, name: str, placed: dict[str, Point]) -> Point:
        """In its region, and if there is room, south of the orders that are listed before it."""
        region = self._box.orders[name].region
        listed = self._box.orders_in.get(region, (name,))
        before, after = listed[: listed.index(name)], listed[listed.index(name) + 1 :]
        top = max((placed[it][1] for it in before if it in placed), default=0)
        bottom = min((placed[it][1] for it in after if it in placed), default=WHOLE.h)
        marks = [placed[it] for it in listed if it in placed]
        middle = _middle(marks + [self.towers[it] for it in (region,) if it in self.towers])
        taken = [*self._covered(self.towers), *(Box.around(at, ORDER) for at in placed.values())]
        curves = (self._curve(*link, placed) for link in self.links if placed.keys() >= {*link})
        taken += [Box.around(point, 2) for curve in curves for point in curve.points]
        drawn = self._drawn_as.get(region, "")
        is_on_our_chart = drawn and self._box.regions[region].at is None
        spare = usual.SPARE_ORDERS[drawn] if is_on_our_chart else ()
        near = (it for it in _spiral(middle, NEAR_RINGS) if self._nearest(it, placed) == region)

        def clear(points: Iterable[Point]) -> Iterator[Point]:
            return (it for it in points if _is_clear(Box.around(it, ORDER), taken))

        in_turn = (it for it in chain(spare, near) if top <= it[1] <= bottom)
        return next(clear(chain(in_turn, spare, _spiral(middle))), middle)


def _matched(ids: Collection[str], slots: Collection[str]) -> dict[str, str]:
    """Each id with its own slot, or else with the next that is vacant, while there is one."""
    strangers, vacant = (it for it in ids if it not in slots), (it for it in slots if it not in ids)
    return {it: it for it in ids if it in slots} | dict(zip(strangers, vacant, strict=False))


def _centred(box: Box, at: Point | None) -> Box:
    return box if at is None else Box.around(at, *box.size)


def _middle(points: list[Point]) -> Point:
    xs, ys = zip(*points or [WHOLE.centre], strict=True)
    return round(fmean(xs)), round(fmean(ys))


def _spiral(centre: Point, rings: int = SEARCH_RINGS) -> Iterator[Point]:
    """Points ever farther from the centre."""
    yield centre
    for ring in range(1, rings + 1):
        for step in range(spokes := min(6 * ring, 24)):
            reach, angle = ring * SEARCH_STEP, math.tau * step / spokes
            x, y = centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)
            yield round(x), round(y)


def _is_clear(box: Box, taken: list[Box]) -> bool:
    return WHOLE.inset(box.w / 2, box.h / 2).holds(box.centre) and not any(map(box.overlap, taken))
