"""Takes the computer seats through their turns, one question to the worker at a time."""

from PySide6.QtCore import QObject, Signal

from desktop.bridge.workers.bot_requests import Thinker
from engines import Match, Move
from engines.ai.bots import in_order_of_asking
from engines.ai.levels import THINKING_TIME
from engines.core import internals


class Computers(QObject):
    ready = Signal()
    """Emitted when `move` is set, or else when `busy` is over and a human is to decide."""
    trouble = Signal(str)

    def __init__(self, match: Match, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._match = match
        self._to_ask: list[tuple[int, bool]] = []
        self.move: Move | None = None
        self.busy = False
        self.thinking_time = THINKING_TIME
        self._thinker = Thinker(self)
        self._thinker.answered.connect(self._answered)
        self._thinker.trouble.connect(self.trouble)

    def consider(self) -> None:
        """Offer a new position to each computer that may interrupt, then to the one deciding."""
        self.stop()
        match, question = self._match, internals.position_of(self._match).question
        if question is None:
            return
        bots = [index for index, seat in enumerate(match.seats) if not seat.is_human]
        asked = in_order_of_asking(question.seat, bots)
        self._to_ask = [(seat, True) for seat in asked if match.asides(seat)]
        if question.seat in bots:
            self._to_ask.append((question.seat, False))
        self.busy = bool(self._to_ask)
        if self.busy:
            self._ask_next()

    def stop(self) -> None:
        self._thinker.cancel()
        self.move, self.busy = None, False

    def close(self) -> None:
        self.stop()
        self._thinker.close()

    def _ask_next(self) -> None:
        seat, aside = self._to_ask.pop(0)
        self._thinker.ask(self._match, seat, aside=aside, seconds=self.thinking_time)

    def _answered(self, move: Move | None) -> None:
        if move is None and self._to_ask:
            self._ask_next()
            return
        self.move, self.busy = move, move is not None
        self.ready.emit()
