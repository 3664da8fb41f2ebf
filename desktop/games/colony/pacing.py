"""How long each event holds the table. Routine ones overlap, so that a turn is over quickly."""

from desktop.table.theme import Timing
from engines.colony.vocabulary import Happened
from engines.core.events import LogEntry

ROUTINE, NOTABLE, NEWS = 120, 400, 700

BEATS: dict[str, int] = {
    Happened.TURN_BEGAN: 250,
    Happened.DRAFTED: 280,
    Happened.STORED: 250,
    **dict.fromkeys(
        (
            Happened.STAKED,
            Happened.GAINED,
            Happened.GAINED_CHIPIS,
            Happened.REACTIVATED,
            Happened.DECAYED,
            Happened.DROPPED,
            Happened.STOWED,
        ),
        ROUTINE,
    ),
    **dict.fromkeys(
        (Happened.BUILT, Happened.OFFERED, Happened.STOLE, Happened.SWINDLED, Happened.SUMMARY),
        NEWS,
    ),
}
ROLLS = (
    Happened.ROLLED_TO_START,
    Happened.SCAVENGED,
    Happened.DISCARDED,
    Happened.REROLLED,
    Happened.ROLLED,
)
"""Events in which dice tumble, which they are given time to finish."""


def beat(event: LogEntry, is_own: bool) -> int:
    """A person needs no time to read what they have just done."""
    if event.kind in ROLLS:
        return Timing.ROLL + ROUTINE
    length = BEATS.get(event.kind, NOTABLE)
    return min(length, Timing.MOVE) if is_own else length
