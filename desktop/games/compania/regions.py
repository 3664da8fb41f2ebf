"""Where each part of the table lies."""

from dataclasses import dataclass
from typing import Self

from desktop.games.compania.faces.board import TILE
from desktop.games.compania.faces.mat import MAT
from desktop.table.geometry import NOWHERE, Box, Placement, clamp
from desktop.table.regions import SMALLEST_ROOM, Regions
from engines.compania.layout import COLUMNS, SPACES

GAP = 14
BOARD_HEIGHT, INVESTMENTS_WIDTH = 584, 342
SPONSOR_AND_DECK = 262, 158
TALL, WIDE = 1210, 2360
"""The height from which the rivals lie along the top, and the width that docks the log."""
CROWD = 4
"""So many rivals need wider panels, to make up for their height."""
LOW_PILES = 60
"""The height of the sponsor and the deck where they leave the whole side to the rivals."""

_CELLS = {
    space: row * len(COLUMNS) + column
    for column, spaces in enumerate(COLUMNS)
    for row, space in enumerate(spaces)
}


@dataclass(frozen=True)
class CompaniaRegions(Regions):
    board: Box
    investments: Box
    sponsor: Box
    deck: Box
    cards: Box
    log: Box

    @classmethod
    def of(cls, table: Box, seats: int) -> Self:
        # The solo game and the subsidiaries take the places of missing rivals.
        panels = max(2, seats - 1)
        return cls._tall(table, panels) if table.h >= TALL else cls._flat(table, panels, seats)

    @classmethod
    def _flat(cls, table: Box, panels: int, seats: int) -> Self:
        room, is_wide = table.inset(16, 12), table.w >= WIDE
        width = 410 if panels >= CROWD else 280 if seats == 1 else 340
        side, rest = room.columns(width + min(90, (table.w - SMALLEST_ROOM[0]) / 4), ..., gap=GAP)
        top, bottom = rest.rows(..., MAT.h, gap=GAP)
        is_side_tall = is_wide and panels > 2
        if not is_side_tall:
            # The mat and the cards need the whole width more than the rivals need the height.
            side, bottom = side._replace(h=top.h), room._replace(y=bottom.y, h=bottom.h)
        mat, cards = bottom.columns(MAT.w, ..., gap=GAP)
        log = NOWHERE
        if is_wide:
            top, log = top.columns(..., clamp(top.w - 1640, 280, 560), gap=GAP)
        if seats == 1 or is_side_tall:
            board, investments = top.columns(..., INVESTMENTS_WIDTH, gap=GAP)
            rivals, piles = side.rows(..., SPONSOR_AND_DECK[1] if seats == 1 else LOW_PILES, gap=10)
        else:
            board, right = top.columns(..., INVESTMENTS_WIDTH * 0.9, gap=GAP)
            rivals, (investments, piles) = side, right.rows(..., LOW_PILES, gap=8)
        sponsor, deck = piles.columns(..., 96, gap=GAP)
        places = tuple(rivals.grid(panels, 1, 4 if panels >= CROWD else 10))
        return cls(table, mat, places, board, investments, sponsor, deck, cards, log)

    @classmethod
    def _tall(cls, table: Box, panels: int) -> Self:
        room = table.inset(16, 12)
        spare = room.h - BOARD_HEIGHT - MAT.h - 2 * GAP
        top, middle, bottom = room.rows(clamp(spare * 0.7, 210, 290), ..., MAT.h, gap=GAP)
        scale = middle.h / BOARD_HEIGHT
        board, investments = middle.columns(..., INVESTMENTS_WIDTH * scale, gap=GAP)
        mat, cards = bottom.columns(MAT.w, ..., gap=GAP)
        width = min(top.w - SPONSOR_AND_DECK[0] - GAP, panels * 540)
        rivals, log, sponsor, deck = top.columns(width, ..., 152, 96, gap=GAP)
        places = tuple(rivals.grid(panels, panels, 10))
        return cls(table, mat, places, board, investments, sponsor, deck, cards, log)

    @property
    def on_mat(self) -> Placement:
        return Placement.of(MAT.size, self.mat)

    def on_tile(self, space: str) -> Placement:
        return on_space(self.board, space)


def on_space(board: Box, space: str) -> Placement:
    cells = board.inset(24, 22).grid(len(SPACES), len(COLUMNS), 12)
    return Placement.of(TILE.size, cells[_CELLS[space]])
