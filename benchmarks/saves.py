"""How autosave stands up to being killed, and to a very long game.

    python -m benchmarks.saves [--kills 100]

A child process plays in a real window, without a screen, and reports each move once it is made. It
is killed at a random moment, and its autosave must open at most one move behind.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from random import Random
from statistics import median

from msgspec import json
from PySide6.QtWidgets import QApplication

import engines
from desktop.shell.app_object import application
from desktop.shell.window import Window
from engines.core import internals, saves

LONGER = 10


def moves_in(match: engines.Match) -> int:
    return len(internals.history_of(match).decisions())


def open_window() -> Window:
    application()
    window = Window()
    window.settings.change(animation_speed="instant", forewords_read=tuple(engines.games()))
    return window


def play_until_killed(game: str, seed: int) -> None:
    window, bot = open_window(), engines.bot("random", seed=seed)
    match = engines.new_match(game, max(engines.games()[game].player_counts), seed)
    window.play(match)
    assert window.game is not None
    window.game.autosave.flush()
    while match.decision is not None:
        print(moves_in(match), flush=True)
        match.play(bot.choose(match))
        window.game.autosave.save()


def moves_lost(game: str, seed: int) -> int:
    with tempfile.TemporaryDirectory() as home:
        command = [sys.executable, "-m", "benchmarks.saves", "--child", game, str(seed)]
        env = os.environ | {"BOARDROOM_HOME": home}
        with subprocess.Popen(command, stdout=subprocess.PIPE, env=env, text=True) as child:
            assert child.stdout is not None
            reported = [child.stdout.readline()]
            time.sleep(Random(seed).uniform(0, 0.25))
            child.kill()
            reported += child.stdout.readlines()
        (save,) = Path(home, "games").glob(f"*{saves.SUFFIX}")
        return max(0, int(reported[-1]) - moves_in(engines.load(save)))


def long_save(game: str) -> bytes:
    """A late position, behind which the whole game so far lies ten times over."""
    match = engines.new_match(game, max(engines.games()[game].player_counts), seed=1)
    bot = engines.bot("easy", seed=1, budget=20)
    while match.decision is not None:
        match.play(bot.choose(match))
    match.rewind(moves_in(match) - 20)
    body = json.decode(saves.encode(match))["body"]
    for checkpoint in (*body["chapters"][1:], body["checkpoint"]):
        for record in ("answers", "events"):
            checkpoint[record] += (LONGER - 1) * len(body[record])
    for answer in body["answers"]:
        answer[-1] += (LONGER - 1) * len(body["events"])
    body["answers"] *= LONGER
    body["events"] *= LONGER
    body["chapters"] = [chapter for chapter in body["chapters"] for _ in range(LONGER)]
    checksum = hashlib.sha256(json.encode(body)).hexdigest()
    return json.encode({"boardroom": saves.FORMAT, "checksum": checksum, "body": body})


def milliseconds(action: Callable[[], object]) -> float:
    """For which the window's own thread is busy."""
    start = time.thread_time()
    action()
    QApplication.processEvents()
    return 1000 * (time.thread_time() - start)


def time_a_long_game(window: Window, game: str, path: Path) -> str:
    path.write_bytes(long_save(game))
    loading = milliseconds(lambda: engines.load(path))
    window.play(engines.load(path))
    assert window.game is not None
    session, bot = window.game.session, engines.bot("random", seed=1)
    assert session.match.notice is None
    moves: list[float] = []
    while len(moves) < 5 and session.result is None:
        moves.append(milliseconds(lambda: session.play([bot.choose(session.match)])))
    saving = milliseconds(lambda: window.save_as(path))
    return (
        f"{game}: {moves_in(session.match):,} moves in {path.stat().st_size / 1e6:.1f} MB; load "
        f"{loading:.0f} ms, save {saving:.0f} ms, a move with its autosave {median(moves):.0f} ms"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--child", nargs=2, metavar=("GAME", "SEED"), help="play until killed")
    arguments = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    if arguments.child:
        play_until_killed(arguments.child[0], int(arguments.child[1]))
        return
    games = list(engines.games())
    lost = Counter(moves_lost(games[seed % len(games)], seed) for seed in range(arguments.kills))
    for moves, kills in sorted(lost.items()):
        print(f"{kills} of {arguments.kills} kills lost {moves} moves")
    with tempfile.TemporaryDirectory() as home:
        os.environ["BOARDROOM_HOME"] = home
        window = open_window()
        window.show()
        for game in games:
            print(time_a_long_game(window, game, Path(home, "long.boardroom")))
        window.put_away()


if __name__ == "__main__":
    main()
