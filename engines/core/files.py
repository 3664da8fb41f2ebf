"""Reading and writing whole files without ever leaving half of one."""

import os
import tempfile
from pathlib import Path

from engines.core.errors import BoardroomError


def read_limited(path: Path, limit: int, failure: type[BoardroomError]) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(limit + 1)
    except OSError as error:
        raise failure(f"Cannot read {path}: {error.strerror or error}.") from None
    if len(data) > limit:
        raise failure(f"{path.name} is too large: the limit is {limit // 2**20} MB.")
    return data


def generation(path: Path, age: int) -> Path:
    """Where the file's content of `age` writes ago is kept."""
    return path.with_name(f"{path.name}.{age}") if age else path


def write_atomically(path: Path, data: bytes, generations: int = 0) -> None:
    """At every instant `path` is the whole old file or the whole new one."""
    if generations and path.exists():
        for age in range(generations - 1, 0, -1):
            if generation(path, age).exists():
                generation(path, age).replace(generation(path, age + 1))
        write_atomically(generation(path, 1), path.read_bytes())
    handle, draft = tempfile.mkstemp(dir=path.parent, prefix=f".{path.name[:80]}.", suffix=".tmp")
    try:
        with os.fdopen(handle, "wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        os.replace(draft, path)
    except BaseException:
        Path(draft).unlink(missing_ok=True)
        raise
