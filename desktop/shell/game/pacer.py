"""How long each event stays on the table before the next is shown."""

from PySide6.QtCore import QObject, QTimer, Signal

from desktop.bridge.frames import Frame
from desktop.table.paint.theme import Motion, Timing


class Pacer(QObject):
    due = Signal()
    """It is time to show what comes next."""

    def __init__(self, motion: Motion, parent: QObject) -> None:
        super().__init__(parent)
        self.motion = motion
        self.is_skipping = False
        """Whether the player has asked to see nothing more until a person has to decide."""
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self.due)

    @property
    def is_running(self) -> bool:
        return self._timer.isActive()

    @property
    def shows_events(self) -> bool:
        return bool(self.motion.speed) and not self.is_skipping

    def dwell_on(self, frame: Frame, animation: int, beat: int | None) -> None:
        """Wait for the game's own beat, or else until the event can have been seen and read."""
        reading = self.motion.pause(Timing.OWN_EVENT if frame.is_own else Timing.EVENT)
        self._timer.start(max(animation, reading) if beat is None else self.motion.pause(beat))

    def dwell_on_headline(self) -> None:
        self._timer.start(self.motion.pause(Timing.HEADLINE))

    def go_on_soon(self) -> None:
        self._timer.start(0)

    def stop(self) -> None:
        self._timer.stop()
