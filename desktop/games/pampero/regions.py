"""Where each part of the table lies."""

from desktop.table.geometry import Box, Point
from engines.pampero.boards import Row

MAP = Box(16, 12, 900, 868)
TIME = Box(*MAP.at(470, 14), 416, 104)
ORDER = Box(*MAP.at(646, 126), 240, 76)
FORECAST = Box(*MAP.at(646, 210), 240, 84)
UTILITY = Box(*MAP.at(12, 778), 212, 78)
PARKING = Box(*MAP.at(642, 784), 248, 74)
BATTERIES = Box(*MAP.at(758, 734), 130, 40)
HANDLES = Box(22, 870, 888, 70)
"""Of the drawers, which slide out over the map."""

RIVALS = Box(932, 12, 972, 76)
COMPANY = Box(932, 98, 972, 410)
GRID = Box(1088, 106, 808, 394)
MAT = Box(932, 518, 500, 424)
HAND = Box(1446, 550, 458, 334)
ERRANDS = Box(1446, 894, 458, 46)

SHEET_Z = 40
PREVIEW_Z = 80

TAB_HEIGHT, TAB_PITCH = 26, 29
MAT_STRIP = 40


def on_map(point: Point) -> Point:
    return MAP.at(*point)


def share(whole: Box, index: int, count: int, gap: float) -> Box:
    """One of several equal parts, side by side."""
    width = (whole.w - gap * (count - 1)) / count
    return whole._replace(x=whole.x + index * (width + gap), w=width)


def sheet(height: float) -> Box:
    return Box(MAP.x + 8, MAP.bottom - 6 - height, MAP.w - 16, height)


def mat_tab(row: Row, column: int, columns: int, depth: int) -> Box:
    """Tabs lie along the middle of the mat, and `depth` counts outward from there."""
    return _outward(row, column, columns, TAB_PITCH * depth, TAB_HEIGHT)


def mat_space(row: Row, column: int, columns: int, tabs: int) -> Box:
    """The room for a card beyond so many tabs."""
    start = TAB_PITCH * tabs
    return _outward(row, column, columns, start, (MAT.h - MAT_STRIP) / 2 - 8 - start)


def _outward(row: Row, column: int, columns: int, start: float, height: float) -> Box:
    place, start = share(MAT.inset(14), column, columns, 10), start + MAT_STRIP / 2
    y = MAT.centre[1] + (-start - height if row is Row.TOP else start)
    return place._replace(y=y, h=height)
