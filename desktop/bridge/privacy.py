"""Who may see what, when several people share one screen."""

from typing import NamedTuple

from engines import Match
from engines.core import backstage


class Audience(NamedTuple):
    viewer: int | None
    """Whose view the table shows; None for a spectator's."""
    reader: int | None
    """Whose log is shown."""
    awaited: int | None = None
    """Who must take the screen before play goes on."""


class Privacy:
    def __init__(self, match: Match) -> None:
        self._match = match
        self.humans = [index for index, seat in enumerate(match.seats) if seat.is_human]
        self._granted: tuple[int, str] | None = None

    def audience(self) -> Audience:
        if len(self.humans) == 1:
            return Audience(self.humans[0], self.humans[0])
        decision = self._match.decision
        if decision is None or decision.seat not in self.humans:
            return Audience(None, None)
        sitting = backstage.sitting(self._match)
        if sitting is None:
            return Audience(decision.seat, None)
        if self._granted == (decision.seat, sitting):
            return Audience(decision.seat, decision.seat)
        self.revoke()
        return Audience(None, None, decision.seat)

    def grant(self) -> None:
        """The deciding seat has the screen to itself until its sitting ends."""
        decision, sitting = self._match.decision, backstage.sitting(self._match)
        if decision is not None and sitting is not None:
            self._granted = decision.seat, sitting

    def revoke(self) -> None:
        self._granted = None
