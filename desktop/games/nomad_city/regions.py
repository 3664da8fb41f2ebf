"""Where each part of the table lies."""

from desktop.table.geometry import Box

SIDEBAR = Box(16, 12, 286, 928)
RIVAL_HEIGHT = 128
CORPORATIONS = Box(16, 422, 286, 518)

BOARD = Box(314, 12, 958, 732)
MAP = BOARD.inset(7)
EVENT_DECKS = Box(MAP.right - 208, MAP.y + 10, 198, 48)
STANDING_ORDER = Box(MAP.x + 10, MAP.y + 10, 258, 40)
REGION_STRIP = Box(MAP.x + 8, MAP.bottom - 44, 650, 38)

MAT = Box(314, 756, 396, 184)
HAND = Box(720, 756, 552, 184)
TRAY = Box(717, 749, 558, 194)
"""Small choices are laid over the hand, where they hide nothing that is public."""
PRIVATE_FROM = 620

MARKET = Box(1286, 8, 618, 424)
DECK = MARKET.right - 40, MARKET.y + 14
CITY = Box(1286, 440, 302, 500)
STYLES = Box(1600, 440, 304, 500)

HEADING = 34


def rival(index: int) -> Box:
    return SIDEBAR._replace(y=SIDEBAR.y + index * (RIVAL_HEIGHT + 8), h=RIVAL_HEIGHT)


def heading(region: Box) -> Box:
    return region._replace(h=HEADING - 6)


def body(region: Box) -> Box:
    return region._replace(y=region.y + HEADING, h=region.h - HEADING)


def grid(room: Box, index: int, columns: int, rows: int, gap: float) -> Box:
    """One of the equal cells that fill the room, counted in rows."""
    row, column = divmod(index, columns)
    width, height = (room.w + gap) / columns, (room.h + gap) / rows
    return Box(*room.at(width * column, height * row), width - gap, height - gap)
