"""Answers for the player at the rivals' plans at which they have chosen not to stop."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.bridge.session import Session
from engines.core.events import Note
from engines.core.moves import PASS


class StopPasser(QObject):
    halted = Signal()
    """A stop that was about to be passed is wanted after all."""

    def __init__(self, session: Session, is_unwanted: Callable[[], bool], parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._is_unwanted = session, is_unwanted
        self._shown: tuple[int | None, Note] | None = None
        """The question on the table. A stop that has been shown stays until it is passed."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._pass)
        session.moved.connect(self._moved)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    def would_pass(self) -> bool:
        """Not a stop that the player has come back to, or has already begun to answer."""
        session = self._session
        if not session.has_advanced or (prompt := session.prompt) is None:
            return False
        return (session.audience.viewer, prompt[0]) != self._shown and self._is_unwanted()

    def pass_soon(self) -> None:
        self._timer.start(0)

    def stay_at(self, question: Note | None) -> None:
        self._shown = None if question is None else (self._session.audience.viewer, question)

    def _pass(self) -> None:
        if self.would_pass():
            self._session.play([PASS], is_unasked=True)
        else:
            self.halted.emit()

    def _moved(self) -> None:
        if self._session.latest_move == PASS:
            self._shown = None
