"""The core's table, with companies in place of seats: some are played by a function."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from typing import Any, TypeAlias

from engines.core import table as core
from engines.core.events import Event, Note, note
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.state import State
from engines.pampero.vocabulary import Happened, Refusal, Remark, Verb

Deputy: TypeAlias = Callable[[State, Components, int, Note, Sequence[Move]], Move]
"""A function that picks a company's move. It gets no dice and no deck's order, so no secret."""
Quote: TypeAlias = Callable[[], Iterable[Note]]
"""Remarks for a preview, which are worked out only if there is one."""

DECLINE = Move(Verb.DECLINE)
NOT_ON_OFFER = note(Refusal.NOT_ON_OFFER)


class Pending(list[Quote]):
    """A stack of quotes, whose top one is dropped at the end of a `with` block."""

    def __enter__(self) -> None:
        pass

    def __exit__(self, *error: object) -> None:
        self.pop()


class Table:
    __slots__ = ("_core", "_deputies", "_pending", "box", "chance", "state", "version")

    def __init__(self, table: core.Table[State, Components], deputies: Mapping[int, Deputy]):
        self._core = table
        self._deputies = deputies
        self._pending = Pending()
        self.state = table.state
        self.box = table.components
        self.chance = table.chance
        self.version = table.version

    def ask(
        self,
        who: int,
        prompt: Note,
        moves: core.Lister,
        why_not: core.WhyNot = lambda _: NOT_ON_OFFER,
    ) -> Awaitable[Move]:
        if who in self._deputies:
            return self._ask_deputy(who, prompt, moves())
        asking = self._core.choose(who, prompt, moves, why_not)
        return asking if self._core.foretold is None else self._quoted(asking, self._core.foretold)

    async def _ask_deputy(self, who: int, prompt: Note, moves: Sequence[Move]) -> Move:
        if len(moves) == 1:
            return moves[0]
        return self._deputies[who](self.state, self.box, who, prompt, moves)

    async def _quoted(self, asking: Awaitable[Move], foretold: list[Note]) -> Move:
        settled = len(foretold)
        foretold += (remark for quote in reversed(self._pending) for remark in quote())
        if self.state.action is not None:
            foretold.append(note(Remark.SO_FAR))
        move = await asking
        del foretold[settled:]
        return move

    def tell(self, kind: Happened, who: int, /, **facts: Any) -> None:
        if self._core.events is not None:
            seat = None if who in self._deputies else who
            self._core.log(Event(kind, seat, {"company": who, **facts}))

    def announce(self, kind: Happened, /, **facts: Any) -> None:
        self._core.tell(kind, **facts)

    @property
    def is_previewed(self) -> bool:
        return self._core.foretold is not None

    def foretell(self, kind: Remark, who: int, /, **facts: Any) -> None:
        """Remarks speak to the mover, so there are none of what a deputy does."""
        if self._core.foretold is not None and who not in self._deputies:
            self._core.foretell(kind, **facts)

    def pending(self, quote: Quote) -> Pending:
        """Have a preview that halts at a question within the block say what is still to come."""
        self._pending.append(quote)
        return self._pending
