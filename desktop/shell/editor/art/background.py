"""Slow work on pictures, done on a thread so that the window still answers."""

from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Generic, TypeVar

from PySide6.QtCore import QObject, QTimer
from PySide6.QtWidgets import QProgressBar, QWidget

from desktop.shell.widgets.dialogs import Reply, Sheet

T = TypeVar("T")

TICK, PATIENCE = 20, 15
"""Milliseconds between looks at the work, and the looks before its progress is shown."""


class Background(QObject, Generic[T]):
    """Does the steps in turn and hands them to `then`, unless it is cancelled."""

    def __init__(
        self,
        parent: QWidget,
        title: str,
        steps: Sequence[Callable[[], T]],
        then: Callable[[list[Future[T]]], None],
    ) -> None:
        super().__init__(parent)
        self._window, self._title, self._then = parent.window(), title, then
        worker = ThreadPoolExecutor(1, "pictures")
        self._steps = steps_begun = [worker.submit(step) for step in steps]
        worker.shutdown(wait=False)
        self.destroyed.connect(lambda: [step.cancel() for step in steps_begun])
        self._looks = 0
        self._progress: _Progress | None = None
        self._timer = QTimer(self, interval=TICK)
        self._timer.timeout.connect(self._look)
        self._timer.start()

    def _look(self) -> None:
        done = sum(step.done() for step in self._steps)
        self._looks += 1
        if done == len(self._steps):
            self._end()
            if self._progress is not None:
                self._progress.accept()
            self._then(self._steps)
        elif self._progress is not None:
            self._progress.bar.setValue(done)
        elif self._looks == PATIENCE:
            self._progress = _Progress(self._window, self._title, len(self._steps))
            self._progress.finished.connect(self._end)
            self._progress.open()

    def _end(self) -> None:
        self._timer.stop()
        self.deleteLater()


class _Progress(Sheet):
    def __init__(self, window: QWidget, title: str, steps: int) -> None:
        super().__init__(window, title, "load", [Reply("Cancel")])
        self.bar = QProgressBar(maximum=steps if steps > 1 else 0, textVisible=False)
        self.body.addWidget(self.bar)
