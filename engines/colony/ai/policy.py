"""`easy` and `normal`: one policy with two sets of parameters."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TypeAlias

from engines.ai.policy import DecisionContext, Policy
from engines.ai.styles import Leanings
from engines.colony.ai import choices, dealing, turn
from engines.colony.ai.appraisal import Appraiser, appraiser_for, prospects
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.params import BEGINNER, EXPERT
from engines.colony.ai.planner import Planner
from engines.colony.ai.spelling import WITHIN_A_STEP, spelled
from engines.colony.ai.victory import sure_win
from engines.colony.components import Components
from engines.colony.dice import parted
from engines.colony.exchanges import Step
from engines.colony.state import State
from engines.colony.vocabulary import CANCEL, FINISH, Prompt, Verb
from engines.core.moves import AnswerKind, Move
from engines.core.position import Position

Context: TypeAlias = DecisionContext[State, Components]

ANSWERS: dict[str, Callable[[Outlook, Sequence[Move]], Move]] = {
    Prompt.REPLENISH: choices.replenish,
    Prompt.STAKE: choices.stake,
    Prompt.CHIPIS: choices.chipis,
    Prompt.DRAFT: choices.draft,
    Prompt.FREE_UPGRADE: choices.free_upgrade,
    Prompt.ANSWER: dealing.answer,
    Prompt.ANSWER_COUNTER: dealing.answer,
    Prompt.TARGET: choices.target,
    Prompt.DEFEND: choices.defend,
    Prompt.SURRENDER: choices.give_up,
    Prompt.STEAL: choices.steal,
    Prompt.FOB_OFF: choices.fob_off,
    Prompt.MAKE_ROOM: choices.give_up,
    Prompt.STORE: choices.store,
}
PURCHASES = (Verb.BUILD, Verb.UPGRADE)
DRAFT_MARGIN, PURCHASE_MARGIN = 0.02, 0.15
"""The points behind the best within which a die or a purchase is sometimes taken in its place."""


class Normal(Policy[State, Components]):
    params = EXPERT

    def act(self, context: Context) -> Sequence[Move]:
        kind, moves = context.question.prompt.kind, context.question.moves
        if kind in (Prompt.PICK, Prompt.REMOVE, Prompt.REPLACE):
            return (context.chance.pick(moves),)
        if kind in WITHIN_A_STEP:
            return self._resume(context)
        if win := winning_moves(context):
            return win
        outlook = self.outlook(context)
        if kind == Prompt.ACTIVATE:
            return spelled(context.position, self._activate(context, outlook))
        if kind == Prompt.DRAFT:
            return (context.near_best(choices.draft_values(outlook, moves), DRAFT_MARGIN),)
        return dealing.draft(outlook) if kind == Prompt.OFFER else (ANSWERS[kind](outlook, moves),)

    def appraiser(self, state: State, box: Components, seat: int, leanings: Leanings) -> Appraiser:
        taste = tuple(leanings.items())
        return appraiser_for(box, prospects(state, box, seat), self.params.foresight, taste)

    def outlook(self, context: Context) -> Outlook:
        state, box, seat = context.position.state, context.position.components, context.seat
        return Outlook(state, seat, self.params, self.appraiser(state, box, seat, context.leanings))

    def _activate(self, context: Context, outlook: Outlook) -> Sequence[Step]:
        """An action, or a purchase with its exchanges. The rest is thought out again after it."""
        steps = turn.next_steps(outlook, context.question.moves, context.budget)
        if not any(step.action.verb in PURCHASES for step in steps):
            return steps
        plans = Planner(outlook, context.budget).openings(outlook.player.dice)
        return context.near_best({it.opening: it.value for it in plans}, PURCHASE_MARGIN)

    def _resume(self, context: Context) -> Sequence[Move]:
        """Finish an action that was begun by a bot with no memory, or by a player given a hint."""
        position = context.position
        made = [answer.move for answer in position.answers if answer.how is AnswerKind.CHOSEN]
        start = Position(position.table.game, position.components, position.checkpoint)
        planned = list(self.act(replace(context, position=start, variety=0)))
        if planned[: len(made)] == made and len(planned) > len(made):
            return planned[len(made) :]
        moves = [move for move in context.question.moves if move != CANCEL]
        if context.question.prompt.kind != Prompt.GAIN:
            return (FINISH if FINISH in moves else moves[0],)
        outlook = self.outlook(context)
        return (max(moves, key=lambda m: outlook.pull([*outlook.player.dice, *parted(m.piece)])),)


class Easy(Normal):
    params = BEGINNER
    heed = 0.6


def winning_moves(context: Context) -> Sequence[Move]:
    """The moves of a sure win in this turn, or the taking of a die that makes one. Often none."""
    at, kind = context.position, context.question.prompt.kind
    if kind == Prompt.ACTIVATE:
        return spelled(at, sure_win(at.state, at.components) or ())
    is_free_die = kind == Prompt.DRAFT or (kind == Prompt.STEAL and at.state.offer is None)
    if is_free_die and context.seat == at.state.active:
        for move in context.question.moves:
            if sure_win(at.state, at.components, [move.piece]):
                return (move,)
    return ()
