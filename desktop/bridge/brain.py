"""The process in which computer seats think. It imports no Qt and sees only forks."""

import multiprocessing
import os
import signal
import threading
import traceback
from typing import NamedTuple, Protocol

from engines import Bot, Move
from engines.core import parcels
from engines.registry import find_game

NICENESS = 5


class Question(NamedTuple):
    parcel: bytes
    seat: int
    level: str
    aside: bool
    seed: int
    moves_made: int


class Reply(NamedTuple):
    move: Move | None
    fault: str = ""


class Line(Protocol):
    """One end of a pipe, whose class differs between platforms."""

    def send(self, message: object, /) -> None: ...
    def recv(self) -> Question: ...


class Brain:
    def __init__(self) -> None:
        self._bots: dict[int, tuple[Bot, Question]] = {}

    def answer(self, question: Question) -> Reply:
        try:
            bot, fork = self._bot_for(question), parcels.unpack(question.parcel, find_game)
            return Reply(bot.interject(fork, question.seat) if question.aside else bot.choose(fork))
        except Exception as error:
            traceback.print_exc()
            self._bots.pop(question.seat, None)
            return Reply(None, f"met a fault ({error!r})")

    def _bot_for(self, question: Question) -> Bot:
        """A bot lasts for a run of its seat's moves, so as to carry out its plan.

        Each run starts from a new seed, so a resumed game goes on as it would have.
        """
        bot, last = self._bots.get(question.seat, (None, question))
        if bot is None or question.moves_made - last.moves_made not in (0, 1):
            bot = Bot(question.level, question.seed)
        self._bots[question.seat] = bot, question
        return bot


def serve(line: Line) -> None:
    # Ctrl+C in a terminal reaches this process too, but it is the app's to handle.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(NICENESS)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    brain = Brain()
    try:
        while True:
            line.send(brain.answer(line.recv()))
    except (EOFError, OSError):
        return


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    if parent is not None:
        parent.join()
        os._exit(0)
