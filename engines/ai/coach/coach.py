"""What a game tells the coach about its choices: which to compare, and how to try them."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, ClassVar, Generic, TypeVar

from engines.ai.evaluation import Evaluation
from engines.ai.lookahead import Lookahead, play_on
from engines.ai.policy import DecisionContext
from engines.core.chance import Chance
from engines.core.moves import Move
from engines.core.position import Position
from engines.core.runner import Until

if TYPE_CHECKING:
    from engines.ai.coach.explainer import Explainer
    from engines.ai.coach.trials import Trial

S = TypeVar("S")
C = TypeVar("C")


class Coach(ABC, Generic[S, C]):
    """A game names its own as `COACH` in `ai/coach/coach.py`."""

    master: Lookahead[S, C]
    explainer_type: type[Explainer[S, C]]
    trials: ClassVar[int] = 16
    """How often each suggestion is played on, at the default budget."""
    blur: ClassVar[float]
    """The points by which `judge` may err between two actions, however many trials there are."""

    @property
    def evaluation(self) -> Evaluation[S, C]:
        return self.master.evaluation

    def trials_at(self, context: DecisionContext[S, C]) -> int:
        return self.trials

    def blur_at(self, context: DecisionContext[S, C]) -> float:
        return self.blur

    def choose(self, context: DecisionContext[S, C]) -> Sequence[Move]:
        """The best action that the budget can find, or its beginning."""
        return self.master.act(context)

    def alternatives(self, context: DecisionContext[S, C]) -> Iterable[Sequence[Move]]:
        """The beginnings of other actions, likeliest first. Only a few are taken."""
        return (it.moves for it in self.master.candidates(context))

    def finish(self, context: DecisionContext[S, C]) -> Sequence[Move]:
        """The next moves of an action that has been begun, perhaps by a person."""
        return self.master.heuristic.act(replace(context, budget=1))

    def is_whole(self, start: Position[S, C], now: Position[S, C], moves: Sequence[Move]) -> bool:
        """Whether these moves make one action, in the game's own terms.

        An action also ends at a roll, a reveal or another seat's choice.
        """
        return now.step_start.answers > start.step_start.answers

    def forks(self, context: DecisionContext[S, C]) -> Callable[[int], Position[S, C]]:
        """What makes the fork of a trial from its seed."""
        return lambda seed: context.position.resample(context.seat, seed)

    @abstractmethod
    def horizon(self, fork: Position[S, C], seat: int) -> Until[S]:
        """Where a trial stops: a settled moment, and the same one whatever the action."""

    def play_on(self, position: Position[S, C], seat: int, chance: Chance) -> None:
        """Answer for every seat until the position stops, and for the rivals as well as for it."""
        play_on(position, self.master.heuristic, 1, chance)

    def player(
        self, context: DecisionContext[S, C]
    ) -> Callable[[Position[S, C], tuple[Move, ...], Chance], None]:
        """What plays a trial on, after the action that is made of these moves."""
        return lambda position, moves, chance: self.play_on(position, context.seat, chance)

    def bias(self, trial: Trial[S, C]) -> float:
        """The points by which a trial overrates the seat, if its rivals are played less well."""
        return 0.0

    def judge(self, context: DecisionContext[S, C]) -> Callable[[Trial[S, C]], float]:
        """What gives the seat's lead in a trial, in final points. Only differences matter.

        The figure may depend on nothing but the trial and the position.
        """
        return lambda trial: self.lead(trial.state, context.position.components, context.seat)

    def totals(self, state: S, box: C, viewer: int) -> list[float]:
        """Each contender's estimated final score, from which the chances are reckoned."""
        return self.evaluation.totals(state, box, viewer)

    def lead(self, state: S, box: C, seat: int) -> float:
        return self.evaluation.lead_among(self.totals(state, box, seat), state, box, seat)


@cache
def coach_for(game: str) -> Coach[Any, Any]:
    coach: Coach[Any, Any] = import_module(f"engines.{game}.ai.coach.coach").COACH
    return coach
