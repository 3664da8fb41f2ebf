"""What a move is expected to bring to each family and to the Company."""

from __future__ import annotations

from itertools import starmap, zip_longest
from operator import add, sub
from typing import TypeAlias

from msgspec import Struct

from engines.core.moves import Move


class Gains(Struct, frozen=True, gc=False):
    points: tuple[float, ...] = ()
    """The points gained by each family. Those left off the end gain nothing."""
    company: float = 0.0
    """The Company's gain, in pounds."""

    def __add__(self, other: Gains) -> Gains:
        pairs = zip_longest(self.points, other.points, fillvalue=0.0)
        return Gains(tuple(starmap(add, pairs)), self.company + other.company)

    def __mul__(self, factor: float) -> Gains:
        return Gains(tuple([it * factor for it in self.points]), self.company * factor)

    def __sub__(self, other: Gains) -> Gains:
        pairs = zip_longest(self.points, other.points, fillvalue=0.0)
        return Gains(tuple(starmap(sub, pairs)), self.company - other.company)

    def of(self, family: int) -> float:
        return self.points[family] if family < len(self.points) else 0.0


NOTHING = Gains()

Appraisal: TypeAlias = dict[Move, Gains]
"""A question's moves, each against the others. A move that is left out is never chosen."""


def points(family: int, amount: float) -> Gains:
    return Gains((*[0.0] * family, amount))


def company(pounds: float) -> Gains:
    return Gains((), pounds)
