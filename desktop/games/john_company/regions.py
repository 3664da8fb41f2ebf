"""Where each part of the table lies."""

from desktop.table.geometry import Box, Point

RIBBON = Box(8, 10, 1520, 98)
COMPANY = Box(12, 120, 362, 372)
PRIZES = Box(12, 502, 362, 346)
DRAWERS = Box(12, 858, 362, 86)
MAP = Box(386, 120, 1140, 824)
SHEET = MAP.inset(24)
SIDE = Box(1540, 10, 368, 934)
"""The families, then the log, then the tray."""
TRAY = Box(1540, 560, 368, 384)
BAIZE = TRAY.inset(20, 16)

CLIMATE_ROW = 40
"""By which the Crown's panel is taller than a family's."""

SHEET_Z = 100
"""What lies on a sheet is above this, and what the sheet hides is below."""


def on_map(point: Point) -> Point:
    return MAP.at(*point)


def box_on_map(box: Box) -> Box:
    return box.moved(MAP.x, MAP.y)


def office(index: int, count: int) -> Box:
    pitch = RIBBON.w / count
    return Box(RIBBON.x + pitch * index + 5, RIBBON.y, pitch - 12, RIBBON.h)


def family(index: int, count: int) -> Box:
    height = 104 if count < 5 else 88 if count < 6 else 74
    return Box(SIDE.x, SIDE.y + index * (height + 6), SIDE.w, height)


def prize(index: int, count: int) -> Box:
    """The dearest is at the top."""
    height = (PRIZES.h - 82) / count
    return Box(PRIZES.x + 10, PRIZES.y + 38 + height * (count - 1 - index), PRIZES.w - 20, height)


def cells(box: Box, columns: int, rows: int, gap: float = 6) -> list[Box]:
    """A grid that fills the box, row by row."""
    width, height = (box.w + gap) / columns - gap, (box.h + gap) / rows - gap
    return [
        Box(box.x + column * (width + gap), box.y + row * (height + gap), width, height)
        for row in range(rows)
        for column in range(columns)
    ]


def rows(box: Box, count: int, tallest: float, columns: int = 1, gap: float = 5) -> list[Box]:
    """So many cells from the top of the box, flatter if they would not fit."""
    down = max(1, -(-count // columns))
    height = min(box.h, down * (tallest + gap) - gap)
    return cells(box._replace(h=height), columns, down, gap)[:count]
