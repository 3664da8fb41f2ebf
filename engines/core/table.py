"""The table as the rules see it: the state, the dice, a way to ask and a way to tell."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from msgspec.structs import replace

from engines.core.chance import Chance
from engines.core.events import Event, Fact, Facts, Note
from engines.core.moves import Answer, How, Move

if TYPE_CHECKING:
    from engines.core.game import Game

S = TypeVar("S")
C = TypeVar("C")

Lister: TypeAlias = Callable[[], Sequence[Move]]
WhyNot: TypeAlias = Callable[[Move], Note | None]


@dataclass(slots=True)
class Question:
    """A decision that a step is waiting on."""

    seat: int
    prompt: Note
    lister: Lister
    why_not: WhyNot | None
    window: bool
    secret: bool
    listed: tuple[Move, ...] | None = None

    @property
    def moves(self) -> tuple[Move, ...]:
        if self.listed is None:
            self.listed = tuple(self.lister())
            if not self.listed:
                raise RuntimeError(f"dead end: seat {self.seat} has no move at {self.prompt}")
        return self.listed

    def __await__(self) -> Generator[None, Answer, Answer]:
        return (yield)


class Table(Generic[S, C]):
    def __init__(self, game: Game[S, C], components: C, state: S, chance: Chance) -> None:
        self.game = game
        self.components = components
        self.state = state
        self.chance = chance
        self.question: Question | None = None
        self.script: deque[Answer] = deque()
        """Recorded answers still to be replayed."""
        self.answers: list[Answer] = []
        self.events: list[Event] | None = None
        """None while nobody listens: in a replay and in a bot's search."""
        self.watcher: Callable[[Event], None] | None = None
        self.reveals = 0

    async def choose(
        self,
        seat: int,
        prompt: Note,
        moves: Lister,
        why_not: WhyNot | None = None,
        *,
        window: bool = False,
        secret: bool = False,
    ) -> Move:
        """Have the seat pick one of `moves()`.

        A lone move is played unasked, unless asides are open (`window`) or skipping the question
        would betray a hidden card (`secret`).
        """
        question = Question(seat, prompt, moves, why_not, window, secret)
        while (move := await self._ask(question)) is None:
            pass
        return move

    async def choose_unless_interrupted(
        self, seat: int, prompt: Note, moves: Lister, why_not: WhyNot | None = None
    ) -> Move | None:
        """A window that gives None after an aside, which may have changed who decides or what."""
        return await self._ask(Question(seat, prompt, moves, why_not, window=True, secret=False))

    def tell(
        self,
        kind: str,
        seat: int | None = None,
        /,
        *,
        secrets: Facts | None = None,
        witnesses: tuple[int, ...] = (),
        **facts: Fact,
    ) -> None:
        """Log what has just changed. Only the seat and the witnesses learn the `secrets`."""
        if self.events is not None:
            if secrets is not None and seat is not None:
                witnesses = (seat, *witnesses)
            self._log(self.events, Event(kind, seat, facts, secrets, witnesses))

    def whisper(
        self, kind: str, seat: int, /, *, witnesses: tuple[int, ...] = (), **facts: Fact
    ) -> None:
        """Log something of which the other seats know nothing."""
        if self.events is not None:
            self._log(self.events, Event(kind, seat, facts, None, (seat, *witnesses), True))

    def reveal(self) -> None:
        """Something hidden has been seen, so undo stops here. Any use of chance does as much."""
        self.reveals += 1

    def answer(self, how: How, seat: int | None, move: Move) -> Answer:
        return Answer(how, seat, move, len(self.events or ()))

    def redeal(self, answer: Answer) -> None:
        # In place, since a rule may hold the dice in a local across an `await`.
        self.chance.reseed(answer.move.amount)
        self.game.redeal(self.state, self.components, answer.seat, self.chance)
        if self.question is not None:
            self.question.listed = None

    async def _ask(self, question: Question) -> Move | None:
        while True:
            self.question = question
            if self.script:
                answer = self.script.popleft()
            elif not (question.window or question.secret) and len(question.moves) == 1:
                answer = self.answer(How.FORCED, question.seat, question.moves[0])
            else:
                answer = await question
            self.answers.append(answer)
            if answer.how is not How.REDEALT:
                break
            self.redeal(answer)
        if answer.move.aside_of is None:
            return answer.move
        await self.game.aside(self, answer.move.aside_of, replace(answer.move, aside_of=None))
        question.listed = None
        return None

    def _log(self, events: list[Event], event: Event) -> None:
        events.append(event)
        if self.watcher is not None:
            self.watcher(event)
