"""What the mixer sends to miniaudio's null device, which takes sound at a real one's pace.

python -m benchmarks.sound
"""

import math
import time
from array import array
from collections.abc import Sequence
from itertools import cycle, groupby, islice
from typing import NamedTuple

from miniaudio import Backend

import engines
from desktop.games.registry import presenter_for
from desktop.sound.clips import RATE, TAKES
from desktop.sound.cues import Cue
from desktop.sound.mixer import Mixer
from desktop.sound.output import Output

SILENCE = RATE // 10
"""Frames of nothing that part one sound from the next."""
FLOOD, FLOOD_GAP = 500, 0.004


class Sound(NamedTuple):
    seconds: float
    peak: float


class TappedMixer(Mixer):
    """It keeps what the device has taken."""

    def __init__(self) -> None:
        super().__init__()
        self.taken = array("f")

    def read(self, frames: int) -> "array[float]":
        samples = super().read(frames)
        self.taken.extend(samples)
        return samples

    def sounds(self) -> list[Sound]:
        """Wait for silence, and hand over what has been heard since the last call."""
        while not self.is_silent or len(self.taken) < SILENCE or any(self.taken[-SILENCE:]):
            time.sleep(0.01)
        taken, self.taken = self.taken, array("f")
        return sounds_in(taken)


def sounds_in(samples: Sequence[float]) -> list[Sound]:
    parts: list[list[float]] = [[]]
    for is_zero, group in groupby(samples, lambda sample: sample == 0):
        run = list(group)
        if is_zero and len(run) >= SILENCE:
            parts.append([])
        elif parts[-1] or not is_zero:
            parts[-1] += run
    return [Sound(len(part) / RATE, max(map(abs, part))) for part in parts if part]


def decibels(peak: float) -> str:
    return f"{20 * math.log10(peak):.1f} dB"


def main() -> None:
    mixer = TappedMixer()
    output = Output(mixer, [Backend.NULL])
    for game, info in engines.games().items():
        cues, heard = sorted(presenter_for(game).all_cues()) * TAKES, []
        for cue in cues:
            output.play(game, cue, gain=1)
            heard.append(mixer.sounds())
        lengths, peaks = zip(*(sound for sounds in heard for sound in sounds), strict=True)
        once = sum(len(sounds) == 1 for sounds in heard)
        print(
            f"{info.title}: {once} of {len(cues)} cues heard once, {len(set(peaks))} different; "
            f"{min(lengths):.2f} to {max(lengths):.2f} s; highest peak {decibels(max(peaks))}"
        )
        flood: list[Cue] = list(islice(cycle(cues), FLOOD))
        for cue in flood:
            output.play(game, cue, gain=1)
            time.sleep(FLOOD_GAP)
        stopped = len(mixer.taken) / RATE
        sounds = mixer.sounds()
        after = sum(sound.seconds for sound in sounds) - stopped
        peak = max(sound.peak for sound in sounds)
        print(
            f"  {FLOOD} in a flood: peak {decibels(peak)}, and silence {after:.2f} s after the last"
        )


if __name__ == "__main__":
    main()
