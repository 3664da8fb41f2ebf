"""Trials: an action played in a fork, and the game played on from there for a while."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Generic, TypeVar

from engines.ai.coach.actions import is_open_to
from engines.ai.coach.coach import Coach
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.events import Event
from engines.core.game import Outcome
from engines.core.moves import Move
from engines.core.position import Checkpoint, Position

S = TypeVar("S")
C = TypeVar("C")


@dataclass(eq=False)
class Trial(Generic[S, C]):
    seat: int
    fork: Position[S, C]
    """Where it began. Every action is tried in this same fork."""
    moves: tuple[Move, ...]
    seed: int
    state: S
    """The table at the horizon, or at the end of the game."""
    outcome: Outcome | None
    events: list[Event]
    """All that happened, the action included."""
    passed: list[Checkpoint]
    """Each settled moment on the way, the horizon included."""
    is_immediate: bool = False
    """Whether the action itself ended the game."""
    lead: float = 0.0
    """As the coach judges it."""
    bias: float = 0.0


class Trials(Generic[S, C]):
    """Tries actions in the same forks with the same dice, so that luck cancels out.

    A trial depends on its number and its action alone, so one can be added to a comparison later.
    """

    def __init__(self, coach: Coach[S, C], context: DecisionContext[S, C], seed: int) -> None:
        self._coach, self._seat, self._seed = coach, context.seat, seed
        self._fork = cache(coach.forks(replace(context, chance=Chance(seed))))
        self._judge = coach.judge(replace(context, chance=Chance(seed)))
        self._play_on = coach.player(replace(context, chance=Chance(seed)))
        self._made: dict[tuple[Move, ...], list[Trial[S, C]]] = {}

    def of(self, moves: Sequence[Move], count: int) -> list[Trial[S, C]]:
        made = self._made.setdefault(tuple(moves), [])
        while len(made) < count:
            made.append(self._trial(tuple(moves), Chance(self._seed, len(made)).next_seed()))
        return made[:count]

    def _trial(self, moves: tuple[Move, ...], seed: int) -> Trial[S, C]:
        seat, fork, events = self._seat, self._fork(seed), list[Event]()
        position = _PlayOut(self._coach, fork, seat, Chance(seed + 1))
        position.table.events = events
        for move in moves:
            if not is_open_to(position, seat, move):
                break
            position.play(move)
        is_immediate = position.outcome is not None
        self._play_on(position, moves, Chance(seed + 2))
        state, outcome = position.state, position.outcome
        trial = Trial(
            seat, fork, moves, seed, state, outcome, events, position.passed, is_immediate
        )
        trial.lead, trial.bias = self._judge(trial), self._coach.bias(trial)
        return trial


class _PlayOut(Position[S, C]):
    """Each settled moment begins new dice, so that one roll more does not change all the rest."""

    def __init__(self, coach: Coach[S, C], fork: Position[S, C], seat: int, seeds: Chance) -> None:
        self._is_settled, self._seeds = coach.evaluation.is_settled, seeds
        self.passed: list[Checkpoint] = []
        game, until = fork.table.game, coach.horizon(fork, seat)
        super().__init__(
            game, fork.components, fork.checkpoint, fork.answers, None, fork.next_version, until
        )

    def _end_step(self) -> None:
        if is_settled := self._is_settled(self.state):
            self.table.chance.reseed(self._seeds.next_seed())
            # No replay from an earlier checkpoint would know of the new seed.
            self._skips_checkpoints = False
        super()._end_step()
        if is_settled:
            self.passed.append(self.step_start.since)
