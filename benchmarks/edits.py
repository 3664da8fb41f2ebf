"""Makes small random edits to a game's set. Each must be refused by name, or else play and draw.

python -m benchmarks.edits GAME [--seeds 20] [--first 0] [--edits 12] [--normal-every 1]
"""

import os
from argparse import ArgumentParser

from tests.sets.edits import edited_set, findings


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("--seeds", type=int, default=20, help="each is one set and one game")
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--edits", type=int, default=12, help="to each set")
    parser.add_argument("--normal-every", type=int, default=1, help="the other moves are random")
    arguments = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    played = faults = 0
    for seed in range(arguments.first, arguments.first + arguments.seeds):
        components, kept, unnamed = edited_set(arguments.game, seed, arguments.edits)
        found = [*unnamed, *findings(components, seed, arguments.normal_every)]
        played, faults = played + len(kept), faults + len(found)
        for fault in found:
            print(f"seed {seed}: {fault}", flush=True)
    total = arguments.seeds * arguments.edits
    print(f"{total} edits: {played} played, {total - played} refused or idle, {faults} faults")


if __name__ == "__main__":
    main()
