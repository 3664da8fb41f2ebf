"""The core's table, with companies in place of seats: some are played by a function."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any, TypeAlias

from engines.core import table as core
from engines.core.events import Note, note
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


class Table:
    __slots__ = ("_core", "_deputies", "_pending", "box", "chance", "state", "version")

    def __init__(self, table: core.Table[State, Components], deputies: Mapping[int, Deputy]):
        self._core = table
        self._deputies = deputies
        self._pending: list[Quote] = []
        self.state = table.state
        self.box = table.components
        self.chance = table.chance
        self.version = table.version

    async def ask(
        self,
        who: int,
        prompt: Note,
        moves: core.Lister,
        why_not: core.WhyNot = lambda _: NOT_ON_OFFER,
    ) -> Move:
        if who not in self._deputies:
            foretold = self._core.foretold
            if foretold is None:
                return await self._core.choose(who, prompt, moves, why_not)
            settled = len(foretold)
            foretold += (remark for quote in reversed(self._pending) for remark in quote())
            move = await self._core.choose(who, prompt, moves, why_not)
            del foretold[settled:]
            return move
        offered = moves()
        if len(offered) == 1:
            return offered[0]
        return self._deputies[who](self.state, self.box, who, prompt, offered)

    def tell(self, kind: Happened, who: int, /, **facts: Any) -> None:
        if self._core.events is not None:
            self._core.tell(kind, None if who in self._deputies else who, company=who, **facts)

    def announce(self, kind: Happened, /, **facts: Any) -> None:
        self._core.tell(kind, **facts)

    @property
    def is_previewed(self) -> bool:
        return self._core.is_previewed

    def foretell(self, kind: Remark, who: int, /, **facts: Any) -> None:
        """Remarks speak to the mover, so there are none of what a deputy does."""
        if self._core.is_previewed and who not in self._deputies:
            self._core.foretell(kind, **facts)

    @contextmanager
    def pending(self, quote: Quote) -> Iterator[None]:
        """Have a preview that halts at a question within the block say what is still to come."""
        self._pending.append(quote)
        yield
        self._pending.pop()
