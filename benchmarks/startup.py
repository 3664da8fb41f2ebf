"""Times the library, from the launch of a new process to its first frame, with many saves.

python -m benchmarks.startup [--saves 200] [--runs 7] [--size 1920x1080]

It draws without a screen unless QT_QPA_PLATFORM says otherwise, and uses a data folder of its own.
"""

import argparse
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import engines
from engines.core import saves

ROOT = Path(__file__).resolve().parent.parent
LAUNCH = """
import os, time
from desktop.shell import app
qt, window = app.application(), app.Window()
window.resize({width}, {height})
window.show()
while not window.windowHandle().isExposed():
    qt.processEvents()
window.repaint()
print(time.time(), time.process_time(), window.saved.rowCount(), flush=True)
os._exit(0)
"""


def fill(folder: Path, count: int) -> None:
    """With finished six-seat games: the largest saves, and the longest search for one to resume."""
    match, bot = engines.new_match("compania", 6, seed=1), engines.bot("random", seed=1)
    while match.decision is not None:
        match.play(bot.choose(match))
    data = saves.encode(match)
    folder.mkdir()
    for number in range(count):
        (folder / f"game-{number}{saves.SUFFIX}").write_bytes(data)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--saves", type=int, default=200)
    parser.add_argument("--runs", type=int, default=7)
    parser.add_argument("--size", default="1920x1080")
    arguments = parser.parse_args()
    width, height = map(int, arguments.size.split("x"))
    command = [sys.executable, "-c", LAUNCH.format(width=width, height=height)]
    clock, cpu = [], []
    with tempfile.TemporaryDirectory() as home:
        fill(Path(home, "games"), arguments.saves)
        environment = {"QT_QPA_PLATFORM": "offscreen", **os.environ, "BOARDROOM_HOME": home}
        for _ in range(arguments.runs):
            launched = time.time()
            drawn, used, listed = subprocess.check_output(
                command, cwd=ROOT, env=environment
            ).split()
            clock.append(float(drawn) - launched)
            cpu.append(float(used))
    print(
        f"library with {int(listed)} saves at {arguments.size}, {arguments.runs} runs: "
        f"median {statistics.median(clock):.2f} s, slowest {max(clock):.2f} s, "
        f"median CPU {statistics.median(cpu):.2f} s"
    )


if __name__ == "__main__":
    main()
