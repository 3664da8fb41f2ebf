"""A rival's round in a sentence, and where each action begins in the log."""

from collections.abc import Sequence

from engines.compania.goods import Good
from engines.compania.layout import SPACES
from engines.compania.vocabulary import Happened
from engines.core.events import Event

DEEDS = {
    Happened.EARNED: "earned {kilogold} Kilogold",
    Happened.BUILT: "built the {card:card}",
    Happened.EXTENDED: "extended the {host:card}",
    Happened.INVESTED: "invested in {origin:origin} {level:letter}",
    Happened.USED: "used {times:#area}",
    Happened.WORK_BEGAN: "went to work",
    Happened.FINISHED: "used no area, and built and earned nothing",
    Happened.FOUNDED: "founded {company:origin}",
    Happened.SABOTEURS_CAME: "sent {cubes:#cube} to {tiles:#tile}",
}
ONLY_AREAS = "used the {tiles:tile}"
"""For a seat that did nothing else, and so has room for their names."""
BOUNDS = (Happened.FINISHED, Happened.WORK_BEGAN)
"""The end and the start of a turn, of which the first found is told if there is nothing else."""
IN_PLACE_OF_GOODS = (Happened.COMPENSATED, Happened.DECK_SHORT, Happened.DECK_SHORT_FOR_ALL)
OUTCOMES = (Happened.GAINED, *IN_PLACE_OF_GOODS)

OPENERS = (
    Happened.ROUND_BEGAN,
    Happened.DEVELOPED,
    Happened.PLANNED,
    Happened.REVEALED,
    Happened.WORK_BEGAN,
    Happened.USED,
    Happened.BUILT,
    Happened.EXTENDED,
    Happened.INVESTED,
    Happened.FINISHED,
    Happened.CUBES_WENT_HOME,
    Happened.GAME_ENDED,
    Happened.SPONSOR_SHOWN,
)
SCORING = (Happened.CUBES_SCORED, Happened.SPONSOR_PAID)
OF_THE_REVEAL = (Happened.POINTS_COUNTED, Happened.POINTS_CONFIRMED)
ROLLS = (Happened.ROLLED, Happened.REROLLED)


def latest_turn(events: Sequence[Event]) -> Sequence[Event]:
    """A spectator makes no move, so for one a seat's turn would be the whole game."""
    starts = [
        at
        for at, event in enumerate(events)
        if event.kind == Happened.WORK_BEGAN or event.facts.get("column") == SPACES[0]
    ]
    return events[max(starts, default=0) :]


def kilogold_from(event: Event) -> int:
    match event.kind, event.facts:
        case Happened.GAINED, {"goods": (Good.KILOGOLD, int(kilogold))}:
            return kilogold
        case kind, {"kilogold": int(kilogold)} if kind in (Happened.EARNED, *IN_PLACE_OF_GOODS):
            return kilogold
    return 0


def is_running_cost(before: Event, event: Event, after: Event) -> bool:
    """For a stored payment that does not say which building it `runs`."""
    if event.kind != Happened.PAID or "runs" in event.facts:
        return False
    is_for_a_card = before.kind in (Happened.BUILT, Happened.EXTENDED)
    return not is_for_a_card and after.kind in (Happened.EARNED, Happened.ROLLED)


def begins_action(before: Event, event: Event) -> bool:
    if event.kind in OPENERS or event.facts.get("runs"):
        return True
    if event.seat is None or event.kind in (*SCORING, *OF_THE_REVEAL):
        return False
    if event.kind == Happened.EARNED:
        return not before.facts.get("runs") and before.kind not in ROLLS
    if event.kind == Happened.ROLLED:
        return not before.facts.get("runs") and before.kind not in (Happened.ABILITY, Happened.USED)
    if before.kind == Happened.EARNED:
        return event.kind not in (Happened.GAINED, Happened.OVERFLOWED)
    return event.seat != before.seat and before.kind != Happened.RESHUFFLED
