"""Plays cues on the sound device. It runs in a process of its own, which `speaker` starts."""

import os
import signal
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection
from random import Random

import miniaudio

from desktop.sound.clips import RATE, Clips
from desktop.sound.cues import Cue
from desktop.sound.mixer import Mixer

PERIOD = 20
"""Milliseconds of sound that the device asks for at a time."""
IDLE = 30.0
"""Seconds of silence after which the device is closed, since an open one keeps a computer awake."""
STANDARD_ERROR = 2


@contextmanager
def playing(mixer: Mixer, backends: Sequence[miniaudio.Backend] = ()) -> Iterator[None]:
    """Send the mixer's output to the first of the backends that works, or else to the system's."""
    stream = mixer.stream()
    next(stream)
    with miniaudio.PlaybackDevice(
        miniaudio.SampleFormat.FLOAT32,
        nchannels=1,
        sample_rate=RATE,
        buffersize_msec=PERIOD,
        backends=list(backends),
        app_name="Boardroom",
    ) as device:
        device.start(stream)
        yield


class Output:
    """It opens the device for a cue, so one that is plugged in later is found too."""

    def __init__(self, mixer: Mixer, backends: Sequence[miniaudio.Backend] = ()) -> None:
        self._mixer, self._backends = mixer, backends
        self._clips = Clips(Random())
        self._cued = threading.Event()
        threading.Thread(target=self._keep_device, daemon=True).start()

    def play(self, game: str, cue: Cue, gain: float) -> None:
        self._mixer.add(cue, self._clips.next(game, cue), gain)
        self._cued.set()

    def _keep_device(self) -> None:
        while self._cued.wait():
            try:
                with playing(self._mixer, self._backends):
                    while self._cued.wait(IDLE):
                        self._cued.clear()
            except miniaudio.MiniaudioError:
                self._cued.clear()
                self._mixer.clear()


def serve(line: Connection) -> None:
    """Play what comes down the line, until the app closes its end or dies."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # ALSA writes pages of complaints there on a computer with no sound card.
    os.dup2(os.open(os.devnull, os.O_WRONLY), STANDARD_ERROR)
    output = Output(Mixer())
    with suppress(EOFError, OSError):
        while True:
            output.play(*line.recv())
