"""Placing, moving, joining and removing sites, contract spaces and connection spaces."""

from collections.abc import Collection, Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from desktop.games.pampero.editor.map.survey import Survey
from desktop.games.pampero.map_pieces import midway
from desktop.table.editing.tools import Click, Edit, Refused
from desktop.table.geometry import Point
from engines.core.components import Place
from engines.pampero.effects import Deed
from engines.pampero.map_validation import can_link
from engines.pampero.maps import Line

GUESSED_ENERGY = 1
GUESSED_CONTRACTS: dict[Deed, dict[str, Any]] = {
    Deed.STANDARD: {"icons": [["residential", 1]]},
    Deed.REMOTE: {"icons": [["remote", 1]], "costs": [{"energy": GUESSED_ENERGY}]},
}


def whole(point: Point) -> Point:
    return float(round(point[0])), float(round(point[1]))


def place_site(survey: Survey, clicks: Sequence[Click], takes: tuple[Deed, ...]) -> Edit:
    place, entry = _new(survey, "sites", "site", clicks[0].at)
    return Edit({place: entry | {"takes": takes}}, place)


def place_junction(survey: Survey, clicks: Sequence[Click]) -> Edit:
    place, entry = _new(survey, "junctions", "junction", clicks[0].at)
    return Edit({place: entry | {"lines": []}}, place)


def place_standard(survey: Survey, clicks: Sequence[Click]) -> Edit:
    place, entry = _new(survey, "spaces", "contract", clicks[0].at)
    edit = _given_tile(survey, place, entry["sector"])
    changes = {place: entry | {"energy": GUESSED_ENERGY}, **edit.changes}
    return Edit(changes, place, guesses=(*edit.guesses, (*place, "energy")))


def place_remote(survey: Survey, clicks: Sequence[Click]) -> Edit:
    place, entry = _new(survey, "spaces", "remote", clicks[0].at)
    spaces = sum(not space.tile for space in survey.side.spaces.values())
    if spaces < sum(it.kind is Deed.REMOTE for it in survey.components.contracts.values()):
        return Edit({place: entry}, place)
    tile, contract = _new_contract(survey, Deed.REMOTE)
    return Edit({place: entry, tile: contract}, place, guesses=(tile,))


def move(survey: Survey, table: str, key: str, to: Point) -> Edit:
    """It joins the sector where it lands. A contract space then takes a tile of that zone."""
    place, entry = survey.place(table, key), getattr(survey.side, table)[key]
    sector, zones = _sector_at(survey, to), survey.components.zones
    edit = Edit({})
    if table == "spaces" and entry.tile and zones[sector] is not zones.get(entry.sector):
        edit = _given_tile(survey, place, sector)
    changes = {(*place, "at"): whole(to), (*place, "sector"): sector, **edit.changes}
    remark = f"It now lies in {sector}." * (sector != entry.sector)
    return Edit(changes, place, remark, edit.guesses)


def toggle(survey: Survey, field: str, values: tuple[Any, Any], clicks: Sequence[Click]) -> Edit:
    place = clicks[0].place[:3]
    now = getattr(getattr(survey.side, str(place[1]))[place[2]], field)
    return Edit({(*place, field): values[now != values[1]]}, place)


def couple(survey: Survey, table: str, clicks: Sequence[Click]) -> Edit | None:
    """Link or pair two spaces. A space has one partner at most, so it leaves any other."""
    if len(clicks) < 2:
        return None
    ends = [str(click.place[2]) for click in clicks]
    if ends[0] == ends[1]:
        raise Refused("Click two different contracts.")
    if table == "links" and not can_link(survey.components, survey.side, *ends):
        raise Refused("Linked contracts are in one zone, and are both standard or both remote.")
    couples = [it for it in getattr(survey.side, table) if not set(it) & set(ends)]
    return Edit({survey.place(table): [*couples, ends]}, survey.place(table, len(couples)))


def draw_line(survey: Survey, clicks: Sequence[Click]) -> Edit | None:
    """From a connection space to a contract, or as a fork from a contract that is on a line."""
    if len(clicks) < 2:
        return None
    side, (first, second) = survey.side, sorted(click.place[1:3] for click in clicks)
    if first[0] == "junctions" and second[0] == "spaces":
        key, lines = str(first[1]), side.junctions[str(first[1])].lines
        if any(second[1] in line.spaces for line in lines):
            raise Refused("A red line joins those two already.")
        lines = (*lines, Line(spaces=(str(second[1]),)))
    else:
        known, new = (str(click.place[2]) for click in clicks)
        key = next(reversed(side.junctions_of.get(known, ())), "")
        if not key or new not in side.spaces or key in side.junctions_of.get(new, ()):
            raise Refused("Click a connection space and then a contract.")
        fork = whole(midway(side.junctions[key].at, midway(clicks[0].at, clicks[1].at)))
        lines = tuple(
            Line(spaces=(*it.spaces, new), fork=it.fork or fork) if known in it.spaces else it
            for it in side.junctions[key].lines
        )
    return Edit({survey.place("junctions", key, "lines"): lines}, survey.place("junctions", key))


def without(survey: Survey, entries: Collection[tuple[str, str]]) -> dict[Place, Any]:
    """The changes that take these away, with the links, pairs and lines that lead to them."""
    side, gone = survey.side, {key for table, key in entries if table == "spaces"}
    changes: dict[Place, Any] = {
        survey.place(table): [it for it in getattr(side, table) if not gone & set(it)]
        for table in ("links", "pairs")
    }
    for key, junction in side.junctions.items():
        changes[survey.place("junctions", key, "lines")] = lines_without(junction.lines, gone)
    return changes | dict.fromkeys(survey.place(*entry) for entry in entries)


def lines_without(lines: Sequence[Line], gone: Collection[str]) -> list[Line]:
    kept = []
    for line in lines:
        if spaces := tuple(space for space in line.spaces if space not in gone):
            is_unforked = len(spaces) == 1 and spaces != line.spaces
            kept.append(replace(line, spaces=spaces, fork=None if is_unforked else line.fork))
    return kept


def _sector_at(survey: Survey, point: Point) -> str:
    if sector := survey.sector_at(point):
        return sector
    raise Refused("That is in no sector. Trace the sector first, with the Sector tool.")


def _new(survey: Survey, table: str, noun: str, at: Point) -> tuple[Place, dict[str, Any]]:
    if any(box.holds(at) for box in survey.boxes.values()):
        raise Refused("Something lies there already. Move it or change it with the Select tool.")
    sector = _sector_at(survey, at)
    return survey.place(table, survey.free_id(sector, noun)), {"sector": sector, "at": whole(at)}


def _given_tile(survey: Survey, space: Place, sector: str) -> Edit:
    """A standard contract of the sector's zone that is not on this map yet, or else a new one."""
    zone, used = survey.components.zones[sector], {it.tile for it in survey.side.spaces.values()}
    for key, contract in survey.components.contracts.items():
        if contract.zone is zone and key not in used:
            return Edit({(*space, "tile"): key})
    tile, values = _new_contract(survey, Deed.STANDARD)
    return Edit({tile: values | {"zone": zone}, (*space, "tile"): tile[-1]}, guesses=(tile,))


def _new_contract(survey: Survey, kind: Deed) -> tuple[Place, dict[str, Any]]:
    number = next(n for n in count(1) if f"{kind}_{n}" not in survey.components.contracts)
    name = f"{kind.capitalize()} {number}"
    return ("contracts", f"{kind}_{number}"), {"name": name, "kind": kind} | GUESSED_CONTRACTS[kind]
