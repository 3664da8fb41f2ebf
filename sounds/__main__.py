"""Writes every game's clips anew: `python -m sounds`. Each is seeded by its own name."""

import shutil
import wave

import numpy as np

from desktop.games.registry import presenter_for
from desktop.sound.clips import FOLDER, RATE, TAKES, path_of
from desktop.sound.cues import Cue
from sounds.palettes import PALETTES
from sounds.recipes import render

FULL_SCALE = 2**15


def record(game: str, cue: Cue, take: int) -> None:
    random = np.random.default_rng(list(f"{game} {cue} {take}".encode()))
    samples = np.round(render(cue, PALETTES[game], random) * FULL_SCALE).astype(np.int16)
    path = path_of(game, cue, take)
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setparams((1, samples.itemsize, RATE, len(samples), "NONE", ""))
        file.writeframes(samples.tobytes())


def main() -> None:
    shutil.rmtree(FOLDER, ignore_errors=True)
    for game in PALETTES:
        for cue in presenter_for(game).all_cues():
            for take in range(TAKES):
                record(game, cue, take)


if __name__ == "__main__":
    main()
