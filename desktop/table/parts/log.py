"""The latest lines of the log, on a table that has room for them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from itertools import chain
from typing import Any, NamedTuple

from desktop.table.geometry import Box, Size, clamp
from desktop.table.layout import Detail, Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.paint.theme import Type
from desktop.table.paint.typesetting import set_paragraph, text_height
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import Heading
from desktop.table.parts.panels import Panel
from desktop.table.sketch import Sketch
from engines.core.events import LogEntry

EXPLAINED = "explained"
"""In the draft: the entry whose reason is open, and how long the log was then."""
INDENT, CHEVRON, GAP = 30, 18, 6
MORE = "…"
"""Ends an entry that is too long for the log. Hovering gives all of it."""
SMALLEST = 200, 34
HEADED = 200
"""A log so tall has a heading."""


@dataclass(frozen=True)
class LogLine(Sized):
    text: str
    style: Type
    colour: str
    emblem: str = ""
    opens: bool = False
    """A click on it gives the reason."""

    def paint(self, canvas: Canvas) -> None:
        margin, words, chevron = self.box.columns(INDENT, ..., CHEVRON * self.opens)
        if self.emblem:
            canvas.icon(self.emblem, margin.at(11, 12), 23)
        if self.opens:
            canvas.art("icons/chevron_down", chevron)
        canvas.paragraph(words, self.text, self.style, self.colour, "left")


def lay_log(
    sketch: Sketch[Any, Any, Any],
    place: Box,
    *,
    ground: Face | None = None,
    emblem: Callable[[LogEntry], str] | None = None,
    reason: Callable[[LogEntry], str] = lambda entry: "",
) -> None:
    """Lay as many lines as fit, if any do. An entry with a `reason` opens to give it."""
    if place.w < SMALLEST[0] or place.h < SMALLEST[1]:
        return
    sketch.lay("log", ground or Panel(*place.size), place, enlarges=True)
    room = place.inset(12, 5)
    if place.h >= HEADED:
        head, room = room.inset(0, 4).rows(28, ..., gap=4)
        sketch.lay("log heading", Heading(*head.size, "Log"), head, 1)
    lines = _latest(sketch, room, emblem or partial(_shield, sketch), reason)
    rows = room.rows(*(line.face.height for line in lines), gap=GAP)
    for (id, face, number, why), row in zip(lines, rows, strict=True):
        whole = sketch.sight.log[number].text
        detail = Detail("Why", why) if why else None
        if face.text.endswith(MORE):
            detail = Detail("Log", f"{whole}\n{why}".strip())
        name, places = id if why else "", tuple(sketch.places_named(sketch.sight.log[number]))
        sketch.lay(id, face, row, 1, name=name, detail=detail, is_still=True, points_to=places)
        if why:
            opened = None if number == _explained(sketch) else number
            draft = {EXPLAINED: (opened, len(sketch.sight.log))}
            sketch.set_draft("Why this was done", draft, piece=id, quiet=True)


class _Line(NamedTuple):
    id: str
    face: LogLine
    number: int
    reason: str = ""


def _latest(
    sketch: Sketch[Any, Any, Any],
    room: Box,
    emblem: Callable[[LogEntry], str],
    reason: Callable[[LogEntry], str],
) -> list[_Line]:
    """The last lines that fit, oldest first, with the open reason under its entry."""
    log, style = sketch.sight.log, theme.sans(round(16 * sketch.sight.text_size))

    def face(text: str, colour: str, emblem: str = "", opens: bool = False) -> LogLine:
        height = text_height(text, style, room.w - INDENT - CHEVRON * opens)
        if height > room.h:
            text = _abridged(text, style, (room.w - INDENT - CHEVRON * opens, room.h))
        return LogLine(room.w, clamp(height, 24, room.h), text, style, colour, emblem, opens)

    lines: list[_Line] = []
    left = room.h + GAP
    for number in reversed(range(len(log))):
        entry, why = log[number], reason(log[number])
        colour = theme.CREAM if number == len(log) - 1 else theme.MUTED
        told = face(entry.text, colour, emblem(entry), opens=bool(why))
        left -= told.height + GAP
        if left < 0:
            break
        if why and number == _explained(sketch):
            given = face(why, theme.BRASS_LIGHT)
            if given.height + GAP <= left:
                lines.append(_Line("log reason", given, number))
                left -= given.height + GAP
        lines.append(_Line(f"log {number}", told, number, why))
    return lines[::-1]


def _abridged(text: str, style: Type, room: Size) -> str:
    """As many words as the room holds in its smallest type."""
    words = text.split(" ")
    shorter = (" ".join(words[:count]) + MORE for count in range(len(words) - 1, 0, -1))
    fitting = (it for it in chain([text], shorter) if not set_paragraph(it, style, room).is_cut)
    return next(fitting, text)


def _shield(sketch: Sketch[Any, Any, Any], entry: LogEntry) -> str:
    if entry.seat is None or entry.seat >= len(sketch.seats):
        return ""
    return f"icons/shield_{sketch.seats[entry.seat].colour}"


def _explained(sketch: Sketch[Any, Any, Any]) -> int | None:
    """The entry that was clicked, or else the last."""
    length = len(sketch.sight.log)
    number, length_then = sketch.sight.draft.get(EXPLAINED, (None, None))
    clicked: int | None = number
    return clicked if length_then == length else length - 1
