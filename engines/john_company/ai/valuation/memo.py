"""Estimates that have been worked out already.

Talks and votes run to many moves that change nothing of worth, and at each of them every family
weighs the same few changes again.
"""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar

from msgspec.structs import replace

from engines.core.position import encode_state
from engines.john_company.common import holdings
from engines.john_company.components import Components
from engines.john_company.state import State, Step

T = TypeVar("T")

MOST_KEPT = 2048
WITHOUT_WORTH: dict[str, Any] = dict.fromkeys(
    (
        *("deal", "sale", "plan", "askers_plan", "talks", "rebuffs", "refusals"),
        *("ledger", "past_pledges", "hiring", "operation", "check", "silent", "opposition_leader"),
        *("events", "law_deck", "law_discards", "london_deck", "secrets", "balance"),
    )
)
"""The parts of a state that no estimate reads, but through its forecast or as `_blackmail`."""
WHILE_DEBATING = WITHOUT_WORTH | dict.fromkeys(("task", "agenda", "bill", "policy"))
DEBATE = (Step.PROPOSE, Step.VOTE, Step.CLOSE_ROUND)

_kept: dict[Hashable, tuple[Components, Any]] = {}
"""Each estimate holds on to its components, so that no other set can come by their `id`."""


def recalled(
    estimate: Callable[[State], T], method: Hashable, state: State, box: Components, viewer: int
) -> T:
    """The estimate of a state, which the caller must not change. `method` names how it is made."""
    blanks = WHILE_DEBATING if state.task.step in DEBATE else WITHOUT_WORTH
    key = method, id(box), encode_state((replace(state, **blanks), _blackmail(state, viewer)))
    if (found := _kept.get(key)) is None:
        if len(_kept) >= MOST_KEPT:
            _kept.clear()
        found = _kept[key] = box, estimate(state)
    result: T = found[1]
    return result


def _blackmail(state: State, viewer: int) -> list[tuple[object, ...]]:
    """What the viewer knows of the cards that are held."""
    return [
        (it.holder, it.played, it.holder == viewer, viewer in it.seen_by)
        + (it.card,) * holdings.knows(state, it, viewer)
        for it in state.secrets
        if it.holder is not None
    ]
