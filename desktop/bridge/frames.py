"""A move as it is played out: the table after each event, as one audience may see it."""

from collections.abc import Callable
from typing import Any, NamedTuple

from desktop.bridge.foresight import Foresight
from desktop.bridge.log import LogLine
from desktop.bridge.privacy import Audience
from engines import Match
from engines.core import internals
from engines.core.events import Event
from engines.core.standings import Standings
from engines.core.wording import Headline


class Frame(NamedTuple):
    """The table just after one event."""

    view: Any
    seat: int | None
    line: LogLine
    standings: Standings
    """As they were at the last decision, start of a step or great event."""
    headline: Headline | None

    @property
    def is_own(self) -> bool:
        """Whether it is the doing of the seat for which the table is laid."""
        return self.seat is not None and self.line.event.seat == self.seat


class Recorder:
    """Made before a move is played, and told of each event while the table shows just that."""

    def __init__(
        self, match: Match, audience: Audience, foresight: Callable[[Audience], Foresight]
    ) -> None:
        self._match, self._audience, self._foresight = match, audience, foresight
        self._wording = internals.setup_of(match).wording
        self._move = len(internals.history_of(match).decisions())
        self._step = internals.position_of(match).checkpoint
        self.standings = foresight(audience).standings(match)
        self.frames: list[Frame] = []

    def record(self, event: Event) -> None:
        match, audience = self._match, self._audience
        if (known := event.known_to(audience.reader)) is None:
            return
        # Asked anew, since the event may have given the viewer a secret or taken one away.
        foresight = self._foresight(audience)
        people = [number for number, seat in enumerate(match.seats) if seat.is_human]
        headline = (
            self._wording.headline(known) if self._wording.is_news_to(known, people) else None
        )
        step = internals.position_of(match).checkpoint
        if headline is not None or step is not self._step:
            self.standings = foresight.standings(match, before_step=headline is None)
            self._step = step
        line = LogLine(known, self._move, self._wording.entry)
        view = match.view(foresight.knower)
        self.frames.append(Frame(view, audience.viewer, line, self.standings, headline))
