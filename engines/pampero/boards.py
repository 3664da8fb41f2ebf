"""The printed boards beside the map: the company mat, the grid board and the tower bonus board."""

from enum import auto
from functools import cached_property
from itertools import pairwise
from typing import Annotated, Any, TypeAlias

from msgspec import Meta, Struct

from engines.core.components import Sourced
from engines.core.fields import about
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

MOST_TOWERS = 12
BONUS_ROWS = 3
BONUS_COLUMNS = 4
"""The columns in each zone's part of the tower bonus board."""

CellId: TypeAlias = Annotated[str, about(among="grid.cells")]
Column: TypeAlias = Annotated[Positive, about("Counted from 0, where the income markers start.")]
Position: TypeAlias = Annotated[
    Point, about("Drag it on the board.", title="Place", is_printed=False, is_drawn=True)
]
"""Across in towers, of which the first spans 0 to 1, and down in the rows 0, 1 and 2."""


class Row(IdEnum):
    TOP = auto()
    BOTTOM = auto()


class Tab(Value, frozen=True, kw_only=True):
    zone: Zone
    value: Annotated[Amount, about("In pesos.", title="Zone value")]
    energy: Annotated[Amount, about("What a wind farm gains from this tab.")]


TABS = {tab_id(row, zone): (row, zone) for row in Row for zone in Zone}


class Mat(Sourced, frozen=True, kw_only=True):
    rows: Annotated[
        dict[Row, tuple[tuple[Annotated[Tab, about(title="Tab")], ...], ...]],
        about("The tabs of each space, from the left."),
    ]
    batteries: Annotated[
        dict[Zone, Positive], about("What some cards may pay in place of the zone value.")
    ]


def _loan_slots(data: Any) -> list[str]:
    towers = data.get("grid", {}).get("towers", ())
    return [f"loan_{number + 1}" for number in range(len(towers))]


class Tower(Value, frozen=True, kw_only=True):
    """One electrical tower's space, and its colour band."""

    incomes: Annotated[
        tuple[Amount, ...],
        Meta(min_length=1),
        about("The values of the income columns in its band, from the left.", is_itemised=True),
    ]
    energy: Annotated[Amount, about("The lowest space of the energy track that lies beneath it.")]
    battery: Annotated[bool, about("Its space shows a battery.")] = False
    bonus: Annotated[Effect, about("What building it gives at once.")] = NOTHING
    zones: Annotated[tuple[Zone, ...], about(title="Unlocks zones")] = ()
    markets: Annotated[tuple[Market, ...], about(title="Unlocks markets")] = ()
    loan: Annotated[
        str,
        about(
            "If its band has a venture capital slot, pick a number that no other tower has.",
            title="Venture capital",
            suggestions=_loan_slots,
        ),
    ] = ""


class Cell(Value, frozen=True, kw_only=True):
    """A transformer space."""

    column: Annotated[Positive, about("The number of the tower that unlocks it.")]
    at: Position
    entry: Annotated[bool, about("An arrow marks it, so a first contract may go here.")] = False
    bonus: Annotated[Effect, about("What placing a contract here gives.")] = NOTHING
    marked: Annotated[
        bool, about("It shows the icon that scoring tile 2.3 counts.", title="Starred")
    ] = False


class Network(Value, frozen=True, kw_only=True):
    cells: Annotated[tuple[CellId, ...], about("The spaces that it joins.", title="Transformers")]
    cost: Annotated[Cost, about("The requirement that is printed on the line.")]
    at: Position


class Chain(Value, frozen=True, kw_only=True):
    """A market icon printed on an income track."""

    track: Annotated[Market, about("The income track on which it is printed.")]
    column: Column
    advances: Annotated[Market, about("The market that it shows.")]


class Grid(Sourced, frozen=True, kw_only=True, dict=True):
    """The grid board. Income columns count from 0, where the markers start."""

    towers: Annotated[tuple[Tower, ...], Meta(min_length=1, max_length=MOST_TOWERS)]
    green_columns: Annotated[
        tuple[Column, ...], about("The income columns that give a specialist.", is_itemised=True)
    ]
    chains: Annotated[tuple[Chain, ...], about(title="Market icons on the tracks")]
    cells: Annotated[
        dict[str, Annotated[Cell, about(title="Transformer")]], about(title="Transformer spaces")
    ]
    lines: Annotated[
        tuple[tuple[CellId, ...], ...],
        about("Each runs through its transformer spaces in order.", title="Grey lines"),
    ]
    networks: Annotated[
        dict[str, Annotated[Network, about(title="Network line")]], about(title="Network lines")
    ]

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
    def printed_chains(self) -> dict[int, Chain]:
        """Those that lie on a track, by their place in the list. Of two on a space, the last."""
        spaces = {
            (chain.track, chain.column): (number, chain)
            for number, chain in enumerate(self.chains)
            if chain.column < len(self.incomes)
            and Market.SOLAR not in (chain.track, chain.advances)
        }
        return dict(spaces.values())

    @cached_property
    def printed_greens(self) -> dict[int, int]:
        """The same for the green columns."""
        numbers = {column: number for number, column in enumerate(self.green_columns)}
        return {number: it for it, number in numbers.items() if it < len(self.incomes)}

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

    printed: Annotated[
        tuple[Effect, ...], about("What each space gives while it has no tile.", title="Spaces")
    ]
    tiles: Annotated[
        tuple[Annotated[str, about("A tile with an X has none.", among="bonus_kinds")], ...],
        about("The zone's tiles, as the preset layout has them.", is_itemised=True),
    ]


class BonusSpace(Struct, frozen=True):
    zone: Zone
    column: int
    """The column, counted across the whole board."""
    row: int
    printed: Effect
    neighbours: tuple[str, ...]

    @property
    def number(self) -> int:
        """Its place in its zone's lists."""
        return self.row * BONUS_COLUMNS + self.column % BONUS_COLUMNS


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
