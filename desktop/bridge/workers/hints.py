"""Asks the worker for a hint, and keeps it for as long as the player follows it."""

from PySide6.QtCore import QObject, Signal

from desktop.bridge.workers.bot_requests import chance_for
from desktop.bridge.workers.worker_client import DEADLINE, WorkerClient
from desktop.bridge.workers.worker_process import HintRequest, Reply
from engines import Match, Move
from engines.ai.advice import Suggestion
from engines.core import fork_codec


class Adviser(QObject):
    advised = Signal()
    failed = Signal(str)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.suggestions: tuple[Suggestion, ...] = ()
        """The suggestions for the open decision, the best first."""
        self._client = WorkerClient(self)
        self._client.replied.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._client.busy

    def ask(self, match: Match, seat: int, seconds: float) -> None:
        chance = chance_for(match, seat)

        def pack() -> HintRequest:
            payload = fork_codec.pack(match, seat, chance.next_seed())
            return HintRequest(payload, chance.next_seed(), seconds)

        self._client.send(pack, DEADLINE + seconds)

    def follow(self, move: Move) -> None:
        """Keep the rest of each suggestion that began with this move."""
        self._client.cancel()
        self.suggestions = tuple(
            Suggestion(it.moves[1:], it.labels[1:], it.reason)
            for it in self.suggestions
            if it.moves[0] == move and it.moves[1:]
        )

    def forget(self) -> None:
        self._client.cancel()
        self.suggestions = ()

    def close(self) -> None:
        self.forget()
        self._client.close()

    def _deliver(self, reply: Reply) -> None:
        if reply.fault:
            self.failed.emit(f"There is no hint this time. {reply.fault}")
        else:
            self.suggestions = tuple(reply.content)
            self.advised.emit()
