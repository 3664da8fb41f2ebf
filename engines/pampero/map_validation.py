"""What the two maps must satisfy."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from engines.core.wording import counted
from engines.pampero.effects import BUILDINGS, Deed
from engines.pampero.ids import SUPPLY, UTILITY
from engines.pampero.maps import Side

if TYPE_CHECKING:
    from engines.pampero.components import Components

SEATS = {"small_side": 2, "large_side": 4}
"""The most companies that play on each side."""
SITES = {"tower": {Deed.TOWER}, "wind farm": {Deed.WIND_FARM}, "mixed": set(BUILDINGS)}


def unknown(
    place: str, names: Iterable[str], known: Iterable[str], table: str = ""
) -> Iterator[str]:
    for name in sorted(set(names) - set(known)):
        yield f"{place} names {name!r}, which {f'is not in {table}' if table else 'does not exist'}"


def repeated(names: Iterable[str]) -> list[str]:
    return [name for name, count in Counter(names).items() if count > 1]


def faults_in(box: Components) -> Iterator[str]:
    for key, sector in box.atlas.sectors.items():
        yield from unknown(f"atlas.sectors.{key}", sector.borders, box.atlas.sectors)
    for name in SEATS:
        for part in (_names, _sites, _spaces, _couples):
            yield from part(box, name, getattr(box, name))


def flaws_in(box: Components) -> Iterator[str]:
    tables = {"atlas.sectors": {key: it.borders for key, it in box.atlas.sectors.items()}}
    tables |= {f"{name}.borders": getattr(box, name).borders or {} for name in SEATS}
    for table, borders in tables.items():
        for key, neighbours in borders.items():
            known = (it for it in neighbours if it in box.atlas.sectors)
            for other in (it for it in known if key not in borders.get(it, ())):
                yield f"{table}.{key} borders {other}, but {other} does not border {key}"
    for name in SEATS:
        for key, junction in getattr(box, name).junctions.items():
            if sum(bool(line.spaces) for line in junction.lines) < 2:
                yield f"{name}.junctions.{key} needs two red lines, or its tile cannot be won"


def _names(box: Components, name: str, side: Side) -> Iterator[str]:
    sectors = box.atlas.sectors
    yield from unknown(f"{name}.labels", side.labels, sectors, "atlas.sectors")
    for key, neighbours in (side.borders or {}).items():
        yield from unknown(f"{name}.borders.{key}", [key, *neighbours], sectors, "atlas.sectors")
    for table in ("sites", "spaces", "junctions"):
        for key, entry in getattr(side, table).items():
            yield from unknown(f"{name}.{table}.{key}", [entry.sector], sectors, "atlas.sectors")
    places = [*side.sites, *side.spaces, *side.parking, *box.atlas.solar, UTILITY, SUPPLY]
    for key in repeated(places):
        yield f"{name}: two places are called {key!r}"


def _sites(box: Components, name: str, side: Side) -> Iterator[str]:
    for key, site in side.sites.items():
        if not site.takes or not set(site.takes) <= set(BUILDINGS):
            yield f"{name}.sites.{key} must take a tower, a wind farm or both"
    seats = SEATS[name]
    for kind, takes in SITES.items():
        starts = [s.players for s in side.sites.values() if s.start and set(s.takes) == takes]
        for players in (seats, max(2, seats - 1)):
            if (usable := sum(fewest <= players for fewest in starts)) < players:
                wanted = counted(players, f"starting {kind} site")
                yield f"{name}.sites: {players} players need {wanted}, and have {usable or 'none'}"
                break


def _spaces(box: Components, name: str, side: Side) -> Iterator[str]:
    holders: dict[str, str] = {}
    for key, space in side.spaces.items():
        if not space.tile:
            continue
        found, zone = box.contracts.get(space.tile), box.zones.get(space.sector)
        if zone is not None and (found is None or found.zone is not zone):
            yield (
                f"{name}.spaces.{key} is in zone {zone} of atlas.sectors.{space.sector}, but "
                f"contracts.{space.tile} is no standard contract of that zone"
            )
        if holders.setdefault(space.tile, key) != key:
            yield f"{name}.spaces.{key} takes {space.tile}, and so does {holders[space.tile]}"
    remote = sum(not space.tile for space in side.spaces.values())
    if remote > (tiles := sum(tile.kind is Deed.REMOTE for tile in box.contracts.values())):
        yield f"{name}.spaces has {remote} remote spaces, but there are {tiles} remote contracts"
    for key, junction in side.junctions.items():
        ends = (space for line in junction.lines for space in line.spaces)
        yield from unknown(f"{name}.junctions.{key}", ends, side.spaces, f"{name}.spaces")


def _couples(box: Components, name: str, side: Side) -> Iterator[str]:
    for table, couples in (("links", side.links), ("pairs", side.pairs)):
        ends = [key for couple in couples for key in couple]
        yield from unknown(f"{name}.{table}", ends, side.spaces, f"{name}.spaces")
        for key in repeated(ends):
            yield f"{name}.{table} names {key!r} twice"
    for number, link in enumerate(side.links):
        if not can_link(box, side, *link):
            yield (
                f"{name}.links.{number} joins {link[0]} and {link[1]}, which must be in one zone "
                "and take one kind of contract"
            )


def can_link(box: Components, side: Side, *keys: str) -> bool:
    spaces = (side.spaces[key] for key in keys if key in side.spaces)
    return len({(box.zones.get(space.sector), not space.tile) for space in spaces}) < 2
