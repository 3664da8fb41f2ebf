"""A family's whole plan for its business, and what that plan should bring."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.moves import Move
from engines.core.table import Question
from engines.john_company.ai import choices
from engines.john_company.ai.phases import parliament, shipping
from engines.john_company.ai.phases.budget import budget_of
from engines.john_company.ai.valuation.gains import NOTHING, Gains
from engines.john_company.ai.valuation.outlook import Outlook
from engines.john_company.common import ledger, sales
from engines.john_company.common.rehearsal import Rehearsal
from engines.john_company.rules.deals import plans
from engines.john_company.vocabulary import Prompt, Verb, is_consent

BUDGETING = (Prompt.ALLOCATE, Prompt.BORROW)
ADDITIVE = (Prompt.DIRECT, Prompt.SHIPPING, Prompt.MILITARY, Prompt.ASSIGN)
"""Here a move is appraised by itself. Elsewhere its appraisal includes the best way to go on."""


class Course(NamedTuple):
    moves: tuple[Move, ...]
    gains: Gains


def course(outlook: Outlook, window: Question, opening: Sequence[Move] = ()) -> Course | None:
    """The decider's plan if it begins with these moves. None if they cannot be appraised."""
    if window.prompt.kind in BUDGETING:
        return Course(*budget_of(outlook, window.seat).plan(opening))
    family, kind, first = window.seat, window.prompt.kind, outlook
    table, question, moves, gains = None, window, list[Move](), NOTHING
    while len(moves) < plans.LONGEST:
        if not (appraisal := choices.appraise(outlook, question)):
            return None
        best = choices.best(outlook, question, appraisal)
        move = opening[len(moves)] if len(moves) < len(opening) else best
        if move.verb == Verb.LAUNCH:
            gains += shipping.launched(outlook, move)
        elif move in appraisal:
            gains += appraisal[move] - (
                NOTHING if kind in ADDITIVE or not moves else appraisal[best]
            )
        elif kind != Prompt.VOTE:
            return None
        moves.append(move)
        if kind not in sales.PLANNED or kind in (Prompt.HIRE, Prompt.DIVIDENDS) or is_consent(kind):
            break
        table = table or Rehearsal(outlook.state, outlook.box)
        ledger.judge(table, family, question.prompt, move)
        if (following := plans.perform(table, family, move)) is None:
            break
        question, outlook = following, outlook.at(table.state)
    if kind == Prompt.VOTE:
        gains = parliament.ballot(first, window, moves)
    return Course(tuple(moves), gains)


def refuses(outlook: Outlook, window: Question) -> bool:
    appraisal = choices.appraise(outlook, window)
    return not appraisal or choices.best(outlook, window, appraisal).verb == Verb.NO


def is_worth_announcing(outlook: Outlook, window: Question) -> bool:
    """Whether the family is about to do something, or to pass up an office's whole turn.

    A consent is announced only if it would be refused, so that whoever asks can bid for it.
    """
    kind = window.prompt.kind
    if is_consent(kind):
        return window.prompt.facts["asker"] in range(outlook.state.seats) and refuses(
            outlook, window
        )
    has_rolled = kind in (Prompt.DIRECT, Prompt.COMMAND) and outlook.state.check is not None
    if not has_rolled and kind not in (Prompt.PRESIDE, Prompt.SELECT_LAW, Prompt.VOTE):
        return True
    appraisal = choices.appraise(outlook, window)
    could_trade = any(move.verb == Verb.TRADE for move in window.moves)
    idle = (Verb.CALL_ON,) if could_trade else (Verb.FINISH, Verb.CALL_ON, Verb.DRAW)
    return bool(appraisal) and choices.best(outlook, window, appraisal).verb not in idle
