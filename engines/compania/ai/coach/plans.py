"""Which plans are worth comparing, and how `master` weighs any plan."""

from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache

from engines.ai.coach.trials import Trial
from engines.compania.ai.allotment import Play
from engines.compania.ai.appraisal import ShrewdAppraiser
from engines.compania.ai.coach.adviser import ADVISER
from engines.compania.ai.guesses import forget_plan
from engines.compania.ai.hard import NEIGHBOURS, TRY_COST, Context
from engines.compania.ai.planner import Planner, placing
from engines.compania.ai.strategy import Strategy
from engines.compania.components import Components
from engines.compania.layout import SPACES
from engines.compania.rules.planning import CONFIRM
from engines.compania.state import State
from engines.compania.vocabulary import Verb
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position

READING = 4
"""The factor on the budget for reading rivals, which costs far less than the trials do."""


def planned(start: Position[State, Components], moves: Sequence[Move]) -> State:
    """The table with all the dice placed, just before they are confirmed."""
    return start.after(*(it for it in moves if it != CONFIRM)).state


def shortlist(context: Context) -> list[Sequence[Move]]:
    """The best plan for each set of spaces, best first. One that has been begun heads the list."""
    ledger, seat = context.position.state.player.ledger, context.seat
    placed = {
        Move(Verb.LIFT, it.target, aside_of=seat): it
        for it in placing(ledger.plan, ledger.subsidiary_plan)[:-1]
    }
    if not placed:
        return _best_plans(context)
    anew = _best_plans(replace(context, position=context.position.after(*placed)))
    changes = (
        [
            *(lift for lift, die in placed.items() if die not in plan),
            *(move for move in plan if move not in placed.values()),
        ]
        for plan in anew
    )
    return [_best_plans(context)[0], *changes]


def _best_plans(context: Context) -> list[Sequence[Move]]:
    found: dict[frozenset[str], Sequence[Move]] = {}
    for play in _plays(ADVISER.taught(context)):
        in_order = ({it: plan[it] for it in SPACES if it in plan} for plan in play)
        found.setdefault(frozenset(play.own), placing(*in_order))
    return list(found.values())


def _plays(context: Context) -> Iterator[Play]:
    state, chance = context.position.state, context.chance
    planner = _planner(state, context)
    plans = planner.shortlist(chance, 2 + context.budget // TRY_COST)
    if state.solo is None:
        strategy = _strategy(context)
        yield from (strategy.new_dice(play) for _, play in strategy.best_plays())
    else:
        plans += planner.neighbours(plans[0][1], chance, NEIGHBOURS)
    for _, own in sorted(plans, key=lambda it: -it[0]):
        yield Play(own, planner.subsidiary_dice(own, chance))


def _strategy(context: Context) -> Strategy:
    thorough = replace(context, budget=READING * context.budget)
    return Strategy(thorough, ADVISER.heuristic, varies=False)


def _planner(state: State, context: Context) -> Planner:
    box = context.position.components
    outlook = ADVISER.heuristic.outlook(state, box, context.seat, context.leanings)
    return Planner(ShrewdAppraiser(outlook))


class Scales(ABC):
    """They weigh a plan as `master` does: half by its worth when it is made, and half by forks."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self._rated: dict[tuple[Move, ...], tuple[Play, float]] = {}

    @abstractmethod
    def fork(self, seed: int) -> Position[State, Components]: ...

    def judge(self, trial: Trial[State, Components]) -> float:
        start = self._context.position
        if trial.moves not in self._rated:
            ledger = planned(start, trial.moves).players[trial.seat].ledger
            play = Play(ledger.plan, ledger.subsidiary_plan)
            self._rated[trial.moves] = play, self._worth(play)
        play, worth = self._rated[trial.moves]
        lead = ADVISER.evaluation.lead(trial.state, start.components, trial.seat)
        return (worth + lead - self._luck(play, worth, trial.seed)) / 2

    @abstractmethod
    def _worth(self, play: Play) -> float: ...

    def _luck(self, play: Play, worth: float, seed: int) -> float:
        """How well the other dice of a trial happened to suit the play, as far as that is known."""
        return 0


class SoloScales(Scales):
    def __init__(self, context: Context) -> None:
        super().__init__(context)
        unplanned = context.position.branch().state
        forget_plan(unplanned, context.seat)
        self._planner = _planner(unplanned, context)

    def fork(self, seed: int) -> Position[State, Components]:
        return self._context.position.resample(self._context.seat, seed)

    def _worth(self, play: Play) -> float:
        return self._planner.appraiser.worth(self._planner.total(play.own))


class RivalScales(Scales):
    def __init__(self, context: Context) -> None:
        """The rivals are read anew, since a plan looks best against the guesses that chose it."""
        super().__init__(context)
        self._strategy = _strategy(ADVISER.taught(context))
        self._draw = cache(lambda seed: self._strategy.draw(Chance(seed)))

    def fork(self, seed: int) -> Position[State, Components]:
        _, fork = self._draw(seed)
        return fork

    def _worth(self, play: Play) -> float:
        return self._strategy.mean_payoff(play)

    def _luck(self, play: Play, worth: float, seed: int) -> float:
        scenario, _ = self._draw(seed)
        return self._strategy.payoff(play, scenario) - worth


@lru_cache(maxsize=1)
def scales(position: Position[State, Components], seat: int, budget: int, seed: int) -> Scales:
    """The last are kept, since the forks and the judge of one decision must share them."""
    context = Context(seat, position, budget, Chance(seed))
    return RivalScales(context) if position.state.solo is None else SoloScales(context)
