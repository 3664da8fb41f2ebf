"""All that has happened in a match: enough to go back to any decision."""

from bisect import bisect_right
from typing import TypeVar

from msgspec import Struct

from engines.core.events import Event
from engines.core.game import Game
from engines.core.moves import Answer, How
from engines.core.position import Checkpoint, Position

S = TypeVar("S")
C = TypeVar("C")


class History(Struct):
    chapters: list[Checkpoint]
    """A checkpoint for each round, the first at set-up."""
    answers: list[Answer] = []
    events: list[Event] = []
    sealed: list[int] = []
    """The answers that led to a roll or a reveal, by index."""
    rewinds: int = 0
    hints: int = 0

    def decisions(self) -> list[int]:
        """The index of each answer that somebody chose."""
        return [i for i, answer in enumerate(self.answers) if answer.how is not How.FORCED]

    def undoable(self, seat: int) -> int | None:
        """The index of the answer that the seat may fairly take back."""
        floor = self.sealed[-1] if self.sealed else -1
        for index in range(len(self.answers) - 1, floor, -1):
            answer = self.answers[index]
            if answer.how is How.FORCED:
                continue
            if answer.seat == seat:
                return index
            if answer.how is not How.PASSED:
                break
        return None

    def chapter_of(self, index: int) -> Checkpoint:
        return self.chapters[bisect_right(self.chapters, index, key=lambda c: c.answers) - 1]

    def retrace(
        self, game: Game[S, C], components: C, checkpoint: Checkpoint, stop: int
    ) -> Position[S, C] | None:
        """The position before answer `stop`, or None if today's rules no longer lead there.

        Unlike a fork's replay this checks each move, for the history may come from a file.
        """
        answers = self.answers[checkpoint.answers : stop]
        heard = self.events[: checkpoint.events]
        try:
            position = Position(game, components, checkpoint, events=heard)
            for answer in answers:
                if answer.how is How.FORCED:
                    continue
                if position.offered(answer.move) is None:
                    return None
                # The checkpoints on the way count events, and only the real log has rewind marks.
                heard[:] = self.events[: answer.events]
                position.play(answer.move)
            if position.question is not None:
                _ = position.question.moves
        except Exception:
            return None
        given = [(answer.seat, answer.move) for answer in position.table.answers]
        return position if given == [(answer.seat, answer.move) for answer in answers] else None

    def cut(self, answers: int, events: int) -> None:
        """Forget all but the first so many answers and events."""
        del self.answers[answers:]
        del self.events[events:]
        self.sealed = [index for index in self.sealed if index < answers]
        self.chapters = [c for c in self.chapters if c.answers <= answers]
