"""What the events come to: the deeds of a turn, the actions of the log, and the great events."""

from collections.abc import Sequence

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

CAUSES = (Happened.USED, Happened.SPECIAL, Happened.BUILT, Happened.DROVE, Happened.EXPLORED)
"""The deeds that bring others about."""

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


def in_order(events: Sequence[Event]) -> list[list[Event]]:
    """The events of each kind. Causes stand where the first was, and others where the last was."""
    kinds: dict[str, list[Event]] = {}
    for event in events:
        alike = kinds.get(event.kind, []) if event.kind in CAUSES else kinds.pop(event.kind, [])
        if event.kind in (Happened.MOVED, Happened.DISPLACED):
            _drop_stopover(alike, event)
        kinds[event.kind] = [*alike, event]
    return list(kinds.values())


def _drop_stopover(moves: list[Event], onward: Event) -> None:
    """A marker that moves twice is told of only where it ends."""
    start = onward.facts["source"], onward.facts["owner"]
    for move in moves:
        if (move.facts["place"], move.facts["owner"]) == start:
            moves.remove(move)
            return


def begins_action(before: Event, event: Event) -> bool:
    if event.kind in OPENERS:
        return True
    if event.kind not in LEADERS or before.kind == Happened.SHELTERED:
        return False
    return before.kind in CLOSERS or before.seat != event.seat
