"""A small JSON file that every window shares, and that is set aside if it is damaged."""

from collections.abc import Callable
from datetime import datetime
from pathlib import Path
from typing import Any, ClassVar, Generic, TypeVar

import msgspec
from msgspec import Struct, json

from engines import BoardroomError
from engines.core.files import cause_of, read_text, rename, write_atomically

T = TypeVar("T", bound=Struct)

LARGEST_FILE = 1024 * 1024


class KeptFileError(BoardroomError):
    """The file cannot be read or written."""


class _TooNew(KeptFileError):
    pass


class _Versioned(Struct):
    format: int = 0


class KeptFile(Generic[T]):
    format: ClassVar[int]
    fallback: ClassVar[str]
    """What the player is told of how the app does without the file."""

    def __init__(self, path: Path, content: T) -> None:
        self.path = path
        self._content = content
        self._writable = True
        self._is_unsaved = False

    def load(self) -> str | None:
        """Read the file. If the app must do without it, returns what to tell the player."""
        try:
            self._content = self._read()
        except _TooNew as error:
            self._writable = False
            return f"{error} It is left as it is, and changes last only until you quit."
        except KeptFileError as error:
            return f"{error} {self.fallback} {self._keep_aside()}"
        return None

    def flush(self) -> None:
        """Try once more to write what could not be written."""
        if self._is_unsaved:
            self._write(self._content)

    def _tidy(self, data: dict[str, Any]) -> dict[str, Any]:
        return data

    def _update(self, change: Callable[[T], T]) -> None:
        """Takes effect even if it cannot be written, which raises a `KeptFileError` once."""
        # Another window may have changed the file since it was read.
        if self._writable and not self._is_unsaved:
            try:
                self._content = self._read()
            except _TooNew:
                self._writable = False
            except KeptFileError:
                self._keep_aside()
        self._write(change(self._content))

    def _read(self) -> T:
        if not _exists(self.path):
            return self._content
        text = read_text(self.path, LARGEST_FILE, KeptFileError)
        try:
            data = json.decode(text, type=dict[str, Any])
            # Lax, so that "true" or 1.0, as a person may type them, mean what they say.
            if msgspec.convert(data, _Versioned, strict=False).format > self.format:
                raise _TooNew(f"{self.path.name} was written by a newer Boardroom.")
            # Each format has only added fields, whose defaults are right for an earlier file.
            today = self._tidy(data) | {"format": self.format}
            return msgspec.convert(today, type(self._content), strict=False)
        except (msgspec.DecodeError, RecursionError) as error:
            raise KeptFileError(f"{self.path.name} is damaged: {error}.") from None

    def _write(self, content: T) -> None:
        self._content = content
        if not self._writable:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_atomically(self.path, json.format(json.encode(content)) + b"\n")
        except OSError as error:
            is_news, self._is_unsaved = not self._is_unsaved, True
            if is_news:
                raise KeptFileError(
                    f"Cannot write {self.path}: {cause_of(error)}. "
                    "Boardroom tries again at each change, and when you quit."
                ) from None
        else:
            self._is_unsaved = False

    def _keep_aside(self) -> str:
        aside = self.path.with_stem(f"{self.path.stem}-damaged-{datetime.now():%Y%m%d-%H%M%S-%f}")
        try:
            rename(self.path, aside)
        except OSError:
            self._writable = False
            return "The file is left as it is."
        return f"The file is kept as {aside}."


def _exists(path: Path) -> bool:
    try:
        return path.exists()
    except OSError:
        return True
