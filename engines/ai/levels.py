"""What sets the levels apart, besides the policy that each game gives them."""

from typing import NamedTuple

DEFAULT_BUDGET = 200
SEARCH_BUDGET = 800
THINKING_TIME = 2.0
"""The seconds within which a timed level spends its default budget."""


class Level(NamedTuple):
    budget: int = DEFAULT_BUDGET
    is_timed: bool = False
    """Whether the app suits its budget to the thinking time."""
    has_styles: bool = True


LEVEL = {
    "random": Level(has_styles=False),
    "greedy": Level(has_styles=False),
    "easy": Level(),
    "normal": Level(),
    "hard": Level(SEARCH_BUDGET, is_timed=True),
    "master": Level(SEARCH_BUDGET, is_timed=True),
}


def budget_for(seconds: float) -> int:
    return max(1, round(SEARCH_BUDGET * seconds / THINKING_TIME))
