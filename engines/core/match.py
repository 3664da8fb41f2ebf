"""A match: one game being played, with checked moves, a log, forks, undo and rewind."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from msgspec import Struct

from engines.core.chance import Chance, as_seed
from engines.core.errors import IllegalMove, SetupError
from engines.core.events import REWOUND, Event, LogEntry, Note
from engines.core.game import Game
from engines.core.history import History
from engines.core.moves import Move
from engines.core.options import Options
from engines.core.position import Checkpoint, Position
from engines.core.seats import Seat
from engines.core.wording import Wording


@dataclass(frozen=True)
class Setup:
    """What was settled before the first move."""

    game: Game[Any, Any]
    components: Any
    seats: tuple[Seat, ...]
    options: Options
    seed: int
    scenario: str = ""
    """The id of the scenario that is being played, if any."""
    scenario_title: str = ""

    @cached_property
    def wording(self) -> Wording[Any, Any]:
        return self.game.wording(self.components, [seat.name for seat in self.seats])


class Decision:
    """Who must choose, what is asked, and the moves on offer."""

    __slots__ = ("_note", "_setup", "moves", "seat")

    def __init__(self, setup: Setup, seat: int, note: Note, moves: tuple[Move, ...]) -> None:
        self._setup = setup
        self._note = note
        self.seat = seat
        self.moves = moves

    @property
    def prompt(self) -> str:
        wording = self._setup.wording
        return wording.say(wording.prompts, self._note)

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Decision):
            return NotImplemented
        return (self.seat, self._note, self.moves) == (other.seat, other._note, other.moves)

    def __hash__(self) -> int:
        return hash((self.seat, self.moves))

    def __repr__(self) -> str:
        return f"Decision(seat={self.seat}, prompt={self.prompt!r}, moves={self.moves})"


class Result(Struct, frozen=True):
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    reason: str


class Match:
    """One game being played. `engines.new_match` and `engines.load` make one."""

    def __init__(self, setup: Setup, position: Position[Any, Any], history: History) -> None:
        self._setup = setup
        self._history = history
        self._forked_for: tuple[tuple[int | None, int], ...] = ()
        """The seat and the inherited log length of each fork that led here."""
        self.notice: str | None = None
        """What had to be taken back when this match was loaded, if anything."""
        self._adopt(position)

    @property
    def game(self) -> str:
        return self._setup.game.id

    @property
    def seats(self) -> tuple[Seat, ...]:
        return self._setup.seats

    @property
    def options(self) -> Options:
        return dict(self._setup.options)

    @property
    def decision(self) -> Decision | None:
        question = self._position.table.question
        if question is None:
            return None
        return Decision(
            self._setup, question.seat, question.prompt, question.listed or question.moves
        )

    @property
    def result(self) -> Result | None:
        outcome = self._position.outcome
        if outcome is None:
            return None
        wording = self._setup.wording
        return Result(outcome.scores, outcome.winners, wording.say(wording.endings, outcome.reason))

    def asides(self, seat: int | None) -> tuple[Move, ...]:
        """What this seat may do out of turn right now."""
        self._check_seat(seat)
        return () if seat is None else self._position.asides(seat)

    def label(self, move: Move) -> str:
        """An offered move, in words."""
        question = self._position.question
        if question is None or self._offered(move) is None:
            raise IllegalMove(self._refusal(move))
        seat = question.seat if move.aside_of is None else move.aside_of
        return self._setup.wording.label(self._position.state, seat, question.prompt, move)

    def why_not(self, move: Move) -> str | None:
        """The reason that `play` would refuse the move, or None if it would not."""
        return str(self._refusal(move)) if self._offered(move) is None else None

    def play(self, move: Move) -> None:
        """Play an offered move or aside. After any exception the match is as it was."""
        offered = self._offered(move)
        if offered is None:
            raise IllegalMove(self._refusal(move))
        position, history = self._position, self._history
        table, start, surprises = position.table, position.step_start, position.surprises
        answers, events, given = len(history.answers), len(history.events), len(table.answers)
        try:
            position.play(offered)
            if table.question is not None and table.question.listed is None:
                _ = table.question.moves
        except BaseException:
            del history.events[events:]
            self._replay(position.checkpoint_at(start))
            raise
        history.answers += table.answers[given:]
        if position.surprises != surprises or position.outcome is not None:
            history.sealed.append(answers)
        if position.new_chapters:
            history.chapters += position.new_chapters
            position.new_chapters.clear()

    def view(self, seat: int | None) -> Any:
        """All that the seat knows, as plain data. None is a spectator."""
        self._check_seat(seat)
        return self._setup.game.view(self._position.state, self._setup.components, seat)

    def forecast(self, seat: int | None) -> tuple[int, ...]:
        """Each seat's score and then any automaton's if it ended now, as far as the seat knows."""
        self._check_seat(seat)
        return self._setup.game.forecast(self._position.state, self._setup.components, seat).totals

    def log(self, seat: int | None) -> list[LogEntry]:
        """The events that the seat may know."""
        return [self._setup.wording.entry(event) for _, event in self._known_events(seat)]

    def fork(self, seat: int | None, seed: int = 0) -> Match:
        """An independent match that the seat cannot tell from this one."""
        self._check_seat(seat)
        resampled = self._position.resample(seat, as_seed(seed))
        events = self._history.events.copy()
        fork = Match(
            self._setup, resampled, History([resampled.checkpoint], resampled.answers, events)
        )
        fork._forked_for = (*self._forked_for, (seat, len(events)))
        return fork

    def can_undo(self, seat: int) -> bool:
        self._check_seat(seat)
        return not self._forked_for and self._history.undoable(seat) is not None

    def undo(self, seat: int) -> None:
        """Take back the seat's last move, unless a roll, a reveal or a rival's choice followed."""
        self._check_seat(seat)
        self._refuse_in_fork("undo")
        index = self._history.undoable(seat)
        if index is None:
            raise IllegalMove("Undo stops at a roll, a reveal or another seat's choice.")
        self._go_back_to(index)

    def rewind(self, decision: int) -> None:
        """Go back to just before the move of that number, counted from 0, and log it."""
        self._refuse_in_fork("rewind")
        history = self._history
        decisions = history.decisions()
        if type(decision) is not int or not 0 <= decision < len(decisions):
            raise IllegalMove(f"There is no move {decision!r}: {len(decisions)} have been made.")
        self._go_back_to(decisions[decision])
        history.rewinds += 1
        history.events.append(Event(REWOUND))
        # Sealed, or an undo would wipe the mark from the log.
        history.sealed.append(len(history.answers) - 1)

    def _adopt(self, position: Position[Any, Any]) -> None:
        position.table.events = self._history.events
        position.next_version = self._setup.game.version
        position.new_chapters.clear()
        self._position = position

    def _replay(self, checkpoint: Checkpoint) -> None:
        skipped = self._history.chapters[0].answers
        answers = self._history.answers[checkpoint.answers - skipped :]
        self._adopt(Position(self._setup.game, self._setup.components, checkpoint, answers))

    def _go_back_to(self, index: int) -> None:
        history, setup = self._history, self._setup
        latest = self._position.checkpoint
        checkpoint = latest if latest.answers <= index else history.chapter_of(index)
        position = history.retrace(setup.game, setup.components, checkpoint, index)
        if position is None:
            raise IllegalMove("That part of the game no longer replays: the rules have changed.")
        history.cut(index, history.answers[index].events)
        self._adopt(history.under_todays_rules(position))

    def _known_events(self, seat: int | None) -> Iterator[tuple[int, Event]]:
        self._check_seat(seat)
        for index, event in enumerate(self._history.events):
            known = event.known_to(seat)
            for keeper, inherited in self._forked_for:
                if known is not None and index < inherited:
                    known = known.known_to(keeper)
            if known is not None:
                yield index, known

    def _offered(self, move: object) -> Move | None:
        if isinstance(move, Move) and (move.aside_of is None or self._is_seat(move.aside_of)):
            return self._position.offered(move)
        return None

    def _refusal(self, move: object) -> str:
        question, wording = self._position.question, self._setup.wording
        if question is None:
            return "The game is over."
        if not isinstance(move, Move):
            return f"{move!r} is not a move; pick one of decision.moves."
        if move.aside_of is not None and not self._is_seat(move.aside_of):
            return f"There is no seat {move.aside_of!r}."
        try:
            if (reason := self._position.why_not(move)) is not None:
                return wording.explain(reason)
        except Exception:
            # The rules explain moves that could be meant; this one names things that do not exist.
            return "That move names something that is not on this table."
        return f"That cannot be done now. {wording.say(wording.prompts, question.prompt)}"

    def _is_seat(self, seat: object) -> bool:
        return type(seat) is int and 0 <= seat < len(self._setup.seats)

    def _check_seat(self, seat: int | None) -> None:
        if seat is not None and not self._is_seat(seat):
            raise SetupError(f"There is no seat {seat!r}; seats are 0 to {len(self.seats) - 1}.")

    def _refuse_in_fork(self, verb: str) -> None:
        if self._forked_for:
            raise IllegalMove(f"A fork cannot {verb}: its past was dealt anew.")


def start(setup: Setup) -> Match:
    chance = Chance(as_seed(setup.seed))
    state = setup.game.set_up(setup.components, len(setup.seats), setup.options, chance)
    return start_at(setup, state, chance)


def start_at(setup: Setup, state: object, chance: Chance) -> Match:
    """A match whose history begins at this state, which must lie between two steps."""
    first = Checkpoint.first(setup.game, state, chance)
    return resume(setup, History([first]), first)


def resume(setup: Setup, history: History, checkpoint: Checkpoint) -> Match:
    """Play on from a checkpoint at which the history ends, to the next decision."""
    position = Position(setup.game, setup.components, checkpoint, events=history.events)
    history.answers += position.table.answers
    history.chapters += position.new_chapters
    return Match(setup, position, history)
