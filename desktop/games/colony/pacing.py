"""How long each event holds the table. Routine ones overlap, so that a turn is over quickly."""

from desktop.table.paint.theme import Timing
from engines.colony.rolls import ROLLS
from engines.colony.vocabulary import Happened
from engines.core.events import LogEntry

ROUTINE, BRIEF, NOTABLE, NEWS = 100, 200, 320, 620

BEATS: dict[str, int] = {
    **dict.fromkeys((Happened.TURN_BEGAN, Happened.DRAFTED, Happened.STORED), BRIEF),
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


def beat(event: LogEntry, is_own: bool) -> int:
    """Dice are given time to tumble. A person needs none to read what they have just done."""
    if event.kind in ROLLS:
        return max(Timing.ROLL, NEWS)
    length = BEATS.get(event.kind, NOTABLE)
    return min(length, Timing.MOVE) if is_own else length
