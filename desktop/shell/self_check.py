"""Proves that an installed copy works: each table is drawn, played, saved and opened again."""

import os
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer

import engines
from desktop.games.registry import SHELF
from desktop.games.rulebook import rulebook
from desktop.shell.app_object import application
from desktop.shell.window import Window
from engines import BoardroomError
from engines.core.seats import seats_for
from engines.scenarios.catalogue import challenges_of, lessons_of

MOVES = 30
PATIENCE = 120
FEWEST_COLOURS = 200


def check_every_game() -> Iterator[str]:
    """A line for each game that is in order. The player's own games are left alone."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as home:
        os.environ["BOARDROOM_HOME"] = home
        application()
        window = Window()
        window.settings.change(animation_speed="instant", forewords_read=tuple(SHELF))
        window.resize(1366, 768)
        window.show()
        try:
            for game, info in engines.games().items():
                _check(window, game, Path(home, "copy.boardroom"))
                yield f"{info.title}: drawn, played by the computer, saved and opened again."
        finally:
            window.put_away()
            window.hide()


def _check(window: Window, game: str, copy: Path) -> None:
    players = min(count for count in engines.games()[game].player_counts if count >= 3)
    match = engines.new_match(game, players, seed=1, seats=seats_for(["easy"] * players))
    window.play(match)
    assert window.game is not None
    session, loop = window.game.session, QEventLoop()
    faults: list[str] = []
    moves: list[None] = []
    session.failed.connect(lambda fault, account: faults.append(fault))
    session.moved.connect(lambda: moves.append(None))
    deadline = time.monotonic() + PATIENCE
    while len(moves) < MOVES and not faults and time.monotonic() < deadline:
        QTimer.singleShot(50, loop.quit)
        loop.exec()
    session.set_paused(True)
    window.game.screen.settle()
    picture = window.game.screen.view.grab().toImage().scaled(64, 32)
    colours = {picture.pixel(x, y) for x in range(64) for y in range(32)}
    engines.save(match, copy)
    for is_wrong, fault in (
        (len(moves) < MOVES, "the computer seats did not move"),
        (len(colours) < FEWEST_COLOURS, "the table is blank"),
        (engines.load(copy).view(0) != match.view(0), "the save does not open as it was"),
        (not rulebook(game), "the rules are missing"),
        (not (lessons_of(game) and challenges_of(game)), "the lessons or challenges are missing"),
    ):
        faults += [fault] * is_wrong
    if faults:
        raise BoardroomError(f"The self-check failed in {game}: {faults[0].rstrip('.')}.")
