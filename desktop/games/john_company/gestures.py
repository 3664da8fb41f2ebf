"""The moves that are made on the board itself, and why a drop is refused."""

from dataclasses import replace

from desktop.games.john_company.places import DEBT
from desktop.games.john_company.sheets.deals.articles import EDITS
from desktop.games.john_company.sketch import MAP, OPEN, CompanySketch
from desktop.games.john_company.tray.choices import PEOPLE
from desktop.games.john_company.tray.parts import CHOSEN
from desktop.table.parts.sheets import SHEET_Z
from engines.core.moves import Move
from engines.john_company import ids
from engines.john_company.firms.vocabulary import FirmPrompt, FirmVerb
from engines.john_company.vocabulary import Prompt, Verb

DRAGS = (
    Verb.RETIRE,
    Verb.HIRE,
    Verb.TRANSFER,
    Verb.LAUNCH,
    Verb.ASSIGN,
    Verb.APPOINT,
    Verb.FILL,
    Verb.LEAD_ELEPHANT,
)
CLICKS_ON_TARGET = (
    Verb.RETIRE,
    Verb.FILL,
    Verb.OPEN_ORDER,
    Verb.TAX,
    Verb.RECRUIT,
    Verb.LAY_KEEL,
    Verb.BUILD_SHIP,
    Verb.STIR,
    Verb.FACE,
    Verb.LEAD_ELEPHANT,
)
CLICKS_ON_PIECE = (Verb.CALL_ON, Verb.ACCUSE, Verb.REQUISITION, Verb.FORFEIT)


def offer_on_board(sketch: CompanySketch) -> None:
    names = {piece.name for piece in sketch.pieces} - {""}
    for move in sketch.answers(*DRAGS):
        if {move.piece, move.target} <= names:
            sketch.offer(move, piece=move.piece, target=move.target)
    for move in sketch.answers(*CLICKS_ON_TARGET):
        if move.target in names:
            sketch.offer(move, piece=move.target)
    for move in sketch.answers(*CLICKS_ON_PIECE):
        if move.piece in names:
            sketch.offer(move, piece=move.piece)
    for move in sketch.answers(Verb.OPEN_CHINA):
        sketch.offer(move, piece=ids.office(sketch.view.company.ribbon[-1]))
    for move in sketch.answers(Verb.BORROW):
        sketch.offer(move, piece=DEBT, quiet=True)


def complete(sketch: CompanySketch) -> None:
    """Withdraw what a sheet hides, and see that no answer is left without a gesture."""
    for sheet in [it for it in sketch.pieces if it.covers and it.z >= SHEET_Z]:
        hidden = {it.name for it in sketch.pieces if it.z < sheet.z and sheet.box.holds(it.at)}
        hidden.discard("")
        sketch.gestures = [it for it in sketch.gestures if not {it.piece, it.target} & hidden]
        sketch.pieces = [replace(it, name="") if it.name in hidden else it for it in sketch.pieces]
    if sketch.sheet != sketch.due:
        sketch.offer_way_back("Back to the game", {OPEN: None})
        return
    if sketch.deal is not None:
        # The terms that are not in view are a page away.
        return
    reached = {
        it.draft.get(CHOSEN) or it.moves[0]
        for it in sketch.gestures
        if CHOSEN in it.draft or it.moves
    }
    rest = [move for move in sketch.moves if move not in reached]
    if rest:
        sketch.sight = replace(sketch.sight, moves=rest)
        sketch.offer_the_rest()


def close_sheet_on_moving(sketch: CompanySketch, on_sheet: set[str]) -> None:
    """A sheet that the player opened stays only for its own moves, and while terms are written."""
    if sketch.sheet in (MAP, sketch.due):
        return
    for index, gesture in enumerate(sketch.gestures):
        is_move = bool(gesture.moves) and gesture.moves[0].verb not in EDITS
        if is_move and not {gesture.piece, gesture.target} & on_sheet:
            sketch.gestures[index] = replace(gesture, draft={OPEN: None, **gesture.draft})


def why_not_drop(sketch: CompanySketch, piece: str, target: str) -> str:
    """The rules' own reason against the move that is most like what was tried."""
    kind = ids.kind_of
    for move in sketch.answers(*DRAGS, Verb.COMMIT):
        alike = kind(piece) == kind(move.piece) or {kind(piece), kind(move.piece)} <= set(PEOPLE)
        if alike and kind(target or move.target) == kind(move.target):
            amount = move.amount
            if move.verb == Verb.RETIRE and target:
                amount = sketch.components.prizes[ids.number_of(target)].cost
            return sketch.sight.why_not(Move(move.verb, piece, target or move.target, amount)) or ""
    if sketch.sight.asks(Prompt.RETIRE, FirmPrompt.SPECIAL_RETIREMENT) and kind(piece) == "prize":
        retiree = ids.PENSIONER if sketch.sight.asks(Prompt.RETIRE) else ids.MEMBER
        cost = sketch.components.prizes[ids.number_of(piece)].cost
        return sketch.sight.why_not(Move(Verb.RETIRE, retiree, piece, cost)) or ""
    if sketch.sight.asks(FirmPrompt.INVEST) and kind(piece) == kind(target) == "firm":
        return sketch.sight.why_not(Move(FirmVerb.MERGE, piece, target)) or ""
    if sketch.sight.asks(Prompt.COMMAND) and kind(piece) == "region":
        army = ids.army(sketch.board.task.subject)
        return sketch.sight.why_not(Move(Verb.DEPLOY, army, piece)) or ""
    return ""
