"""A sheet that is laid over part of the table, to hold a choice or something to look at."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized
from desktop.table.parts.labels import SLATE, SMALL, Button, Tone
from desktop.table.sketch import Sketch

CLOSE = "close sheet"
"""The name of the piece that puts a sheet away."""
SHEET_Z = 100
"""What lies on a sheet is above this, and what the sheet hides is below."""
ON_SHEET = SHEET_Z + 1
HEAD, MARGIN, CLOSE_WIDTH = 40, 14, 84


class Look(NamedTuple):
    """A game's colours for its sheets."""

    ground: Tone = Tone(theme.PANEL, theme.BRASS, theme.CREAM)
    title: str = theme.BRASS_LIGHT
    button: Tone = SLATE


PLAIN = Look()


@dataclass(frozen=True)
class Sheet(Sized):
    title: str
    remark: str
    look: Look
    corner: float
    """The width that is left free for Close."""

    @property
    def radius(self) -> float:
        return 14

    @property
    def bleed(self) -> float:
        return 22

    def paint(self, canvas: Canvas) -> None:
        fill, edge, ink = self.look.ground
        canvas.shadow(self.box, self.radius, theme.BOARD_SHADOW)
        canvas.box(self.box, self.radius, fill, edge, 2)
        canvas.box(self.box.inset(6), 9, None, theme.faint(ink, 0.18), 1.2, dashed=True)
        head, _ = Box(MARGIN + 4, 8, self.width - 2 * MARGIN - 8, HEAD).columns(..., self.corner)
        title = canvas.text(head, self.title, theme.serif(24), self.look.title, "left")
        _, remark = head.columns(title.w, ..., gap=20)
        canvas.paragraph(remark, self.remark, SMALL, ink, "left")


def lay_sheet(
    sketch: Sketch[Any, Any, Any],
    place: Box,
    title: str = "",
    remark: str = "",
    *,
    closing: Mapping[str, object] | None = None,
    look: Look = PLAIN,
) -> Box:
    """Lay the one sheet, and give the room on it. `closing` is the draft that puts it away."""
    corner = 0 if closing is None else CLOSE_WIDTH + 10
    sheet = Sheet(*place.size, title, remark, look, corner)
    sketch.lay("sheet", sheet, place, SHEET_Z, covers=True, enlarges=True)
    if closing is not None:
        button = Box(place.right - MARGIN - CLOSE_WIDTH, place.y + 13, CLOSE_WIDTH, 30)
        face = Button(*button.size, "Close", tone=look.button)
        sketch.lay(CLOSE, face, button, ON_SHEET, name=CLOSE)
        sketch.set_draft("Close the sheet", closing, piece=CLOSE, quiet=True, goes_back=True)
    room = place.inset(MARGIN)
    return room.rows(HEAD - 2, ...)[1] if title or corner else room
