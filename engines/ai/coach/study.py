"""One decision as the coach studies it: its actions, their trials, and a verdict on any two."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, TypeAlias

from engines.ai.coach.actions import Action, whole_action
from engines.ai.coach.chances import Chances
from engines.ai.coach.coach import coach_for
from engines.ai.coach.estimates import Showing
from engines.ai.coach.reasons import LEAST_GAP, Beside, Reasons
from engines.ai.coach.suggestions import Comparison, Gauge
from engines.ai.coach.trials import Trials
from engines.ai.levels import SEARCH_BUDGET
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.wording import Wording

AnyAction: TypeAlias = Action[Any, Any]

LEAST_TRIALS = 2
FACTS_IN_A_COLUMN = 3

SAME = "That is the coach's own choice."
CLOSE = "Too close to call: the coach cannot tell the two apart."
AHEAD = "The coach rates your move higher than its own{by}."
BEHIND = "The coach rates its own move higher{by}."
WINS, BOTH_WIN = "{} wins the game at once.", "Both win the game at once."
OWN, ADVISED = "your move", "the coach's move"


class Study:
    def __init__(
        self, position: Position[Any, Any], wording: Wording[Any, Any], seed: int, budget: int
    ) -> None:
        """Nothing is taken from the position but a fork for the deciding seat."""
        assert position.question is not None
        seat, chance = position.question.seat, Chance(seed, budget)
        fork = position.resample(seat, chance.next_seed())
        self.coach = coach_for(position.table.game.id)
        self.explainer = self.coach.explainer_type(wording)
        self.context = DecisionContext(seat, fork, budget, chance)
        self.trials = Trials(self.coach, self.context, chance.next_seed())
        self.chances = Chances(self.coach, fork.state, fork.components)
        self.gauge = Gauge(self.chances.contest, self.chances.target)
        self.reasons = Reasons(self.explainer, self.gauge)
        trials = self.coach.trials_at(self.context) * budget / SEARCH_BUDGET
        self.usual_count = max(LEAST_TRIALS, round(trials))
        self._blur = self.coach.blur_at(self.context)

    def action(self, beginning: Sequence[Move]) -> AnyAction:
        return whole_action(self.coach, self.context, self.explainer.wording, beginning)

    def chosen(self, deadline: float = math.inf) -> AnyAction:
        """`master`'s action, unless it passes up a win at one stroke."""
        if len(moves := self.context.question.moves) == 1 and not self.context.question.window:
            return self.action(moves)
        half = replace(self.context, budget=max(1, self.context.budget // 2), deadline=deadline)
        chosen = self.action(self.coach.choose(half))
        strokes = (self.action([move]) for move in self.winning_moves())
        return next(filter(self.is_won, chain([chosen], strokes)), chosen)

    def is_won(self, action: AnyAction) -> bool:
        outcome = action.preview.outcome
        is_winner = outcome is not None and action.seat in outcome.winners
        return action.is_decisive and is_winner and self.gauge.is_chance

    def showing(self, action: AnyAction, chosen: Sequence[Move], count: int) -> Showing:
        tried, beside = self.trials.of(action.moves, count), self.trials.of(chosen, count)
        return Showing(self.chances, tried, beside, action.is_decisive, self._blur)

    def comparison(
        self, own: AnyAction, advised: AnyAction, chosen: Sequence[Move], count: int
    ) -> Comparison:
        ours, theirs = (self.showing(it, chosen, count) for it in (own, advised))
        if self.explainer.title(own) == self.explainer.title(advised) and ours.rank == theirs.rank:
            same = self.reasons.suggestion(own, ours, None)
            return Comparison(self.gauge, same, same, SAME, 0, 0)
        mine = self.reasons.suggestion(own, ours, Beside(theirs, ADVISED), FACTS_IN_A_COLUMN)
        other = self.reasons.suggestion(advised, theirs, Beside(ours, OWN), FACTS_IN_A_COLUMN)
        loss, behind = theirs.value - ours.value, theirs.lead - ours.lead
        if self.is_won(own) != self.is_won(advised):
            verdict = WINS.format(OWN if self.is_won(own) else ADVISED).capitalize()
        elif self.is_won(own):
            verdict = BOTH_WIN
        elif mine.is_close:
            verdict = CLOSE
        else:
            is_behind = ours.rank < theirs.rank
            by = f", by about {self.explainer.points(abs(behind))}"
            is_told = (behind if is_behind else -behind) >= LEAST_GAP
            verdict = (BEHIND if is_behind else AHEAD).format(by=by * is_told)
        return Comparison(self.gauge, mine, other, verdict, loss, behind)

    def winning_moves(self) -> Iterator[Move]:
        """Those that win at one stroke in the study's own fork."""
        for move in self.context.question.moves:
            outcome = self.context.position.after(move).outcome
            if outcome is not None and self.context.seat in outcome.winners:
                yield move
