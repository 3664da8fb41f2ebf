"""`hard`: each promising move is played on for a few turns, and the table is then appraised."""

from collections.abc import Sequence

from engines.ai.lookahead import Candidate, Lookahead
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.position import Position
from engines.pampero.ai.evaluation import PamperoEvaluation
from engines.pampero.ai.heuristic import HeuristicPolicy
from engines.pampero.ai.playout import Playout
from engines.pampero.ai.policy import OUTCLASSED, TRUST
from engines.pampero.components import Components
from engines.pampero.game import GAME
from engines.pampero.state import State, Step

HORIZON = 3
"""The number of the seat's own turns for which a fork is played on."""
WIDTH = 8
"""The most answers that are tried."""


class Hard(Lookahead[State, Components]):
    evaluation = PamperoEvaluation()
    heuristic = HeuristicPolicy()
    manager = HeuristicPolicy.manager

    def alternatives(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        state, box, question = context.position.state, context.position.components, context.question
        ratings = self.manager.rate(state, box, context.seat, question.prompt, question.moves)
        distinct = dict(zip(reversed(ratings), reversed(question.moves), strict=True))
        return [Candidate((distinct[r],), TRUST * r) for r in sorted(distinct, reverse=True)]

    def candidates(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        found = self.alternatives(context)[:WIDTH]
        return [each for each in found if each.prior > found[0].prior - TRUST * OUTCLASSED]

    def cost(self, context: DecisionContext[State, Components]) -> float:
        return 25

    def rollout(self, position: Position[State, Components], seat: int, chance: Chance) -> State:
        box, choose = position.components, self.manager.choose
        while position.answers and (question := position.question) is not None:
            position.play(
                choose(position.state, box, question.seat, question.prompt, question.moves)
            )
        state = GAME.state_decoder.decode(position.checkpoint.state)
        playout = Playout(state, box, chance, dict.fromkeys(range(len(state.companies)), choose))
        turns = 0
        while state.step is not Step.OVER:
            turns += state.step is Step.ACT and state.active == seat
            if turns > HORIZON:
                break
            playout.step()
        return state
