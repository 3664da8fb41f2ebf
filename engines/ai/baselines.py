"""Two yardsticks that play any game."""

from collections.abc import Sequence
from typing import Any

from engines.ai.policy import DecisionContext, Policy
from engines.ai.search import best_action
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position

ASIDE_ODDS = 20


class Random(Policy[Any, Any]):
    def act(self, context: DecisionContext[Any, Any]) -> Sequence[Move]:
        return (context.chance.pick(context.question.moves),)

    def may_interject(self, chance: Chance) -> bool:
        return chance.below(ASIDE_ODDS) == 0

    def interject(self, context: DecisionContext[Any, Any]) -> Move | None:
        return context.chance.pick(context.position.asides(context.seat))


class Greedy(Policy[Any, Any]):
    """Takes the action that leaves its own score highest at once."""

    def act(self, context: DecisionContext[Any, Any]) -> Sequence[Move]:
        def score(end: Position[Any, Any]) -> int:
            return sum(end.table.game.scores(end.state, end.components)[context.seat].values())

        return best_action(context, score)


BASELINES: dict[str, type[Policy[Any, Any]]] = {"random": Random, "greedy": Greedy}
