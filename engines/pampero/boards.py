"""The printed boards: the map, the company mat, the grid board and the tower bonus board."""

from enum import auto
from functools import cached_property
from itertools import pairwise
from typing import Annotated, TypeAlias

from msgspec import Meta, Struct

from engines.core.components import Sourced
from engines.core.moves import IdEnum
from engines.pampero.effects import (
    NOTHING,
    Amount,
    Cost,
    Deed,
    Effect,
    Market,
    Positive,
    Value,
    Zone,
)
from engines.pampero.ids import bonus_space_id, tab_id

Point: TypeAlias = tuple[float, float]
Players: TypeAlias = Annotated[int, Meta(ge=1, le=4)]

BONUS_ROWS = 3
BONUS_COLUMNS = 4
"""The columns in each zone's part of the tower bonus board."""


class Sector(Value, frozen=True, kw_only=True):
    zone: Zone
    borders: tuple[str, ...]


class Site(Value, frozen=True, kw_only=True):
    sector: str
    takes: tuple[Deed, ...]
    """The buildings that the site takes: towers, wind farms or, at a mixed site, both."""
    at: Point
    start: bool = False
    """Whether the site is for a starting tower or wind farm or, if mixed, a starting bulldozer."""
    players: Players = 1
    """The fewest players with whom the site is used."""


class Space(Value, frozen=True, kw_only=True):
    """A space for one contract tile."""

    sector: str
    at: Point
    tile: str = ""
    """The standard contract that belongs here. A space without one takes a remote contract."""
    energy: Amount = 0
    players: Players = 1


class Line(Value, frozen=True, kw_only=True):
    """A connection line. A contract fulfilled on any of its spaces unlocks it."""

    spaces: tuple[str, ...]
    fork: Point | None = None
    """The point at which the line splits, if it has several spaces."""


class Junction(Value, frozen=True, kw_only=True):
    """The round space for a connection tile."""

    sector: str
    at: Point
    lines: tuple[Line, ...]


class Side(Sourced, frozen=True, kw_only=True, dict=True):
    """One side of the game board. Points are centres, on a map of 900 by 868."""

    labels: dict[str, Point]
    """Where each sector's name is printed."""
    sites: dict[str, Site]
    spaces: dict[str, Space]
    junctions: dict[str, Junction]
    links: tuple[tuple[str, str], ...]
    pairs: tuple[tuple[str, str], ...]
    parking: dict[str, Effect]

    @cached_property
    def linked(self) -> dict[str, str]:
        return dict(self.links) | {other: one for one, other in self.links}

    @cached_property
    def paired(self) -> dict[str, str]:
        return dict(self.pairs) | {other: one for one, other in self.pairs}

    @cached_property
    def spaces_in(self) -> dict[tuple[str, Deed], list[str]]:
        """The contract spaces, by sector and kind of contract."""
        found: dict[tuple[str, Deed], list[str]] = {}
        for key, space in self.spaces.items():
            kind = Deed.STANDARD if space.tile else Deed.REMOTE
            found.setdefault((space.sector, kind), []).append(key)
        return found

    @cached_property
    def junctions_of(self) -> dict[str, list[str]]:
        """The junctions to which a line runs from each space."""
        found: dict[str, list[str]] = {}
        for key, junction in self.junctions.items():
            for space in (space for line in junction.lines for space in line.spaces):
                found.setdefault(space, []).append(key)
        return found


class SolarSpace(Value, frozen=True, kw_only=True):
    at: Point
    """Column and row on the display."""
    after: str = ""
    """The space before it in line. One without follows a starting arrow."""


class Atlas(Sourced, frozen=True, kw_only=True):
    """What both sides of the game board share."""

    sectors: dict[str, Sector]
    solar: dict[str, SolarSpace]
    time: tuple[Positive, Positive, Positive]
    """The spaces of the three scorings; discs start on 0."""
    extended_time: tuple[Positive, Positive, Positive]


class Row(IdEnum):
    TOP = auto()
    BOTTOM = auto()


class Tab(Value, frozen=True, kw_only=True):
    zone: Zone
    value: Amount
    energy: Amount


TABS = {tab_id(row, zone): (row, zone) for row in Row for zone in Zone}


class Mat(Sourced, frozen=True, kw_only=True):
    rows: dict[Row, tuple[tuple[Tab, ...], ...]]
    """The tabs of each space, from the left."""
    batteries: dict[Zone, Positive]
    """The batteries that some cards may pay in place of the zone value."""


class Tower(Value, frozen=True, kw_only=True):
    """One electrical tower's space, and its colour band."""

    incomes: Annotated[tuple[Amount, ...], Meta(min_length=1)]
    """The values of the income columns within the band."""
    energy: Amount
    """The lowest space of the energy track that lies beneath it."""
    battery: bool = False
    bonus: Effect = NOTHING
    zones: tuple[Zone, ...] = ()
    markets: tuple[Market, ...] = ()
    loan: str = ""
    """The id of its venture capital slot, if it has one."""


class Cell(Value, frozen=True, kw_only=True):
    """A transformer space."""

    column: Positive
    at: Point
    """The position: across in columns (the first spans 0 to 1), and down in rows (0, 1 and 2)."""
    entry: bool = False
    bonus: Effect = NOTHING
    marked: bool = False
    """Whether the cell shows the icon that one scoring tile counts."""


class Network(Value, frozen=True, kw_only=True):
    cells: tuple[str, ...]
    cost: Cost
    at: Point


class Chain(Value, frozen=True, kw_only=True):
    """A market icon printed on an income track."""

    track: Market
    column: Positive
    advances: Market


class Grid(Sourced, frozen=True, kw_only=True, dict=True):
    """The grid board. Income columns count from 0, where the markers start."""

    towers: Annotated[tuple[Tower, ...], Meta(min_length=1, max_length=12)]
    green_columns: tuple[Positive, ...]
    chains: tuple[Chain, ...]
    cells: dict[str, Cell]
    lines: tuple[tuple[str, ...], ...]
    """The thick grey lines, each a path through its cells."""
    networks: dict[str, Network]

    @cached_property
    def incomes(self) -> tuple[int, ...]:
        return tuple(value for tower in self.towers for value in tower.incomes)

    @cached_property
    def bands(self) -> tuple[int, ...]:
        """The level that unlocks each income column."""
        return tuple(level for level, tower in enumerate(self.towers, 1) for _ in tower.incomes)

    @cached_property
    def limits(self) -> tuple[int, ...]:
        """The last income column before a locked threshold, by level."""
        levels = range(len(self.towers) + 1)
        return tuple(sum(band <= level for band in self.bands) - 1 for level in levels)

    @cached_property
    def unlocks(self) -> dict[Zone | Market, int]:
        """The level that each zone and market needs."""
        found: dict[Zone | Market, int] = {}
        for level, tower in enumerate(self.towers, 1):
            found |= dict.fromkeys(tower.zones, level) | dict.fromkeys(tower.markets, level)
        return found

    @cached_property
    def loans(self) -> dict[str, int]:
        """Each venture capital slot's level."""
        return {tower.loan: level for level, tower in enumerate(self.towers, 1) if tower.loan}

    @cached_property
    def chained(self) -> dict[tuple[Market, int], Market]:
        return {(chain.track, chain.column): chain.advances for chain in self.chains}

    @cached_property
    def routes(self) -> dict[str, list[tuple[str, str]]]:
        """Each cell's neighbours, with the network that leads there or "" for a grey line."""
        routes: dict[str, list[tuple[str, str]]] = {cell: [] for cell in self.cells}
        for line in self.lines:
            for one, other in pairwise(line):
                routes[one].append((other, ""))
                routes[other].append((one, ""))
        for key, network in self.networks.items():
            for cell in network.cells:
                routes[cell] += [(other, key) for other in network.cells if other != cell]
        return routes


class BonusArea(Sourced, frozen=True, kw_only=True):
    """One zone's part of the tower bonus board. Both lists run row by row."""

    printed: tuple[Effect, ...]
    tiles: tuple[str, ...]
    """The kinds of its tiles as the preset lays them out; "" is a tile with an X."""


class BonusSpace(Struct, frozen=True):
    zone: Zone
    column: int
    """The column, counted across the whole board."""
    row: int
    printed: Effect
    neighbours: tuple[str, ...]


def bonus_spaces(areas: dict[Zone, BonusArea]) -> dict[str, BonusSpace]:
    """The spaces of the tower bonus board, zone by zone, and within each row by row."""
    spaces = {}
    for part, zone in enumerate(Zone):
        for place, printed in enumerate(areas[zone].printed):
            row, column = place // BONUS_COLUMNS, part * BONUS_COLUMNS + place % BONUS_COLUMNS
            around = ((column - 1, row), (column + 1, row), (column, row - 1), (column, row + 1))
            neighbours = tuple(
                bonus_space_id(x, y)
                for x, y in around
                if 0 <= x < len(Zone) * BONUS_COLUMNS and 0 <= y < BONUS_ROWS
            )
            spaces[bonus_space_id(column, row)] = BonusSpace(zone, column, row, printed, neighbours)
    return spaces
