"""Reading and writing whole files without ever leaving half of one."""

import codecs
import errno
import os
import secrets
import shutil
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engines.core.errors import BoardroomError

DRAFT = ".boardroom-draft"
STALE_SECONDS = 60
RENAME_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2, 0.4)
"""Seconds between tries, while a virus scanner or an indexer on Windows holds a file open."""


def read_text(path: Path, limit: int, failure: type[BoardroomError]) -> str:
    """Read a file as editors really save it: UTF-8 or UTF-16, with any line ending."""
    return decode_text(read_bytes(path, limit, failure), path.name, failure)


def read_bytes(path: Path, limit: int, failure: type[BoardroomError]) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except (OSError, ValueError) as error:
        raise failure(f"Cannot read {path}: {cause_of(error)}.") from None
    if len(data) > limit:
        raise failure(f"{path.name} is too large: the limit is {limit // 2**20} MB.")
    return data


def decode_text(data: bytes, name: str, failure: type[BoardroomError], encoding: str = "") -> str:
    """Decode as Unicode, unless the file's owner has named another encoding."""
    wide = data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    try:
        text = data.decode(encoding or ("utf-16" if wide else "utf-8-sig"))
    except UnicodeDecodeError as error:
        if error.reason in ("unexpected end of data", "truncated data"):
            raise failure(f"{name} is cut short.") from None
        line, wanted = data.count(b"\n", 0, error.start) + 1, encoding or "UTF-8"
        raise failure(f"{name} is damaged or not {wanted} text, at line {line}.") from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def cause_of(error: OSError | ValueError) -> str:
    """The cause of a file error, without its number or its path."""
    return getattr(error, "strerror", None) or str(error)


def generation(path: Path, age: int) -> Path:
    """Where the file's content of `age` writes ago is kept."""
    return path.with_name(f"{path.name}.{age}") if age else path


def write_atomically(path: Path, data: bytes, generations: int = 0) -> None:
    """Write a file so that at every instant it is the whole old one or the whole new one.

    All is written before anything is moved, so a full disk costs no generation.
    """
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise OSError(errno.EINVAL, "It is not a file")
    if target.exists() and not os.access(target, os.W_OK):
        raise OSError(errno.EACCES, "It is read-only")
    _sweep_drafts(target.parent)
    with _draft(target, data) as new:
        if generations and target.exists():
            with _draft(path, target.read_bytes()) as old:
                for age in range(generations - 1, 0, -1):
                    with suppress(FileNotFoundError):
                        rename(generation(path, age), generation(path, age + 1))
                rename(old, generation(path, 1))
        rename(new, target)


def rename(source: Path, target: Path) -> None:
    """Move a file over any other, trying again for a moment if that is refused."""
    for pause in RENAME_PAUSES:
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(pause)
        else:
            return
    source.replace(target)


@contextmanager
def _draft(path: Path, data: bytes) -> Iterator[Path]:
    """A hidden file beside `path`, with its permissions, that is safely on the disk."""
    draft = path.with_name(f".{secrets.token_hex(8)}{DRAFT}")
    try:
        with draft.open("xb") as file:
            with suppress(OSError):
                shutil.copymode(path, draft)
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        yield draft
    finally:
        draft.unlink(missing_ok=True)


def _sweep_drafts(folder: Path) -> None:
    """Remove what a killed writer left behind. A young draft may be another window's."""
    for draft in folder.glob(f".*{DRAFT}"):
        with suppress(OSError):
            if time.time() - draft.stat().st_mtime > STALE_SECONDS:
                draft.unlink()
