"""Pampero's actions are whole card plays, and each is judged by the best plan that it begins."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from math import sqrt

from engines.ai.coach.coach import Coach
from engines.ai.coach.trials import Trial
from engines.ai.evaluation import Evaluation
from engines.ai.levels import SEARCH_BUDGET
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.runner import Until
from engines.pampero.ai import endgame
from engines.pampero.ai.coach import scripts
from engines.pampero.ai.coach.explainer import PamperoExplainer
from engines.pampero.ai.coach.plans import At, Context, Moves, Plans
from engines.pampero.ai.coach.steps import gist
from engines.pampero.ai.master import Master
from engines.pampero.ai.policy import rated_moves
from engines.pampero.components import Components
from engines.pampero.state import RIVAL, State, Step, Strength

FINISHING_SHARE = 0.04
"""Of the budget, for the rest of an action that has been begun."""
EARLY_BLUR = 16.0
"""The further dollars by which the search may err at the start of a game. Wider beams err less."""
HEAD_START = 10.0
"""The dollars that a plan gains in a trial on one rival whom a manager plays, beside `master`."""
SHORTFALLS = {Strength.NOVICE: 150, Strength.REGULAR: 100, Strength.VETERAN: 75}
"""The dollars by which a solo rival falls short of the evaluation, most of them early on."""


class PamperoCoach(Coach[State, Components]):
    master: Master = Master()
    explainer_type = PamperoExplainer
    trials = 10
    blur = 6.0

    def blur_at(self, context: Context) -> float:
        """A last action is played to the score, and an early one is the hardest to judge."""
        state, box = context.position.state, context.position.components
        if endgame.is_last_action(state, box, context.seat):
            return 0.0
        left, effort = 1 - self.evaluation.elapsed(state, box), context.budget / SEARCH_BUDGET
        return (self.blur + EARLY_BLUR * left) / sqrt(max(1, effort))

    def choose(self, context: Context) -> Sequence[Move]:
        plans = _plans(self.evaluation, context.position, context.budget)
        context, start = replace(plans.context, deadline=context.deadline), context.position
        if endgame.is_last_action(start.state, start.components, context.seat):
            return endgame.best_last_action(context)
        return endgame.winning_action(context) or next(plans.actions())

    def alternatives(self, context: Context) -> Iterator[Sequence[Move]]:
        plans, seen = self._plans(context), set[Hashable]()
        for moves in plans.actions():
            if (key := gist(context.position, moves)) not in seen:
                seen.add(key)
                yield moves
        begun = {moves[0].piece or moves[0].verb for moves in plans.actions()}
        for (move,) in (it.moves for it in rated_moves(context)):
            if (key := move.piece or move.verb) not in begun:
                begun.add(key)
                yield plans.completed((move,))

    def finish(self, context: Context) -> Sequence[Move]:
        budget = max(1, round(FINISHING_SHARE * context.budget))
        return next(Plans(self.evaluation, context.position, budget).actions())

    def is_whole(self, start: At, now: At, moves: Sequence[Move]) -> bool:
        """Clearing a site is part of building on it."""
        was, state = start.state, now.state
        is_same_turn = (state.year, state.turn) == (was.year, was.turn)
        is_clearing = is_same_turn and state.step is Step.CLEAR_SITE
        return not is_clearing and super().is_whole(start, now, moves)

    def horizon(self, fork: At, seat: int) -> Until[State]:
        return scripts.horizon(fork, seat)

    def play_on(self, position: At, seat: int, chance: Chance) -> None:
        scripts.play_by(position, {})

    def player(self, context: Context) -> Callable[[At, Moves, Chance], None]:
        plans = self._plans(context)
        return lambda position, moves, _: scripts.play_by(position, plans.after(moves).scripts)

    def bias(self, trial: Trial[State, Components]) -> float:
        """The solo rival plays in a trial just as it does in the game."""
        state = trial.state
        return 0.0 if state.variant.solo else HEAD_START / (len(state.companies) - 1)

    def judge(self, context: Context) -> Callable[[Trial[State, Components]], float]:
        plans, box = self._plans(context), context.position.components

        def lead(trial: Trial[State, Components]) -> float:
            if trial.outcome is not None:
                return self.lead(trial.state, box, trial.seat)
            return plans.after(trial.moves).lead

        return lead

    def totals(self, state: State, box: Components, viewer: int) -> list[float]:
        totals = super().totals(state, box, viewer)
        if state.variant.solo:
            left = 1 - self.evaluation.elapsed(state, box)
            totals[RIVAL] -= SHORTFALLS[state.variant.rival] * left**2
        return totals

    def _plans(self, context: Context) -> Plans:
        """The search that `choose` has made with its half of the budget."""
        return _plans(self.evaluation, context.position, max(1, context.budget // 2))


_plans: Callable[[Evaluation[State, Components], At, int], Plans] = lru_cache(maxsize=1)(Plans)

COACH = PamperoCoach()
