"""Plays a whole game twice in a real window: with single presses, and with each doubled or held.

    xvfb-run -a -s "-screen 0 1366x768x24 -ardelay 200 -arinterval 30" \\
        python -m benchmarks.presses GAME --people 3

The second game's clicks and keys come from the X server, through xdotool. One person plays
against a `random` seat.
"""

import os
import subprocess
import tempfile
from argparse import ArgumentParser
from collections import Counter
from itertools import zip_longest
from random import Random

from PySide6.QtCore import QEvent, QObject, QPoint, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QApplication, QWidget

import engines
from desktop.games.registry import SHELF
from desktop.shell.app_object import application
from desktop.shell.game.screen import GameScreen
from desktop.shell.window import Window
from engines.core.seats import seats_for
from tests.table.impatient import Doubling, Holding
from tests.table.mouse import Mouse

KEYS = {Qt.Key.Key_Return: "Return", Qt.Key.Key_Space: "space"}


def xdotool(*words: object) -> None:
    """The window keeps running meanwhile, as it would under a hand."""
    sender = subprocess.Popen(["xdotool", *map(str, words)])
    while sender.poll() is None:
        QTest.qWait(5)
    QTest.qWait(30)


class RealHand(Doubling, Holding):
    """Tosses a coin between the two, and varies the time between the clicks."""

    def __init__(self, screen: GameScreen) -> None:
        super().__init__(screen)
        self._whim = Random(0)

    def click(self, name: str) -> None:
        self._whim.choice((Mouse, Holding)).click(self, name)

    def push(self, button: QAbstractButton) -> None:
        has_menu = button.findChildren(QWidget)
        (Mouse if has_menu else self._whim.choice((Mouse, Holding))).push(self, button)

    def click_at(self, widget: QWidget, pixel: QPoint) -> None:
        QTest.qWait(QApplication.doubleClickInterval())
        at, gap = widget.mapToGlobal(pixel), self._whim.randint(40, 280)
        xdotool("mousemove", at.x(), at.y(), "click", "--repeat", 2, "--delay", gap, 1)
        self.wait()

    def hold(self, key: Qt.Key, modifier: object = None) -> None:
        QTest.qWait(QApplication.doubleClickInterval())
        name = "ctrl+" * bool(modifier) + KEYS[key]
        xdotool("keydown", name, "sleep", 0.45, "keyup", name)
        self.wait()


class Tally(QObject):
    """What the X server really sent."""

    def __init__(self) -> None:
        super().__init__()
        self.counts: Counter[str] = Counter()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(watched, QWindow):
            self.counts["double clicks"] += event.type() == QEvent.Type.MouseButtonDblClick
            if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
                self.counts["key repeats"] += event.isAutoRepeat()
        return False


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=SHELF)
    parser.add_argument("--people", type=int, choices=(1, 3), default=1)
    parser.add_argument("--speed", choices=("instant", "fast", "normal"), default="instant")
    arguments = parser.parse_args()
    seats = seats_for(["human"] * 3 if arguments.people == 3 else ["human", "random"])
    with tempfile.TemporaryDirectory() as home:
        os.environ["BOARDROOM_HOME"] = home
        app, tally, games = application(), Tally(), []
        window = Window()
        window.resize(1366, 768)
        window.show()
        window.activateWindow()
        app.installEventFilter(tally)
        for player, speed in ((Mouse, "instant"), (RealHand, arguments.speed)):
            window.settings.change(animation_speed=speed, forewords_read=tuple(SHELF))
            window.play(engines.new_match(arguments.game, len(seats), seed=5, seats=seats))
            assert window.game is not None
            mouse = player(window.game.screen).wait()
            mouse.play_to_end()
            games.append((mouse.moves_made, mouse.match.result))
        window.put_away()
    (single, ending), (impatient, other_ending) = games
    for number, (one, other) in enumerate(zip_longest(single, impatient)):
        if one != other:
            raise SystemExit(f"Move {number} is {one} with single presses, and otherwise {other}.")
    if ending != other_ending:
        raise SystemExit("The two games end differently.")
    sent = ", ".join(f"{count} {kind}" for kind, count in tally.counts.items())
    print(f"{arguments.game}, {arguments.people}: the same {len(single)} moves, with {sent}.")


if __name__ == "__main__":
    main()
