"""The panel of a seat or an automaton: a head in its colour, over what it holds."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Unpack

from desktop.table.geometry import Box
from desktop.table.layout import Detail, PieceOptions
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas, gradient
from desktop.table.paint.typesetting import SMALLEST_SHRINK, text_width
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SMALL, Counter
from desktop.table.sketch import Sketch
from engines.core.seats import Seat

TWO_LINES = 54
"""A head so tall has its remark under its title."""
STACKED = theme.serif(16), theme.sans(13)
GAP = 8
LARGEST_COUNTER = 34


class Head(NamedTuple):
    title: str
    remark: str
    emblem: str
    tint: str
    briefs: tuple[str, ...] = ()
    """The first that fits stands for the remark where that does not."""

    @classmethod
    def of(cls, seat: Seat) -> "Head":
        # Ivory is too pale to carry cream lettering.
        tint = theme.darker(theme.SEAT_COLOURS[seat.colour], 0.35 * (seat.colour == "ivory"))
        emblem = f"icons/shield_{seat.colour}"
        if seat.is_human:
            return cls(seat.name, "Player", emblem, tint)
        style = seat.style_word or "AI"
        return cls(seat.name, seat.computer_words, emblem, tint, (style, style.split()[-1], "AI"))


class Stock(NamedTuple):
    art: str
    amount: int | str
    detail: Detail | None = None


@dataclass(frozen=True)
class Panel(Sized):
    """A dark ground for anything."""

    is_stitched: bool = False

    @property
    def radius(self) -> float:
        return 14

    def paint(self, canvas: Canvas) -> None:
        canvas.panel(self.box, self.radius, self.is_stitched)


@dataclass(frozen=True)
class SeatPanel(Sized):
    head: Head
    head_height: float = 44
    corner: float = 0
    """The width that is left free at the right of the head, for a score or a purse."""
    is_marked: bool = False
    """It is this seat's turn, or its things are being looked at."""
    beside_remark: float = 0
    """The further width that is left free on the remark's line."""

    @property
    def radius(self) -> float:
        return 14

    def paint(self, canvas: Canvas) -> None:
        head, band = self.head, self.box._replace(h=self.head_height)
        canvas.panel(self.box)
        tones = theme.darker(head.tint, 0.35), theme.darker(head.tint, 0.66)
        with canvas.clipped(self.box.inset(1), self.radius - 1):
            canvas.box(band, 0, gradient((0, 0), (self.width, 0), tones))
        emblem, words, _ = band.inset(6, 1).columns(min(46, band.h - 4), ..., self.corner, gap=5)
        canvas.art(head.emblem, emblem)
        self._write_head(canvas, words)
        if self.is_marked:
            canvas.glow(self.box, self.radius, theme.BRASS_LIGHT, 7, 2.2)

    def _write_head(self, canvas: Canvas, words: Box) -> None:
        head, is_tall = self.head, self.head_height >= TWO_LINES
        large, small = theme.serif(24 if self.head_height > 40 else 20), SMALL
        line = words.w - self.beside_remark
        if is_tall:
            title, remark = words.inset(0, 2).rows(..., 20)
            canvas.text(title, head.title, large, theme.CREAM, "left")
        elif _needs_two_lines(head, large, line):
            large, small = STACKED
            title, remark = words.inset(0, -1).rows(..., small.size + 1)
            canvas.text(title._replace(w=line), head.title, large, theme.CREAM, "left")
        else:
            written = canvas.text(words, head.title, large, theme.CREAM, "left")
            _, remark = words.moved(0, 1).columns(written.w, ..., gap=GAP)
        remark, _ = remark.columns(..., self.beside_remark)
        remarks = (head.remark, *head.briefs) if head.remark else ()
        last_resort = remarks[-1] if remarks and is_tall else ""
        said = next((it for it in remarks if text_width(it, small) <= remark.w), last_resort)
        canvas.text(remark, said, small, theme.CREAM, "left")


def _needs_two_lines(head: Head, large: theme.Type, line: float) -> bool:
    """Whether the name would crowd out how the seat plays, and can be written small above it."""
    if not head.briefs or text_width(head.title, STACKED[0]) * SMALLEST_SHRINK > line:
        return False
    return text_width(head.title, large) + GAP + text_width(head.briefs[0], SMALL) > line


def lay_panel(
    sketch: Sketch[Any, Any, Any],
    id: str,
    panel: SeatPanel,
    place: Box,
    **how: Unpack[PieceOptions],
) -> tuple[Box, Box]:
    """Lay a panel that the player can enlarge. Gives its free corner and its body."""
    how["enlarges"] = True
    sketch.lay(id, panel, place, **how)
    head, body = place.rows(panel.head_height, ...)
    return head.inset(8, 3).columns(..., panel.corner)[1], body.inset(8, 4)


def lay_counters(
    sketch: Sketch[Any, Any, Any], id: str, stocks: Sequence[Stock], room: Box, columns: int
) -> None:
    for index, (stock, cell) in enumerate(
        zip(stocks, room.grid(len(stocks), columns), strict=True)
    ):
        counter = Counter(cell.w, min(cell.h - 2, LARGEST_COUNTER), stock.art, stock.amount)
        sketch.lay(f"{id} stock {index}", counter, cell, 1, detail=stock.detail, pops=True)
