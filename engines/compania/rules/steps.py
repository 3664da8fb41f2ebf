"""Which rule plays each step."""

from collections.abc import Awaitable, Callable

from engines.compania.rules import area, company, control, end_of_round, planning, scoring, setup
from engines.compania.state import Step, Table

STEPS: dict[Step, Callable[[Table], Awaitable[None]]] = {
    Step.PICK: setup.pick,
    Step.FOUND: setup.found_companies,
    Step.OPEN_ROUND: planning.open_round,
    Step.ROLL: planning.roll_for_all,
    Step.PREPARE: planning.prepare,
    Step.PLAN: planning.plan,
    Step.REVEAL: control.reveal,
    Step.OPEN_AREA: area.open_area_phase,
    Step.AREA: area.take_area_action,
    Step.COMPANY: company.take_company_action,
    Step.WIND_DOWN: end_of_round.wind_down,
    Step.CLOSE_ROUND: end_of_round.close_round,
    Step.SCORE: scoring.score,
}
