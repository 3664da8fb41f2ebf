"""What the saboteurs' panel shows."""

from dataclasses import dataclass

from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Die
from engines.compania.layout import FACES

SABOTEUR_CUBE = "compania/icons/cube_saboteur"
SOOT, EMBER = "#3B3848", "#FF7A59"
MOST_CUBES_DRAWN = 2


@dataclass(frozen=True)
class SaboteurChart(Face):
    table: tuple[tuple[int, int, int], ...]
    """For each face, the cubes that go to a column's top, middle and bottom tile."""

    @property
    def size(self) -> Size:
        return max(240, 40.5 * len(self.table) - 3), 94

    def paint(self, canvas: Canvas) -> None:
        for index, row in enumerate(self.table):
            x = 40.5 * index
            # A draft may have more rows than a die has faces.
            if index + 1 in FACES:
                with canvas.placed((x + 5, 2)):
                    Die(index + 1, SOOT, EMBER, 26).paint(canvas)
            for level, cubes in enumerate(row):
                cell = Box(x, 34 + 20 * level, 36, 18)
                canvas.box(cell, 4, theme.faint(theme.MUTED, 0.16))
                _paint_cubes(canvas, cell, cubes)
                canvas.mark(cell, index, level)
            canvas.mark(Box(x, 0, 36, 94), index)


def _paint_cubes(canvas: Canvas, cell: Box, cubes: int) -> None:
    if cubes > MOST_CUBES_DRAWN:
        canvas.text(cell._replace(w=20), str(cubes), theme.sans(16, 700), theme.CREAM)
        canvas.icon(SABOTEUR_CUBE, cell.at(27, 9), 21)
        return
    for cube in range(cubes):
        canvas.icon(SABOTEUR_CUBE, cell.at(19 + 15 * (cube - (cubes - 1) / 2), 9), 21)
