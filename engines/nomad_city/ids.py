"""How moves spell the things on the table that have no id in the component set."""

from collections.abc import Iterable
from functools import lru_cache

SUPPLY = "supply"
"""A marker from the deciding player's supply."""
CITY = "city"
"""The deciding player's mobile city."""
FACE_DOWN = "character"
"""The deciding player's face-down Character."""


def marker_id(place: str, owner: int) -> str:
    """One of the owner's influence on a site or route. Two on one place are alike."""
    return f"{place}:{owner}"


def seat_id(seat: int) -> str:
    return f"seat:{seat}"


def cell_id(cell: int) -> str:
    """A space of the City board, counted in rows from 0 at the top left."""
    return f"cell:{cell}"


def cells_id(cells: Iterable[int]) -> str:
    return "cells:" + "+".join(map(str, sorted(cells)))


def part_id(card: str, part: str | int) -> str:
    """A side of a Character, an option of an event, or a level of a corporation or department."""
    return f"{card}:{part}"


@lru_cache(maxsize=1024)
def split(numbered: str) -> tuple[str, int]:
    """The name and the number in the id of a marker, a seat, a cell or a level."""
    name, _, number = numbered.rpartition(":")
    return name, int(number)


def number_in(numbered: str) -> int:
    return split(numbered)[1]


def cells_in(cells: str) -> tuple[int, ...]:
    return tuple(map(int, cells.removeprefix("cells:").split("+")))
