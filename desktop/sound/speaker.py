"""The app's end of the line to the process that plays its sounds.

A mixer in the window's own process would stutter whenever drawing held the interpreter's lock.
"""

import multiprocessing
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess

from desktop.sound.cues import Cue

FULL_VOLUME = 100


class Speaker:
    """It is silent until it is started."""

    def __init__(self) -> None:
        self._line: Connection | None = None
        self._process: BaseProcess | None = None

    @property
    def is_running(self) -> bool:
        return self._process is not None and self._process.is_alive()

    def start(self) -> None:
        context = multiprocessing.get_context("spawn")
        far_end, self._line = context.Pipe(duplex=False)
        self._process = context.Process(target=_serve, args=(far_end,), daemon=True)
        with far_end, suppress(OSError):
            self._process.start()

    def play(self, game: str, cue: Cue, volume: int) -> None:
        if self._line is not None and volume:
            # The ear hears the square of a slider's position as an even rise.
            gain = (volume / FULL_VOLUME) ** 2
            # Play goes on in silence if the process has gone.
            with suppress(OSError):
                self._line.send((game, cue, gain))


def _serve(line: Connection) -> None:
    # Imported here, so that the window's process never loads the sound library.
    from desktop.sound.output import serve

    serve(line)
