"""`hard`: each promising move is played on for a few turns, and the table is then appraised."""

from collections.abc import Sequence

from engines.ai.lookahead import Candidate, Lookahead, follow
from engines.ai.policy import DecisionContext
from engines.core.moves import CHOSEN, REDEALT, Answer, Move
from engines.core.position import Position
from engines.core.runner import Runner
from engines.pampero.ai.endgame import winning_action
from engines.pampero.ai.evaluation import PamperoEvaluation
from engines.pampero.ai.heuristic import HeuristicPolicy
from engines.pampero.ai.playout import managing
from engines.pampero.ai.policy import shortlist
from engines.pampero.components import Components
from engines.pampero.game import GAME
from engines.pampero.rules.reach import kept
from engines.pampero.state import State, Step

HORIZON = 3
"""The number of the seat's own turns for which a fork is played on."""
WIDTH = 8
"""The most answers that are tried."""


class _Opening(list[Answer]):
    """How a position is played on until a card is drawn, which is the same in all of its forks."""

    def __init__(self, *position: object) -> None:
        pass


class Hard(Lookahead[State, Components]):
    evaluation = PamperoEvaluation()
    heuristic = HeuristicPolicy()
    margin = 3.0
    heed = 0.6

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        return winning_action(context, context.budget // 4) or super().act(context)

    def candidates(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        return shortlist(context, WIDTH)

    def cost(self, context: DecisionContext[State, Components]) -> float:
        return 25

    def rollout(
        self, fork: Position[State, Components], seat: int, moves: Sequence[Move], seed: int
    ) -> State:
        position, turns = fork.branch(), 0
        follow(position, seat, moves)

        def is_at_horizon(state: State) -> bool:
            nonlocal turns
            turns += state.step is Step.ACT and state.active == seat
            return turns > HORIZON

        if not position.answers:
            is_at_horizon(position.state)
        box, checkpoint, answers = position.components, position.checkpoint, position.answers
        moves = [answer.move for answer in answers if answer.how is not REDEALT]
        opening = kept(_Opening, box)(seat, checkpoint.state, *moves)
        table = checkpoint.table(GAME, box, answers + opening)
        runner = Runner(table, is_at_horizon)
        choose = managing(runner)
        while runner.question is not None and table.chance.position == 0:
            move = choose(runner.question)
            opening[:] = [
                *table.answers[len(answers) :],
                Answer(CHOSEN, runner.question.seat, move),
            ]
            runner.play(move)
        return runner.run(choose)
