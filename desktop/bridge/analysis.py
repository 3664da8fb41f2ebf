"""Has the worker go through a finished game: first how the seats stood, then the slips."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from desktop.bridge import transcripts
from desktop.bridge.brain import Findings, Reply, ReviewRequest
from desktop.bridge.courier import Courier
from engines import Match
from engines.ai.review import Moment, Slip

DEADLINE = 60.0
"""Seconds between one report of progress and the next."""
THRIFT = 1


class Analysis(QObject):
    changed = Signal()

    def __init__(self, match: Match, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._match = match
        self.course: Sequence[Moment] = ()
        self.done = 0.0
        self.slips: Sequence[Slip] | None = None
        """None until the work is done."""
        self.fault = ""
        self._courier = Courier(self)
        self._courier.replied.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._courier.busy

    def start(self) -> None:
        self.done, self.fault = 0.0, ""
        self._courier.send(lambda: ReviewRequest(transcripts.pack(self._match), THRIFT), DEADLINE)
        self.changed.emit()

    def stop(self) -> None:
        self._courier.cancel()
        self.changed.emit()

    def close(self) -> None:
        self._courier.close()

    def _deliver(self, reply: Reply) -> None:
        if reply.fault:
            self.fault = f"The computer {reply.fault}."
        else:
            findings: Findings = reply.content
            self.course, self.done = findings.course or self.course, findings.done
            self.slips = findings.slips if reply.is_last else None
        self.changed.emit()
