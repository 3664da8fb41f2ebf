"""A beam search over a seat's own turns to come, with the manager playing its rivals'."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engines.ai.evaluation import Evaluation
from engines.ai.lookahead import CandidateStats
from engines.ai.policy import DecisionContext
from engines.core.moves import Move
from engines.core.position import Position
from engines.pampero.ai.lines import Lines, turn_ends
from engines.pampero.components import Components
from engines.pampero.state import State

GREED = 0.5
"""The regret of a plan for each dollar by which it trails the best."""
CROWDING = 2.0
"""The regret of a plan for each better one that has played the same cards."""


@dataclass(eq=False)
class PlanStats(CandidateStats):
    """What the best plan that begins with a candidate has shown, one turn deeper each time."""

    @property
    def lead(self) -> float:
        return self.leads[-1] if self.leads else 0.0


class Plan(NamedTuple):
    first: CandidateStats
    """The action that it begins with."""
    end: Position[State, Components]
    lead: float
    merit: float
    later: tuple[Move, ...] = ()
    """The seat's moves after that action."""


class Planner:
    def __init__(
        self, context: DecisionContext[State, Components], evaluation: Evaluation[State, Components]
    ) -> None:
        self._context, self._evaluation = context, evaluation

    def appraise(self, first: CandidateStats, end: Position[State, Components]) -> Plan:
        lead = self._evaluation.lead(end.state, end.components, self._context.seat)
        return Plan(first, end, lead, lead + first.liking)

    def search(self, plans: Sequence[Plan], width: int, turns: int) -> None:
        """Extend the plans by so many turns, or until all that are left begin alike."""
        plans = record(plans)
        for _ in range(turns):
            if len({plan.first for plan in plans}) == 1 or all(it.end.outcome for it in plans):
                return
            longer = self.extend(plans, width)
            if self._context.is_out_of_time:
                return
            plans = record(longer)

    def extend(self, plans: Sequence[Plan], width: int) -> list[Plan]:
        """So many plans that are a turn longer, and those that have reached the end."""
        context = self._context
        box, seat = context.position.components, context.seat
        lines = Lines[Plan](box, seat, context.leanings, turn_ends(seat))
        longer, crowds = [plan for plan in plans if plan.end.outcome], Counter[object]()
        for plan in plans:
            if plan.end.outcome is None:
                mat = tuple((it.card, it.zone) for it in plan.end.state.companies[seat].played)
                lines.add(plan.end, plan, CROWDING * crowds[mat] - GREED * plan.merit)
                crowds[mat] += 1
        for line in lines.first(width):
            if context.is_out_of_time:
                break
            plan = self.appraise(line.origin.first, line.end)
            longer.append(plan._replace(later=line.origin.later + line.moves))
        return longer


def record(plans: Sequence[Plan]) -> list[Plan]:
    """Credit each action with its best plan. Give the plans, best first, without their doubles."""
    ranked = sorted(plans, key=lambda plan: -plan.merit)
    for first, plan in {plan.first: plan for plan in reversed(ranked)}.items():
        first.leads.append(plan.lead)
    unique: dict[float, Plan] = {}
    for plan in ranked:
        unique.setdefault(round(plan.merit, 6), plan)
    return list(unique.values())
