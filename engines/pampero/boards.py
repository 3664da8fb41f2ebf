"""The printed boards beside the map: the company mat, the grid board and the tower bonus board."""

from enum import auto
from functools import cached_property
from itertools import pairwise
from typing import Annotated

from msgspec import Meta, Struct

from engines.core.components import Sourced
from engines.core.moves import IdEnum
from engines.pampero.effects import (
    NOTHING,
    Amount,
    Cost,
    Effect,
    Market,
    Positive,
    Value,
    Zone,
)
from engines.pampero.ids import bonus_space_id, tab_id
from engines.pampero.maps import Point

BONUS_ROWS = 3
BONUS_COLUMNS = 4
"""The columns in each zone's part of the tower bonus board."""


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
