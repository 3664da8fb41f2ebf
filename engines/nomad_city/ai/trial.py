"""Plays out one step on a copy of the table, and stops where the step ends.

A `Position` would run on to the next question, perhaps through a collection, so that two actions
would be judged at different moments.
"""

from engines.core.moves import Answer, How, Move
from engines.core.position import Position, encode_state
from engines.core.table import Question
from engines.core.table import Table as CoreTable
from engines.nomad_city.components import Components
from engines.nomad_city.rules import rounds
from engines.nomad_city.state import State, Table


class Start:
    """A moment from which any number of trials can be made: the guess's own, or `at` a state."""

    def __init__(self, guess: Position[State, Components], at: State | None = None) -> None:
        self._guess = guess
        if at is None:
            # The answers include the re-deal, which replaces the checkpoint's secrets and dice.
            checkpoint = guess.checkpoint
            self._state, self._chance = checkpoint.state, checkpoint.chance
            self._answers = guess.answers
        else:
            self._state, self._chance, self._answers = encode_state(at), guess.table.chance, []

    def at(self, state: State) -> "Start":
        """The start of the step that this state is about to take."""
        return Start(self._guess, state)

    def table(self) -> Table:
        game = self._guess.table.game
        state = game.state_decoder.decode(self._state)
        table = CoreTable(game, self._guess.components, state, self._chance.copy())
        table.script.extend(self._answers)
        return table


class Trial:
    def __init__(self, start: Start) -> None:
        self._table = start.table()
        self._step = rounds.take_step(self._table)
        self.state = self._table.state
        self.question: Question | None = None
        """None once the step is over."""
        self._resume(None)

    def play(self, move: Move) -> None:
        assert self.question is not None
        self._resume(Answer(How.CHOSEN, self.question.seat, move))

    def _resume(self, answer: Answer | None) -> None:
        try:
            self._step.send(answer)
        except StopIteration:
            self.question = None
        else:
            self.question = self._table.question
