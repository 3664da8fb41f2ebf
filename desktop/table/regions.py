"""The room that a table has, and how a game shares it out."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Self

from desktop.table.geometry import Box, Size

SMALLEST_ROOM: Size = 1920, 950
"""In the units of `theme`: a 1920x1080 window less its ribbon and prompt."""
LARGEST_ROOM: Size = 2700, 1400


def room_for(pixels: Size) -> Size:
    """The room in a view of this shape: the smallest, made wider or taller until it fills it."""
    shape = max(1, pixels[0]) / max(1, pixels[1])
    width, height = SMALLEST_ROOM
    return (
        round(min(LARGEST_ROOM[0], max(width, height * shape))),
        round(min(LARGEST_ROOM[1], max(height, width / shape))),
    )


@dataclass(frozen=True)
class Regions(ABC):
    """Where each part of a table lies. A game adds a field for each of its own."""

    table: Box
    """All that the camera shows."""
    mat: Box
    """Of the seat that is shown."""
    panels: tuple[Box, ...]
    """Of its rivals, clockwise."""

    @classmethod
    @abstractmethod
    def of(cls, table: Box, seats: int) -> Self:
        """Share out a table of any size from `SMALLEST_ROOM` to `LARGEST_ROOM`."""

    @property
    def named(self) -> dict[str, Box]:
        """By the names of their fields, for tips to point at."""
        return {name: box for name, box in vars(self).items() if isinstance(box, Box)}
