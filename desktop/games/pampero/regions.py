"""Where each part of the table lies."""

from dataclasses import dataclass
from typing import Self

from desktop.games.pampero.faces.board import MAP
from desktop.games.pampero.faces.grid import CELLS, TOWERS
from desktop.table.geometry import NOWHERE, Box, Placement, Size
from desktop.table.parts.log import SMALLEST
from desktop.table.regions import SMALLEST_ROOM, Regions

GAP = 12
COMPANY: Size = 976, 802
"""The least room for a company's panel, its boards and its hand."""
BRIEF, FULL = 88, 142
"""The heights of a rival's panel that is long and flat, and of one with two rows of figures."""
HANDLES = 46
WIDE, WIDEST, TALL = 2232, 2552, 1265
"""The width that puts the rivals at the side, and the width and height that dock the drawers."""


@dataclass(frozen=True)
class PamperoRegions(Regions):
    company: Box
    grid: Box
    hand: Box
    errands: Box
    map: Box
    handles: Box
    drawers: Box
    """The most that an open drawer may take: of the map, or of a dock of their own."""
    log: Box
    """None of its own where the drawers are docked, for it takes what the open one leaves."""

    @classmethod
    def of(cls, table: Box, seats: int) -> Self:
        # The solo game has its rival, and a notice about it.
        panels, room = 2 if seats == 1 else seats - 1, table.inset(16, 12)
        wider, taller = table.w - SMALLEST_ROOM[0], table.h - SMALLEST_ROOM[1]
        dock = log = NOWHERE
        if table.w >= WIDEST:
            board, own, side = room.columns(room.h * MAP.w / MAP.h, COMPANY[0], ..., gap=GAP)
            rivals, handles, dock = side.rows((BRIEF + 6) * panels, HANDLES, ..., gap=8)
        elif table.w >= WIDE:
            left, own, side = room.columns(MAP.w, ..., min(400, wider - GAP), gap=GAP)
            board, handles = left.rows(MAP.h, HANDLES, gap=GAP)
            rivals, log = side.rows((FULL + 6) * panels, ..., gap=GAP)
        else:
            if table.h >= TALL:
                room, dock = room.rows(FULL + GAP + COMPANY[1], ..., gap=GAP)
            left, right = room.columns(MAP.w, ..., gap=GAP)
            board, handles, log = left.rows(MAP.h, HANDLES, ..., gap=GAP)
            if table.h >= TALL:
                handles, log = left.rows(MAP.h, ..., gap=GAP)[1], NOWHERE
            height = min(right.h - GAP - COMPANY[1], FULL + taller / 10)
            rivals, own = right.rows(height, ..., gap=GAP)
        places = tuple(rivals.grid(panels, 1 if table.w >= WIDE else panels, 8))
        top, bottom = own.rows(388 + min(80, (own.h - COMPANY[1]) / 2), ..., gap=GAP)
        company, grid = top.columns(158, ..., gap=8)
        mat, cards = bottom.columns(bottom.w * 0.515, ..., gap=GAP)
        hand, errands = cards.rows(..., 46, gap=8)
        drawers = board.inset(8) if dock is NOWHERE else dock
        return cls(table, mat, places, company, grid, hand, errands, board, handles, drawers, log)

    @property
    def named(self) -> dict[str, Box]:
        incomes, _, cells = self.grid.rows(TOWERS, CELLS - TOWERS, ...)
        width = self.grid.w / 3
        return super().named | {
            "incomes": incomes,
            "first bands": self.grid._replace(w=width),
            "first transformers": cells._replace(w=width),
        }

    @property
    def on_map(self) -> Placement:
        return Placement.of(MAP.size, self.map)

    @property
    def is_docked(self) -> bool:
        return not self.drawers.overlap(self.map)

    def with_drawer(self, size: Size) -> tuple[Box, Box]:
        """The places of a drawer that asks for this size, and of the log while it is open."""
        room = self.drawers
        if not self.is_docked:
            return room.rows(..., min(size[1], room.h))[1], self.log
        drawer, log = room.rows(size[1], ..., gap=GAP)
        if is_flat(room):
            drawer, log = room.columns(size[0], ..., gap=GAP)
        return (room, NOWHERE) if log.w < SMALLEST[0] or log.h < SMALLEST[1] else (drawer, log)


def is_flat(room: Box) -> bool:
    """Whether a drawer here has its parts side by side, as along the foot of a tall table."""
    return room.w > 1000
