"""Where each part of the table lies."""

import math

from desktop.table.geometry import Box, Point

SIDEBAR = Box(16, 14, 288, 604)
BOARD = Box(318, 14, 1586, 604)
TRACK = Box(460, 14, 1326, 68)
STACK_SIZE = 206, 242
STACKS_IN_A_ROW = 7

MAT = Box(16, 630, 692, 312)
WAREHOUSE = Box(34, 692, 190, 232)
STABLE_TRAY = Box(238, 692, 452, 114)
UNSTABLE_TRAY = Box(238, 812, 452, 114)
COLONY_HEADING = Box(724, 628, 1180, 32)
COLONY = Box(724, 666, 1180, 274)
SHEET = Box(720, 630, 1184, 312)
"""Over the colony, so that the market and the player's dice stay in sight."""
GALLERY = Box(16, 630, 1888, 312)

ROW_PENALTY = 0.85
"""Dice shrink a little before they start another row."""


def stack(row: int, column: int, columns: int = STACKS_IN_A_ROW) -> Box:
    """A set with more basic stacks than the printed one has them closer together."""
    width, height = STACK_SIZE
    pitch = (BOARD.w - 44 - width) / (max(columns, STACKS_IN_A_ROW) - 1)
    return Box(*BOARD.at(22 + pitch * column, 88 + (height + 14) * row), width, height)


WASTELAND = stack(0, STACKS_IN_A_ROW - 1)
"""The supply: dice are rolled here, and return here when they are spent."""
ROLLING_GROUND = Box(*WASTELAND.at(8, 72), WASTELAND.w - 16, 164)


def panel(index: int, count: int) -> Box:
    """One of the panels down the left side."""
    height = (SIDEBAR.h - 10 * (count - 1)) / count
    return SIDEBAR._replace(y=SIDEBAR.y + index * (height + 10), h=height)


def cells(room: Box, count: int, columns: int, gap: float, widest: float = math.inf) -> list[Box]:
    """Rows that fill the room's height, from the top left."""
    rows = max(1, math.ceil(count / columns))
    width = min(widest, (room.w - gap * (columns - 1)) / columns)
    height = (room.h - gap * (rows - 1)) / rows
    places = (divmod(index, columns) for index in range(count))
    return [Box(*room.at((width + gap) * x, (height + gap) * y), width, height) for y, x in places]


def pack(
    room: Box, count: int, largest: float, pitch: float = 1.14, centred: bool = False
) -> tuple[list[Point], float]:
    """Centres for so many dice, and the longest side at which they all fit."""

    def step_in(rows: int) -> float:
        return min(largest * pitch, room.w / math.ceil(count / rows), room.h / rows)

    if not count:
        return [], largest
    rows = max(range(1, min(count, 4) + 1), key=lambda rows: step_in(rows) * ROW_PENALTY**rows)
    step, columns = step_in(rows), math.ceil(count / rows)
    top, centres = room.centre[1] - step * (rows - 1) / 2, []
    for row, column in (divmod(index, columns) for index in range(count)):
        indent = (room.w - step * min(columns, count - row * columns)) / 2 if centred else 0
        centres.append((room.x + indent + step * (column + 0.5), top + step * row))
    return centres, round(step / pitch)
