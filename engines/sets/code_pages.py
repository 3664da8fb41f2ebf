"""Files that are not Unicode. Only their owner can say which code page they are in."""

import codecs
import re
from pathlib import Path

from engines.core.components import LARGEST_SET
from engines.core.errors import ComponentError
from engines.core.files import decode_text, read_bytes

CODE_PAGES = {
    "cp1252": "Western European (Windows-1252)",
    "mac_roman": "Western European (Mac Roman)",
    "cp850": "Western European (DOS 850)",
    "cp1250": "Central European (Windows-1250)",
    "cp1251": "Cyrillic (Windows-1251)",
    "cp932": "Japanese (Shift JIS)",
    "gb18030": "Simplified Chinese (GBK)",
    "cp950": "Traditional Chinese (Big5)",
    "cp949": "Korean (EUC-KR)",
    "cp1253": "Greek (Windows-1253)",
    "cp1254": "Turkish (Windows-1254)",
    "cp1255": "Hebrew (Windows-1255)",
    "cp1256": "Arabic (Windows-1256)",
    "cp1257": "Baltic (Windows-1257)",
    "cp1258": "Vietnamese (Windows-1258)",
    "cp874": "Thai (Windows-874)",
}
"""Each codec's name as people know it. The East Asian codecs are supersets of what they name."""
BYTE_ORDER_MARKS = (codecs.BOM_UTF8, codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)
BEYOND_ASCII = re.compile(r".{0,24}[^\x00-\x7f](?:.{0,80}[^\x00-\x7f])?.{0,24}")


class NotUnicode(ComponentError):
    """A text file that can be read once its code page is named."""

    def __init__(self, name: str, data: bytes) -> None:
        super().__init__(f"{name} is not UTF-8 text, at line {_first_stranger(data)}.")
        self.name, self.data = name, data

    def lines_in(self, code_page: str) -> dict[int, str] | None:
        """What the choice affects, by line number. None if the file cannot be in that page."""
        try:
            lines = decode_text(self.data, self.name, ComponentError, code_page).split("\n")
        except ComponentError:
            return None
        return {n: _excerpt(line) for n, line in enumerate(lines, 1) if not line.isascii()}


def read_owners_text(path: Path, code_page: str = "") -> str:
    """Read a set or a spreadsheet, as Unicode unless a code page is named."""
    data = read_bytes(path, LARGEST_SET, ComponentError)
    try:
        return decode_text(data, path.name, ComponentError, code_page)
    except ComponentError:
        if code_page or data.startswith(BYTE_ORDER_MARKS):
            raise
        if b"\0" in data:
            raise ComponentError(f"{path.name} is not text. Save it as CSV in UTF-8.") from None
        raise NotUnicode(path.name, data) from None


def _first_stranger(data: bytes) -> int:
    """The first line that UTF-8 cannot hold."""
    lines = enumerate(data.splitlines(), 1)
    return next(n for n, line in lines if line.decode(errors="ignore").encode() != line)


def _excerpt(line: str) -> str:
    found = BEYOND_ASCII.search(line)
    assert found is not None
    return "…" * (found.start() > 0) + found[0] + "…" * (found.end() < len(line))
