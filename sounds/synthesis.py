"""The few ways in which every sound is made."""

from collections.abc import Iterable
from typing import NamedTuple, TypeAlias

import numpy as np
from numpy.random import Generator
from numpy.typing import NDArray

from desktop.sound.clips import RATE

Wave: TypeAlias = NDArray[np.float64]

RINGING = 6
"""A struck thing is followed for so many times its decay, by when it has fallen 52 dB."""
FADE = 0.012


class Body(NamedTuple):
    """Something that rings when it is struck or plucked."""

    overtones: tuple[tuple[float, float], ...]
    """Each partial's frequency, as a multiple of the lowest, and its strength."""
    decay: float
    """Seconds in which the lowest partial falls to 37%. Higher ones fall faster."""
    click: float = 0
    """The strength of the noise with which it is hit."""
    attack: float = 0.0004


def times(seconds: float) -> Wave:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def layered(parts: Iterable[tuple[float, Wave]]) -> Wave:
    """The sum of waves, each starting at its own second."""
    placed = [(round(start * RATE), wave) for start, wave in parts]
    whole = np.zeros(max(first + len(wave) for first, wave in placed))
    for first, wave in placed:
        whole[first : first + len(wave)] += wave
    return whole


def noise(random: Generator, seconds: float, centre: float, octaves: float = 1) -> Wave:
    """A band of noise around a frequency, with a peak of 1."""
    count = len(times(seconds))
    frequencies = np.maximum(np.fft.rfftfreq(count, 1 / RATE), 1)
    band = np.exp(-0.5 * (np.log2(frequencies / centre) / octaves) ** 2)
    return scaled(np.fft.irfft(np.fft.rfft(random.standard_normal(count)) * band, count), 1)


def struck(random: Generator, body: Body, pitch: float) -> Wave:
    """Modal synthesis: a decaying sine for each partial. No two strokes excite them alike."""
    seconds = body.decay * RINGING
    t = times(seconds)
    wave = body.click * noise(random, seconds, min(3 * pitch, 6000)) * np.exp(-t / 0.002)
    for ratio, strength in body.overtones:
        if pitch * ratio < RATE * 0.45:
            envelope = strength * random.uniform(0.7, 1) * np.exp(-t * ratio**0.6 / body.decay)
            wave += envelope * np.sin(2 * np.pi * pitch * ratio * t)
    return np.asarray(wave * -np.expm1(-t / body.attack))


def swelling(wave: Wave, crest: float) -> Wave:
    """The wave rising from silence until a share of its length, and then sinking back."""
    phase = np.interp(np.linspace(0, 1, len(wave)), (0, crest, 1), (0, np.pi / 2, np.pi))
    return np.asarray(wave * np.sin(phase) ** 2)


def in_room(random: Generator, wave: Wave, echo: float) -> Wave:
    """The wave with a little reverberation, which dies away in about `echo` seconds."""
    t = times(echo)
    response = noise(random, echo, 1200, 1.5) * np.exp(-RINGING * t / echo)
    response *= 0.25 / np.linalg.norm(response)
    response[0] = 1
    return np.asarray(np.convolve(wave, response), dtype=np.float64)


def scaled(wave: Wave, peak: float) -> Wave:
    return np.asarray(wave * peak / np.abs(wave).max())


def trimmed(wave: Wave) -> Wave:
    """Without the tail that is 46 dB under its peak, and faded so that it ends with no click."""
    audible = np.flatnonzero(np.abs(wave) > np.abs(wave).max() / 200)
    kept = wave[: audible[-1] + 1]
    return np.asarray(kept * np.minimum(1, np.arange(len(kept))[::-1] / (FADE * RATE)))
