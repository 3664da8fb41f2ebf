"""What each seat did in its latest turn, in a sentence."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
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

    Each event comes with the number of the move that led to it. A turn is all that lies between
    two of the viewer's own moves.
    """
    turns: dict[int, tuple[int, list[Event]]] = {}
    for move, event in latest_first:
        if event.kind in wording.deeds and (actor := wording.actor(event)) is not None:
            stretch = bisect_right(own_moves, move)
            latest, events = turns.setdefault(actor, (stretch, []))
            if stretch == latest:
                events.append(event)
    found = {}
    for actor, (stretch, events) in turns.items():
        events.reverse()
        if deeds := tuple(wording.recap(events)):
            is_news = stretch == len(own_moves) and viewer != actor
            entries = tuple(map(wording.entry, events))
            found[actor] = Recap(capitalised(wording.name(actor)), deeds, entries, is_news)
    return found
