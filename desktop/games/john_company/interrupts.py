"""When the computer families wait, so that the people at the screen can interrupt."""

from desktop.games.john_company.sketch import CompanySketch
from desktop.table.layout import Gesture
from engines.john_company import pieces
from engines.john_company.vocabulary import Verb

WAIVED = "waived"
"""In the draft: how long the log was when a shared pause was last let go."""


def hold_play(sketch: CompanySketch) -> str:
    """Why a computer's decision waits, or nothing if it need not."""
    sight = sketch.sight
    if sight.prompt is not None or sight.event is not None or sketch.board.deal is not None:
        return ""
    if sketch.asides and sketch.sheet in map(pieces.family, sketch.humans):
        return "Play waits while you deal, call in a promise or play blackmail."
    if sketch.board.moment is None or sight.draft.get(WAIVED) == len(sight.log):
        return ""
    if not _might_react(sketch):
        return ""
    sketch.gestures.append(Gesture("Continue", draft={WAIVED: len(sight.log)}, primary=True))
    return "Blackmail could be played now. Press Interrupt on your panel, or continue."


def _might_react(sketch: CompanySketch) -> bool:
    """Among several people this may rest only on what all of them can see."""
    if len(sketch.humans) == 1:
        return any(move.verb == Verb.PLAY for move in sketch.asides)
    return any(sketch.view.families[family].facedown for family in sketch.humans)
