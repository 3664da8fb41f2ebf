"""The slips in a set that can be played all the same. It may be half made."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise
from typing import TYPE_CHECKING

from engines.core.wording import listed
from engines.pampero import map_validation
from engines.pampero.effects import (
    BUILDINGS,
    CONTRACTS,
    NOTHING,
    TRACKS,
    Award,
    Count,
    Effect,
    Tally,
)
from engines.pampero.ids import LOAN, NETWORK_TILE
from engines.pampero.maps import SolarSpace
from engines.pampero.validation import parts_of

if TYPE_CHECKING:
    from engines.pampero.components import Components

MOST_ACTIONS, LARGEST_DISPLAY = 6, 6
NARROWED_BY = {
    Count.CONTRACTS: ("zone", "market", "kinds", "lucrative", "two_icons"),
    Count.ICONS: ("zone", "market"),
    Count.TOWERS: ("zone",),
    Count.WIND_FARMS: ("zone",),
    Count.BONUS_TILES: ("zone",),
    Count.TRANSFORMERS: ("columns",),
}
"""The fields of a tally that each count heeds."""
RESERVED_IDS = ("", *BUILDINGS, *TRACKS, LOAN, NETWORK_TILE)
"""What moves call the pieces that have no entry."""


def flaws_in(box: Components) -> Iterator[str]:
    for part in (_limits, _ids, _incomes, _towers, _track_icons, _cells, _solar, _slots, _effects):
        yield from part(box)
    yield from map_validation.flaws_in(box)


def _limits(box: Components) -> Iterator[str]:
    for name, most in (("actions", MOST_ACTIONS), ("display", LARGEST_DISPLAY)):
        if getattr(box.limits, name) > most:
            yield f"limits.{name} is more than the table fits: write {most} or less"


def _ids(box: Components) -> Iterator[str]:
    """A move names a thing by its id alone."""
    grid, holders = box.grid, dict.fromkeys(RESERVED_IDS, "one of the game's own pieces")
    tables = {
        "action_cards": box.action_cards.keys(),
        "scoring_cards": box.scoring_cards.keys(),
        "market_cards": box.market_cards.keys(),
        "contracts": box.contracts.keys(),
        "connection_tiles": box.connection_tiles.keys(),
        "grid.cells": grid.cells.keys(),
        "grid.networks": grid.networks.keys(),
    }
    named = [(f"{table}.{key}", key) for table, keys in tables.items() for key in keys]
    named += [(f"grid.towers.{n}.loan", it.loan) for n, it in enumerate(grid.towers) if it.loan]
    for place, key in named:
        if holders.setdefault(key, place) != place:
            yield f"{place} is called {key!r}, and so is {holders[key]}: give it another id"


def _incomes(box: Components) -> Iterator[str]:
    grid = box.grid
    for level, (before, income) in zip(grid.bands[1:], pairwise(grid.incomes), strict=True):
        if income < before:
            yield (
                f"grid.towers.{level - 1}.incomes: the income track falls from ${before} to "
                f"${income} at tower {level}, so write ${before} or more there"
            )


def _towers(box: Components) -> Iterator[str]:
    towers, unlockers = box.grid.towers, dict[str, int]()
    if towers[0].bonus != NOTHING:
        yield "grid.towers.0.bonus: tower 1 is built in setup and gives no bonus, so clear it"
    for level, tower in enumerate(towers, 1):
        place = f"grid.towers.{level - 1}"
        if level > 1 and tower.energy <= (before := towers[level - 2].energy):
            yield f"{place}.energy: tower {level} needs more than tower {level - 1}'s {before}"
        if tower.energy > box.limits.energy:
            yield (
                f"{place}.energy: tower {level} lies over {tower.energy} energy, but "
                f"limits.energy ends the track at {box.limits.energy}"
            )
        for name in (*tower.zones, *tower.markets):
            if (first := unlockers.setdefault(name, level)) != level:
                yield f"{place}: towers {first} and {level} both unlock {name}, so keep only one"


def _track_icons(box: Components) -> Iterator[str]:
    grid, seen = box.grid, set[str]()
    icons = [(f"chains.{n}", it.column, f"{it.track} ") for n, it in enumerate(grid.chains)]
    icons += [(f"green_columns.{n}", column, "") for n, column in enumerate(grid.green_columns)]
    for place, column, track in icons:
        if column > (last := len(grid.incomes) - 1):
            yield f"grid.{place} is in column {column}, but the income tracks end in column {last}"
        elif (spot := f"{track}column {column}") in seen:
            yield f"grid.{place} is the second on {spot}: move it or remove it"
        else:
            seen.add(spot)


def _cells(box: Components) -> Iterator[str]:
    grid = box.grid
    for key, network in grid.networks.items():
        if len(set(network.cells)) < 2:
            yield f"grid.networks.{key} must join two or more transformer spaces"
    joined = [set(it) for it in (*grid.lines, *(it.cells for it in grid.networks.values()))]
    reached = {key for key, cell in grid.cells.items() if cell.entry}
    while onward := [cells for cells in joined if cells & reached and cells - reached]:
        reached.update(*onward)
    for key in grid.cells:
        if key not in reached:
            yield f"grid.cells.{key} cannot be reached from an entry: draw a line to it"


def leads_up_to(spaces: dict[str, SolarSpace], key: str) -> list[str]:
    """The solar spaces before this one, nearest first. In a loop it is among them."""
    found: list[str] = []
    while (key := spaces[key].after) in spaces and key not in found:
        found.append(key)
    return found


def _solar(box: Components) -> Iterator[str]:
    for key in box.atlas.solar:
        if key in leads_up_to(box.atlas.solar, key):
            yield f"atlas.solar.{key} comes after itself, so it is never next: break the loop"


def _slots(box: Components) -> Iterator[str]:
    holders: dict[tuple[int, int], str] = {}
    for key, kind in box.bonus_kinds.items():
        if (first := holders.setdefault(kind.slot, key)) != key:
            yield f"bonus_kinds.{key} has the slot of bonus_kinds.{first}: move it to a free one"


def _effects(box: Components) -> Iterator[str]:
    """What a card would say, but the rules would not do."""
    for place, part in parts_of(box):
        if isinstance(part, Effect) and 0 in part.moves:
            yield f"{place}.moves: each bulldozer needs at least 1 arrow"
        elif isinstance(part, Tally):
            yield from _tally(place, part)
        elif isinstance(part, Award):
            yield from _award(place, part)


def _tally(place: str, tally: Tally) -> Iterator[str]:
    heeded = ("count", *NARROWED_BY.get(tally.count, ()))
    if idle := [it for it in tally.__struct_fields__ if it not in heeded and getattr(tally, it)]:
        yield f"{place}: a count of {tally.count} cannot go by {listed(idle, 'or')}, so clear that"
    if not set(tally.kinds) <= set(CONTRACTS):
        yield f"{place}.kinds: a contract is standard, remote or solar"


def _award(place: str, award: Award) -> Iterator[str]:
    table, repays = place.partition(".")[0], award.repayment is not None
    if award.is_crown and table != "scoring_cards":
        yield f"{place}: only a scoring card can be a crown, so clear `icons` and `lead`"
    if repays and table != "bonus_kinds":
        yield f"{place}: only a tower bonus tile can ease a loan, so clear `repayment`"
    if (award.is_crown or repays) and (award.money or award.income):
        yield f"{place}: a crown or a repayment pays nothing, so clear `money` and `income`"
