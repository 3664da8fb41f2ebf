"""The two levels: a beginner's rules of thumb, and better ones checked by playing ahead."""

from collections.abc import Sequence
from itertools import islice

from engines.ai.lookahead import Candidate
from engines.ai.policy import DecisionContext, Policy
from engines.ai.styles import bonus
from engines.core.moves import Move
from engines.pampero.ai import traits
from engines.pampero.ai.endgame import winning_action
from engines.pampero.ai.heuristic import MANAGER, HeuristicPolicy, distinct, ratings
from engines.pampero.ai.params import BEGINNER
from engines.pampero.ai.playout import forecast
from engines.pampero.components import Components
from engines.pampero.rival.choices import Manager
from engines.pampero.rival.worth import Worth
from engines.pampero.state import State
from engines.pampero.vocabulary import Prompt

SHARES: dict[str, float] = {
    Prompt.TURN: 0.25,
    Prompt.DEED: 0.06,
    Prompt.TAKE_BACK: 0.1,
    Prompt.CLEAR_SITE: 0.05,
    Prompt.BULLDOZER: 0.05,
    Prompt.FIRST_BONUS: 0.05,
    Prompt.SPECIALIST: 0.06,
    Prompt.PRICE: 0.05,
}
"""The turns to play ahead at each prompt, as a share of the budget."""
OUTCLASSED = 15
"""The distance below the best rating at which a move is no longer played out."""
TRUST = 0.5
"""The weight of a move's rating beside its one forecast, which is apt to be lucky."""


def rated_moves(context: DecisionContext[State, Components]) -> list[Candidate]:
    """The distinct moves on offer, best first."""
    state, box = context.position.state, context.position.components
    rated = distinct(ratings(MANAGER, context.position, context.leanings))
    return [
        Candidate((move,), TRUST * rating, rating, traits.of_move(state, box, move))
        for move, rating in rated.items()
    ]


def shortlist(context: DecisionContext[State, Components], width: int) -> list[Candidate]:
    found = rated_moves(context)
    return [it for it in islice(found, width) if it.rating > found[0].rating - OUTCLASSED]


class Easy(HeuristicPolicy):
    manager = Manager(BEGINNER)
    heed = 0.5

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        return winning_action(context) or super().act(context)


class Normal(Policy[State, Components]):
    margin = 6.0

    def act(self, context: DecisionContext[State, Components]) -> Sequence[Move]:
        if win := winning_action(context, int(context.budget * SHARES[Prompt.TURN])):
            return win
        position, seat = context.position, context.seat
        turns = Worth(position.state, position.components, seat, MANAGER.params).turns + 1
        share = SHARES.get(context.question.prompt.kind, 0)
        candidates = shortlist(context, max(1, int(context.budget * share / turns)))
        if len(candidates) == 1:
            return candidates[0].moves
        promises = {
            it.moves: it.prior
            + forecast(position, seat, *it.moves)
            + bonus(context.leanings, it.traits)
            for it in candidates
        }
        return context.near_best(promises, self.margin)
