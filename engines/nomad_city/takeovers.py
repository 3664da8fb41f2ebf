"""The regions that a seat has lately won, found by taking the log back from the present view."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, NamedTuple

from engines.core.events import LogEntry
from engines.nomad_city.components import Components
from engines.nomad_city.rules.scoring import controller
from engines.nomad_city.view import View
from engines.nomad_city.vocabulary import Happened

OF_CITIES = (Happened.SETTLED, Happened.DROVE)
REMOVALS = (Happened.REMOVED, Happened.WITHDREW)
SHIFTS = (*OF_CITIES, *REMOVALS, Happened.PLACED, Happened.MOVED, Happened.DISPLACED)


class Takeover(NamedTuple):
    region: str
    loser: int | None


def takeovers(
    view: View, box: Components, log: Sequence[LogEntry], seat: int, deeds: Sequence[LogEntry]
) -> list[Takeover]:
    """What the seat won by its latest deeds, or nothing if the log has later ones."""
    left = [deed for deed in deeds if deed.kind in SHIFTS]
    strengths = {key: list(region.strength) for key, region in view.regions.items()}
    won: dict[str, int | None] = {}
    shifts = (entry for entry in reversed(log) if entry.kind in SHIFTS)
    for actor, entries in groupby(shifts, lambda entry: entry.seat):
        if not left:
            break
        held = [key for key, strength in strengths.items() if controller(strength) == seat]
        for entry in entries:
            if actor == seat and not left:
                break
            if actor == seat and left.pop() != entry:
                return []
            for region, owner, change in _changes(entry, box, len(view.players)):
                strengths[region][owner] -= change
        for key in held if actor == seat else ():
            if (before := controller(strengths[key])) != seat:
                won.setdefault(key, before)
    return [Takeover(region, won[region]) for region in sorted(won)]


def _changes(entry: LogEntry, box: Components, players: int) -> Iterator[tuple[str, int, int]]:
    """Each region in which an event changed a seat's influence, the seat, and by how much."""
    facts: dict[str, Any] = {"owner": entry.seat, **entry.facts}
    region_of, owner = box.boards[players].region_of, facts["owner"]
    weight = box.rules.city_influence if entry.kind in OF_CITIES else 1
    yield region_of[facts["place"]], owner, -weight if entry.kind in REMOVALS else weight
    if "source" in facts:
        yield region_of[facts["source"]], owner, -weight
