"""The latest of the log, in which each of the Crown's moves opens to give its reason."""

from functools import lru_cache

from desktop.games.john_company import regions
from desktop.games.john_company.faces.side import LOG_INDENT, LOG_TYPE, LogLine, Slate, Why
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Box
from desktop.table.layout import Detail
from desktop.table.typesetting import text_height

EXPLAINED = "explained"
"""In the draft: the entry whose reason is open, and how long the log was then."""
SHORTEST = 34


@lru_cache(maxsize=256)
def height_of(text: str, width: float) -> float:
    return max(24, text_height(text, LOG_TYPE, width - LOG_INDENT))


def _explained(sketch: CompanySketch) -> int | None:
    """The one that was clicked, or else the last."""
    length = len(sketch.sight.log)
    number, length_then = sketch.sight.draft.get(EXPLAINED, (None, None))
    clicked: int | None = number
    return clicked if length_then == length else length - 1


def lay_log(sketch: CompanySketch) -> None:
    log, top = sketch.sight.log, sketch.below_families
    bottom = sketch.tray.y - 6 if sketch.tray_is_out else regions.SIDE.bottom
    place = Box(regions.SIDE.x, top, regions.SIDE.w, bottom - top)
    if place.h < SHORTEST:
        return
    sketch.lay("log", Slate(*place.size), place)
    room, explained = place.inset(10, 5), _explained(sketch)
    y = room.bottom
    for number in reversed(range(len(log))):
        entry, id = log[number], f"log {number}"
        height = min(room.h, height_of(entry.text, room.w))
        if y - height < room.y:
            break
        why = sketch.words.why(entry.facts)
        if why and number == explained:
            y = _lay_why(sketch, why, room._replace(h=y - height - room.y, y=room.y + height))
        family = sketch.actor(entry)
        art = "" if family is None else sketch.emblem(family)
        line = Box(room.x, y - height, room.w, height)
        face = LogLine(*line.size, entry.text, art, number == len(log) - 1, bool(why))
        sketch.lay(
            id, face, line, 1, name=id * bool(why), detail=Detail("Why", why) if why else None
        )
        if why:
            toggled = None if number == explained else number
            sketch.choose("Why the Crown did this", id, EXPLAINED, (toggled, len(log)))
        y = line.y - 6


def _lay_why(sketch: CompanySketch, why: str, room: Box) -> float:
    """At the foot of the room, if it fits there. Gives where the room then ends."""
    height = height_of(why, room.w - Why.RULE)
    if height + 2 > room.h:
        return room.bottom
    place = Box(room.x + LOG_INDENT, room.bottom - height, room.w - LOG_INDENT, height)
    sketch.lay("log why", Why(*place.size, why), place, 1)
    return place.y - 2
