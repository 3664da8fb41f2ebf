"""All that has happened in a match: enough to go back to any decision."""

from bisect import bisect_right
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from engines.core.events import Event
from engines.core.game import Game
from engines.core.moves import Answer, AnswerKind
from engines.core.position import Checkpoint, Position

S = TypeVar("S")
C = TypeVar("C")


class History(Struct):
    chapters: list[Checkpoint]
    """A checkpoint at set-up, for each round, and wherever the version of the rules changes."""
    answers: list[Answer] = []
    events: list[Event] = []
    sealed: list[int] = []
    """The index of each answer that led to a roll or a reveal."""
    rewinds: int = 0
    hints: int = 0

    def decisions(self) -> list[int]:
        """The index of each answer that somebody chose."""
        return [i for i, answer in enumerate(self.answers) if answer.how is not AnswerKind.FORCED]

    def chosen(self) -> list[Answer]:
        """The answers that somebody chose."""
        return [answer for answer in self.answers if answer.how is not AnswerKind.FORCED]

    def undoable(self, seat: int) -> int | None:
        """The index of the answer that the seat may fairly take back."""
        floor = self.sealed[-1] if self.sealed else -1
        for index in range(len(self.answers) - 1, floor, -1):
            answer = self.answers[index]
            if answer.how is AnswerKind.FORCED:
                continue
            if answer.seat == seat:
                return index
            if answer.how is not AnswerKind.PASSED:
                break
        return None

    def chapter_of(self, index: int) -> Checkpoint:
        return self.chapters[bisect_right(self.chapters, index, key=lambda c: c.answers) - 1]

    def retrace(
        self, game: Game[S, C], components: C, checkpoint: Checkpoint, stop: int
    ) -> Position[S, C] | None:
        """The position before answer `stop`, by the checkpoint's rules, if they lead there.

        Unlike a fork's replay this checks each move, for the history may come from a file.
        """
        answers = self.answers[checkpoint.answers : stop]
        heard = self.events[: checkpoint.events]
        try:
            position = Position(game, components, checkpoint, (), heard, checkpoint.version)
            for answer in answers:
                if answer.how is AnswerKind.FORCED:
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

    def under_todays_rules(self, position: Position[S, C]) -> Position[S, C]:
        """The position at which this history ends, with its step begun again by today's rules.

        If they would have played or told anything differently, the step is left to end as it began.
        """
        game = position.table.game
        if position.checkpoint.version == game.version or position.outcome is not None:
            return position
        checkpoint = replace(position.checkpoint, version=game.version)
        today = self.retrace(game, position.components, checkpoint, len(self.answers))
        if today is None or today.checkpoint != checkpoint or _story(today) != _story(position):
            return position
        self.chapters.append(checkpoint)
        return today

    def cut(self, answers: int, events: int) -> None:
        """Keep only the given numbers of answers and events, and forget the rest."""
        del self.answers[answers:]
        del self.events[events:]
        self.sealed = [index for index in self.sealed if index < answers]
        self.chapters = [c for c in self.chapters if c.answers <= answers]


def _story(position: Position[S, C]) -> object:
    """What the current step has told, and where it has led."""
    told: list[Event] = []
    position.branch(told)
    question = position.question
    asked = question and (question.seat, question.prompt.kind)
    return told, position.state, position.table.chance, asked
