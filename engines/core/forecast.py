"""The final score as things stand."""

from collections.abc import Iterable
from typing import TypeAlias

from msgspec import Struct

from engines.core.events import Note

Sheets: TypeAlias = tuple[dict[str, int], ...]
"""Named amounts for each seat, and then for any automaton."""
Ranges: TypeAlias = tuple[tuple[int, int], ...]

ENDED_NOW = "ended_now"
"""The one case of a game that can end in only one way."""


class Forecast(Struct, frozen=True):
    cases: dict[str, Sheets]
    """The score sheets for each way in which the game can end. The first is how it stands."""
    ranges: dict[str, Ranges] = {}
    """For each case in which a roll is left out, the least and most that it may add to a score."""
    target: int | None = None
    """The score to beat in a solo game."""
    income: Note | None = None
    """What a round brings in a solo game."""
    remarks: tuple[Note, ...] = ()
    """What the figures assume or leave out, such as a rival's hidden cards."""
    alerts: tuple[Note, ...] = ()
    """Warnings that a great event is near."""

    @property
    def totals(self) -> tuple[int, ...]:
        return totals_of(next(iter(self.cases.values())))


def totals_of(sheets: Iterable[dict[str, int]]) -> tuple[int, ...]:
    return tuple(sum(sheet.values()) for sheet in sheets)
