"""Pampero's words for the coach."""

from collections.abc import Hashable, Iterable, Iterator, Sequence

from engines.ai.coach.explainer import Explainer, Fact, Habit, Measure, News, Step
from engines.ai.coach.trials import Trial
from engines.core.match import Match
from engines.pampero.ai.coach import outcomes, steps
from engines.pampero.ai.coach.habits import habits
from engines.pampero.ai.coach.layout import layout, time_disc
from engines.pampero.ai.coach.openings import openings
from engines.pampero.ai.coach.plans import has_a_turn_left
from engines.pampero.ai.coach.prospects import ending, prospects
from engines.pampero.ai.coach.steps import Turn, Words
from engines.pampero.components import Components
from engines.pampero.state import State
from engines.pampero.vocabulary import Happened, Remark

MOST_EFFECTS = 3
SIDE_EFFECTS = (
    *(Remark.HELD_BACK, Remark.ENERGY_LOST, Remark.NO_BATTERIES, Remark.TILE_LOST),
    *(Remark.SOLAR_LEFT, Remark.CONTRACT_LEFT, Remark.CARDS_LOST, Remark.PARKED, Remark.PAIR),
    Remark.SLOT_COVERED,
    Remark.MOVING_UP,
)
"""The remarks that neither the price, the gains nor the prospects cover."""
REVEAL = "A new card is then turned up, and your turn goes on."


class PamperoExplainer(Explainer[State, Components]):
    unit = ("$1", "${}")
    negligible = 2.0
    wording: Words

    def title(self, action: Turn) -> str:
        return steps.title(self.wording, action)

    def substance(self, action: Turn) -> Hashable:
        return steps.substance(self.wording, action)

    def steps(self, action: Turn) -> Sequence[Step]:
        return list(steps.steps(self.wording, action))

    def effects(self, action: Turn) -> Iterable[str]:
        remarks = (
            self.wording.remark(it) for it in action.preview.remarks if it.kind in SIDE_EFFECTS
        )
        said = [*dict.fromkeys((*self.sure_effects(action), *remarks))]
        is_dealt = any(it.kind == Happened.REFILLED for it in action.played[-1].events)
        reveal = [REVEAL] * (is_dealt and action.preview.asked == action.seat)
        return said[: MOST_EFFECTS - len(reveal)] + reveal

    def leads_to(self, action: Turn) -> Iterable[Fact]:
        words = self.wording
        points = [*prospects(words, action), *time_disc(words, action)]
        if has_a_turn_left(action.after, self.box, action.seat):
            points += (*openings(words, action), *layout(words, action))
        points.sort(key=lambda it: -abs(it.worth))
        return [*ending(words, action), *dict.fromkeys(it.fact for it in points)]

    def news(self, trial: Trial[State, Components]) -> Iterator[News]:
        return outcomes.news(self.wording, trial)

    def measures(self, trial: Trial[State, Components]) -> Iterator[Measure]:
        return outcomes.measures(self.wording, trial)

    def points(self, amount: float, is_rough: bool = False) -> str:
        """There are no cents in the game."""
        return super().points(amount, is_rough=True)

    def habits(self, match: Match, seat: int) -> Iterable[Habit]:
        return habits(match, seat)
