"""Tracing, reshaping and removing sectors."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from desktop.games.pampero.editor.map import things
from desktop.games.pampero.editor.map.survey import Survey, do_border, middle_of
from desktop.table.editing.tools import Click, Edit, Refused
from desktop.table.geometry import Point
from engines.core.components import Place
from engines.core.wording import listed
from engines.pampero.effects import Zone
from engines.pampero.map_validation import SEATS

SECTORS: Place = ("atlas", "sectors")


def next_to_trace(survey: Survey, selected: Place) -> str:
    """The sector that is selected, or else the first that has no outline."""
    if selected[:2] == SECTORS and selected[2:3] and selected[2] in survey.sectors:
        return str(selected[2])
    return next((key for key in survey.sectors if key not in survey.outlines), "")


def trace(survey: Survey, sector: str, clicks: Sequence[Click]) -> Edit:
    outline = tuple(dict.fromkeys(things.whole(click.at) for click in clicks))
    if len(outline) < 3:
        raise Refused("A sector needs three corners or more.")
    others = {key: it for key, it in survey.outlines.items() if key != sector}
    meeting = {key: do_border(outline, it) for key, it in others.items()}
    changes = _with_borders(survey, {(sector, key): it for key, it in meeting.items()})
    changes[survey.place("outlines")] = others | {sector: outline}
    changes[survey.place("labels", sector)] = things.whole(middle_of(outline))
    borders = [key for key in meeting if meeting[key]]
    remark = f"{sector} borders {listed(borders)}." if borders else f"{sector} is traced."
    return Edit(changes, remark=remark)


def move_corner(survey: Survey, corner: Point, to: Point) -> Edit:
    """The sectors that share the corner go with it."""
    outlines = {
        sector: tuple(things.whole(to) if it == corner else it for it in outline)
        for sector, outline in survey.outlines.items()
    }
    return Edit({survey.place("outlines"): outlines})


def remove_corner(survey: Survey, corner: Point) -> Edit:
    outlines = {
        sector: tuple(it for it in outline if it != corner)
        for sector, outline in survey.outlines.items()
    }
    if any(len(outline) < 3 for outline in outlines.values()):
        raise Refused("A sector needs three corners or more.")
    return Edit({survey.place("outlines"): outlines})


def toggle_border(survey: Survey, clicks: Sequence[Click]) -> Edit | None:
    if len(clicks) < 2:
        return None
    one, other = (str(click.place[2]) for click in clicks)
    if one == other:
        raise Refused("Click two different sectors.")
    is_new = other not in survey.sectors[one].borders
    changes = _with_borders(survey, {(one, other): is_new})
    remark = f"{one} and {other} {'now' if is_new else 'no longer'} border each other."
    return Edit(changes, remark=remark)


def add(survey: Survey, zone: Zone) -> Edit:
    key = next(key for key in (f"{zone}{n}" for n in count(2)) if key not in survey.sectors)
    place = (*SECTORS, key)
    return Edit({place: {"zone": zone, "borders": []}}, place, f"Trace {key} with the Sector tool.")


def remove(survey: Survey, sector: str) -> Edit:
    """From both sides, which share their sectors, with all that lies in it."""
    changes = _with_borders(survey, {(sector, other): False for other in survey.sectors})
    changes[*SECTORS, sector] = None
    for side in (Survey(survey.components, name) for name in SEATS):
        inside = [it for it in side.boxes if getattr(side.side, it[0])[it[1]].sector == sector]
        changes |= things.without(side, inside)
        changes[side.place("labels", sector)] = None
        changes[side.place("outlines")] = {k: it for k, it in side.outlines.items() if k != sector}
    return Edit(changes, remark=f"Removed {sector} from both maps, with all that lay in it.")


def _with_borders(survey: Survey, borders: dict[tuple[str, str], bool]) -> dict[Place, Any]:
    """A border always runs both ways."""
    both = borders | {(other, one): it for (one, other), it in borders.items()}
    return {
        (*SECTORS, key, "borders"): [
            other for other in survey.sectors if both.get((key, other), other in sector.borders)
        ]
        for key, sector in survey.sectors.items()
        if any(key == one for one, _ in both)
    }
