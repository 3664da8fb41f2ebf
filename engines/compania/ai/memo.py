"""Remembers a policy's answers, since the forks of one search mostly repeat the same sitting."""

from collections.abc import Callable, Sequence

from msgspec.structs import replace

from engines.compania.components import Components
from engines.compania.state import State
from engines.core.moves import Move
from engines.core.position import encode_state
from engines.core.table import Question

MOST_ANSWERS = 2000


class Memo:
    def __init__(self) -> None:
        self._box: Components | None = None
        self._answers: dict[bytes, Sequence[Move]] = {}

    def recall(
        self, state: State, box: Components, question: Question, think: Callable[[], Sequence[Move]]
    ) -> Sequence[Move]:
        """The answer of `think`, which must not depend on chance, the piles or a rival's mat."""
        if box is not self._box or len(self._answers) > MOST_ANSWERS:
            self._box, self._answers = box, {}
        own = replace(state, players=[state.players[question.seat]], deck=[], tiles=[])
        key = encode_state(
            (own, len(state.players), question.seat, question.prompt, question.moves)
        )
        if (moves := self._answers.get(key)) is None:
            moves = self._answers[key] = think()
        return moves
