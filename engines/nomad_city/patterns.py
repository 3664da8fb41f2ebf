"""The City board's grid, and where a City Style's pattern fits on it."""

from collections.abc import Iterator, Sequence
from enum import auto
from typing import Annotated, TypeAlias

from msgspec import Meta

from engines.core.components import Sourced
from engines.core.fields import about
from engines.core.moves import IdEnum


class Colour(IdEnum):
    BLUE = auto()
    YELLOW = auto()
    RED = auto()
    MULTI = auto()


HUES = {Colour.BLUE: 1, Colour.YELLOW: 2, Colour.RED: 4, Colour.MULTI: 7}
"""A bit for each colour that a facility counts as. An empty or used cell has none."""

LONGEST_SIDE = 6

Pattern: TypeAlias = tuple[tuple[tuple[Colour, ...], ...], ...]
Fit: TypeAlias = tuple[tuple[int, int], ...]
"""A pattern laid on the grid: each of its cells in order, with the hues that the cell takes."""


class Grid(Sourced, frozen=True, kw_only=True):
    rows: Annotated[int, Meta(ge=1, le=LONGEST_SIDE)]
    columns: Annotated[int, Meta(ge=1, le=LONGEST_SIDE)]
    tower: Annotated[str, about("The facility that every city starts with.", among="facilities")]
    tower_cell: Annotated[
        int,
        about("Counted in rows, from 0 at the top left.", title="Tower's space", is_drawn=True),
    ]

    @property
    def cells(self) -> range:
        return range(self.rows * self.columns)

    def beside(self, cell: int) -> list[int]:
        row, column = divmod(cell, self.columns)
        steps = ((row - 1, column), (row, column - 1), (row, column + 1), (row + 1, column))
        return [
            r * self.columns + c for r, c in steps if 0 <= r < self.rows and 0 <= c < self.columns
        ]

    def fits(self, pattern: Pattern) -> tuple[Fit, ...]:
        """Every way to lay the pattern: turned, but never mirrored."""
        found: list[Fit] = []
        for _ in range(4):
            found += self._slid(pattern)
            pattern = tuple(zip(*reversed(pattern), strict=True))
        return tuple(sorted(set(found)))

    def _slid(self, pattern: Pattern) -> Iterator[Fit]:
        for top in range(self.rows - len(pattern) + 1):
            for left in range(self.columns - len(pattern[0]) + 1):
                yield tuple(
                    ((top + r) * self.columns + left + c, _hues(colours))
                    for r, row in enumerate(pattern)
                    for c, colours in enumerate(row)
                    if colours
                )


def _hues(colours: tuple[Colour, ...]) -> int:
    hues = 0
    for colour in colours:
        hues |= HUES[colour]
    return hues


def matches(fits: Sequence[Fit], hues: Sequence[int]) -> tuple[tuple[int, ...], ...]:
    """Each set of cells that meets the pattern, given the hues of the city's unused facilities."""
    found: dict[tuple[int, ...], None] = {}
    for fit in fits:
        for cell, wanted in fit:
            if not hues[cell] & wanted:
                break
        else:
            found[tuple(cell for cell, _ in fit)] = None
    return tuple(found)
