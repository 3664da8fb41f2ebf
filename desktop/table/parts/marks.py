"""Faces that point things out on the table."""

from dataclasses import dataclass

from PySide6.QtGui import QPainterPath

from desktop.table.geometry import Box
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized


@dataclass(frozen=True)
class Changed(Sized):
    """A dashed ring around what a rival has changed, in that rival's colour."""

    corner: float
    colour: str

    def paint(self, canvas: Canvas) -> None:
        ring, corner = self.box.inset(-3), self.corner + 3
        canvas.box(ring, corner, None, theme.faint(theme.NIGHT, 0.9), 7)
        canvas.box(ring, corner, None, theme.CREAM, 3.5)
        canvas.box(ring, corner, None, self.colour, 3.6, dashed=True)


@dataclass(frozen=True)
class Spotlight(Sized):
    """A veil over the whole table, but for some places and the words that name them."""

    places: tuple[Box, ...]
    words: tuple[Box, ...] = ()

    def paint(self, canvas: Canvas) -> None:
        veil = rounded(self.box.inset(-self.bleed))
        for box in (*self.places, *self.words):
            veil -= rounded(box)
        canvas.path(veil, theme.faint(theme.SHADE, 0.45))
        for box in self.places:
            canvas.glow(box, 12, theme.BRASS_LIGHT, 14, 4)


def rounded(box: Box) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(box.rect, 12, 12)
    return path
