"""Has requests answered in the test's own process, which saves starting a worker."""

from collections import defaultdict
from functools import partial

from PySide6.QtCore import QTimer

from desktop.bridge.workers import worker_client
from desktop.bridge.workers.worker_process import Worker


def answer_in_process(monkeypatch):
    """Gives the list to which each request is added."""
    sent, workers = [], defaultdict(Worker)

    def answer(runner, job, request):
        is_wanted = not (job.cancelled.is_set() or runner._dismissed.is_set())
        for reply in workers[runner].replies(request) if is_wanted else ():
            runner._report(job, reply)

    def send(runner, job, request):
        sent.append(request)
        QTimer.singleShot(0, partial(answer, runner, job, request))

    monkeypatch.setattr(worker_client._Runner, "send", send)
    return sent
