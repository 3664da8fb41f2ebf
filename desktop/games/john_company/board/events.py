"""What has just happened, played out: dice in the tray, and India's events on the map."""

import math
from collections.abc import Mapping
from typing import Any

from desktop.games.john_company import catalogue, regions
from desktop.games.john_company.board import atlas
from desktop.games.john_company.board.india import bearing
from desktop.games.john_company.faces import style
from desktop.games.john_company.faces.common import Figure, Prose
from desktop.games.john_company.faces.india import Ring, Thrust
from desktop.games.john_company.faces.side import Speech
from desktop.games.john_company.regions import box_on_map, on_map
from desktop.games.john_company.sheets.crown import ai_card
from desktop.games.john_company.sketch import DEAL, CompanySketch, capital
from desktop.games.john_company.tray import baize, checks
from desktop.games.john_company.tray.baize import band
from desktop.table import theme
from desktop.table.faces import Badge, Picture
from desktop.table.geometry import Box, Point
from desktop.table.layout import Detail
from engines.core.events import LogEntry
from engines.john_company import previews
from engines.john_company.crown.vocabulary import CrownEvent
from engines.john_company.firms.vocabulary import FirmEvent
from engines.john_company.names import Blackmail, Moment, Phase, Result, Venture
from engines.john_company.vocabulary import Happened, Prompt, Reason
from engines.john_company.wording.dice import CHECK_RULE, FIRM_CHECK_RULE
from engines.john_company.wording.prompts import REASONS

READING, CROWN_MOVE, GLANCE = 1900, 1100, 380
CLASHES = (
    Happened.INVASION,
    Happened.REBELLION,
    Happened.MARCHED_ON_COMPANY,
    Happened.COMPANY_ATTACKED,
    Happened.FOREIGN_INVASION,
    Happened.DEPLOYED,
)
REMARKS: dict[str, tuple[str, str]] = {
    Happened.OFFERED: ("offers", "Here are my terms."),
    Happened.COUNTERED: ("counters", "I would sign this instead."),
    Happened.DEAL_STRUCK: ("agrees", "We have a deal."),
    Happened.DECLINED: ("declines", "No, thank you."),
}
"""What a family does, and what it says if it gives no reason."""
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
VERDICTS = {
    Result.SUCCESS: ("Success", style.GLOW),
    Result.FAILURE: ("Failure", style.MIST),
    Result.CATASTROPHE: ("Catastrophic failure", style.ROSE),
}
LONGEST_CHECK = 12
"""How many entries of the log a check's dice stay in the tray for, at most."""


def beat_for(entry: LogEntry) -> int | None:
    """The Crown's own choices stay long enough for a glance at their reasons."""
    beat = BEATS.get(entry.kind)
    return max(beat or 0, CROWN_MOVE) if "rule" in entry.facts else beat


def lay_happenings(sketch: CompanySketch) -> None:
    sight = sketch.sight
    latest = sight.event or (sight.log[-1] if sight.log else None)
    if sketch.board.phase is Phase.EVENTS_IN_INDIA:
        _lay_storms(sketch)
    if latest is None:
        return
    if sight.prompt is None or sight.asks(Prompt.DEFEND):
        _mark_map(sketch, latest)
    if not sketch.tray_is_out:
        _fill_tray(sketch, latest)
    if latest.kind in REMARKS and sketch.sheet != DEAL and not sight.asks(Prompt.SHIPPING):
        place = box_on_map(atlas.DOCKS._replace(w=atlas.CHINA.right - atlas.DOCKS.x))
        sketch.lay("remark", remark(sketch, latest, place), place, 2 * regions.SHEET_Z)


def remark(sketch: CompanySketch, entry: LogEntry, place: Box, note: str = "") -> Speech:
    (deed, words), family = REMARKS[entry.kind], entry.seat or 0
    if reason := entry.facts.get("reason"):
        words = REASONS[Reason(str(reason))]
    heading = f"{sketch.name(family)} {deed}"
    return Speech(*place.size, sketch.cameo(family), heading, f"“{words}”", note)


def _fill_tray(sketch: CompanySketch, entry: LogEntry) -> None:
    board, components, log = sketch.board, sketch.components, sketch.sight.log
    facts: Mapping[str, Any] = entry.facts
    if entry.kind == Happened.BLAME_DRAWN or board.failure is not None:
        assert board.failure is not None
        baize.lay_card(sketch, "The public's verdict", catalogue.failure(components, board.failure))
    elif board.playing is not None or entry.kind == Happened.BLACKMAILED:
        card = facts["card"] if board.playing is None else board.secrets[board.playing].card
        baize.lay_card(sketch, "Blackmail", catalogue.card(components, Blackmail(card)))
    elif entry.kind == CrownEvent.AI_CARD and sketch.view.crown is not None:
        baize.lay_card(sketch, "A new AI card", ai_card(sketch))
    elif entry.kind != Happened.CHECKED and ("face" in facts or "faces" in facts):
        baize.bring_out(sketch, "Attrition" if "office" in facts else "The dice")
        faces = facts["faces"] if "faces" in facts else [facts["face"]]
        baize.lay_dice(sketch, band(80, 70), faces, len(log))
        baize.say(sketch, "advice", band(180, 130), entry.text)
    elif board.events.current is not None:
        _lay_tile(sketch, catalogue.event(components, board.events.current), entry)
    elif board.check is not None:
        _lay_check(sketch)


def _lay_tile(sketch: CompanySketch, tile: Detail, entry: LogEntry) -> None:
    assert tile.face is not None
    baize.bring_out(sketch, "Events in India")
    home, head = box_on_map(atlas.EVENTS).centre, band(42, 120)
    id = f"tile {sketch.board.events.current}"
    sketch.put(id, tile.face, head.at(58, 58), 4, home=home, detail=tile)
    rule = Box(head.x + 126, head.y, head.w - 126, head.h)
    sketch.lay("tile rule", Prose(*rule.size, tile.text, style.MIST, "left"), rule, 3)
    story = band(176, 170)
    sketch.lay("tile story", Prose(*story.size, entry.text, type=theme.sans(19, 600)), story, 3)


def _lay_check(sketch: CompanySketch) -> None:
    board, log = sketch.board, sketch.sight.log
    recent = range(len(log) - 1, max(-1, len(log) - 1 - LONGEST_CHECK), -1)
    rolled = next((number for number in recent if log[number].kind == Happened.CHECKED), None)
    result = previews.check_result(board)
    if board.check is None or result is None or (rolled is None and board.moment is None):
        return
    baize.bring_out(
        sketch, f"{capital(board.check.venture)} check", sketch.name(board.check.family)
    )
    baize.lay_dice(sketch, band(70, 70), board.check.faces, 0 if rolled is None else rolled + 1)
    (verdict, colour), place = VERDICTS[result], band(160, 50)
    sketch.lay("verdict", Prose(*place.size, verdict, colour, type=theme.serif(32)), place, 3)
    text = FIRM_CHECK_RULE if board.check.venture is Venture.FIRM else CHECK_RULE
    if board.moment in (Moment.TRADE_CHECK, Moment.DEPLOY_CHECK):
        text += "\nBlackmail may still change it."
    baize.say(sketch, "advice", band(220, 110), text, style.MIST)
    if (plan := checks.plan_under_way(sketch)) is not None:
        sketch.route = plan.route


def _lay_storms(sketch: CompanySketch) -> None:
    face = sketch.board.events.storm_face
    for sea in () if face is None else sketch.components.storm_die.faces[face].storms:
        at = box_on_map(atlas.SEAS[sea]).at(26, 14)
        sketch.put(f"storm {sea}", Picture(76, 76, style.piece_art("storm")), at, 30)


def _tower(region: str) -> Point:
    x, y = on_map(atlas.TOWERS[region])
    return x, y - 14


def _mark_map(sketch: CompanySketch, entry: LogEntry) -> None:
    facts: Mapping[str, Any] = entry.facts
    region = facts.get("defender") or facts.get("region")
    if facts.get("order") in atlas.ORDERS:
        sketch.put("ring", Ring(60, 60), on_map(atlas.ORDERS[facts["order"]]), 31)
    elif region in atlas.TOWERS:
        sketch.put("ring", Ring(136, 136), _tower(region), 31)
    if entry.kind not in CLASHES or region is None:
        return
    end = _tower(region)
    if facts.get("attacker", region) != region:
        start = _tower(facts["attacker"])
        arrow = Thrust(max(60, round(math.dist(start, end)) - 70), 44)
        sketch.put(
            "thrust", arrow, atlas.between(start, end), 32, angle=bearing(start, end), home=start
        )
    else:
        swords = Figure(64, 64, style.piece_art("crossed_swords"))
        sketch.put("swords", swords, end, 32)
    at = end[0], end[1] + 78
    sketch.put("arithmetic", Badge(_arithmetic(sketch, entry), style.RED), at, 33, scale=1.4)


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
