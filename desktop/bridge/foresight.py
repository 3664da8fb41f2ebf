"""Forecasts and previews, from no more than the people at the screen may know."""

from collections.abc import Sequence
from typing import NamedTuple

from engines import Match, Move
from engines.core import internals
from engines.core.standings import Consequence, Standings, consequence, standings


class Foresight(NamedTuple):
    knower: int | None
    """The seat whose secrets may count, or None."""
    viewer: int | None = None
    shows_rivals: bool = True

    def standings(self, match: Match) -> Standings:
        forecast = internals.forecast_of(match, self.knower)
        hidden = () if match.result is not None else self._hidden(len(forecast.totals))
        return standings(internals.setup_of(match).wording, forecast, hidden)

    def consequence(self, match: Match, moves: Sequence[Move]) -> Consequence | None:
        preview = internals.preview_of(match, moves, self.knower)
        if preview is None:
            return None
        hidden = self._replace(viewer=preview.seat)._hidden(len(preview.gains))
        return consequence(internals.setup_of(match).wording, preview, hidden)

    def _hidden(self, count: int) -> list[int]:
        return [] if self.shows_rivals else [seat for seat in range(count) if seat != self.viewer]
