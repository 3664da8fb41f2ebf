"""How a turn falls into actions in the log, and what a recap says of it."""

from collections.abc import Sequence
from itertools import zip_longest

from engines.colony.abilities import Ability, Compensate, Construct, Produce, Raid, Rob, Swindle
from engines.colony.components import Components
from engines.colony.ids import kind_of
from engines.colony.vocabulary import Happened
from engines.core.events import Event

DEEDS = {
    Happened.BUILT: "built {card:cards}",
    Happened.UPGRADED: "upgraded {card:cards}",
    Happened.UPGRADED_FREE: "upgraded {card:cards} for nothing",
    Happened.STOLE: "took {dice:dice} from {other:name}",
    Happened.SWINDLED: "swindled {other:name} out of {takes:dice}",
    Happened.ATTACKED: "attacked {other:name}",
    Happened.MISSED: "missed with the {card:card}",
    Happened.DISCARDED: "discarded the {card:card}",
    Happened.LOST_CARD: "lost the {card:card}",
    Happened.DEPOSITED: "paid into the {card:card}",
    Happened.TRADED: "traded with {other:name}",
    Happened.SUMMARY: "built nothing",
}
FOILED = "attacked {others:name} in vain"
SUMMED_UP = {
    "change": "{change:points}",
    "built": "built {built:cards}",
    "upgraded": "upgraded {upgraded:cards}",
    "stolen": "seized {stolen:#die|dice}",
    "discarded": "discarded the {discarded:card}",
    "traded_with": "traded with {traded_with:name}",
}
"""The clauses of a finished turn, by the fact of its summary that calls for each."""
THEFTS: dict[str, str] = {Happened.STOLE: "dice", Happened.SWINDLED: "takes"}
"""The fact that holds the dice taken."""

OPENERS = (
    Happened.PICKED,
    Happened.REMOVED,
    Happened.TURN_BEGAN,
    Happened.SCAVENGED,
    Happened.BUILT,
    Happened.UPGRADED,
    Happened.DISCARDED,
    Happened.DEPOSITED,
    Happened.EXCHANGED,
    Happened.RECYCLED,
    Happened.REROLLED,
    Happened.UNMUTED,
)
CLEANUP = (Happened.DECAYED, Happened.DROPPED, Happened.STOWED, Happened.STORED, Happened.SUMMARY)
YIELDS = (Happened.GAINED, Happened.GAINED_CHIPIS)


def latest(events: Sequence[Event]) -> Sequence[Event]:
    """The last turn among one seat's deeds."""
    ends = [n for n, event in enumerate(events[:-1], 1) if event.kind == Happened.SUMMARY]
    return events[max(ends, default=0) :]


def without_won_attacks(deeds: Sequence[Event]) -> list[Event]:
    """An attack that got through is told by its theft."""
    return [
        deed
        for deed, after in zip_longest(deeds, deeds[1:])
        if deed.kind != Happened.ATTACKED or after is None or after.kind not in THEFTS
    ]


def told_apart(deeds: Sequence[Event], summary: Event) -> list[Event]:
    """The deeds that a summary leaves out, and its thefts if all of them are among the deeds."""
    taken = [deed.facts[THEFTS[deed.kind]] for deed in deeds if deed.kind in THEFTS]
    is_whole = sum(len(it) for it in taken if isinstance(it, tuple)) == summary.facts["stolen"]
    kinds = (Happened.MISSED, Happened.LOST_CARD, Happened.DEPOSITED, *(THEFTS if is_whole else ()))
    return [deed for deed in deeds if deed.kind in kinds]


def has_thefts(deeds: Sequence[Event]) -> bool:
    return any(deed.kind in THEFTS for deed in deeds)


def begins_action(box: Components, before: Event, event: Event) -> bool:
    """All of a run of production is one action, and so is Cleanup."""
    ability = _ability(box, event)
    if _is_cleanup(box, event):
        # A die that is given up to make room belongs to the action that brought one too many.
        makes_room = event.kind == Happened.DROPPED and _overfills(box, before, event)
        return not (makes_room or (_is_cleanup(box, before) and before.seat == event.seat))
    if _is_production(box, event):
        has_arrived = before.kind in (Happened.BUILT, Happened.UPGRADED, Happened.UPGRADED_FREE)
        is_gift = has_arrived and before.facts["card"] == event.facts["card"]
        return not (is_gift or _is_production(box, before))
    match event.kind:
        case Happened.ROLLED:
            return isinstance(ability, Raid | Rob)
        case Happened.ATTACKED:
            return isinstance(ability, Swindle)
        case Happened.OFFERED:
            return before.kind != Happened.OFFERED
        case Happened.MUTED:
            return (before.kind, before.seat) != (Happened.DECLINED, event.seat)
        case Happened.PICKED:
            return before.kind != Happened.REMOVED
        case Happened.ROLLED_TO_START:
            return before.kind == Happened.PICKED
    return event.kind in OPENERS


def _ability(box: Components, event: Event) -> Ability | None:
    """Of the event's card. Both sides have the same kind."""
    card = event.facts.get("card")
    return box.abilities[kind_of(card)][False] if isinstance(card, str) else None


def _is_production(box: Components, event: Event) -> bool:
    return event.kind in YIELDS and isinstance(_ability(box, event), Produce | Compensate)


def _is_cleanup(box: Components, event: Event) -> bool:
    is_reward = event.kind == Happened.GAINED_CHIPIS and isinstance(_ability(box, event), Construct)
    return is_reward or event.kind in CLEANUP


def _overfills(box: Components, before: Event, event: Event) -> bool:
    if before.seat != event.seat:
        return before.kind in (Happened.TRADED, Happened.GUARDED)
    brought = before.kind in (Happened.DRAFTED, Happened.GAINED)
    return brought and not _is_production(box, before)
