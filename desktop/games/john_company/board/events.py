"""India's events as they are played out on the chart, and how long each event is shown."""

import math
from collections.abc import Mapping
from typing import Any

from desktop.games.john_company.board.atlas import between
from desktop.games.john_company.board.india import bearing
from desktop.games.john_company.board.usual_places import CAPTION
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Figure
from desktop.games.john_company.faces.india import Ring, Thrust
from desktop.games.john_company.log import REMARKS
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Point
from desktop.table.parts.faces import Picture
from desktop.table.parts.labels import Pill
from engines.core.events import LogEntry
from engines.john_company.crown.vocabulary import CrownEvent
from engines.john_company.firms.vocabulary import FirmEvent
from engines.john_company.names import Phase
from engines.john_company.vocabulary import Happened, Prompt

READING, CROWN_MOVE, GLANCE = 1900, 1100, 380
MARK_Z = 5
"""Rings and arrows pass under the names and the orders."""
CLASHES = (
    Happened.INVASION,
    Happened.REBELLION,
    Happened.MARCHED_ON_COMPANY,
    Happened.COMPANY_ATTACKED,
    Happened.FOREIGN_INVASION,
    Happened.DEPLOYED,
)
BEATS: dict[str, int] = {
    **dict.fromkeys((*CLASHES, *REMARKS, Happened.EVENT, Happened.BLACKMAILED), READING),
    **dict.fromkeys((Happened.CHECKED, Happened.STORMS, Happened.LAW_SELECTED), 1400),
    **dict.fromkeys((Happened.LAW_PASSED, Happened.LAW_FAILED, Happened.REGION_LOST), 1400),
    **dict.fromkeys((Happened.STAYED, Happened.TIRED, Happened.PENSIONED), 900),
    **dict.fromkeys((Happened.ALLOCATED, Happened.ACTS, Happened.TOOK_POSITION), GLANCE),
    **dict.fromkeys((Happened.BONUSES, Happened.UPKEEP_PAID, Happened.PHASE_BEGAN), GLANCE),
    **dict.fromkeys((CrownEvent.AI_CARD, CrownEvent.CLIMATE_SHIFTED), READING),
    **dict.fromkeys(
        (FirmEvent.SESSION_CALLED, FirmEvent.DEREGULATED, FirmEvent.DISSOLVED), READING
    ),
    Happened.BLAME_DRAWN: 2 * READING,
}
"""Milliseconds for the events that need more or less time than most."""


def beat_for(entry: LogEntry) -> int | None:
    """The Crown's own choices stay long enough for a glance at their reasons."""
    beat = BEATS.get(entry.kind)
    return max(beat or 0, CROWN_MOVE) if "rule" in entry.facts else beat


def mark_latest_event(sketch: CompanySketch) -> None:
    if sketch.board.phase is Phase.EVENTS_IN_INDIA:
        _lay_storms(sketch)
    if sketch.latest and (sketch.sight.prompt is None or sketch.sight.asks(Prompt.DEFEND)):
        _mark_map(sketch, sketch.latest)


def _lay_storms(sketch: CompanySketch) -> None:
    face = sketch.board.events.storm_face
    for sea in () if face is None else sketch.components.storm_die.faces[face].storms:
        at = sketch.atlas.seas[sea].at(26, 14)
        sketch.put(f"storm {sea}", Picture(76, 76, style.piece_art("storm")), at, 30)


def _tower(sketch: CompanySketch, region: str) -> Point:
    x, y = sketch.atlas.towers[region]
    return x, y - 14


def _mark_map(sketch: CompanySketch, entry: LogEntry) -> None:
    facts: Mapping[str, Any] = entry.facts
    region = facts.get("defender") or facts.get("region")
    if facts.get("order") in sketch.atlas.orders:
        sketch.put("ring", Ring(60, 60), sketch.atlas.orders[facts["order"]], MARK_Z)
    elif region in sketch.atlas.towers:
        sketch.put("ring", Ring(136, 136), _tower(sketch, region), MARK_Z)
    if entry.kind not in CLASHES or region is None:
        return
    end = _tower(sketch, region)
    if facts.get("attacker", region) != region:
        start = _tower(sketch, facts["attacker"])
        arrow = Thrust(max(60, round(math.dist(start, end)) - 70), 44)
        at, angle = between(start, end), bearing(start, end)
        sketch.put("thrust", arrow, at, MARK_Z, angle=angle, home=start)
    else:
        swords = Figure(64, 64, style.piece_art("crossed_swords"))
        sketch.put("swords", swords, end, 32)
    pill = Pill(_arithmetic(sketch, entry), style.SEALED)
    sketch.put("arithmetic", pill, CAPTION, 33, scale=1.4)


def _arithmetic(sketch: CompanySketch, entry: LogEntry) -> str:
    facts: Mapping[str, Any] = entry.facts
    working = ""
    if "towers" in facts:
        working = f"{facts['towers']} {sketch.words.plus(facts['modifier'])}"
    elif "force" in facts:
        working = f"{facts['force']} + {facts['unrest']} unrest"
    if "defence" not in facts:
        return working
    text = f"{working} = " * bool(working) + f"{facts['strength']} against {facts['defence']}"
    return f"{text}: {sketch.words.fares(facts['succeeded'])}" if "succeeded" in facts else text
