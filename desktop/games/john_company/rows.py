"""Each of several things with its place: in a list, or as cards side by side."""

from collections.abc import Collection, Sequence
from typing import TypeVar

from desktop.table.geometry import Box, Size, spread

T = TypeVar("T")


def in_list(
    items: Collection[T], room: Box, tallest: float, columns: int = 1, gap: float = 5
) -> list[tuple[T, Box]]:
    """Place them from the top of the room, flatter than `tallest` if need be."""
    return list(zip(items, room.grid(len(items), columns, gap, (room.w, tallest)), strict=True))


def in_short_list(
    items: Sequence[T], room: Box, tallest: float, most: int
) -> list[tuple[Sequence[T], Box]]:
    """A row for each, except that the last of `most` rows takes all that are left."""
    rows = [items[at : at + 1 if at < most - 1 else None] for at in range(min(most, len(items)))]
    return in_list(rows, room, tallest)


def side_by_side(
    items: Collection[T], room: Box, size: Size, gap: float = 14, largest: float = 1
) -> list[tuple[T, Box]]:
    """Place them in the middle of the room, smaller than `size` if need be."""
    count = max(1, len(items))
    width, height = room.grid(count, count, gap / 2)[0].fit(size, largest).size
    xs = spread(len(items), room.x + width / 2, room.right - width / 2, width + gap)
    return [
        (it, Box.around((x, room.centre[1]), width, height))
        for it, x in zip(items, xs, strict=True)
    ]
