"""What a component set must satisfy beyond its shape, so that every game on it can be played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from engines.pampero import map_validation
from engines.pampero.boards import BONUS_COLUMNS, BONUS_ROWS, Row
from engines.pampero.effects import (
    CONTRACTS,
    NOTHING,
    TRACKS,
    Award,
    Deed,
    Effect,
    Market,
    Zone,
)
from engines.pampero.map_validation import repeated, unknown

if TYPE_CHECKING:
    from engines.pampero.components import Components

SHORTEST_GAP = 2
"""The fewest spaces between scorings: a disc can move so far in a year, which has one scoring."""
NESTED = (tuple, dict, Struct)
NO_SOLAR_TRACK = "solar has no income track, so pick another market"


def faults_in(box: Components) -> Iterator[str]:
    for part in (_mat, _grid, _atlas, _cards, _contracts, _bonuses, _scoring_tiles, _effects):
        yield from part(box)
    yield from map_validation.faults_in(box)


def _mat(box: Components) -> Iterator[str]:
    limits = box.limits
    if limits.starting_batteries > limits.batteries_per_player:
        yield "limits.starting_batteries is more than limits.batteries_per_player"
    if limits.starting_energy > limits.energy:
        yield "limits.starting_energy is more than limits.energy"
    if len(box.mat.batteries) < len(Zone):
        yield "mat.batteries needs a value for each of the zones A, B and C"
    for row in Row:
        if not (spaces := box.mat.rows.get(row, ())):
            yield f"mat.rows.{row} needs spaces, each with tabs for different zones"
        for number, tabs in enumerate(spaces):
            if not tabs or repeated(tab.zone for tab in tabs):
                yield f"mat.rows.{row}.{number}: space {number + 1} needs tabs for different zones"


def _grid(box: Components) -> Iterator[str]:
    grid = box.grid
    for name in (*Zone, *Market):
        if name not in grid.unlocks:
            yield f"grid.towers: no tower unlocks {name}, so add it to one"
    for number, line in enumerate(grid.lines):
        yield from unknown(f"grid.lines.{number}", line, grid.cells)
    for key, network in grid.networks.items():
        yield from unknown(f"grid.networks.{key}", network.cells, grid.cells)
    if not any(cell.entry for cell in grid.cells.values()):
        yield "grid.cells: no cell is an entry, so mark those that have an arrow"
    for key, cell in grid.cells.items():
        if cell.column > len(grid.towers):
            yield f"grid.cells.{key} is in column {cell.column}, which has no tower"
    for number, chain in enumerate(grid.chains):
        if Market.SOLAR in (chain.track, chain.advances):
            yield f"grid.chains.{number}: {NO_SOLAR_TRACK}"


def _atlas(box: Components) -> Iterator[str]:
    atlas = box.atlas
    if not atlas.sectors:
        yield "atlas.sectors is empty: add a sector for the starting sites to lie in"
    for key, space in atlas.solar.items():
        yield from unknown(f"atlas.solar.{key}", [space.after], [*atlas.solar, ""])
    for name, marks in (("time", atlas.time), ("extended_time", atlas.extended_time)):
        if any(later - earlier < SHORTEST_GAP for earlier, later in pairwise(marks)):
            yield f"atlas.{name}: each scoring must be at least {SHORTEST_GAP} after the last"


def _cards(box: Components) -> Iterator[str]:
    tables: dict[str, str] = {}
    for table in ("action_cards", "scoring_cards", "market_cards"):
        for key in getattr(box, table):
            if (first := tables.setdefault(key, table)) != table:
                yield f"{table}.{key} has the id of {first}.{key}: give it another"
    for key, action in box.action_cards.items():
        if repeated(action.deeds):
            yield f"action_cards.{key} names a deed twice: remove one"
    for key, card in box.market_cards.items():
        if key not in box.decks[card.country]:
            yield f"market_cards.{key}: the country must be argentina or brazil"
        if Market.SOLAR in card.incomes:
            yield f"market_cards.{key}: {NO_SOLAR_TRACK}"


def _contracts(box: Components) -> Iterator[str]:
    for key, tile in box.contracts.items():
        if tile.kind not in CONTRACTS:
            yield f"contracts.{key}: the kind must be standard, remote or solar"
        if (tile.kind is Deed.STANDARD) != (tile.zone is not None):
            yield f"contracts.{key}: standard contracts have a zone, and no others do"
        if (tile.kind is Deed.REMOTE) != bool(tile.costs):
            yield f"contracts.{key}: remote contracts have costs, and no others do"
        if Market.SOLAR in tile.steps:
            yield f"contracts.{key}: solar has no income track, so its icon has no arrows"
    if len(box.atlas.solar) > sum(tile.kind is Deed.SOLAR for tile in box.contracts.values()):
        yield "atlas.solar has more spaces than there are solar contracts"


def _bonuses(box: Components) -> Iterator[str]:
    size = BONUS_ROWS * BONUS_COLUMNS
    for zone in Zone:
        area = box.bonus_board.get(zone)
        if area is None or not len(area.printed) == len(area.tiles) == size:
            yield f"bonus_board.{zone} needs {size} printed effects and {size} tiles"
            continue
        for number, kind in enumerate(area.tiles):
            if kind and kind not in box.bonus_kinds:
                yield (
                    f"bonus_board.{zone}.tiles.{number} names {kind!r}, which is not among "
                    "bonus_kinds: pick another tile"
                )


def _scoring_tiles(box: Components) -> Iterator[str]:
    stacks = Counter((tile.stack, tile.introductory) for tile in box.scoring_tiles.values())
    for stack in ("I", "II"):
        counts = {introductory: n for (name, introductory), n in stacks.items() if name == stack}
        if counts.get(True) != 1 or counts.get(False, 0) < 2:
            yield f"scoring_tiles: stack {stack} needs one introductory tile and two or more others"
    for key, tile in box.scoring_tiles.items():
        if any(award.per is None for award in tile.top + tile.bottom):
            yield f"scoring_tiles.{key}: every award needs `per`, which says what it counts"


def _effects(box: Components) -> Iterator[str]:
    on_cards = [id(card.then) for card in box.action_cards.values()]
    for place, part in parts_of(box):
        if isinstance(part, Effect | Award):
            markets = part.advance if isinstance(part, Effect) else part.income
            if not set(markets) <= set(TRACKS):
                yield f"{place}: {NO_SOLAR_TRACK}"
        if isinstance(part, Effect) and part.connection and id(part) not in on_cards:
            yield f"{place}: only an action card can play a connection tile"


def parts_of(value: object, place: str = "") -> Iterator[tuple[str, Struct]]:
    """Every struct within a value, with its dotted place."""
    if isinstance(value, Struct):
        yield place.lstrip("."), value
        value = structs.asdict(value)
    if isinstance(value, tuple):
        value = dict(enumerate(value))
    if isinstance(value, dict):
        for key, child in value.items():
            if child and isinstance(child, NESTED) and child is not NOTHING:
                yield from parts_of(child, f"{place}.{key}")
