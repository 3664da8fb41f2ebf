"""Asks the worker for a hint or a comparison, and keeps it for as long as the player follows it."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from desktop.bridge.sandbox import Sandbox
from desktop.bridge.workers.worker_client import DEADLINE, WorkerClient
from desktop.bridge.workers.worker_process import CompareRequest, HintRequest, Reply
from engines import Match, Move
from engines.ai.coach.suggestions import Comparison, Hint, Suggestion
from engines.ai.levels import THINKING_TIME, budget_for
from engines.ai.seated import chance_for
from engines.core import fork_codec

LONGER, LONGEST = 3, 9
"""The factor on the budget each time that it thinks longer, and the most in all."""
LEAST_SECONDS = THINKING_TIME
"""Whoever wants quick rivals does not want poor hints."""
PATIENCE = 3
"""How many thinking times a hint may take, since it weighs several actions to the end."""


class Adviser(QObject):
    advised = Signal()
    """A hint has come for a decision that had none."""
    changed = Signal()
    failed = Signal(str)

    def __init__(self, match: Match, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._match = match
        self.hint: Hint | None = None
        self.comparison: Comparison | None = None
        self.sandbox: Sandbox | None = None
        """Where the player is setting up a move to compare."""
        self.made: tuple[Move, ...] = ()
        """The moves that have been played since the hint was given."""
        self._is_comparing = False
        self._seconds = 0.0
        self._effort = self._asked_effort = 1
        self._client = WorkerClient(self)
        self._client.replied.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._client.busy

    @property
    def suggestions(self) -> list[Suggestion]:
        """The hint's, the best first, and then the player's own move if it has been compared."""
        own = [] if self.comparison is None else [self.comparison.own]
        return [] if self.hint is None else [*self.hint.suggestions, *own]

    @property
    def is_comparing(self) -> bool:
        return self._is_comparing and self.busy

    @property
    def may_think_longer(self) -> bool:
        return bool(self.made) or self._effort < LONGEST

    def rest_of(self, suggestion: Suggestion) -> tuple[Move, ...]:
        """Its moves that are still to be made. None are, if the player has gone another way."""
        done = len(self.made)
        return suggestion.moves[done:] if suggestion.moves[:done] == self.made else ()

    def ask(self, seconds: float) -> None:
        self._seconds = max(seconds, LEAST_SECONDS)
        self._ask(effort=1)

    def think_longer(self) -> None:
        """Weigh the same actions in more trials or, if one has been begun, think anew from here."""
        if self.hint is not None and self.may_think_longer and not self.busy:
            self.sandbox = None
            kept = [] if self.made else [it.moves for it in self.hint.suggestions]
            self._ask(1 if self.made else LONGER * self._effort, kept)
            self.changed.emit()

    def open_sandbox(self) -> None:
        if self.hint is not None and not self.made and (decision := self._match.decision):
            self._client.cancel()
            self.sandbox = Sandbox(self._match, decision.seat)
            self.changed.emit()

    def close_sandbox(self) -> None:
        """Also while its move is being compared."""
        self._client.cancel()
        self.sandbox = None
        self.changed.emit()

    def compare(self) -> None:
        """Set the sandbox's moves beside the hint. The coach finishes an action that is begun."""
        if self.sandbox is not None and self.sandbox.moves:
            moves, self.sandbox, self.comparison = self.sandbox.moves, None, None
            self._compare(moves)
            self.changed.emit()

    def follow(self, move: Move) -> None:
        """Keep the hint if any of its suggestions goes on after this move."""
        self._client.cancel()
        self.made += (move,)
        if not any(map(self.rest_of, self.suggestions)):
            self.forget()

    def forget(self) -> None:
        self._client.cancel()
        self.hint = self.comparison = self.sandbox = None
        self.made = ()

    def close(self) -> None:
        self.forget()
        self._client.close()

    def _fork(self) -> tuple[bytes, int]:
        """The deciding seat's fork and a seed, which are the same each time in one position."""
        assert self._match.decision is not None
        seat = self._match.decision.seat
        chance = chance_for(self._match, seat)
        return fork_codec.pack(self._match, seat, chance.next_seed()), chance.next_seed()

    def _ask(self, effort: int, kept: Sequence[Sequence[Move]] = ()) -> None:
        self._asked_effort, self._is_comparing, seconds = effort, False, effort * self._seconds
        budget, limit = budget_for(seconds), PATIENCE * seconds
        self._client.send(lambda: HintRequest(*self._fork(), budget, limit, kept), DEADLINE + limit)

    def _compare(self, moves: Sequence[Move]) -> None:
        hint, limit = self.hint, PATIENCE * self._effort * self._seconds
        assert hint is not None
        self._is_comparing = True
        self._client.send(lambda: CompareRequest(self._fork()[0], hint, moves), DEADLINE + limit)

    def _deliver(self, reply: Reply) -> None:
        if reply.fault:
            self.changed.emit()
            self.failed.emit(f"There is no hint this time. {reply.fault}")
            return
        if isinstance(reply.content, Comparison):
            self.comparison = reply.content
        else:
            is_new = self.hint is None or bool(self.made)
            own, self.comparison = None if is_new else self.comparison, None
            self.hint, self.made, self._effort = reply.content, (), self._asked_effort
            if is_new:
                self.advised.emit()
            elif own is not None:
                self._compare(own.own.moves)
        self.changed.emit()
