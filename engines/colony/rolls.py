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
    """A roll for a card tells its bare faces; the others tell the resources that came up."""
    if event.kind not in ROLLS:
        return []
    rolled = event.facts["faces" if event.kind == Happened.ROLLED else "dice"]
    assert isinstance(rolled, tuple)
    return [FACE[die] if isinstance(die, str) else die for die in rolled]
