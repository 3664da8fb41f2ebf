"""`master`'s forecast of the Company's life, which also counts its funds and its credit."""

import math
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from engines.john_company import names
from engines.john_company.ai.valuation.forecast import PAID_OUT, Forecast, logistic
from engines.john_company.common import india
from engines.john_company.common.company import expectations
from engines.john_company.components import Components
from engines.john_company.names import Law, Phase
from engines.john_company.state import State, Step, Task


class Health(NamedTuple):
    """The Company as a turn begins, or what each figure adds to its log-odds of outlasting one."""

    log_standing: float
    surplus: float
    funds: float
    """The Balance, the treasuries and what can still be borrowed."""
    regions: float
    royal_protection: float
    constant: float = 1.0


WEIGHTS = (
    Health(2.51, 0.044, 0.061, -0.56, 1.31, -1.98),
    Health(1.05, 0.055, 0.053, -0.50, 0.94, -1.58),
    Health(0.44, 0.029, 0.031, -0.34, 0.63, -0.60),
)
"""For that turn, the next and any later one, by logistic regression on games between families."""
SELFISHNESS = 0.6
"""Those games were between `normal` families. Stronger ones do less for the Company."""
AMPLE_FUNDS, USUAL_FUNDS = 40, 25
LEFT_IN_TREASURIES = 3
SPARE_PAID_OUT = 0.3
"""The part of any further funds that comes back in dividends."""


class Lifespan(Forecast):
    def __init__(self, state: State, box: Components, neglect: float = 0) -> None:
        """`neglect` lowers the log-odds of outlasting each turn, as a family's ill will does."""
        super().__init__(state, box)
        if not self.lasts[0]:
            return
        is_funded, gloom = not self._awaits_budget(state), SELFISHNESS + neglect
        health = self._health(state, box, is_funded=is_funded)
        turns = range(len(self.lasts) - is_funded)
        odds = [logistic(sum(map(mul, WEIGHTS[min(it, 2)], health)) - gloom) for it in turns]
        if is_funded:
            now, harm = self.lasts[0], math.exp(gloom * (state.phase is Phase.COMPANY_OPERATION))
            odds.insert(0, now / (now + (1 - now) * harm))
        self._expect(tuple(accumulate(odds, mul)))
        revenues = self.later if is_funded else self.to_come(Phase.REVENUE)
        spare = SPARE_PAID_OUT * (health.funds - USUAL_FUNDS) * min(1, revenues)
        self.dividends = max(0.0, self.dividends + spare)

    def _health(self, state: State, box: Components, *, is_funded: bool) -> Health:
        """As the next Chairman to make a budget should find it."""
        standing = float(state.standing)
        funds = float(box.money.loan * (box.tracks.debt - state.debt))
        if is_funded and self.coming is not None:
            funds += LEFT_IN_TREASURIES + (1 - PAID_OUT) * max(0, self.coming)
            standing -= sum(
                logistic((it - self.coming) / 3) for it in (0, expectations(state, box))
            )
        else:
            funds += state.balance + sum(it.treasury for it in state.offices.values())
        return Health(
            math.log(max(1, standing)),
            self.surplus,
            min(funds, AMPLE_FUNDS),
            len(india.controlled(state)),
            Law.ROYAL_PROTECTION in state.laws,
        )

    def _awaits_budget(self, state: State) -> bool:
        """Whether this turn's money has yet to be turned into ships."""
        if state.phase is not Phase.COMPANY_OPERATION:
            return self.ahead(Phase.HIRING)
        return Task(Step.OPEN_OFFICE, names.SHIPPING) in state.agenda
