"""The events in which a seat rolls dice."""

from engines.colony.dice import FACE
from engines.colony.vocabulary import Happened
from engines.core.events import Event

ROLLS = (
    Happened.ROLLED_TO_START,
    Happened.SCAVENGED,
    Happened.DISCARDED,
    Happened.REROLLED,
    Happened.ROLLED,
)


def faces_rolled(event: Event) -> list[int]:
    """The faces that an event rolled. A card's roll tells bare faces, and the others tell dice."""
    if event.kind not in ROLLS:
        return []
    rolled = event.facts["faces" if event.kind == Happened.ROLLED else "dice"]
    assert isinstance(rolled, tuple)
    return [FACE[die] if isinstance(die, str) else die for die in rolled]
