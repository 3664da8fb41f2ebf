"""Takes the computer seats through their turns, one question to the worker at a time."""

from PySide6.QtCore import QObject, Signal

from desktop.bridge.workers.bot_requests import Thinker
from engines import Match, Move
from engines.ai.levels import THINKING_TIME
from engines.ai.seated import to_ask
from engines.scenarios.opponents import scripted_move
from engines.scenarios.scenario import Scenario


class Computers(QObject):
    ready = Signal()
    """Emitted when `move` is set, or else when `busy` is over and a human is to decide."""
    trouble = Signal(str)

    def __init__(
        self, match: Match, scenario: Scenario | None, parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self._match, self._scenario = match, scenario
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
        scenario = self._scenario
        self.move = scripted_move(scenario, self._match)
        self._to_ask = to_ask(self._match, scenario is None or scenario.interruptions)
        self.busy = bool(self.move or self._to_ask)
        if self.busy and self.move is None:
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
