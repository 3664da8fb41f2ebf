"""Where the parts of the review go."""

from typing import NamedTuple

from desktop.shell.game import ribbon
from desktop.table.geometry import Box, clamp
from desktop.table.regions import SMALLEST_ROOM

SIDE, BAR, BOOKMARK, GAP = 440, 62, 276, 10
NARROWEST_CHART, HIGHEST_CHART = 940, 340


class Regions(NamedTuple):
    ribbon: Box
    table: Box
    chart: Box
    bookmark: Box
    mistakes: Box
    transport: Box


def regions(whole: Box, text_size: float, lowest_chart: float) -> Regions:
    """The cards beside the table, or under it if it can then have the window's whole width."""
    top, body, foot = whole.rows(ribbon.HEIGHT, ..., BAR)
    growth = (1 + text_size) / 2
    under = body.h - _table_height(body.w) - GAP
    card = min(SIDE * growth, (body.w - NARROWEST_CHART - 4 * GAP) / 2)
    if under >= BOOKMARK * growth and card >= SIDE - 2 * GAP:
        table, row = body.rows(..., min(under, 1.5 * HIGHEST_CHART), gap=GAP)
        chart, bookmark, mistakes = row.inset(GAP, 0).columns(..., card, card, gap=GAP)
    else:
        left, side = body.columns(..., min(SIDE * growth, body.w - NARROWEST_CHART - GAP))
        height = clamp(left.h - _table_height(left.w) - GAP, lowest_chart, HIGHEST_CHART)
        table, row = left.rows(..., height, gap=GAP)
        chart = row.columns(GAP, ...)[1]
        _, bookmark, mistakes = side.inset(GAP, 0).rows(0, BOOKMARK * growth, ..., gap=GAP)
    return Regions(top, table, chart, bookmark, mistakes, foot.inset(GAP, 0))


def _table_height(width: float) -> float:
    return width * SMALLEST_ROOM[1] / SMALLEST_ROOM[0]
