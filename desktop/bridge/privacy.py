"""Who may see what, when several people share one screen.

A seat's secrets leave the bridge only while it is the `reader`, so no table, list, hint or
announcement can show them at another time.
"""

from typing import NamedTuple

from engines import Match, Move
from engines.core import internals

LOOK = "a look"
"""The key that stands for a sitting while a seat has the screen at its own wish."""


class Audience(NamedTuple):
    viewer: int | None
    """The seat for which the table is laid; None for a spectator."""
    reader: int | None
    """The seat that has the screen to itself, so that its secrets may show."""
    awaited: int | None = None
    """The seat that must take the screen before play goes on."""
    is_look: bool = False
    """Whether the reader or the awaited seat asked for the screen, and may hand it back at will."""
    is_recalled: bool = False
    """Whether play waits until those who were looking away are back."""


EVERYBODY = Audience(None, None)


class Privacy:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.humans = [index for index, seat in enumerate(match.seats) if seat.is_human]
        self._asker: int | None = None
        self._holder: int | None = None
        self._away_for: str | None = None
        """The sitting for which the others were sent away."""

    @property
    def others_are_away(self) -> bool:
        return self._away_for is not None

    def audience(self) -> Audience:
        if len(self.humans) == 1:
            return Audience(self.humans[0], self.humans[0])
        if self._asker is not None:
            awaited = self._asker if self._holder is None else None
            return Audience(self._holder, self._holder, awaited, is_look=True)
        decision = self._match.decision
        seat = decision.seat if decision is not None and decision.seat in self.humans else None
        sitting = None if decision is None else internals.sitting(self._match)
        if (seat, sitting) != (self._holder, self._away_for):
            self._holder = None
        if self._away_for not in (None, sitting):
            return Audience(None, None, is_recalled=True)
        if sitting is None:
            return Audience(seat, None)
        return Audience(None, None, seat) if self._holder is None else Audience(seat, seat)

    def knower(self, audience: Audience) -> int | None:
        """The viewer, unless what that seat knows would show the others a secret."""
        seat, match = audience.viewer, self._match
        is_hidden = seat is None or (seat != audience.reader and internals.has_secrets(match, seat))
        return None if is_hidden else seat

    def may_show(self, move: Move, audience: Audience) -> bool:
        owner = audience.viewer if move.aside_of is None else move.aside_of
        return owner == audience.reader or not internals.is_secret(self._match, move)

    def present(self, audience: Audience) -> list[int]:
        """The seats whose people may be looking at the screen."""
        if audience.reader is not None:
            return [audience.reader]
        is_away = audience.is_look or audience.is_recalled or internals.sitting(self._match)
        return [] if is_away else self.humans

    def may_look(self, audience: Audience) -> list[int]:
        """The seats that have a secret to look at, and could ask for the screen now."""
        if audience.reader is not None or self._match.decision is None:
            return []
        return [seat for seat in self.present(audience) if internals.has_secrets(self._match, seat)]

    def ask(self, seat: int) -> None:
        self._asker = seat

    def grant(self) -> None:
        """Give the awaited seat the screen to itself until its sitting or its look ends."""
        audience = self.audience()
        if audience.awaited is not None:
            self._holder = audience.awaited
            self._away_for = LOOK if audience.is_look else internals.sitting(self._match)

    def end_look(self) -> None:
        if self._asker is not None:
            self.revoke()

    def revoke(self) -> None:
        """Take the screen from its reader, while the others are still looking away."""
        self._asker = self._holder = None

    def share(self) -> None:
        """Record that everybody is looking again."""
        self._asker = self._holder = self._away_for = None
