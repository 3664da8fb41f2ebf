"""The kinds of event at which each cue is heard."""

from desktop.sound.cues import Cue
from desktop.table.presenter import Sounds
from engines.nomad_city.vocabulary import Happened

SOUNDS: Sounds = {
    Cue.CARD: (
        Happened.SELECTED,
        Happened.REVEALED,
        Happened.EXPLORED,
        Happened.BOUGHT,
        Happened.DEALT,
        Happened.BURIED,
        Happened.SHUFFLED,
        Happened.DECLARED,
        Happened.TOOK_BACK,
        Happened.DREW_OPERATORS,
        Happened.RECRUITED,
        Happened.RETRIEVED,
    ),
    Cue.COINS: (
        Happened.SOLD,
        Happened.TOLL_TO_BANK,
        Happened.TOLL_TO_RIVAL,
        Happened.TOLLS_RECEIVED,
    ),
    Cue.PIECE: (
        Happened.SETTLED,
        Happened.PLACED,
        Happened.MOVED,
        Happened.DISPLACED,
        Happened.REMOVED,
        Happened.WITHDREW,
        Happened.DROVE,
        Happened.BUILT,
        Happened.COLLECTED,
        Happened.GAINED,
        Happened.ADVANCED,
    ),
}
