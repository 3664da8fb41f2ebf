"""The actions of an Activate phase that are worth a closer look."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engines.ai.lookahead import Candidate
from engines.colony.ai import turn
from engines.colony.ai.appraisal import DIE
from engines.colony.ai.heuristic import HeuristicPolicy
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.planner import Plan, Planner
from engines.colony.ai.policy import take_step
from engines.colony.components import Components
from engines.colony.exchanges import Step
from engines.colony.rules import building
from engines.colony.state import State
from engines.colony.vocabulary import END_TURN
from engines.core.moves import Move
from engines.core.position import Position

At: TypeAlias = Position[State, Components]

PLANNER_WEIGHT = 0.5
"""The weight of the planner's estimate, beside the result in the forks."""
RISK = 0.25
"""The penalty on a discard, whose roll the forks can flatter."""


def purchases(at: At, outlook: Outlook, most: int) -> list[Candidate]:
    """The first purchase of each of the best plans, and saving up, best first."""
    planner, dice = Planner(outlook, budget=1), tuple(outlook.player.dice)
    plans: dict[frozenset[Move], Plan] = {}
    for plan in planner.openings(dice):
        plans.setdefault(frozenset(plan.purchases), plan)
    scored = [(plan.value, spelled(at, opening(plan))) for plan in list(plans.values())[:most]]
    scored.append((planner.value((), dice, planner.tools), saving(at)))
    scored.sort(key=lambda pair: -pair[0])
    return [Candidate(moves, PLANNER_WEIGHT * (value - scored[0][0])) for value, moves in scored]


def discards(at: At, outlook: Outlook, most: int) -> Iterator[Candidate]:
    """The cards that would be least missed, if the dice could possibly make up for them."""
    assert at.question is not None
    dice = building.deficit(outlook.state, outlook.seat)
    losses = dict(reversed(turn.discard_losses(outlook, at.question.moves)))
    for loss in sorted(losses)[:most]:
        if loss < 2.5 * dice * DIE:
            yield Candidate((losses[loss],), -RISK)


def opening(plan: Plan) -> Sequence[Step]:
    """The plan's first purchase, and the exchanges that lead to it."""
    actions = [step.action for step in plan.steps]
    return plan.steps[: actions.index(plan.purchases[0]) + 1]


def spelled(at: At, steps: Sequence[Step]) -> tuple[Move, ...]:
    return tuple(take_steps(at.branch(), steps))


def take_steps(position: At, steps: Sequence[Step]) -> list[Move]:
    """Play the steps as far as they go: a solo game's supply may not give what was planned on."""
    moves: list[Move] = []
    for step in steps:
        if position.question is None or step.action not in position.question.moves:
            break
        moves += take_step(position, step)
    return moves


def saving(at: At) -> tuple[Move, ...]:
    """Buy nothing more: make the exchanges that help the next turn, and end this one."""
    position, state = at.branch(), at.state
    moves: list[Move] = []
    while True:
        planner = Planner(HeuristicPolicy().outlook(position, state.active), budget=1)
        if (step := planner.tidy(tuple(position.state.player.dice))) is None:
            return (*moves, END_TURN)
        moves += take_step(position, step)
