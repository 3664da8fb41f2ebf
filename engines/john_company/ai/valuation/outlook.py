"""One family's reading of a position: what each family has at stake, and so what it wants."""

from __future__ import annotations

import math
from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from types import MappingProxyType
from typing import Any, TypeVar

from engines.ai.styles import Leanings
from engines.core.moves import Move
from engines.john_company.ai.params import EXPERT, Params
from engines.john_company.ai.traits import COMPANY
from engines.john_company.ai.valuation.expected_score import ScoreEstimator
from engines.john_company.ai.valuation.forecast import Forecast
from engines.john_company.ai.valuation.gains import NOTHING, Appraisal, Gains, company, points
from engines.john_company.common import holdings
from engines.john_company.common.company import holder_of, vacate
from engines.john_company.components import Components
from engines.john_company.firms import charter
from engines.john_company.names import CHAIRMAN, Phase, Verdict
from engines.john_company.rules import scoring
from engines.john_company.state import Obligation, State, copy_of

T = TypeVar("T")

NONE: Leanings = MappingProxyType({})
RIVALRY = 5.0
"""The gap in points at which a rival matters a third as much as the leading one."""
ILL_WILL, DISAPPROVAL = 15.0, 10.0
"""How much further ahead each broken pledge makes a rival seem, to its victim and to the rest."""
WRECKER_IN_OFFICE = -4.0
WITHIN_REACH = 2
"""The highest Standing from which a family will try to bring the Company down."""
TEMPTATION = 2.0
"""The lead that a failure must add, for each space of Standing, to tempt a family."""


class Outlook:
    def __init__(
        self, state: State, box: Components, seat: int, params: Params, leanings: Leanings = NONE
    ) -> None:
        self.state, self.box, self.seat, self.params = state, box, seat, params
        self.leanings = NONE if holdings.is_over(state) else leanings
        self.families = range(len(state.families))
        self.forecast = Forecast(state, box)
        self.estimator = ScoreEstimator(box, self.forecast, params, seat)
        spite = params.spite if state.seats > 1 else math.ceil(params.spite)
        self._spites = [spite for _ in self.families]
        self._known: dict[Hashable, Any] = {}

    def at(self, state: State) -> Outlook:
        """The same family's reading of another position."""
        return type(self)(state, self.box, self.seat, self.params, self.leanings)

    @cached_property
    def common(self) -> Outlook:
        """The position as a sound player would read it, knowing what this family knows."""
        is_sound = type(self) is Outlook and self.params == EXPERT and not self.leanings
        return self if is_sound else Outlook(self.state, self.box, self.seat, EXPERT)

    def known(self, name: Hashable, work_out: Callable[[], T]) -> T:
        """A result that is worked out only once for its name."""
        if name not in self._known:
            self._known[name] = work_out()
        found: T = self._known[name]
        return found

    @cached_property
    def worths(self) -> list[float]:
        return self._estimate(self.state)

    @cached_property
    def pounds(self) -> list[float]:
        """The worth of a pound to each family, taken over a few either way."""
        rates = []
        for family, assets in enumerate(self.estimator.all_assets(self.state)):
            assets.cash += 3
            richer = self.estimator.total(self.state, family, assets)
            assets.cash -= 4
            rates.append((richer - self.estimator.total(self.state, family, assets)) / 4)
        return rates

    def after(self, change: Callable[[State], object], name: Hashable = None) -> Gains:
        """What a change to the families' holdings is worth, with the Company's fortunes fixed.

        A change that is given a name is worked out only once.
        """
        if name is not None:
            return self.known(name, lambda: self.after(change))
        state = copy_of(self.state)
        change(state)
        return self._gains_to(self._estimate(state))

    def reforecast(self, change: Callable[[State], object]) -> Gains:
        """What a change is worth, with all that it does to the Company's fortunes."""
        state = copy_of(self.state)
        change(state)
        return self._gains_to(self.at(state).worths)

    def cash(self, amounts: Mapping[int, float]) -> Gains:
        return Gains(tuple(amounts.get(it, 0) * self.pounds[it] for it in self.families))

    def dismissal(self, office: str) -> Gains:
        if holder_of(self.state, office) is None:
            return NOTHING
        return self.after(lambda state: vacate(state, office), ("dismissal", office))

    def trophies(self, family: int, number: int) -> Gains:
        def award(state: State) -> None:
            state.families[family].trophies += number

        return self.after(award, ("trophies", family, number)) + points(family, 0.05 * number)

    @property
    def standing(self) -> Gains:
        """What one space of Standing is worth."""
        turns = self.forecast.to_come(Phase.REVENUE)
        return company(2 + 14 * min(1.5, (turns + 0.5) / max(1, self.state.standing)) ** 2 / 2)

    @property
    def reserve(self) -> float:
        """The worth to the Company of a pound that a treasury keeps for another turn."""
        return 0.03 + 0.75 * min(1, self.forecast.later)

    def interest(self, family: int, gains: Gains) -> float:
        """How much the family should like these gains."""
        liking = self._loyalties[family] * gains.company if gains.company else 0.0
        if gains.points:
            worths = [worth + gains.of(at) for at, worth in enumerate(self.worths)]
            liking += self._lead(family, worths) - self._leads[family]
        return liking

    def motives(self, gains: Gains) -> tuple[float, float, float]:
        """The seat's interest in the gains, split: for itself, against rivals, for the Company."""
        own, company = gains.of(self.seat), self._loyalties[self.seat] * gains.company
        return own, self.interest(self.seat, gains) - own - company, company

    def best(self, family: int, appraisal: Appraisal) -> Move:
        return max(appraisal, key=lambda move: self.interest(family, appraisal[move]))

    def outcome(self, family: int, choices: list[Gains]) -> Gains:
        """What comes of leaving the choice to that family."""
        return max(choices, key=lambda gains: self.interest(family, gains), default=NOTHING)

    def is_leading(self, family: int) -> bool:
        return self.worths[family] == max(self.worths)

    def wants_failure(self, family: int) -> bool:
        return self._loyalties[family] < 0

    def entrusting(self, family: int, office: str) -> Gains:
        """What it costs to have the family in the office, if it wants the Company to fail."""
        harm = WRECKER_IN_OFFICE * (2 if office == CHAIRMAN else 1)
        return company(harm * self.wants_failure(family))

    def _estimate(self, state: State) -> list[float]:
        return self.estimator.worths(state)

    def _gains_to(self, worths: list[float]) -> Gains:
        return Gains(tuple(new - old for new, old in zip(worths, self.worths, strict=True)))

    @cached_property
    def _leads(self) -> list[float]:
        return [self._lead(family, self.worths) for family in self.families]

    @cached_property
    def _broken(self) -> list[Obligation]:
        return [it for it in self.state.past_pledges if it.verdict is Verdict.BROKEN]

    def _lead(self, family: int, worths: list[float]) -> float:
        rivals = list(worths)
        for owed in self._broken:
            rivals[owed.family] += ILL_WILL if owed.to == family else DISAPPROVAL
        del rivals[family]
        top = max(rivals)
        field = top + RIVALRY * math.log(sum([math.exp((it - top) / RIVALRY) for it in rivals]))
        return worths[family] - self._spites[family] * field

    @cached_property
    def _loyalties(self) -> list[float]:
        """The worth to each family of a pound to the Company."""
        loyalties = [self._loyalty(family) for family in self.families]
        loyalties[self.seat] += self.leanings.get(COMPANY, 0)
        return loyalties

    def _loyalty(self, family: int) -> float:
        if self._would_wreck(family):
            return -0.15
        held, total = holdings.shares_of(self.state, family), holdings.total_shares(self.state)
        return 0.1 + 0.25 * held / max(1, total) + 0.15 * (1 - self.forecast.survival)

    def _would_wreck(self, family: int) -> bool:
        standing = self.state.standing
        in_time = standing <= 2 * self.forecast.to_come(Phase.REVENUE) + 1
        if holdings.is_crown(self.state, family):
            return False
        if not (self.params.wrecks and standing <= WITHIN_REACH and in_time):
            return False
        if_failed, if_not = (
            scores[family] - max(scores[:family] + scores[family + 1 :])
            for scores in (self._scores_on_failure, self.worths)
        )
        return if_failed >= standing and if_failed - if_not > TEMPTATION * standing

    @cached_property
    def _scores_on_failure(self) -> list[float]:
        state, box = self.state, self.box
        powers = [round(power) for power in self.estimator.powers(state)]
        awards = scoring.power_awards(powers, scoring.award_for(box, state.turn))
        scenario = box.scenarios[state.scenario]
        penalties = (
            scenario.solo_failure[state.turn - scenario.first_turn :] if state.seats == 1 else ()
        )
        return [
            scoring.victory_points(state, box, family)
            + sum(penalties[:1]) * (family == 0)
            + awards[family]
            + charter.points(state, box, family)
            + scoring.workshop_points(state, box, family)
            - state.share_value * holdings.shares_of(state, family)
            + sum(scoring.blame(state, box, family, it) for it in box.failures) / len(box.failures)
            for family in self.families
        ]
