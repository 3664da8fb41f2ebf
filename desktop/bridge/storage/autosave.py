"""Keeps a game on disk after every move, with its result at the end, and opens it again."""

import os
from concurrent.futures import Future, ThreadPoolExecutor, wait
from pathlib import Path

from PySide6.QtCore import QObject, Qt, QTimer, Signal

import engines
from desktop.bridge.storage import results
from desktop.bridge.storage.slots import Slot, earlier_generations
from engines import Match, SaveError
from engines.core import internals, saves

RETRY_MS = 5000
PATIENCE = 1.0
"""Seconds for which a move waits for the move before it to reach the disk."""


class UnreadableSave(SaveError):
    def __init__(self, cause: SaveError, path: Path) -> None:
        super().__init__(str(cause))
        self.last_good: Path | None = None
        """The newest earlier generation that opens."""
        self.last_good_progress = ""
        for earlier in earlier_generations(path):
            try:
                self.last_good_progress = internals.progress(engines.load(earlier)).text
            except SaveError:
                continue
            self.last_good = earlier
            break


class Autosave(QObject):
    """A match and the slot that this window alone may write. Nothing is written before `save`."""

    failed = Signal(str)
    """Emitted once for each run of failed writes, which are tried again until one succeeds."""
    recovered = Signal()
    _written = Signal(str)

    def __init__(
        self, match: Match, slot: Slot | None = None, remark: str = "", origin: str = ""
    ) -> None:
        super().__init__()
        self.match = match
        self.game_id = match.game
        self.remarks = [text for text in (remark, match.notice) if text]
        """What the player should be told about how the game was opened."""
        self.is_new = slot is None
        self.slot = slot or Slot.new(match.game)
        self.origin = origin or self.name
        """The name of the save from which it was opened."""
        self.is_guided = False
        self._came_finished = match.result is not None
        self._writer = ThreadPoolExecutor(1, "autosave")
        self._last_write: Future[str] | None = None
        self._failing = self._closed = False
        self._retry = QTimer(self, singleShot=True, interval=RETRY_MS)
        self._retry.timeout.connect(self.save)
        self._written.connect(self._report, Qt.ConnectionType.QueuedConnection)

    @property
    def name(self) -> str:
        return self.slot.path.stem

    def is_kept_in(self, path: Path) -> bool:
        return os.path.realpath(path) == os.path.realpath(self.slot.path)

    def save(self) -> None:
        # Only a disk slower than the moves waits here, and so the file is never two moves behind.
        if self._last_write is not None:
            wait([self._last_write], PATIENCE)
            self._last_write.cancel()
        # The result goes first: once the save says that the game is over, nobody plays it again.
        failure = self._keep_result()
        try:
            self._last_write = self._writer.submit(self._write, _encode(self.match), failure)
        except SaveError as error:
            self._last_write = self._writer.submit(self._finish, str(error))

    def flush(self) -> str | None:
        """Wait for the disk, trying once more if need be. Returns why the game is not on it."""
        if self._last_write is None or not self._last_write.result():
            return None
        self.save()
        return self._last_write.result() or None

    def branch(self) -> Path:
        """Go on in a new slot, and give the file that is left as it is."""
        if self._last_write is not None:
            self._last_write.result()
        left, self.slot = self.slot, Slot.new(self.game_id)
        left.release()
        self._came_finished = False
        return left.path

    def save_as(self, path: Path) -> None:
        """Write a copy. Autosave carries on in its own slot."""
        other = Slot.of(path)
        if other is None:
            saves.write(_encode(self.match), path)
        elif self.is_kept_in(path):
            self.save()
        else:
            try:
                other.write(_encode(self.match))
            finally:
                other.release()

    def close(self) -> None:
        self._closed = True
        self._retry.stop()
        self._writer.shutdown()
        self.slot.release()

    def _keep_result(self) -> str:
        try:
            if not self._came_finished:
                results.keep(self.match, self.name, self.is_guided)
        except SaveError as error:
            return str(error)
        return ""

    def _write(self, data: bytes, failure: str) -> str:
        try:
            self.slot.write(data)
        except SaveError as error:
            failure = str(error)
        return self._finish(failure)

    def _finish(self, failure: str) -> str:
        self._written.emit(failure)
        return failure

    def _report(self, failure: str) -> None:
        if self._closed:
            return
        was_failing, self._failing = self._failing, bool(failure)
        if failure:
            self._retry.start()
            if not was_failing:
                self.failed.emit(failure)
        elif was_failing:
            self._retry.stop()
            self.recovered.emit()


def open_save(path: Path) -> Autosave:
    """Resume a game in its own slot if that is free, and otherwise as a copy in a new one."""
    slot = Slot.of(path)
    # Claimed before it is read, or another window could still move in between.
    claimed = slot is not None and slot.claim()
    try:
        match = engines.load(path)
    except SaveError as error:
        if slot is not None:
            slot.release()
        raise UnreadableSave(error, path) from error
    if claimed:
        return Autosave(match, slot)
    if slot is not None and slot.is_taken:
        remark = "This game is open in another window, so here it continues as a copy of its own."
    else:
        remark = f"The game continues as a copy in your library. “{path.name}” stays as it is."
    return Autosave(match, remark=remark, origin=path.name.partition(saves.SUFFIX)[0])


def _encode(match: Match) -> bytes:
    try:
        return saves.encode(match)
    except SaveError:
        raise
    except Exception as error:
        raise SaveError(
            f"A fault in Boardroom stops this position being saved: {error}."
        ) from error
