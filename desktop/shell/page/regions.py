"""Where the parts of a game's page go."""

from typing import NamedTuple

from desktop.shell.widgets.room import Room
from desktop.table.geometry import Box

HEADING = 60
"""The height of the strip at the top of a panel."""


class Regions(NamedTuple):
    header: Box
    shelf: Box
    play: Box
    daily: Box
    lessons: Box
    choices: Box
    """The challenges, the campaign or the past games."""
    rivals: Box


def regions(room: Room) -> Regions:
    gap, margin = room.across(12, 20), room.across(16, 36)
    page = room.whole.inset(margin, 0)
    header, body, _ = page.rows(room.down(70, 96), ..., room.down(12, 26))
    sides = max(0, room.width - 1920) * 0.15
    widths = room.across(304, 390) + sides, ..., room.across(350, 410) + sides
    left, middle, rivals = body.columns(*widths, gap=gap)
    shelf, play, daily = left.rows(..., 144, room.down(266, 290), gap=gap)
    lessons, choices = middle.rows(max(room.down(222, 300), body.h * 0.3), ..., gap=gap)
    return Regions(header, shelf, play, daily, lessons, choices, rivals)


def parts_of(panel: Box) -> tuple[Box, Box]:
    """A panel's heading and its content."""
    heading, content, _ = panel.inset(14, 0).rows(HEADING, ..., 14)
    return heading.inset(4, 7), content
