"""Decides which cues are heard at a table, and when."""

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.bridge.session import Session
from desktop.sound.cues import SIGNALS, Cue
from desktop.table.presenter import Sounds

EVERYBODY = -1
"""In place of a seat, when all who were looking away are called back."""


class Soundtrack(QObject):
    """Of the cues that fall together, one sound of the table and one signal are heard."""

    sounded = Signal(object)

    def __init__(self, session: Session, sounds: Sounds, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._cues = {kind: cue for cue, kinds in sounds.items() for kind in kinds}
        self._due: set[Cue] = set()
        self._called: int | None = None
        """Who has been called to play, and has had every decision since."""
        self._has_ended = False
        session.moved.connect(self._moved)

    def cue(self, cue: Cue) -> None:
        # Those who look away can still listen.
        if self._session.is_private:
            return
        if not self._due:
            QTimer.singleShot(0, self, self._sound)
        self._due.add(cue)

    def event_shown(self, kind: str) -> None:
        if kind in self._cues:
            self.cue(self._cues[kind])

    def rested(self) -> None:
        """Say that the game is over, or call whoever must now act, unless they were acting."""
        session, wanted = self._session, self._wanted
        is_over = session.result is not None or session.verdict is not None
        has_ended = is_over and wanted is None
        if session.has_advanced and has_ended and not self._has_ended:
            self.cue(Cue.ENDING)
        elif session.has_advanced and wanted not in (None, self._called):
            self.cue(Cue.TURN)
        self._has_ended = has_ended
        self._called = self._called if wanted is None else wanted

    @property
    def _wanted(self) -> int | None:
        session, audience = self._session, self._session.audience
        if audience.is_recalled:
            return EVERYBODY
        if audience.is_look:
            return None
        return audience.awaited if session.prompt is None else audience.viewer

    def _moved(self) -> None:
        if self._session.deciding != self._called:
            self._called = None

    def _sound(self) -> None:
        due, self._due = [cue for cue in Cue if cue in self._due], set()
        for is_signal in (False, True):
            if cues := [cue for cue in due if (cue in SIGNALS) == is_signal]:
                self.sounded.emit(cues[0])
