"""How long the Company is likely to last, and what it will pay meanwhile."""

import math
from collections.abc import Hashable
from functools import lru_cache
from typing import NamedTuple

from engines.john_company import names
from engines.john_company.ai.valuation import markets
from engines.john_company.common import india
from engines.john_company.common.company import has_failed
from engines.john_company.components import Components
from engines.john_company.names import Phase
from engines.john_company.previews import FACES, odds
from engines.john_company.rules import revenue
from engines.john_company.rules.london import retirement
from engines.john_company.state import State, Step

ORDER = {phase: at for at, phase in enumerate(Phase)}
TRADE_ODDS = 0.82
SPREAD = 5.0
"""How far, in pounds, a turn's surplus tends to stray from the forecast."""
GRAVE_SHORTFALL = 10
REGION_LOSS = 0.1
"""The chance in a turn of losing any one region."""
CROWN_WASTE = 13
"""What the Handbook's way of running offices tends to cost a turn's surplus."""
PAID_OUT = 0.45
"""The part of a surplus that goes in dividends."""


def logistic(x: float) -> float:
    return 0.5 + 0.5 * math.tanh(x / 2)


class Career(NamedTuple):
    """What is expected of an officeholder."""

    turns: float
    seasons: float
    """The chance of retiring in a London Season."""
    pensioners: float
    """The chance of retiring at all."""


class Forecast:
    def __init__(self, state: State, box: Components) -> None:
        self._phase = ORDER[state.phase]
        self.turns_left = box.scenarios[state.scenario].last_turn - state.turn
        self.surplus = _usual_surplus(state, box)
        settled = self._phase > ORDER[Phase.REVENUE] or state.task.step is Step.DIVIDENDS
        self.coming = None if settled else round(_coming_surplus(state, box, self.surplus))
        """This turn's surplus, until its expenses are paid."""
        surpluses = (self.coming, *[round(self.surplus)] * self.turns_left)
        at_risk = len(india.controlled(state))
        lasts = _lasting(box.tracks.expectations, state.standing, surpluses, at_risk)
        if has_failed(state) or self._phase >= ORDER[Phase.PARLIAMENT]:
            lasts = (float(not has_failed(state)), *lasts[1:])
        self._expect(lasts)

    def _expect(self, lasts: tuple[float, ...]) -> None:
        self.lasts = lasts
        """The chance of outlasting this turn, and each one after it."""
        self.survival = self.lasts[-1]
        self.later = sum(self.lasts[:-1])
        """How many more turns are likely to begin."""
        self.dividends = PAID_OUT * max(0.0, self.surplus) * self.to_come(Phase.REVENUE)
        """All that is yet to be paid to the Court."""

    @property
    def outline(self) -> Hashable:
        """All that sets this forecast apart from another."""
        return self._phase, self.lasts, self.dividends

    def ahead(self, phase: Phase) -> bool:
        """Whether this turn has yet to finish the phase."""
        return self._phase <= ORDER[phase]

    def to_come(self, phase: Phase) -> float:
        return self.later + (self._phase <= ORDER[phase])

    def career(self, modifier: int) -> Career:
        return _career(modifier, self.lasts, self._phase)


@lru_cache(maxsize=1024)
def _career(modifier: int, lasting: tuple[float, ...], phase: int) -> Career:
    if phase > ORDER[Phase.UPKEEP]:
        return Career(0, 0, 0)
    serving, turns, retiring = {modifier: 1.0}, float(phase <= ORDER[Phase.COMPANY_OPERATION]), []
    for turn, lasts in enumerate(lasting, 1):
        after: dict[int, float] = {}
        for fatigue, chance in serving.items():
            fresh, stays = (
                max(0, limit - 1 - fatigue) / FACES
                for limit in (retirement.TIRES_AT, retirement.RETIRES_AT)
            )
            after[fatigue] = after.get(fatigue, 0) + chance * fresh
            after[fatigue + 1] = after.get(fatigue + 1, 0) + chance * (stays - fresh)
        retiring.append(lasts * (sum(serving.values()) - sum(after.values())))
        turns += lasts * sum(after.values()) * (turn < len(lasting))
        serving = after
    return Career(turns, sum(retiring[:-1]), sum(retiring))


def chance_to_leave(state: State, office: str) -> float:
    """The chance that the holder becomes a pensioner at the next attrition."""
    if retirement.term_is_up(state, office):
        return 1.0
    staying = retirement.RETIRES_AT - 1 - retirement.attrition_modifier(state, office)
    return 1 - max(0, staying) / FACES


def _usual_surplus(state: State, box: Components) -> float:
    """The Balance after expenses in an ordinary turn, with a fleet that grows while it pays."""
    surplus = -float(revenue.expenses(state, box).total)
    for home in box.presidencies:
        ships = markets.fleet(state, box, home)
        now, grown = (markets.voyage(state, box, home, ships + more).value for more in (0, 1))
        growth = max(0.0, TRADE_ODDS * (grown - now) - 1) * (state.debt < box.tracks.debt)
        surplus += TRADE_ODDS * now + growth
    return surplus - CROWN_WASTE * (state.crown is not None)


def _coming_surplus(state: State, box: Components, usual: float) -> float:
    pending = {task.subject for task in state.agenda if task.step is Step.OPEN_OFFICE}
    if ORDER[state.phase] < ORDER[Phase.COMPANY_OPERATION] or names.SHIPPING in pending:
        return usual
    if state.operation is not None and not state.operation.traded:
        pending.add(state.operation.office)
    surplus = float(state.balance - revenue.expenses(state, box).total)
    for home in box.presidencies:
        office = state.offices[names.president_of(home)]
        if names.president_of(home) in pending and office.holder is not None:
            trip = markets.voyage(state, box, home, markets.fleet(state, box, home))
            surplus += trip.value * odds(office.treasury - trip.penalty).success
    return surplus


@lru_cache(maxsize=4096)
def _lasting(
    expectations: tuple[int, ...], standing: int, surpluses: tuple[int | None, ...], regions: int
) -> tuple[float, ...]:
    """The chance that the Company outlasts each turn. A surplus of None is a Revenue now past."""
    chances, lasts = {standing: 1.0} if standing else {}, []
    loss = min(0.5, REGION_LOSS * regions)
    for turn, surplus in enumerate(surpluses):
        after = [0.0] * (len(expectations) + 1)
        for at, chance in chances.items():
            steps = {0: 1.0}
            if surplus is not None:
                steps = _steps(surplus, expectations[at - 1], SPREAD * (0.6 + 0.3 * min(turn, 2)))
            for step, odds_of_it in steps.items():
                for lost, odds_of_loss in ((0, 1 - loss), (1, loss)):
                    to = max(0, min(len(expectations), at + step) - lost)
                    after[to] += chance * odds_of_it * odds_of_loss
        chances = {at: chance for at, chance in enumerate(after) if at and chance}
        lasts.append(sum(chances.values()))
    return tuple(lasts)


def _steps(surplus: int, expected: int, spread: float) -> dict[int, float]:
    grave, short, poor, fair = (
        logistic((limit - 0.5 - surplus) / spread)
        for limit in (-GRAVE_SHORTFALL, 0, expected, 2 * expected + 4)
    )
    return {-3: grave, -2: short - grave, -1: poor - short, 0: fair - poor, 1: 1 - fair}
