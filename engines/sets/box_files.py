"""The box file: a ZIP archive of `set.toml` and of `pictures/NAME` for each of the set's pictures.

Nothing is ever unpacked onto the disk under a name that the archive gives.
"""

import os
import re
import stat
import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path, PurePosixPath, PureWindowsPath
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from engines.core.components import LARGEST_SET
from engines.core.errors import ComponentError
from engines.core.files import decode_text, read_bytes
from engines.sets.pictures import PNG, name_for

SUFFIX = ".boardroom-box"
SET, PICTURES = "set.toml", "pictures"
LARGEST_BOX = 256 * 2**20
"""Both as a file and unpacked."""
MOST_ENTRIES = 4000
LARGEST_PICTURE = 20 * 2**20
MOST_PIXELS = 40_000_000

ZIP_START, DIRECTORY_RECORD = b"PK\x03\x04", b"PK\x01\x02"
IS_ENCRYPTED, UNIX = 0x1, 3
PICTURE_NAME = re.compile(r"[0-9a-f]{32}\.(jpg|png)")
ZIP_ERRORS = (BadZipFile, EOFError, NotImplementedError, OverflowError, ValueError, zlib.error)


class Contents(NamedTuple):
    text: str
    """The set, as TOML."""
    pictures: dict[str, bytes]


def pack(contents: Contents, name: str) -> bytes:
    """The same bytes for the same contents, or the error that `unpack` would raise."""
    pictures = {f"{PICTURES}/{key}": data for key, data in sorted(contents.pictures.items())}
    file = BytesIO()
    with ZipFile(file, "w") as archive:
        for path, data in {SET: contents.text.encode(), **pictures}.items():
            entry = ZipInfo(path)
            entry.create_system, entry.external_attr = UNIX, (stat.S_IFREG | 0o644) << 16
            archive.writestr(entry, data)
    unpack(file.getvalue(), name)
    return file.getvalue()


def read(path: Path) -> Contents:
    if os.path.isfile(path) and os.path.getsize(path) > LARGEST_BOX:
        raise _too_large(path.name, LARGEST_BOX)
    return unpack(read_bytes(path, LARGEST_BOX, ComponentError), path.name)


def unpack(data: bytes, name: str, may_be_wrapped: bool = True) -> Contents:
    """Read a box, which may have been zipped again, as it is or unpacked into a folder."""
    archive = _Archive(data, name)
    sets = [path for path in archive.files if path.name == SET]
    boxes = [path for path in archive.files if path.suffix == SUFFIX] * may_be_wrapped
    if len(sets or boxes) > 1:
        raise ComponentError(f"{name} holds several sets. Pass each on in a file of its own.")
    if not sets and boxes:
        return unpack(archive.read(boxes[0]), name, may_be_wrapped=False)
    if not sets:
        raise ComponentError(f"{name} is not a box file: there is no {SET} in it.")
    pictures = [
        path
        for path in archive.files
        if path.parent == sets[0].parent / PICTURES and PICTURE_NAME.fullmatch(path.name)
    ]
    for path, limit in {sets[0]: LARGEST_SET, **dict.fromkeys(pictures, LARGEST_PICTURE)}.items():
        if archive.files[path].file_size > limit:
            raise _too_large(f"{path.name} in {name}", limit)
    return Contents(
        decode_text(archive.read(sets[0]), f"{SET} in {name}", ComponentError),
        {path.name: _checked_picture(archive.read(path), path.name, name) for path in pictures},
    )


class _Archive:
    """A ZIP archive whose directory is sound and within the limits."""

    def __init__(self, data: bytes, name: str) -> None:
        self._name = name
        if len(data) > LARGEST_BOX:
            raise _too_large(name, LARGEST_BOX)
        if not data.startswith(b"PK"):
            what = "not a ZIP archive" if data else "empty"
            raise ComponentError(f"{name} is not a box file: it is {what}.")
        # Counted here because zipfile would first parse every one of a million records.
        if data.count(DIRECTORY_RECORD) > MOST_ENTRIES:
            raise ComponentError(f"{name} holds too many files: the limit is {MOST_ENTRIES:,}.")
        with self._reading():
            self._zip = ZipFile(BytesIO(data))
            entries = self._zip.infolist()
            if sum(entry.compress_size for entry in entries) > len(data):
                raise BadZipFile
        if sum(entry.file_size for entry in entries) > LARGEST_BOX:
            raise _too_large(f"{name}, once unpacked,", LARGEST_BOX)
        self.files: dict[PurePosixPath, ZipInfo] = {}
        """By their paths in lower case, without what macOS adds."""
        for entry in entries:
            path = PurePosixPath(entry.filename.lower())
            if objection := _objection_to(entry):
                raise ComponentError(f"{name} {objection}")
            if path in self.files:
                raise ComponentError(f"{name} holds two files called {_quoted(entry)}.")
            if not (entry.filename.endswith("/") or _is_from_finder(path)):
                self.files[path] = entry

    def read(self, path: PurePosixPath) -> bytes:
        """An entry that is longer than it says is cut off there, and so fails its checksum."""
        entry = self.files[path]
        with self._reading(), self._zip.open(entry) as file:
            if len(data := file.read(entry.file_size + 1)) != entry.file_size:
                raise BadZipFile
        return data

    @contextmanager
    def _reading(self) -> Iterator[None]:
        try:
            yield
        except (*ZIP_ERRORS, struct.error):
            raise ComponentError(
                f"{self._name} is damaged or cut short. Fetch another copy of it."
            ) from None


def _objection_to(entry: ZipInfo) -> str:
    path, shown = PureWindowsPath(entry.orig_filename), _quoted(entry)
    if path.anchor or ".." in path.parts:
        return f"holds a path that leaves the archive: {shown}."
    if "\\" in entry.orig_filename:
        return f"holds a path with a backslash: {shown}. Zip it with your file manager."
    if stat.S_ISLNK(entry.external_attr >> 16):
        return f"holds a link, which may lead out of the archive: {shown}."
    if entry.flag_bits & IS_ENCRYPTED:
        return "is locked with a password. Zip it again without one."
    if entry.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        return "is compressed in an unusual way. Zip it again with the Deflate method."
    return ""


def _is_from_finder(path: PurePosixPath) -> bool:
    return "__macosx" in path.parts or path.name.startswith("._")


def _checked_picture(data: bytes, picture: str, name: str) -> bytes:
    from PIL.JpegImagePlugin import JpegImageFile
    from PIL.PngImagePlugin import PngImageFile

    if name_for(data) != picture:
        raise ComponentError(
            f"{picture} in {name} has been changed or damaged. Change pictures in the editor."
        )
    try:
        width, height = (PngImageFile if data.startswith(PNG) else JpegImageFile)(
            BytesIO(data)
        ).size
    except (SyntaxError, OSError, ValueError):
        raise ComponentError(f"{picture} in {name} is not a JPEG or PNG picture.") from None
    if width * height > MOST_PIXELS:
        raise ComponentError(
            f"{picture} in {name} has {width:,} × {height:,} pixels: "
            f"the limit is {MOST_PIXELS // 10**6} million."
        )
    return data


def _too_large(what: str, limit: int) -> ComponentError:
    return ComponentError(f"{what} is too large: the limit is {limit // 2**20} MB.")


def _quoted(entry: ZipInfo) -> str:
    return repr(entry.orig_filename[:120]).replace("\\\\", "\\")
