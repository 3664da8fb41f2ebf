"""The actions that are worth a closer look."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from engines.ai.lookahead import Candidate
from engines.ai.styles import bonus
from engines.colony.ai import traits, turn
from engines.colony.ai.appraisal import DIE
from engines.colony.ai.outlook import Outlook
from engines.colony.ai.planner import Plan, Planner
from engines.colony.ai.spelling import spelled, take_steps
from engines.colony.components import Components
from engines.colony.rules import building
from engines.colony.state import State
from engines.colony.vocabulary import END_TURN
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import Runner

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
    options = [(plan, spelled(at, plan.opening)) for plan in list(plans.values())[:most]]
    options.append((planner.start(dice), closing(at.runner(), outlook)))
    options.sort(key=lambda pair: -pair[0].value)
    rated = [Candidate(moves, 0, plan.value, planner.traits_of(plan)) for plan, moves in options]
    # The search adds the style's liking in full, so the prior leaves it out.
    plain = [it.rating - bonus(outlook.appraiser.leanings, it.traits) for it in rated]
    return [
        candidate._replace(prior=PLANNER_WEIGHT * (value - plain[0]))
        for candidate, value in zip(rated, plain, strict=True)
    ]


def discards(outlook: Outlook, moves: Sequence[Move], most: int) -> Iterator[Candidate]:
    """The cards that would be least missed, if the dice could make up for them. Rated by loss."""
    colony, dice = outlook.colony, building.deficit(outlook.state, outlook.seat)
    losses = dict(reversed(turn.discard_losses(outlook, moves)))
    for loss in sorted(losses)[:most]:
        if loss < 2.5 * dice * DIE:
            given_up = colony.traits_to(colony.after(losses[loss]))
            yield Candidate((losses[loss],), -RISK, -loss, given_up | traits.of_discard(dice))


def closing(runner: Runner[State, Components], outlook: Outlook) -> tuple[Move, ...]:
    """Buy nothing more: make the exchanges that help the next turn, and end this one."""
    moves: list[Move] = []
    while True:
        planner = Planner(outlook.upon(runner.state), budget=1)
        if (step := planner.tidy(tuple(runner.state.player.dice))) is None:
            return (*moves, END_TURN)
        moves += take_steps(runner, [step])
