"""The recorded clips, which `python -m sounds` makes, and the choice among them."""

from collections.abc import Sequence
from pathlib import Path
from random import Random

import miniaudio

from desktop.sound.cues import Cue

FOLDER = Path(__file__).with_name("takes")
RATE = 32_000
TAKES = 3
"""The number of recordings of each cue."""
PEAK = 0.22
"""No clip is louder, as a share of full scale."""
DETUNING = 0.03


def path_of(game: str, cue: Cue, take: int) -> Path:
    return FOLDER / game / f"{cue}_{take + 1}.wav"


class Clips:
    """It never gives the same take of a cue twice running, and detunes each a little."""

    def __init__(self, random: Random) -> None:
        self._random = random
        self._last: dict[Cue, int] = {}

    def next(self, game: str, cue: Cue) -> Sequence[float]:
        others = [take for take in range(TAKES) if take != self._last.get(cue)]
        take = self._last[cue] = self._random.choice(others)
        # Samples that are made for one rate and played at another change their pitch.
        rate = round(RATE * (1 + self._random.uniform(-DETUNING, DETUNING)))
        data = path_of(game, cue, take).read_bytes()
        clip = miniaudio.decode(data, miniaudio.SampleFormat.FLOAT32, nchannels=1, sample_rate=rate)
        samples: Sequence[float] = clip.samples
        return samples
