"""Has the worker go through a finished game: first how the seats stood, then the mistakes."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Signal

from desktop.bridge.workers import transcripts
from desktop.bridge.workers.worker_client import WorkerClient
from desktop.bridge.workers.worker_process import Findings, Reply, ReviewRequest
from engines import Match
from engines.ai.coach.course import Course
from engines.ai.coach.review import Mistake, Review

DEADLINE = 60.0
"""Seconds between one report of progress and the next."""
THRIFT = 1


class Analysis(QObject):
    changed = Signal()

    def __init__(self, match: Match, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._match = match
        self.course: Course | None = None
        self.done = 0.0
        self.review: Review | None = None
        """None until the work is done."""
        self.fault = ""
        self._client = WorkerClient(self)
        self._client.replied.connect(self._deliver)

    @property
    def busy(self) -> bool:
        return self._client.busy

    @property
    def mistakes(self) -> Sequence[Mistake]:
        return () if self.review is None else self.review.mistakes

    def start(self) -> None:
        self.done, self.fault = 0.0, ""
        self._client.send(lambda: ReviewRequest(transcripts.pack(self._match), THRIFT), DEADLINE)
        self.changed.emit()

    def stop(self) -> None:
        self._client.cancel()
        self.changed.emit()

    def close(self) -> None:
        self._client.close()

    def _deliver(self, reply: Reply) -> None:
        if reply.fault:
            self.fault = reply.fault
        else:
            findings: Findings = reply.content
            self.course, self.done = findings.course or self.course, findings.done
            self.review = findings.review
        self.changed.emit()
