"""Where each part of the table lies."""

import math
from dataclasses import dataclass
from typing import Self

from desktop.games.colony.faces.board import TRACK_HEIGHT
from desktop.table.geometry import NOWHERE, Box, clamp
from desktop.table.regions import SMALLEST_ROOM, Regions
from engines.colony.layout import VARIABLE_STACKS

GAP = 14
BOARD, MAT = Box(0, 0, 1560, 602), Box(0, 0, 692, 310)
"""At their smallest."""
MAT_HEAD, WAREHOUSE_WIDTH, LOG_WIDTH = 48, 190, 314
TALLEST_STACK = 1.7
"""As a multiple of its width."""
TALL, WIDE = 1210, 2440
"""The height from which the rivals lie along the top, and the width that docks the log."""


@dataclass(frozen=True)
class ColonyRegions(Regions):
    board: Box
    colony: Box
    rivals: Box
    """All of their panels, or the solo game's supply."""
    log: Box

    @classmethod
    def of(cls, table: Box, seats: int) -> Self:
        room, count = table.inset(16, 12), max(1, seats - 1)
        spare, log = table.h - SMALLEST_ROOM[1], NOWHERE
        if table.h >= TALL:
            height = clamp(spare * 0.8, 240, 310) if seats > 1 else 220
            rivals, room = room.rows(height, ..., gap=GAP)
            top, bottom = room.rows(..., min(390, room.h - BOARD.h - GAP), gap=GAP)
            log, board = top.columns(..., BOARD.w, gap=GAP)
            panels = rivals.grid(count, count, 10)
        else:
            top, bottom = room.rows(..., MAT.h + spare / 2, gap=GAP)
            if table.w >= WIDE:
                top, log = top.columns(..., LOG_WIDTH, gap=GAP)
            rivals, board = top.columns(..., BOARD.w, gap=GAP)
            if table.w >= WIDE and count > 1:
                rivals = rivals._replace(h=room.h)
                _, bottom = bottom.columns(rivals.w, ..., gap=GAP)
            panels = rivals.grid(count, 1, 8)
        mat, colony = bottom.columns(MAT.w, ..., gap=GAP)
        return cls(table, mat, tuple(panels), board, colony, rivals, log)

    @property
    def named(self) -> dict[str, Box]:
        track, market = self.board.rows(TRACK_HEIGHT, ...)
        return super().named | {"track": track, "top row": market.rows(..., ...)[0]}

    @property
    def on_mat(self) -> tuple[Box, Box, Box]:
        """The Warehouse, and the trays of stable and of unstable dice."""
        body = self.mat.rows(MAT_HEAD, ...)[1].inset(14, 12)
        warehouse, trays = body.columns(WAREHOUSE_WIDTH, ..., gap=GAP)
        stable, unstable = trays.rows(..., ..., gap=6)
        return warehouse, stable, unstable

    def market(self, basic: int) -> tuple[list[Box], Box, list[Box]]:
        """The basic stacks, the supply at the end of the top row, and the variable stacks.

        The stacks of a set that has more than the printed one are smaller, and run on below.
        """
        columns = max(VARIABLE_STACKS, math.ceil((basic + 1 + VARIABLE_STACKS) / 2))
        room = self.board.rows(TRACK_HEIGHT, ...)[1].inset(20, 14).moved(0, -3)
        cells = [
            Box.around(cell.centre, cell.w, min(cell.h, cell.w * TALLEST_STACK))
            for cell in room.grid(2 * columns, columns, 13)
        ]
        supply = cells.pop(columns - 1)
        return cells[:basic], supply, cells[-VARIABLE_STACKS:]
