"""A game as it stood at any move. The game itself is never changed."""

from bisect import bisect_right
from collections.abc import Iterator, Sequence
from copy import copy
from typing import NamedTuple

from msgspec.structs import astuple

from desktop.bridge import snapshots
from desktop.bridge.log import Entries, LogLine, with_instalments_joined
from desktop.bridge.snapshots import Snapshot
from engines import IllegalMove, Match, Move
from engines.core import internals
from engines.core.events import LogEntry
from engines.core.history import History
from engines.core.recaps import recaps


class Caption(NamedTuple):
    stage: str
    """The stage of the game, such as the round."""
    last: str
    """The last line of the log."""
    mover: int | None
    coming: str
    """The mover's move, or how the game ended."""


class Timeline:
    """A cursor before one move of a game, counted from 0, or at `length`, after the last."""

    def __init__(self, match: Match) -> None:
        self._whole = self._then = match
        self._setup, self._history = internals.setup_of(match), internals.history_of(match)
        self._decisions = self._history.decisions()
        self._checkpoints = {chapter.answers: chapter for chapter in self._history.chapters}
        """The checkpoints by answer. Those met on the way are added, so that little is replayed."""
        self._logs: dict[int | None, list[LogLine]] = {}
        self.move = self.length = len(self._decisions)
        self.seats = match.seats
        automaton = internals.automaton_sheet(match)
        self.automaton = None if automaton is None else automaton[0]

    def go_to(self, move: int) -> None:
        """Go to a move, or raise `IllegalMove` and stay if the rules no longer lead there."""
        if move != self.move:
            self._then = self._whole if move == self.length else self._before(move)
            self.move = move

    @property
    def stage(self) -> str:
        return internals.progress(self._then).text

    def snapshot(self, seat: int | None, shows_rivals: bool = True) -> Snapshot:
        then, lines = self._then, self._lines(seat)
        viewer = then.decision.seat if seat is None and then.decision else seat or 0
        told = ((line.move, line.event) for line in reversed(lines))
        latest = recaps(self._setup.wording, told, viewer, internals.moves_by(then, viewer))
        return snapshots.looking_on(then, seat, self._log(seat), shows_rivals)._replace(
            recaps=latest
        )

    def told_since(self, move: int, seat: int | None) -> list[str]:
        return [line.entry.text for line in self._lines(seat) if line.move >= move]

    def decision(self, seat: int) -> Snapshot:
        """A snapshot with the moves offered to the seat, which must be the one deciding."""
        return snapshots.deciding(self._then, self._log(seat))

    def ahead(self, seat: int, moves: Sequence[Move]) -> Iterator[Snapshot]:
        return snapshots.ahead(self._then, seat, moves, self._log(seat))

    def caption(self, seat: int) -> Caption:
        then, log = self._then, self._log(seat)
        stage, last = self.stage, log[-1].text if log else ""
        if then.result is not None:
            return Caption(stage, last, None, then.result.reason)
        answer = self._history.answers[self._decisions[self.move]]
        offered = then.why_not(answer.move) is None
        return Caption(stage, last, answer.seat, then.label(answer.move) if offered else "")

    def stage_at(self, move: int) -> str:
        return internals.progress(self._before(move)).text

    def branch(self) -> Match:
        """A game of its own, rewound to here."""
        position = internals.position_of(self._whole).branch()
        match = Match(self._setup, position, self._copy_history())
        match.rewind(self.move)
        return match

    def _before(self, move: int) -> Match:
        setup, history, index = self._setup, self._copy_history(), self._decisions[move]
        start = self._checkpoints[max(at for at in self._checkpoints if at <= index)]
        position = history.retrace(setup.game, setup.components, start, index)
        if position is None:
            raise IllegalMove("That part of the game no longer replays: the rules have changed.")
        self._checkpoints.setdefault(position.checkpoint.answers, position.checkpoint)
        history.cut(index, history.answers[index].events)
        return Match(setup, position, history)

    def _copy_history(self) -> History:
        return History(*map(copy, astuple(self._history)))

    def _log(self, seat: int | None) -> Sequence[LogEntry]:
        return Entries(with_instalments_joined(self._lines(seat), self._setup.wording))

    def _lines(self, seat: int | None) -> list[LogLine]:
        if seat not in self._logs:
            known, word = internals.events_by_move(self._whole, seat), self._setup.wording.entry
            self._logs[seat] = [LogLine(event, number, word) for number, event in known]
        lines = self._logs[seat]
        return lines[: bisect_right(lines, self.move - 1, key=lambda line: line.move)]


class Past:
    """A game in progress, at each moment that one seat or a spectator saw."""

    def __init__(self, match: Match, seat: int | None, shows_rivals: bool) -> None:
        self._timeline = timeline = Timeline(match)
        self._seat, self.shows_rivals = seat, shows_rivals
        # A move that told the seat nothing is no stop, or their number would tell of secret plans.
        told = sorted({0, *(number + 1 for number, _ in internals.events_by_move(match, seat))})
        self._stops = [*told[:-1], timeline.length]
        self.moment = self.length = len(self._stops) - 1

    def moment_after(self, move: int) -> int:
        return min(self.length, bisect_right(self._stops, move))

    def go_to(self, moment: int) -> None:
        self._timeline.go_to(self._stops[moment])
        self.moment = moment

    def snapshot(self) -> Snapshot:
        return self._timeline.snapshot(self._seat, self.shows_rivals)

    def caption(self) -> tuple[str, list[str]]:
        """The stage of the game, and what had just happened."""
        since = self._stops[self.moment - 1] if self.moment else -1
        return self._timeline.stage, self._timeline.told_since(since, self._seat)
