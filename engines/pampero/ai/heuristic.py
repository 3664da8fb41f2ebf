"""A manager's ratings with a seat's leanings, and the policy that goes by them alone."""

from collections.abc import Sequence

from engines.ai.policy import DecisionContext, Policy
from engines.ai.styles import Leanings, bonus
from engines.core.events import Note
from engines.core.moves import Move
from engines.core.runner import Runner
from engines.pampero.ai import traits
from engines.pampero.ai.params import EXPERT, MASTER
from engines.pampero.components import Components
from engines.pampero.rival.choices import Manager
from engines.pampero.state import State

WIDE_GAP = 25
"""The most by which the guide rates one move below another."""


class Guide(Manager):
    """A manager whose rules of thumb count for no more than a search or a leaning can overrule."""

    def rate(
        self, state: State, box: Components, who: int, prompt: Note, moves: Sequence[Move]
    ) -> list[float]:
        values = super().rate(state, box, who, prompt, moves)
        best = max(values)
        return [(value - best) / (1 + (best - value) / WIDE_GAP) for value in values]


MANAGER = Manager(EXPERT)
GUIDE = Guide(MASTER)
"""It leads `master`'s search, and plays the rivals in it."""


def ratings(
    manager: Manager, runner: Runner[State, Components], leanings: Leanings
) -> dict[Move, float]:
    """The moves on offer, best first. Of two that are rated alike, the earlier comes first."""
    state, box, question = runner.state, runner.components, runner.question
    assert question is not None
    moves = question.moves
    values = manager.rate(state, box, question.seat, question.prompt, moves)
    if leanings:
        liked = (bonus(leanings, traits.of_move(state, box, move)) for move in moves)
        values = [value + liking for value, liking in zip(values, liked, strict=True)]
    return dict(sorted(zip(moves, values, strict=True), key=lambda it: -it[1]))


def distinct(rated: dict[Move, float]) -> dict[Move, float]:
    """One of the moves that are rated exactly alike, which are mostly one move in two guises."""
    first = {rating: move for move, rating in reversed(rated.items())}
    return {move: rating for move, rating in rated.items() if first[rating] is move}


class HeuristicPolicy(Policy[State, Components]):
    """Takes the move that its manager rates best, or nearly so."""

    manager = MANAGER
    margin = 1.0

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        rated = ratings(self.manager, context.position, context.leanings)
        return (context.near_best(rated, self.margin),)
