"""The kinds of event at which each cue is heard."""

from desktop.sound.cues import Cue
from desktop.table.presenter import Sounds
from engines.pampero.vocabulary import Happened

SOUNDS: Sounds = {
    Cue.CARD: (
        Happened.PLAYED,
        Happened.RETRIEVED_ALL,
        Happened.TOOK_BACK,
        Happened.HIRED,
        Happened.BONUS_TAKEN,
        Happened.CONNECTION_WON,
    ),
    Cue.COINS: (
        Happened.PAID,
        Happened.PAID_RIVAL,
        Happened.EARNED,
        Happened.EXPORTED,
        Happened.BORROWED,
        Happened.REPAID,
        Happened.SCORED,
        Happened.MAJORITY_WON,
        Happened.SPECIALIST_SCORED,
        Happened.BONUS_SCORED,
    ),
    Cue.DEAL: (Happened.FULFILLED,),
    Cue.PIECE: (
        Happened.BUILT,
        Happened.BULLDOZER_ADDED,
        Happened.BULLDOZER_MOVED,
        Happened.CONNECTED,
        Happened.PRODUCED,
        Happened.TIME_PASSED,
    ),
}
