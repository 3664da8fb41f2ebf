"""Placing, moving, joining and removing sites, contract spaces and connection spaces."""

from collections.abc import Collection, Sequence
from typing import Any

from msgspec.structs import replace

from desktop.games.pampero.editor.map import tiles
from desktop.games.pampero.editor.map.survey import LABEL_ROOM, SIZES, Survey, label_spot
from desktop.games.pampero.map_pieces import midway
from desktop.table.editing.tools import Click, Edit, Refused
from desktop.table.geometry import Box, Point, rounded
from engines.core.components import Place
from engines.pampero.effects import Deed
from engines.pampero.map_validation import can_link
from engines.pampero.maps import Line

GUESSES = "Its energy and icons are guesses. Type them on the right, or later by the Checklist."


def place_site(survey: Survey, clicks: Sequence[Click], takes: tuple[Deed, ...]) -> Edit:
    return _placed(survey, "sites", "site", clicks[0].at, takes=takes)


def place_junction(survey: Survey, clicks: Sequence[Click]) -> Edit:
    return _placed(survey, "junctions", "junction", clicks[0].at, lines=[])


def place_standard(survey: Survey, clicks: Sequence[Click]) -> Edit:
    edit = _placed(survey, "spaces", "contract", clicks[0].at, energy=tiles.GUESSED_ENERGY)
    tile = tiles.new_standard(survey, edit.select, survey.sector_at(clicks[0].at))
    return edit._replace(remark=GUESSES, guesses=((*edit.select, "energy"),)).joined(tile)


def place_remote(survey: Survey, clicks: Sequence[Click]) -> Edit:
    return _placed(survey, "spaces", "remote", clicks[0].at).joined(tiles.one_more_remote(survey))


def move(survey: Survey, table: str, key: str, to: Point) -> Edit:
    """It joins the sector where it lands."""
    place, sector = survey.place(table, key), _sector_at(survey, to)
    changes = {(*place, "at"): rounded(to), (*place, "sector"): sector}
    is_across = sector != getattr(survey.side, table)[key].sector
    edit = Edit(changes, place, f"It now lies in {sector}." * is_across, confirms=tuple(changes))
    return edit.joined(tiles.rezoned(survey, key, sector)) if table == "spaces" else edit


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
        fork = rounded(midway(side.junctions[key].at, midway(clicks[0].at, clicks[1].at)))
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
    return (
        changes
        | tiles.left_over(survey, gone)
        | dict.fromkeys(survey.place(*entry) for entry in entries)
    )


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


def _placed(survey: Survey, table: str, noun: str, at: Point, **values: Any) -> Edit:
    """The sector's name makes way for it."""
    if any(box.holds(at) for box in survey.boxes.values()):
        raise Refused("Something lies there already. Move it or change it with the Select tool.")
    sector, box = _sector_at(survey, at), Box.around(at, *SIZES[table])
    place = survey.place(table, survey.free_id(sector, noun))
    changes: dict[Place, Any] = {place: {"sector": sector, "at": rounded(at), **values}}
    if (label := survey.side.labels.get(sector)) and box.overlap(Box.around(label, *LABEL_ROOM)):
        spot = label_spot(survey.outlines[sector], [box, *survey.boxes.values()])
        changes[survey.place("labels", sector)] = rounded(spot)
    return Edit(changes, place)
