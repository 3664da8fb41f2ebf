"""What a player did round after round, counted from a replay of the game."""

from collections.abc import Iterator
from dataclasses import dataclass

from engines.ai.coach.course import replay
from engines.ai.coach.explainer import Habit
from engines.compania.ai.coach.means import earnable, usual_pay
from engines.compania.components import Components
from engines.compania.effects import Count
from engines.compania.layout import ROUNDS
from engines.compania.rules.asking import FINISH
from engines.compania.rules.counts import count
from engines.compania.rules.planning import CONFIRM, allowance
from engines.compania.rules.revenue import is_free
from engines.compania.state import State, Step
from engines.compania.vocabulary import Die
from engines.core.match import Match
from engines.core.wording import counted

MIDGAME = 5
USUAL_UNUSED, USUAL_STARVED = 15, 50
"""The Kilogold in a game."""
USUAL_IDLE, USUAL_HOARD = 3, 2
"""Workers kept at home, and rounds that end on a hoard."""
USUAL_GROWTH = (4, 3, 2)
"""The workers gained by mid-game: alone, with one rival, and with more."""
HOARD = 8
"""The resources that are too many to keep with no card in hand."""
A_WORKER, A_LATE_WORKER, A_HOARD = 6, 25, 12
"""Their rough cost in Kilogold."""
NET_SHARE = 0.5
"""The share of revenue that is left once its running cost is paid."""


@dataclass
class Tally:
    unused: int = 0
    """The Kilogold of revenue that could be paid for, and was not taken."""
    unused_rounds: int = 0
    starved: int = 0
    """The Kilogold of revenue that could not be paid for."""
    idle_workers: int = 0
    growth: int = 0
    hoards: int = 0

    def plan(self, state: State, box: Components) -> None:
        _, workers = allowance(state, box, state.seat, Die.OWN)
        self.idle_workers += workers - sum(state.player.ledger.plan.values())
        if state.round == MIDGAME:
            self.growth = state.player.dice_sum - box.limits.starting_dice_sum

    def finish(self, state: State, box: Components) -> None:
        """Of the buildings that could each still earn, only the best is sure to be paid for."""
        player, seat = state.player, state.seat
        unused = earnable(state, box, seat)
        free = {it.cards[0] for it in player.stacks if is_free(player, box.totals(it.cards))}
        self.unused += sum(pay for top, pay in unused.items() if top in free)
        self.unused += max((pay for top, pay in unused.items() if top not in free), default=0)
        self.unused_rounds += bool(unused)
        idle = (it for it in player.stacks if not it.used and it.cards[0] not in unused)
        self.starved += sum(usual_pay(state, box, seat, it) for it in idle)
        is_rich = count(state, box, seat, Count.RESOURCES) >= HOARD
        self.hoards += is_rich and not player.hand and state.round < ROUNDS


def tally(match: Match, seat: int) -> Tally:
    found = Tally()
    for position, answer in replay(match):
        if answer is not None and answer.seat == seat:
            if answer.move == CONFIRM:
                found.plan(position.state, position.components)
            elif answer.move == FINISH and position.state.step is Step.COMPANY:
                found.finish(position.state, position.components)
    return found


def habits(seen: Tally, seats: int) -> Iterator[Habit]:
    said = f"You left {seen.unused} Kilogold of revenue unused"
    said += f" in {counted(seen.unused_rounds, 'round')}"
    if seen.unused > USUAL_UNUSED:
        advice = "Run your buildings before you finish, unless you are saving for a better build."
        yield Habit(f"{said}. {advice}", NET_SHARE * seen.unused)
    elif seen.unused:
        yield Habit(f"{said}, which is little waste.", 0)
    else:
        yield Habit("You took all the revenue that you could pay for, in every round.", 0)
    if seen.starved > USUAL_STARVED:
        said = f"Buildings that you could not pay to run missed {seen.starved} Kilogold."
        advice = "Plan for their running costs, and extend one before you add another."
        yield Habit(f"{said} {advice}", NET_SHARE * seen.starved)
    if seen.idle_workers > USUAL_IDLE:
        said = f"You kept {seen.idle_workers} workers at home over the game."
        advice = "Send them all: a higher die is harder to beat, and beaten cubes stay for later."
        yield Habit(f"{said} {advice}", A_WORKER * seen.idle_workers)
    if (lag := USUAL_GROWTH[:seats][-1] - seen.growth) > 0:
        said = f"Before round {MIDGAME} you had gained {counted(seen.growth, 'worker')}."
        advice = "Go after workers early: each one helps to win tiles in every later round."
        yield Habit(f"{said} {advice}", A_LATE_WORKER * lag)
    if seen.hoards >= USUAL_HOARD:
        said = f"You ended {seen.hoards} rounds with {HOARD} or more resources and no card."
        yield Habit(f"{said} With resources to spare, go after cards.", A_HOARD * seen.hoards)
