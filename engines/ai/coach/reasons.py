"""Which facts are told of an action: a win or a loss, then the rules', then the trials'."""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from engines.ai.coach.actions import Action
from engines.ai.coach.estimates import Showing
from engines.ai.coach.explainer import Explainer, Fact, Tone
from engines.ai.coach.findings import Finding, endings, findings
from engines.ai.coach.suggestions import Gauge, Suggestion
from engines.core.consequence import consequence
from engines.core.wording import listed

MOST_FACTS = 5
"""The larger half of them may come from the rules, and the rest from the trials."""
LEAST_GAP = 0.05
"""In points. Less would be rounded to nothing."""

ALONE = "The coach sees nothing else that differs from it."
ALIKE = "The trials show no clear difference from {}."


class Beside(NamedTuple):
    """The action against which another is explained."""

    showing: Showing
    name: str


class Reasons:
    def __init__(self, explainer: Explainer[Any, Any], gauge: Gauge) -> None:
        self._explainer, self._wording, self._gauge = explainer, explainer.wording, gauge

    def suggestion(
        self, action: Action[Any, Any], own: Showing, other: Beside | None, most: int = MOST_FACTS
    ) -> Suggestion:
        explainer, said = self._explainer, consequence(self._wording, action.preview)
        effects = list(explainer.effects(action))
        if agreeing := [self._wording.name(it) for it in action.preview.agreeing]:
            verb = "agrees" if len(agreeing) == 1 else "agree"
            effects.insert(0, f"All of this holds only if {listed(agreeing)} {verb}.")
        return Suggestion(
            action.moves,
            explainer.title(action),
            tuple(explainer.steps(action)),
            said.costs,
            said.gives,
            tuple(effects),
            tuple(self._ending(action) or self._facts(action, own, other, most)),
            own.estimate,
            other is not None and own.is_close_to(other.showing),
        )

    def _ending(self, action: Action[Any, Any]) -> list[Fact]:
        if not action.is_decisive or (outcome := action.preview.outcome) is None:
            return []
        verb = "wins" if action.seat in outcome.winners else "loses"
        how = self._wording.say(self._wording.endings, outcome.reason)
        said = f"This {verb if self._gauge.is_chance else 'ends'} the game. {how}"
        return [Fact(said, Tone.DECISIVE)]

    def _facts(
        self, action: Action[Any, Any], own: Showing, other: Beside | None, most: int
    ) -> list[Fact]:
        by_the_rules = list(self._explainer.leads_to(action))
        facts = [it for it in by_the_rules if it.tone is Tone.DECISIVE]
        if self._gauge.is_chance:
            facts += endings(self._explainer, own.trials)
        facts += [it for it in by_the_rules if it.tone is not Tone.DECISIVE][: (most + 1) // 2]
        facts += list(self._from_trials(own, other))[: max(1, most - len(facts))]
        return facts or [Fact(ALONE if other is None else ALIKE.format(other.name), Tone.PLAIN)]

    def _from_trials(self, own: Showing, other: Beside | None) -> Iterator[Fact]:
        is_better = other is None or own.rank >= other.showing.rank
        if other is None or other.showing.is_sure:
            yield from _telling(findings(self._explainer, own.trials, (), ""), is_better)
            return
        found = findings(self._explainer, own.trials, other.showing.trials, other.name)
        figures = {self._gauge.figure(it.value) for it in (own, other.showing)}
        if len(figures) == 1 or not any(it.is_difference for it in found):
            yield from self._gap(own, other, is_better)
        yield from _telling(found, is_better)

    def _gap(self, own: Showing, other: Beside, is_better: bool) -> Iterator[Fact]:
        """For when neither the figures nor any one finding shows a difference that is there."""
        lead = (own.lead - other.showing.lead) * (1 if is_better else -1)
        if lead >= LEAST_GAP and not own.is_close_to(other.showing):
            amount, way = self._explainer.points(lead), "ahead of" if is_better else "behind"
            said = f"All in all, the coach rates it about {amount} {way} {other.name}."
            yield Fact(said, Tone.GOOD if is_better else Tone.BAD)


def _telling(found: Sequence[Finding], is_better: bool) -> list[Fact]:
    """Chiefly why the action stands where it does, but also the most that speaks the other way."""
    why = [it for it in found if (it.worth > 0) == is_better]
    but = [it for it in found if it not in why and not it.is_absence]
    return [it.fact for it in (*why[:1], *but[:1], *(it for it in why[1:2] if it.is_difference))]
