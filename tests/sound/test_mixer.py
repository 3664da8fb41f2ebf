"""The clips, the mixer and the process that plays them."""

import multiprocessing
import subprocess
import sys
import time
from random import Random

import miniaudio
import pytest

from benchmarks.sound import TappedMixer
from desktop.games.registry import presenter_for
from desktop.sound import output
from desktop.sound.clips import FOLDER, PEAK, RATE, TAKES, Clips, path_of
from desktop.sound.cues import Cue
from desktop.sound.mixer import MOST_VOICES, SHORTEST_REPEAT, Mixer
from desktop.sound.speaker import Speaker
from engines.registry import GAME_IDS

EVERY_CLIP = [(game, cue) for game in GAME_IDS for cue in sorted(presenter_for(game).all_cues())]


def test_the_clips_are_those_that_the_games_use_and_no_two_are_alike():
    wanted = {path_of(game, cue, take) for game, cue in EVERY_CLIP for take in range(TAKES)}
    assert set(FOLDER.glob("*/*")) == wanted
    assert len({path.read_bytes() for path in wanted}) == len(wanted)
    assert {cue for _, cue in EVERY_CLIP} == set(Cue)


def test_every_clip_is_short_ends_in_silence_and_cannot_clip_in_a_full_mixer():
    clips = Clips(Random(0))
    for game, cue in EVERY_CLIP * 2:
        samples = clips.next(game, cue)
        peak = max(max(samples), -min(samples))
        assert 0.05 < len(samples) / RATE < 1.7 and abs(samples[-1]) < 0.001
        assert PEAK / 4 < peak < 1 / MOST_VOICES


def test_the_script_makes_the_clips_that_are_shipped(tmp_path, monkeypatch):
    from sounds import __main__ as script

    monkeypatch.setattr(script, "path_of", lambda *_: tmp_path / "made.wav")
    for cue in presenter_for("john_company").all_cues():
        script.record("john_company", cue, 0)
        made = miniaudio.wav_read_file_s16(str(tmp_path / "made.wav")).samples
        shipped = miniaudio.wav_read_file_s16(str(path_of("john_company", cue, 0))).samples
        assert max(abs(a - b) for a, b in zip(made, shipped, strict=True)) <= 1


def test_a_cue_is_never_the_same_take_twice_running(monkeypatch):
    monkeypatch.setattr("desktop.sound.clips.DETUNING", 0)
    clips = Clips(Random(0))
    lengths = [len(clips.next("colony", Cue.PIECE)) for _ in range(20)]
    assert len(set(lengths)) == TAKES and all(map(int.__ne__, lengths, lengths[1:]))


def test_clips_are_added_from_the_moment_that_each_begins():
    mixer = Mixer()
    mixer.add(Cue.DICE, [0.25, 0.25, 0.25], gain=1)
    assert list(mixer.read(1)) == [0.25]
    mixer.add(Cue.CARD, [0.25], gain=0.5)
    assert (list(mixer.read(3)), mixer.is_silent) == ([0.375, 0.25, 0], True)


def test_a_cue_that_comes_again_at_once_is_dropped():
    mixer = Mixer()
    for _ in range(2):
        mixer.add(Cue.COINS, [0.25] * RATE, gain=1)
    assert set(mixer.read(SHORTEST_REPEAT)) == {0.25}
    mixer.add(Cue.COINS, [0.25], gain=1)
    assert list(mixer.read(2)) == [0.5, 0.25]


def test_a_full_mixer_cuts_the_clip_that_is_nearest_to_its_end():
    mixer = Mixer()
    for cue, length in zip(Cue, (2, 1, 5, 4, 3), strict=False):
        mixer.add(cue, [0.25] * length, gain=1)
    assert list(mixer.read(6)) == [1, 1, 0.75, 0.5, 0.25, 0]


def test_a_cue_reaches_the_null_device_once():
    mixer = TappedMixer()
    speaker = output.Output(mixer, [miniaudio.Backend.NULL])
    speaker.play("pampero", Cue.PIECE, gain=0.5)
    (sound,) = mixer.sounds()
    assert PEAK / 8 < sound.peak < PEAK / 2


def test_without_a_device_nothing_waits_and_the_next_cue_tries_again(monkeypatch):
    def no_device(*arguments, **options):
        raise miniaudio.MiniaudioError("failed to init device")

    mixer = TappedMixer()
    speaker = output.Output(mixer, [miniaudio.Backend.NULL])
    with monkeypatch.context() as patch:
        patch.setattr(miniaudio, "PlaybackDevice", no_device)
        speaker.play("pampero", Cue.ENDING, gain=1)
        while not mixer.is_silent:
            time.sleep(0.005)
    speaker.play("pampero", Cue.PIECE, gain=1)
    (sound,) = mixer.sounds()
    assert sound.seconds < 0.3


def test_the_sound_process_prints_nothing_and_ends_with_the_app():
    script = (
        "import os, time; from desktop.sound.speaker import *; speaker = Speaker();"
        "speaker.start(); speaker.play('colony', Cue.PIECE, 1); time.sleep(1);"
        "print(speaker.is_running, flush=True); os._exit(0)"
    )
    # It returns only when every process that holds the pipes has ended.
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (done.stdout.strip(), done.stderr) == (b"True", b"")


@pytest.mark.parametrize(("volume", "gains"), [(100, [1]), (50, [0.25]), (0, [])])
def test_the_speaker_sends_the_volume_and_outlives_its_process(volume, gains):
    speaker = Speaker()
    far_end, speaker._line = multiprocessing.Pipe(duplex=False)
    speaker.play("colony", Cue.DICE, volume)
    assert [far_end.recv()[2] for _ in range(far_end.poll())] == gains
    far_end.close()
    speaker.play("colony", Cue.DICE, volume)
