"""Tracing, reshaping and removing sectors."""

from collections.abc import Sequence
from itertools import count
from typing import Any

from desktop.games.pampero.editor.map import borders, things
from desktop.games.pampero.editor.map.survey import SECTORS, Survey, do_border, label_spot
from desktop.table.editing.tools import Click, Edit, Refused
from desktop.table.geometry import Point, rounded
from engines.core.components import Place
from engines.core.wording import listed
from engines.pampero.effects import Zone


def next_to_trace(survey: Survey, selected: Place) -> str:
    """The sector that is selected, or else the first that has no outline."""
    if (
        selected[:2] in (SECTORS, survey.sector_table)
        and selected[2:3]
        and selected[2] in survey.sectors
    ):
        return str(selected[2])
    return next((key for key in survey.sectors if key not in survey.outlines), "")


def trace(survey: Survey, sector: str, clicks: Sequence[Click]) -> Edit:
    outline = tuple(dict.fromkeys(rounded(click.at) for click in clicks))
    if len(outline) < 3:
        raise Refused("A sector needs three corners or more.")
    others = {key: it for key, it in survey.outlines.items() if key != sector}
    meeting = {key: do_border(outline, it) for key, it in others.items()}
    changes = {
        survey.place("outlines"): others | {sector: outline},
        survey.place("labels", sector): rounded(label_spot(outline, survey.boxes.values())),
    }
    neighbours = listed(key for key in meeting if meeting[key])
    remark = f"{sector} borders {neighbours}." if neighbours else f"{sector} is traced."
    traced = (*SECTORS, sector, "zone"), borders.place_of(survey, sector)
    bordered = borders.changed(survey, {(sector, key): it for key, it in meeting.items()})
    return Edit(changes, remark=remark, confirms=traced).joined(bordered)


def move_corner(survey: Survey, corner: Point, to: Point) -> Edit:
    """The sectors that share the corner go with it."""
    outlines = {
        sector: tuple(rounded(to) if it == corner else it for it in outline)
        for sector, outline in survey.outlines.items()
    }
    remark = "Our picture no longer fits, so plain land takes its place."
    return Edit(
        {survey.place("outlines"): outlines}, remark=remark * (survey.side.outlines is None)
    )


def add(survey: Survey, zone: Zone) -> Edit:
    key = next(key for key in (f"{zone}{n}" for n in count(2)) if key not in survey.sectors)
    changes: dict[Place, Any] = {(*SECTORS, key): {"zone": zone, "borders": []}}
    changes |= {borders.place_of(side, key): [] for side in (survey, survey.other)}
    return Edit(changes, (*survey.sector_table, key), f"Trace {key} with the Sector tool.")


def remove(survey: Survey, sector: str) -> Edit:
    """From both maps, which share their sectors, with all that lies in it."""
    changes: dict[Place, Any] = {}
    for side in (survey, survey.other):
        for key, neighbours in side.borders.items():
            kept = [it for it in neighbours if it != sector]
            changes[borders.place_of(side, key)] = None if key == sector else kept
        inside = [it for it in side.boxes if getattr(side.side, it[0])[it[1]].sector == sector]
        changes |= things.without(side, inside)
        changes[side.place("labels", sector)] = None
        changes[side.place("outlines")] = {k: it for k, it in side.outlines.items() if k != sector}
    changes[*SECTORS, sector] = None
    return Edit(changes, remark=f"Removed {sector} from both maps, with all that lay in it.")
