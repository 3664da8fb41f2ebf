"""What the events come to: the deeds of a turn, the actions of the log, and the great events."""

from engines.core.events import Event
from engines.nomad_city.vocabulary import Happened

DEEDS = {
    Happened.PARTNERED: "started with {corporation:origin}",
    Happened.SETTLED: "docked at {place}",
    Happened.BUILT: "built the {card:card}",
    Happened.REMOVED: "removed {owner:shares} influence in {place:regions}",
    Happened.DECLARED: "declared {style:origin}",
    Happened.STOLE: "took {goods:goods} from {rival:name}",
    Happened.UNDERCUT: "cost {rival:name} {points:total#point}",
    Happened.DISPLACED: "moved {owner:shares} influence to {place:regions}",
    Happened.DROVE: "moved the city to {place}",
    Happened.EXPLORED: "explored {place}",
    Happened.PAVED: "laid a highway in {place:regions}",
    Happened.PLACED: "placed {times} influence in {place:regions}",
    Happened.COLLECTED: "collected {goods:resources}",
    Happened.MOVED: "moved influence to {place:regions}",
    Happened.WITHDREW: "withdrew {times} influence from {place:regions}",
    Happened.CLAIMED_FIRST: "claimed the first player marker",
    Happened.SPECIAL: "used {style:origin}",
    Happened.USED: "played {card:character}",
    Happened.PASSED: "passed",
}

GREAT_EVENTS = {
    Happened.RED_ZONE_OPENED: (
        "The Red Zone opens",
        "The red sites can now be explored, and cities may move there.",
    ),
    Happened.ROUND_OPENED: (
        "The last round",
        "When it ends, each region scores for the player with the most influence there, "
        "and leftover resources score too.",
    ),
}

OPENERS = (
    Happened.PARTNERED,
    Happened.SETTLED,
    Happened.TRIMMED,
    Happened.ROUND_OPENED,
    Happened.SELECTED,
    Happened.REVEALED,
    Happened.SPECIAL,
    Happened.DECLARED,
    Happened.PASSED,
    Happened.TOLLS_RECEIVED,
    Happened.UNUSED,
    Happened.FIRST_PLAYER,
    Happened.REGION_WON,
    Happened.REGION_UNWON,
    Happened.LEFTOVERS,
)
CLOSERS = (
    Happened.DECLARED,
    Happened.SELECTED,
    Happened.PASSED,
    Happened.DISCARDED,
    Happened.FIRST_PLAYER,
)
LEADERS = (
    Happened.PAID,
    Happened.SUBSTITUTED,
    Happened.BOUGHT,
    Happened.PLACED,
    Happened.MOVED,
    Happened.WITHDREW,
    Happened.UNLOADED,
    Happened.TOLL_TO_BANK,
    Happened.TOLL_TO_RIVAL,
    Happened.EXPLORED,
    Happened.COLLECTED,
    Happened.SCRAPPED,
)
"""What an action may begin with, though a card may also bring it about."""


def begins_action(before: Event, event: Event) -> bool:
    if event.kind in OPENERS:
        return True
    if event.kind not in LEADERS or before.kind == Happened.SHELTERED:
        return False
    return before.kind in CLOSERS or before.seat != event.seat
