"""The latest lines of the log, on a table that has room for them."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from desktop.table.geometry import Box
from desktop.table.layout import Detail, Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.theme import Type
from desktop.table.paint.typesetting import text_height
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import Heading
from desktop.table.parts.panels import Panel
from desktop.table.sketch import Sketch
from engines.core.events import LogEntry

EXPLAINED = "explained"
"""In the draft: the entry whose reason is open, and how long the log was then."""
INDENT, GAP = 30, 6
SMALLEST = 200, 34
HEADED = 200
"""A log so tall has a heading."""


@dataclass(frozen=True)
class LogLine(Sized):
    text: str
    style: Type
    colour: str
    emblem: str = ""
    is_reason: bool = False

    def paint(self, canvas: Canvas) -> None:
        margin, words = self.box.columns(INDENT, ...)
        if self.emblem:
            canvas.icon(self.emblem, (11, 12), 23)
        elif self.is_reason:
            canvas.line(margin.at(20, 3), margin.at(20, margin.h - 3), self.colour, 2)
        canvas.paragraph(words, self.text, self.style, self.colour, "left")


def lay_log(
    sketch: Sketch[Any, Any, Any],
    place: Box,
    *,
    ground: Face | None = None,
    emblem: Callable[[LogEntry], str] | None = None,
    reason: Callable[[LogEntry], str] = lambda entry: "",
) -> None:
    """Lay as many as fit, if any do. An entry with a `reason` opens to give it."""
    if place.w < SMALLEST[0] or place.h < SMALLEST[1]:
        return
    sketch.lay("log", ground or Panel(*place.size), place, enlarges=True)
    room, style = place.inset(12, 5), theme.sans(round(16 * sketch.sight.text_size))
    if place.h >= HEADED:
        head, room = room.inset(0, 4).rows(28, ..., gap=4)
        sketch.lay("log heading", Heading(*head.size, "Log"), head, 1)

    def line(text: str, colour: str, emblem: str = "", is_reason: bool = False) -> LogLine:
        height = min(room.h, max(24, text_height(text, style, room.w - INDENT)))
        return LogLine(room.w, height, text, style, colour, emblem, is_reason)

    log, lines, used = sketch.sight.log, list[tuple[str, LogLine, str]](), -GAP * 1.0
    for number in reversed(range(len(log))):
        entry, id, why = log[number], f"log {number}", reason(log[number])
        art = emblem(entry) if emblem else _shield(sketch, entry)
        told = line(entry.text, theme.CREAM if number == len(log) - 1 else theme.MUTED, art)
        used += told.height + GAP
        if used > room.h:
            break
        is_open = bool(why) and number == _explained(sketch)
        if is_open and used + (given := line(why, theme.BRASS_LIGHT, "", True)).height <= room.h:
            lines.append(("log reason", given, ""))
            used += given.height + GAP
        lines.append((id, told, why))
        if why:
            toggled = {EXPLAINED: (None if is_open else number, len(log))}
            sketch.set_draft("Why this was done", toggled, piece=id, quiet=True)
    lines.reverse()
    rows = room.rows(*(face.height for _, face, _ in lines), gap=GAP)
    for (id, face, why), row in zip(lines, rows, strict=True):
        detail = Detail("Why", why) if why else None
        sketch.lay(id, face, row, 1, name=id if why else "", detail=detail, is_still=True)


def _shield(sketch: Sketch[Any, Any, Any], entry: LogEntry) -> str:
    is_seated = entry.seat is not None and entry.seat < len(sketch.seats)
    return f"icons/shield_{sketch.seats[entry.seat or 0].colour}" if is_seated else ""


def _explained(sketch: Sketch[Any, Any, Any]) -> int | None:
    """The entry that was clicked, or else the last."""
    length = len(sketch.sight.log)
    number, length_then = sketch.sight.draft.get(EXPLAINED, (None, None))
    clicked: int | None = number
    return clicked if length_then == length else length - 1
