"""The pledges that fall due at a person's decision, and the warning on a move that breaks one."""

from dataclasses import replace

from desktop.games.john_company.faces.deals import Line, Remark
from desktop.games.john_company.lines import lay_beside_map
from desktop.games.john_company.sketch import CompanySketch
from desktop.games.john_company.tray.parts import lay_portrait
from desktop.table.layout import Gesture
from engines.core.moves import Move
from engines.core.wording import listed
from engines.john_company.common import ledger
from engines.john_company.state import Obligation
from engines.john_company.vocabulary import Prompt, Verb
from engines.john_company.wording.ledger import bare_pledge, record, remainder

CONSEQUENCE = "You may break it, but the Ledger will show that, and computer families retaliate."


def due(sketch: CompanySketch) -> list[Obligation]:
    seat, prompt = sketch.sight.seat, sketch.sight.prompt
    if seat is None or prompt is None:
        return []
    return [it for it in ledger.due_at(sketch.board, sketch.components, seat, prompt) if it.left]


def reminder(sketch: CompanySketch) -> str:
    """A sentence to follow the question."""
    takers = dict.fromkeys(sketch.words.name(it.to) for it in due(sketch))
    if not takers or sketch.sight.asks(Prompt.REPAY):
        return ""
    return f"Your pledge to {listed(takers)} is due."


def lay_pledges_due(sketch: CompanySketch) -> None:
    if sketch.sight.asks(Prompt.REPAY) or not (pledges := due(sketch)):
        return
    lines = []
    for owed in pledges:
        title = f"Your {bare_pledge(sketch.words, owed)}"
        left = [Remark(remainder(owed), -1)] if owed.left < owed.amount else []
        lines.append(Line(0, 0, title, sketch.emblem(owed.to), (*left, Remark(CONSEQUENCE))))
    lay_beside_map(sketch, "due", "Your word falls due", lines)


def lay_repayment(sketch: CompanySketch) -> None:
    debtor, creditor, owed = sketch.shown, sketch.sight.fact("to"), sketch.sight.fact("owed")
    cash = sketch.board.families[debtor].cash
    outcome = "Paying keeps your pledge." if cash >= owed else "Paying less breaks your pledge."
    text = (
        f"You owe {sketch.name(creditor)} £{owed}, and have £{cash}. {outcome}\n"
        f"{record(sketch.words, sketch.board, debtor)}"
    )
    lay_portrait(sketch, "A loan falls due", creditor, text)
    for move in sketch.answers(Verb.REPAY):
        sketch.offer(move)


def warn_of_breaches(sketch: CompanySketch) -> None:
    """However a move is made, it asks first if it would break a pledge."""
    if sketch.board.ledger:
        sketch.gestures = [_warned(sketch, it) for it in sketch.gestures]


def _warned(sketch: CompanySketch, gesture: Gesture) -> Gesture:
    is_answer = bool(gesture.moves) and gesture.moves[0].aside_of is None
    warning = breach_by(sketch, gesture.moves[0]) if is_answer else ""
    return replace(gesture, warning=warning, primary=False) if warning else gesture


def breach_by(sketch: CompanySketch, move: Move) -> str:
    """The warning for an answer to the open question, if it would break a pledge."""
    seat, prompt, words = sketch.sight.seat, sketch.sight.prompt, sketch.words
    if seat is None or prompt is None:
        return ""
    broken = ledger.broken_by(sketch.board, sketch.components, seat, prompt, move)
    pledges = listed(f"your {bare_pledge(words, it)}" for it in broken)
    return f"This breaks {pledges}." if broken else ""
