"""Asks computer seats for their moves without ever making the window wait."""

import multiprocessing
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from queue import SimpleQueue

from PySide6.QtCore import QObject, Qt, Signal

from desktop.bridge import brain
from desktop.bridge.brain import Question, Reply
from engines import Match, Move
from engines.core import backstage, parcels
from engines.core.chance import MASK, Chance
from engines.core.moves import PASS
from engines.core.seats import COLOURS

DEADLINE = 20.0
"""Seconds for an answer, the start of the process included."""
GRACE = 1.0
"""Seconds for which a cancelled question may hold the worker before it is replaced."""
POLL = 0.05


@dataclass(eq=False)
class _Errand:
    name: str
    acceptable: tuple[Move | None, ...]
    fallback: Move | None
    cancelled: threading.Event = field(default_factory=threading.Event)


class Thinker(QObject):
    """Each `ask` gets one legal answer, later, unless it is cancelled or asked over."""

    answered = Signal(object)
    """A `Move`, or None for no aside."""
    trouble = Signal(str)
    """Comes just before a fallback answer, once for each run of failures."""
    _replied = Signal(object, object)

    def __init__(self, parent: QObject | None = None, deadline: float = DEADLINE) -> None:
        super().__init__(parent)
        self._errand: _Errand | None = None
        self._troubled = False
        self._replied.connect(self._deliver, Qt.ConnectionType.QueuedConnection)
        courier = self._courier = _Courier(self._replied.emit, deadline)
        self.destroyed.connect(lambda: courier.dismiss())

    def ask(self, match: Match, seat: int, *, aside: bool, level: str = "") -> None:
        """`level` stands in for the seat's own player, as for a hint."""
        self.cancel()
        moves_made = len(backstage.history_of(match).decisions())
        chance = _chance_for(match, seat, moves_made)
        errand = self._errand = _errand_for(match, seat, aside, chance)
        try:
            parcel = parcels.pack(match, seat, chance.next_seed())
        except Exception as error:
            self._replied.emit(errand, Reply(None, f"could not be shown the table ({error!r})"))
            return
        level, seed = level or match.seats[seat].player, chance.next_seed()
        self._courier.send(errand, Question(parcel, seat, level, aside, seed, moves_made))

    def cancel(self) -> None:
        if self._errand is not None:
            self._errand.cancelled.set()
            self._errand = None

    def close(self) -> None:
        self.cancel()
        self._courier.dismiss()

    def _deliver(self, errand: _Errand, reply: Reply) -> None:
        if errand is not self._errand:
            return
        fault = reply.fault or ("" if reply.move in errand.acceptable else "chose an illegal move")
        was_troubled, self._troubled = self._troubled, bool(fault)
        if fault and not was_troubled:
            self.trouble.emit(f"{errand.name} {fault}, and plays without thinking this time.")
        # Whoever heard of the trouble may have cancelled.
        if errand is self._errand:
            self._errand = None
            self.answered.emit(errand.fallback if fault else reply.move)


def _chance_for(match: Match, seat: int, moves_made: int) -> Chance:
    """Fixed by the match's seed, yet unrelated to the dice that the match will roll."""
    apart = Chance(~backstage.setup_of(match).seed & MASK, moves_made * len(COLOURS) + seat)
    return Chance(apart.next_seed())


def _errand_for(match: Match, seat: int, aside: bool, chance: Chance) -> _Errand:
    name, decision = match.seats[seat].name, match.decision
    if aside:
        return _Errand(name, (None, *match.asides(seat)), None)
    if decision is None or decision.seat != seat:
        raise ValueError(f"seat {seat} has nothing to decide")
    # At random, since always taking the first move could go round in circles.
    fallback = PASS if PASS in decision.moves else chance.pick(decision.moves)
    return _Errand(name, decision.moves, fallback)


class _Courier:
    """A thread that does all the waiting: it starts the worker, feeds it and replaces it."""

    def __init__(self, report: Callable[[_Errand, Reply], None], deadline: float) -> None:
        self._report = report
        self._deadline = deadline
        self._errands: SimpleQueue[tuple[_Errand, Question] | None] = SimpleQueue()
        self._dismissed = threading.Event()
        self._thread = threading.Thread(target=self._run, name="courier", daemon=True)
        self._worker: _Worker | None = None

    def send(self, errand: _Errand, question: Question) -> None:
        self._errands.put((errand, question))
        if self._thread.ident is None:
            self._thread.start()

    def dismiss(self) -> None:
        self._dismissed.set()
        self._errands.put(None)

    def _run(self) -> None:
        for errand, question in iter(self._errands.get, None):
            if not errand.cancelled.is_set():
                reply = self._fetch(errand, question)
                # The thinker may have been deleted meanwhile.
                with suppress(RuntimeError):
                    if not self._dismissed.is_set():
                        self._report(errand, reply)
        self._end_worker()

    def _fetch(self, errand: _Errand, question: Question) -> Reply:
        if self._worker is not None and not self._worker.process.is_alive():
            self._end_worker()
        give_up = time.monotonic() + self._deadline
        try:
            self._worker = self._worker or _Worker()
            self._worker.line.send(question)
            while time.monotonic() < give_up and not self._dismissed.is_set():
                if self._worker.line.poll(POLL):
                    reply: Reply = self._worker.line.recv()
                    return reply
                if errand.cancelled.is_set():
                    give_up = min(give_up, time.monotonic() + GRACE)
            fault = "thought for too long"
        except (EOFError, OSError):
            fault = "lost the process in which it thinks"
        self._end_worker()
        return Reply(None, fault)

    def _end_worker(self) -> None:
        if self._worker is not None:
            self._worker.end()
            self._worker = None


class _Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self.line, far_end = context.Pipe()
        self.process = context.Process(target=brain.serve, args=(far_end,), daemon=True)
        with far_end:
            self.process.start()

    def end(self) -> None:
        self.process.kill()
        self.process.join()
        self.line.close()
