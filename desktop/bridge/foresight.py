"""Forecasts and previews, from no more than the people at the screen may know."""

from collections.abc import Sequence
from typing import NamedTuple

from engines import Match, Move
from engines.core import internals
from engines.core.consequence import Consequence, consequence
from engines.core.standings import Standings, final_standings, standings


class Foresight(NamedTuple):
    knower: int | None
    """The seat whose secrets may count, or None."""
    viewer: int | None = None
    shows_rivals: bool = True

    def standings(self, match: Match, before_step: bool = False) -> Standings:
        source = internals.forecast_before_step if before_step else internals.forecast_of
        forecast, wording = source(match, self.knower), internals.setup_of(match).wording
        if (result := match.result) is not None:
            return final_standings(wording, forecast, result.winners)
        return standings(wording, forecast, self._hidden(len(forecast.totals)))

    def consequence(self, match: Match, moves: Sequence[Move]) -> Consequence | None:
        preview = internals.preview_of(match, moves, self.knower)
        if preview is None:
            return None
        hidden = self._replace(viewer=preview.seat)._hidden(len(preview.gains))
        return consequence(internals.setup_of(match).wording, preview, hidden)

    def _hidden(self, count: int) -> list[int]:
        return [] if self.shows_rivals else [seat for seat in range(count) if seat != self.viewer]
