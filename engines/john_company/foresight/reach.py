"""How far a preview goes: into which further steps, and past which of a rival's answers."""

from engines.core.moves import PASS, Move
from engines.core.table import Question
from engines.john_company.common import sales
from engines.john_company.crown.vocabulary import CrownPrompt
from engines.john_company.firms.vocabulary import FirmPrompt
from engines.john_company.mechanics.asking import NO, YES
from engines.john_company.names import Phase
from engines.john_company.state import State, Step
from engines.john_company.vocabulary import Prompt, Verb, is_consent

SEQUELS = {
    Step.PRESIDENCY: (Step.COMMANDER, Step.GOVERNOR),
    Step.OPEN_REVENUE: (Step.EXPENSES,),
    Step.EXPENSES: (Step.DIVIDENDS,),
    Step.VOTE: (Step.VOTE, Step.CLOSE_ROUND),
    Step.CLOSE_ROUND: (Step.RESOLVE, Step.CLOSE_SESSION),
}


def carries_on(state: State) -> bool:
    if not state.agenda:
        return state.phase is Phase.FINAL_SCORING
    if state.agenda[0] == state.task:
        return state.plan is not None and state.plan.is_binding
    # A family has had its chance to retire, as the forecast sees it, once the next task begins.
    return state.task.step is Step.RETIRE or state.agenda[0].step in SEQUELS.get(
        state.task.step, ()
    )


def assent(state: State, question: Question) -> Move | None:
    """None is assumed of a family that has announced its refusal."""
    kind = question.prompt.kind
    if is_consent(kind) and sales.planned(state, question.seat) == [NO]:
        return None
    if kind == Prompt.REPLY:
        return Move(Verb.ACCEPT)
    if kind in (FirmPrompt.RESCUE, CrownPrompt.BUY_CONSENT):
        ways = [move for move in question.moves if move != PASS]
        return ways[0] if len(ways) == 1 else None
    return YES if is_consent(kind) and YES in question.moves else None
