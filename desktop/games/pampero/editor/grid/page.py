"""The page of the grid board: its tools, and what would be hidden on it."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import combinations

from desktop.games.pampero import formulas
from desktop.games.pampero.catalogue import Catalogue
from desktop.games.pampero.editor.grid.cells import CELLS, Cells
from desktop.games.pampero.editor.grid.tracks import Tracks
from desktop.games.pampero.faces.grid import CELL_ROWS, Cell, GridBoard, LoanSlot
from desktop.games.pampero.grid import toll_face
from desktop.table.editing.board import Board
from desktop.table.editing.drawing import Drawing
from desktop.table.editing.tools import Command, Edit, Tool
from desktop.table.geometry import Box, Point, Size
from desktop.table.parts.faces import Picture
from engines.core.components import Place
from engines.pampero.components import Components

GRID = Box(0, 0, 810, 436)
"""As wide as on the smallest table, and so tall that a price fits between two rows."""
TABLE_HEIGHT = 388
NARROWEST = 21
"""The width that a figure of a track needs."""
MOSTLY = 0.3
"""The share of a piece that another may cover."""


class GridPage(Board[Components]):
    title = "Grid board"
    places = (("grid",),)
    size = GRID.size
    hint = "Click a value to change it. Drag a transformer, a price, an icon or a green column."
    backdrop = "grid"

    @cached_property
    def face(self) -> GridBoard:
        printed = Catalogue(self.components).grid_board
        level = len(printed.bands)
        return replace(printed, width=GRID.w, height=GRID.h, level=level, board=self.backdrop)

    @cached_property
    def tracks(self) -> Tracks:
        return Tracks(self.components.grid, self.face)

    @cached_property
    def cells(self) -> Cells:
        return Cells(self.components.grid, self.face)

    def lay(self, drawing: Drawing) -> None:
        drawing.lay("grid", self.face, GRID)
        self.tracks.lay(drawing)
        self.cells.lay(drawing)

    def tools(self, selected: Place) -> Sequence[Tool]:
        cells, tracks = self.cells, self.tracks
        return [
            Tool("Transformer", "T", "Click where its space lies.", cells.add, Cell((), True)),
            Tool(
                "Grey line",
                "L",
                "Click each transformer along the line, and then press Enter.",
                lambda _: None,
                on=(CELLS,),
                finish=cells.add_line,
            ),
            Tool(
                "Network line",
                "N",
                "Click each transformer that it joins, and then press Enter.",
                lambda _: None,
                on=(CELLS,),
                finish=cells.add_network,
            ),
            Tool(
                "Entry",
                "E",
                "Click a transformer to give it an arrow, or to take that away.",
                partial(cells.toggle, "entry"),
                on=(CELLS,),
            ),
            Tool(
                "Star",
                "S",
                "Click each transformer that shows the icon of scoring tile 2.3.",
                partial(cells.toggle, "marked"),
                Picture(15, 15, formulas.MARK.art),
                on=(CELLS,),
            ),
            Tool(
                "Market icon",
                "M",
                "Click its space on an income track, and then the track that it advances.",
                tracks.add_chain,
            ),
            Tool(
                "Green column",
                "G",
                "Click an income column to make it green, or plain again.",
                tracks.toggle_green,
            ),
            Tool(
                "Loan slot",
                "V",
                "Click a tower's band to give it a venture capital slot, or to take that away.",
                tracks.toggle_loan,
                LoanSlot(False),
            ),
        ]

    def commands(self) -> Sequence[Command]:
        return [
            Command(
                "Clear the lines",
                "Removes every grey line and network line, so that you can draw the printed ones.",
                partial(Edit, {("grid", "lines"): [], ("grid", "networks"): {}}),
            ),
            Command(
                "Clear the icons",
                "Removes every market icon and green column from the income tracks.",
                partial(Edit, {("grid", "chains"): [], ("grid", "green_columns"): []}),
            ),
            Command("Add a tower", "Adds a band at the right.", self.tracks.add_tower),
        ]

    def flaws(self) -> Iterable[str]:
        yield from self._crowded_tracks()
        yield from self._misplaced_cells()

    def _crowded_tracks(self) -> Iterable[str]:
        face = self.face
        most = int(face.pitch // NARROWEST)
        for number, band in enumerate(face.bands):
            if len(band.incomes) > most:
                yield f"grid.towers.{number}.incomes: a band of the table fits {most} columns"
        beneath = Counter(face.level_at((x, 0)) - 1 for x in face.energy_spaces[1:])
        for number, count in beneath.items():
            if count > most:
                yield (
                    f"grid.towers.{number}.energy: {count} spaces of the track that limits.energy "
                    f"ends lie beneath tower {number + 1}, but the table fits {most}"
                )

    def _misplaced_cells(self) -> Iterable[str]:
        grid, face, boxes = self.components.grid, replace(self.face, height=TABLE_HEIGHT), {}
        things: list[tuple[str, Point, Size]] = [
            (f"grid.cells.{key}", it.at, Cell.size) for key, it in grid.cells.items()
        ]
        things += [
            (f"grid.networks.{key}", it.at, toll_face(it).size) for key, it in grid.networks.items()
        ]
        for place, (x, y), size in things:
            boxes[place] = Box.around(face.cell((x, y)), *size)
            if not (0 <= x <= len(grid.towers) and 0 <= y <= CELL_ROWS - 1):
                yield f"{place} lies outside the rows of transformers: drag it there"
        for key, cell in grid.cells.items():
            if not cell.column - 1 <= cell.at[0] <= cell.column:
                yield f"grid.cells.{key} needs tower {cell.column}: drag it beneath that tower"
        for (one, box), (other, second) in combinations(boxes.items(), 2):
            if box.hides(second, MOSTLY):
                yield f"{other} lies on {one}: drag them apart"
