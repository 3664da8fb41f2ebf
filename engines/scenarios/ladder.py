"""A game's four rivals, and the measured rating of every computer seat."""

from functools import cache
from typing import NamedTuple

from msgspec import Struct

from engines.ai.styles import find_style
from engines.core.seats import Seat
from engines.core.styles import PLAIN, Style
from engines.scenarios.files import folder_of, read

RATING_SCALE = 400
"""A gap of so many points is odds of ten to one, as in chess."""


class Rating(Struct, frozen=True, array_like=True):
    mean: float
    deviation: float


class Ratings(Struct, frozen=True):
    """What `training.ratings` writes."""

    games: int
    budget: int
    seats: dict[str, Rating]
    """By `LEVEL:STYLE`."""


class Ladder(Struct, frozen=True, forbid_unknown_fields=True):
    players: int
    """A seat beyond the player's and the rival's plays plainly, at the rival's level."""
    rivals: tuple[str, ...]
    """Each as `LEVEL:STYLE`, the weakest first."""


class Rival(NamedTuple):
    level: str
    style: Style
    rating: Rating

    @property
    def seat(self) -> str:
        return f"{self.level}:{self.style.id}"

    def is_in(self, seat: Seat) -> bool:
        return (seat.player, seat.style) == (self.level, self.style.id)


@cache
def ladder_of(game: str) -> Ladder:
    return read(folder_of(game) / "ladder.toml", Ladder)


@cache
def ratings_of(game: str) -> Ratings:
    return read(folder_of(game) / "ratings.json", Ratings)


def rivals_of(game: str) -> list[Rival]:
    return [
        Rival(level, find_style(game, style), ratings_of(game).seats[f"{level}:{style}"])
        for level, style in (seat.split(":") for seat in ladder_of(game).rivals)
    ]


def rating_of(game: str, seat: Seat) -> Rating:
    """A style that the level does not heed, or that is unknown, counts as plain."""
    seats = ratings_of(game).seats
    return seats.get(f"{seat.player}:{seat.style}") or seats[f"{seat.player}:{PLAIN.id}"]
