"""Lines of play: the ways to answer all of a seat's questions up to a stop, likeliest first."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import count, islice
from typing import Generic, NamedTuple, TypeVar

from engines.ai.styles import Leanings
from engines.core.moves import CHOSEN, Answer, Move
from engines.core.position import Checkpoint, Position
from engines.core.runner import Until
from engines.pampero.ai.heuristic import GUIDE, distinct, ratings
from engines.pampero.ai.playout import managing
from engines.pampero.components import Components
from engines.pampero.game import GAME
from engines.pampero.state import State, Step
from engines.pampero.vocabulary import Prompt

T = TypeVar("T")

TRUST = 0.4
"""The regret of a move for each dollar by which the manager rates it below the best."""
TOLLS: dict[str, float] = {
    Prompt.TURN: 1,
    Prompt.TAKE_BACK: 1,
    Prompt.DEED: 2,
    Prompt.CLEAR_SITE: 2,
    Prompt.BULLDOZER: 2,
    Prompt.SPECIALIST: 2,
    Prompt.PRICE: 2,
    Prompt.FIRST_BONUS: 3,
}
"""The further regret of the manager's second choice, least where the choice shapes later turns."""
USUAL_TOLL = 4
STEEPNESS = 0.7
"""The power of a move's rank by which the toll grows."""
PLACES = (Prompt.BULLDOZER, Prompt.CLEAR_SITE)
"""The prompts at which moves that are rated alike lead to sites that are alike."""


class Line(NamedTuple, Generic[T]):
    origin: T
    moves: tuple[Move, ...]
    """The seat's own."""
    regret: float
    end: Position[State, Components]


class _Branch(NamedTuple, Generic[T]):
    regret: float
    serial: int
    origin: T
    moves: tuple[Move, ...]
    checkpoint: Checkpoint
    answers: Sequence[Answer]


class Lines(Generic[T]):
    """Each line follows the manager, but for a few of the seat's answers that add to its regret."""

    def __init__(
        self,
        box: Components,
        seat: int,
        leanings: Leanings,
        until: Until[State],
        breadth: float = 1,
    ) -> None:
        """`breadth` is a factor on the tolls within a turn, so that more cards get a line first."""
        self._breadth = breadth
        self._box, self._seat, self._leanings, self._until = box, seat, leanings, until
        self._branches: list[_Branch[T]] = []
        self._serials = count()

    def add(self, position: Position[State, Components], origin: T, regret: float = 0) -> None:
        """Have lines begin at this position too."""
        serial, answers = next(self._serials), position.answers
        heappush(self._branches, _Branch(regret, serial, origin, (), position.checkpoint, answers))

    def first(self, most: int) -> Iterator[Line[T]]:
        while self._branches and most > 0:
            most -= 1
            yield self._play(heappop(self._branches), most)

    def _play(self, branch: _Branch[T], room: int) -> Line[T]:
        """Follow the manager to the stop, and keep the seat's other moves for later lines."""
        regret, _, origin, moves, checkpoint, answers = branch
        position = Position(GAME, self._box, checkpoint, answers, until=self._until)
        # Asked for at once, or each later checkpoint would take a replay.
        choose, _ = managing(position, GUIDE), position.checkpoint
        while (question := position.question) is not None:
            # A discard takes nothing from the seat, so its second best is not worth a line.
            if question.seat != self._seat or question.prompt.kind == Prompt.DISCARD:
                move = choose(question)
            else:
                rated, kind = ratings(GUIDE, position, self._leanings), question.prompt.kind
                (move, best), *others = (distinct(rated) if kind in PLACES else rated).items()
                toll = TOLLS.get(kind, USUAL_TOLL) * (1 if kind == Prompt.TURN else self._breadth)
                answers = position.answers
                for rank, (other, rating) in enumerate(islice(others, room), 1):
                    later = _Branch(
                        regret + TRUST * (best - rating) + toll * rank**STEEPNESS,
                        next(self._serials),
                        origin,
                        (*moves, other),
                        position.checkpoint,
                        (*answers, Answer(CHOSEN, self._seat, other)),
                    )
                    heappush(self._branches, later)
            moves += (move,) * (question.seat == self._seat)
            position.play(move)
        return Line(origin, moves, regret, position)


def action_ends(state: State) -> bool:
    """Stops after a step, unless a site is still to be cleared."""
    return state.step is not Step.CLEAR_SITE


def turn_ends(seat: int) -> Until[State]:
    """Stops after the seat's next turn of the action phase."""

    def has_acted(state: State) -> bool:
        follows_a_turn = state.step is (Step.ACT if state.turn else Step.CONSOLIDATE)
        return follows_a_turn and state.order[(state.turn - 1) % len(state.order)] == seat

    return has_acted


def replayed(
    position: Position[State, Components], moves: Sequence[Move]
) -> Position[State, Components]:
    """Where a line of `actions_of` ended."""
    assert position.question is not None
    end, seat, own = position.branch(until=action_ends), position.question.seat, iter(moves)
    choose = managing(end, GUIDE)
    end.run(lambda question: next(own) if question.seat == seat else choose(question))
    return end


def actions_of(
    position: Position[State, Components], leanings: Leanings, most: int, breadth: float = 1
) -> Iterator[Line[None]]:
    """The ways in which the deciding seat can finish its action."""
    assert position.question is not None
    lines = Lines[None](position.components, position.question.seat, leanings, action_ends, breadth)
    lines.add(position, None)
    return lines.first(most)
