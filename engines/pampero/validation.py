"""What a component set must satisfy beyond its shape, so that every game on it can be played."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from msgspec import Struct, structs

from engines.pampero.boards import BONUS_COLUMNS, BONUS_ROWS, Row, Side
from engines.pampero.effects import (
    BUILDINGS,
    CONTRACTS,
    TRACKS,
    Award,
    Deed,
    Effect,
    Market,
    Zone,
)
from engines.pampero.ids import SUPPLY, UTILITY

if TYPE_CHECKING:
    from engines.pampero.components import Components

SHORTEST_GAP = 2
"""The fewest spaces between scorings: a disc can move so far in a year, which has one scoring."""


def faults_in(box: Components) -> Iterator[str]:
    for part in (_mat, _grid, _atlas, _cards, _contracts, _bonuses, _scoring_tiles, _effects):
        yield from part(box)
    for name, side, seats in (("small_side", box.small_side, 2), ("large_side", box.large_side, 4)):
        for fault in _side(box, side, seats):
            yield f"{name}: {fault}"


def _unknown(place: str, names: Iterable[str], known: Iterable[str]) -> Iterator[str]:
    for name in sorted(set(names) - set(known)):
        yield f"{place} names {name!r}, which does not exist"


def _repeated(names: Iterable[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]


def _mat(box: Components) -> Iterator[str]:
    limits = box.limits
    if limits.starting_batteries > limits.batteries_per_player:
        yield "limits.starting_batteries is more than limits.batteries_per_player"
    if limits.starting_energy > limits.energy:
        yield "limits.starting_energy is more than limits.energy"
    if len(box.mat.batteries) < len(Zone):
        yield "mat.batteries needs a value for each of the zones A, B and C"
    for row in Row:
        spaces = box.mat.rows.get(row, ())
        if not spaces or any(not tabs or _repeated(tab.zone for tab in tabs) for tabs in spaces):
            yield f"mat.rows.{row} needs spaces, each with tabs for different zones"


def _grid(box: Components) -> Iterator[str]:
    grid = box.grid
    for name in (*Zone, *Market):
        if name not in grid.unlocks:
            yield f"grid.towers: no tower unlocks {name}"
    yield from _unknown("grid.lines", (cell for line in grid.lines for cell in line), grid.cells)
    for key, network in grid.networks.items():
        yield from _unknown(f"grid.networks.{key}", network.cells, grid.cells)
    if not any(cell.entry for cell in grid.cells.values()):
        yield "grid.cells: no cell is an entry"
    for key, cell in grid.cells.items():
        if cell.column > len(grid.towers):
            yield f"grid.cells.{key} is in column {cell.column}, which has no tower"
    for chain in grid.chains:
        if Market.SOLAR in (chain.track, chain.advances):
            yield "grid.chains: solar has no income track"


def _atlas(box: Components) -> Iterator[str]:
    atlas = box.atlas
    for key, sector in atlas.sectors.items():
        yield from _unknown(f"atlas.sectors.{key}", sector.borders, atlas.sectors)
    for key, space in atlas.solar.items():
        yield from _unknown(f"atlas.solar.{key}", [space.after], [*atlas.solar, ""])
    for name, marks in (("time", atlas.time), ("extended_time", atlas.extended_time)):
        if any(later - earlier < SHORTEST_GAP for earlier, later in pairwise(marks)):
            yield f"atlas.{name}: each scoring must be at least {SHORTEST_GAP} after the last"


def _side(box: Components, side: Side, seats: int) -> Iterator[str]:
    sectors = [place.sector for place in side.sites.values()]
    sectors += [place.sector for place in side.spaces.values()]
    sectors += [place.sector for place in side.junctions.values()]
    yield from _unknown("a sector", [*sectors, *side.labels], box.atlas.sectors)
    for key in _repeated(
        [*side.sites, *side.spaces, *side.parking, *box.atlas.solar, UTILITY, SUPPLY]
    ):
        yield f"two places are called {key!r}"
    for key, site in side.sites.items():
        if not site.takes or not set(site.takes) <= set(BUILDINGS):
            yield f"sites.{key} must take a tower, a wind farm or both"
    for takes in ({Deed.TOWER}, {Deed.WIND_FARM}, set(BUILDINGS)):
        starts = [s.players for s in side.sites.values() if s.start and set(s.takes) == takes]
        if len(starts) < seats or any(n > max(at, seats - 1) for at, n in enumerate(starts, 1)):
            yield f"each of {seats} players needs a starting site for {' or '.join(sorted(takes))}"
    tiles = [space.tile for space in side.spaces.values() if space.tile]
    for tile in _repeated(tiles):
        yield f"two spaces take the contract {tile!r}"
    for key, space in side.spaces.items():
        found = box.contracts.get(space.tile)
        if space.tile and (found is None or found.zone is not box.zones[space.sector]):
            yield f"spaces.{key} must name a standard contract of its own zone"
    if len(side.spaces) - len(tiles) > sum(c.kind is Deed.REMOTE for c in box.contracts.values()):
        yield "there are more remote spaces than remote contracts"
    yield from _unknown("a connection line", side.junctions_of, side.spaces)
    for name, couples in (("links", side.links), ("pairs", side.pairs)):
        yield from _unknown(name, (key for couple in couples for key in couple), side.spaces)
        for key in _repeated(key for couple in couples for key in couple):
            yield f"{name} names {key!r} twice"
    for one, other in ((side.spaces[a], side.spaces[b]) for a, b in side.links):
        if (box.zones[one.sector], not one.tile) != (box.zones[other.sector], not other.tile):
            yield "linked spaces must be in one zone and take one kind of contract"


def _cards(box: Components) -> Iterator[str]:
    for key in _repeated([*box.action_cards, *box.scoring_cards, *box.market_cards]):
        yield f"two cards are called {key!r}"
    for key, action in box.action_cards.items():
        if _repeated(action.deeds):
            yield f"action_cards.{key} names a deed twice"
    for key, card in box.market_cards.items():
        if key not in box.decks[card.country]:
            yield f"market_cards.{key}: the country must be argentina or brazil"
        if Market.SOLAR in card.incomes:
            yield f"market_cards.{key}: solar has no income track"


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
        else:
            yield from _unknown(f"bonus_board.{zone}", area.tiles, [*box.bonus_kinds, ""])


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
    for place, part in _parts(box, ""):
        if isinstance(part, Effect | Award):
            markets = part.advance if isinstance(part, Effect) else part.income
            if not set(markets) <= set(TRACKS):
                yield f"{place}: solar has no income track"
        if isinstance(part, Effect) and part.connection and id(part) not in on_cards:
            yield f"{place}: only an action card can play a connection tile"


def _parts(value: object, place: str) -> Iterator[tuple[str, object]]:
    yield place.lstrip("."), value
    if isinstance(value, Struct):
        value = structs.asdict(value)
    if isinstance(value, tuple):
        value = dict(enumerate(value))
    if isinstance(value, dict):
        for key, child in value.items():
            yield from _parts(child, f"{place}.{key}")
