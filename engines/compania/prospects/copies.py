"""A copy of the table on which the rules run without waiting for anybody."""

from abc import ABC, abstractmethod
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from engines.compania.components import Components
from engines.compania.prospects.knowledge import as_planner_knows
from engines.compania.state import State, Table
from engines.core.chance import Chance
from engines.core.events import Note
from engines.core.game import Game
from engines.core.moves import Move
from engines.core.table import Lister, WhyNot


class _FixedRolls(Chance):
    face: int = 1

    def roll(self, sides: int = 6) -> int:
        return self.face


class SelfAnswering(Table, ABC):
    """It holds only what the acting seat knows, and each of its rolls shows `face`."""

    def __init__(
        self, game: Game[State, Components], state: State, box: Components, face: int
    ) -> None:
        super().__init__(game, box, as_planner_knows(state), _FixedRolls(0, face=face))

    @abstractmethod
    def answer(self, prompt: Note, moves: Lister) -> Move: ...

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
        return self.answer(prompt, moves)


def play_out(rule: Coroutine[Any, Any, None]) -> None:
    """Such a table never waits for an answer, so one `send` plays the whole rule."""
    with suppress(StopIteration):
        rule.send(None)
