"""What `hard` would do without looking ahead."""

from collections.abc import Sequence

from engines.ai.policy import DecisionContext, Policy
from engines.core.moves import Move
from engines.pampero.ai.params import EXPERT
from engines.pampero.components import Components
from engines.pampero.rival.choices import Manager
from engines.pampero.state import State


class HeuristicPolicy(Policy[State, Components]):
    """Takes the move that its manager rates best."""

    manager = Manager(EXPERT)

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        state, box, question = context.position.state, context.position.components, context.question
        return (self.manager.choose(state, box, context.seat, question.prompt, question.moves),)
