"""The core's table, with companies in place of seats: some are played by a function."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, TypeAlias

from engines.core import table as core
from engines.core.events import Note, note
from engines.core.moves import Move
from engines.pampero.components import Components
from engines.pampero.state import State
from engines.pampero.vocabulary import Happened, Refusal, Verb

Deputy: TypeAlias = Callable[[State, Components, int, Note, Sequence[Move]], Move]
"""A function that picks a company's move. It gets no dice and no deck's order, so no secret."""

DECLINE = Move(Verb.DECLINE)
NOT_ON_OFFER = note(Refusal.NOT_ON_OFFER)


class Table:
    __slots__ = ("_core", "_deputies", "box", "chance", "state", "version")

    def __init__(self, table: core.Table[State, Components], deputies: Mapping[int, Deputy]):
        self._core = table
        self._deputies = deputies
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
            return await self._core.choose(who, prompt, moves, why_not)
        offered = moves()
        if len(offered) == 1:
            return offered[0]
        return self._deputies[who](self.state, self.box, who, prompt, offered)

    def tell(self, kind: Happened, who: int, /, **facts: Any) -> None:
        if self._core.events is not None:
            self._core.tell(kind, None if who in self._deputies else who, company=who, **facts)

    def announce(self, kind: Happened, /, **facts: Any) -> None:
        self._core.tell(kind, **facts)
