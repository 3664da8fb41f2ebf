"""Carries requests to a worker process and its replies back, without making the window wait."""

import multiprocessing
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue

from PySide6.QtCore import QObject, Qt, Signal

from desktop.bridge.workers import worker_process
from desktop.bridge.workers.worker_process import Reply, Request

DEADLINE = 20.0
"""Seconds for a reply beyond any thinking time, the start of the process included."""
GRACE = 1.0
"""Seconds for which a cancelled request may hold the worker before it is replaced."""
POLL = 0.05


@dataclass(eq=False)
class _Job:
    deadline: float
    cancelled: threading.Event = field(default_factory=threading.Event)


class WorkerClient(QObject):
    """A client for one request at a time. The last reply always comes, unless it is cancelled."""

    replied = Signal(object)
    _arrived = Signal(object, object)

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._job: _Job | None = None
        self._arrived.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        runner = self._runner = _Runner(self._arrived.emit)
        self.destroyed.connect(lambda: runner.dismiss())

    @property
    def busy(self) -> bool:
        return self._job is not None

    def send(self, pack: Callable[[], Request], deadline: float) -> None:
        """Send a request. The deadline, in seconds, holds for each reply."""
        self.cancel()
        job = self._job = _Job(deadline)
        try:
            self._runner.send(job, pack())
        except Exception as error:
            fault = f"The computer could not be shown the table ({error!r})."
            self._arrived.emit(job, Reply(None, fault))

    def cancel(self) -> None:
        if self._job is not None:
            self._job.cancelled.set()
            self._job = None

    def close(self) -> None:
        self.cancel()
        self._runner.dismiss()

    def _deliver(self, job: _Job, reply: Reply) -> None:
        if job is self._job:
            if reply.is_last:
                self._job = None
            self.replied.emit(reply)


class _Runner:
    """A thread that does all the waiting: it starts the worker, feeds it and replaces it."""

    def __init__(self, report: Callable[[_Job, Reply], None]) -> None:
        self._report = report
        self._jobs: SimpleQueue[tuple[_Job, Request] | None] = SimpleQueue()
        self._dismissed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="worker client", daemon=True)
        self._worker: _Worker | None = None

    def send(self, job: _Job, request: Request) -> None:
        self._jobs.put((job, request))
        if self._thread.ident is None:
            self._thread.start()

    def dismiss(self) -> None:
        self._dismissed.set()
        self._jobs.put(None)

    def _run(self) -> None:
        for job, request in iter(self._jobs.get, None):
            for reply in () if job.cancelled.is_set() else self._fetch(job, request):
                # The client may have been deleted meanwhile.
                with suppress(RuntimeError):
                    if not self._dismissed.is_set():
                        self._report(job, reply)
        self._end_worker()

    def _fetch(self, job: _Job, request: Request) -> Iterator[Reply]:
        if self._worker is not None and not self._worker.process.is_alive():
            self._end_worker()
        give_up = time.monotonic() + job.deadline
        try:
            self._worker = self._worker or _Worker()
            self._worker.line.send(request)
            while time.monotonic() < give_up and not self._dismissed.is_set():
                if job.cancelled.is_set():
                    give_up = min(give_up, time.monotonic() + GRACE)
                if self._worker.line.poll(POLL):
                    reply: Reply = self._worker.line.recv()
                    yield reply
                    if reply.is_last:
                        return
                    if not job.cancelled.is_set():
                        give_up = time.monotonic() + job.deadline
            fault = "The computer thought for too long."
        except (EOFError, OSError):
            fault = "The computer lost the process in which it thinks."
        self._end_worker()
        yield Reply(None, fault)

    def _end_worker(self) -> None:
        if self._worker is not None:
            self._worker.end()
            self._worker = None


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.line, far_end = context.Pipe()
        self.process = context.Process(target=worker_process.serve, args=(far_end,), daemon=True)
        with far_end:
            self.process.start()

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.line.close()
