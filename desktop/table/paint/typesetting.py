"""Measures text, breaks it into lines, and finds the size at which it fits a box."""

import math
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetricsF, QTextLayout, QTextOption

from desktop.table.geometry import Size
from desktop.table.paint import theme
from desktop.table.paint.theme import Type

SMALLEST_SHRINK = 0.8
SMALLEST_TYPE = 13
GROWN_SHARE = 0.9
TIGHT = 1.05
"""The pitch of a name's lines, as a share of its size."""
SLACK = 1
"""By which text may overrun its box, so that one measured for it never fails by rounding."""
REMEMBERED = 8192


class Setting(NamedTuple):
    """Text as it is written."""

    lines: tuple[str, ...]
    style: Type
    pitch: float
    is_cut: bool = False

    def fits(self, room: Size) -> bool:
        widest = max((text_width(line, self.style) for line in self.lines), default=0)
        height = self.pitch * len(self.lines) if len(self.lines) > 1 else 0
        return widest <= room[0] + SLACK and height <= room[1] + SLACK


@cache
def metrics(style: Type) -> QFontMetricsF:
    return QFontMetricsF(theme.font(style))


@lru_cache(REMEMBERED)
def text_width(text: str, style: Type) -> float:
    return metrics(style).horizontalAdvance(text)


def text_height(text: str, style: Type, width: float) -> float:
    """The height of the text as a paragraph of this width."""
    return max(1, len(wrapped(text, style, width))) * metrics(style).height()


@lru_cache(REMEMBERED)
def wrapped(text: str, style: Type, width: float, breaks_words: bool = True) -> tuple[str, ...]:
    """The lines of the text, broken where its script allows."""
    modes, option = QTextOption.WrapMode, QTextOption()
    option.setWrapMode(modes.WrapAtWordBoundaryOrAnywhere if breaks_words else modes.WordWrap)
    lines = []
    for paragraph in text.splitlines():
        layout = QTextLayout(paragraph, theme.font(style))
        layout.setTextOption(option)
        layout.beginLayout()
        # Qt counts in UTF-16 units, of which an emoji has two.
        units = paragraph.encode("utf-16-le", "surrogatepass")
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width)
            part = units[2 * line.textStart() :][: 2 * line.textLength()]
            lines.append(part.decode("utf-16-le", "surrogatepass").strip())
        layout.endLayout()
    return tuple(lines)


@lru_cache(REMEMBERED)
def set_line(text: str, style: Type, room: Size, growth: float = 1) -> Setting:
    """One line if a little shrinking will do, and else closely set lines in smaller type."""

    def settings() -> Iterator[Setting]:
        # Growing stops short of the edges, so that neighbours do not run together.
        widest = style.size * room[0] * GROWN_SHARE / max(1, text_width(text, style))
        largest = min(_grown(style, room, growth), max(style.size, widest))
        for each in _sizes(style, largest, style.size * SMALLEST_SHRINK):
            yield Setting((text,), each, 0)
        for breaks_words in (False, True):
            for each in _sizes(style, style.size, SMALLEST_TYPE):
                yield Setting(wrapped(text, each, room[0], breaks_words), each, each.size * TIGHT)

    return next((it for it in settings() if it.fits(room)), None) or _cut(text, style, room)


@lru_cache(REMEMBERED)
def set_paragraph(text: str, style: Type, room: Size, growth: float = 1) -> Setting:
    """Wrapped text, in the largest type up to `growth` times its own that fits."""
    for each in _sizes(style, _grown(style, room, growth), style.size * SMALLEST_SHRINK):
        setting = Setting(wrapped(text, each, room[0], False), each, metrics(each).height())
        if setting.fits(room):
            return setting
    return set_line(text, style, room)


def _grown(style: Type, room: Size, growth: float) -> float:
    return max(style.size, min(style.size * growth, room[1] * 0.9))


def _sizes(style: Type, largest: float, smallest: float) -> Iterator[Type]:
    """From the largest down, in whole pixels as fonts come."""
    smallest = min(style.size, max(SMALLEST_TYPE, smallest))
    for size in range(round(largest), round(smallest) - 1, -1):
        yield style._replace(size=size)


def _cut(text: str, style: Type, room: Size) -> Setting:
    style = style._replace(size=min(style.size, SMALLEST_TYPE))
    lines, pitch = wrapped(text, style, room[0]), style.size * TIGHT
    whole = max(1, math.floor(room[1] / pitch)) - 1
    last = metrics(style).elidedText(" ".join(lines[whole:]), Qt.TextElideMode.ElideRight, room[0])
    return Setting((*lines[:whole], last), style, pitch, is_cut=True)
