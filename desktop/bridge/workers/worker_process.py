"""The process in which the computer thinks. It imports no Qt, and sees only forks until the end."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from desktop.bridge.workers import transcripts
from engines import Bot, Move
from engines.ai.advice import Suggestion, advise
from engines.ai.bots import timed_bot
from engines.ai.levels import THINKING_TIME, budget_for
from engines.ai.review import Mistake, Moment, course, worst_mistakes
from engines.ai.styles import styles_of
from engines.core import fork_codec
from engines.core.styles import PLAIN
from engines.registry import find_game

NICENESS = 5


class Question(NamedTuple):
    payload: bytes
    seat: int
    level: str
    aside: bool
    seed: int
    moves_made: int
    seconds: float = THINKING_TIME
    style: str = ""


class HintRequest(NamedTuple):
    payload: bytes
    seed: int
    seconds: float


class ReviewRequest(NamedTuple):
    transcript: bytes
    thrift: int


Request: TypeAlias = Question | HintRequest | ReviewRequest


class Findings(NamedTuple):
    done: float
    course: Sequence[Moment] = ()
    mistakes: Sequence[Mistake] = ()


class Reply(NamedTuple):
    content: Any
    """A move or None, the suggestions of a hint, or a review's findings."""
    fault: str = ""
    """A sentence that says why there is no content."""
    is_last: bool = True


class Line(Protocol):
    """One end of a pipe, whose class differs between platforms."""

    def send(self, message: object, /) -> None: ...
    def recv(self) -> Request: ...


class Worker:
    def __init__(self) -> None:
        self._bots: dict[int, tuple[Bot, Question]] = {}

    def replies(self, request: Request) -> Iterator[Reply]:
        try:
            match request:
                case Question():
                    yield Reply(self.answer(request))
                case HintRequest():
                    yield Reply(_hint(request))
                case ReviewRequest():
                    yield from _review(request)
        except Exception as error:
            traceback.print_exc()
            self._bots.clear()
            yield Reply(None, f"The computer met a fault ({error!r}).")

    def answer(self, question: Question) -> Move | None:
        fork = fork_codec.unpack(question.payload, find_game)
        bot = self._bot_for(question, fork.game)
        return bot.interject(fork, question.seat) if question.aside else bot.choose(fork)

    def _bot_for(self, question: Question, game: str) -> Bot:
        """The seat's bot, which lasts for a run of its moves so as to carry out its plan.

        Each run starts from a new seed, so a resumed game goes on as it would have.
        """
        bot, last = self._bots.get(question.seat, (None, question))
        if bot is None or question.moves_made - last.moves_made not in (0, 1):
            style = styles_of(game).get(question.style, PLAIN)
            bot = timed_bot(question.level, question.seed, question.seconds, style)
        self._bots[question.seat] = bot, question
        return bot


def _hint(request: HintRequest) -> list[Suggestion]:
    fork = fork_codec.unpack(request.payload, find_game)
    return advise(fork, request.seed, budget_for(request.seconds), request.seconds)


def _review(request: ReviewRequest) -> Iterator[Reply]:
    match = transcripts.unpack(request.transcript)
    yield Reply(Findings(0, course(match)), is_last=False)
    if not any(seat.is_human for seat in match.seats):
        yield Reply(Findings(1))
        return
    for done, mistakes in worst_mistakes(match, request.thrift):
        yield Reply(Findings(done, mistakes=mistakes), is_last=done == 1)


def serve(line: Line) -> None:
    # Ctrl+C in a terminal reaches this process too, but it is the app's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    worker = Worker()
    try:
        while True:
            for reply in worker.replies(line.recv()):
                line.send(reply)
    except (EOFError, OSError):
        return


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)
