"""Proves that an installed copy works, by using each part that a build could have left out."""

import os
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import miniaudio
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QWidget

import engines
from desktop.games.registry import SHELF, presenter_for
from desktop.games.rulebook import rulebook
from desktop.shell.app_object import application
from desktop.shell.window import Window
from desktop.sound.clips import TAKES, path_of
from desktop.sound.cues import Cue
from desktop.sound.mixer import Mixer
from desktop.sound.output import playing
from desktop.table import bitmaps
from desktop.table.paint import art
from engines import BoardroomError
from engines.core.seats import seats_for
from engines.registry import find_game
from engines.scenarios.catalogue import challenges_of, lessons_of
from engines.sets import files
from engines.sets.spreadsheets import as_workbook

MOVES = 30
PATIENCE = 120
FEWEST_COLOURS = 100


def check_everything() -> Iterator[str]:
    """A line for each part that is in order. The player's own games are left alone."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["BOARDROOM_HOME"] = home
        application()
        window = Window()
        window.settings.change(animation_speed="instant", forewords_read=tuple(SHELF), muted=True)
        window.resize(1200, 650)
        window.show()
        window.speaker.start()
        try:
            for game, info in engines.games().items():
                with _checking(game):
                    _check_play(window, game, Path(home))
                    _check_learning(window, game)
                    _check_editing(window, game, Path(home))
                yield f"{info.title}: played, saved, taught, hinted, edited and exported."
            with _checking("pictures"):
                _check_pictures(Path(home))
            yield "Pictures: a HEIC photo is read, and written as a JPEG."
            with _checking("sound"):
                _check_sound(window)
            yield "Sound: every clip is read, and the mixer plays. No loudspeaker was tried."
        finally:
            window.put_away()
            window.hide()


@contextmanager
def _checking(part: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        cause = str(error).rstrip(".") or repr(error)
        raise BoardroomError(f"The self-check failed in {part}: {cause}.") from error


def _expect(is_so: object, fault: str) -> None:
    if not is_so:
        raise BoardroomError(fault)


def _wait_until(is_done: Callable[[], object], fault: str) -> None:
    loop, deadline = QEventLoop(), time.monotonic() + PATIENCE
    while not is_done():
        _expect(time.monotonic() < deadline, fault)
        QTimer.singleShot(50, loop.quit)
        loop.exec()


def _expect_drawn(widget: QWidget, name: str) -> None:
    picture = widget.grab().toImage().scaled(64, 32)
    colours = {picture.pixel(x, y) for x in range(64) for y in range(32)}
    _expect(len(colours) >= FEWEST_COLOURS, f"{name} is blank")


def _check_play(window: Window, game: str, folder: Path) -> None:
    players = min(count for count in engines.games()[game].player_counts if count >= 3)
    match = engines.new_match(game, players, seed=1, seats=seats_for(["easy"] * players))
    window.play(match)
    assert window.game is not None
    session = window.game.session
    faults: list[str] = []
    moves: list[None] = []
    session.failed.connect(lambda fault, account: faults.append(fault))
    session.moved.connect(lambda: moves.append(None))
    _wait_until(lambda: len(moves) >= MOVES or faults, "the computer players did not move")
    _expect(not faults, " ".join(faults))
    session.set_paused(True)
    window.game.screen.settle()
    _expect_drawn(window.game.screen.view, "the table")
    engines.save(match, copy := folder / "copy.boardroom")
    _expect(engines.load(copy).view(0) == match.view(0), "the save does not open as it was")


def _check_learning(window: Window, game: str) -> None:
    _expect(any("Rulings" in it.title for it in rulebook(game)), "the rulings are missing")
    _expect(lessons_of(game) and challenges_of(game), "the lessons or challenges are missing")
    window.show_page(game)
    _expect_drawn(window.page, "the game's page")
    window.begin(game, lessons_of(game)[0])
    assert window.game is not None
    session = window.game.session
    _wait_until(lambda: session.prompt, "the lesson does not begin")
    session.ask_for_hint()
    _wait_until(lambda: not session.adviser.busy, "the coach does not answer")
    _expect(session.adviser.hint, "the coach gives no hint")


def _check_editing(window: Window, game: str, folder: Path) -> None:
    window.show_editor(game, "")
    _expect_drawn(window.page, "the editor")
    components = find_game(game).components
    exports = {files.WORKBOOK: as_workbook(components), files.BOX: files.as_box(components, {}, "")}
    for suffix, data in exports.items():
        (path := folder / f"set{suffix}").write_bytes(data)
        _expect(files.read(path, find_game).components == components, f"{suffix} loses values")


def _check_pictures(folder: Path) -> None:
    (heic := folder / "photo.heic").write_bytes(art.resource("assets/self_check/photo.heic"))
    photo = bitmaps.read(heic, enough=100)
    (jpeg := folder / "photo.jpg").write_bytes(bitmaps.encoded(photo, max(photo.size)))
    _expect(bitmaps.read(jpeg, enough=100).size == photo.size, "the JPEG is not the photo")


def _check_sound(window: Window) -> None:
    _expect(window.speaker.is_running, "the process that plays the sounds has stopped")
    for game in engines.games():
        for cue in presenter_for(game).all_cues():
            for take in range(TAKES):
                miniaudio.decode(path_of(game, cue, take).read_bytes())
    mixer = Mixer()
    mixer.add(Cue.PIECE, [1.0], gain=1)
    with playing(mixer, [miniaudio.Backend.NULL]):
        _wait_until(lambda: mixer.is_silent, "the null device takes no sound")
