"""The log, and at its head the bubble in which a family speaks of a deal."""

from desktop.games.john_company.faces.common import Slate
from desktop.games.john_company.faces.panels import Speech
from desktop.games.john_company.regions import GAP, SHORTEST_LOG
from desktop.games.john_company.sketch import CompanySketch
from desktop.table.geometry import Size
from desktop.table.parts.log import lay_log
from engines.core.events import LogEntry
from engines.core.wording import capitalised
from engines.john_company.vocabulary import Happened
from engines.john_company.wording.grounds import NEW_CLIMATES

REMARKS: dict[str, tuple[str, str]] = {
    Happened.OFFERED: ("{name} offers", "Here are my terms."),
    Happened.BID_MADE: ("{name} bids", "Here are my terms."),
    Happened.COUNTERED: ("{name} counters", ""),
    Happened.DEAL_STRUCK: ("{name} agrees", "We have a deal."),
    Happened.DECLINED: ("{name} declines", "No, thank you."),
}
"""What a family does, and what it says if it gives no reason. A bare counter shows its changes."""
TALLEST_BUBBLE = 92


def lay_commentary(sketch: CompanySketch) -> None:
    """The log takes the tray's room while that is free."""
    log, tray, latest = sketch.regions.log, sketch.laid_tray, sketch.latest
    place = log._replace(h=(tray.y - GAP if tray else sketch.regions.tray.bottom) - log.y)
    if latest and latest.kind in REMARKS and sketch.deal is None and place.h >= SHORTEST_LOG - 1:
        bubble, rest = place.rows(min(TALLEST_BUBBLE, place.h), ...)
        # A log too short to share lies wholly under the bubble, to be there when that fades.
        is_shared = rest.h >= SHORTEST_LOG
        bubble = bubble if is_shared else place
        id, face = f"remark {len(sketch.sight.log)}", remark(sketch, latest, bubble.size)
        sketch.lay(id, face, bubble, 5, is_fleeting=True)
        if is_shared:
            sketch.lay("under the remark", Slate(*place.size), place, -1)
            place = rest

    def emblem(entry: LogEntry) -> str:
        return "" if (family := sketch.actor(entry)) is None else sketch.emblem(family)

    def reason(entry: LogEntry) -> str:
        if entry.kind in NEW_CLIMATES:
            return sketch.words.gist(str(entry.facts["climate"]))
        return sketch.words.why(entry.facts) or ""

    lay_log(sketch, place, ground=Slate(*place.size), emblem=emblem, reason=reason)


def remark(sketch: CompanySketch, entry: LogEntry, size: Size) -> Speech:
    (deed, words), family = REMARKS[entry.kind], entry.seat or 0
    if reason := entry.facts.get("reason"):
        words = sketch.words.spoken(str(reason))
    said = f"“{words}”"
    if entry.kind == Happened.COUNTERED and not reason:
        said = (
            f"{capitalised(str(entry.facts['terms']).removeprefix(': ').removeprefix(', and '))}."
        )
    return Speech(*size, sketch.cameo(family), deed.format(name=sketch.name(family)), said)
