"""Plays a fork on by the heuristic policy, a turn at a time."""

from collections.abc import Sequence

from engines.colony.ai import dealing, turn
from engines.colony.ai.appraisal import Appraiser
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.params import Params
from engines.colony.ai.policy import ANSWERS
from engines.colony.ai.spelling import take_steps
from engines.colony.ai.victory import sure_win
from engines.colony.components import Components
from engines.colony.state import Phase, State
from engines.colony.vocabulary import FINISH, Prompt
from engines.core.runner import Runner

STRIKING_DISTANCE = 11
"""The points from the target beyond which a play-out does not search for a win."""


def turn_begins(state: State) -> bool:
    """Where a runner is to stop: the moment for which the evaluation is fitted."""
    return state.phase is Phase.SCAVENGE


def finish_turn(
    runner: Runner[State, Components], params: Params, appraisers: Sequence[Appraiser]
) -> None:
    """Answer for every seat, each with its appraiser, until the runner stops."""
    state, box = runner.state, runner.components
    while (question := runner.question) is not None:
        kind, seat = question.prompt.kind, question.seat
        outlook = Outlook(state, seat, params, appraisers[seat])
        if kind == Prompt.ACTIVATE:
            is_near = (outlook.target or 0) - outlook.colony.points <= STRIKING_DISTANCE
            win = sure_win(state, box) if is_near else None
            take_steps(runner, win or turn.next_steps(outlook, question.moves, 1))
        elif kind == Prompt.OFFER:
            for move in dealing.draft(outlook):
                runner.play(move)
        elif kind in ANSWERS:
            runner.play(ANSWERS[kind](outlook, question.moves))
        else:
            runner.play(FINISH if FINISH in question.moves else question.moves[0])
