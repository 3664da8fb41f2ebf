"""`master`: it plans against its rivals' best replies, and solves its last sitting."""

from collections.abc import Sequence

from engines.ai.lookahead import Candidate
from engines.ai.master import Learner
from engines.ai.styles import Leanings
from engines.compania.ai import endgame
from engines.compania.ai.evaluation import CompaniaEvaluation
from engines.compania.ai.hard import Context, Hard
from engines.compania.ai.planner import placing
from engines.compania.ai.strategy import Strategy
from engines.compania.components import Components
from engines.compania.state import State
from engines.compania.vocabulary import Prompt
from engines.core.moves import Move

PLAYS = 4
"""The number of plays that are tried in forks."""
FORK_COST = 70
"""The budget spent on trying them all in one fork, for each seat."""


class Master(Learner[State, Components], Hard):
    evaluation_type = CompaniaEvaluation
    practice = ((2, {"advanced": False}), (2, {"advanced": True}))
    practice_budget = 140
    margin = 8.0
    heed = 0.75

    def leanings_at(self, state: State, box: Components) -> Leanings:
        """What was learned against rivals does not hold alone."""
        return super().leanings_at(state, box) if state.solo is None else {}

    def act(self, context: Context) -> Sequence[Move]:
        if context.question.prompt.kind == Prompt.PLAN and context.position.state.solo is None:
            return self._plan(self.taught(context))
        return super().act(context)

    def solves(self, state: State) -> bool:
        return endgame.is_last_sitting(state)

    def _plan(self, context: Context) -> Sequence[Move]:
        """Weigh the best plays of the mix by their payoffs and, as much again, by forks."""
        strategy = Strategy(context, self.heuristic)
        plays = strategy.plays(PLAYS)
        candidates = [
            Candidate(placing(*strategy.new_dice(play)), worth, worth, strategy.traits(play))
            for worth, play in plays
        ]
        results = self.stats_for(context, candidates)
        forks = 1 + context.budget // (FORK_COST * len(context.position.state.players))
        for _ in range(forks if len(plays) > 1 else 0):
            if context.is_out_of_time:
                break
            (scenario, fork), seed = strategy.draw(context.chance), context.chance.next_seed()
            for stats, (worth, play) in zip(results, plays, strict=True):
                lead = self.trial(fork, context.seat, stats.candidate.moves, seed)
                # How well the rivals' dice happened to suit a play is no merit of it.
                stats.leads.append(lead + worth - strategy.payoff(play, scenario))
        return self.decide(context, sorted(results, key=lambda it: -it.merit)).candidate.moves
