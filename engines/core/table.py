"""The table as the rules see it: the state, the dice, a way to ask and a way to tell."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Generator, Sequence
from typing import TYPE_CHECKING, Generic, TypeAlias, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engines.core.chance import Chance
from engines.core.events import Event, Fact, Facts, Note
from engines.core.moves import FORCED, REDEALT, Answer, Move

if TYPE_CHECKING:
    from engines.core.game import Game

S = TypeVar("S")
C = TypeVar("C")

Lister: TypeAlias = Callable[[], Sequence[Move]]
WhyNot: TypeAlias = Callable[[Move], Note | None]


class Question(Struct, eq=False):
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
        self.version = game.version
        """The version of the rules for this step. Only a stored game has an earlier one."""
        self.question: Question | None = None
        self.script: deque[Answer] = deque()
        """Recorded answers still to be replayed."""
        self.answers: list[Answer] = []
        self.events: list[Event] | None = None
        """The log, or None while nobody listens: in a replay and in a bot's search."""
        self.watcher: Callable[[Event], None] | None = None
        self.foretold: list[Note] | None = None
        """The remarks of a preview, or None in play."""
        self.reveals = 0

    @property
    def is_previewed(self) -> bool:
        return self.foretold is not None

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
        while True:
            move = self._settle(question) or self._accept(await question)
            if move is not None:
                if move.aside_of is None:
                    return move
                await self._play_aside(question, move.aside_of, move)

    async def choose_unless_interrupted(
        self,
        seat: int,
        prompt: Note,
        moves: Lister,
        why_not: WhyNot | None = None,
        listed: tuple[Move, ...] | None = None,
    ) -> Move | None:
        """Ask as a window, but give None after an aside, which may have changed the question.

        `listed` saves listing the moves again, if the caller has them.
        """
        question = Question(seat, prompt, moves, why_not, True, False, listed)
        while (move := self._settle(question) or self._accept(await question)) is None:
            pass
        if move.aside_of is None:
            return move
        await self._play_aside(question, move.aside_of, move)
        return None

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
            self.log(Event(kind, seat, facts, secrets, witnesses))

    def whisper(
        self, kind: str, seat: int, /, *, witnesses: tuple[int, ...] = (), **facts: Fact
    ) -> None:
        """Log something of which the other seats know nothing."""
        if self.events is not None:
            self.log(Event(kind, seat, facts, None, (seat, *witnesses), True))

    def log(self, event: Event) -> None:
        if self.events is not None:
            self.events.append(event)
            if self.watcher is not None:
                self.watcher(event)

    def foretell(self, kind: str, /, **facts: Fact) -> None:
        """Have a preview say what stocks cannot show, such as the odds of the coming roll."""
        if self.foretold is not None:
            self.foretold.append(Note(kind, facts))

    def reveal(self) -> None:
        """Record that something hidden was seen, so that undo stops here, as it does at a roll."""
        self.reveals += 1

    def _settle(self, question: Question) -> Move | None:
        """Open the question. Its move, if that is recorded or forced; None if it must be asked."""
        self.question = question
        while self.script:
            if (move := self._accept(self.script.popleft())) is not None:
                return move
        if question.window or question.secret or len(moves := question.moves) > 1:
            return None
        return self._accept(Answer(FORCED, question.seat, moves[0], len(self.events or ())))

    def _accept(self, answer: Answer) -> Move | None:
        """Record the answer and give its move. A re-deal has none, and leaves the question open."""
        self.answers.append(answer)
        if answer.how is not REDEALT:
            return answer.move
        # In place, since a rule may hold the dice in a local across an `await`.
        self.chance.reseed(answer.move.amount)
        self.game.redeal(self.state, self.components, answer.seat, self.chance)
        if self.question is not None:
            self.question.listed = None
        return None

    async def _play_aside(self, question: Question, seat: int, move: Move) -> None:
        await self.game.aside(self, seat, replace(move, aside_of=None))
        question.listed = None
