"""How a trial is played on: by a plan while the cards allow it, and for two more turns."""

from collections import deque
from collections.abc import Mapping, Sequence

from engines.core.moves import Move
from engines.core.runner import Until
from engines.core.table import Question
from engines.pampero.ai.coach.plans import At, has_a_turn_left
from engines.pampero.ai.heuristic import GUIDE
from engines.pampero.ai.lines import turn_ends
from engines.pampero.ai.playout import managing
from engines.pampero.state import State, Step
from engines.pampero.vocabulary import Prompt, Verb

TURNS = 2
"""The seat's turns in a trial, after the action that is tried."""
OPENERS = (Verb.PLAY, Verb.RETRIEVE_ALL, Verb.TAKE_BATTERY)


def is_own_turn(state: State, seat: int) -> bool:
    return state.step in (Step.ACT, Step.CLEAR_SITE) and state.active == seat


def horizon(fork: At, seat: int) -> Until[State]:
    """Only a last action is tried to the end: before that, a plan is too sure of its rivals."""
    has_acted, box, turns = turn_ends(seat), fork.components, -is_own_turn(fork.state, seat)

    def is_reached(state: State) -> bool:
        nonlocal turns
        if not has_acted(state):
            return False
        turns += 1
        return turns == TURNS or (turns > 0 and not has_a_turn_left(state, box, seat))

    return is_reached


def play_by(position: At, scripts: Mapping[int, Sequence[Move]]) -> None:
    """The manager answers wherever a seat has no script, or other cards have come up."""
    manage, left = managing(position, GUIDE), {who: _Script(it) for who, it in scripts.items()}

    def choose(question: Question) -> Move:
        script = left.get(question.seat)
        return (script and script.answer(question)) or manage(question)

    position.run(choose)


class _Script:
    """One seat's moves, turn by turn, so that a move that fails spoils no later turn."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self._turns = deque[list[Move]]([[]])
        for move in moves:
            if move.verb in OPENERS:
                self._turns.append([])
            self._turns[-1].append(move)

    def answer(self, question: Question) -> Move | None:
        if question.prompt.kind == Prompt.TURN and self._turns:
            self._turns.popleft()
        planned = self._turns[0] if self._turns else []
        for place, move in enumerate(planned):
            if move in question.moves:
                del planned[: place + 1]
                return move
        return None
