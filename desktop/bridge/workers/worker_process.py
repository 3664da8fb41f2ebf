"""The process in which the computer thinks. It imports no Qt, and its bots see only forks."""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, Protocol, TypeAlias

from desktop.bridge.workers import transcripts
from engines import Move
from engines.ai.bots import timed_bot
from engines.ai.coach.course import Course, course
from engines.ai.coach.hints import advise, compare
from engines.ai.coach.review import Review, review
from engines.ai.coach.suggestions import Hint
from engines.ai.levels import THINKING_TIME
from engines.ai.seated import SeatedBots, Turn
from engines.core import fork_codec
from engines.registry import find_game
from engines.scenarios.catalogue import dealt_again, find_scenario
from engines.scenarios.par import par_of

NICENESS = 5


class Question(NamedTuple):
    payload: bytes
    turn: Turn
    seconds: float = THINKING_TIME


class HintRequest(NamedTuple):
    payload: bytes
    seed: int
    budget: int
    seconds: float
    kept: Sequence[Sequence[Move]]


class CompareRequest(NamedTuple):
    payload: bytes
    hint: Hint
    moves: Sequence[Move]


class ReviewRequest(NamedTuple):
    transcript: bytes
    thrift: int


class ParRequest(NamedTuple):
    setup: bytes
    levels: Sequence[str]


Request: TypeAlias = Question | HintRequest | CompareRequest | ReviewRequest | ParRequest


class Findings(NamedTuple):
    done: float
    course: Course | None = None
    review: Review | None = None


class Reply(NamedTuple):
    content: Any
    """A move or None, a hint, a comparison, a review's findings, or a level's par."""
    fault: str = ""
    """A sentence that says why there is no content."""
    is_last: bool = True


class Line(Protocol):
    """One end of a pipe, whose class differs between platforms."""

    def send(self, message: object, /) -> None: ...
    def recv(self) -> Request: ...


class Worker:
    def __init__(self) -> None:
        self._bots = SeatedBots()

    def replies(self, request: Request) -> Iterator[Reply]:
        try:
            match request:
                case Question():
                    yield Reply(self.answer(request))
                case HintRequest(payload, seed, budget, seconds, kept):
                    fork = fork_codec.unpack(payload, find_game)
                    yield Reply(advise(fork, seed, budget, seconds, kept))
                case CompareRequest(payload, hint, moves):
                    yield Reply(compare(fork_codec.unpack(payload, find_game), hint, moves))
                case ReviewRequest():
                    yield from _review(request)
                case ParRequest():
                    yield from _pars(request)
        except Exception as error:
            traceback.print_exc()
            self._bots = SeatedBots()
            yield Reply(None, f"The computer met a fault ({error!r}).")

    def answer(self, question: Question) -> Move | None:
        return self._bots.answer(
            fork_codec.unpack(question.payload, find_game),
            question.turn,
            lambda level, seed, style: timed_bot(level, seed, question.seconds, style),
        )


def _review(request: ReviewRequest) -> Iterator[Reply]:
    match = transcripts.unpack(request.transcript)
    yield Reply(Findings(0, course(match)), is_last=False)
    for done, found in review(match, request.thrift):
        yield Reply(Findings(done, review=found), is_last=found is not None)


def _pars(request: ParRequest) -> Iterator[Reply]:
    setup = transcripts.unpack_setup(request.setup)
    scenario = find_scenario(setup.game.id, setup.scenario)
    for level in request.levels:
        par = par_of(lambda: dealt_again(setup), scenario, level)
        yield Reply({level: par}, is_last=level == request.levels[-1])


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
