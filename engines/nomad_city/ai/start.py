"""A moment from which a step can be played any number of times."""

from collections.abc import Sequence

from engines.core.chance import Chance
from engines.core.moves import Answer, AnswerKind, Move
from engines.core.position import Checkpoint, Position, encode_state
from engines.core.runner import Runner, step_ends
from engines.nomad_city.components import Components
from engines.nomad_city.game import GAME
from engines.nomad_city.state import State


class Start:
    __slots__ = ("_state", "answers", "box", "chance", "checkpoint")

    def __init__(
        self, box: Components, checkpoint: Checkpoint, answers: Sequence[Answer] = ()
    ) -> None:
        self.box, self.checkpoint, self.answers = box, checkpoint, answers
        self.chance = checkpoint.chance
        self._state: State | None = None

    @classmethod
    def of(cls, position: Position[State, Components]) -> "Start":
        # The answers include the re-deal, which replaces the checkpoint's secrets and dice.
        start = cls(position.components, position.checkpoint, position.answers)
        start._state, start.chance = position.state, position.table.chance
        return start

    @classmethod
    def at(cls, state: State, box: Components, chance: Chance) -> "Start":
        """The start of the step that this state is about to take."""
        start = cls._encoded(encode_state(state), box, chance)
        start._state = state
        return start

    @classmethod
    def _encoded(cls, state: bytes, box: Components, chance: Chance) -> "Start":
        return cls(box, Checkpoint(state, chance, 0, 0, 0, GAME.version))

    @property
    def state(self) -> State:
        """The table at this moment. Read it, and change only a `copy`."""
        if self._state is None:
            self._state = self.copy()
        return self._state

    def with_dice(self, chance: Chance) -> "Start":
        """The same start of a step, with other dice to come."""
        return Start._encoded(self.checkpoint.state, self.box, chance)

    def copy(self) -> State:
        """A new table as it stood when the step began."""
        return GAME.state_decoder.decode(self.checkpoint.state)

    def play(self, *moves: Move) -> Runner[State, Components]:
        """Play on, and stop where the step ends, so that two actions are judged at one moment.

        The questions that `moves` settle never list their options.
        """
        answers = [*self.answers, *[Answer(AnswerKind.CHOSEN, None, move) for move in moves]]
        return Runner(self.checkpoint.table(GAME, self.box, answers), step_ends)
