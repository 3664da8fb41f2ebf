"""The checklist for a contract."""

from dataclasses import dataclass

from desktop.games.pampero.faces.pieces import GAIN
from desktop.games.pampero.faces.tiles import ContractTile
from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas


@dataclass(frozen=True)
class Checklist(Face):
    """A contract tile above the conditions for taking it."""

    tile: ContractTile
    conditions: tuple[tuple[str, bool], ...]

    @property
    def size(self) -> Size:
        return 360, 86 + 26 * len(self.conditions)

    def paint(self, canvas: Canvas) -> None:
        with canvas.placed((180 - self.tile.size[0] * 0.8, 0), 1.6):
            self.tile.paint(canvas)
        for index, (words, holds) in enumerate(self.conditions):
            row = Box(0, 86 + 26 * index, 360, 25)
            if not holds:
                canvas.box(row, 6, theme.REFUSED)
            sign, tint = ("icons/check", GAIN) if holds else ("icons/close", theme.CREAM)
            canvas.icon(sign, row.at(14, 12.5), 18, tint)
            style = theme.sans(17, 500 if holds else 700)
            canvas.text(
                Box(30, row.y, 328, row.h), f"{index + 1}. {words}", style, theme.CREAM, "left"
            )
