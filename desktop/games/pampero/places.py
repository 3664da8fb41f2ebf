"""The pieces that an event speaks of, and those that it changed."""

from collections.abc import Iterator

from engines.core.events import LogEntry
from engines.pampero.components import Components
from engines.pampero.effects import Deed
from engines.pampero.state import State
from engines.pampero.vocabulary import Happened

BULLDOZER = "bulldozer"
BONUSES, MARKETS, SOLAR, SPECIALISTS, SCORING = (
    f"drawer {name}" for name in ("bonuses", "markets", "solar", "specialists", "scoring")
)
FIXED: dict[str, str] = {
    Happened.SELECTED: BONUSES,
    Happened.BONUS_TAKEN: BONUSES,
    Happened.BONUS_LOST: BONUSES,
    Happened.BONUS_DISCARDED: BONUSES,
    Happened.EXPORTED: MARKETS,
    Happened.HIRED: SPECIALISTS,
    Happened.SCORING_BEGAN: SCORING,
    Happened.SCORED: SCORING,
    Happened.MAJORITY_WON: SCORING,
    Happened.MAJORITY_TIED: SCORING,
    Happened.BULLDOZER_ADDED: "utility",
    Happened.NO_BATTERIES: "batteries",
    Happened.REORDERED: "order",
}
"""The events that always happen in the same place."""


def changed(state: State, box: Components, entry: LogEntry) -> Iterator[str]:
    """On the parts of the table that all companies share."""
    facts, who = entry.facts, entry.facts.get("company")
    if entry.kind in FIXED:
        yield FIXED[entry.kind]
    if not isinstance(who, int):
        return
    company = state.companies[who]
    match entry.kind:
        case Happened.BUILT:
            kind = Deed(str(facts["building"]))
            sites = enumerate(company.buildings(kind))
            yield from (f"{kind} {who} {n}" for n, site in sites if site == facts["site"])
        case Happened.BULLDOZER_MOVED:
            fleet = enumerate(company.bulldozers)
            yield from (f"{BULLDOZER} {who} {n}" for n, at in fleet if at == facts["place"])
        case Happened.FULFILLED:
            yield f"transformer {facts['space']}"
            if facts["space"] in box.atlas.solar:
                yield SOLAR
        case Happened.RETRIEVED_ALL | Happened.TIME_PASSED:
            yield f"time {who}"
        case Happened.MOVED_UP if company.moved_up:
            yield f"order {who}"


def named(state: State, box: Components, owner: int, entry: LogEntry) -> Iterator[str]:
    """`owner` is the company whose boards are laid out."""
    facts, who = entry.facts, entry.facts.get("company")
    shared = list(changed(state, box, entry))
    yield from shared
    if entry.kind == Happened.BULLDOZER_MOVED and not shared:
        yield str(facts["place"])
    elif entry.kind == Happened.REFILLED:
        yield f"card {facts['card']}"
    elif who != owner and who is not None and not shared:
        yield f"rival {who}"
    elif who == owner:
        yield from _on_the_boards(owner, entry)


def _on_the_boards(owner: int, entry: LogEntry) -> Iterator[str]:
    facts = entry.facts
    match entry.kind:
        case Happened.PLAYED | Happened.TOOK_BACK | Happened.HIRED:
            yield f"card {owner} {facts['card']}"
        case Happened.FULFILLED:
            yield f"contract {facts['tile']}"
        case Happened.ADVANCED | Happened.ADVANCED_WITHOUT_RISE | Happened.HELD_BACK:
            yield f"income {facts['market']}"
        case Happened.BONUS_TAKEN | Happened.BONUS_SCORED:
            yield f"bonus {facts['tile']}"
        case Happened.CONNECTION_WON | Happened.ACTIVATED:
            yield from (f"connection {facts['tile']}", f"connection {facts['tile']} {owner}")
        case Happened.CONNECTED:
            yield f"tile {facts['network']}"
        case Happened.BORROWED:
            yield f"slot {facts['slot']}"
        case Happened.PAID | Happened.PAID_RIVAL | Happened.GAINED | Happened.EARNED:
            yield "company"
