"""What the editor paints over a drawing: rings round things, and the tool under the pointer."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from desktop.table.editing.drawing import Handle
from desktop.table.editing.tools import Tool
from desktop.table.geometry import Box, Point
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Ghost


class Stroke(NamedTuple):
    colour: str
    pixels: float


FLAWED, SELECTED = Stroke("#FF6B4A", 3), Stroke(theme.LEGAL, 3)
HOLDING = Stroke(theme.faint(theme.BRASS_LIGHT, 0.8), 2)
TARGET, POINTED = Stroke(theme.faint(theme.LEGAL, 0.8), 1.5), Stroke(theme.CREAM, 2)
TRAIL = Stroke(theme.LEGAL, 1)


class Overlay:
    def __init__(self, canvas: Canvas, pixel: float) -> None:
        """A pixel is given in the drawing's units, so that lines keep their width at any zoom."""
        self._canvas, self._pixel = canvas, pixel

    def ring(self, handle: Handle, stroke: Stroke) -> None:
        canvas, pixel = self._canvas, self._pixel
        shade = Stroke(theme.faint(theme.SHADE, 0.55), stroke.pixels + 2.5)
        for colour, pixels in (shade, stroke):
            if handle.area:
                canvas.polygon(handle.area, None, colour, pixels * pixel)
            elif handle.line:
                for ends in pairwise(handle.line):
                    canvas.line(*ends, colour, (pixels + 1) * pixel)
            else:
                canvas.box(handle.box.inset(-2 * pixel), 7, None, colour, pixels * pixel)

    def tool(self, tool: Tool, points: Sequence[Point], has_room: bool) -> None:
        """The points are the clicks so far, and then where the next would land."""
        canvas, pixel = self._canvas, self._pixel
        self.ring(Handle((), Box.holding(points), line=points), TRAIL)
        for point in tool.snaps:
            canvas.disc(point, 2.5 * pixel, theme.INK, theme.CREAM, pixel)
        for point in points if tool.finish or len(points) > 1 else ():
            canvas.disc(point, 4 * pixel, theme.CREAM, theme.INK, 1.5 * pixel)
        if tool.face is not None and not tool.on and has_room:
            with canvas.placed(Box.around(points[-1], *tool.face.size).at(0, 0)):
                Ghost(tool.face).paint(canvas)
