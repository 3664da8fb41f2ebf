"""The kinds of event at which each cue is heard."""

from desktop.sound.cues import Cue
from desktop.table.presenter import Sounds
from engines.colony.rolls import ROLLS
from engines.colony.vocabulary import Happened

SOUNDS: Sounds = {
    Cue.DICE: ROLLS,
    Cue.CARD: (
        Happened.PICKED,
        Happened.BUILT,
        Happened.UPGRADED,
        Happened.UPGRADED_FREE,
        Happened.ATTACKED,
        Happened.LOST_CARD,
    ),
    Cue.COINS: (Happened.GAINED_CHIPIS,),
    Cue.DEAL: (Happened.TRADED,),
    Cue.PIECE: (
        Happened.DRAFTED,
        Happened.GAINED,
        Happened.EXCHANGED,
        Happened.DEPOSITED,
        Happened.STOLE,
        Happened.SWINDLED,
        Happened.STOWED,
        Happened.STORED,
    ),
}
