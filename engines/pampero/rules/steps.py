"""Which rule plays each step."""

from collections.abc import Callable, Coroutine
from typing import Any

from engines.pampero.rules import actions, scoring, year
from engines.pampero.rules.table import Table
from engines.pampero.state import Step

STEPS: dict[Step, Callable[[Table], Coroutine[Any, Any, None]]] = {
    Step.OPEN_YEAR: year.open_year,
    Step.ACT: actions.take_turn,
    Step.CLEAR_SITE: actions.clear_site,
    Step.CONSOLIDATE: year.consolidate,
    Step.REORDER: year.reorder,
    Step.SCORE: scoring.score,
}
