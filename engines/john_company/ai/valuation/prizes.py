"""How many will retire, the best of the last prizes, and what unpaid upkeep forfeits."""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations

from engines.john_company.components import Components
from engines.john_company.rules.london import retirement
from engines.john_company.state import State

TIE_BREAK = 0.001
"""The points that a window counts as, since the most windows win a tie."""


def headcount(chances: Iterable[float]) -> list[float]:
    """The odds of each number of pensioners, given the chance of each one."""
    odds = [1.0]
    for chance in chances:
        pairs = zip([*odds, 0], [0, *odds], strict=True)
        odds = [same * (1 - chance) + fewer * chance for same, fewer in pairs]
    return odds


def last_prizes(
    state: State, box: Components, family: int, pensioners: int, due: float = 0
) -> float:
    """The most points that so many can buy with what the family has after paying `due`."""
    open_to = retirement.prizes_open_to(state, box, family)
    prizes = tuple((it.cost, it.vp + TIE_BREAK * it.windows) for it in open_to)
    purse = state.families[family].cash - due + max(retirement.discounts(state, box, family))
    return _best(prizes, purse, pensioners)


def forfeited(prizes: Iterable[tuple[int, float]], short: float) -> float:
    """The fewest points to give up to save so much, given each prize's upkeep and points."""
    if short <= 0:
        return 0.0
    dear = [it for it in prizes if it[0]]
    lots = [*combinations(dear, 1), *combinations(dear, 2)]
    enough = [lot for lot in lots if sum(upkeep for upkeep, _ in lot) >= short] or [tuple(dear)]
    # Less than a pound is short only by an expected tax, which may not come.
    return min(1, short) * min(sum(points for _, points in lot) for lot in enough)


@lru_cache(maxsize=4096)
def _best(prizes: tuple[tuple[int, float], ...], purse: float, pensioners: int) -> float:
    within_reach = [(cost, vp) for cost, vp in prizes if cost <= purse and pensioners]
    return max(
        (vp + _best(prizes, purse - cost, pensioners - 1) for cost, vp in within_reach), default=0
    )
