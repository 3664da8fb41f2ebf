"""Where each part of the table lies."""

from dataclasses import dataclass
from typing import Self

from desktop.games.nomad_city.atlas import MAP
from desktop.table.geometry import NOWHERE, Box, Placement, Size, clamp
from desktop.table.regions import SMALLEST_ROOM, Regions

GAP, NARROW_GAP = 12, 8
SIDE, MARKET_WIDTH, MAT_HEIGHT = 286, 618, 184
TALL, WIDE = 1220, 2320
"""The height from which the rivals lie along the top, and the width that adds a column."""
TALLEST_MAP, SHORTEST_LOG = 840, 72
SHORTEST_RIVAL, LEFTOVERS_HEIGHT = 148, 80
WIDER_SIDE = 64
"""So much of any spare width goes to the rivals' panels, before the rest is shared out."""


@dataclass(frozen=True)
class NomadRegions(Regions):
    board: Box
    hand: Box
    market: Box
    city_and_styles: Box
    city_board: Box
    styles: Box
    influence: Box
    """The table of influence by region, which always has a place."""
    log: Box
    corporations: Box = NOWHERE
    leftovers: Box = NOWHERE
    is_photo: bool = False
    """A photo cannot stretch, so the map that lies on it keeps its shape."""

    @classmethod
    def of(cls, table: Box, seats: int, has_corporations: bool = False) -> Self:
        share_out = _tall if table.h >= TALL else _flat
        panels, own, right, parts = share_out(table, seats, has_corporations)
        mat, hand = own.columns(own.w * 0.415, ..., gap=10)
        market, both = right.rows(right.h * 0.455, ..., gap=NARROW_GAP)
        city, styles = both.columns(302 + (both.w - MARKET_WIDTH) / 5, ..., gap=GAP)
        parts |= {"market": market, "city_and_styles": both, "city_board": city, "styles": styles}
        return cls(table, mat, tuple(panels), hand=hand, is_photo=False, **parts)

    @property
    def tray(self) -> Box:
        """Small choices are laid over the hand, where they hide nothing that is public."""
        return self.hand.inset(-3, -7)

    @property
    def on_map(self) -> Placement:
        """The map is as large as fits, and its sites spread out over the rest of the board."""
        centred = Placement.of(MAP, self.board)
        return centred if self.is_photo else centred._replace(origin=self.board.at(0, 0))

    @property
    def map_size(self) -> Size:
        """In the map's own units."""
        if self.is_photo:
            return MAP
        return self.board.w / self.on_map.scale, self.board.h / self.on_map.scale


Arrangement = tuple[list[Box], Box, Box, dict[str, Box]]
"""The rivals' panels, the room for mat and hand, that for market and city, and the rest by name."""


def _flat(table: Box, seats: int, has_corporations: bool) -> Arrangement:
    room, rivals, log = table.inset(16, 12), seats - 1, NOWHERE
    if table.w >= WIDE:
        room, column = room.columns(..., SIDE, gap=GAP)
        log, parts = _stack(column, 220, seats, has_corporations)
    spare = room.w - (SMALLEST_ROOM[0] - 32)
    shared = max(0, spare - WIDER_SIDE)
    widths = SIDE + spare - shared * 0.8, ..., MARKET_WIDTH + shared / 4
    side, middle, right = room.columns(*widths, gap=GAP)
    if log is NOWHERE:
        side, parts = _stack(side, SHORTEST_RIVAL * rivals - 4, seats, has_corporations)
    board, own = middle.rows(..., MAT_HEIGHT - 2, gap=GAP)
    if log is NOWHERE and board.h >= TALLEST_MAP + SHORTEST_LOG / 2:
        board, log = board.rows(..., max(SHORTEST_LOG, board.h - TALLEST_MAP), gap=GAP)
    return side.grid(rivals, 1, 4), own, right, parts | {"board": board, "log": log}


def _stack(
    column: Box, least: float, seats: int, has_corporations: bool
) -> tuple[Box, dict[str, Box]]:
    """Fill a column from its foot with summaries and corporations, leaving `least` at its top."""
    row = 21 if has_corporations and seats > 3 else 26
    heights: dict[str, float] = {"influence": row * (seats + 1) + 12 * (row > 21)}
    spare = column.h - least - heights["influence"] - NARROW_GAP
    corporations = min(column.h * 0.5, spare - NARROW_GAP) * has_corporations
    if spare - corporations - 60 >= LEFTOVERS_HEIGHT + NARROW_GAP:
        heights["leftovers"] = LEFTOVERS_HEIGHT
    if has_corporations:
        heights["corporations"] = corporations
    top, *parts = column.rows(..., *heights.values(), gap=NARROW_GAP)
    return top, dict(zip(heights, parts, strict=True))


def _tall(table: Box, seats: int, has_corporations: bool) -> Arrangement:
    room, rivals = table.inset(16, 12), seats - 1
    top, rest = room.rows(clamp(room.h - 1036, 226, 290), ..., gap=GAP)
    left, right = rest.columns(..., MARKET_WIDTH, gap=GAP)
    board, bottom = left.rows(..., MAT_HEIGHT, gap=GAP)
    top, corner = top.columns(..., MARKET_WIDTH if has_corporations else SIDE, gap=GAP)
    if has_corporations:
        own, influence = bottom.columns(..., SIDE, gap=GAP)
        parts = {"corporations": corner}
    else:
        influence, leftovers = corner.rows(..., LEFTOVERS_HEIGHT, gap=NARROW_GAP)
        own, parts = bottom, {"leftovers": leftovers}
    row, log = top.columns(min(top.w, 300 + 320 * rivals), ..., gap=GAP)
    if log.w <= 0 and right.h >= 926 + GAP + SHORTEST_LOG:
        right, log = right.rows(926, ..., gap=GAP)
    parts |= {"board": board, "influence": influence, "log": log}
    return row.grid(rivals, rivals, 10), own, right, parts
