"""Seating a policy that is not one of the app's levels."""

from typing import Any

import engines
from engines.ai.bots import Bot
from engines.ai.policy import Policy
from engines.arena import Series


def set_up(
    series: Series, number: int, policy: Policy[Any, Any]
) -> tuple[engines.Match, list[Bot], int]:
    """A game of the series in which the first entrant has this policy, and that entrant's seat."""
    match, bots = series.set_up(number)
    seat = series.seat_of(0, number)
    # The bot keeps its seed, so that its games can be compared with those of its level.
    bots[seat]._policies[series.game] = policy
    return match, bots, seat
