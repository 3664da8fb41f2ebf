"""All that has happened in a match: enough to go back to any decision."""

from bisect import bisect_right

from msgspec import Struct

from engines.core.events import Event
from engines.core.moves import Answer, How
from engines.core.position import Checkpoint


class History(Struct):
    chapters: list[Checkpoint]
    """A checkpoint for each round, the first at set-up."""
    answers: list[Answer] = []
    events: list[Event] = []
    sealed: list[int] = []
    """The answers that led to a roll or a reveal, by index."""
    rewinds: int = 0

    def decisions(self) -> list[int]:
        """The index of each answer that somebody chose."""
        return [i for i, answer in enumerate(self.answers) if answer.how is not How.FORCED]

    def undoable(self, seat: int) -> int | None:
        """The index of the answer that the seat may fairly take back."""
        floor = self.sealed[-1] if self.sealed else -1
        for index in range(len(self.answers) - 1, floor, -1):
            answer = self.answers[index]
            if answer.how not in (How.FORCED, How.PASSED):
                return index if answer.seat == seat else None
        return None

    def chapter_of(self, index: int) -> Checkpoint:
        return self.chapters[bisect_right(self.chapters, index, key=lambda c: c.answers) - 1]

    def cut(self, answers: int, events: int) -> None:
        """Forget all but the first so many answers and events."""
        del self.answers[answers:]
        del self.events[events:]
        self.sealed = [index for index in self.sealed if index < answers]
        self.chapters = [c for c in self.chapters if c.answers <= answers]
