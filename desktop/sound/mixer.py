"""Adds up the clips that are sounding."""

import threading
from array import array
from collections.abc import Generator, Sequence
from dataclasses import dataclass
from itertools import repeat, zip_longest

from desktop.sound.clips import RATE
from desktop.sound.cues import Cue

MOST_VOICES = 4
"""So many clips at their peak stay under full scale, so the sum needs no limiter."""
SHORTEST_REPEAT = RATE * 80 // 1000
"""Frames. A cue that comes again sooner would only be heard as a louder one."""


@dataclass
class _Voice:
    cue: Cue
    samples: Sequence[float]
    played: int = 0

    @property
    def left(self) -> int:
        return len(self.samples) - self.played

    def take(self, frames: int) -> Sequence[float]:
        start, self.played = self.played, self.played + frames
        return self.samples[start : self.played]


class Mixer:
    """A clip starts at once or not at all: nothing waits in a queue. Threads may share it."""

    def __init__(self) -> None:
        self._voices: list[_Voice] = []
        self._lock = threading.Lock()

    @property
    def is_silent(self) -> bool:
        return not self._voices

    def add(self, cue: Cue, samples: Sequence[float], gain: float) -> None:
        voice = _Voice(cue, [sample * gain for sample in samples])
        with self._lock:
            if any(it.cue is cue and it.played < SHORTEST_REPEAT for it in self._voices):
                return
            # The one that is nearest to its end is the least missed.
            self._voices.sort(key=lambda it: -it.left)
            self._voices[MOST_VOICES - 1 :] = [voice]

    def clear(self) -> None:
        with self._lock:
            self._voices.clear()

    def read(self, frames: int) -> "array[float]":
        with self._lock:
            parts = [voice.take(frames) for voice in self._voices]
            self._voices = [voice for voice in self._voices if voice.left > 0]
        return array("f", map(sum, zip_longest(repeat(0.0, frames), *parts, fillvalue=0.0)))

    def stream(self) -> Generator["array[float]", int, None]:
        """The output as miniaudio takes it: it sends the number of frames that it wants."""
        frames = yield array("f")
        while True:
            frames = yield self.read(frames)
