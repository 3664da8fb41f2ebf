"""What sets a beginner apart from a practised player. Neither ever picks a move at random."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Style:
    foresight: float
    """How much of a card's future income it counts. A beginner grabs points too early."""
    thrift: float
    """How much it cares to save up for a particular card."""
    exchanges: int
    """The most that it strings together for one purchase."""
    discards: bool
    """Whether it can bear to give up a card for dice."""
    wary: bool
    """Whether it keeps its wits out of turn, and minds who is ahead and what a trade gives them."""
    hoarding: float = 1.0
    """How dear it holds a die that it keeps."""
    attachment: float = 1.0
    """How dear it holds a card that it might discard."""


EXPERT = Style(foresight=0.7, thrift=0.5, exchanges=4, discards=True, wary=True)
BEGINNER = Style(foresight=0.2, thrift=0.2, exchanges=1, discards=False, wary=False)
