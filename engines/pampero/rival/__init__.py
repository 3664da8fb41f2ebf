"""The solo rival."""

from collections.abc import Sequence

from engines.core.events import Note
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.state import State


def choose(state: State, box: Components, who: int, prompt: Note, moves: Sequence[Move]) -> Move:
    return moves[0]
