"""Where the parts of the review go."""

from typing import NamedTuple

from desktop.shell.game import ribbon
from desktop.table.geometry import Box, clamp
from desktop.table.regions import SMALLEST_ROOM

SIDE, BAR, BOOKMARK, GAP = 540, 62, 240, 10
NARROWEST_CHART, HIGHEST_CHART = 940, 340


class Regions(NamedTuple):
    ribbon: Box
    table: Box
    chart: Box
    bookmark: Box
    mistakes: Box
    transport: Box


def regions(whole: Box, text_size: float, lowest_chart: float, has_bookmark: bool) -> Regions:
    """A comparison needs the bookmark's room too."""
    top, body, foot = whole.rows(ribbon.HEIGHT, ..., BAR)
    growth = (1 + text_size) / 2
    left, side = body.columns(..., min(SIDE * growth, body.w - NARROWEST_CHART - GAP))
    height = clamp(left.h - _table_height(left.w) - GAP, lowest_chart, HIGHEST_CHART)
    table, row = left.rows(..., height, gap=GAP)
    _, cards = side.inset(GAP, 0).rows(0, ..., gap=GAP)
    mistakes, bookmark = cards.rows(..., BOOKMARK * growth, gap=GAP)
    chart, transport = row.columns(GAP, ...)[1], foot.inset(GAP, 0)
    return Regions(top, table, chart, bookmark, mistakes if has_bookmark else cards, transport)


def _table_height(width: float) -> float:
    return width * SMALLEST_ROOM[1] / SMALLEST_ROOM[0]
