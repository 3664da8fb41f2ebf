"""When the computer families wait, so that the people at the screen can interrupt."""

from desktop.games.john_company.sketch import OPEN, CompanySketch
from desktop.table.layout import Gesture
from engines.john_company import pieces
from engines.john_company.vocabulary import Verb

WAIVED = "waived"
"""In the draft: the window that was last let go."""
STEPPING = "stepping"
"""In the draft: play stops at every window, until somebody at the screen is asked something."""


def hold_play(sketch: CompanySketch) -> str:
    """Why a computer's decision waits, or nothing if it need not."""
    sight, board = sketch.sight, sketch.board
    if sight.prompt is not None or sight.event is not None or board.deal is not None:
        return ""
    if sketch.asides and sketch.sheet in map(pieces.family, sketch.humans):
        draft = {OPEN: None, STEPPING: True, WAIVED: None}
        sketch.gestures.append(Gesture("Go step by step", draft=draft))
        return f"Play waits for you before {matter(sketch)}."
    window = len(sight.log), board.task
    if sight.draft.get(WAIVED) == window:
        return ""
    go_on = Gesture("Continue", draft={WAIVED: window}, primary=True)
    if sketch.asides and sight.draft.get(STEPPING):
        sketch.gestures += [Gesture("Stop waiting", draft={STEPPING: False}), go_on]
        return f"You may deal before {matter(sketch)}."
    if any(might_react(sketch, family) for family in sketch.humans):
        sketch.gestures.append(go_on)
        return "Blackmail could be played now. Interrupt from your panel, or continue."
    return ""


def might_react(sketch: CompanySketch, family: int) -> bool:
    """At a shared pause. Among several people it may rest only on what all of them can see."""
    if sketch.board.moment is None or sketch.sight.event is not None:
        return False
    if len(sketch.humans) == 1:
        return any(move.verb == Verb.PLAY for move in sketch.asides)
    return bool(sketch.view.families[family].facedown)


def matter(sketch: CompanySketch) -> str:
    """What play waits before."""
    board, words = sketch.board, sketch.words
    if board.hiring is not None:
        return f"the {words.office(board.hiring.office)} is chosen"
    if board.operation is not None:
        return f"the next step ({words.office(board.operation.office)})"
    return f"the next decision ({words.phase(board.phase)})"
