"""Asks computer seats for their moves without ever making the window wait."""

from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop.bridge.workers.worker_client import DEADLINE, WorkerClient
from desktop.bridge.workers.worker_process import Question, Reply
from engines import Match, Move
from engines.ai.levels import LEVEL, THINKING_TIME
from engines.ai.seated import turn_of
from engines.core import fork_codec
from engines.core.chance import Chance
from engines.core.moves import PASS

ILLEGAL = "The computer chose an illegal move."


class _Expected(NamedTuple):
    name: str
    acceptable: tuple[Move | None, ...]
    fallback: Move | None


class Thinker(QObject):
    """An asker of bots. Each `ask` gets one legal answer, later, unless cancelled or asked over."""

    answered = Signal(object)
    """A `Move`, or None for no aside."""
    trouble = Signal(str)
    """Emitted just before a fallback answer, once for each run of failures."""

    def __init__(self, parent: QObject | None = None, deadline: float = DEADLINE) -> None:
        super().__init__(parent)
        self._deadline = deadline
        self._expected: _Expected | None = None
        self._troubled = False
        self._client = WorkerClient(self)
        self._client.replied.connect(self._deliver)

    def ask(self, match: Match, seat: int, *, aside: bool, seconds: float = THINKING_TIME) -> None:
        """Ask for the seat's move or aside. Only a timed level takes all of `seconds`."""
        level, turn = match.seats[seat].player, turn_of(match, seat, aside)
        self._expected = _expected_of(match, seat, aside, Chance(turn.bot_seed))

        def pack() -> Question:
            return Question(fork_codec.pack(match, seat, turn.fork_seed), turn, seconds)

        self._client.send(pack, self._deadline + (seconds if LEVEL[level].is_timed else 0))

    def cancel(self) -> None:
        self._client.cancel()
        self._expected = None

    def close(self) -> None:
        self.cancel()
        self._client.close()

    def _deliver(self, reply: Reply) -> None:
        expected, move = self._expected, reply.content
        assert expected is not None
        fault = reply.fault or ("" if move in expected.acceptable else ILLEGAL)
        was_troubled, self._troubled = self._troubled, bool(fault)
        if fault and not was_troubled:
            self.trouble.emit(f"{fault} {expected.name} plays without thinking this time.")
        # Whoever heard of the trouble may have cancelled.
        if expected is self._expected:
            self._expected = None
            self.answered.emit(expected.fallback if fault else move)


def _expected_of(match: Match, seat: int, aside: bool, chance: Chance) -> _Expected:
    name, decision = match.seats[seat].name, match.decision
    if aside:
        return _Expected(name, (None, *match.asides(seat)), None)
    if decision is None or decision.seat != seat:
        raise ValueError(f"seat {seat} has nothing to decide")
    # At random, since always taking the first move could go round in circles.
    fallback = PASS if PASS in decision.moves else chance.pick(decision.moves)
    return _Expected(name, decision.moves, fallback)
