"""Where each part of the table lies."""

from desktop.table.geometry import Box
from engines.compania.layout import COLUMNS

RIVALS = Box(16, 14, 262, 412)
SPONSOR = Box(16, 440, 152, 158)
DECK = Box(182, 440, 96, 158)
BOARD = Box(292, 14, 1256, 584)
INVESTMENTS = Box(1562, 14, 342, 584)
DEALT = Box(800, 32, 728, 548)
"""Over the spaces that are still empty at set-up."""

PRIVATE_FROM = 606
MAT = Box(16, 616, 836, 326)
SELECTION = Box(34, 676, 418, 250)
TRAY = Box(488, 678, 344, 76)
TRACKS = Box(488, 770, 344, 150)
CARDS = Box(868, 616, 1036, 326)

_GRID = {
    space: (column, row)
    for column, spaces in enumerate(COLUMNS)
    for row, space in enumerate(spaces)
}


def tile(space: str) -> Box:
    column, row = _GRID[space]
    return Box(*BOARD.at(24 + 244 * column, 22 + 184 * row), 232, 172)


def square(space: str) -> Box:
    """The space on the area selection board."""
    column, row = _GRID[space]
    return Box(*SELECTION.at(2 + 84.5 * column, 2 + 85 * row), 76, 76)


def panel(index: int, count: int) -> Box:
    """One of the panels down the left side."""
    gap = 12 if count < 4 else 7
    height = (RIVALS.h - gap * (count - 1)) / count
    return RIVALS._replace(y=RIVALS.y + index * (height + gap), h=height)
