"""Where an action ends: with an office's business, a family's turn or one say in a deal."""

from collections.abc import Sequence
from typing import TypeAlias

from engines.ai.coach.actions import Action
from engines.core.moves import PASS, Move
from engines.core.position import Position
from engines.john_company.ai.planning import BUDGETING
from engines.john_company.components import Components
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.mechanics.asking import FINISH
from engines.john_company.state import State
from engines.john_company.vocabulary import Prompt, Verb
from engines.john_company.wording import JohnCompanyWording

At: TypeAlias = Position[State, Components]
Business: TypeAlias = Action[State, Components]
Words: TypeAlias = JohnCompanyWording

RETIRING = (Prompt.RETIRE, FirmPrompt.SPECIAL_RETIREMENT)
FAMILY_TURN = (Prompt.FAMILY_ACTION, Prompt.SECOND_ACTION, Prompt.EXTRA_WRITER, Prompt.EXTRA_ACTION)
TOGETHER: tuple[tuple[str, ...], ...] = (
    BUDGETING,
    (*RETIRING, Prompt.RECALL),
    (*FAMILY_TURN, Prompt.RECALL),
    (Prompt.DIRECT,),
    (Prompt.SHIPPING,),
    (Prompt.MILITARY, Prompt.ASSIGN),
    (Prompt.PRESIDE, Prompt.SPEND),
    (Prompt.COMMAND, Prompt.MUSTER),
    (Prompt.FILL,),
    (Prompt.GOVERN_RESULT, Prompt.PLACE_UNREST),
    (Prompt.SELECT_LAW, Prompt.REVIVE_LAW, Prompt.POLICY, Prompt.ACCUSE),
    (Prompt.VOTE,),
    (Prompt.REQUISITION_SHIPS,),
    (Prompt.REQUISITION_TROOPS,),
    (Prompt.SHORT_OF_TAX,),
    (Prompt.SHORT_OF_UPKEEP,),
    (FirmPrompt.FIRM_FILL,),
)
"""The questions that make up one piece of business."""
DETAILS = (
    *(Prompt.TERMS, Prompt.TERM, Prompt.REPLY, Prompt.ANNOUNCE),
    *(Prompt.SCANDAL, Prompt.BEND_AN_EAR, Prompt.LEAD_ELEPHANT),
)
"""The questions that only spell out a deal, a plan or a blackmail card."""
FILLING = (Prompt.FILL, FirmPrompt.FIRM_FILL)
UNORDERED = (
    *(*RETIRING, Prompt.DIRECT, Prompt.GOVERN_RESULT, Prompt.SHORT_OF_TAX, Prompt.SHORT_OF_UPKEEP),
    *(Prompt.REQUISITION_SHIPS, Prompt.REQUISITION_TROOPS),
)
LAST_WORDS = (Verb.OFFER, Verb.ACCEPT, Verb.DECLINE, Verb.WITHDRAW)


def is_in_any_order(at_hand: str, moves: Sequence[Move]) -> bool:
    """Whether the same moves in another order would come to the same."""
    is_repeated = at_hand in FAMILY_TURN and len({it.verb for it in moves} - {PASS.verb}) == 1
    return len(moves) > 1 and (at_hand in UNORDERED or is_repeated)


def is_whole(start: At, now: At, moves: Sequence[Move]) -> bool:
    assert start.question is not None and now.question is not None
    first, following = start.question.prompt.kind, now.question.prompt.kind
    if moves[-1] == FINISH or moves[-1].verb in LAST_WORDS:
        return True
    if following in DETAILS:
        # An aside in the midst of other business begins an action of its own.
        return len(moves) > 1 and moves[-1].aside_of is not None
    if now.state.task != start.state.task or any(it.aside_of is not None for it in moves):
        return True
    return not any(first in kinds and following in kinds for kinds in TOGETHER)
