"""One side of the game board, with what follows from the places of things on it."""

import math
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import combinations, count, pairwise

from desktop.games.pampero.faces.board import MAP, Site
from desktop.games.pampero.faces.land import Outline, outlines_of
from desktop.games.pampero.faces.tiles import CONTRACT
from desktop.games.pampero.panels import panel_on
from desktop.table.geometry import Box, Point, distance_to_segment, encloses
from engines.core.components import Place
from engines.pampero.components import Components
from engines.pampero.map_validation import SEATS
from engines.pampero.maps import Panel, Side

SECTORS: Place = ("atlas", "sectors")
SIZES = {"sites": Site.size, "spaces": CONTRACT.size, "junctions": (46, 46)}
TOUCHING = 10
"""Outlines that come this close are taken to meet."""
SHORTEST_BORDER = 40
LEEWAY = 8
"""How far a centre may lie beyond its sector's outline, which only follows the drawing roughly."""
MOST_COVERED = 0.25
LABEL_ROOM = 48, 44


class Survey:
    def __init__(self, components: Components, name: str) -> None:
        self.components, self.name = components, name
        self.side: Side = getattr(components, name)
        self.sectors = components.atlas.sectors
        self.outlines = outlines_of(self.side, components.zones)

    @cached_property
    def other(self) -> "Survey":
        return Survey(self.components, next(name for name in SEATS if name != self.name))

    @cached_property
    def borders(self) -> dict[str, tuple[str, ...]]:
        return {key: self.components.borders(self.side, key) for key in self.sectors}

    @cached_property
    def tiles(self) -> set[str]:
        return {space.tile for space in self.side.spaces.values()}

    @property
    def sector_table(self) -> Place:
        """Where the sectors are that a click on this map selects."""
        return SECTORS if self.side.borders is None else self.place("borders")

    def place(self, *path: str | int) -> Place:
        return self.name, *path

    @cached_property
    def boxes(self) -> dict[tuple[str, str], Box]:
        """The room that each site, contract space and connection space takes, by table and id."""
        return {
            (table, key): Box.around(entry.at, *size)
            for table, size in SIZES.items()
            for key, entry in getattr(self.side, table).items()
        }

    def sector_at(self, point: Point) -> str:
        inside = (key for key, outline in self.outlines.items() if encloses(outline, point))
        near = (key for key, it in self.outlines.items() if clearance(it, point) < LEEWAY)
        return next(inside, "") or next(near, "")

    def free_id(self, sector: str, noun: str) -> str:
        taken = {key for _, key in self.boxes}
        ids = (f"{sector.lower()}_{noun}_{number}" for number in count(1))
        return next(key for key in ids if key not in taken)

    def flaws(self) -> Iterator[str]:
        for sector in self.sectors:
            if sector not in self.outlines:
                yield f"atlas.sectors.{sector} has no outline on {self.name}: trace it"
        for (table, key), box in self.boxes.items():
            for flaw in self._flaws_of(getattr(self.side, table)[key].sector, box):
                yield f"{self.name}.{table}.{key} {flaw}"
        for ((table, key), box), (other, other_box) in combinations(self.boxes.items(), 2):
            if box.hides(other_box, MOST_COVERED):
                yield f"{self.name}.{table}.{key} lies on the same spot as {other[1]}"
        for sector, at in self.side.labels.items():
            if not MAP.holds(at):
                yield f"{self.name}.labels.{sector} lies off the map"
        for key, junction in self.side.junctions.items():
            if not all(MAP.holds(line.fork) for line in junction.lines if line.fork):
                yield f"{self.name}.junctions.{key} has a line that forks off the map"
        for panel in self.side.panels:
            box = panel_on(self.side, panel)
            if box.overlap(MAP) < math.prod(box.size) - 1:
                yield f"{self.name}.panels.{panel} lies off the map"
            for other_panel in Panel:
                if other_panel is not panel and box.overlap(panel_on(self.side, other_panel)):
                    yield f"{self.name}.panels.{panel} covers the {title_of(other_panel)} panel"

    def _flaws_of(self, sector: str, box: Box) -> Iterator[str]:
        if not MAP.holds(box.centre):
            yield "lies off the map"
            return
        for panel in Panel:
            if box.hides(panel_on(self.side, panel), MOST_COVERED):
                yield f"lies under the {title_of(panel)} panel"
        outline = self.outlines.get(sector)
        if (
            outline
            and not encloses(outline, box.centre)
            and clearance(outline, box.centre) > LEEWAY
        ):
            yield f"lies outside its sector, {sector}"


def title_of(panel: Panel) -> str:
    return panel.replace("_", " ").capitalize()


def clearance(outline: Outline, point: Point) -> float:
    """How far the point is from the outline, on either side of it."""
    return min(distance_to_segment(point, *edge) for edge in pairwise((*outline, outline[0])))


def do_border(one: Outline, other: Outline) -> bool:
    """Whether two outlines run together for a stretch. Meeting at a corner is not enough."""
    shared = [it for it in one if clearance(other, it) < TOUCHING]
    shared += [it for it in other if clearance(one, it) < TOUCHING]
    return any(math.dist(*ends) > SHORTEST_BORDER for ends in combinations(shared, 2))


def label_spot(outline: Outline, taken: Iterable[Box]) -> Point:
    """A place for the sector's name: inside it, in a corner, and clear of what is `taken`."""
    bounds, taken = Box.holding(outline), list(taken)
    inside = [cell.centre for cell in bounds.grid(256, 16) if encloses(outline, cell.centre)]

    def misfit(point: Point) -> tuple[float, float, float]:
        covered = sum(Box.around(point, *LABEL_ROOM).overlap(box) for box in taken)
        return covered, max(0, LABEL_ROOM[1] / 2 - clearance(outline, point)), sum(point)

    return min(inside, key=misfit, default=outline[0])
