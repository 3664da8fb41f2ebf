"""Dice, and the marks that go on them."""

import math
from dataclasses import dataclass

from desktop.table.geometry import Box, Size
from desktop.table.layout import Face
from desktop.table.paint import theme
from desktop.table.paint.canvas import Canvas
from desktop.table.parts.faces import Die, Sized
from engines.colony.dice import FACE, is_stable

SIDE = 58
ROW_PENALTY = 0.85
"""Dice shrink a little before they start another row."""
IVORY, FROST, DEEP_BLUE, AMBER = "#F7F0DC", "#A9D6F4", "#143A66", "#F0A838"
RESOURCE_ICONS = {
    face: f"colony/icons/{name}"
    for face, name in enumerate(
        ("scrap_metal", "gmo", "protein", "polymer_fabric", "fiber", "uranium"), start=1
    )
}


@dataclass(frozen=True)
class Label(Face):
    """The resource that a face stands for, at the corner of a die."""

    face: int

    @property
    def size(self) -> Size:
        return 28, 28

    def paint(self, canvas: Canvas) -> None:
        canvas.disc(self.box.centre, 13.5, theme.CREAM, theme.CARDBOARD, 1.2)
        canvas.icon(RESOURCE_ICONS[self.face], self.box.centre, 22)


def resource(die: str) -> Die:
    if is_stable(die):
        return Die(FACE[die], IVORY, theme.INK, SIDE)
    return Die(FACE[die], FROST, DEEP_BLUE, SIDE, ringed=True)


def counter(value: int) -> Die:
    """A die that is no resource: a tracker, or the roll for an attack."""
    return Die(value, AMBER, theme.INK, SIDE)


def dice_spots(
    room: Box, count: int, largest: float, pitch: float = 1.14, centred: bool = False
) -> list[Box]:
    """Places for so many dice, as large as will all fit."""

    def step_in(rows: int) -> float:
        return min(largest * pitch, room.w / math.ceil(count / rows), room.h / rows)

    if not count:
        return []
    rows = max(range(1, min(count, 4) + 1), key=lambda rows: step_in(rows) * ROW_PENALTY**rows)
    step, columns = step_in(rows), math.ceil(count / rows)
    top, spots = room.centre[1] - step * (rows - 1) / 2, []
    for row, column in (divmod(index, columns) for index in range(count)):
        indent = (room.w - step * min(columns, count - row * columns)) / 2 if centred else 0
        centre = room.x + indent + step * (column + 0.5), top + step * row
        spots.append(Box.around(centre, round(step / pitch)))
    return spots


@dataclass(frozen=True)
class Mark(Sized):
    """On a die that is about to be paid, or lost."""

    lost: bool = False

    def paint(self, canvas: Canvas) -> None:
        colour = theme.REFUSED if self.lost else theme.BRASS_LIGHT
        canvas.box(self.box.inset(-3), self.width * 0.26, None, colour, 3.5)
        canvas.disc((1, 1), 11, colour, theme.NIGHT, 1.5)
        icon, tint = ("close", theme.CREAM) if self.lost else ("check", theme.INK)
        canvas.icon(f"icons/{icon}", (1, 1), 15, tint)
