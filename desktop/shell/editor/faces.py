"""The faces that only the editor draws."""

from dataclasses import dataclass

from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Sized
from engines.core.components import Source

AMBER = "#F2A93B"
MISTYPED = "mistyped"
"""Shown in place of the source of what is not a value at all."""


@dataclass(frozen=True)
class SourceMark(Face):
    """A question mark for a stand-in, a tick for the owner's, and a dot for what is known."""

    source: str

    size = 22, 22
    bleed = 2

    def paint(self, canvas: Canvas) -> None:
        centre = self.box.centre
        if self.source == Source.STAND_IN:
            canvas.disc(centre, 10.5, AMBER, theme.INK)
            canvas.text(self.box, "?", theme.sans(16, 700), theme.INK)
        elif self.source == MISTYPED:
            canvas.disc(centre, 10.5, theme.REFUSED, theme.CREAM)
            canvas.text(self.box, "!", theme.sans(16, 700), theme.CREAM)
        elif self.source == Source.OWNER:
            canvas.disc(centre, 10.5, theme.GO, theme.LEGAL)
            canvas.icon("icons/check", centre, 16, theme.CREAM)
        else:
            canvas.disc(centre, 4, theme.PANEL_EDGE)


@dataclass(frozen=True)
class NamePlate(Sized):
    """For an entry that the table never draws."""

    name: str

    def paint(self, canvas: Canvas) -> None:
        canvas.cardboard(self.box, self.radius)
        canvas.paragraph(self.box.inset(8), self.name, theme.serif(22))
