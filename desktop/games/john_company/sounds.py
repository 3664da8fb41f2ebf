"""The kinds of event at which each cue is heard."""

from desktop.sound.cues import Cue
from desktop.table.presenter import Sounds
from engines.john_company.crown.vocabulary import CrownEvent
from engines.john_company.firms.vocabulary import FirmEvent
from engines.john_company.vocabulary import Happened

SOUNDS: Sounds = {
    Cue.DICE: (
        Happened.STAYED,
        Happened.TIRED,
        Happened.PENSIONED,
        Happened.CHECKED,
        Happened.LOSSES,
        Happened.CALM,
        Happened.SHIP_SAFE,
        Happened.SHIP_FATIGUED,
        Happened.SHIP_SUNK,
    ),
    Cue.CARD: (
        Happened.DRAFTED,
        Happened.TOOK_CARD,
        Happened.TOOK_BLACKMAIL,
        Happened.MARRIED,
        Happened.DISPLAY_DEALT,
        Happened.EVENT,
        Happened.LAW_DRAWN,
        Happened.BLACKMAILED,
        Happened.BLAME_DRAWN,
        CrownEvent.AI_CARD,
    ),
    Cue.COINS: (
        Happened.RETIRED,
        Happened.PURCHASED,
        Happened.BORROWED,
        Happened.ALLOCATED,
        Happened.BONUS_EARNED,
        Happened.WRITERS_PAID,
        Happened.LOOTED,
        Happened.TAXED,
        Happened.BONUSES,
        Happened.EXPENSES,
        Happened.DIVIDENDS,
        Happened.SUBSIDISED,
        Happened.TAX_PAID,
        Happened.UPKEEP_PAID,
        Happened.PROMISE_PAID,
        FirmEvent.INVESTED,
        FirmEvent.FIRM_DIVIDENDS,
    ),
    Cue.DEAL: (Happened.DEAL_STRUCK, FirmEvent.MERGED),
    Cue.STORM: (Happened.STORMS,),
    Cue.PIECE: (
        Happened.WRITER_ENLISTED,
        Happened.OFFICER_ENLISTED,
        Happened.SHARE_SOUGHT,
        Happened.SHARE_CREATED,
        Happened.ELECTED,
        Happened.HIRED,
        Happened.TRANSFERRED,
        Happened.LAUNCHED,
        Happened.FILLED,
        Happened.DEPLOYED,
        Happened.ELEPHANT_MARCHED,
        Happened.TOWER_ROSE,
        CrownEvent.CUBES_PAID,
        CrownEvent.CUBES_EARNED,
        FirmEvent.FIRM_FITTED,
        FirmEvent.FIRM_FILLED,
    ),
}
