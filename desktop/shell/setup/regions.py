"""Where the parts of the new-game screen go."""

from typing import NamedTuple

from desktop.shell.library import boxes
from desktop.shell.library.boxes import FACE, SPINE
from desktop.shell.widgets import scenery
from desktop.shell.widgets.room import Room
from desktop.table.geometry import Box

SEATS, OPTIONS, LEFT_COLUMN = (860, 580), (420, 380), 280
"""The least of each: the seats hold the longest names, and the options the longest choices."""
NOTE_AREA = 46_000
"""What the words of the note about the components cover, in square units."""


class Regions(NamedTuple):
    shelf: Box
    note: Box
    lid: Box | None
    """None if there is no room for the game's box."""
    seats: Box
    options: Box
    foot: Box


def regions(room: Room) -> Regions:
    """The box under its note, and then the seats and the options: side by side, or stacked."""
    gap, depth = room.across(16, 24), room.down(96, 163)
    shelf = Box(0, room.height - scenery.LIP - depth, room.width, depth)
    wall = room.body._replace(h=shelf.y - room.down(10, 24) - room.body.y)
    spare = wall.w - SEATS[0] - OPTIONS[0] - 2 * gap
    is_stacked = wall.h >= SEATS[1] + gap + OPTIONS[1]
    if is_stacked:
        left = min(wall.w - SEATS[0] - gap, wall.w * 0.34)
    else:
        left = min(spare, 360 + spare * 0.15) if spare >= LEFT_COLUMN else 0
    panels = wall.columns(left, ..., gap=gap)[1] if left else wall
    if is_stacked:
        height = SEATS[1] + (panels.h - SEATS[1] - gap - OPTIONS[1]) * 0.5
        seats, options = panels.rows(min(height, SEATS[1] * 1.3), ..., gap=gap)
    else:
        width = SEATS[0] + (panels.w - SEATS[0] - gap - OPTIONS[0]) * 0.3
        seats, options = panels.columns(width, ..., gap=gap)
    foot = panels._replace(y=shelf.y + 6, h=depth - 12)
    if not left:
        # The note goes between the sign and the top buttons.
        note = Box(wall.x + 450, room.header.centre[1] - 44, wall.w - 760, 86)
        return Regions(shelf, note, None, seats, options, foot)
    note = wall._replace(w=left, h=56 + NOTE_AREA / left)
    floor = shelf.y + room.down(16, 22)
    scale = min(left / (SPINE + FACE.w + 6), (floor - note.bottom - gap) / FACE.h)
    return Regions(shelf, note, boxes.standing(note.centre[0], floor, scale), seats, options, foot)
