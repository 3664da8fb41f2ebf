"""Whole games, one for each way that a game can end, in `tests/<game>/recorded/<ending>.json`.

A further game with the same ending is `<ending>.<label>.json`. To play them anew after a change to
the rules or the components:

    python -m tests.recording GAME [ENDING ...]

Each keeps its `seats` and `options`, and takes the first seed that gives its ending.
"""

from argparse import ArgumentParser
from pathlib import Path

from msgspec import Struct, json

import engines
from engines import Result
from engines.arena import next_move
from engines.core import internals
from engines.core.options import Options
from engines.registry import find_game
from engines.scenarios.notation import notation
from tests import support
from tests.colony.scenes import idle
from tests.john_company.whole_games import prudent

SCRIPTED = {"idle": lambda seed: idle, "prudent": prudent}
"""Ways to play a whole table, for the endings that no level of bot comes to often."""
MOST_SEEDS = 20_000


class Recording(Struct, forbid_unknown_fields=True):
    seats: list[str]
    """Who played: a level for each seat, or one of `SCRIPTED` for them all."""
    options: Options
    seed: int
    result: Result
    moves: list[str]

    def new_match(self, game):
        return support.new_match(game, len(self.seats), self.seed, self.options)


def endings(game):
    return [str(ending) for ending in find_game(game).wording.endings]


def ending_of(match):
    return internals.position_of(match).outcome.reason.kind


def files(game):
    """Each recording of the game, with its ending."""
    paths = sorted((Path(__file__).parent / game / "recorded").glob("*.json"))
    return {path: path.name.partition(".")[0] for path in paths}


def read(path):
    return json.decode(path.read_bytes(), type=Recording)


def picker(seats, seed):
    if seats[0] in SCRIPTED:
        return SCRIPTED[seats[0]](seed)
    bots = [engines.bot(level, seed + seat) for seat, level in enumerate(seats)]
    return lambda match: next_move(match, bots)


def record(game, ending, seats, options):
    for seed in range(MOST_SEEDS):
        match = support.new_match(game, len(seats), seed, options)
        pick, moves = picker(seats, seed), []
        while match.decision is not None:
            moves.append(pick(match))
            match.play(moves[-1])
        if ending_of(match) == ending:
            return Recording(seats, options, seed, match.result, [*map(notation, moves)])
    raise LookupError(f"none of {MOST_SEEDS:,} games of {game} ended as {ending}")


def main():
    parser = ArgumentParser("python -m tests.recording", description="Record whole games anew.")
    parser.add_argument("game", choices=engines.games())
    parser.add_argument("endings", nargs="*", metavar="ENDING", help="default: all of them")
    arguments = parser.parse_args()
    game, known = arguments.game, endings(arguments.game)
    if unknown := [ending for ending in arguments.endings if ending not in known]:
        parser.error(f"there is no ending {unknown[0]!r}; choose from {', '.join(known)}")
    for path, ending in files(game).items():
        if ending in (arguments.endings or known):
            old = read(path)
            new = record(game, ending, old.seats, old.options)
            path.write_bytes(json.format(json.encode(new)) + b"\n")
            print(f"Wrote {path}")


if __name__ == "__main__":
    main()
