"""The kinds of event at which each cue is heard."""

from desktop.sound.cues import Cue
from desktop.table.presenter import Sounds
from engines.compania.vocabulary import Happened

SOUNDS: Sounds = {
    Cue.DICE: (
        Happened.ROLLED,
        Happened.REROLLED,
        Happened.SABOTEURS_CAME,
        Happened.SABOTEURS_MISSED,
        Happened.REVEALED,
    ),
    Cue.CARD: (
        Happened.KEPT,
        Happened.FOUNDED,
        Happened.SPONSOR_KEPT,
        Happened.DEVELOPED,
        Happened.BUILT,
        Happened.EXTENDED,
        Happened.DREW,
        Happened.DISCARDED,
        Happened.RESHUFFLED,
        Happened.SPONSOR_SHOWN,
    ),
    Cue.COINS: (
        Happened.EARNED,
        Happened.INVESTED,
        Happened.COMPENSATED,
        Happened.CUBES_SCORED,
        Happened.SPONSOR_PAID,
    ),
    Cue.PIECE: (
        Happened.ARRIVED,
        Happened.GAINED,
        Happened.PAID,
        Happened.REINFORCED,
        Happened.CUBES_WENT_HOME,
    ),
}
