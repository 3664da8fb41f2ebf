"""`easy` and `normal`: one policy with two sets of parameters."""

from collections.abc import Callable, Sequence

from engines.ai.policy import DecisionContext, Policy
from engines.colony.ai import choices, dealing, turn
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.params import BEGINNER, EXPERT
from engines.colony.components import Components
from engines.colony.dice import parted
from engines.colony.exchanges import Step
from engines.colony.state import State
from engines.colony.vocabulary import CANCEL, FINISH, Prompt
from engines.core.moves import AnswerKind, Move
from engines.core.position import Position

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
WITHIN_A_STEP = (Prompt.PAY, Prompt.SELECT, Prompt.GAIN)


class Normal(Policy[State, Components]):
    params = EXPERT

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        kind, moves = context.question.prompt.kind, context.question.moves
        if kind in (Prompt.PICK, Prompt.REMOVE, Prompt.REPLACE):
            return (context.chance.pick(moves),)
        if kind == Prompt.ACTIVATE:
            return self._activate(context, context.position)
        if kind in WITHIN_A_STEP:
            return self._resume(context)
        outlook = self.outlook(context.position, context.seat)
        return dealing.draft(outlook) if kind == Prompt.OFFER else (ANSWERS[kind](outlook, moves),)

    def outlook(self, at: Position[State, Components], seat: int) -> Outlook:
        return Outlook(at.state, at.components, seat, self.params)

    def _activate(
        self, context: DecisionContext[State, Components], at: Position[State, Components]
    ) -> list[Move]:
        """One step of the plan. The rest is thought out again, with whatever the step brought."""
        assert at.question is not None
        steps = turn.next_steps(self.outlook(at, context.seat), at.question.moves, context.budget)
        return take_step(at.branch(), steps[0]) if steps[0].paid else steps[0].moves()[:1]

    def _resume(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        """Finish an action that was begun by a bot with no memory, or by a player given a hint."""
        position = context.position
        made = [answer.move for answer in position.answers if answer.how is AnswerKind.CHOSEN]
        start = Position(position.table.game, position.components, position.checkpoint)
        planned = self._activate(context, start)
        if planned[: len(made)] == made and len(planned) > len(made):
            return planned[len(made) :]
        moves = [move for move in context.question.moves if move != CANCEL]
        if context.question.prompt.kind != Prompt.GAIN:
            return (FINISH if FINISH in moves else moves[0],)
        outlook = self.outlook(position, context.seat)
        return (max(moves, key=lambda m: outlook.pull([*outlook.player.dice, *parted(m.piece)])),)


class Easy(Normal):
    params = BEGINNER


def take_step(position: Position[State, Components], step: Step) -> list[Move]:
    """Play those of the step's moves that the rules ask for, and close it if it is left open."""
    action, *rest = step.moves()
    position.play(action)
    moves = [action]
    for move in (*rest, FINISH) if rest else ():
        question = position.question
        if question and question.prompt.kind in WITHIN_A_STEP and move in question.moves:
            position.play(move)
            moves.append(move)
    return moves
