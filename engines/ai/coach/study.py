"""One decision under the coach's eye: its actions, their trials, and their explanation."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from typing import Any, TypeAlias

from engines.ai.coach.actions import Action, whole_action
from engines.ai.coach.chances import Chances
from engines.ai.coach.coach import coach_for
from engines.ai.coach.estimates import Showing
from engines.ai.coach.explainer import Fact, Tone
from engines.ai.coach.findings import Finding, endings, findings
from engines.ai.coach.suggestions import Comparison, Gauge, Suggestion
from engines.ai.coach.trials import Trials
from engines.ai.levels import SEARCH_BUDGET
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.consequence import consequence
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.wording import Wording

AnyAction: TypeAlias = Action[Any, Any]

LEAST_TRIALS = 2
LEAST_GAP = 0.05
"""In points. Less would be rounded to nothing."""
MOST_FACTS, MOST_FACTS_IN_A_COLUMN = 5, 3
"""The larger half of them may come from the rules, and the rest from the trials."""

ONLY_MOVE = "The coach sees nothing else that differs from it."
SAME_AS = "The trials show no clear difference from {}."
SAME = "That is the coach's own choice."
CLOSE = "Too close to call: the trials cannot tell the two apart."
AHEAD = "Your move did better in the trials{by}."
BEHIND = "The coach's move did better in the trials{by}."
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

    def suggestion(
        self,
        action: AnyAction,
        own: Showing,
        other: Showing | None,
        name: str,
        most: int = MOST_FACTS,
    ) -> Suggestion:
        """The action explained against another, which is called by that name."""
        explainer = self.explainer
        said = consequence(explainer.wording, action.preview)
        effects = list(explainer.effects(action))
        if said.proviso:
            effects.insert(0, f"All of this holds only i{said.proviso[1:-1]}.")
        return Suggestion(
            action.moves,
            explainer.title(action),
            tuple(explainer.steps(action)),
            said.costs,
            said.gives,
            tuple(effects),
            tuple(self._facts(action, own, other, name, most)),
            own.estimate,
            other is not None and own.is_close_to(other),
        )

    def comparison(
        self, own: AnyAction, advised: AnyAction, chosen: Sequence[Move], count: int
    ) -> Comparison:
        ours, theirs = (self.showing(it, chosen, count) for it in (own, advised))
        if self.explainer.title(own) == self.explainer.title(advised) and ours.rank == theirs.rank:
            same = self.suggestion(own, ours, None, "")
            return Comparison(self.gauge, same, same, SAME, 0, 0)
        mine = self.suggestion(own, ours, theirs, ADVISED, MOST_FACTS_IN_A_COLUMN)
        other = self.suggestion(advised, theirs, ours, OWN, MOST_FACTS_IN_A_COLUMN)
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

    def _facts(
        self, action: AnyAction, own: Showing, other: Showing | None, name: str, most: int
    ) -> list[Fact]:
        explainer, wording = self.explainer, self.explainer.wording
        if action.is_decisive and (outcome := action.preview.outcome) is not None:
            verb = "wins" if self.is_won(action) else "loses"
            said = f"This {verb if self.gauge.is_chance else 'ends'} the game."
            return [Fact(f"{said} {wording.say(wording.endings, outcome.reason)}", Tone.DECISIVE)]
        facts = list(explainer.leads_to(action))
        first = [it for it in facts if it.tone is Tone.DECISIVE]
        if self.gauge.is_chance:
            first += endings(explainer, own.trials)
        facts = first + [it for it in facts if it not in first][: (most + 1) // 2]
        beside = () if other is None or other.is_sure else other.trials
        found = findings(explainer, own.trials, beside, name)
        is_better = other is None or own.rank >= other.rank
        told = [it.fact for it in _telling(found, is_better)]
        if other is not None and not self._is_plain_to_see(own, other, found):
            told = [*self._gap(own, other, name), *told]
        facts += told[: max(1, most - len(facts))]
        return facts or [Fact(ONLY_MOVE if other is None else SAME_AS.format(name), Tone.PLAIN)]

    def _is_plain_to_see(self, own: Showing, other: Showing, found: Sequence[Finding]) -> bool:
        """Whether both the figures and some single finding set the two apart."""
        figures = {self.gauge.figure(it.value) for it in (own, other)}
        return len(figures) > 1 and any(it.is_difference for it in found)

    def _gap(self, own: Showing, other: Showing, name: str) -> Iterator[Fact]:
        lead, is_better = own.lead - other.lead, own.rank > other.rank
        is_telling = abs(lead) >= LEAST_GAP and (lead > 0) == is_better and not other.is_sure
        if is_telling and not own.is_close_to(other):
            amount, way = self.explainer.points(abs(lead)), "ahead of" if is_better else "behind"
            said = f"All in all, the coach rates it about {amount} {way} {name}."
            yield Fact(said, Tone.GOOD if is_better else Tone.BAD)


def _telling(found: Sequence[Finding], is_better: bool) -> list[Finding]:
    """Chiefly why the action stands where it does, but also the most that speaks the other way."""
    why = [it for it in found if (it.worth > 0) == is_better]
    but = [it for it in found if it not in why and not it.is_absence]
    return [*why[:1], *but[:1], *(it for it in why[1:2] if it.is_difference)]
