"""A game's place in the data folder: its file, its earlier generations and its lock."""

from __future__ import annotations

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from PySide6.QtCore import QLockFile

from desktop.bridge.storage.folders import games_folder
from desktop.bridge.storage.trash import Trashed, discard
from engines import SaveError
from engines.core import saves
from engines.core.files import cause_of, generation

GENERATIONS = 5
STALE_LOCK_MS = 2000
"""The age at which Qt takes over a lock, if the system confirms that no process holds it."""


class Slot:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._lock = QLockFile(f"{path}.lock")
        self._lock.setStaleLockTime(STALE_LOCK_MS)

    @classmethod
    def new(cls, game_id: str) -> Slot:
        name = f"{game_id}-{datetime.now():%Y-%m-%d}-{secrets.token_hex(4)}{saves.SUFFIX}"
        return cls(games_folder() / name)

    @classmethod
    def of(cls, path: Path) -> Slot | None:
        """The slot whose current file this is, by whatever route; None for any other file."""
        real = Path(os.path.realpath(path))
        inside = real.parent == Path(os.path.realpath(games_folder()))
        return cls(real) if inside and real.suffix == saves.SUFFIX else None

    @property
    def is_taken(self) -> bool:
        """Whether the last `claim` failed because another window has the game."""
        return self._lock.error() == QLockFile.LockError.LockFailedError

    def claim(self) -> bool:
        with suppress(OSError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
        return self._lock.isLocked() or self._lock.tryLock(0)

    def release(self) -> None:
        self._lock.unlock()

    def write(self, data: bytes) -> None:
        # Claimed again each time: on a full disk even the lock may not have been written.
        if not self.claim() and self.is_taken:
            raise SaveError(f"{self.path.name} is open in another window.")
        saves.write(data, self.path, GENERATIONS)

    def erase(self) -> None:
        """Remove what holds nothing to come back to, such as a lesson that has ended."""
        if self.claim():
            for path in (self.path, *earlier_generations(self.path)):
                with suppress(OSError):
                    path.unlink()
            self.release()

    def delete(self) -> list[Trashed]:
        """Move the game and its generations to the trash, or else none of them."""
        if not self.claim() and self.is_taken:
            raise SaveError("That game is open in another window. Close it there first.")
        trashed: list[Trashed] = []
        try:
            for path in reversed([self.path, *earlier_generations(self.path)]):
                with suppress(FileNotFoundError):
                    trashed.append(discard(path))
        except OSError as error:
            with suppress(SaveError):
                restore(trashed)
            raise SaveError(f"Cannot delete {path.name}: {cause_of(error)}.") from None
        finally:
            self.release()
        return trashed


def restore(files: Sequence[Trashed]) -> None:
    """Undo `Slot.delete`."""
    for file in reversed(files):
        try:
            file.restore()
        except OSError as error:
            raise SaveError(f"Cannot restore {file.origin.name}: {cause_of(error)}.") from None


def earlier_generations(path: Path) -> list[Path]:
    """The earlier generations of a file that exist, the newest first."""
    if not path.name:
        return []
    kept = (generation(path, age) for age in range(1, GENERATIONS + 1))
    return [earlier for earlier in kept if os.path.isfile(earlier)]
