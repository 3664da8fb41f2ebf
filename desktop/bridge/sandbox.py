"""A move that is set up on the table without being played, to compare it with a hint."""

from typing import NamedTuple

from engines import Match, Move
from engines.ai.coach.actions import is_ended
from engines.ai.coach.coach import coach_for
from engines.core import internals


class _Played(NamedTuple):
    move: Move
    label: str
    gesture: int
    """The number of moves before the gesture that made it."""


class Sandbox:
    """The seat's fork of the match, so it holds no secret and no roll to come."""

    def __init__(self, match: Match, seat: int) -> None:
        self._start = match.fork(seat)
        self.seat = seat
        self._played: list[_Played] = []
        self.is_whole = False
        """Whether the action is complete. Its last move is not shown, since a roll may follow."""
        self.match = self._replayed()

    @property
    def moves(self) -> list[Move]:
        return [it.move for it in self._played]

    @property
    def labels(self) -> list[str]:
        return [it.label for it in self._played]

    def play(self, moves: list[Move]) -> None:
        """One gesture's moves, as far as they belong to the action."""
        made, coach = len(self.moves), coach_for(self.match.game)
        for move in moves:
            label = self.match.label(move)
            self.match.play(move)
            self._played.append(_Played(move, label, made))
            start, now = (internals.position_of(it) for it in (self._start, self.match))
            if is_ended(coach, start, now, self.moves):
                self.is_whole, self.match = True, self._start
                return

    def undo(self) -> None:
        """Take back the last gesture."""
        del self._played[self._played[-1].gesture if self._played else 0 :]
        self.match = self._replayed()

    def _replayed(self) -> Match:
        position = internals.position_of(self._start).after(*self.moves)
        return internals.as_fork(internals.setup_of(self._start), position, self.seat)
