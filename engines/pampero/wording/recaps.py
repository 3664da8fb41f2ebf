"""Which events make one action in the log, and which make one clause of a recap."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from engines.core.events import Event
from engines.pampero.effects import Cost
from engines.pampero.maps import Side
from engines.pampero.view import Phase
from engines.pampero.vocabulary import Happened

OPENERS = (
    Happened.YEAR_BEGAN,
    Happened.PLAYED,
    Happened.RETRIEVED_ALL,
    Happened.PASSED,
    Happened.TOOK_BACK,
    Happened.REORDERED,
    Happened.SCORING_BEGAN,
    Happened.CROWNED,
    Happened.SPECIALIST_SCORED,
    Happened.GAME_ENDED,
)
CONSOLIDATING = (
    Happened.TOOK_BACK,
    Happened.NO_BATTERIES,
    Happened.PRODUCED,
    Happened.SPILLED,
    Happened.EARNED,
)
TILE_LINES = (Happened.SCORED, Happened.MAJORITY_WON, Happened.MAJORITY_TIED)
CLOSING = (Happened.BONUS_SCORED, Happened.REPAID)
TOLD_ONE_BY_ONE = (Happened.BUILT, Happened.PAID_RIVAL)
"""Their facts belong together, so several of them cannot share a clause."""
BETWEEN_YEARS: dict[str, Phase] = {
    Happened.EARNED: Phase.CONSOLIDATION,
    Happened.CROWNED: Phase.SCORING,
    Happened.SPECIALIST_SCORED: Phase.SCORING,
}
"""What a company does between its last action of one year and its first of the next."""
ONE_BATTERY = Cost(batteries=1).code


def begins_action(before: Event, event: Event, side: Side) -> bool:
    """Some actions have no event of their own to open them, such as taking a battery."""
    is_new_company = event.facts.get("company") != before.facts.get("company")
    if event.kind in OPENERS:
        return True
    if event.kind == Happened.GAINED:
        if event.facts["goods"] != ONE_BATTERY or before.kind == Happened.PAIR_REMOVED:
            return False
        has_moved_on = before.kind == Happened.BULLDOZER_MOVED
        return is_new_company or (has_moved_on and before.facts["place"] not in side.parking)
    if event.kind == Happened.NO_BATTERIES:
        return is_new_company
    if event.kind in CONSOLIDATING:
        return is_new_company or before.kind not in CONSOLIDATING
    if event.kind in CLOSING:
        return is_new_company or before.kind not in CLOSING
    return event.kind in TILE_LINES and before.kind == Happened.CROWNED


def latest_turn(events: Sequence[Event]) -> list[Event]:
    """A company can act twice between two of the viewer's turns, when a year ends between them."""
    turns = groupby(reversed(events), lambda event: BETWEEN_YEARS.get(event.kind, Phase.ACTIONS))
    return next((list(turn)[::-1] for _, turn in turns), [])


def clauses(events: Sequence[Event], kinds: Sequence[Happened]) -> Iterator[list[Event]]:
    """The events of each clause, in the order of `kinds`."""
    for kind in kinds:
        told = [event for event in events if event.kind == kind]
        if kind in TOLD_ONE_BY_ONE:
            yield from ([event] for event in told)
        elif kind == Happened.BULLDOZER_MOVED:
            yield told[-1:]
        # The card's name adds nothing to what was done with it.
        elif kind != Happened.PLAYED or all(it.kind in (kind, Happened.MOVED_UP) for it in events):
            yield told
