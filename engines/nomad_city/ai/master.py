"""`master`: it searches its whole turn, and plays the best plans on into the next round."""

from collections.abc import Iterable, Iterator, Sequence

from engines.ai.lookahead import Candidate
from engines.ai.master import Learner
from engines.ai.policy import DecisionContext
from engines.core.moves import Move
from engines.core.options import Options
from engines.core.position import Position
from engines.nomad_city.ai.endgame import best_ending, is_ending, result
from engines.nomad_city.ai.features import MasterEvaluation
from engines.nomad_city.ai.hard import Hard
from engines.nomad_city.ai.master_planner import MasterPlanner
from engines.nomad_city.ai.shortlist import shortlist
from engines.nomad_city.ai.turn_search import TurnSearch
from engines.nomad_city.components import Components
from engines.nomad_city.state import State, Step

EXTRA_TURNS = 2
"""The turns for which a plan is played on, beyond a whole round of them."""
DECAY = 0.85
"""How much the table after each turn of a play-out counts, beside the table before it."""
WIN = 3.0
"""The points that a play-out gains by ending in a win."""
TURN_COST = 1.25
"""The budget that one turn of a play-out takes, for each seat that is evaluated."""
LAST_TURN_LINES = 1.25
"""The ways to play the game's last turn that are tried, for each unit of the budget."""
LAST_WORD_LINES, LAST_WORD_TURNS = 30, 5
"""How widely a play-out in the last round searches the last turn, and the turns that this costs."""


def blended(leads: Iterable[float]) -> float:
    """A TD(λ) return: a later table shows more of what the plan does, and more luck."""
    *sooner, lead = leads
    for earlier in reversed(sooner):
        lead = DECAY * lead + (1 - DECAY) * earlier
    return lead


class Master(Learner[State, Components], Hard):
    evaluation_type = MasterEvaluation
    evaluation: MasterEvaluation
    margin = 0.15
    heed = 0.7
    practice = (
        *((2, Options(corporations=module)) for module in (False, False, True) * 2),
        (3, {"corporations": True}),
        (4, {"corporations": False}),
    )
    practice_budget = 100

    def candidates(self, context: DecisionContext[State, Components]) -> Sequence[Candidate]:
        if is_ending(context):
            return [Candidate(best_ending(context, round(LAST_TURN_LINES * context.budget)))]
        state, box, seat = context.position.state, context.position.components, context.seat
        planner = MasterPlanner(self.evaluation, state, box, context.leanings)
        return [
            Candidate(line.moves, 0, line.value, planner.traits(state, line.end.state, seat))
            for line in shortlist(context, planner)
        ]

    def trial(
        self, fork: Position[State, Components], seat: int, moves: Sequence[Move], seed: int
    ) -> float:
        return blended(self.leads(fork, seat, moves))

    def leads(
        self, fork: Position[State, Components], seat: int, moves: Sequence[Move]
    ) -> Iterator[float]:
        """The seat's lead after its plan, and after each turn that is played on."""
        box, planner = fork.components, self.planner(fork)
        start = planner.after(fork, seat, moves)
        # A plan breaks off at a draw that it was not made for, and its turn must be finished.
        if fork.state.step is start.state.step is Step.ACT and start.state.queue[0] == seat:
            start = planner.finish_turn(start)
        for left in range(self.turns_ahead(fork), -1, -1):
            start = planner.next_turn(start)
            yield self.lead(start.state, box, seat)
            if not left or start.state.step is Step.OVER:
                return
            if fork.state.round == box.rules.rounds and len(start.state.queue) == 1:
                start = planner.end_turn(TurnSearch(planner, start).lines(LAST_WORD_LINES)[0].end)
            else:
                start = planner.finish_turn(start)

    def lead(self, state: State, box: Components, seat: int) -> float:
        """At the start of a turn, or at the end of the game."""
        if state.step is Step.OVER:
            return result(state, seat, WIN) - WIN / len(state.players)
        return self.evaluation.lead(state, box, seat)

    def cost(self, context: DecisionContext[State, Components]) -> float:
        state, turns = context.position.state, 1 + self.turns_ahead(context.position)
        turns += LAST_WORD_TURNS * (state.round == context.position.components.rules.rounds)
        return TURN_COST * len(state.players) * turns

    def planner(self, position: Position[State, Components]) -> MasterPlanner:
        state, box = position.state, position.components
        return MasterPlanner(self.evaluation, state, box, self.leanings_at(state, box))

    def turns_ahead(self, position: Position[State, Components]) -> int:
        state, rules = position.state, position.components.rules
        a_round = len(state.players) * rules.turns
        now = len(state.queue) - 1 if state.step is Step.ACT else a_round
        left = (rules.rounds - state.round) * a_round + now
        return min(left, a_round + EXTRA_TURNS)
