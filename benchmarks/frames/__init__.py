"""How the window feels: frame times while dragging and zooming, memory, and the longest stall.

    python -m benchmarks.frames [GAME] [--size 1920x1080] [--seconds 20]

It draws in software, without a screen unless QT_QPA_PLATFORM says otherwise. The position is the
first with something to drag in the last third of a random game at the fullest table.
"""

import math
import multiprocessing
import os
import resource
import tempfile
import time
from argparse import ArgumentParser
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import quantiles

from PySide6.QtCore import QEventLoop, QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

import engines
from desktop.shell.app_object import application
from desktop.shell.window import Window
from engines.core.seats import seats_for
from tests.table.mouse import Mouse

FRAMES = 240


def late_position(window: Window, game: str, players: int) -> Mouse:
    match, bot, moves = engines.new_match(game, players, seed=2), engines.bot("random", seed=2), []
    while match.decision is not None:
        moves.append(bot.choose(match))
        match.play(moves[-1])
    match = engines.new_match(game, players, seed=2)
    for number, move in enumerate(moves):
        if number >= len(moves) * 2 // 3:
            window.play(match)
            assert window.game is not None
            mouse: Mouse = Mouse(window.game.screen).wait()
            mouse.lift_curtain()
            if any(gesture.target for gesture in mouse.gestures):
                mouse.screen.settle()
                return mouse
        match.play(move)
    raise SystemExit(f"{game} offered nothing to drag")


def frame_times(step: Callable[[int], None]) -> str:
    times = []
    for frame in range(FRAMES):
        start = time.perf_counter()
        step(frame)
        QApplication.processEvents()
        times.append(1000 * (time.perf_counter() - start))
    cuts = quantiles(times, n=20)
    return f"median {cuts[9]:.1f} ms, 95th percentile {cuts[18]:.1f} ms"


def drag(mouse: Mouse) -> str:
    gesture = next(gesture for gesture in mouse.gestures if gesture.target)
    viewport = mouse.view.viewport()
    mouse.lift(gesture.piece)

    def sweep(frame: int) -> None:
        x, y = 0.5 + 0.4 * math.sin(frame / 30), 0.5 + 0.4 * math.sin(frame / 19)
        QTest.mouseMove(viewport, QPoint(int(x * viewport.width()), int(y * viewport.height())))

    times = frame_times(sweep)
    mouse.type(Qt.Key.Key_Escape)
    QTest.mouseRelease(viewport, Qt.MouseButton.LeftButton)
    return times


def zoom(mouse: Mouse) -> str:
    centre = mouse.view.viewport().rect().center()
    return frame_times(lambda frame: mouse.scroll(centre, 1 if frame % 12 < 6 else -1))


def longest_stall(window: Window, game: str, players: int, seconds: float) -> float:
    """Between two beats of a fast timer, while a game opens and `normal` plays every seat."""
    match = engines.new_match(game, players, seed=2, seats=seats_for(["normal"] * players))
    window.show_library()
    QApplication.processEvents()
    beats = [time.perf_counter()]
    window.play(match)
    beats.append(time.perf_counter())
    timer, loop = QTimer(interval=4, timerType=Qt.TimerType.PreciseTimer), QEventLoop()
    timer.timeout.connect(lambda: beats.append(time.perf_counter()))
    timer.start()
    QTimer.singleShot(int(seconds * 1000), loop.quit)
    loop.exec()
    return 1000 * max(later - earlier for earlier, later in pairwise(beats))


def memory_of_children() -> float:
    """In MB, on Linux, of the processes for bots, hints and sound. Shared pages count once."""
    children = multiprocessing.active_children()
    reports = (Path(f"/proc/{child.pid}/smaps_rollup").read_text("ascii") for child in children)
    return sum(int(report.partition("Pss:")[2].split()[0]) for report in reports) / 1024


def with_a_hint(mouse: Mouse) -> float:
    """The other processes' memory once the coach has thought."""
    session = mouse.screen.session
    session.ask_for_hint()
    mouse.lift_curtain()
    while session.adviser.busy:
        QTest.qWait(20)
    return memory_of_children()


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?")
    parser.add_argument("--size", default="1920x1080")
    parser.add_argument("--seconds", type=float, default=20)
    arguments = parser.parse_args()
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    with tempfile.TemporaryDirectory() as home:
        os.environ["BOARDROOM_HOME"] = home
        application()
        window = Window()
        window.settings.change(forewords_read=tuple(engines.games()))
        window.setFixedSize(*map(int, arguments.size.split("x")))
        window.show()
        window.speaker.start()
        for game in [arguments.game] if arguments.game else engines.games():
            players = max(engines.games()[game].player_counts)
            mouse = late_position(window, game, players)
            print(f"{game}, {players} seats\n  drag: {drag(mouse)}\n  zoom: {zoom(mouse)}")
            others = with_a_hint(mouse)
            stall = longest_stall(window, game, players, arguments.seconds)
            peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
            print(f"  longest stall: {stall:.0f} ms\n  peak memory so far: {peak:.0f} MB")
            print(f"  other processes: {max(others, memory_of_children()):.0f} MB")
        window.put_away()
