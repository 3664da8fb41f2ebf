"""Final Scoring worked out exactly, over every roll of attrition or every failure card."""

from collections.abc import Iterator
from math import prod
from typing import NamedTuple, TypeAlias

from engines.john_company.ai.valuation.forecast import chance_to_leave
from engines.john_company.ai.valuation.prizes import TIE_BREAK, headcount, last_prizes
from engines.john_company.common import holdings
from engines.john_company.common.agenda import clockwise
from engines.john_company.common.company import has_failed
from engines.john_company.components import Components
from engines.john_company.names import Phase
from engines.john_company.rules import scoring
from engines.john_company.state import State

Scores: TypeAlias = list[tuple[float, float]]
"""Each score that a family may end with, its tie-breaks as a fraction, and the chance of it."""


class Ending(NamedTuple):
    wins: float
    points: float


def is_solvable(state: State) -> bool:
    """Whether only Final Scoring is left, with no special retirement and no Crown to follow."""
    is_due = state.phase is Phase.FINAL_SCORING and not scoring.has_begun(state)
    return is_due and not state.firms and state.crown is None


def endings(state: State, box: Components) -> list[Ending]:
    """Each family's chance of winning, and the score that it can expect."""
    cases = list(_cases(state, box))
    return [
        Ending(
            sum(_chance_to_win(case, family) for case in cases) / len(cases),
            sum(score // 1 * odds for case in cases for score, odds in case[family]) / len(cases),
        )
        for family in range(len(state.families))
    ]


def _cases(state: State, box: Components) -> Iterator[list[Scores]]:
    """Equally likely cases, in each of which the families' scores are independent."""
    order = clockwise(state, state.prime_minister)
    sure = [
        scoring.victory_points(state, box, family)
        + sum(lines.values())
        + TIE_BREAK * (holdings.windows_of(state, box, family) + 1 / (2 + order.index(family)))
        for family, lines in enumerate(scoring.sure_points(state, box, has_failed(state)))
    ]
    if not has_failed(state):
        yield [_after_attrition(state, box, *it) for it in enumerate(sure)]
        return
    for card in box.failures:
        yield [[(it + scoring.blame(state, box, at, card), 1.0)] for at, it in enumerate(sure)]


def _after_attrition(state: State, box: Components, family: int, sure: float) -> Scores:
    leaving = (chance_to_leave(state, it) for it in holdings.offices_of(state, family))
    odds = enumerate(headcount(leaving), state.families[family].pensioners)
    return [(sure + last_prizes(state, box, family, number), it) for number, it in odds]


def _chance_to_win(case: list[Scores], family: int) -> float:
    rivals = case[:family] + case[family + 1 :]
    return sum(
        chance * prod(sum(odds for other, odds in rival if other < score) for rival in rivals)
        for score, chance in case[family]
    )
