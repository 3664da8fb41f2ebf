"""Plays out one step on a copy of the table, and stops where the step ends.

A `Position` would run on to the next question, perhaps through a collection, so that two actions
would be judged at different moments.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.chance import Chance
from engines.core.moves import Answer, AnswerKind, Move
from engines.core.position import Position, encode_state
from engines.core.table import Question
from engines.core.table import Table as CoreTable
from engines.nomad_city.components import Components
from engines.nomad_city.game import GAME
from engines.nomad_city.rules import steps
from engines.nomad_city.state import State, Table


class Start(NamedTuple):
    """A moment from which any number of trials can be made."""

    box: Components
    state: bytes
    chance: Chance
    answers: Sequence[Answer] = ()
    version: int = GAME.version

    @classmethod
    def of(cls, position: Position[State, Components]) -> "Start":
        # The answers include the re-deal, which replaces the checkpoint's secrets and dice.
        checkpoint = position.checkpoint
        return cls(
            position.components,
            checkpoint.state,
            checkpoint.chance,
            position.answers,
            checkpoint.version,
        )

    @classmethod
    def at(cls, state: State, box: Components, chance: Chance) -> "Start":
        """The start of the step that this state is about to take."""
        return cls(box, encode_state(state), chance)

    def table(self) -> Table:
        state = GAME.state_decoder.decode(self.state)
        table = CoreTable(GAME, self.box, state, self.chance.copy())
        table.version = self.version
        table.script.extend(self.answers)
        return table


class Trial:
    def __init__(self, table: Table, *answers: Answer) -> None:
        """Begin the step. The questions that `answers` settles never list their moves."""
        self._table = table
        table.script.extend(answers)
        self._step = steps.take_step(self._table)
        self.state = self._table.state
        self.question: Question | None = None
        """The open question; None once the step is over."""
        self._resume(None)

    def play(self, move: Move) -> None:
        assert self.question is not None
        self._resume(Answer(AnswerKind.CHOSEN, self.question.seat, move))

    def _resume(self, answer: Answer | None) -> None:
        try:
            self._step.send(answer)
        except StopIteration:
            self.question = None
        else:
            self.question = self._table.question
