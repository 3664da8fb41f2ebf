"""The City board, with the facility that every city starts with."""

import math
from collections.abc import Sequence
from functools import partial

from desktop.games.nomad_city.catalogue import facility_tile, sample_of
from desktop.games.nomad_city.faces.facilities import Hull, Lot, hull_cells
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Command, Edit, Refused
from desktop.table.geometry import Box, Point
from desktop.table.layout import Face, Piece
from desktop.table.parts.labels import Pill, Placeholder
from engines.core.wording import counted
from engines.nomad_city.components import Components
from engines.nomad_city.patterns import LONGEST_SIDE

CELL = 104, 126
CITY = ("city",)


class CityBoard(Board[Components]):
    title = "City board"
    places = (CITY,)
    hint = "Drag the tower to its printed space. Click a figure to change the board's size."

    def __init__(self, components: Components) -> None:
        super().__init__(components)
        grid = self.grid = components.city
        self.hull = Box(110, 50, CELL[0] * grid.columns + 30, CELL[1] * grid.rows + 26)
        self.size = self.hull.right + 110, self.hull.bottom + 50
        self.cells = hull_cells(self.hull, grid.columns, grid.rows)

    def lay(self, drawing: Drawing) -> None:
        grid, (x, y) = self.grid, self.hull.centre
        drawing.show_at(CITY, Hull(*self.hull.size), (x, y), title=self.title)
        for cell, box in enumerate(self.cells):
            drawing.lay(f"lot {cell}", Lot(*box.size), box, 1)
        drawing.show_at((*CITY, "columns"), Pill(counted(grid.columns, "column")), (x, 24))
        drawing.show_at((*CITY, "rows"), Pill(counted(grid.rows, "row")), (55, y))
        box = self.cells[grid.tower_cell if grid.tower_cell in grid.cells else 0]
        tile = self._tower(box)
        piece = Piece("tower", tile, box.centre, 2, scale=box.w / tile.size[0])
        drawing.show((*CITY, "tower_cell"), piece, moved=self._move_tower)

    def _tower(self, cell: Box) -> Face:
        if (tower := self.components.facilities.get(self.grid.tower)) is None:
            return Placeholder(*cell.size, "No tower")
        return facility_tile(sample_of(self.grid.tower, tower)).filling(cell)

    def _move_tower(self, to: Point) -> Edit:
        cell = min(self.grid.cells, key=lambda it: math.dist(to, self.cells[it].centre))
        return Edit({(*CITY, "tower_cell"): cell}, (*CITY, "tower_cell"))

    def commands(self) -> Sequence[Command]:
        return [
            Command("Add a row", "At the foot.", partial(self._resize, 1, 0)),
            Command("Remove a row", "At the foot.", partial(self._resize, -1, 0)),
            Command("Add a column", "At the right.", partial(self._resize, 0, 1)),
            Command("Remove a column", "At the right.", partial(self._resize, 0, -1)),
        ]

    def _resize(self, down: int, across: int) -> Edit:
        """The tower keeps its row and column, while the board has them."""
        rows, columns = self.grid.rows + down, self.grid.columns + across
        if not 0 < min(rows, columns) <= max(rows, columns) <= LONGEST_SIDE:
            raise Refused(f"A City board has 1 to {LONGEST_SIDE} rows and columns.")
        row, column = divmod(self.grid.tower_cell, self.grid.columns)
        cell = min(row, rows - 1) * columns + min(column, columns - 1)
        values = {"rows": rows, "columns": columns, "tower_cell": cell}
        return Edit({(*CITY, field): value for field, value in values.items()})
