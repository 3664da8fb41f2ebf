"""What each seat did in its latest turn, in a sentence."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain
from typing import Any, NamedTuple

from engines.core.events import Event, LogEntry
from engines.core.wording import Wording, capitalised, listed


class Recap(NamedTuple):
    name: str
    deeds: tuple[str, ...]
    """Clauses such as "built the Depot", the most telling first."""
    entries: tuple[LogEntry, ...]
    """Those that it was made from."""
    is_news: bool
    """Whether it happened since the viewer last acted."""

    @property
    def text(self) -> str:
        return next(self.forms(named=True))

    def forms(self, named: bool = False) -> Iterator[str]:
        """Ever shorter ways to say it, which drop the least telling deeds."""
        for count in range(len(self.deeds), 0, -1):
            deeds, is_whole = self.deeds[:count], count == len(self.deeds)
            has_lists = any(", " in deed or " and " in deed for deed in deeds)
            said = listed(deeds) if is_whole and not has_lists else "; ".join(deeds)
            said = f"{self.name} {said}" if named else capitalised(said)
            yield f"{said}." if is_whole else f"{said}…"


def recaps(
    wording: Wording[Any, Any],
    latest_first: Iterable[tuple[int, Event]],
    viewer: int | None,
    own_moves: Sequence[int],
) -> dict[int, Recap]:
    """A recap for each seat or automaton that has done anything, the latest to act first.

    Each event comes with the number of the move that led to it. A rival's turn is all that lies
    between two of the viewer's own moves, and the viewer's all that lies between rivals' deeds.
    """
    turns: dict[int, _Turn] = {}
    phase = rivals_deeds = 0
    for move, event in latest_first:
        phase += event.kind in wording.phase_starts
        is_deed = event.kind in wording.deeds
        actor = wording.actor(event) if is_deed or event.kind in wording.outcomes else None
        if actor is not None and (is_deed or actor in turns):
            rivals_deeds += is_deed and actor != viewer
            stretch = rivals_deeds if actor == viewer else bisect_right(own_moves, move)
            turn = turns.setdefault(actor, _Turn(stretch, {}))
            if stretch == turn.stretch:
                turn.phases.setdefault(phase, []).insert(0, event)
    found = {}
    for actor, (stretch, phases) in turns.items():
        if deeds := tuple(dict.fromkeys(chain(*map(wording.recap, phases.values())))):
            is_news = stretch == len(own_moves) and viewer != actor
            entries = tuple(map(wording.entry, chain(*reversed(phases.values()))))
            found[actor] = Recap(capitalised(wording.name(actor)), deeds, entries, is_news)
    return found


class _Turn(NamedTuple):
    stretch: int
    phases: dict[int, list[Event]]
    """Its deeds in each phase, the latest phase first."""
