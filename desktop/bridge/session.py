"""A match at a screen. It plays moves, and queues a view after each event for the table to show."""

import logging
import traceback
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import chain, takewhile
from typing import Any, NamedTuple

from PySide6.QtCore import QObject, Signal

from desktop.bridge import snapshots
from desktop.bridge.foresight import Foresight
from desktop.bridge.frames import Frame, Recorder
from desktop.bridge.log import LogLine, LogModel
from desktop.bridge.models import MoveModel, ScoreModel
from desktop.bridge.privacy import EVERYBODY, Audience, Privacy
from desktop.bridge.snapshots import Snapshot
from desktop.bridge.workers.bot_turns import Computers
from desktop.bridge.workers.hints import Adviser
from engines import IllegalMove, Match, Move, Result
from engines.core import internals
from engines.core.consequence import Consequence
from engines.core.events import Note
from engines.core.standings import Standings
from engines.core.wording import Reason
from engines.scenarios.campaign import is_for_a_score
from engines.scenarios.catalogue import scenario_of
from engines.scenarios.teaching import Verdict, verdict_of

logger = logging.getLogger(__name__)


class _Missed(NamedTuple):
    """What has happened while the others were looking away, to show once they are back."""

    view: Any
    """The table as they last saw it."""
    standings: Standings
    frames: list[Frame]


class Session(QObject):
    changed = Signal(bool)
    """Emitted when there is something new to show, with whether it follows from what is shown."""
    computer_chose = Signal()
    """Emitted when there is a move to `proceed` with. Until then there is nothing new to show."""
    moved = Signal()
    """Emitted after every move, undo, rewind and hint."""
    rewound = Signal()
    """Emitted on a rewind, before `moved`, so that the line which was left can be kept."""
    refused = Signal(object)
    failed = Signal(str, str)
    """Emitted with what to tell the player, and the traceback if there is one."""
    judged = Signal()
    """Emitted when a lesson has its `verdict`."""
    hinted = Signal()
    """Emitted whenever the adviser has something else to show, or has been put away."""

    def __init__(self, match: Match, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.match = match
        self.seats = match.seats
        self.is_shared = sum(seat.is_human for seat in self.seats) > 1
        """Whether several people are at the screen."""
        self.scenario = scenario_of(match)
        self.is_for_a_score = is_for_a_score(match.game, len(match.seats))
        self.verdict: Verdict | None = None
        """How the lesson has ended, after which nobody moves."""
        self.components = internals.setup_of(match).components
        self.title = internals.setup_of(match).game.info.title.partition(":")[0]
        self._wording = internals.setup_of(match).wording
        self.log = LogModel(self.seats, self._wording, self)
        self.moves = MoveModel(self.label, self)
        self.scores = ScoreModel(self.seats, self)
        self.offered: tuple[Move, ...] = ()
        """What the people at the screen may play, once the table has caught up."""
        self.paused = False
        self.has_advanced = False
        """Whether a move led here, and not the opening of the game, an undo or a rewind."""
        self.latest_move: Move | None = None
        self.shows_rivals = True
        """Whether forecasts are given for others than the viewer."""
        self._frames: deque[Frame] = deque()
        self._privacy = Privacy(match)
        self.audience = self._privacy.audience()
        self._missed: _Missed | None = None
        self._wants_hint = False
        self._played_on: set[int] = set()
        """The numbers of the moves that went with the one before, in one gesture."""
        self._computers = Computers(match, self.scenario, self)
        self._computers.ready.connect(self._computers_ready)
        self._computers.trouble.connect(self._computer_failed)
        self.adviser = Adviser(match, self)
        self.adviser.advised.connect(self._advised)
        self.adviser.changed.connect(self.hinted)
        self._frozen = False
        self._reload_log()

    def start(self) -> None:
        self._jump()

    def show_as(self, seat: int | None) -> None:
        """Freeze the session on one seat's view."""
        self._frozen = True
        self.audience = Audience(seat, seat)
        self._reload_log()
        self.changed.emit(False)

    def close(self) -> None:
        self._frozen = True
        self._computers.close()
        self.adviser.close()

    @property
    def view(self) -> Any:
        if self._withheld is not None:
            return self._withheld.view
        return self._on_table.view(self._privacy.knower(self.audience))

    @property
    def standings(self) -> Standings:
        if self._withheld is not None:
            return self._withheld.standings
        return self._foresight(self.audience).standings(self._on_table)

    @property
    def result(self) -> Result | None:
        return self.match.result

    @property
    def deciding(self) -> int | None:
        decision = self.match.decision
        return None if decision is None else decision.seat

    @property
    def computers_busy(self) -> bool:
        return self._computers.busy

    @property
    def has_frames(self) -> bool:
        return bool(self._frames)

    @property
    def is_held(self) -> bool:
        """Whether the computers wait for the screen to change hands."""
        audience = self.audience
        return audience.is_recalled or (audience.is_look and self.adviser.hint is None)

    @property
    def is_private(self) -> bool:
        """Whether one person has the screen while others look away."""
        return self.is_shared and self.audience.reader is not None

    @property
    def may_look(self) -> list[int]:
        """The seats that could ask for the screen now, to look at a secret."""
        return [] if self._frozen else self._privacy.may_look(self.audience)

    @property
    def may_look_back(self) -> bool:
        """Not while the screen is changing hands, when the past holds what nobody has seen."""
        audience = self.audience
        return audience.awaited is None and not (audience.is_recalled or audience.is_look)

    @property
    def is_caught_up(self) -> bool:
        """Whether the next thing to show is a question for the seat at the screen."""
        return not self._frames and self.prompt is not None

    @property
    def prompt(self) -> tuple[Note, str] | None:
        """What the seat at the screen is asked, as data and in words."""
        question, decision = internals.position_of(self._on_table).question, self._on_table.decision
        # A comparison may follow a click on a button, and one more must not play it for real.
        is_waiting = self._computers.busy or self.adviser.is_comparing or self.verdict
        if question is None or decision is None or is_waiting:
            return None
        return (question.prompt, decision.prompt) if question.seat == self.audience.viewer else None

    @property
    def answers(self) -> tuple[Move, ...]:
        """The moves that answer `prompt`, even before they are `offered`."""
        decision = self._on_table.decision
        return () if decision is None or self.prompt is None else tuple(decision.moves)

    def snapshot(self, frame: Frame | None = None) -> Snapshot:
        """An event that is being played out, or else the position with all that may be done."""
        log, recaps = self.log.entries(), self.log.recaps()
        if frame is not None:
            shown = Snapshot(frame.view, frame.seat, log, self.label, event=frame.line.entry)
            return shown._replace(standings=frame.standings, recaps=recaps)
        prompt = self.prompt
        return Snapshot(
            self.view,
            self.audience.viewer,
            log,
            self.label,
            prompt[0] if prompt else None,
            self.offered,
            why_not=self.why_not,
            deciding=self.deciding,
            may_look=self.may_look,
            standings=self.standings,
            recaps=recaps,
        )

    def preview(self, moves: Sequence[Move]) -> Consequence | None:
        """What the moves would do. None unless the people at the screen may play the first."""
        if self._frames or moves[0] not in self.offered:
            return None
        return self._foresight(self.audience).consequence(self._on_table, moves)

    def label(self, move: Move) -> str:
        return self._on_table.label(move)

    def why_not(self, move: Move) -> str | None:
        """Why the move is refused. It may betray a secret, so only a seat present is told."""
        mine = self.prompt is not None if move.aside_of is None else move.aside_of in self._present
        if not mine:
            return "The lesson is over." if self.verdict else "It is not your turn."
        if not self._privacy.may_show(move, self.audience):
            return "Take the screen to yourself first: that would show a secret."
        return internals.why_not(self._on_table, move)

    def topic(self, refusal: str = "") -> str:
        """What to look up in the rules: a refusal just given, or else the open question."""
        if isinstance(refusal, Reason):
            return refusal.kind
        question = internals.position_of(self._on_table).question
        is_covered = self.audience.awaited is not None or self.audience.is_recalled
        return "" if question is None or is_covered else question.prompt.kind

    def position_in_words(self) -> list[str]:
        if self.audience.is_recalled:
            return ["The position is given once everybody is back."]
        progress, *table = internals.position_in_words(self._on_table, self.audience.reader)
        news = (recap.text for recap in self.log.recaps().values() if recap.is_news)
        return [progress, *self.standings.sentences, *news, *table]

    def next_frame(self) -> Frame | None:
        """The next thing to show. None means that `view` is, and that `moves` are on offer."""
        if self._frames:
            frame = self._frames.popleft()
            self.log.append(frame.line)
            self.scores.replace(frame.standings, ())
            return frame
        result, audience = self.match.result, self.audience
        every = chain(self.answers, *map(self._on_table.asides, self._present))
        self.offered = tuple(move for move in every if self._privacy.may_show(move, audience))
        self.moves.replace(tuple(m for m in self.offered if m.aside_of in (None, audience.viewer)))
        has_winners = not (self._withheld or self.is_for_a_score)
        self.scores.replace(self.standings, result.winners if result and has_winners else ())
        return None

    def skip_frames(self, to_headline: bool = False) -> list[Frame]:
        skipped = list(takewhile(lambda it: not (to_headline and it.headline), self._frames))
        for _ in skipped:
            self.next_frame()
        return skipped

    def proceed(self) -> None:
        """Play the move that a computer has chosen, if the table has caught up."""
        move = self._computers.move
        if move is not None and not (self.paused or self._frames or self.is_held):
            self.play([move])

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self.changed.emit(True)

    def resume(self) -> None:
        self.set_paused(False)

    def set_thinking_time(self, seconds: float) -> None:
        self._computers.thinking_time = seconds

    def ask_to_look(self, seat: int) -> None:
        """Bring the curtain down, so that the seat can see its secrets alone."""
        if seat in self.may_look:
            self._privacy.ask(seat)
            self._change_audience()

    def lift_curtain(self) -> None:
        """Record that the awaited seat, or else everybody, is now at the screen."""
        if self.audience.is_recalled:
            self._privacy.share()
            self._frames.extend(self._missed.frames if self._missed else ())
            self.audience, self._missed = self._privacy.audience(), None
            self._mark_news()
            self.changed.emit(True)
        elif self.audience.awaited is not None:
            wants_hint = self._wants_hint
            self._privacy.grant()
            self._change_audience()
            if wants_hint:
                self.ask_for_hint()

    def end_look(self) -> None:
        if self.audience.is_look:
            (self._privacy.share if self._missed is None else self._privacy.end_look)()
            self._change_audience()

    def play(self, moves: Iterable[Move], is_unasked: bool = False) -> None:
        """Moves that were made unasked are undone together with the move before them."""
        if self._frozen or self.verdict is not None:
            return
        if (sandbox := self.adviser.sandbox) is not None:
            self._attempt(partial(sandbox.play, list(moves)))
            (self.adviser.compare if sandbox.is_whole else self.hinted.emit)()
            return
        self.skip_frames()
        reader = self.audience.reader
        first = self._moves_made
        self._played_on = {number for number in self._played_on if number < first}
        for number, move in enumerate(moves, first):
            if not self._attempt(partial(self._play, move)):
                break
            if is_unasked or number > first:
                self._played_on.add(number)
            self.latest_move = move
            self.has_advanced = True
            self.moved.emit()
        self._mark_news()
        self._go_on()
        self.changed.emit(reader == self.audience.reader)

    def ask_for_hint(self) -> None:
        seat, adviser = self.deciding, self.adviser
        if self.prompt is None or seat is None or self._frozen:
            return
        if seat in self.may_look:
            # It rests on the seat's secrets even where it names none.
            self.ask_to_look(seat)
            self._wants_hint = True
            return
        if adviser.hint is None and not adviser.busy:
            adviser.ask(self._computers.thinking_time)
        self.hinted.emit()

    def drop_hint(self) -> None:
        self.adviser.forget()
        self.hinted.emit()

    def ahead(self, moves: Sequence[Move]) -> Iterator[Snapshot]:
        assert self.deciding is not None
        return snapshots.ahead(self.match, self.deciding, moves, self.log.entries())

    def play_plan(self, moves: Sequence[Move]) -> None:
        """Play a hint's moves while they are the seat's to play: a rival may break in."""
        if self.prompt is not None:
            self.adviser.forget()
            self.play(takewhile(partial(snapshots.is_open_to, self.match, self.deciding), moves))

    @property
    def can_undo(self) -> bool:
        sandbox = self.adviser.sandbox
        return self._undoer() is not None if sandbox is None else bool(sandbox.moves)

    def undo(self) -> None:
        """Take back the last gesture, as much of it as the rules allow."""

        def take_back(seat: int) -> None:
            self.match.undo(seat)
            while self._moves_made in self._played_on and self.match.can_undo(seat):
                self.match.undo(seat)

        if (sandbox := self.adviser.sandbox) is not None:
            sandbox.undo()
            self.hinted.emit()
        elif (seat := self._undoer()) is not None:
            self._privacy.end_look()
            self._go_back(partial(take_back, seat))

    def rewind(self, move_number: int) -> None:
        def rewind() -> None:
            self.match.rewind(move_number)
            self._privacy.revoke()
            self.rewound.emit()

        self._go_back(rewind)

    @property
    def _moves_made(self) -> int:
        return len(internals.history_of(self.match).decisions())

    @property
    def _on_table(self) -> Match:
        """The match, unless a move is being set up to compare it with a hint."""
        sandbox = self.adviser.sandbox
        return self.match if sandbox is None else sandbox.match

    @property
    def _present(self) -> list[int]:
        if (sandbox := self.adviser.sandbox) is not None:
            return [sandbox.seat]
        is_spectator = self._frozen and self.audience.reader is None
        return (
            []
            if is_spectator or self.adviser.is_comparing or self.verdict
            else self._privacy.present(self.audience)
        )

    @property
    def _withheld(self) -> _Missed | None:
        """The table as the others last saw it, which is shown while nobody has the screen."""
        return self._missed if self.audience.reader is None else None

    def _foresight(self, audience: Audience) -> Foresight:
        return Foresight(self._privacy.knower(audience), audience.viewer, self.shows_rivals)

    def _undoer(self) -> int | None:
        """The seat that may undo. Never the awaited one, who would undo what the curtain hides."""
        reader, awaited = self.audience.reader, self.audience.awaited
        seats = self._privacy.humans if reader is None else [reader]
        return next((s for s in seats if s != awaited and self.match.can_undo(s)), None)

    def _play(self, move: Move) -> None:
        before, match, privacy = self.audience, self.match, self._privacy
        is_private = privacy.others_are_away
        audiences = (before, EVERYBODY) if is_private else (before,)
        recorders = {it: Recorder(match, it, self._foresight) for it in audiences}
        missed = None
        if is_private:
            missed = self._missed or _Missed(match.view(None), recorders[EVERYBODY].standings, [])
        internals.play_watched(match, move, *(it.record for it in recorders.values()))
        self._follow_hint(move)
        after = self.audience = privacy.audience()
        self.moves.replace(())
        if missed is not None:
            missed.frames.extend(recorders[EVERYBODY].frames)
            # Of a sitting the others are shown its last move and the computers' after it.
            is_sitting = after.reader is not None and not after.is_look
            self._missed = None if is_sitting or after.awaited is not None else missed
        if after.reader != before.reader:
            self._frames.clear()
            self.adviser.forget()
            self._reload_log()
        elif missed is None or after.reader is not None:
            self._frames.extend(recorders[before].frames)
        elif after.awaited is not None:
            self._frames.extend(missed.frames)

    def _follow_hint(self, move: Move) -> None:
        """Advance the hint past a move, and end a seat's look unless the hint goes on."""
        adviser, seat = self.adviser, self.audience.viewer
        adviser.follow(move)
        rests = filter(None, map(adviser.rest_of, adviser.suggestions))
        if not all(snapshots.is_open_to(self.match, seat, rest[0]) for rest in rests):
            adviser.forget()
        if adviser.hint is None:
            self._privacy.end_look()

    def _go_back(self, action: Callable[[], None]) -> None:
        self.has_advanced = False
        if not self._frozen and self._attempt(action):
            self.moved.emit()
        self._jump()

    def _attempt(self, action: Callable[[], None]) -> bool:
        try:
            action()
        except IllegalMove as refusal:
            # The sentence itself, which for a rule's refusal carries its kind.
            self.refused.emit(refusal.args[0])
            return False
        except Exception as error:
            logger.exception("The rules failed")
            self.paused = self._computers.busy
            self.failed.emit(
                f"A fault in Boardroom's rules stopped that move ({type(error).__name__}: {error})."
                " The game is kept as it was before it.",
                traceback.format_exc(),
            )
            return False
        return True

    def _jump(self) -> None:
        if not self._frozen:
            self._missed = None
            if self._privacy.audience().is_recalled and internals.sitting(self.match):
                # There is nothing to show them before the next seat takes the screen.
                self._privacy.share()
            self._go_on()
            self._change_audience()

    def _go_on(self) -> None:
        self.verdict = verdict_of(self.scenario, self.match)
        if self.verdict is None:
            self._computers.consider()
        else:
            self._computers.stop()
            self.adviser.forget()
            self.judged.emit()

    def _change_audience(self) -> None:
        before, self.audience = self.audience, self._privacy.audience()
        self._frames.clear()
        self._wants_hint = False
        self.adviser.forget()
        self.moves.replace(())
        self._reload_log()
        self.changed.emit(before == self.audience)

    def _advised(self) -> None:
        internals.history_of(self.match).hints += 1
        self.moved.emit()

    def _computer_failed(self, trouble: str) -> None:
        self.failed.emit(trouble, "")

    def _computers_ready(self) -> None:
        if self._computers.move is None:
            self.changed.emit(True)
        else:
            self.computer_chose.emit()

    def _reload_log(self) -> None:
        known = internals.events_by_move(self.match, self.audience.reader)
        lines = [LogLine(event, number, self._wording.entry) for number, event in known]
        coming = self._frames if self._withheld is None else self._withheld.frames
        self.log.replace(lines[: len(lines) - len(coming)])
        self._mark_news()

    def _mark_news(self) -> None:
        audience = self.audience
        seat = audience.viewer if audience.awaited is None else audience.awaited
        seat = (self.deciding or 0) if seat is None else seat
        self.log.mark_news(seat, internals.moves_by(self.match, seat))
