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

PLANS = 4
FORK_COST = 140
LUCK = "luck"


class Master(Learner[State, Components], Hard):
    evaluation_type = CompaniaEvaluation
    practice = ((2, {"advanced": False}), (2, {"advanced": True}), (2, {"advanced": False}))
    practice_budget = 160
    forks = bool(int(__import__("os").environ.get("F", 1)))
    buys = forks
    mix = 4.0

    def leanings_at(self, state: State, box: Components) -> Leanings:
        """What was learned against rivals does not hold alone."""
        return super().leanings_at(state, box) if state.solo is None else {}

    def act(self, context: Context) -> Sequence[Move]:
        if context.question.prompt.kind == Prompt.PLAN and context.position.state.solo is None:
            return self._plan(self.taught(context))
        if not self.buys:
            if self.solves(context.position.state) and (line := endgame.solve(context)):
                return line
            return self.heuristic.act(self.taught(context))
        return super().act(context)

    def solves(self, state: State) -> bool:
        return endgame.is_last_sitting(state)

    def _plan(self, context: Context) -> Sequence[Move]:
        strategy = Strategy(context, self.heuristic)
        plays = strategy.plays()[:PLANS]
        candidates = [
            Candidate(placing(*strategy.new_dice(play)), worth, worth, strategy.traits(play))
            for worth, play in plays
        ]
        results = self.stats_for(context, candidates)
        if not self.forks:
            return candidates[
                context.near_best({i: it.prior for i, it in enumerate(candidates)}, self.mix / 2)
            ].moves
        for _ in range(1 + context.budget // FORK_COST):
            scenario, fork = strategy.draw()
            seed = context.chance.next_seed()
            for stats, (worth, play) in zip(results, plays, strict=True):
                terms = self.trial(fork, context.seat, stats.candidate.moves, seed)
                stats.add(terms | {LUCK: worth - strategy.payoff(play, scenario)})
            if context.is_out_of_time:
                break
        return self.decide(context, sorted(results, key=lambda it: -it.merit)).candidate.moves
