"""A game in motion. A coroutine cannot be copied, so a position is a checkpoint and a replay."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any, TypeVar

from msgspec import Struct, msgpack
from msgspec.structs import replace

from engines.core.chance import Chance
from engines.core.events import Event, Note
from engines.core.game import Game
from engines.core.moves import REDEALT, Answer, Move
from engines.core.runner import Runner, Until, step_ends
from engines.core.table import Table

S = TypeVar("S")
C = TypeVar("C")

encode_state = msgpack.Encoder().encode

MOST_SKIPPED = 32
"""The most steps in a row that begin without a checkpoint."""


class Checkpoint(Struct, frozen=True, gc=False):
    """The table between two steps, and how many answers and events led to it."""

    state: bytes
    chance: Chance
    chapter: int
    answers: int
    events: int
    version: int
    """The version of the rules by which the next step is played."""

    @classmethod
    def first(cls, game: Game[S, Any], state: S, chance: Chance) -> Checkpoint:
        return cls(encode_state(state), chance.copy(), game.chapter(state), 0, 0, game.version)

    def table(
        self,
        game: Game[S, C],
        components: C,
        answers: Sequence[Answer] = (),
        kind: type[Table[Any, Any]] = Table,
    ) -> Table[S, C]:
        """A new table as it stood here, with `answers` still to be replayed."""
        table = kind(game, components, game.state_decoder.decode(self.state), self.chance.copy())
        table.version = self.version
        table.script.extend(answers)
        return table


class StepStart(Struct, frozen=True, gc=False):
    """Where a step began: so many steps after a checkpoint."""

    since: Checkpoint
    steps: int
    answers: int
    events: int


class Position(Runner[S, C]):
    """A game state for bots to search on. It checks no move and keeps no history.

    Most steps need no checkpoint, so one is made by replay when it is first asked for. From then on
    every step has its own, since whoever branches once is likely to branch again.
    """

    table_type: type[Table[Any, Any]] = Table

    def __init__(
        self,
        game: Game[S, C],
        components: C,
        checkpoint: Checkpoint,
        answers: Sequence[Answer] = (),
        events: list[Event] | None = None,
        next_version: int | None = None,
        until: Until[S] | None = None,
    ) -> None:
        """Replay `answers` from the checkpoint. `events`, if given, hears the replay."""
        table = checkpoint.table(game, components, answers, self.table_type)
        table.events = events
        self._start = checkpoint
        self.step_start = StepStart(checkpoint, 0, checkpoint.answers, checkpoint.events)
        self._skips_checkpoints = True
        self.new_chapters: list[Checkpoint] = []
        super().__init__(table, until, next_version)

    @property
    def checkpoint(self) -> Checkpoint:
        """The table before the current step."""
        self._skips_checkpoints = False
        if (start := self.step_start).steps:
            self.step_start = replace(start, since=self.checkpoint_at(start), steps=0)
        return self.step_start.since

    @property
    def answers(self) -> list[Answer]:
        """The answers given since the checkpoint."""
        return self.table.answers[self.step_start.answers - self._start.answers :]

    @property
    def surprises(self) -> int:
        """A token that changes whenever a die is rolled or something hidden is seen."""
        return self.table.chance.position + self.table.reveals

    def checkpoint_at(self, start: StepStart) -> Checkpoint:
        """The checkpoint of any step that this position has begun."""
        since, skipped = start.since, self._start.answers
        if not start.steps:
            return since
        answers = self.table.answers[since.answers - skipped : start.answers - skipped]
        table = since.table(self.table.game, self.components, answers)
        runner = Runner(table, step_ends, since.version)
        for _ in range(start.steps - 1):
            runner.go_on()
        state = encode_state(table.state)
        return replace(
            since, state=state, chance=table.chance, answers=start.answers, events=start.events
        )

    def asides(self, seat: int) -> tuple[Move, ...]:
        if self.question is None or not self.question.window:
            return ()
        offered = self.table.game.asides(self.table, seat)
        return tuple(replace(move, aside_of=seat) for move in offered)

    def offered(self, move: Move) -> Move | None:
        """The move or aside on offer that equals `move`."""
        question = self.table.question
        if question is None:
            return None
        moves = (
            (question.listed or question.moves)
            if move.aside_of is None
            else self.asides(move.aside_of)
        )
        try:
            return moves[moves.index(move)]
        except ValueError:
            return None

    def why_not(self, move: Move) -> Note | None:
        """The rule against a move that is not on offer, if the game names one."""
        table, question = self.table, self.table.question
        if question is None:
            return None
        if move.aside_of is None:
            return question.why_not(move) if question.why_not else None
        bare = replace(move, aside_of=None)
        return table.game.why_not_aside(table, move.aside_of, bare) if question.window else None

    def branch(
        self, events: list[Event] | None = None, until: Until[S] | None = None
    ) -> Position[S, C]:
        """An independent copy, with the same secrets and the same dice to come."""
        game, box = self.table.game, self.table.components
        return Position(game, box, self.checkpoint, self.answers, events, self.next_version, until)

    def runner(self, until: Until[S] | None = None) -> Runner[S, C]:
        """A branch that is quicker to play on, and cannot branch in its turn."""
        table = self.checkpoint.table(self.table.game, self.table.components, self.answers)
        return Runner(table, until, self.next_version)

    def after(self, *moves: Move) -> Position[S, C]:
        branch = self.branch()
        for move in moves:
            branch.play(move)
        return branch

    def resample(self, seat: int | None, seed: int) -> Position[S, C]:
        """A copy in which all that the seat has not seen is dealt anew."""
        branch = self.branch()
        branch.redeal(seat, seed)
        return branch

    def redeal(self, seat: int | None, seed: int) -> None:
        if self.question is not None:
            # Recorded as an answer, or a copy of the fork would replay its way back to the truth.
            self._resume(Answer(REDEALT, seat, Move("redeal", amount=seed)))

    def _end_step(self) -> None:
        table, last, version = self.table, self.step_start, self.next_version
        since, chapter = last.since, table.game.chapter(table.state)
        answers = self._start.answers + len(table.answers)
        events = last.events if table.events is None else len(table.events)
        is_new_chapter = chapter != since.chapter or version != since.version
        if self._skips_checkpoints and last.steps < MOST_SKIPPED and not is_new_chapter:
            self.step_start = StepStart(since, last.steps + 1, answers, events)
            return
        state, table.version = encode_state(table.state), version
        checkpoint = Checkpoint(state, table.chance.copy(), chapter, answers, events, version)
        self.step_start = StepStart(checkpoint, 0, answers, events)
        if is_new_chapter:
            self.new_chapters.append(checkpoint)
