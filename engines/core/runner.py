"""Drives a game's steps on a table, and can stop between two of them."""

from __future__ import annotations

from collections.abc import Callable, Coroutine
from typing import Any, Generic, TypeAlias, TypeVar

from engines.core.game import Outcome
from engines.core.moves import ASIDE, CHOSEN, PASS, PASSED, Answer, Move
from engines.core.table import Question, Table

S = TypeVar("S")
C = TypeVar("C")

Until: TypeAlias = Callable[[S], bool]
"""Asked after each step whether to stop there."""

LONGEST_RUN = 10_000
"""The most steps without a decision before the rules are taken to be in a loop."""


def step_ends(state: object) -> bool:
    """The `Until` that stops after every step."""
    return True


class Runner(Generic[S, C]):
    """A game that plays on in its table's own state. It keeps no checkpoint, so it has no copy."""

    _step: Coroutine[None, Any, None]

    def __init__(
        self, table: Table[S, C], until: Until[S] | None = None, next_version: int | None = None
    ) -> None:
        """Begin the step that the state is about to take, replaying the table's script.

        The later steps are played by the rules of `next_version`, by default today's.
        """
        self.table, self.until = table, until
        self.next_version = next_version or table.game.version
        self.outcome: Outcome | None = table.game.outcome(table.state, table.components)
        self.go_on()

    @property
    def state(self) -> S:
        return self.table.state

    @property
    def components(self) -> C:
        return self.table.components

    @property
    def question(self) -> Question | None:
        """The open question. There is none at a stop or at the end."""
        return self.table.question

    def go_on(self) -> None:
        """From a stop, begin the next step."""
        if self.outcome is None:
            self._step = self.table.game.step(self.table)
            self._resume(None)

    def play(self, move: Move) -> None:
        table = self.table
        question = table.question
        assert question is not None
        if move.aside_of is not None:
            how, seat = ASIDE, move.aside_of
        elif question.window and move == PASS:
            how, seat = PASSED, question.seat
        else:
            how, seat = CHOSEN, question.seat
        self._resume(Answer(how, seat, move, len(table.events or ())))

    def run(self, choose: Callable[[Question], Move]) -> S:
        """Have `choose` answer every question up to the next stop or the end."""
        while (question := self.table.question) is not None:
            self.play(choose(question))
        return self.table.state

    def _resume(self, answer: Answer | None) -> None:
        table = self.table
        game, state = table.game, table.state
        for _ in range(LONGEST_RUN):
            try:
                self._step.send(answer)
            except StopIteration:
                self._end_step()
            else:
                return
            self.outcome = game.outcome(state, table.components)
            if self.outcome is not None or (self.until is not None and self.until(state)):
                table.question = None
                return
            self._step = game.step(table)
            answer = None
        self._step.close()
        raise RuntimeError(f"{game.id} ran {LONGEST_RUN} steps without a decision or an end")

    def _end_step(self) -> None:
        self.table.version = self.next_version
