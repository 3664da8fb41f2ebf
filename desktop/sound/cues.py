"""What there is to hear. Each game has its own clips of the cues that it uses."""

from enum import StrEnum, auto


class Cue(StrEnum):
    """In order of importance: of several that fall together, the first is played."""

    ENDING = auto()
    REFUSAL = auto()
    TURN = auto()
    STORM = auto()
    DEAL = auto()
    DICE = auto()
    COINS = auto()
    CARD = auto()
    PIECE = auto()


SIGNALS = frozenset((Cue.ENDING, Cue.REFUSAL, Cue.TURN))
"""The cues that speak to the player. The others are the sounds of things on the table."""
IN_EVERY_GAME = SIGNALS | {Cue.PIECE}
